"""A hack's traits and its party's counter, changed by hand in the room."""

from playwright.sync_api import expect

from rules.loading import shipped
from tests.support.browsers import scrolls_sideways

HOUSE_VALUES = """
[counters.hope]
name = "Надежда"
owners = ["party"]
max = 5

[traits.rank]
name = "Звание"
choices = { porter = "Носильщик", guide = "Проводник" }
"""


def test_two_players_add_to_the_partys_counter_and_one_picks_a_trait(table):
    source = shipped()["burning-waters"] + HOUSE_VALUES
    book = table.client.post("rulebooks/", files={"file": source.encode()}).json()["id"]
    table.api("put", "rulebook/", rulebook=book)
    gm = table.sit()
    anna = table.player("Грач")
    boris = table.player("Док")

    for seat in (anna, anna, boris):
        seat.tab("Сцена")
        seat.press("Надежда +1")
    expect(gm.page.locator(".scene [data-path='counters.hope']")).to_have_text("3")

    anna.tab("Лист")
    anna.unfold("Имя", anna.page)
    anna.page.get_by_role("combobox", name="Звание").select_option(label="Проводник")
    expect(anna.page.locator(".sheet").first).to_contain_text("Звание: Проводник")
    assert table.value(anna.key, "traits.rank") == "guide"
    assert not scrolls_sideways(anna.page)


def test_a_player_adds_a_bond_with_an_enemy_where_the_rules_allow_it(table):
    source = shipped()["burning-waters"].replace("[bonds]\n", "[bonds]\nwith_anyone = true\n")
    book = table.client.post("rulebooks/", files={"file": source.encode()}).json()["id"]
    table.api("put", "rulebook/", rulebook=book)
    sniper = table.api("post", "sheets/", kind="unit", name="Снайпер", set={"enemy": True})["id"]
    anna = table.player("Грач")
    anna.unfold("Изменить числа", anna.page)
    anna.page.get_by_role("combobox", name="Связь").select_option(label="Снайпер")
    expect(anna.page.locator(f".sheet [data-path='bonds.{sniper}']").first).to_have_text("+1")
    assert table.value(anna.key, f"bonds.{sniper}") == 1
