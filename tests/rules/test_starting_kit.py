"""What a playbook gives a new character: fixed and chosen moves, and a loadout."""

from tests.rules.table import Table, english, house_rule, refusal_of

SCOUT = {
    "name": "Scout",
    "perks": ["eyes", "feet", "ears", "nose"],
    "fixed_perks": ["eyes"],
    "start_perks": 2,
    "loadout": ["sling", "sling"],
    "weapons": ["bow", "axe", "pike"],
    "start_weapons": 2,
}
BOOK = house_rule(
    "starter",
    {
        "playbooks.scout": SCOUT,
        "weapons": {name: {"name": name} for name in ("sling", "bow", "axe", "pike")},
        "procedures.join": {"name": "Join", "before": [{"do": "playbook", "equip": True}]},
        "procedures.retrain": {"name": "Retrain", "before": [{"do": "playbook"}]},
    }
    | {f"perks.{name}": {"name": name, "stats": {"wits": 1}} for name in SCOUT["perks"]},
)


def test_a_character_starts_with_one_fixed_move_and_two_chosen():
    table = Table(BOOK, ann={}).move("ann", "join")
    form = table.form("playbook", playbook="scout")
    offered = next(field for field in form.fields if field.name == "perks")
    assert [option.id for option in offered.options] == ["feet", "ears", "nose"]
    assert list(map(english, form.notes)) == ["From the start: eyes", "From the start: sling, sling"]
    assert refusal_of(table.answer, "playbook", playbook="scout", perks=["feet", "ears", "nose"]) == "bad_count"

    table.answer("playbook", playbook="scout", perks=["feet", "nose"], weapons=["axe", "pike"])
    assert table["ann"].perks == {"eyes", "feet", "nose"}
    assert table["ann"].wits == 3
    assert [weapon["base"] for weapon in table["ann"].sheet.weapons.values()] == ["sling", "sling", "axe", "pike"]


def test_a_fixed_move_goes_with_its_playbook():
    table = Table(BOOK, ann={}).move("ann", "join", playbook={"playbook": "scout"})
    table.move("ann", "retrain", playbook={"playbook": ""})
    assert table["ann"].perks == set()
    assert table["ann"].wits == 0
