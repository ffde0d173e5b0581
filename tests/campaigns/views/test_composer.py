"""The composer's requests: voices, audiences, the limit, the preview, and a move attached to a post."""

import pytest
from bs4 import BeautifulSoup

from accounts.tokens import create_token
from campaigns.actions import seats
from campaigns.models import Event

TEXT = "— Прикройте!\n\nВыглядываю из-за **камня**."
HTMX = {"HX-Request": "true"}


def send(person, route="say/", **fields):
    return person.client.post(f"/c/{person.campaign}/{route}", fields, headers=HTMX)


def last_event(party):
    return Event.objects.filter(campaign=party.id).latest("seq")


def attach(person, move, actor, **fields):
    """The fields that the composer holds once the move's card is drawn."""
    card = BeautifulSoup(send(person, "say/move/", move=move, actor=actor, **fields).content, "html.parser")
    drawn = {"actor": actor, **fields}
    for control in card.select("input[type=hidden], input[checked]"):
        drawn.setdefault(control["name"], []).append(control.get("value", "on"))
    return drawn


def readers_of(party, seq):
    people = {"gm": party.gm, "anna": party.anna, "boris": party.boris, "watcher": party.watcher}
    return [name for name, person in people.items() if any(each.seq == seq for each in person.log)]


def offered(person, name):
    room = BeautifulSoup(person.client.get(f"/c/{person.campaign}/").content, "html.parser")
    return [control.parent.bdi.text for control in room.select(f"#composer [name={name}]")]


def test_a_player_is_offered_their_own_character_and_a_gm_the_narrator_and_everyone(party):
    party.gm.add("character", "Шпион", hidden=True)
    party.gm.add("note", "Рогов", category="person")
    party.gm.add("note", "Брод", category="place")
    assert offered(party.anna, "actor") == ["Грач", "Out of character"]
    assert offered(party.gm, "actor") == ["Narrator", "Рогов", "Грач", "Док", "Шпион", "Out of character"]
    assert offered(party.anna, "to") == ["boris"]
    assert offered(party.watcher, "actor") == []


def test_the_voice_decides_the_stream(party):
    voices = [("table", "post", "", "story"), (party.anna.sheet, "message", party.anna.sheet, "story")]
    for voice, kind, actor, stream in [*voices, ("", "message", "", "talk")]:
        send(party.gm, text=TEXT, actor=voice)
        event = last_event(party)
        assert (event.kind, event.actor, event.stream, event.post.words) == (kind, actor, stream, TEXT)


def test_a_gm_speaks_as_a_note_of_the_dossier_which_has_no_moves(party):
    captain = party.gm.add("note", "Рогов")
    send(party.gm, text=TEXT, actor=captain)
    seen = party.anna.log[-1]
    assert (seen.actor, seen.stream, seen.post.text) == ("Рогов", "story", TEXT)
    assert "has no moves" in party.gm.client.get(f"/c/{party.id}/say/moves/?actor={captain}").text
    assert "has no moves" in send(party.gm, "say/move/", move="assess", actor=captain).text
    assert send(party.anna, text=TEXT, actor=captain).status_code == 403


def test_text_past_the_limit_is_refused_with_its_count_and_a_line_break_counts_once(party):
    refusal = send(party.anna, text="я" * 20_001)
    assert refusal.status_code == 400
    assert "20001 characters, and the limit is 20000" in refusal.text
    assert send(party.anna, text="я\r\n" * 9_999 + "яя").status_code == 204
    assert len(last_event(party).post.words) == 20_000


def test_the_preview_is_the_prose_of_a_post_and_logs_nothing(party):
    seq = party.snapshot.seq
    preview = send(party.anna, "say/preview/", text="- Стой! <b>\n1944. **Зима**").text
    assert preview.strip() == "<p>- Стой! &lt;b&gt;<br />\n1944. <strong>Зима</strong></p>"
    assert party.snapshot.seq == seq


def test_a_post_and_its_move_are_one_event(party):
    seq = party.snapshot.seq
    party.dice(5, 2)
    assert send(party.anna, text=TEXT, **attach(party.anna, "assess", party.anna.sheet)).status_code == 204
    event = last_event(party)
    assert (event.seq, event.kind, event.move, event.stream) == (seq + 1, "move", "assess", "story")
    assert event.logged[0].words == TEXT
    assert [list(entry.dice) for entry in event.logged if hasattr(entry, "dice")] == [[5, 2]]


def test_a_whispered_move_and_its_answers_reach_the_composers_audience_alone(party):
    party.dice(6, 5)
    send(party.anna, text=TEXT, **attach(party.anna, "assess", party.anna.sheet, secret="1", to=party.boris.seat))
    assert readers_of(party, party.snapshot.seq) == ["gm", "anna", "boris"]
    party.gm.answer(text="Там засада")
    assert readers_of(party, party.snapshot.seq) == ["gm", "anna", "boris"]


def test_a_hidden_sheets_post_with_a_move_reaches_its_readers_unnamed(party):
    spy = party.gm.add("character", "Шпион", hidden=True)
    send(party.gm, text=TEXT, **attach(party.gm, "assess", spy))
    seen = party.anna.log[-1]
    assert (seen.actor, seen.post.text) == ("Someone unseen", TEXT)


@pytest.mark.parametrize("what_changed", ["the odds", "a reader", "the text"])
def test_nothing_is_posted_or_rolled_if_either_half_is_refused(party, what_changed):
    fields = attach(party.anna, "assess", party.anna.sheet, to=party.boris.seat) | {"text": TEXT}
    if what_changed == "the odds":
        party.gm.set(party.anna.sheet, {f"stats.{stat}": 2 for stat in party.snapshot.book.stats})
    elif what_changed == "a reader":
        party.gm.do(seats.remove, party.boris.seat)
    else:
        fields["text"] = "я" * 20_001
    seq = party.snapshot.seq
    assert send(party.anna, **fields).status_code in (400, 409)
    assert party.snapshot.seq == seq


def test_nobody_posts_a_move_as_another_players_character(party):
    seq = party.snapshot.seq
    assert send(party.boris, text=TEXT, move="assess", actor=party.anna.sheet).status_code == 403
    assert party.snapshot.seq == seq


def test_free_dice_take_their_own_label_and_leave_the_draft_out(party):
    send(party.anna, text=TEXT, label="на погоду", dice="2", actor=party.anna.sheet)
    entries = str(last_event(party).entries)
    assert "на погоду" in entries
    assert "Прикройте" not in entries


def call(person, route, **body):
    headers = {"Authorization": f"Token {create_token(person.user, 'bot')}"}
    return person.client.post(f"/api/v1/campaigns/{person.campaign}/{route}", body, "application/json", headers=headers)


def test_a_program_chooses_the_stream_or_leaves_it_to_the_voice(party):
    in_character = {"actor": party.anna.sheet}
    for body, stream in [({}, "talk"), ({"stream": "story"}, "story"), (in_character | {"stream": "talk"}, "talk")]:
        call(party.anna, "messages/", text=TEXT, **body)
        assert last_event(party).stream == stream
    assert call(party.anna, "messages/", text=TEXT, stream="notes").status_code == 400


def test_a_program_sends_text_with_a_move(party):
    outcome = call(party.anna, "moves/", move="assess", actor=party.anna.sheet, text=TEXT, to=[party.boris.seat]).json()
    event = outcome["events"][0]
    assert event["parts"][0]["text"] == TEXT
    assert len(event["roll"]["dice"]) == 2
    assert readers_of(party, event["seq"]) == ["gm", "anna", "boris"]
