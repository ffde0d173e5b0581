"""A playbook's page: its moves in patterns and in full."""

import pytest

from rules.authoring import own_moves, patterns, words
from rules.authoring.drafts import draft_of
from rules.authoring.recognising import recognise
from rules.loading import shipped
from rules.schema.introspection import fields_of
from tests.rules.table import Table

NEW = "playbooks._new"


def new_playbook(hack, *moves):
    """Each move is its pattern, its name and its answers. The page is left unsaved."""
    tab = hack.open(f"edit/{NEW}/")
    typed = {f"{NEW}.name.en": "Scout"}
    for number, (pattern, name, answers) in enumerate(moves, 1):
        tab.press(f"add_move {pattern}", typed)
        typed = {f"cards._new_{number}.{key}": value for key, value in answers.items()}
        typed[f"perks._new_{number}.name.en"] = name
    return tab.press("offer", typed | {"other": ""})


def kinds(tab):
    return [tab.values()[f"cards.{perk_id}"][0] for perk_id in tab.values()["cards"]]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_pattern_has_words(language):
    for pattern in patterns.PATTERNS.values():
        assert words.for_pattern(pattern.name, language).hint
        for name, field in fields_of(pattern.form).items():
            assert words.for_field(pattern.form, name, language).label
            assert all(words.for_choice(name, choice, language) for choice in field.shape.choices)


@pytest.mark.sweep
@pytest.mark.parametrize("book_id", shipped())
def test_every_pattern_is_saved_and_recognised_again(fork, book_id):
    hack = fork(book_id)
    draft = draft_of(hack.source)
    moves = []
    for pattern in patterns.patterns_for(draft):
        answers = {"moves": patterns.offered(pattern.form, "moves", draft)[:1]} if pattern.name == "stat_swap" else {}
        moves.append((pattern.name, f"My {pattern.name}", answers))
    new_playbook(hack, *moves).press()
    assert hack.book.playbooks["scout"].perks == tuple(f"my_{name}" for name in patterns.PATTERNS)
    assert kinds(hack.open("edit/playbooks.scout/")) == list(patterns.PATTERNS)


@pytest.mark.parametrize("name", ["spend", "new_option"])
def test_every_gain_is_recognised_again(name):
    draft = draft_of(shipped()["burning-waters"])
    pattern = patterns.PATTERNS[name]
    for gain in patterns.offered(pattern.form, "gain", draft):
        answers = patterns.first_answers(pattern, draft) | {"gain": gain}
        perk_id = own_moves.add_perk(draft)
        own_moves.set_rules(draft, perk_id, pattern.rules(answers, draft))
        assert recognise(draft, perk_id) == (pattern, answers)


@pytest.mark.sweep
@pytest.mark.parametrize("book_id", shipped())
def test_a_playbook_saved_untouched_changes_nothing_in_either_form(fork, book_id):
    hack = fork(book_id)
    for playbook_id in hack.book.playbooks:
        hack.open(f"edit/playbooks.{playbook_id}/").press()
    tab = hack.open(f"edit/playbooks.{playbook_id}/")
    for perk_id in hack.book.playbooks[playbook_id].perks:
        tab.press(f"in_full {perk_id}")
    assert "Saved." in tab.press().page.text
    assert hack.source == shipped()[book_id]


def test_a_bonus_asks_whether_it_applies_and_a_better_help_needs_only_a_name(fork):
    hack = fork("burning-waters")
    paid = {"counter": "gear", "gain": "own_roll", "times": "3"}
    new_playbook(hack, ("bonus_when", "Owl", {}), ("better_help", "Wingman", {}), ("spend", "Flares", paid)).press()
    t = Table(hack.book, ann={"perks": "owl wingman flares", "gear": 3}, bob={})
    t.move("ann", "help", "4 4", on="bob", terms={"perk_owl__1": True, "perk_flares__1": 2}).pick("assist")
    assert (t.check, t["ann"].gear, t["bob"].forward) == ((11, "hit"), 1, [2])
    assert kinds(hack.open("edit/playbooks.scout/")) == ["bonus_when", "better_help", "spend"]


def test_a_deleted_playbook_takes_the_moves_that_no_other_offers(fork):
    hack = fork("starter")
    hack.open("edit/playbooks.guard/").press("offer", {"other": "tracker"}).press()
    tab = hack.open("delete/playbooks.guide/")
    assert "Herbalist" in tab.text
    tab.press()
    assert (set(hack.book.perks), "tend" in hack.book.procedures) == ({"tracker", "duellist", "old_scars"}, False)


def test_deleting_a_modifiers_only_move_does_not_make_it_apply_to_all(fork):
    hack = fork("starter")
    new_playbook(hack, ("bonus_when", "Owl", {"moves": ["persuade"]})).press()
    tab = hack.open("delete/moves.persuade/")
    hack.client.post(tab.url, tab.values() | {"act": "save"})
    assert ("Owl" in tab.text, "persuade" in hack.book.moves) == (True, True)
    assert hack.book.perks["owl"].modifiers[0].moves == ("persuade",)


