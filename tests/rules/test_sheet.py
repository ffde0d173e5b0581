"""Reading a sheet through its fields, and what the declarations decide."""

import pytest

from rules.loading import load, shipped
from rules.sheet.field_types import ANY_FIGHTER, Field
from rules.sheet.fields import cloned_values, field_at, linked_kinds, scene_paths
from rules.sheet.kinds import KINDS
from rules.state import Sheet
from rules.words import render

BOOK = load(shipped()["burning-waters"])


def test_a_field_reads_its_value_or_else_an_empty_one():
    sheet = Sheet("ann", "character", {"name": "Ann", "hidden": True, "cover": 2})
    assert (sheet.name, sheet.hidden, sheet.cover) == ("Ann", True, 2)
    assert (sheet.callsign, sheet.enemy, sheet.suppression, sheet.last_shot) == ("", False, 0, None)


def test_a_group_lists_only_its_own_ids_and_follows_the_sheet():
    sheet = Sheet("ann", "character", {"bonds.bob": 2, "first_bonds.1": "bob"})
    bonds = sheet.bonds
    assert (bonds["bob"], bonds["cat"]) == (2, 0)
    assert "cat" not in bonds
    sheet.values["bonds.cat"] = 1
    assert bonds.items() == [("bob", 2), ("cat", 1)]
    assert not sheet.perks


def test_a_field_names_its_stored_path():
    assert Sheet.cover.path == "cover"
    assert Sheet.body.path == "text"
    assert Sheet.stats.at("luck") == "stats.luck"


def test_a_mistyped_field_and_a_write_past_the_ledger_are_errors():
    sheet = Sheet("ann", "character")
    with pytest.raises(AttributeError):
        _ = sheet.supression
    with pytest.raises(AttributeError):
        sheet.hidden = True
    assert sheet.values == {}


@pytest.mark.parametrize("path", ["stats", "stats.", "stats.charm", "name.x", "weapons.1.2", "items.Big", "segments"])
def test_a_path_that_is_not_declared_has_no_field(path):
    assert field_at(BOOK, "character", path) is None


def test_every_field_is_held_by_some_kind():
    declared = {field.path for field in vars(Sheet).values() if isinstance(field, Field)}
    assert declared == {field.path for kind in KINDS.values() for field in kind.fields}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_fields_of_a_kind_have_their_own_paths_labels_and_real_links(kind):
    assert len(kind.by_path) == len(kind.fields)
    for field in kind.fields:
        if not field.quiet and not field.in_book:
            assert render(field.label, "ru")
        if field.links_to:
            assert field.links_to in (*KINDS, ANY_FIGHTER)


def test_a_bond_is_with_a_character_and_a_range_to_any_combatant():
    bond = field_at(BOOK, "character", "bonds.bob")
    assert (bond.other, linked_kinds(bond)) == ("bob", ("character",))
    assert linked_kinds(Sheet.ranges) == ("character", "unit", "vehicle")


def test_a_clone_is_unharmed_even_by_a_condition_that_the_rulebook_has_dropped():
    kept = {"name": "Nest", "grade": "elite", "cover": 1, "weapons.1": {"base": "rifle"}}
    harm = {"track": 3, "out": True, "suppression": 1, "conditions.dropped": True}
    assert cloned_values(Sheet("nest", "unit", kept | harm)) == kept


def test_positions_and_bonuses_for_the_scene_end_with_it():
    lasting = {"name": "Ann", "wounds.head": 1, "forward.1": {"value": 1}}
    passing = {"cover": 1, "reaction": "shock", "ranges.nest": "far", "forward.2": {"value": 1, "scene": True}}
    assert set(scene_paths(BOOK, Sheet("ann", "character", lasting | passing))) == set(passing)
