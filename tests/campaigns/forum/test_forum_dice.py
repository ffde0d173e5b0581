import pytest

from campaigns.actions import undo
from campaigns.events.description import FirePart
from campaigns.forum.formulas import formula_of
from tests.campaigns.forum.forum_pages import enter, preview, ticked
from tests.support.visits import get, post, soup_of

LINE = "1) 2D6 + 2: (5 + 4) + 2 = 11 # Оценить ситуацию"
LINK = "https://forum.example/post/214"


def wait(person, move="assess", **more):
    return person.move(move, external=True, **more).decisions[0]


def last_check(person):
    return next(story for story in reversed(person.log) if story.check)


def wait_for_damage(game, shooter=None, foe=None):
    shooter = shooter or game.anna
    foe = foe or game.gm.add("unit", "Враги", enemy=True)
    shooter.set(shooter.sheet, {"weapons.1": "smg"})
    decision = shooter.move("shoot", target=foe, faces=(6, 6)).decisions[0]
    while decision.kind != "dice":
        decision = game.gm.answer(decision).decisions[0]
    return decision


@pytest.mark.parametrize(("skill", "dice"), [("−3", "2d6 - 3"), ("-1", "2d6 - 1"), ("0", "2d6"), ("+3", "2d6 + 3")])
def test_the_formula_has_the_modifier_and_the_campaigns_language(game, skill, dice):
    game.anna.set(game.anna.sheet, {"stats.skill": skill})
    decision = wait(game.anna)
    assert formula_of(game.anna.viewer, decision) == f"{dice} # Оценить ситуацию"


def test_a_preview_changes_nothing_and_entering_marks_the_roll(game):
    key, before = wait(game.anna).key, game.snapshot.seq
    assert "Total here: 11" in preview(game.anna, LINE, decision=key).text
    assert game.snapshot.seq == before
    assert enter(game.anna, f"Осматриваюсь.\r\n{LINE}", decision=key, link=f" {LINK}\x00 ").status_code == 204
    story = last_check(game.watcher)
    assert (story.check.dice, story.check.total, story.check.typed) == ((5, 4), 11, True)
    assert (story.by, story.link, story.starred) == ("anna", LINK, False)


def test_another_modifier_and_the_star_are_warned_of_and_logged(game):
    wait(game.anna)
    text = "2*) 2D6 + 3: (5 + 4) + 3 = 12"
    shown = preview(game.anna, text).text
    assert "modifier +3, and ours is +2" in shown
    assert "Starred" in shown
    assert "skips 1." in shown
    enter(game.anna, text)
    story = last_check(game.gm)
    assert (story.check.total, story.starred) == (11, True)
    assert "modifier +3" in story.parts[0].text


def test_a_line_or_link_used_before_is_warned_of_until_it_is_undone(game):
    wait(game.anna)
    enter(game.anna, LINE, link=LINK)
    first = last_check(game.gm).seq
    key = wait(game.anna).key
    shown = preview(game.anna, LINE.lower().replace(" + ", "+"), link=LINK, decision=key)
    assert f"line was already used in №{first}" in shown.text
    assert f"post was already used in №{first}" in shown.text
    assert ticked(shown) == {}
    game.gm.do(undo.undo, first)
    assert "already used" not in preview(game.anna, LINE, link=LINK, decision=key).text


def test_the_same_typed_faces_twice_are_no_cause_for_a_warning(game):
    wait(game.anna)
    enter(game.anna, "5 4")
    wait(game.anna)
    assert not preview(game.anna, "5 4").select(".warning")


def test_a_secret_roll_is_not_given_away_by_a_warning(game):
    wait(game.gm, actor=game.anna.sheet, secret=True)
    enter(game.gm, LINE, link=LINK)
    wait(game.anna)
    assert "already used" not in preview(game.anna, LINE, link=LINK).text


def test_one_paste_settles_several_rolls_by_their_comments(game):
    wait(game.anna, "scrounge"), wait(game.boris)
    text = "1) 2D6: (6 + 5) = 11 # Оценить ситуацию\n2) 2D6: (1 + 1) = 2 # В поисках наживы"
    assert (
        soup_of(get(game.gm, "paste_dice")).select_one("#formulas").text
        == "2d6 # В поисках наживы\n2d6 # Оценить ситуацию"
    )
    page = soup_of(post(game.gm, "settle_pasted", text=text, **ticked(preview(game.gm, text))))
    assert len(page.select("[role=status] .event")) == 2
    assert {story.actor: story.check.dice for story in game.gm.log if story.check} == {"Грач": (1, 1), "Док": (6, 5)}


def test_one_line_cannot_settle_two_rolls(game):
    keys, before = [wait(game.anna).key, wait(game.anna).key], game.snapshot.seq
    offer = preview(game.anna, LINE).select_one("input[checked]")["value"]
    assert post(game.anna, "enter_dice", text=LINE, **{f"roll.{key}": offer for key in keys}).status_code == 400
    assert game.snapshot.seq == before


def test_only_what_was_previewed_is_applied_and_only_once(game):
    wait(game.anna)
    chosen = ticked(preview(game.anna, "5 4"))
    assert post(game.anna, "enter_dice", text="5 5", **chosen).status_code == 409
    statuses = [post(game.anna, "enter_dice", key=key, text="5 4", **chosen).status_code for key in "aab"]
    assert statuses == [204, 204, 409]
    assert [story.check.dice for story in game.gm.log if story.check] == [(5, 4)]


def test_the_old_total_settles_a_check(game):
    wait(game.anna)
    enter(game.anna, "Результат броска 2D6+2: 11")
    assert (last_check(game.gm).check.dice, last_check(game.gm).check.total) == ((), 11)


