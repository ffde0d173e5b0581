import pytest

from rules.loading import load, shipped
from rules.words import Refusal
from sheets.oneline import read_line

BOOK = load(shipped()["burning-waters"])


@pytest.mark.parametrize(
    "line",
    [
        "Расчёт, 3d, автоматическое, огневая группа, элита, x2",
        "  Расчёт ;3Д автоматическое,, ОГНЕВАЯ  ГРУППА, элитный , х 2 ,",
        "Расчёт, 3d6, automatic, fire team, elite, ×2",
    ],
)
def test_an_enemy_reads_the_same_however_it_is_typed(line):
    described = read_line(BOOK, line, "ru")
    arm = {"name": "Оружие", "damage": 3, "tags": ["automatic"]}
    assert described.values == {"name": "Расчёт", "size": "fire_team", "grade": "elite", "weapons.+": arm}
    assert (described.kind, described.count) == ("unit", 2)


def test_armour_makes_it_a_vehicle_and_armour_0_is_still_armour():
    described = read_line(BOOK, "Грузовик, броня 0, скрыт", "ru")
    assert (described.kind, described.values) == (
        "vehicle",
        {"name": "Грузовик", "grade": "regular", "armoured": True, "armour": 0, "hidden": True},
    )


def test_words_that_mean_nothing_are_named():
    with pytest.raises(Refusal) as refused:
        read_line(BOOK, "Расчёт, злой", "ru")
    assert refused.value.words.values == {"words": "злой"}
