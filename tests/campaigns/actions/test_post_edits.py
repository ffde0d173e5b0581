"""Editing and withdrawing posts, through the API and on every page that shows them."""

import json

import pytest
from rest_framework.test import APIClient

from campaigns.actions import moves, post_edits, reveals, seats, talk, undo
from campaigns.actions.unit_of_work import player_action
from campaigns.errors import Denied
from rules.engine import Perform
from tests.campaigns.chronicle.record import archive_of, import_as

FIRST, SECOND, THIRD = "Альфа", "Браво", "Чарли"
SURFACES = (
    "/c/{}/",
    "/c/{}/live/?after=0",
    "/c/{}/chronicle/",
    "/c/{}/chronicle/?text=а",
    "/c/{}/chronicle/files/chronicle.md",
    "/c/{}/chronicle/files/chronicle.html",
    "/c/{}/forum/?from=1",
    "/c/{}/archive/",
    "/api/v1/campaigns/{}/events/",
    "/api/v1/campaigns/{}/digest/",
)


def seq_of(result):
    return result.events[0].seq


def say(person, text=FIRST, **more):
    return seq_of(person.do(talk.post, text, person.sheet, **more))


def client_of(person):
    client = APIClient()
    client.force_login(person.user)
    client.force_authenticate(person.user)
    return client


def api(person, method, path, **body):
    address = f"/api/v1/campaigns/{person.campaign}/{path}"
    return client_of(person).generic(method, address, json.dumps(body) if body else "", "application/json")


def texts_at(person, seq):
    return [part["text"] for part in api(person, "GET", f"events/{seq}/").json()["parts"] if part["type"] == "text"]


def history(person, seq):
    response = api(person, "GET", f"messages/{seq}/history/")
    return [version["text"] for version in response.json()["results"]] if response.status_code == 200 else None


def read(person, address):
    response = client_of(person).get(address.format(person.campaign))
    assert response.status_code == 200, address
    return response.getvalue().decode()


def words_found(person, surfaces=SURFACES):
    everything = "".join(read(person, address) for address in surfaces)
    return [word for word in (FIRST, SECOND, THIRD) if word in everything]


def refusal(person, action, *args):
    with pytest.raises(Denied) as refused:
        person.do(action, *args)
    return refused.value.code


def move_with_text(party, **more):
    def write_and_move(work):
        talk.write_post(work, FIRST)
        moves.make_move.__wrapped__(work, Perform("assess", party.anna.sheet, **more))

    party.dice(4, 4)
    return seq_of(party.anna.do(player_action(write_and_move)))


def test_an_edit_is_a_new_event_and_the_post_reads_as_edited(party):
    seq = say(party.anna)
    (edit,) = api(party.anna, "PATCH", f"messages/{seq}/", text=SECOND).json()["events"]
    assert (edit["seq"], edit["kind"], edit["about"]) == (seq + 1, "post_edit", [seq])
    party.gm.do(post_edits.edit_post, seq, THIRD)

    assert texts_at(party.watcher, seq) == [THIRD]
    versions = api(party.watcher, "GET", f"messages/{seq}/history/").json()["results"]
    assert [(each["text"], each["by"]) for each in versions] == [(FIRST, "anna"), (SECOND, "anna"), (THIRD, "gm")]
    for address in SURFACES:
        keeps_versions = address.endswith(("/archive/", "/events/"))
        assert THIRD in read(party.boris, address), address
        assert keeps_versions or words_found(party.boris, [address]) == [THIRD], address


def test_search_follows_edits_and_their_undoing_whenever_the_post_was_indexed(party):
    def found():
        return [
            word for word in (FIRST, SECOND) if f'id="e{seq}"' in read(party.boris, "/c/{}/chronicle/?text=" + word)
        ]

    for indexed_first in (True, False):
        seq = say(party.anna)
        assert not indexed_first or found() == [FIRST]
        edit = seq_of(party.anna.do(post_edits.edit_post, seq, SECOND))
        assert found() == [SECOND]
        party.gm.do(undo.undo, edit)
        assert found() == [FIRST]
        party.anna.do(post_edits.withdraw_post, seq)
        assert found() == []


