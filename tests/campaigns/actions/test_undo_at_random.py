"""Seeded random play in both games, with any one event undone."""

import random
from contextlib import suppress

import pytest

from campaigns.actions import corrections, moves, sheets, undo
from campaigns.events.description import describe
from campaigns.models import Event
from rules.engine import Perform
from rules.sheet.fields import field_at
from rules.words import Refusal
from tests.support.party import Party

pytestmark = pytest.mark.sweep

GAMES = ["burning-waters", "filthy-huns"]
CROSSED = 2
POOLS = ("counters.tough", "counters.grit")
# The least and the most of each value that the script below edits.
EDITED = {"counters.gear": (0, 6), "suppression": (0, 3), "cover": (0, 2), "wounds.head": (0, 1), "absent": (0, 1)}
ADDED_TO = ("counters.gear",)


def replayed(start, script):
    """The values after these edits, worked out with none of the product's code."""
    values = dict(start)
    for how, path, amount in script:
        values[path] = amount if how == "set" else values[path] + amount
    return values


@pytest.mark.parametrize("game", GAMES)
def test_undone_edits_leave_the_sheet_as_if_they_had_never_been_made(game, transactional_db, monkeypatch):
    party = Party(monkeypatch, game)
    chance = random.Random(game)
    gm, sheet = party.gm, party.anna.sheet

    def held():
        return {path: int(party.value(sheet, path)) for path in EDITED}

    start = held()
    script = {}
    refusals = set()
    undone = 0
    for _ in range(120):
        path = chance.choice(list(EDITED))
        try:
            if script and chance.random() < 0.3:
                seq = chance.choice(list(script)[-8:])
                gm.do(undo.undo, seq)
                del script[seq]
                undone += 1
            elif path in ADDED_TO and chance.random() < 0.7:
                by = chance.choice((-1, 1))
                script[gm.do(sheets.adjust, sheet, path, by).events[0].seq] = ("add", path, by)
            else:
                value = chance.randint(*EDITED[path])
                script[gm.set(sheet, {path: value}).events[0].seq] = ("set", path, value)
        except Refusal as refusal:
            refusals.add(refusal.code)
        assert held() == replayed(start, script.values())
    assert undone > 10
    assert refusals <= {"conflicts", "out_of_range"}


def play(party, chance):
    """One move, answer, hit or correction. The rules may refuse it."""
    gm, book = party.gm, party.snapshot.book
    actor, other = chance.sample([party.anna.sheet, party.boris.sheet], 2)
    waiting = gm.viewer.decisions()
    luck = chance.random()
    if waiting and luck < 0.75:
        decision = chance.choice(waiting)
        gm.answer(decision, **({"fate": "live"} if decision.form == "death" else {}))
    elif luck < 0.3:
        gm.do(moves.deal_harm, [actor], **{chance.choice(("stress", "wounds", "criticals")): 1})
    elif luck < 0.4:
        gm.move("refill" if "refill" in book.all_moves else "help", "")
    elif luck < 0.5 and (event := Event.objects.filter(has_roll=True).last()):
        place = next(place for place, entry in enumerate(event.entries) if "dice" in entry)
        gm.do(corrections.correct, event.seq, place, modifier=chance.randint(-4, 4))
    else:
        move = chance.choice([*(name for name in book.moves if name != "critical_wound"), "help", "help", "help"])
        target = other if book.moves[move].target else ""
        gm.do(moves.make_move, Perform(move, actor, target, waived=True))


def assert_legal(party):
    # Only Rally raises a pool past its base, by 1 for each option picked.
    rally_events = Event.objects.filter(move="rally", undone_by=None)
    rallies = sum(entry.get("path") in POOLS for event in rally_events for entry in event.entries)
    book = party.snapshot.book
    for sheet in (party.snapshot.world[person.sheet] for person in (party.anna, party.boris)):
        for path, value in sheet.values.items():
            field = field_at(book, sheet.kind, path)
            if field.shape in ("number", "signed", "box"):
                assert field.least <= value <= field.most, path
        for counter_id, counter in book.counters.items():
            assert not counter.pool or sheet.counters[counter_id] <= sheet.bases[counter_id] + rallies
        if CROSSED not in sheet.wounds.values():
            assert not [name for name in sheet.conditions if book.conditions[name].ends == "critical"]


def is_out_of_action_by_its_boxes(party, key):
    sheet = party.snapshot.world[key]
    return (CROSSED in sheet.wounds.values()) == ("out_of_action" in sheet.conditions)


def boxes_marked_later(seqs):
    """The boxes that a standing move or answer has written since the first of these events."""
    later = Event.objects.filter(seq__gt=min(seqs), undone_by=None).exclude(seq__in=seqs)
    written = {}
    for event in Event.objects.filter(seq__gte=min(seqs), undone_by=None).exclude(kind="undo"):
        for entry in event.entries:
            if entry["type"] == "changed" and entry["path"].startswith(("wounds.", "stress.")):
                written[entry["sheet"], entry["path"]] = event
    return [cell for cell, event in written.items() if event in later and event.kind != "correction"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_any_undo_keeps_later_marks_and_legal_sheets_or_is_refused(game, seed, transactional_db, monkeypatch):
    party = Party(monkeypatch, game)
    chance = random.Random(seed)
    gm = party.gm
    first = party.snapshot.seq + 1
    party.dice(*(chance.randint(1, 6) for _ in range(2000)))
    for _ in range(50):
        with suppress(Refusal):
            play(party, chance)
    candidates = list(Event.objects.filter(seq__gte=first, has_change=True).values_list("seq", flat=True))

    undone = 0
    refusals = set()
    for seq in chance.sample(candidates, min(10, len(candidates))):
        before = party.snapshot
        consistent = [key for key in (party.anna.sheet, party.boris.sheet) if is_out_of_action_by_its_boxes(party, key)]
        try:
            shown = undo.preview_undo(gm.viewer, seq)
            marks = {cell: party.value(*cell) for cell in boxes_marked_later(shown.seqs)}
            done = gm.do(undo.undo, seq)
        except Refusal as refusal:
            refusals.add(refusal.code)
            assert party.snapshot.seq == before.seq
            continue
        undone += 1
        assert not shown.conflicts
        assert shown.effect.parts == describe(done.viewer.see(done.events[0])).parts
        assert {cell: party.value(*cell) for cell in marks} == marks
        assert all(is_out_of_action_by_its_boxes(party, key) for key in consistent)
        assert_legal(party)
        if chance.random() < 0.5:
            gm.do(undo.undo, done.events[0].seq)
            assert party.snapshot.world == before.world
            assert party.snapshot.decisions.keys() == before.decisions.keys()
    assert undone > 2
    assert refusals <= {"conflicts", "already_undone"}
