"""Counts, recaps and lists of who is awaited hold no marker word. So a reader's view is compared before and after."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.tokens import create_token
from campaigns.actions import moves, talk, turns
from campaigns.actions.read_markers import mark_read
from campaigns.models import ReadMarker
from rules.engine import Perform
from tests.support.visits import get, soup

pytestmark = pytest.mark.sweep


@pytest.fixture
def post(party):
    """The seq of a post that awaits both players, who have been away."""
    ReadMarker.objects.update(at=timezone.now() - timedelta(days=2))
    awaits = [party.anna.seat, party.boris.seat]
    return party.gm.do(talk.post, "Что делаете?", narration=True, awaits=awaits).events[0].seq


def api(person, address):
    headers = {"Authorization": f"Token {create_token(person.user, 'test')}"}
    return person.client.get(f"/api/v1/campaigns/{person.campaign}/{address}", headers=headers)


def view_of(person, post, **query):
    campaign = api(person, "").json()
    room = soup(get(person, "room", **query))
    home = soup(person.client.get("/"))
    return {
        "unread": [stream["data-unread-count"] for stream in room.select(".stream")],
        "api": [campaign["unread"], campaign["awaited"], api(person, f"events/{post}/").json()["awaits"]],
        "counts": get(person, "read", **query).json(),
        "room": [str(room.select_one(part)) for part in ("#recap", f"#e{post}", "#turn", "#waiting")],
        "home": [part.text.split() for part in home.select("a.waiting b, [data-unread]")],
    }


def whisper_that_calls_and_awaits(party, post):
    anna = [party.anna.seat]
    party.gm.do(talk.post, "@Док и @watcher не слышат", narration=True, to=anna, awaits=anna)


def whispered_talk(party, post):
    party.anna.do(talk.post, "@boris не слышит", secret=True)


def whispered_answer(party, post):
    party.anna.do(talk.post, "Крадусь.", party.anna.sheet, secret=True)


def secret_move(party, post):
    party.anna.move("assess", secret=True)


def reminder(party, post):
    party.gm.do(turns.remind, post, [party.anna.seat])


def hidden_sheets_move(party, post):
    sniper = party.gm.add("character", "Снайпер", hidden=True)
    party.gm.move("assess", sniper)
    party.gm.do(moves.make_move, Perform("assess", sniper, secret=True), text="Целится в @Док.")


def gm_notes(party, post):
    party.gm.set(party.boris.sheet, {"gm_notes": "Дезертир"})


@pytest.mark.parametrize(
    "secret",
    [
        whisper_that_calls_and_awaits,
        whispered_talk,
        whispered_answer,
        secret_move,
        reminder,
        hidden_sheets_move,
        gm_notes,
    ],
)
def test_a_secret_changes_nothing_for_those_outside_it(party, post, secret):
    outside = [party.boris, party.watcher]
    before = [view_of(person, post) for person in outside]
    secret(party, post)
    assert [view_of(person, post) for person in outside] == before
    assert f'id="e{post}"' not in get(party.boris, "catch_up", after=post).text


def test_an_open_answer_changes_every_part_of_the_view_so_the_comparison_works(party, post):
    before = view_of(party.boris, post)
    party.anna.do(talk.post, "@Док, за мной!", party.anna.sheet)
    after = view_of(party.boris, post)
    assert [name for name in before if before[name] == after[name]] == []
    assert before["room"][0] != after["room"][0]
    assert f'id="e{post}"' in get(party.boris, "catch_up", after=post).text


def test_nobody_learns_what_another_has_read(party, post):
    def seen_by_others():
        views = [
            view_of(party.gm, post),
            view_of(party.boris, post),
            view_of(party.gm, post, **{"as": party.anna.seat}),
        ]
        return views, api(party.gm, "archive/").getvalue(), api(party.gm, "members/").json()

    before = seen_by_others()
    mark_read(party.anna.viewer, "story", post)
    assert seen_by_others() == before


def test_a_players_archive_does_not_say_that_an_answer_met_a_whisper(party):
    anna = [party.anna.seat]
    party.gm.do(talk.post, "Что делаешь?", narration=True, to=anna, awaits=anna)
    party.anna.do(talk.post, "Бегу.", party.anna.sheet)
    answer = json.loads(api(party.boris, "archive/").getvalue())["events"][-1]
    assert "changes_turns" not in answer["data"]
