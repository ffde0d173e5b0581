"""Words reach exactly those whom their writer chose, through reveals, corrections and undos."""

import json
from io import BytesIO

import pytest

from campaigns.actions import corrections, moves, reveals, seats, talk, undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.archive import importing
from campaigns.errors import Denied
from campaigns.models import Event
from library import store
from rules.words import Refusal
from tests.campaigns.visibility.secrets import with_personal_move

WORD = "Тайнослово"


def read(person, address=""):
    response = person.client.get(f"/c/{person.campaign}/{address}")
    assert response.status_code == 200, address
    return response.getvalue().decode()


def texts(event):
    return [part.text for part in event.parts if part.type == "text"]


def totals(person):
    return [event.check.total for event in person.log if event.check]


def event_at(person, seq):
    return next(event for event in person.log if event.seq == seq)


def first_seq(result):
    return result.events[0].seq


def secret_roll(party):
    """3 + 3 with a stat of 0: a miss."""
    return first_seq(party.gm.move("assess", party.anna.sheet, secret=True, faces=(3, 3)))


def correct(party, seq, modifier):
    place = event_at(party.gm, seq).check.place
    return first_seq(party.gm.do(corrections.correct, seq, place, modifier))


# Whispers


@pytest.mark.parametrize("button", [{}, {"dice": "2"}], ids=["send", "dice"])
def test_each_button_of_the_composer_keeps_to_the_chosen_readers(party, button):
    party.boris.client.post(f"/c/{party.id}/say/", {"text": WORD, "to": party.anna.seat, **button})
    readers = {"gm": party.gm, "anna": party.anna, "boris": party.boris, "watcher": party.watcher}
    assert [name for name, person in readers.items() if WORD in read(person)] == ["gm", "anna", "boris"]
    assert party.gm.log[-1].to == ("anna", "boris")


@pytest.mark.parametrize("action", [(talk.post, WORD), (moves.roll_dice, 2)], ids=["message", "dice"])
def test_a_whisper_to_someone_who_has_left_is_refused(party, action):
    seat = party.anna.seat
    party.gm.do(seats.remove, seat)
    with pytest.raises(Denied) as refusal:
        party.gm.do(*action, to=[seat])
    assert refusal.value.code == "recipient_left"


@pytest.mark.parametrize("button", [{}, {"dice": "2"}], ids=["send", "dice"])
@pytest.mark.parametrize("whispered", [False, True])
def test_what_a_hidden_sheet_says_comes_from_someone_unseen(party, button, whispered):
    spy = party.gm.add("character", "Шпион", hidden=True)
    to = [party.anna.seat] if whispered else []
    party.gm.client.post(f"/c/{party.id}/say/", {"text": WORD, "actor": spy, "to": to, **button})
    heard = party.anna.log[-1]
    assert (heard.actor, heard.actor_key) == ("Someone unseen", "")
    page = read(party.anna)
    assert WORD in page
    assert "Шпион" not in page
    assert spy not in page + read(party.anna, "archive/")
    assert (WORD in read(party.boris)) is not whispered

    party.gm.set(spy, {"hidden": False})
    assert event_at(party.anna, heard.seq).actor == "Someone unseen"
    assert WORD not in read(party.anna, f"log/?sheet={spy}")


def test_a_hidden_sheets_line_that_an_older_server_kept_from_players_stays_kept(party):
    spy = party.gm.add("character", "Шпион", hidden=True)
    seq = first_seq(party.gm.do(talk.post, WORD, spy))
    Event.objects.filter(campaign=party.id, seq=seq).update(data={})
    assert WORD not in read(party.anna)


# Reveals


def test_a_card_is_revealed_once_and_again_only_after_an_undo(party):
    seq = first_seq(party.gm.do(talk.post, WORD, secret=True))
    button = f"/events/{seq}/reveal/"
    assert button in read(party.gm)
    copy = first_seq(party.gm.do(reveals.reveal, seq))
    assert event_at(party.gm, seq).revealed_by == copy
    assert button not in read(party.gm)
    with pytest.raises(Denied):
        party.gm.do(reveals.reveal, seq)
    party.gm.do(undo.undo, copy)
    assert button in read(party.gm)
    party.gm.do(reveals.reveal, seq)
    assert read(party.anna).count(WORD) == 1


