import pytest
from django.urls import reverse

from accounts.models import User
from campaigns.actions import lifecycle, moves, seats, undo
from campaigns.errors import Denied
from campaigns.models import Campaign, Event, Seat
from campaigns.state.snapshot import load_snapshot
from sheets.models import Sheet
from tests.support.visits import can_open, get, post, soup


def test_the_last_gm_cannot_go_until_there_is_another(party):
    gm, seat = party.gm, party.gm.seat
    attempts = [
        ("leave_campaign", {}),
        ("remove_member", {"seat": seat}),
        ("set_role", {"seat": seat, "role": "player"}),
    ]
    assert [post(gm, route, **fields).status_code for route, fields in attempts] == [409] * 3
    post(gm, "set_role", seat=party.anna.seat, role="gm")
    assert post(gm, "leave_campaign").headers["HX-Redirect"] == "/"
    assert not can_open(gm.client, party)


def test_a_vacant_gm_seat_is_not_another_gm(party):
    Seat.objects.create(campaign_id=party.id, name="Прежний", role="gm")
    Campaign.objects.update(seq=party.snapshot.seq + 1)
    with pytest.raises(Denied, match="last_gm"):
        party.gm.do(seats.leave)


def test_only_a_gm_manages_people_and_settings(party):
    fields = {"seat": party.boris.seat, "role": "gm", "code": "x", "name": "Перевал"}
    routes = ("invite", "revoke_invite", "hand_over", "set_role", "remove_member", "save_settings", "delete_campaign")
    seq = party.snapshot.seq
    for person, status in ((party.anna, 403), (party.watcher, 403), (party.outsider, 404)):
        assert {post(person, route, **fields).status_code for route in routes} == {status}
        assert post(person, "assign_sheet", party.anna.sheet).status_code == status
        assert post(person, "set_away", party.boris.seat, away="1").status_code == status
        assert get(person, "campaign_settings").status_code == status
    assert party.snapshot.seq == seq


def test_an_unknown_role_or_seat_is_refused(party):
    assert post(party.gm, "invite", role="king").status_code == 400
    assert post(party.gm, "set_role", seat=party.anna.seat, role="").status_code == 400
    assert post(party.gm, "remove_member", seat="nobody").status_code == 404


def test_a_removed_players_history_stays_and_their_choices_fall_to_the_gm(party):
    gm, anna = party.gm, party.anna
    seat = anna.seat
    anna.set(anna.sheet, {"counters.gear": 2})
    party.boris.set(party.boris.sheet, {"deputy": anna.seat})
    gm.do(moves.ask_for_move, "scrounge", [anna.sheet])
    assert not gm.awaited
    post(gm, "remove_member", seat=anna.seat)
    assert [decision.actor for decision in gm.awaited] == [anna.sheet]
    assert [party.value(anna.sheet, path) for path in ("owner", "counters.gear")] == [seat, 2]
    assert not party.value(party.boris.sheet, "deputy")
    assert [story.by for story in gm.log if story.kind == "edit"] == ["anna", "boris"]
    assert not can_open(anna.client, party)


def test_a_gm_made_a_player_keeps_their_character_and_loses_the_enemy(party):
    gm = party.gm
    enemy, own = gm.add("unit", "Дот", notes="тайна"), gm.add("character", "Свой")
    gm.do(seats.set_role, party.anna.seat, "gm")
    party.anna.do(seats.set_role, gm.seat, "player")
    assert gm.viewer.keeps == {own}
    assert not gm.viewer.sheet(enemy).has("notes")


def test_a_player_marks_themselves_away_and_the_gm_marks_them_back(party):
    seat = party.anna.seat
    post(party.anna, "set_away", seat, away="1")
    assert "Away" in soup(get(party.boris, "members")).find(id=f"seat-{seat}").text
    post(party.gm, "set_away", seat, away="0")
    assert not party.value("table", f"away.{seat}")


