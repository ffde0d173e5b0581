import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from campaigns.actions import invites, moves, seats, talk
from campaigns.actions.idempotency import WriteRequest
from campaigns.demo.scripts import scripts
from campaigns.events.questions import question_of
from campaigns.models import Campaign, Event, Seat
from campaigns.visibility import viewer_for
from rules.engine.preparation import scenes_in_order
from rules.sheet.entry_links import linked_entries
from tests.support.party import Person
from tests.support.visits import follow, soup


def waits(person):
    return [(card["href"], card.b.text) for card in soup(person.client.get("/")).select("a.waiting")]


def test_home_lists_what_waits_for_me_in_every_campaign_oldest_first(party, club):
    anna = party.anna
    invites.join(anna.request, club.gm.do(invites.invite, "player").result)
    club.boris.do(seats.leave)
    club.gm.set(club.boris.sheet, {"owner": ""})
    seats.claim(anna.request, club.id, club.boris.sheet)
    club.gm.do(moves.ask_for_move, "brawl", [club.boris.sheet, club.anna.sheet])
    party.gm.do(moves.ask_for_move, "assault", [anna.sheet])
    brawl = club.snapshot.book.moves["brawl"].name.en
    in_club = next(key for key, decision in club.snapshot.decisions.items() if decision.owner == club.boris.sheet)
    (in_party,) = party.snapshot.decisions
    links = [(f"/c/{club.id}/?choice={in_club}", brawl), (f"/c/{party.id}/?choice={in_party}", "Assault")]
    assert waits(anna) == links
    assert waits(party.boris) == waits(party.gm) == []


def test_a_campaign_that_i_left_is_not_on_my_home_page(party):
    assert "Перевал" in party.anna.client.get("/").text
    party.anna.do(seats.leave)
    assert "Перевал" not in party.anna.client.get("/").text


def test_homes_queries_do_not_grow_with_events_or_decisions(party):
    browser, counts = party.anna.client, []
    for _ in range(2):
        for _ in range(10):
            party.anna.do(talk.post, "Ждём")
            party.gm.do(moves.ask_for_move, "assault", [party.anna.sheet])
        with CaptureQueriesContext(connection) as queries:
            browser.get("/")
        counts.append(len(queries))
    assert counts[0] == counts[1] < 10


def test_a_new_campaign_is_made_once_however_often_it_is_sent(transactional_db):
    browser, fields = Person("gm").client, {"name": "Брод", "rulebook": "filthy-huns"}
    urls = {browser.post(reverse("new_campaign"), fields, headers={"Idempotency-Key": "tap"}).url for _ in range(2)}
    assert urls == {reverse("members", args=[Campaign.objects.get().id])}
    assert browser.post(reverse("new_campaign"), fields | {"rulebook": "chess"}).status_code == 400


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", ["burning-waters", "filthy-huns"])
def test_a_stranger_opens_a_sample_mid_scene_and_can_roll_at_once(transactional_db, game, language):
    Client().post(reverse("sample_campaign", args=[game]), headers={"Accept-Language": language})
    seat = Seat.objects.get()
    viewer = viewer_for(seat.user_id, seat.campaign_id)
    names = [sheet.text("name") for sheet in viewer.snapshot.world.values()]
    assert {bool(re.search("[а-яА-Я]", name)) for name in names} == {language == "ru"}
    assert viewer.snapshot.table.has("scene")
    assert viewer.sheets("clock")
    scenes = scenes_in_order(viewer.snapshot.world)
    assert [scene.prepared for scene in scenes] == [False, True, True]
    assert all(sheet.zone and sheet.portrait for sheet in viewer.sheets("character"))
    entries = {entry.key for entry in viewer.sheets("note") if entry.category}
    posts = [str(event.post.words) for event in Event.objects.filter(has_post=True)]
    linked = linked_entries(" ".join([*posts, *(scene.body for scene in scenes)]))
    assert linked
    assert linked <= entries
    assert {sheet.has("hidden") for sheet in viewer.sheets("unit", "vehicle") if sheet.has("enemy")} == {True, False}
    assert sum(seats.can_claim(viewer, key) for key in viewer.sheet_keys("character")) == 2
    [decision] = viewer.decisions()
    assert viewer.is_awaited(decision)
    done = None
    while not done or not any(event.proof for event in done.events):
        suggested = question_of(viewer, decision).suggested
        done = moves.answer(WriteRequest(seat.user), seat.campaign_id, decision.key, suggested)
        viewer, decision = done.viewer, next(iter(done.decisions), None)
    assert done.events[0].actor in viewer.keeps


def test_with_sign_up_closed_a_stranger_gets_no_sample_and_no_account(transactional_db, client, settings):
    settings.SIGNUP_OPEN = False
    assert not soup(client.get("/")).select(".sample button")
    assert client.post(reverse("sample_campaign", args=["filthy-huns"])).status_code == 403
    assert not User.objects.exists()


def test_the_demo_command_prints_a_working_link_for_each_game(transactional_db):
    printed = StringIO()
    call_command("demo", stdout=printed)
    assert not User.objects.exists()
    codes = re.findall(r"http://127.0.0.1:8000/join/(\w+)/", printed.getvalue())
    browser = Client()
    for code in codes:
        follow(code, browser)
    taken = Seat.objects.filter(user=User.objects.get(), role="gm")
    assert [seat.campaign.rulebook for seat in taken] == list(scripts())
