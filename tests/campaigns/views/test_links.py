from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.actions import invites, seats
from campaigns.actions.idempotency import WriteRequest
from campaigns.errors import Denied
from campaigns.models import Campaign, Invite, Seat
from tests.support.visits import can_open, follow, get, post, soup


def link(party, role="player"):
    return party.gm.do(invites.invite, role).result


def test_a_guest_joins_with_only_a_name_even_when_sign_up_is_closed(party, settings):
    settings.SIGNUP_OPEN = False
    browser, answer = follow(link(party), name="  Ёж   Пётр ")
    seat = Seat.objects.last()
    assert (answer.url, seat.name, seat.role, seat.user.is_guest) == (f"/c/{party.id}/", "Ёж Пётр", "player", True)
    assert can_open(browser, party)


@pytest.mark.parametrize("name", ["", "   ", "я" * 61, "a\0b"])
def test_a_bad_name_makes_no_account(party, name):
    assert follow(link(party), name=name)[1].status_code == 400
    assert not User.objects.filter(is_guest=True)


def test_opening_a_link_spends_nothing_and_joining_twice_gives_one_seat(party):
    code, browser = link(party, "gm"), party.outsider.client
    assert "Перевал" in soup(browser.get(reverse("join", args=[code]))).h1.text
    assert not can_open(browser, party)
    assert [follow(code, browser)[1].url for _ in range(2)] == [f"/c/{party.id}/"] * 2
    assert party.outsider.viewer.gm
    assert len(party.snapshot.seats) == 5


def test_a_link_for_a_gm_works_once_and_one_for_players_until_it_is_revoked(party):
    for_gm, for_players = link(party, "gm"), link(party)
    assert [follow(for_gm, name=name)[1].status_code for name in "ab"] == [302, 404]
    assert [follow(for_players, name=name)[1].status_code for name in "cd"] == [302, 302]
    post(party.gm, "revoke_invite", code=for_players)
    assert follow(for_players, name="e")[1].status_code == 404
    assert [user.display_name for user in User.objects.filter(is_guest=True).order_by("id")] == ["a", "c", "d"]


def test_a_gm_cannot_revoke_another_campaigns_link(party, club):
    code = link(club)
    post(party.gm, "revoke_invite", code=code)
    assert invites.usable_invite(code).campaign_id == club.id


def test_a_link_does_not_change_the_role_of_someone_who_is_already_here(party):
    code = link(party, "gm")
    invites.join(party.anna.request, code)
    assert not party.anna.viewer.gm
    assert invites.usable_invite(code)


def test_a_join_sent_again_with_its_key_gets_its_first_outcome(party):
    code, request = link(party, "gm"), WriteRequest(party.outsider.user, "tap")
    first, second = (invites.join(request, code) for _ in range(2))
    assert [event.seq for event in first.events] == [event.seq for event in second.events] == [party.snapshot.seq]


def test_only_a_gm_is_shown_links(party):
    code = link(party)
    assert code in get(party.gm, "members").text
    for page in (get(party.anna, "members"), get(party.gm, "members", **{"as": party.anna.seat})):
        assert code not in page.text


def test_joins_are_limited_for_one_link_and_spare_another(party, settings):
    flooded, other = link(party), link(party)
    settings.RATE_LIMITS = True
    assert [follow(flooded, name=f"бот {number}")[1].status_code for number in range(21)] == [302] * 20 + [429]
    assert follow(other, name="Вера")[1].status_code == 302


def test_a_full_campaign_refuses_one_more(party, set_quotas):
    set_quotas(members=4)
    assert follow(link(party), party.outsider.client)[1].status_code == 409


def test_a_removed_gm_comes_back_only_with_the_role_of_a_live_link(party):
    gm, anna, seat = party.gm, party.anna, party.anna.seat
    gm.do(seats.set_role, seat, "gm")
    pocketed = [anna.do(invites.invite, "gm").result, anna.do(invites.hand_over, party.boris.seat).result]
    gm.do(seats.remove, seat)
    assert [follow(code, anna.client)[1].status_code for code in pocketed] == [404, 404]
    follow(link(party, "spectator"), anna.client)
    assert (anna.seat, anna.viewer.seat.role) == (seat, "spectator")


def test_a_hand_over_gives_one_seat_once_and_never_the_account(party, club):
    anna, seat = party.anna, party.anna.seat
    invites.join(anna.request, link(club))
    code = party.gm.do(invites.hand_over, seat).result
    browser, _ = follow(code)
    heir = party.snapshot.seats[seat].user
    assert heir != anna.user
    assert browser.session["_auth_user_id"] == str(heir.pk)
    assert party.value(anna.sheet, "owner") == seat
    assert (can_open(browser, party), can_open(browser, club)) == (True, False)
    assert (can_open(anna.client, party), can_open(anna.client, club)) == (False, True)
    assert follow(code)[1].status_code == 404


def test_a_hand_over_expires_and_a_new_one_replaces_it(party):
    old, new = (party.gm.do(invites.hand_over, party.anna.seat).result for _ in range(2))
    assert Client().get(reverse("join", args=[old])).status_code == 404
    assert timedelta(days=2) < Invite.objects.get(code=new).expires - timezone.now() <= timedelta(days=3)
    Invite.objects.update(expires=timezone.now())
    assert follow(new)[1].status_code == 404


def test_no_gms_seat_is_handed_over_even_by_a_link_made_before_they_were_one(party):
    code = party.gm.do(invites.hand_over, party.anna.seat).result
    party.gm.do(seats.set_role, party.anna.seat, "gm")
    assert follow(code)[1].status_code == 404
    for seat in (party.anna.seat, party.gm.seat):
        with pytest.raises(Denied, match="cannot_hand_over"):
            party.gm.do(invites.hand_over, seat)


def test_a_gm_who_tries_a_hand_over_link_takes_nothing_and_spends_nothing(party):
    code = party.gm.do(invites.hand_over, party.anna.seat).result
    follow(code, party.gm.client)
    assert party.gm.viewer.gm
    assert invites.usable_invite(code).seat.user == party.anna.user


def test_someone_who_left_can_be_handed_another_seat(party):
    seat = party.anna.seat
    party.boris.do(seats.leave)
    follow(party.gm.do(invites.hand_over, seat).result, party.boris.client)
    assert party.boris.viewer.keeps == {party.anna.sheet}


def test_a_seat_of_an_imported_campaign_is_handed_to_its_player(party):
    gm, anna, seat = party.gm, party.anna, party.anna.seat
    file = SimpleUploadedFile("archive.json", get(gm, "archive").getvalue())
    gm.client.post(reverse("import_campaign"), {"file": file})
    gm.campaign = anna.campaign = Campaign.objects.exclude(id=party.id).get().id
    post(gm, "hand_over", seat=seat)
    anna.client.post(soup(get(gm, "members")).select_one(f"#seat-{seat} input[readonly]")["value"])
    assert anna.viewer.keeps == {anna.sheet}
