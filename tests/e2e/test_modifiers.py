"""The GM puts a modifier on a sheet, a player ticks it, and a comrade changes the roll afterwards."""

from playwright.sync_api import expect

from tests.e2e.table import PHONE
from tests.rules.test_modifiers import SOURCE
from tests.support.browsers import accessibility_faults, scrolls_sideways


def test_a_modifier_is_added_asked_about_and_changed_and_a_comrade_raises_the_roll(table):
    book = table.client.post("rulebooks/", files={"file": ("hack.toml", SOURCE.encode())}).json()["id"]
    table.api("put", "rulebook/", rulebook=book)
    table.set("table", {"typed_dice": True})
    anna = table.player("Грач", {"counters.gear": 3, "perks.t_prepared": True, "perks.t_hunch": True}, PHONE)
    boris = table.player("Док", {"counters.gear": 1, "perks.t_shout": True}, PHONE)
    gm = table.sit()
    table.api("post", "moves/", move="t_brace", actor=anna.key)

    gm.tap(gm.sheet("Грач").locator(".name"))
    gm.unfold("Временные модификаторы")
    new = gm.card.locator("form:has([value='modifiers.+'])")
    new.get_by_label("Новый модификатор").fill("Карта местности")
    new.get_by_text("Спрашивать").click()
    gm.press("Добавить", new)
    added = gm.card.locator("form:has([value='modifiers.1'])")
    added.get_by_label("К броску").fill("2")
    added.get_by_label("К броску").blur()
    expect(added).to_contain_text("+2 Карта местности")
    added.get_by_label("Действует").select_option("operation")
    expect(added).to_contain_text("+2 Карта местности до конца операции")
    table.settle()
    assert not accessibility_faults(gm.page)

    anna.move("Оценка")
    anna.choose("Карта местности")
    anna.choose("1", under="Prepared")
    expect(anna.card.locator(".forecast")).to_contain_text("+1 Prepared +2 Карта местности")
    assert not scrolls_sideways(anna.page)
    anna.roll(1, 1)
    boris.press("Shout", boris.page.locator("#awaited"))
    expect(boris.card.locator(".outcome")).to_contain_text("помощь: Док")
    boris.confirm()
    [check] = [part for event in table.events()[-2:] for part in event["parts"] if part["type"] == "check"]
    assert (check["total"], table.value(anna.key, "counters.gear")) == (7, 4)
