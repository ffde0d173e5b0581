"""An old page with the updates pushed to it is the page that a reload would give."""

import random

import pytest
from bs4 import BeautifulSoup, Comment

from campaigns.actions import corrections, moves, reveals, scenes, sheets, talk, turns, undo
from campaigns.actions.read_markers import mark_read
from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.description import CheckPart
from campaigns.events.log import events_after
from campaigns.rendering.feeds import PageFeed
from campaigns.rendering.pages import page_of
from rules.engine import Perform
from rules.words import Refusal


def soup(html):
    return BeautifulSoup(html, "html.parser")


STREAM_LISTS = ("log", "talk")


def cards_of(room, list_id):
    """The newest first."""
    return [str(card) for card in reversed(room.find(id=list_id).find_all("article"))]


def html_without_streams(room):
    """They are taken out and put back, which costs far less than a copy of the room."""
    stand_in = Comment("streams")
    streams = room.find(class_="streams").replace_with(stand_in)
    html = str(room)
    stand_in.replace_with(streams)
    return html


def change_members(group, swap):
    for gone in swap["data-gone"].split():
        group.find(id=gone, recursive=False).decompose()
    for newcomer in swap.find_all(recursive=False):
        if after := newcomer.attrs.pop("data-after"):
            group.find(id=after, recursive=False).insert_after(newcomer)
        else:
            group.insert(0, newcomer)


class OpenPage:
    def __init__(self, person):
        self.person = person
        self.client = person.client
        self.room = self.fetch()
        self.feed = PageFeed(person.viewer.seq, page_of(person.viewer))
        self.update()

    def fetch(self):
        """As a reader who has read everything gets it."""
        viewer = self.person.viewer
        for stream in STREAMS:
            mark_read(viewer, stream, viewer.seq)
        room = soup(self.client.get(f"/c/{self.person.campaign}/").content).find(id="room")
        # The server chooses only the tab that a page opens at. From then on it is the reader's.
        del room["data-tab"]
        return room

    def update(self):
        viewer = self.person.viewer
        for frame in self.feed.frames(viewer, events_after(viewer, self.feed.cursor), frozenset()):
            for part in soup(frame).find_all(recursive=False):
                manner = part.attrs.pop("hx-swap-oob")
                _, _, appends_to = manner.partition("beforeend:#")
                if appends_to:
                    self.room.find(id=appends_to).extend(part.find_all(recursive=False))
                elif manner == "members":
                    change_members(self.room.find(id=part["id"]), part)
                elif old := self.room.find(id=part["id"]):
                    old.replace_with(part)

    def check(self, after):
        self.update()
        fresh = self.fetch()
        # A fresh page holds only the last cards.
        for list_id in STREAM_LISTS:
            fresh_cards = cards_of(fresh, list_id)
            assert cards_of(self.room, list_id)[: len(fresh_cards)] == fresh_cards, after
        assert html_without_streams(self.room) == html_without_streams(fresh), after


