"""Adding enemies by a typed line, and cloning sheets."""

import pytest

from campaigns.actions import sheets
from tests.support.visits import get, post, soup_of


def unit_names(party):
    return sorted(sheet.name for sheet in party.gm.viewer.sheets("unit"))


def understood(party, line, **fields):
    return [" ".join(row.text.split()) for row in soup_of(get(party.gm, "enemy_line", line=line, **fields)).select("p")]


def test_the_line_is_shown_as_understood_and_numbers_go_on(party):
    line = "Стрелок х2, автомат 4к, элита, скрыт"
    shown = understood(party, line)
    assert shown[0] == "Will be added: Стрелок 1, Стрелок 2"
    assert shown[1].startswith("Harm track: elite · hidden · Automatic carbine, 4d")
    assert unit_names(party) == []
    post(party.gm, "add_sheet", line=line)
    assert understood(party, line)[0] == "Will be added: Стрелок 3, Стрелок 4"
    post(party.gm, "add_sheet", line=line)
    assert unit_names(party) == ["Стрелок 1", "Стрелок 2", "Стрелок 3", "Стрелок 4"]


@pytest.mark.parametrize("line", ["Стрелок, х25", "Стрелок, злой", "Танк, броня 99", "я" * 81])
def test_a_refusal_is_shown_before_adding_as_it_is_after(party, line):
    refused = post(party.gm, "add_sheet", line=line)
    assert refused.status_code == 400
    assert understood(party, line) == [refused.text]


def test_a_count_alone_multiplies_a_preset(party):
    preset_id, preset = next(item for item in party.snapshot.book.presets.items() if item[1].kind == "unit")
    names = [f"{preset.name.en} 1", f"{preset.name.en} 2"]
    assert understood(party, "x2", preset=preset_id) == [f"Will be added: {', '.join(names)}"]
    post(party.gm, "add_sheet", line="x2", preset=preset_id)
    assert unit_names(party) == names


@pytest.mark.parametrize(
    ("names", "clone"),
    [
        (["Т-72"], "Т-72 2"),
        (["Т-72", "Т-72 2"], "Т-72 3"),
        (["Отряд 731"], "Отряд 731 2"),
        (["Стрелок 2", "Стрелок 1"], "Стрелок 3"),
        (["Стрелок 1", "Стрелок 2"], "Стрелок 3"),
        (["17"], "17 2"),
        (["я" * 76 + " 2", "я" * 80], "я" * 76 + " 3"),
    ],
)
def test_a_clone_keeps_the_whole_name_and_takes_the_next_number(party, names, clone):
    keys = [party.gm.add("unit", name) for name in names]
    key = party.gm.do(sheets.clone_sheet, keys[-1]).result
    assert party.value(key, "name") == clone


def test_a_cloned_character_is_unharmed(party):
    party.anna.set(party.anna.sheet, {"wounds.head": 1, "stress.shock_1": 1, "stats.luck": 2, "letter": "Мама"})
    key = party.gm.do(sheets.clone_sheet, party.anna.sheet).result
    clone = party.gm.viewer.sheet(key)
    assert (clone.wounds.keys(), clone.stress.keys(), clone.letter) == ([], [], "")
    assert clone.stats["luck"] == 2