def test_an_undone_reveal_leaves_a_placeholder_and_undoing_that_shows_it_again(party):
    copy = first_seq(party.gm.do(reveals.reveal, secret_roll(party)))
    proof = event_at(party.boris, copy).proof
    assert party.boris.client.get(f"/r/{proof}/").status_code == 200

    undone = first_seq(party.gm.do(undo.undo, copy))
    placeholder, undo_card = party.boris.log[-2:]
    assert (texts(placeholder), placeholder.check, placeholder.move) == (["Taken back."], None, "")
    assert (placeholder.actor, undo_card.actor) == ("", "")
    assert party.boris.client.get(f"/r/{proof}/").status_code == 404
    assert f"№{copy}<" not in read(party.boris, "chronicle/?move=assess")

    party.gm.do(undo.undo, undone)
    assert totals(party.boris) == [6]


def test_an_open_page_loses_the_words_of_an_undone_reveal_in_the_log_and_in_the_panel(party):
    copy = first_seq(party.gm.do(reveals.reveal, first_seq(party.gm.do(talk.post, WORD, secret=True))))
    assert f'id="h{copy}"' in read(party.anna, f"events/{copy}/")
    party.gm.do(undo.undo, copy)
    frame = read(party.anna, f"live/?after={copy}")
    assert f'id="e{copy}"' in frame
    assert f'id="h{copy}"' in frame
    assert WORD not in frame


def test_undoing_a_revealed_whisper_takes_its_copy_too(party):
    seq = first_seq(party.gm.do(talk.post, WORD, to=[party.anna.seat]))
    party.gm.do(reveals.reveal, seq)
    party.gm.do(undo.undo, seq)
    assert WORD not in read(party.anna) + read(party.boris)


@pytest.mark.parametrize("narration", [False, True])
def test_an_undone_message_is_in_no_forum_copy_and_only_its_writer_and_the_gm_still_read_it(party, narration):
    seq = first_seq(party.anna.do(talk.post, WORD, narration=narration))
    undone = first_seq(party.gm.do(undo.undo, seq))
    for start in (seq, undone):
        assert WORD not in read(party.anna, f"forum/?from={start}")
        assert WORD not in read(party.gm, f"forum/?from={start}&secrets=1")
    assert [WORD in read(person) for person in (party.gm, party.anna, party.boris)] == [True, True, False]


def test_an_imported_campaign_knows_what_was_revealed(party):
    seq = first_seq(party.gm.do(talk.post, WORD, secret=True))
    copy = first_seq(party.gm.do(reveals.reveal, seq))
    archive = BytesIO(read(party.gm, "archive/").encode())
    party.outsider.campaign = importing.import_campaign(party.outsider.request, archive)
    assert event_at(party.outsider, seq).revealed_by == copy


# Corrections


def test_corrections_of_a_revealed_roll_are_public_for_as_long_as_the_reveal_stands(party):
    seq = secret_roll(party)
    copy = first_seq(party.gm.do(reveals.reveal, seq))
    first = correct(party, seq, 1)
    correct(party, first, 1)
    assert totals(party.boris) == [6, 7, 8]
    assert event_at(party.boris, copy).corrected_by == first

    undone = first_seq(party.gm.do(undo.undo, copy))
    assert totals(party.boris) == []
    assert [event.secret for event in party.gm.log if event.kind == "correction"] == [True, True]
    emptied_card = f'<div id="e{first}" class="region" hx-swap-oob="morph"></div>'
    assert emptied_card in read(party.boris, f"live/?after={undone - 1}")

    party.gm.do(undo.undo, undone)
    assert totals(party.boris) == [6, 7, 8]


