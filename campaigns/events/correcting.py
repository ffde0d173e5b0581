"""Working out a correction: take back what followed from a roll, play it again, and keep what came later."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.history import History, read_history, value_after
from campaigns.events.queries import MAX_REQUEST, events_of
from campaigns.events.questions import pending
from campaigns.events.revert import (
    AmendingLedger,
    Revision,
    Unreverted,
    cells_written_by,
    derive_again,
    revert,
    revisions_of,
    still_unreverted,
)
from campaigns.events.writes import Aftermath, Position, Write, taken_back_by
from campaigns.models import Event
from campaigns.visibility import Viewer
from library import store
from rules.engine import Card, Correct, Ledger, Outcome, Pending, resolve
from rules.engine.effects.checks import is_help_from
from rules.engine.entries import Answered, Began, Checked, Entry, Fired
from rules.state import World
from rules.words import Refusal


@dataclass(frozen=True)
class LoggedRoll:
    event: Event
    place: int
    entry: Checked | Fired
    chain_since: list[Event]
    """Its own event, and the standing ones after it in the chain."""
    aftermath: Aftermath

    def followed(self) -> Iterator[tuple[Event, int, Entry]]:
        """Each entry that followed from it, with its event and its place there."""
        for event in self.chain_since:
            if event.declaration.repeats_entries:
                continue
            for place, entry in enumerate(event.logged):
                if self.aftermath.holds(event.chain, entry.branch, Position(event.seq, place)):
                    yield event, place, entry

    def later_readings(self) -> list[Event]:
        """The events in which help or a correction has read these same dice again."""
        return [event for event, _place, entry in self.followed() if _reads_again(entry, self.entry)]


@dataclass(frozen=True)
class Rereading:
    """One roll read again, ready to be logged."""

    roll: LoggedRoll
    outcome: Outcome
    unreverted: list[Unreverted]


def find_roll(viewer: Viewer, event: Event, place: int) -> LoggedRoll:
    """Refuses unless there is a roll at this place that can be corrected."""
    entry = event.logged[place] if 0 <= place < len(event.logged) else None
    if not isinstance(entry, Checked | Fired) or not entry.resume or event.undone_by:
        raise Refusal("cannot_correct")
    position = Position(event.seq, place)
    rest_of_chain = list(events_of(viewer).filter(chain=event.chain, seq__gt=event.seq, undone_by=None))
    for replaced in filter(None, map(taken_back_by, reversed(rest_of_chain))):
        if replaced.roll == position or replaced.holds(event.chain, entry.branch, position):
            sentence = _("This roll was corrected in №%(seq)d: correct that one.") % {"seq": replaced.until}
            raise Denied("corrected", "rules", sentence)
    aftermath = Aftermath(event.chain, entry.branch, position, until=viewer.seq + 1)
    return LoggedRoll(event, place, entry, [event, *rest_of_chain], aftermath)


def plan_correction(viewer: Viewer, roll: LoggedRoll, command: Correct, roll_die: Callable[[], int]) -> list[Rereading]:
    """Nothing is stored. If the roll was a help whose bonus changes, the check that it raised is read again too."""
    helped = _check_helped_by(viewer, roll)
    first = _reread(viewer, viewer.snapshot.world, roll, replace(command, help_given=bool(helped)), roll_die)
    if not helped or first.outcome.help_stands == _help_in(helped.entry, roll.entry.actor):
        return [first]
    without_help = Correct(helped.entry, without_help_of=roll.entry.actor, help_left=first.outcome.help_stands)
    return [first, _reread(viewer, first.outcome.world, helped, without_help, roll_die)]


def _help_in(entry: Entry, helper: str) -> int:
    """What this sheet has added to a check after its dice."""
    lines = entry.lines if isinstance(entry, Checked) else ()
    return next((line.value for line in lines if is_help_from(line, helper)), 0)


def _reads_again(entry: Entry, check: Checked | Fired) -> bool:
    if not isinstance(entry, Checked) or not isinstance(check, Checked) or not entry.again:
        return False
    same_dice = entry.actor == check.actor and entry.dice == check.dice
    return same_dice and _move_of(entry) == _move_of(check)


def _move_of(roll: Checked | Fired) -> str:
    return roll.resume.frames[-1].move if roll.resume else ""


def _check_helped_by(viewer: Viewer, roll: LoggedRoll) -> LoggedRoll | None:
    """The latest reading of the held check that this roll's move raised, if the help still counts in it."""
    if not isinstance(roll.entry, Checked):
        return None
    helper = roll.entry.actor
    for event in _other_chains_settled_by(viewer, roll):
        for place, entry in enumerate(event.logged):
            if isinstance(entry, Checked) and _help_in(entry, helper):
                latest = _latest_reading(viewer, event, place, entry)
                if _help_in(latest.entry, helper):
                    return latest
    return None


def _other_chains_settled_by(viewer: Viewer, roll: LoggedRoll) -> Iterator[Event]:
    standing = events_of(viewer).filter(undone_by=None)
    own = standing.filter(chain=roll.event.chain, move=_move_of(roll.entry))
    for request in set(own.values_list("request", flat=True)):
        same_request = standing.filter(seq__range=(request, request + MAX_REQUEST), request=request)
        yield from same_request.exclude(chain=roll.event.chain)


