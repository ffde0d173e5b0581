"""The GM's table at its busiest, and every panel of the room under axe-core."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table import Table
from tests.support.browsers import accessibility_faults, scrolls_sideways

NAMES = ("Волков", "Грач", "Док", "Малыш", "Ёж", "Пётр", "Бакен", "Сова")


def crowd(table):
    for name in NAMES:
        table.api("post", "sheets/", kind="character", name=name)
    for number in range(20):
        key = table.api("post", "sheets/", kind="unit", name=f"Стрелок {number + 1}", hidden=number > 17)["id"]
        table.set(key, {"weapons.1": "rifle"})


def test_eight_characters_and_twenty_enemies_fit_on_one_screen(table):
    crowd(table)
    gm = table.sit(height=900)
    cards = gm.page.locator("#friends .short, #enemies .short")
    expect(cards).to_have_count(28)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=1)
    assert gm.page.evaluate("document.documentElement.scrollHeight") == 900


@pytest.mark.parametrize("width", [360, 820, 1024])
def test_the_crowded_table_never_scrolls_sideways_on_a_phone_or_a_tablet(table, width):
    crowd(table)
    gm = table.sit(width=width)
    for name in ("Отряд", "Ходы", "Сцена", "История"):
        gm.tab(name)
        assert not scrolls_sideways(gm.page), name


@pytest.mark.parametrize(("rulebook", "width", "dark"), [("burning-waters", 1440, False), ("filthy-huns", 360, True)])
def test_no_panel_or_choice_has_a_serious_accessibility_fault(server, new_page, rulebook, width, dark):
    table = Table(server, new_page, rulebook)
    hero = table.api("post", "sheets/", kind="character", name="Грач")["id"]
    table.api("post", "sheets/", kind="character", name="Док")
    table.api("post", "sheets/", kind="vehicle", name="Фургон", hidden=True)
    table.api("post", "moves/", move="scrounge", actor=hero, dice=[5, 5])
    roll = table.events()[-1]["seq"]
    table.api("post", "harm/", target=hero, stress=2, wounds=2)
    gm = table.sit(width=width, dark=dark)
    faults = []

    def audit():
        gm.page.evaluate("document.querySelectorAll('#room details').forEach(details => details.open = true)")
        faults.extend(accessibility_faults(gm.page))
        assert not scrolls_sideways(gm.page)
        gm.page.keyboard.press("Escape")

    for tab, button in (("Сцена", "Новая сцена"), ("Сцена", "Урон"), ("Отряд", "Грач"), ("Сцена", "Атака: Фургон")):
        gm.tab(tab)
        gm.press(button)
        audit()
    gm.event(roll)
    audit()
    assert faults == []


def test_a_full_sheet_prints_on_one_page(table):
    anna = table.player("Грач", {"background": "Из-под Пскова. " * 40, "notes": "Найти брата.\n" * 8}, width=1440)
    table.set(anna.key, {f"weapons.{n}": weapon for n, weapon in enumerate(("rifle", "pistol", "grenade"), 1)})
    for name in NAMES[2:]:
        table.api("post", "sheets/", kind="character", name=name)
    anna.page.goto(f"/c/{table.id}/sheets/{anna.key}/")
    assert anna.page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_a_long_list_names_its_oldest_enemies_and_follows_who_comes_and_goes(table):
    table.api("post", "scene/", title="Мост")
    keys = [table.api("post", "sheets/", kind="unit", name=f"Стрелок {number}")["id"] for number in range(1, 26)]
    gm = table.sit()
    page = gm.page
    names = page.locator("#enemies-names button")
    expect(names).to_have_text(["Стрелок 1"])
    page.locator(".composer textarea").fill("Стой!")
    page.locator("[data-more-voices]").click()
    page.locator("#voices").get_by_label("Стрелок 7").check()

    table.api("post", "sheets/", kind="unit", name="Снайпер")
    expect(names).to_have_text(["Стрелок 1", "Стрелок 2"])
    expect(page.locator("#enemies .short .name").last).to_have_text("Снайпер")
    expect(page.locator("#voices input:checked")).to_have_value(keys[6])
    table.set(keys[6], {"removed": True})
    expect(names).to_have_text(["Стрелок 1"])
    expect(page.locator("#composer-voices [data-gone]")).to_have_text("Стрелок 7")

    gm.tap(names.first)
    gm.tap(gm.card.locator("button.box").first)
    expect(gm.card.locator("button.box").first).to_contain_class("m1")
    assert accessibility_faults(page) == []
    shown = page.locator("#enemies .region, #voices .region")
    live_ids = shown.evaluate_all("regions => regions.map(region => region.id)")
    page.reload()
    assert shown.evaluate_all("regions => regions.map(region => region.id)") == live_ids
