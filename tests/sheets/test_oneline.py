import pytest

from rules.loading import load, shipped
from rules.words import Refusal, render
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


def dice(count):
    return {"weapons.+": {"name": "Оружие", "damage": count}}


@pytest.mark.parametrize(
    ("line", "name", "count", "values"),
    [
        ("Стрелок, автомат", "Стрелок", 1, {"weapons.+": {"base": "carbine"}}),
        ("Дзот 3к элита х2", "Дзот", 2, dice(3) | {"grade": "elite"}),
        ("Дзот элита 3 куба, 2 шт.", "Дзот", 2, dice(3) | {"grade": "elite"}),
        ("Стрелок, 2х", "Стрелок", 2, {}),
        ("2х Стрелок", "Стрелок", 2, {}),
        ("Стрелок, элита х2", "Стрелок", 2, {"grade": "elite"}),
        ("Дзот, пулемёт 4к", "Дзот", 1, {"weapons.+": {"base": "machine_gun", "damage": 4}}),
        ("Дзот, крупнокалиберный пулемет х20", "Дзот", 20, {"weapons.+": {"base": "heavy_machine_gun"}}),
        ("Дзот, Пулемёт 12,7 мм", "Дзот", 1, {"weapons.+": {"base": "machine_gun", "name": "Пулемёт 12,7 мм"}}),
        ("Дзот, автоматический", "Дзот", 1, {"weapons.+": {"name": "Оружие", "damage": 3, "tags": ["automatic"]}}),
        ("Пулемёт 12,7 мм", "Пулемёт 12,7 мм", 1, {}),
        ("Пулемёт 12,7 мм, 5 кубов", "Пулемёт 12,7 мм", 1, dice(5)),
        ("Т-72,4к6,2х", "Т-72", 2, dice(4)),
        ("Тяжёлый пулемёт х2", "Тяжёлый пулемёт", 2, {}),
        ("Грузовик 4х4", "Грузовик 4х4", 1, {}),
        ("Тяжёлая броня", "Тяжёлая броня", 1, {}),
        ("х3", "", 3, {}),
    ],
)
def test_an_ordinary_line_is_read_as_it_was_meant(line, name, count, values):
    described = read_line(BOOK, line, "ru")
    assert (described.values, described.count) == ({"name": name} | values, count)


@pytest.mark.parametrize(
    ("line", "code", "named"),
    [
        ("Стрелок, х25", "out_of_range", "from 1 to 20"),
        ("Стрелок, х0", "out_of_range", "from 1 to 20"),
        ("Дзот, 30к", "out_of_range", "from 0 to 20"),
        ("Дзот 3к злой", "unknown_words", "злой"),
        ("Стрелок, авт.", "ambiguous_words", "Automatic carbine, Automatic"),
        ("Стрелок, автомат, граната", "conflicting_words", "“автомат” and “граната”"),
        ("Стрелок х2, х3", "conflicting_words", "“х2” and “х3”"),
        ("я" * 301, "too_long", "300"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_line_is_refused_with_the_cause(line, code, named):
    with pytest.raises(Refusal) as refused:
        read_line(BOOK, line, "ru")
    assert refused.value.code == code
    assert named in render(refused.value.words, "en")


@pytest.mark.parametrize("source", shipped().values(), ids=shipped())
@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_weapon_is_found_by_its_full_name(source, language):
    book = load(source)
    for weapon_id, weapon in book.weapons.items():
        described = read_line(book, f"Враг, {weapon.name.in_language(language)}", language)
        assert described.values["weapons.+"] == {"base": weapon_id}
