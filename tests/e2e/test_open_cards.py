"""Open cards in a browser, while someone else changes the table."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DESK, PHONE


@pytest.mark.parametrize("width", [PHONE, DESK])
def test_an_attack_follows_the_table_round_its_readers_typing_and_is_refused_if_it_could_not(table, width):
    foe = table.api("post", "sheets/", kind="unit", name="Патруль", set={"enemy": True})["id"]
    anna = table.player("Грач", {"weapons.1": "sniper_rifle"}, width)
    table.sit()
    anna.move("Атака")
    roll = anna.card.locator("button.primary")
    expect(roll).to_contain_text("4d")

    anna.unfold("Модификаторы")
    dice = anna.card.locator("[name='shot.dice']")
    dice.fill("+1к")
    table.set(foe, {"cover": 3})
    expect(anna.card.locator(f"[name='shot.cover_{foe}'][value='3']")).to_be_checked()
    expect(dice).to_be_focused()
    expect(dice).to_have_value("+1к")
    expect(anna.card.locator(".field-error")).to_contain_text("введите целое число")
    dice.fill("1")

    # The page does not hear of the next change.
    anna.page.evaluate("addEventListener('room-moved', (event) => event.stopPropagation(), {capture: true})")
    anna.tap(anna.card.get_by_role("heading").first)
    before = roll.inner_text()
    table.set(anna.key, {"suppression": 2})
    table.settle()
    roll.click()
    expect(roll).not_to_have_text(before)
    expect(anna.card.get_by_role("alert")).to_contain_text("обстановка изменилась")
    expect(anna.card.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert table.events(table.seq) == []
    shown = roll.inner_text()
    anna.confirm()
    fire = next(part for part in table.events()[-1]["parts"] if part["type"] == "fire")
    assert f"{len(fire['dice'])}d" in shown


def test_a_touched_harm_card_follows_the_table_and_a_link_opens_the_oldest_choice(table):
    anna = table.player("Грач", {"counters.tough": 0})
    for _ in range(2):
        table.api("post", "harm/", target=anna.key, wounds=1)
    table.settle()
    newer, older = anna.page.locator("#awaited [data-card]").all()
    key = older.get_attribute("data-decision")
    older = anna.page.locator(f"#ask-{key}")
    older.locator("input[type=radio]:checked").dispatch_event("input")
    box = older.locator("input[type=radio]:checked").input_value()
    anna.tap(newer.locator("button.primary"))
    expect(older.locator("input[type=radio]:checked")).not_to_have_value(box)

    table.api("post", "harm/", target=anna.key, wounds=1)
    anna.page.goto("/")
    anna.page.locator("a.waiting").first.click()
    expect(anna.page.locator("#dialog[open] [data-decision]")).to_have_attribute("data-decision", key)


def test_on_a_phone_the_gm_sees_their_own_roll_while_a_choice_is_open_and_an_undo_follows_the_table(table):
    npc = table.api("post", "sheets/", kind="character", name="Связной", set={"npc": True, "owner": ""})["id"]
    gm = table.sit(width=PHONE)
    table.api("post", "moves/ask/", move="stat_roll", actors=[npc])
    expect(gm.page.locator("#awaited [data-card]")).to_be_visible()
    table.api("post", "dice/", count=2)
    expect(gm.page.locator("#latest .die").first).to_be_visible()

    table.set(npc, {"counters.smokes": 2, "counters.xp": 1})
    table.settle()
    gm.event(table.seq)
    table.set(npc, {"counters.smokes": 1})
    expect(gm.card.locator("#undo-form")).to_contain_text(f"№{table.seq + 1}")
    assert gm.tap(gm.card.locator("#undo-form button.danger")).status == 204