def every_action(party):
    gm, anna, boris = party.gm, party.anna, party.boris
    foe = gm.add("unit", "Засада", hidden=True, **{"weapons.+": {"name": "ПК", "damage": 3}})
    yield "a hidden enemy"
    for name, step in {
        "a scene": lambda: gm.do(scenes.start_scene, "Мост", "Удержать", [anna.sheet, boris.sheet, foe]),
        "an operation": lambda: gm.do(scenes.start_operation, "Гроза"),
        "a box": lambda: anna.set(anna.sheet, {"wounds.head": 1}),
        "a name": lambda: anna.set(anna.sheet, {"name": "Грачёв"}),
        "notes": lambda: anna.set(anna.sheet, {"notes": "тайна"}),
        "a counter": lambda: anna.do(sheets.adjust, anna.sheet, "counters.xp", 4),
        "a bond": lambda: anna.do(sheets.adjust, anna.sheet, f"bonds.{boris.sheet}", 1),
        "a perk": lambda: anna.do(sheets.set_perk, anna.sheet, next(iter(party.snapshot.book.perks)), True),
        "a clock": lambda: gm.add("clock", "Подкрепление"),
        "a note": lambda: gm.add("note", "Пароль", hidden=True),
        "a clone": lambda: gm.do(sheets.clone_sheet, foe),
        "awaiting": lambda: gm.do(talk.post, "@Док?", narration=True, awaits=[anna.seat, boris.seat]),
        "a reminder": lambda: gm.do(turns.remind, party.snapshot.seq),
        "a message": lambda: boris.do(talk.post, "Вперёд", boris.sheet),
        "talk": lambda: boris.do(talk.post, "Буду завтра"),
        "a whisper": lambda: gm.do(talk.post, "Слышен дизель", to=[anna.seat]),
        "a reveal": lambda: gm.do(reveals.reveal, party.snapshot.seq),
        "free dice": lambda: anna.do(moves.roll_dice, 3),
        "a secret roll": lambda: gm.move("scrounge", boris.sheet, secret=True, faces=(5, 5)),
        "a roll": lambda: gm.move("scrounge", anna.sheet, faces=(2, 2)),
        "a correction": lambda: gm.do(corrections.correct, party.snapshot.seq, last_check(gm).place, modifier=4),
        "a note on it": lambda: gm.do(talk.let_stand, party.snapshot.seq, "пусть так"),
        "handing on": lambda: gm.do(moves.reassign, anna.awaited[0].key, boris.seat),
        "an answer": boris.answer,
        "an undo": lambda: gm.do(undo.undo, party.snapshot.seq),
        "undoing the undo": lambda: gm.do(undo.undo, party.snapshot.seq),
        "cancelling": lambda: gm.do(moves.cancel, gm.viewer.decisions()[0].key),
        "asking": lambda: gm.do(moves.ask_for_move, "assess", [anna.sheet, boris.sheet]),
        "harm": lambda: gm.do(moves.deal_harm, [anna.sheet, foe], 1, 1),
        "revealing a sheet": lambda: gm.set(foe, {"hidden": False}),
        "showing its details": lambda: gm.set(foe, {"shown": True}),
        "hiding it again": lambda: gm.set(foe, {"hidden": True}),
        "lending": lambda: anna.set(anna.sheet, {"deputy": boris.seat}),
        "going away": lambda: anna.set("table", {f"away.{anna.seat}": True}),
        "a setting": lambda: gm.set("table", {"typed_dice": True}),
        "a new owner": lambda: gm.set(boris.sheet, {"owner": ""}),
        "a death": lambda: gm.set(boris.sheet, {"status": "dead"}),
        "removal": lambda: gm.set(boris.sheet, {"removed": True}),
        "the scene's end": lambda: gm.do(scenes.end_scene, ["positions", "pins"], True),
        "the operation's end": lambda: gm.do(scenes.end_operation),
    }.items():
        step()
        yield name


def last_check(person):
    return next(part for part in person.log[-1].parts if isinstance(part, CheckPart))


def random_play(party):
    chance, gm, book = random.Random(3), party.gm, party.snapshot.book
    gm.add("unit", "", next(iter(book.presets)))
    party.dice(*(chance.randint(1, 6) for _ in range(500)))
    for move in chance.sample(list(book.moves), 10):
        try:
            gm.do(moves.make_move, Perform(move, chance.choice([party.anna.sheet, party.boris.sheet]), waived=True))
        except Refusal:
            continue
        yield move
        for decision in gm.viewer.decisions()[:2]:
            gm.answer(decision)
            yield f"{move}: {decision.form}"


@pytest.mark.sweep
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("cast", "play"), [("party", every_action), ("party", random_play), ("club", random_play)])
def test_an_old_view_and_its_updates_equal_a_fresh_view_for_every_role(cast, play, request):
    party = request.getfixturevalue(cast)
    pages = [OpenPage(person) for person in (party.gm, party.anna, party.watcher)]
    steps = 0
    for name in play(party):
        steps += 1
        for page in pages:
            page.check(name)
    assert steps > 10


def test_a_page_with_no_socket_learns_that_a_choice_was_made_or_is_open_again(party):
    party.anna.move("assess")
    page = OpenPage(party.boris)

    def marks_after_catching_up():
        page.feed = PageFeed(page.feed.cursor, page.feed.page)
        page.check("catching up")
        return len(page.room.select("#log .whose-choice"))

    assert marks_after_catching_up() == 1
    party.gm.answer(tell={"text": "За мостом пулемёт."})
    assert marks_after_catching_up() == 0
    party.gm.do(undo.undo, party.gm.viewer.seq)
    assert marks_after_catching_up() == 1
