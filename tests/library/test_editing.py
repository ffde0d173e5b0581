import random
import tomllib
from copy import deepcopy

import pytest
import tomlkit

from rules.authoring import items
from rules.authoring.drafts import blank, draft_of, put
from rules.authoring.editing import with_value
from rules.authoring.merging import merge
from rules.authoring.writing import write_draft
from rules.loading import BadBook, load, shipped
from rules.schema.introspection import EFFECTS, Shape, fields_of, key_of, shape_at, value_at
from rules.schema.references import parts_of

SAMPLE = """# About the file
name = "Old"  # beside the name

[stats.luck]  # beside a header
# above a key
name.ru = "Удача"
name.en = "Luck"

[harm.wounds]
head = { name = "Head" }

[[fire.cover]]
dice = -1

[[fire.cover]]
dice = -2

[moves.run]
before = [
  { do = "counter", by = 1 },  # inside a list
]
roll.stats.luck = ""
"""


def comments(source):
    return [line[line.index("# ") :] for line in source.splitlines() if "# " in line]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        (("name",), {"ru": 'Новое "имя"\nв две строки \\'}),
        (("accent",), "rust"),
        (("stats", "luck", "name"), {"ru": "Фарт"}),
        (("stats", "luck", "max"), 2),
        (("stats", "wits"), {"name": "Wits"}),
        (("harm", "wounds", "head", "short"), {"en": "H"}),
        (("harm", "wounds", "tail"), {"name": "Tail"}),
        (("harm", "wounds", "head"), None),
        (("harm", "critical_counts"), 2),
        (("fire", "cover", 1, "dice"), -3),
        (("fire", "cover"), [{"dice": 0}]),
        (("moves", "run", "before", 0, "by"), 2),
        (("moves", "run", "roll", "stats", "luck"), None),
        (("bonds",), {"name": "Bond", "max": 4}),
    ],
)
def test_an_edit_changes_one_value_and_keeps_every_comment(key, value):
    expected = tomllib.loads(SAMPLE)
    if value is None:
        del value_at(expected, key[:-1])[key[-1]]
    else:
        value_at(expected, key[:-1])[key[-1]] = value
    edited = with_value(SAMPLE, key, value)
    assert tomllib.loads(edited) == expected
    assert comments(edited) == comments(SAMPLE)


def another_value(shape, old):
    match shape.kind:
        case "text":
            return {"ru": "Иное «#» [x]", "en": ""}
        case "flag":
            return not old
        case "number":
            return None if shape.optional and old is not None else 1
        case "list" if shape.item.kind == "effect":
            return [*old, blank(Shape("part", model=EFFECTS["forward"]))]
        case "list":
            return old[::-1] if shape.least else old[1:]
        case "part" if shape.optional:
            return None
        case "by_id" if old and not shape.least:
            return dict(list(old.items())[1:])
    return old


def with_a_header_for_everything(source):
    return tomlkit.dumps(tomllib.loads(source))


@pytest.mark.sweep
@pytest.mark.parametrize("layout", [str, with_a_header_for_everything])
@pytest.mark.parametrize("book_id", shipped())
def test_random_edits_read_back_as_made_however_the_file_is_laid_out(book_id, layout):
    source = layout(shipped()[book_id])
    keys = [(*key, name) for key, part in parts_of(load(source)) for name in fields_of(type(part))]
    accepted = 0
    for key in random.Random(7).sample(keys, 24):
        draft = draft_of(source)
        put(draft, key, another_value(shape_at(key, draft), value_at(draft, key)))
        edited = write_draft(source, draft)
        tomllib.loads(edited)
        try:
            assert draft_of(edited) == draft, key
            accepted += 1
        except BadBook:
            continue
    assert accepted > 12


def test_a_new_item_comes_last_in_its_section():
    source = shipped()["filthy-huns"]
    draft = draft_of(source)
    for key in [("harm", "wounds"), ("moves", "rally", "options"), ("moves", "scrounge", "options")]:
        value_at(draft, key)["added"] = blank(shape_at(key).item) | {"name": {"ru": "Ещё", "en": ""}}
        assert list(value_at(draft_of(write_draft(source, draft)), key))[-1] == "added"


def test_edits_of_different_keys_merge_and_of_the_same_key_conflict():
    base = draft_of(shipped()["filthy-huns"])
    mine = deepcopy(base)
    theirs = deepcopy(base)
    mine["weapons"]["knife"]["damage"] = 3
    theirs["weapons"]["knife"]["innate"] = True
    mine["weapons"]["bat"]["damage"] = 4
    theirs["weapons"]["bat"]["damage"] = 5
    mine["weapons"]["taser"]["damage"] = 1
    del theirs["weapons"]["taser"]
    result, conflicts = merge(base, mine, theirs)
    assert (result["weapons"]["knife"]["damage"], result["weapons"]["knife"]["innate"]) == (3, True)
    assert result["weapons"]["taser"] == mine["weapons"]["taser"]
    assert conflicts == [("weapons", "bat", "damage"), ("weapons", "taser")]


@pytest.mark.parametrize(
    ("name", "expected"), [("Щедрый жест!", "schedryy_zhest"), ("9 lives", "lives"), ("火", "item"), ("Luck", "luck_2")]
)
def test_an_id_is_made_from_any_name(name, expected):
    assert items.free_id(name, {"luck"}) == expected


def merged_list(dotted, old, mine, theirs):
    drafts = [draft_of(shipped()["starter"]) for _ in range(3)]
    for draft, value in zip(drafts, (old, mine, theirs), strict=True):
        put(draft, key_of(dotted), value)
    result, conflicts = merge(*drafts)
    return value_at(result, key_of(dotted)), bool(conflicts)


def test_ids_that_both_added_to_a_list_or_took_out_of_it_merge():
    lists = (["a", "b", "c"], ["a", "c", "mine"], ["a", "b", "theirs"])
    playbook = next(iter(load(shipped()["starter"]).playbooks))
    assert merged_list(f"playbooks.{playbook}.perks", *lists) == (["a", "theirs", "mine"], False)


def test_a_changed_effect_is_found_again_in_a_list_that_has_grown():
    one, two, three = ({"do": "forward", "value": value} for value in (1, 2, 3))
    note = {"do": "note"}
    assert merged_list("moves.scout.after", [one], [two], [note, one]) == ([note, two], False)
    assert merged_list("moves.scout.after", [one], [two], [note, three]) == ([two], True)


def test_a_conflict_on_one_face_of_a_row_keeps_their_other_faces():
    drafts = [draft_of(shipped()["filthy-huns"]) for _ in range(3)]
    rows = (["none"] * 6, ["wound"] + ["none"] * 5, ["stress"] * 6)
    for draft, row in zip(drafts, rows, strict=True):
        draft["fire"]["rows"]["direct"]["results"] = row
    result, conflicts = merge(*drafts)
    assert result["fire"]["rows"]["direct"]["results"] == ["wound"] + ["stress"] * 5
    assert conflicts == [("fire", "rows", "direct", "results")]