def test_an_option_of_a_basic_move_is_for_its_owner_alone(fork):
    hack = fork("burning-waters")
    new_playbook(hack, ("new_option", "Wingman", {"move": "help", "gain": "comrades_roll", "bonus": "2"})).press()
    option = hack.book.moves["help"].options["wingman"]
    [effect] = option.effects
    assert (option.perk, option.comrade, effect.do, effect.who, effect.value) == (
        "wingman",
        False,
        "forward",
        "target",
        2,
    )
    hack.open("edit/playbooks.scout/").press(typed={"cards.wingman.move": "assault"})
    assert "wingman" not in hack.book.moves["help"].options
    assert hack.book.moves["assault"].options["wingman"].comrade


def test_a_short_form_opens_in_full_with_what_was_typed(fork):
    hack = fork("starter")
    tab = new_playbook(hack, ("roll", "Forage", {"stat": "wits", "hit.en": "Plenty."})).press("in_full _new_1")
    effects = "procedures._new_1.bands.hit.effects"
    tab.press(f"add {effects}", {f"+{effects}": "counter"})
    assert "Hero · Supplies: 3 → 4" in tab.press("trial _new_1", {f"{effects}.0.counter": "supplies"}).text
    tab.press(typed={"perks._new_1.name.en": "Gather"})
    move = hack.book.procedures["gather"]
    assert (move.name.en, move.perk, list(move.roll.stats)) == ("Gather", "gather", ["wits"])
    assert (move.bands["hit"].text.en, move.bands["hit"].effects[0].counter) == ("Plenty.", "supplies")
    tab = hack.open("edit/playbooks.scout/")
    assert kinds(tab) == [""]
    tab.press(typed={"perks.gather.name.en": "Glean"})
    assert hack.book.procedures["gather"] == move.model_copy(update={"name": hack.book.perks["gather"].name})


def test_a_move_can_name_another_that_is_not_saved_yet(fork):
    hack = fork("starter")
    new_playbook(hack, ("roll", "Sneak", {}), ("bonus_when", "Sneak", {"moves": ["_new_1"]})).press()
    assert hack.book.perks["sneak_2"].modifiers[0].moves == ("sneak",)


def test_faults_are_shown_on_their_cards_and_nothing_typed_is_lost(fork):
    hack = fork("starter")
    moves = [("roll", "", {"miss.en": "<b>Ouch"}), ("text_only", "Fine", {}), ("stat_swap", "Sly", {})]
    tab = new_playbook(hack, *moves, ("stat_bonus", "Huge", {"bonus": "many"})).press()
    assert tab.response.status_code == 422
    cards = tab.page.select(".own-move")
    assert [(card.has_attr("open"), len(card.select(".field-error"))) for card in cards] == [
        (True, 1),
        (False, 0),
        (True, 1),
        (True, 1),
    ]
    assert (tab.values()["cards._new_1.miss.en"], hack.source) == (["<b>Ouch"], shipped()["starter"])


def test_a_removed_move_leaves_the_book_unless_another_playbook_offers_it(fork):
    hack = fork("starter")
    hack.open("edit/playbooks.guard/").press("offer", {"other": "tracker"}).press("up playbooks.guard.perks.2").press()
    tab = (
        hack.open("edit/playbooks.guide/")
        .press("remove playbooks.guide.perks.1")
        .press("remove playbooks.guide.perks.0")
    )
    assert "Saving deletes these from the rulebook: Herbalist Add a move" in tab.text
    tab.press()
    book = hack.book
    assert (book.playbooks["guard"].perks, book.playbooks["guide"].perks) == (("old_scars", "tracker", "duellist"), ())
    assert ("herbs" in book.perks, "tend" in book.procedures) == (False, False)


def test_a_playbook_sent_twice_is_added_once(fork):
    hack = fork("starter")
    tab = new_playbook(hack, ("mark_xp", "Curious", {}))
    for _tap in range(2):
        assert hack.client.post(tab.url, tab.values()).status_code == 302
    assert [perk_id for perk_id in hack.book.perks if perk_id.startswith("curious")] == ["curious"]


def test_two_tabs_each_add_a_move_to_one_playbook(fork):
    hack = fork("starter")
    tabs = [hack.open("edit/playbooks.guard/").press("add_move text_only") for _ in range(2)]
    for tab, name in zip(tabs, ("One", "Two"), strict=True):
        tab.press(typed={"perks._new_1.name.en": name})
    assert hack.book.playbooks["guard"].perks == ("old_scars", "duellist", "one", "two")


def test_a_tab_that_is_warned_of_a_conflict_keeps_its_new_moves(fork):
    hack = fork("starter")
    stale = hack.open("edit/playbooks.guard/").press("add_move roll", {"cards.old_scars.bonus": "3"})
    hack.open("edit/playbooks.guard/").press(typed={"cards.old_scars.bonus": "2"})
    assert "changed elsewhere" in stale.press(typed={"perks._new_1.name.en": "Bash"}).text
    stale.press()
    assert (hack.book.perks["old_scars"].knack.bonus, hack.book.procedures["bash"].perk) == (3, "bash")


def test_a_renamed_move_says_where_prose_still_has_the_old_name(fork):
    hack = fork("starter")
    hack.open("edit/topics.checks/").press(typed={"topics.checks.text.en": "A Tracker rolls twice."})
    tab = hack.open("edit/playbooks.guide/").press(typed={"perks.tracker.name.en": "Ranger"})
    assert "The old name “Tracker” is still in the text of: Rolls." in tab.page.text
