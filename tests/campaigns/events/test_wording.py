"""What the log says, as a player would say it."""

import pytest
from django.utils import translation

from campaigns.actions import moves
from campaigns.events.description import FirePart, TextPart
from campaigns.rendering.story import event_region
from rules.state import TABLE


@pytest.fixture(autouse=True)
def russian():
    with translation.override("ru"):
        yield


def story_of(person, result):
    return next(story for story in person.log if story.seq == result.events[0].seq)


def lines_of(story):
    return [part.text for part in story.parts if isinstance(part, TextPart) or part.path not in story.implied]


def test_headings_say_who_joins_or_goes_away_and_what_is_made(party):
    party.gm.add("clock", "Рассвет")
    party.gm.add("unit", "Часовой", enemy=True)
    for is_away in (True, False):
        party.anna.set(TABLE, {f"away.{party.anna.seat}": is_away})
    assert {story.heading for story in party.boris.log} >= {
        "anna присоединяется как игрок",
        "watcher присоединяется как зритель",
        "Новый персонаж: Грач",
        "Часы: Рассвет",
        "Вступает в игру: Часовой",
        "anna пока отсутствует",
        "anna снова в игре",
    }


def test_an_enemy_who_comes_into_view_takes_one_line(party):
    sentry = party.gm.add("unit", "Часовой 2", enemy=True, hidden=True)
    shown = party.gm.set(sentry, {"hidden": False})
    assert lines_of(story_of(party.gm, shown)) == ["Замечен: Часовой 2"]


def test_harm_is_counted_and_its_card_says_who_decides_only_until_that_is_done(party):
    hit = story_of(party.anna, party.gm.do(moves.deal_harm, [party.anna.sheet], stress=1, wounds=2))
    assert lines_of(hit) == ["Грач: 1 стресс, 2 ранения"]
    assert "Решает Грач" in event_region(party.anna.viewer, hit).model.html()
    party.anna.answer()
    assert "Решает" not in event_region(party.anna.viewer, hit).model.html()


@pytest.mark.parametrize(("is_shown", "label"), [(True, "−1 численность"), (False, "−1 прочее")])
def test_a_size_is_named_in_a_shot_if_the_reader_can_see_it(party, is_shown, label):
    gunners = party.gm.add("unit", "Расчёт", enemy=True, size="fire_team", shown=is_shown)
    party.anna.set(party.anna.sheet, {"weapons.+": {"name": "Автомат", "damage": 2}})
    shot = story_of(party.anna, party.anna.move("attack", target=gunners, answers={"shot": {"weapon": "1"}}))
    [fire] = [part for part in shot.parts if isinstance(part, FirePart)]
    assert label in fire.row_sum
