"""Where the room opens, and the further pages of its two streams."""

import pytest
from bs4 import BeautifulSoup

from campaigns.actions import talk
from campaigns.actions.read_markers import mark_read
from campaigns.events.queries import PAGE


def fetch(person, address=""):
    answer = person.client.get(f"/c/{person.campaign}/{address}")
    assert answer.status_code == 200
    return BeautifulSoup(answer.content, "html.parser")


def posts_in(element):
    return [post.get_text(strip=True) for post in element.select(".post")]


def narrate(party, text, **options):
    party.gm.do(talk.post, text, narration=True, **options)
    return party.snapshot.seq


def test_the_room_opens_at_the_first_unread_post_and_talk_is_apart(party):
    seqs = [narrate(party, f"Пост {number}") for number in range(PAGE * 2)]
    party.boris.do(talk.post, "Буду завтра")
    mark_read(party.anna.viewer, "story", seqs[9])

    room = fetch(party.anna)

    story, chat = room.select(".stream")
    assert (story["data-first-unread"], story["data-unread-count"]) == (str(seqs[10]), str(PAGE * 2 - 10))
    assert posts_in(story) == [f"Пост {number}" for number in range(2, PAGE + 2)]
    assert (posts_in(chat), chat["data-unread-count"]) == (["Буду завтра"], "1")


@pytest.mark.parametrize(("direction", "start"), [("after", "after=0"), ("before", "")])
def test_the_pages_give_each_post_once_across_a_long_run_of_whispers(party, direction, start):
    public = []
    for number in range(PAGE * 4):
        is_whisper = 10 <= number < PAGE * 2 + 20
        narrate(party, f"Пост {number}", secret=is_whisper)
        if not is_whisper:
            public.append(f"Пост {number}")

    pages = [fetch(party.anna, f"stream/?{start}")]
    while more := pages[-1].select_one(f"[data-more={direction}]"):
        pages.append(fetch(party.anna, f"stream/?{direction}={more['value']}"))

    in_order = pages if direction == "after" else reversed(pages)
    assert [post for page in in_order for post in posts_in(page)] == public


def test_a_link_opens_the_stream_that_holds_its_event(party):
    party.boris.do(talk.post, "Буду завтра")
    seq = party.snapshot.seq
    story, chat = fetch(party.anna, f"?at={seq}").select(".stream")
    assert (story["data-linked"], chat["data-linked"]) == ("0", str(seq))


@pytest.mark.parametrize("at", ["{whisper}", "999999", "-1", "семь", "9" * 30])
def test_a_link_to_a_whisper_is_answered_like_one_to_nothing(party, at):
    whisper = narrate(party, "Слышен дизель", to=[party.boris.seat])
    room = fetch(party.anna, f"?at={at.format(whisper=whisper)}")
    assert room.select_one(".messages .notice")
    assert [stream["data-linked"] for stream in room.select(".stream")] == ["0", "0"]
    assert "дизель" not in str(room)


def test_a_number_in_a_post_links_to_its_card(party):
    narrate(party, "Как сказано в №3")
    link = fetch(party.anna).select_one("#log .post a")
    assert (link.get_text(), link["href"]) == ("№3", f"/c/{party.id}/?at=3")


def test_whoever_is_out_of_the_scene_is_folded_away(party):
    party.gm.add("unit", "Часовой", enemy=True)
    party.gm.add("unit", "Подмога", enemy=True, absent=True)
    party.gm.set(party.boris.sheet, {"absent": True})

    table = fetch(party.gm)

    assert [name.get_text() for name in table.select("#enemies .name")] == ["Часовой"]
    assert [name.get_text() for name in table.select(".offstage #offstage .name")] == ["Подмога"]
    assert [card["data-sheet"] for card in table.select(".offstage #reserve .short")] == [party.boris.sheet]