@pytest.mark.parametrize("way", [post_edits.withdraw_post, undo.undo])
def test_only_the_gm_and_the_author_read_any_version_of_a_withdrawn_post_until_it_is_restored(party, way):
    seq = say(party.anna)
    party.gm.do(post_edits.edit_post, seq, SECOND)
    withdrawal = seq_of(party.gm.do(way, seq))

    assert texts_at(party.boris, seq) == ["Taken back."]
    assert words_found(party.boris) == []
    assert [history(person, seq) for person in (party.gm, party.anna)] == [[FIRST, SECOND]] * 2
    assert history(party.boris, seq) is None
    assert refusal(party.anna, post_edits.edit_post, seq, THIRD) == "withdrawn"

    party.gm.do(undo.undo, withdrawal)
    assert texts_at(party.boris, seq) == [SECOND]
    assert history(party.boris, seq) == [FIRST, SECOND]


def test_a_move_s_text_changes_and_its_roll_does_not(party):
    seq = move_with_text(party)
    roll = api(party.boris, "GET", f"events/{seq}/").json()["roll"]
    party.anna.do(post_edits.edit_post, seq, SECOND)
    assert texts_at(party.boris, seq)[0] == SECOND

    assert api(party.anna, "DELETE", f"messages/{seq}/").status_code == 200
    assert texts_at(party.boris, seq)[0] == "Taken back."
    assert api(party.boris, "GET", f"events/{seq}/").json()["roll"] == roll
    assert words_found(party.boris) == []
    copy = read(party.boris, "/api/v1/campaigns/{}/digest/")
    assert "4+4" in copy
    assert "Taken back" not in copy


def test_what_has_no_post_cannot_be_edited(party):
    party.dice(4, 4)
    roll = seq_of(party.anna.move("assess"))
    edit = seq_of(party.anna.do(post_edits.edit_post, say(party.anna), SECOND))
    for seq in (1, roll, edit):
        assert refusal(party.gm, post_edits.edit_post, seq, THIRD) == "not_a_post"
        assert refusal(party.gm, post_edits.withdraw_post, seq) == "not_a_post"
        assert history(party.gm, seq) is None


def test_a_second_tap_logs_nothing(party):
    seq = say(party.anna)
    assert [len(party.anna.do(post_edits.edit_post, seq, SECOND, seq).events) for _tap in range(2)] == [1, 0]
    assert [len(party.anna.do(post_edits.withdraw_post, seq).events) for _tap in range(2)] == [1, 0]


def test_the_second_of_two_editors_is_told_and_may_then_save(party):
    seq = say(party.anna)
    party.gm.do(post_edits.edit_post, seq, SECOND, seq)
    refused = api(party.anna, "PATCH", f"messages/{seq}/", text=THIRD, version=seq)
    assert (refused.status_code, refused.json()["text"]) == (409, SECOND)
    api(party.anna, "PATCH", f"messages/{seq}/", text=THIRD, version=refused.json()["version"])
    assert history(party.boris, seq) == [FIRST, SECOND, THIRD]


def test_undoing_an_old_edit_keeps_the_later_one_and_hides_its_own_words(party):
    seq = say(party.anna)
    old = seq_of(party.anna.do(post_edits.edit_post, seq, SECOND))
    late = seq_of(party.anna.do(post_edits.edit_post, seq, THIRD))
    party.gm.do(undo.undo, old)
    assert history(party.boris, seq) == [FIRST, THIRD]
    assert words_found(party.boris) == [FIRST, THIRD]

    undone = seq_of(party.gm.do(undo.undo, late))
    assert texts_at(party.boris, seq) == [FIRST]
    assert FIRST in read(party.boris, f"/c/{{}}/live/?after={undone - 1}")


def test_words_stay_with_their_author_when_the_character_changes_hands(party):
    seq = say(party.anna)
    party.gm.set(party.anna.sheet, {"owner": party.boris.seat})
    assert refusal(party.boris, post_edits.edit_post, seq, SECOND) == "forbidden"
    party.anna.do(post_edits.edit_post, seq, SECOND)
    assert texts_at(party.boris, seq) == [SECOND]