def test_undoing_the_correction_of_a_revealed_roll_clears_the_copys_mark(party):
    seq = secret_roll(party)
    copy = first_seq(party.gm.do(reveals.reveal, seq))
    correction = correct(party, seq, 1)
    undone = first_seq(party.gm.do(undo.undo, correction))
    assert event_at(party.boris, copy).corrected_by is None
    assert event_at(party.boris, correction).undone_by == undone


def test_a_corrected_roll_is_revealed_with_its_correction(party):
    seq = secret_roll(party)
    correct(party, seq, 1)
    assert totals(party.boris) == []
    copy, copy_of_correction = party.gm.do(reveals.reveal, seq).events
    assert totals(party.boris) == [6, 7]
    assert event_at(party.boris, copy.seq).corrected_by == copy_of_correction.seq
    party.gm.do(undo.undo, copy.seq)
    assert totals(party.boris) == []


def test_the_correction_of_a_players_secret_roll_is_for_that_player(party):
    party.dice(3, 3)
    correct(party, first_seq(party.anna.move("assess", secret=True)), 1)
    assert (totals(party.anna), totals(party.boris)) == ([6, 7], [])


# Secrets outside the log


def test_a_secret_move_warns_that_a_miss_will_show_as_xp(party):
    def card(actor, query):
        address = f"/c/{party.id}/moves/assess/?actor={actor}{query}"
        return party.gm.client.get(address, headers={"Accept-Language": "en"}).text

    warning = "A miss will show"
    assert f"{warning}: Грач gets XP +1" in card(party.anna.sheet, "&secret=1")
    assert warning not in card(party.anna.sheet, "")
    assert warning not in card(party.gm.add("character", "Шпион", hidden=True), "&secret=1")


def test_a_move_attached_to_a_whisper_gives_the_same_warning(party):
    def card(**audience):
        fields = {"move": "assess", "actor": party.anna.sheet, **audience}
        return party.anna.client.post(f"/c/{party.id}/say/move/", fields, headers={"Accept-Language": "en"}).text

    assert "A miss will show: Грач gets XP +1" in card(to=party.boris.seat)
    assert "A miss will show" not in card()


def test_a_personal_move_is_named_once_its_owner_can_be_read(party):
    spy = party.gm.add("character", "Шпион", hidden=True)
    version = store.save_version(with_personal_move(store.source_of(party.snapshot.version), WORD))
    party.gm.do(change_rulebook, version, party.snapshot.version, spy)
    assert WORD not in read(party.anna, "chronicle/")
    assert party.anna.client.get(f"/c/{party.id}/moves/own_move/").status_code == 404
    with pytest.raises(Refusal, match="unknown_move"):
        party.anna.move("own_move", target=party.boris.sheet)
    party.gm.set(spy, {"hidden": False})
    assert WORD in read(party.anna, "chronicle/")


@pytest.mark.parametrize("form", ["for/{sheet}/", "edit/procedures.own_move/", "edit/perks.own_move/"])
def test_the_form_of_a_personal_move_warns_that_members_can_read_the_file(party, form):
    version = store.save_version(with_personal_move(store.source_of(party.snapshot.version), WORD))
    party.gm.do(change_rulebook, version, party.snapshot.version)
    warning = "notice secret"
    assert warning in read(party.gm, "rulebook/" + form.format(sheet=party.anna.sheet))
    assert warning not in read(party.gm, "rulebook/edit/moves.assess/")


def test_a_gms_file_of_a_character_holds_the_gms_secrets_only_if_asked(party):
    spy = party.gm.add("character", "Шпион", hidden=True, callsign="Тень")
    party.gm.set(party.anna.sheet, {"gm_notes": WORD, "notes": "Своё", f"bonds.{spy}": 2})
    address = f"sheets/{party.anna.sheet}/export/"
    assert read(party.gm, address) == read(party.anna, address) == read(party.anna, address + "?secrets=1")
    whole = json.loads(read(party.gm, address + "?secrets=1"))
    assert (whole["values"]["gm_notes"], whole["bonds"]) == (WORD, [{"name": "Шпион", "value": 2}])
    assert json.loads(read(party.gm, f"sheets/{spy}/export/"))["values"]["callsign"] == "Тень"