def test_a_lone_number_asks_whether_it_includes_the_modifier(game):
    key = wait(game.anna).key
    shown = preview(game.anna, "10", decision=key)
    assert [total.text for total in shown.select("small b")] == ["10", "12"]
    assert ticked(shown) == {}
    post(game.anna, "enter_dice", text="10", **{f"roll.{key}": shown.select("input")[0]["value"]})
    assert last_check(game.gm).check.total == 10


def test_damage_needs_each_face(game):
    decision = wait_for_damage(game)
    count = int(formula_of(game.anna.viewer, decision).partition("d")[0])
    shown = preview(game.anna, f"Результат броска {count}D6: {count + 1}", decision=decision.key)
    assert "damage needs each die" in shown.text
    assert not shown.select("button")
    assert f"needs {count}d6, and the text has 7d6" in preview(game.anna, "1 1 1 1 1 1 1").text
    assert enter(game.anna, "5 " * count).status_code == 204
    (fire,) = (part for story in game.gm.log for part in story.parts if isinstance(part, FirePart))
    assert (fire.dice, fire.typed) == ((5,) * count, True)


@pytest.mark.parametrize("link", ["javascript:alert(1)", "ftp://forum.example/1", "forum"])
def test_a_link_must_be_a_web_address(game, link):
    wait(game.anna)
    assert "http://" in preview(game.anna, LINE, link=link).select_one(".error").text
    assert post(game.anna, "enter_dice", text=LINE, link=link, **ticked(preview(game.anna, LINE))).status_code == 400


def test_dice_are_entered_only_by_whoever_may(game):
    key = wait(game.anna).key
    chosen = ticked(preview(game.anna, LINE))
    for person, status in ((game.boris, 403), (game.watcher, 403), (game.outsider, 404)):
        assert post(person, "preview_dice", text=LINE, decision=key).status_code == status
        assert post(person, "enter_dice", text=LINE, **chosen).status_code == status
        assert post(person, "server_rolls", key).status_code == status
    game.gm.set("table", {"typed_dice": False})
    assert post(game.anna, "enter_dice", text=LINE, **chosen).status_code == 403
    game.dice(6, 5)
    assert post(game.anna, "server_rolls", key).status_code == 204
    assert (last_check(game.gm).check.total, last_check(game.gm).check.typed) == (13, False)


def test_a_post_stays_for_the_next_roll_and_typed_faces_do_not(game):
    for _ in range(3):
        wait(game.anna)
    for text, kept in ((LINE, LINE), ("5 4", "")):
        page = soup_of(post(game.anna, "settle_pasted", text=text, **ticked(preview(game.anna, text))))
        assert page.textarea.text == kept
        assert not any(ticked(page).values())


def test_a_line_with_other_dice_is_named_and_the_rest_counts(game):
    wait(game.anna)
    text = f"{LINE}\n2) 1D100: 45"
    assert "Set aside: “2) 1D100: 45” rolls d100" in preview(game.anna, text).text
    enter(game.anna, text)
    assert last_check(game.gm).check.dice == (5, 4)


@pytest.mark.parametrize(
    ("second", "links", "is_preselected", "is_logged"),
    [
        ("boris", (LINK, LINK + "5"), True, False),
        ("anna", (LINK, LINK + "5"), True, False),
        ("boris", ("", ""), False, False),
        ("boris", (LINK, LINK), False, True),
        ("anna", ("", ""), False, True),
    ],
)
def test_an_equal_line_is_reused_only_in_one_post_or_by_one_character(game, second, links, is_preselected, is_logged):
    text = "1) 2D6: (3 + 4) = 7"
    wait(game.anna)
    enter(game.anna, text, link=links[0])
    person = getattr(game, second)
    key = wait(person).key
    shown = preview(person, text, link=links[1], decision=key)
    assert bool(ticked(shown)) == is_preselected
    post(person, "enter_dice", text=text, link=links[1], **{f"roll.{key}": shown.input["value"]})
    card = last_check(game.gm)
    assert card.actor == person.viewer.name_of(person.sheet)
    assert any("line was already used" in getattr(part, "text", "") for part in card.parts) == is_logged


def test_damage_is_paired_by_its_shooter_and_never_by_a_guess(game):
    foe = game.gm.add("unit", "Враги", enemy=True)
    annas = wait_for_damage(game, game.anna, foe)
    boriss = wait_for_damage(game, game.boris, foe)
    dice, comment = formula_of(game.gm.viewer, boriss).split(" # ")
    assert comment == "урон, Док → Враги"
    faces = " + ".join("5" * int(dice.removesuffix("d6")))
    named = f"1) {dice}: ({faces}) # {comment}"
    assert [name for name, offer in ticked(preview(game.gm, named)).items() if offer] == [f"roll.{boriss.key}"]
    assert ticked(preview(game.gm, named, decision=annas.key)) == {}
    for doubtful in (f"1) {dice}: ({faces}) # урон", faces):
        shown = preview(game.gm, doubtful)
        assert not any(ticked(shown).values())
        assert "Choose them yourself" in shown.text


def test_two_equally_likely_lines_are_left_to_choose_from(game):
    key = wait(game.anna).key
    assert ticked(preview(game.anna, "1) 2D6 + 2: (1 + 1) + 2 = 4\n2) 2D6 + 2: (6 + 6) + 2 = 14", decision=key)) == {}


def test_a_formula_names_no_hidden_sheet(game):
    foe = game.gm.add("unit", "Засада", enemy=True)
    decision = wait_for_damage(game, foe=foe)
    game.gm.set(foe, {"hidden": True})
    formula = formula_of(game.gm.viewer, decision)
    assert "Грач" in formula
    assert "Засада" not in formula
