from difflib import ndiff

import pytest

from library.editor.trial_text import trial_lines
from rules.authoring import words
from rules.authoring.items import item_sections
from rules.loading import shipped
from rules.schema.introspection import EFFECTS, fields_of, models_in, value_at


def changed_lines(before, after):
    return [line for line in ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def choices_in(shape):
    return [*shape.choices, *(choice for inner in shape.inner for choice in choices_in(inner))]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_key_choice_and_effect_has_words(language):
    assert all(words.for_effect(do, language).label for do in EFFECTS)
    for model in set(models_in()):
        for name, field in fields_of(model).items():
            if name not in ("do", "format"):
                assert words.for_field(model, name, language).label
                assert all(words.for_choice(name, choice, language) for choice in choices_in(field.shape))


@pytest.mark.sweep
@pytest.mark.parametrize("book_id", shipped())
def test_saving_a_form_untouched_changes_nothing(fork, book_id):
    hack = fork(book_id)
    draft = hack.book.model_dump(mode="json")
    pages = ["edit/", "house-rules/", *(f"edit/{name}/" for name in ("harm", "fire", "vehicles") if draft[name])]
    for section in item_sections():
        names = list(value_at(draft, section) or {})
        pages += [f"edit/{'.'.join(section)}.{name}/" for name in (names if section == ("moves",) else names[:1])]
    for page in pages:
        tab = hack.open(page)
        response = hack.client.post(tab.url, tab.values())
        assert (response.status_code, hack.source) == (302, shipped()[book_id]), page


def test_renaming_a_counter_rewrites_one_line(fork):
    hack = fork()
    hack.open("edit/counters.cash/").press(typed={"counters.cash.name.ru": "  Рубины "}).press(
        typed={"old_names": "keep"}
    )
    assert changed_lines(shipped()["filthy-huns"], hack.source) == [
        '- name = { ru = "Баксы", en = "Cash" }',
        '+ name = { ru = "Рубины", en = "Cash" }',
    ]


def test_a_rename_says_where_prose_still_has_the_old_name(fork):
    tab = fork("starter").open("edit/stats.grace/").press(typed={"stats.grace.name.en": "Speed"}).press()
    assert "The old name “Grace” is still in the text of: Duellist." in tab.page.text


@pytest.mark.sweep
def test_every_section_takes_a_new_entry_with_only_a_name(fork):
    hack = fork()
    for section in item_sections():
        dotted = ".".join(section)
        hack.open(f"edit/{dotted}._new/").press(typed={f"{dotted}._new.name.ru": "Ёж"})
        added = list(value_at(hack.book.model_dump(), section).items())[-1]
        assert (added[0][:3], added[1]["name"]["ru"]) == ("ezh", "Ёж"), dotted


@pytest.mark.sweep
def test_every_effect_on_offer_can_be_added_and_shown(fork):
    tab = fork().open("edit/procedures.give/")
    offered = [
        option["value"] for option in tab.page.select('[name="+procedures.give.after"] option') if option["value"]
    ]
    assert sorted(offered) == sorted(EFFECTS)
    for do in offered:
        tab.press("add procedures.give.after", {"+procedures.give.after": do})
        assert tab.values()["procedures.give.after.0"] == [do]
        tab.press("remove procedures.give.after.0")


def test_a_playbook_gets_a_move_with_effects_and_options(fork):
    hack = fork()
    new = "procedures._new"
    tab = hack.open("edit/playbooks._new/")
    tab.press(typed={"playbooks._new.name.ru": "Шаман", "playbooks._new.stats.luck": "−1"})
    tab = hack.open(f"edit/{new}/?playbook=shaman")
    tab.press(f"add {new}.options", {f"{new}.name.ru": "Камлание", f"{new}.roll.stats": ["luck"]})
    tab.press(
        f"add {new}.options.option.effects",
        {f"{new}.options.option.name.ru": "Дар духов", f"+{new}.options.option.effects": "counter"},
    )
    typed = {f"{new}.options.option.effects.0.counter": "cash", f"{new}.options.option.effects.0.by": "2"}
    tab.press(f"add {new}.bands.hit.effects", typed | {f"+{new}.bands.hit.effects": "pick"})
    assert "Hero · Cash: 3 → 5" in tab.press("trial", {"band": "hit"}).text
    assert "kamlanie" not in hack.book.procedures
    tab.press()
    book = hack.book
    assert (book.playbooks["shaman"].stats, book.playbooks["shaman"].perks) == ({"luck": -1}, ("kamlanie",))
    assert (book.procedures["kamlanie"].perk, book.perks["kamlanie"].personal) == ("kamlanie", False)
    assert book.procedures["kamlanie"].options["option"].effects[0].by == 2
    hack.open("edit/procedures.kamlanie/").press(typed={"procedures.kamlanie.name.ru": "Пляска"})
    assert hack.book.perks["kamlanie"].name.ru == "Пляска"


@pytest.mark.parametrize("book_id", shipped())
def test_every_move_can_be_tried(fork, book_id):
    book = fork(book_id).book
    for move_id, move in book.all_moves.items():
        lines = trial_lines(book, move_id, "partial")
        assert lines, move_id
        assert not move.roll or any(line.startswith("4 + 4") for line in lines), (move_id, lines)


def test_effects_can_be_reordered(fork):
    hack = fork()
    hack.open("edit/procedures.ignore/").press("up procedures.ignore.before.1").press()
    assert [effect.do for effect in hack.book.procedures["ignore"].before] == ["bond", "harm"]


def test_a_fault_is_shown_beside_its_field_and_nothing_typed_is_lost(fork):
    hack = fork()
    tab = hack.open("edit/weapons._new/").press(typed={"weapons._new.damage": "99", "weapons._new.text.en": "<b>Big"})
    assert tab.response.status_code == 422
    assert tab.page.find(attrs={"name": "weapons._new.damage"})["aria-invalid"]
    assert "The number must be at most 20." in tab.text
    assert tab.values()["weapons._new.text.en"] == ["<b>Big"]
    assert hack.source == shipped()["filthy-huns"]


def test_a_stale_tab_keeps_what_another_saved(fork):
    hack = fork()
    stale = hack.open("edit/weapons.knife/")
    hack.open("edit/weapons.knife/").press(typed={"weapons.knife.damage": "3"})
    stale.press(typed={"weapons.knife.name.en": "Shiv"}).press()
    assert (hack.book.weapons["knife"].damage, hack.book.weapons["knife"].name.en) == (3, "Shiv")


def test_a_stale_tab_is_told_before_it_overrides_another(fork):
    hack = fork()
    stale = hack.open("edit/weapons.knife/")
    hack.open("edit/weapons.knife/").press(typed={"weapons.knife.damage": "3"})
    stale.press(typed={"weapons.knife.damage": "4"})
    assert "changed elsewhere: Weapons › Knife › Damage dice" in stale.text
    assert hack.book.weapons["knife"].damage == 3
    stale.press()
    assert hack.book.weapons["knife"].damage == 4


def test_a_stale_tab_can_bring_back_what_another_deleted(fork):
    hack = fork()
    stale = hack.open("edit/weapons.flamethrower/")
    hack.open("delete/weapons.flamethrower/").press()
    assert "changed elsewhere" in stale.press(typed={"weapons.flamethrower.damage": "5"}).text
    assert "was deleted. Saving brings it back" in stale.text
    stale.press()
    assert (hack.book.weapons["flamethrower"].damage, hack.book.weapons["flamethrower"].tags) == (5, ("incendiary",))


def test_a_new_entry_sent_twice_is_added_once(fork):
    hack = fork()
    tab = hack.open("edit/tags._new/")
    for _ in range(2):
        hack.client.post(tab.url, tab.values() | {"tags._new.name.en": "Loud"})
    assert [name for name in hack.book.tags if name.startswith("loud")] == ["loud"]


def test_deleting_takes_an_entry_out_of_the_lists_that_hold_it(fork):
    hack = fork()
    tab = hack.open("delete/weapons.bat/")
    assert "Enforcer › Weapons on offer will be taken out" in tab.text
    tab.press()
    assert "bat" not in hack.book.weapons
    assert hack.book.playbooks["enforcer"].weapons == ("knuckles", "shotgun")


def test_what_a_rule_cannot_do_without_is_not_deleted(fork):
    hack = fork()
    tab = hack.open("delete/counters.grit/")
    assert "Defence against stress › Counter change this first" in tab.text
    assert "change this first" in hack.client.post(tab.url, tab.values()).text
    assert "grit" in hack.book.counters


def test_a_section_that_a_book_lacks_can_be_added(fork):
    hack = fork("starter")
    assert "Weapons" not in hack.open().text
    hack.open("edit/bonds/").press(typed={"bonds.name.en": "Trust", "bonds.max": "3"})
    assert (hack.book.bonds.name.en, hack.book.bonds.max) == ("Trust", 3)


def test_house_rules_change_a_cell_and_a_ruling_and_show_their_defaults(fork):
    hack = fork()
    typed = {"fire.rows.direct.results.5": "critical", "fire.overflow": "per_step", "late_help": ""}
    tab = hack.open("house-rules/").press(typed=typed)
    fire = hack.book.fire
    assert (fire.rows["direct"].results[5], fire.overflow, hack.book.late_help) == ("critical", "per_step", None)
    assert "Default: One die in all changed" in tab.text
    # Three dice on stress, stress, stress, wound, wound, critical: 1 − (3/6)³, 1 − (4/6)³ and 1 − (5/6)³.
    assert [cell.text for cell in tab.page.select('[aria-label="Direct"] dd')] == ["88%", "70%", "42%"]


def test_house_rules_reach_inside_an_effect_and_change_the_boxes(fork):
    hack = fork("burning-waters")
    tab = hack.open("house-rules/").press("remove harm.wounds.head", {"moves.help.after.0.by": "0"})
    tab.press(typed={"harm.stress.shock.boxes": "3"})
    assert hack.book.moves["help"].after[0].by == 0
    assert ("head" in hack.book.harm.wounds, "shock_3" in hack.book.stress_boxes) == (False, True)


@pytest.mark.parametrize("path", ["edit/nothing/", "edit/stats.none/", "edit/stats/", "order/weapons/", "delete/harm/"])
def test_a_page_for_what_is_not_there_is_not_found(fork, path):
    hack = fork("starter")
    assert hack.client.get(hack.url + path).status_code == 404
