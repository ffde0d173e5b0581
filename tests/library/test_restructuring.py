"""Reordering, renaming, deleting, and adding a fire table."""

import random
import tomllib
from copy import deepcopy

import pytest

from library.editor.trial_text import trial_lines
from rules.authoring.change_log import log_lines
from rules.authoring.drafts import draft_of, ordered_sections, put_in_order
from rules.authoring.editing import with_value
from rules.authoring.merging import merge
from rules.authoring.writing import write_draft
from rules.loading import load, shipped
from rules.schema.introspection import value_at
from tests.library.test_editing import comments, with_a_header_for_everything


def with_an_added_stat(source):
    return with_value(source, ("stats", "added"), {"name": "Added"})


@pytest.mark.parametrize("layout", [with_an_added_stat, with_a_header_for_everything])
@pytest.mark.parametrize("book_id", shipped())
def test_any_section_can_be_shuffled_however_the_file_is_laid_out(book_id, layout):
    source = layout(shipped()[book_id])
    draft = draft_of(source)
    rng = random.Random(3)
    sections = [key for key in ordered_sections(draft) if len(value_at(draft, key)) > 1]
    for key in [("stats",), *rng.sample(sections, 6)]:
        ids = list(value_at(draft, key))
        put_in_order(draft, key, rng.sample(ids, len(ids)))
    written = write_draft(source, draft)
    assert tomllib.loads(written) == tomllib.loads(source)
    assert [list(value_at(draft_of(written), key)) for key in sections] == [
        list(value_at(draft, key)) for key in sections
    ]
    assert sorted(comments(written)) == sorted(comments(source))


def test_a_moved_item_takes_its_comment_along_and_a_stale_tab_keeps_the_order(fork):
    hack = fork("starter")
    stale = hack.open("edit/moves.fight/")
    hack.open("order/moves/").press("up moves.scout").press("down moves.risk").press()
    stale.press(typed={"moves.fight.text.en": "Hit them."})
    assert list(hack.book.moves)[:3] == ["scout", "risk", "fight"]
    assert "the effects of those chosen follow.\n[moves.scout]" in hack.source


def test_a_moves_options_can_be_reordered(fork):
    hack = fork("starter")
    hack.open("edit/moves.scout/").press("up moves.scout.options.food").press()
    assert list(hack.book.moves["scout"].options) == ["food", "path", "danger"]


def test_my_order_merges_with_their_new_item():
    base = draft_of(shipped()["starter"])
    mine = deepcopy(base)
    put_in_order(mine, ("stats",), ["heart", "might"])
    merged, conflicts = merge(base, mine, draft_of(with_an_added_stat(shipped()["starter"])))
    assert (list(merged["stats"]), conflicts) == (["heart", "grace", "wits", "might", "added"], [])


def test_a_book_gets_a_fire_table_and_then_a_weapon_that_fires(fork):
    hack = fork("starter")
    assert "so no weapons" in hack.open().text
    assert "Steady" in hack.open("edit/fire/").press().text
    typed = {"weapons._new.name.en": "Bow", "weapons._new.damage": "2"}
    hack.open("edit/weapons._new/").press(typed=typed)
    assert any(line.startswith("Bow: ") for line in trial_lines(hack.book, hack.book.fire.move, ""))
    # The Open Road has no stress boxes.
    assert all("stress" not in row.results for row in hack.book.fire.rows.values())


def test_a_rename_asks_about_the_short_name_and_the_other_language(fork):
    hack = fork("burning-waters")
    old = hack.book.counters["smokes"]
    tab = hack.open("edit/counters.smokes/").press(typed={"counters.smokes.name.ru": "Рубины"})
    assert old.name.en in [badge.text for badge in tab.page.select("#old-names .badge")]
    assert hack.book.counters["smokes"] == old
    assert f"The old name “{old.name.en}” is still in the text of" in tab.press().page.text
    new = hack.book.counters["smokes"]
    assert {text.in_language(language) for text in (new.name, new.brief) for language in ("ru", "en")} == {"Рубины"}


def test_correcting_a_names_spelling_asks_nothing(fork):
    hack = fork("starter")
    hack.open("edit/perks.duellist/").press(typed={"perks.duellist.name.en": "Duelist"})
    assert (hack.book.perks["duellist"].name.en, hack.book.perks["duellist"].name.ru) == ("Duelist", "Фехтовальщик")


@pytest.mark.parametrize("deleted", ["procedures.tend", "perks.herbs"])
def test_a_playbooks_move_and_its_perk_are_deleted_together(fork, deleted):
    hack = fork("starter")
    tab = hack.open(f"delete/{deleted}/")
    assert "Deleted with it" in tab.text
    tab.press()
    book = hack.book
    assert ("tend" in book.procedures, "herbs" in book.perks) == (False, False)
    assert book.playbooks["guide"].perks == ("tracker",)


def test_a_perks_option_is_deleted_with_it(fork):
    hack = fork()
    hack.open("delete/perks.medic/").press()
    assert "medic" not in hack.book.moves["help"].options


def test_a_move_that_loses_its_roll_shows_its_effects_and_no_results(fork):
    hack = fork("starter")
    tab = hack.open("edit/moves.aid/").press("remove moves.aid.roll")
    assert not tab.page.find(id="moves.aid.bands")
    assert not tab.page.find(id="moves.aid.before").find_parent("details")
    tab.press()
    aid = hack.book.moves["aid"]
    assert (aid.bands, [(effect.do, effect.value) for effect in aid.before]) == ({}, [("forward", 2)])


def test_the_log_tells_the_old_and_the_new_value():
    old = shipped()["starter"]
    long_text = load(old).topics["checks"].text.en.replace("1 XP", "2 XP")
    new = with_value(with_value(old, ("counters", "supplies", "max"), 7), ("topics", "checks", "text", "en"), long_text)
    supplies, checks = log_lines(load(old), load(new))
    assert (supplies.ru, supplies.en) == (
        "Счётчики › Припасы › Максимум: 5 → 7",
        "Counters › Supplies › Maximum: 5 → 7",
    )
    assert "…or less take 1 XP, and the GM says what goes wrong. → …or less take 2 XP" in checks.en
    [added] = log_lines(load(old), load(with_an_added_stat(old)))
    assert added.en == "Stats › Added: added"
    [line] = log_lines(load(old), load(shipped()["filthy-huns"]))
    assert line.en == "The Open Road → Filthy Huns"
