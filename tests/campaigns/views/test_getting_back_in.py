"""People can always get back in, and know where they stand."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.actions import invites, lifecycle, seats, talk
from campaigns.errors import Denied
from campaigns.models import LostSeat, Seat
from library import store
from rules.loading import shipped
from tests.support.servers import PASSWORD
from tests.support.visits import can_open, follow, get, post, soup


def link(party):
    return party.gm.do(invites.invite, "player").result


def names(party):
    return [seat.name for seat in party.snapshot.seats.values() if not seat.left]


def sample_guest(language="ru"):
    browser = Client(headers={"Accept-Language": language})
    browser.post(reverse("sample_campaign", args=["burning-waters"]))
    browser.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return browser


@pytest.mark.parametrize("name", ["anna", " ANNA "])
def test_a_members_name_gives_no_seat_and_points_to_a_hand_over(party, name):
    browser, answer = follow(link(party), name=name)
    assert answer.status_code == 409
    assert "ask a GM for a hand-over link" in answer.text
    assert not can_open(browser, party)
    assert not User.objects.filter(is_guest=True)


def test_a_link_that_a_namesake_has_just_spent_is_called_spent(party):
    code = party.gm.do(invites.invite, "gm").result
    read_before = invites.usable_invite(code)
    follow(code, name="Вера")
    with pytest.raises(Denied) as refusal:
        invites.refuse_a_namesake(read_before, "Вера", user_id=None)
    assert refusal.value.code == "not_found"


def test_a_hand_over_replaces_an_empty_duplicate(party):
    seat = party.anna.seat
    browser, _answer = follow(link(party), name="anna again")
    code = party.gm.do(invites.hand_over, seat).result
    form = soup(browser.get(reverse("join", args=[code]))).select_one("main form")
    assert "replaces your present seat, anna again" in form.text
    follow(code, browser, trade=form.select_one("[name=trade]")["value"])
    assert names(party) == ["gm", "anna", "boris", "watcher"]
    assert party.snapshot.seat_of(int(browser.session["_auth_user_id"])).key == seat
    assert not can_open(party.anna.client, party)


def test_a_hand_over_never_replaces_a_seat_with_a_character_or_a_gms(party):
    code = party.gm.do(invites.hand_over, party.anna.seat).result
    for person in (party.boris, party.gm):
        invites.join(person.request, code, trade=True)
    assert names(party) == ["gm", "anna", "boris", "watcher"]
    assert invites.usable_invite(code).seat.user == party.anna.user


def test_a_guests_cookie_runs_400_days_from_their_last_visit(party, monkeypatch):
    browser, _answer = follow(link(party), name="Вера")
    assert "sessionid" not in browser.get("/").cookies
    next_year = timezone.now() + timedelta(days=365)
    monkeypatch.setattr(timezone, "now", lambda: next_year)
    assert browser.get("/").cookies["sessionid"]["max-age"] == 400 * 24 * 3600
    assert Session.objects.get(pk=browser.session.session_key).expire_date == next_year + timedelta(days=400)


def test_a_guest_gm_is_urged_to_set_a_password_and_promised_no_link(party):
    User.objects.filter(pk=party.gm.user.pk).update(is_guest=True)
    for page in ("room", "members"):
        assert "Without a password, you lose this campaign" in soup(get(party.gm, page)).text
    assert "Nobody can give back a campaign where you are the only GM" in party.gm.client.get("/account/logout/").text


def test_whoever_tried_a_sample_is_asked_their_name_on_joining(party):
    browser = sample_guest()
    code = link(party)
    page = soup(browser.get(reverse("join", args=[code])))
    assert not page.select_one("input[name=name]").get("value")
    assert page.select_one("main a[href^='/account/login/']")
    assert follow(code, browser)[1].status_code == 400
    follow(code, browser, name="Вера")
    guest = User.objects.get(is_guest=True)
    assert [guest.display_name, *guest.seats.values_list("name", flat=True)] == ["Вера"] * 3


def test_a_guest_can_sign_in_is_warned_and_stays_a_guest_after_a_wrong_password(party, volkov):
    browser, _answer = follow(link(party), name="Вера")
    assert "Перевал" in soup(browser.get("/account/login/")).select_one(".warning").text
    browser.post("/account/login/", {"login": "волков", "password": "wrong"})
    assert can_open(browser, party)
    browser.post("/account/login/", {"login": "волков", "password": PASSWORD})
    assert browser.session["_auth_user_id"] == str(volkov.pk)


def test_the_accounts_name_reaches_every_table_that_has_no_name_of_its_own(party, club):
    anna = party.anna
    invites.join(anna.request, link(club), name="Лиса")
    answer = anna.client.post("/account/", {"name": "Анна", "language": "en"}, follow=True)
    assert list(Seat.objects.filter(user=anna.user).values_list("name", flat=True)) == ["Анна", "Лиса"]
    assert party.gm.log[-1].title == "Now goes by Анна"
    assert "you still go by Лиса" in answer.text


def test_deleting_an_account_names_its_rulebooks(party):
    rulebook = store.add(party.anna.user, shipped()["filthy-huns"])
    assert rulebook.name in soup(party.anna.client.get("/account/delete/")).text


def test_only_a_gms_own_role_asks_for_confirmation(party):
    party.gm.do(seats.set_role, party.anna.seat, "gm")
    forms = soup(get(party.gm, "members")).select("form[data-confirm]")
    assert [form.select_one("[name=seat]")["value"] for form in forms] == [party.gm.seat]


LOSSES = {
    "removed you": lambda party: party.gm.do(seats.remove, party.anna.seat),
    "You have left": lambda party: party.anna.do(seats.leave),
    "handed over": lambda party: follow(party.gm.do(invites.hand_over, party.anna.seat).result),
    "deleted this campaign": lambda party: party.gm.do(lifecycle.delete_campaign, "Перевал"),
}


@pytest.mark.parametrize("reason", LOSSES)
def test_whoever_lost_a_seat_is_told_why_and_a_stranger_nothing(party, reason):
    LOSSES[reason](party)
    for answer in (get(party.anna, "room"), get(party.anna, "chronicle"), post(party.anna, "say", text="Эй")):
        assert answer.status_code == 404
        assert reason in answer.text
    assert "There is nothing at this address" in get(party.outsider, "room").text


def test_a_removed_player_needs_a_newer_link_and_then_has_their_character_again(party):
    anna = party.anna
    old = link(party)
    party.gm.do(seats.remove, anna.seat)
    assert "removed you" in anna.client.get(reverse("join", args=[old])).text
    assert follow(old, anna.client, name="Не Анна")[1].status_code == 403
    assert follow(old, name="anna")[1].status_code == 403
    with pytest.raises(Denied, match="removed"):
        invites.join(anna.request, old)
    assert follow(old, name="Вера")[1].status_code == 302
    follow(link(party), anna.client)
    assert anna.viewer.keeps == {anna.sheet}
    assert not LostSeat.objects.exists()


def test_whoever_left_comes_back_by_the_old_link(party):
    old = link(party)
    party.anna.do(seats.leave)
    assert can_open(follow(old, party.anna.client)[0], party)


def test_removals_from_before_the_upgrade_are_remembered(party):
    party.gm.do(seats.remove, party.anna.seat)
    party.boris.do(seats.leave)
    LostSeat.objects.all().delete()
    import_module("campaigns.migrations.0007_fill_lost_seats").fill(apps, SimpleNamespace(connection=connection))
    reasons = dict(LostSeat.objects.values_list("user__display_name", "reason"))
    assert reasons == {"anna": "removed", "boris": "left"}


def test_namesakes_are_told_apart_wherever_a_member_is_named(party):
    party.boris.do(seats.rename, "Anna")
    members = soup(get(party.gm, "members"))
    options = members.select(f"#owner-{party.boris.sheet} option")
    assert [option.text.strip() for option in options] == ["Free to take", "gm", "anna", "Anna (2)"]
    assert "Anna (2)" in soup(get(party.gm, "room")).find(id="composer").text
    party.boris.do(talk.post, "Это я")
    assert party.gm.log[-1].by == "Anna (2)"


def test_a_name_that_looks_numbered_is_still_told_apart(party):
    party.boris.do(seats.rename, "anna")
    party.watcher.do(seats.rename, "anna (2)")
    assert len(set(party.snapshot.seat_names.values())) == 4