def test_a_new_name_is_announced_and_older_cards_keep_the_old_one(party):
    assert post(party.anna, "rename_seat", name=" ").status_code == 400
    post(party.anna, "rename_seat", name="Анна")
    party.anna.set(party.anna.sheet, {"counters.gear": 1})
    assert [(story.by, story.title) for story in party.gm.log[-2:]] == [("anna", "Now goes by Анна"), ("Анна", "")]


def test_a_free_character_goes_to_the_first_to_claim_it_who_can_take_it_back(party):
    post(party.gm, "assign_sheet", sheet := party.gm.add("character", "Ничей"), owner="")
    assert post(party.watcher, "claim_sheet", sheet).status_code == 403
    assert [post(person, "claim_sheet", sheet).status_code for person in (party.anna, party.boris)] == [200, 409]
    assert party.value(sheet, "owner") == party.anna.seat
    party.anna.do(undo.undo, party.snapshot.seq)
    assert not party.value(sheet, "owner")


def test_the_character_of_a_seat_with_no_user_can_be_claimed_once_a_gm_frees_it(party):
    Seat.objects.filter(user=party.boris.user).update(user=None)
    Campaign.objects.update(seq=party.snapshot.seq + 1)
    with pytest.raises(Denied, match="cannot_claim"):
        party.anna.do(seats.claim, party.boris.sheet)
    post(party.gm, "assign_sheet", party.boris.sheet, owner="")
    party.anna.do(seats.claim, party.boris.sheet)
    assert party.boris.sheet in party.anna.viewer.keeps


def test_the_gms_own_sheets_are_neither_listed_nor_claimed(party):
    for path, status in (("hidden", 404), ("npc", 409), ("enemy", 409)):
        sheet = party.gm.add("character", "Маркер", owner="", **{path: True})
        assert post(party.anna, "claim_sheet", sheet).status_code == status
    assert post(party.anna, "claim_sheet", party.gm.add("unit", "Взвод", owner="", enemy=False)).status_code == 409
    assert "Маркер" not in get(party.anna, "members").text


def test_deleting_an_account_is_an_event_that_rooms_notice(party):
    anna, seat, seq = party.anna, party.anna.seat, party.snapshot.seq
    alone = lifecycle.create_campaign(anna.request, "Черновик", "filthy-huns")
    assert anna.client.post(reverse("account_delete")).status_code == 302
    room = party.snapshot
    assert (room.seq, room.seats[seat].left, room.seats[seat].user_id) == (seq + 1, True, None)
    assert party.gm.log[-1].title == "anna leaves"
    assert not User.objects.filter(pk=anna.user.pk)
    assert not Campaign.objects.filter(id=alone)


def test_the_only_gm_of_others_cannot_delete_their_account_and_loses_nothing_by_trying(party):
    alone = lifecycle.create_campaign(party.gm.request, "Черновик", "filthy-huns")
    assert "only GM of “Перевал”" in party.gm.client.post(reverse("account_delete")).text
    assert party.gm.viewer.gm
    assert load_snapshot(alone).name == "Черновик"


def test_each_setting_is_saved_without_touching_the_others(party):
    for fields in ({"typed_dice": ["0", "1"]}, {"public_rolls": ["0", "1"]}, {"name": "Брод"}, {"public_rolls": "0"}):
        post(party.gm, "save_settings", **fields)
    assert [party.value("table", path) for path in ("name", "typed_dice", "public_rolls")] == ["Брод", True, 0]
    assert post(party.gm, "save_settings", name=" ").status_code == 400


def test_a_campaign_is_deleted_whole_and_only_by_its_name(party, club):
    assert post(party.gm, "delete_campaign", name="Привал").status_code == 400
    assert can_open(party.anna.client, party)
    post(party.gm, "delete_campaign", name=" перевал ")
    assert not can_open(party.anna.client, party)
    assert set(Event.objects.values_list("campaign", flat=True)) == {club.id}
    assert Sheet.objects.count() == 2