def test_an_author_who_is_now_a_spectator_reads_their_post_and_changes_nothing(party):
    seq = say(party.anna)
    party.gm.do(seats.set_role, party.anna.seat, "spectator")
    assert refusal(party.anna, post_edits.edit_post, seq, SECOND) == "forbidden"
    assert refusal(party.anna, post_edits.withdraw_post, seq) == "forbidden"
    party.gm.do(post_edits.withdraw_post, seq)
    assert history(party.anna, seq) == [FIRST]


def test_a_revealed_whisper_shows_its_versions_from_the_reveal_on(party):
    seq = say(party.anna, secret=True)
    party.anna.do(post_edits.edit_post, seq, SECOND)
    assert words_found(party.boris) == []
    copy = seq_of(party.gm.do(reveals.reveal, seq))
    (edit,) = api(party.anna, "PATCH", f"messages/{copy}/", text=THIRD).json()["events"]

    assert api(party.boris, "GET", f"events/{edit['seq']}/").json()["about"] == [seq, copy]
    assert texts_at(party.boris, copy) == texts_at(party.anna, seq) == [THIRD]
    assert history(party.boris, copy) == [SECOND, THIRD]
    assert history(party.boris, seq) is None
    assert words_found(party.boris) == [SECOND, THIRD]

    party.gm.do(undo.undo, copy)
    assert words_found(party.boris) == []


def test_a_copy_does_not_come_back_with_words_that_were_withdrawn_meanwhile(party):
    seq = say(party.anna, secret=True)
    copy = seq_of(party.gm.do(reveals.reveal, seq))
    concealed = seq_of(party.gm.do(undo.undo, copy))
    party.anna.do(post_edits.withdraw_post, seq)
    assert refusal(party.gm, reveals.reveal, seq) == "withdrawn"
    party.gm.do(undo.undo, concealed)
    assert texts_at(party.boris, copy) == ["Taken back."]
    assert words_found(party.boris) == []


def test_revealing_a_roll_does_not_reveal_its_withdrawn_text(party):
    seq = move_with_text(party, secret=True)
    party.anna.do(post_edits.withdraw_post, seq)
    copy = seq_of(party.gm.do(reveals.reveal, seq))
    assert api(party.boris, "GET", f"events/{copy}/").json()["roll"]["dice"] == [4, 4]
    assert words_found(party.boris) == []


def test_an_edit_does_not_say_who_someone_unseen_was(party):
    spy = party.gm.add("character", "Лазутчик", hidden=True)
    seq = seq_of(party.gm.do(talk.post, FIRST, spy))
    party.gm.set(spy, {"hidden": False})
    edit = seq_of(party.gm.do(post_edits.edit_post, seq, SECOND))
    seen = api(party.boris, "GET", f"events/{edit}/")
    assert (seen.json()["actor"], texts_at(party.boris, edit)) == ("", [SECOND])
    assert "Лазутчик" not in seen.text


@pytest.mark.parametrize("exporter", ["gm", "boris"])
def test_an_archive_keeps_edits_and_withdrawals(party, exporter):
    edited = say(party.anna)
    party.anna.do(post_edits.edit_post, edited, SECOND)
    withdrawn = say(party.anna, THIRD)
    party.anna.do(post_edits.withdraw_post, withdrawn)
    whisper = say(party.anna, secret=True)
    copy = seq_of(party.gm.do(reveals.reveal, whisper))
    party.anna.do(post_edits.edit_post, whisper, SECOND)

    import_as(party.outsider, archive_of(getattr(party, exporter)))
    importer = party.outsider
    assert [history(importer, seq) for seq in (edited, copy)] == [[FIRST, SECOND]] * 2
    assert [texts_at(importer, seq) for seq in (edited, withdrawn, copy)] == [[SECOND], ["Taken back."], [SECOND]]
    assert (history(importer, withdrawn) == [THIRD]) is (exporter == "gm")