def _latest_reading(viewer: Viewer, event: Event, place: int, check: Checked) -> LoggedRoll:
    for newer in events_of(viewer).filter(chain=event.chain, seq__gt=event.seq, undone_by=None).order_by("-seq"):
        for newer_place, entry in enumerate(newer.logged):
            if _reads_again(entry, check):
                return find_roll(viewer, newer, newer_place)
    return find_roll(viewer, event, place)


def _reread(viewer: Viewer, world: World, roll: LoggedRoll, command: Correct, roll_die: Callable[[], int]) -> Rereading:
    cells = cells_written_by(roll.chain_since)
    history = read_history(viewer, cells, since=roll.event.seq)
    counted = history.counting(history.undone)
    will_count = history.counting(history.undone, also_without=roll.aftermath)

    # A value that later events have set is wound back for the replay, and they are then applied to it again.
    ledger = AmendingLedger(viewer.book, world, roll.entry.branch)
    unreverted = []
    wound_back = []
    for revision in revisions_of(world, history, cells, counted, will_count):
        revision = _from_first_reading(revision, history, roll, counted, will_count)
        if all(write.is_amount(revision.field) for write in revision.later):
            unreverted += revert(ledger, [revision])
        else:
            ledger.put(ledger.world[revision.cell.sheet], revision.cell.path, revision.to_value)
            wound_back.append(revision)

    command = replace(command, later=_entries_to_replay(roll))
    outcome = resolve(store.book_of(roll.event.version), ledger.world, viewer.caller, command, roll_die, _holds(viewer))
    outcome.cards[0].prepend(ledger.cards[-1])
    outcome.cards[0].prepend(_heading_of(roll))

    after = AmendingLedger(viewer.book, outcome.world, roll.entry.branch)
    after.cards = [_last_own_card(outcome)]
    unreverted += _apply_later_writes(after, world, wound_back)
    _restore_what_was_set_since(after, ledger.world, history, roll, will_count)
    derive_again(after, world, {cell.sheet for cell in cells} & world.keys(), history, will_count)
    return Rereading(roll, replace(outcome, world=after.world), still_unreverted(unreverted, after.world))


def _from_first_reading(
    revision: Revision, history: History, roll: LoggedRoll, counted: set[Write], will_count: set[Write]
) -> Revision:
    """If the roll has been corrected before, "later" still means later than what it first wrote."""
    writes = history.carried_out(revision.cell)
    taken_back = [write for write in writes if write.chain == roll.event.chain and write not in will_count]
    first = writes.index(taken_back[0])
    start = value_after((write for write in writes[:first] if write in counted), writes[0].before, revision.field)
    return replace(revision, to_value=start, later=[write for write in writes[first:] if write in will_count])


def _entries_to_replay(roll: LoggedRoll) -> list[Entry]:
    """What followed from the roll, without the answers that a correction has already replaced."""
    replaced = list(filter(None, map(taken_back_by, roll.chain_since)))
    entries = []
    for event, place, entry in roll.followed():
        is_replaced = any(each.holds(event.chain, entry.branch, Position(event.seq, place)) for each in replaced)
        if not (is_replaced and isinstance(entry, Answered)):
            entries.append(entry)
    return entries


def _holds(viewer: Viewer) -> Callable[[], list[Pending]]:
    return lambda: [pending(decision) for decision in viewer.snapshot.decisions.values() if decision.kind == "hold"]


def _heading_of(roll: LoggedRoll) -> Card:
    """A correction is headed by the move that the roll belongs to."""
    headings: list[Entry] = [entry for entry in roll.event.logged[: roll.place] if isinstance(entry, Began)]
    return Card(entries=headings[-1:])


def _last_own_card(outcome: Outcome) -> Card:
    first = outcome.cards[0]
    return [card for card in outcome.cards if card.entries and card.chain == first.chain and card.to == first.to][-1]


def _apply_later_writes(ledger: Ledger, was: World, wound_back: list[Revision]) -> list[Unreverted]:
    unreverted = []
    for revision in wound_back:
        sheet = ledger.world[revision.cell.sheet]
        path = revision.cell.path
        replayed = sheet.values.get(path)
        wanted = value_after(revision.later, replayed, revision.field)
        # The value is moved on a copy of the sheets as they were, just as an undo would move it.
        trial = Ledger(ledger.book, {sheet.key: was[sheet.key]})
        unreverted += revert(trial, [replace(revision, wanted=wanted, to_value=replayed, was_once_so=False)])
        ledger.assign(sheet, path, trial.world[sheet.key].values.get(path))
    return unreverted


def _restore_what_was_set_since(
    ledger: Ledger, before_replay: World, history: History, roll: LoggedRoll, will_count: set[Write]
) -> None:
    """A replayed critical wound must not end a stabilising that came after it."""
    for cell in history.writes:
        counting = [write for write in history.carried_out(cell) if write in will_count]
        if not counting or cell.sheet not in before_replay:
            continue
        last = counting[-1]
        is_later = last.chain != roll.event.chain and last.seq > roll.event.seq
        was_in_force = before_replay[cell.sheet].values.get(cell.path) == last.value
        is_number = type(last.value) is int
        sheet = ledger.world[cell.sheet]
        if is_later and was_in_force and not is_number and not sheet.has(cell.path):
            ledger.assign(sheet, cell.path, last.value)
