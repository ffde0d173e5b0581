"""What changes on an open page when someone else changes the campaign."""

import pytest
from django.urls import reverse

from campaigns.actions import invites, moves, seats
from tests.support.visits import get, post, soup


def version_of(page):
    return soup(page).select_one("[data-version]")["data-version"]


@pytest.mark.parametrize(("was", "becomes"), [("spectator", "player"), ("player", "spectator"), ("player", "gm")])
def test_a_change_of_role_reloads_the_room(party, was, becomes):
    anna = party.anna
    party.gm.do(seats.set_role, anna.seat, was)
    catch_up = soup(get(anna, "room")).find(id="room")["data-catch-up"] + f"&after={party.snapshot.seq}"
    assert "data-reload" not in anna.client.get(catch_up).text
    party.gm.do(seats.set_role, anna.seat, becomes)
    assert "data-reload" in anna.client.get(catch_up).text


def test_a_new_name_of_the_campaign_is_sent_to_the_room(party):
    seq = party.snapshot.seq
    post(party.gm, "save_settings", name="Брод")
    assert soup(get(party.anna, "catch_up", after=seq)).find(id="title").text.strip() == "Брод"


def test_the_members_page_is_sent_again_only_when_a_member_or_a_link_has_changed(party):
    shown = version_of(get(party.gm, "members"))
    assert get(party.gm, "members", shown=shown).status_code == 204
    code = party.gm.do(invites.invite, "player").result
    page = get(party.gm, "members", shown=shown)
    assert code in page.text
    invites.join(party.outsider.request, code)
    assert "outsider" in get(party.gm, "members", shown=version_of(page)).text


def test_the_home_page_costs_one_query_past_the_session_until_something_moves(party, club, django_assert_num_queries):
    anna = party.anna
    invites.join(anna.request, club.gm.do(invites.invite, "player").result)
    browser = anna.client
    shown = version_of(browser.get("/"))
    with django_assert_num_queries(3):
        assert browser.get("/", {"shown": shown}).status_code == 204
    party.gm.do(moves.ask_for_move, "scrounge", [anna.sheet])
    page = browser.get("/", {"shown": shown})
    assert soup(page).title.text.strip().startswith("(1)")
    party.gm.do(seats.remove, anna.seat)
    page = browser.get("/", {"shown": version_of(page)})
    assert [link["href"] for link in soup(page).select("a.card")] == [reverse("room", args=[club.id])]
