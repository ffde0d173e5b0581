"""The assignments of events that stored none, as those of version 0.1.0 did not. Their rulebook still tells some."""

from typing import Any

from campaigns import event_kinds
from campaigns.models import Event
from library import store
from rules.engine.entries import Assigned, Changed, Checked
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.moves import Band, Move
from rules.state import Sheet


def implied_assignments(event: Event) -> list[Assigned]:
    book = store.book_of(event.version)
    move = book.all_moves.get(event.move)
    if event.declaration is event_kinds.OPERATION_END or (move and _only_refills(move)):
        return _implied_by_refill(event)
    if not move or not event.has_roll or not _assigns(move):
        return []
    implied = []
    for place, entry in enumerate(event.logged):
        if isinstance(entry, Checked) and not entry.held:
            implied += _implied_by_check(event, move, entry, place)
    return implied


def moves_that_assign(book: Book) -> list[str]:
    """The moves whose checks may imply an assignment."""
    return [move_id for move_id, move in book.all_moves.items() if _assigns(move)]


def _only_refills(move: Move) -> bool:
    steps = (*move.before, *move.after)
    return not move.roll and bool(steps) and all(isinstance(step, effects.Refill) for step in steps)


def _implied_by_refill(event: Event) -> list[Assigned]:
    implied = []
    for place, entry in enumerate(event.logged):
        if not isinstance(entry, Changed) or not entry.path.startswith(Sheet.counters.at("")):
            continue
        if (entry.after or 0) > (entry.before or 0):
            refill = Assigned(
                place=place,
                branch=entry.branch,
                sheet=entry.sheet,
                path=entry.path,
                before=entry.before,
                value=entry.after,
                how="at_least",
                logged=True,
            )
            implied.append(refill)
    return implied


def _assigns(move: Move) -> bool:
    return any(map(_marks_of, move.bands.values()))


def _marks_of(band: Band) -> list[effects.Mark | effects.Suppress]:
    """The effects that a band begins with, which wait for no answer."""
    marks: list[effects.Mark | effects.Suppress] = []
    for effect in band.effects:
        if not isinstance(effect, effects.Mark | effects.Suppress):
            break
        marks.append(effect)
    return marks


def _implied_by_check(event: Event, move: Move, check: Checked, place: int) -> list[Assigned]:
    if not check.resume or check.resume.frames[-1].move != event.move:
        return []
    frame = check.resume.frames[-1]
    sheets = {"actor": frame.actor, "target": frame.target}
    implied = []
    for effect in _marks_of(move.bands.get(check.band, Band())):
        sheet = sheets.get(effect.who)
        meaning = _meaning_of(effect)
        if sheet and meaning:
            # Unless a change says otherwise, the value was already so.
            found = {"place": place + 1, "before": meaning["value"]}
            found |= _change_after(event, place, sheet, meaning["path"])
            implied.append(Assigned(branch=check.branch, sheet=sheet, **(meaning | found)))
    return implied


def _meaning_of(effect: effects.Mark | effects.Suppress) -> dict[str, Any]:
    """Empty for one more step of suppression, which its change tells in full."""
    if isinstance(effect, effects.Mark):
        unless = tuple(map(Sheet.conditions.at, effect.unless))
        return {"path": Sheet.conditions.at(effect.condition), "value": effect.on or None, "unless": unless}
    if effect.clear:
        return {"path": Sheet.suppression.path, "value": None}
    if effect.at_least:
        return {"path": Sheet.suppression.path, "value": effect.at_least, "how": "at_least"}
    return {}


def _change_after(event: Event, roll_place: int, sheet: str, path: str) -> dict[str, Any]:
    for place, entry in enumerate(event.logged):
        if place > roll_place and isinstance(entry, Changed) and (entry.sheet, entry.path) == (sheet, path):
            return {"place": place, "before": entry.before, "logged": True, "unless": ()}
    return {}
