"""Moves that can change a check after its dice have fallen, and who could make one now."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.effects.moves import obstacle
from rules.engine.effects.targets import fits_target
from rules.engine.ledger import Ledger
from rules.engine.modifiers import modifiers_for
from rules.engine.odds import band_of
from rules.schema import effects
from rules.schema.moves import Move
from rules.sheet.derived import conditions_of, is_present, party
from rules.state import Sheet


class LateMove(NamedTuple):
    move: str
    maker: str


def late_moves(ledger: Ledger, roller: Sheet, total: int, has_crit: bool) -> list[LateMove]:
    """Each move with which a player's character could put this total in another band."""
    book = ledger.book
    moves = {move_id: move for move_id, move in book.all_moves.items() if move.after_dice or move_id == book.late_help}
    found = []
    for maker in party(ledger.world) if moves else ():
        for move_id, move in moves.items():
            if not is_present(ledger.world, maker) or not _may_make(ledger, move_id, maker, roller):
                continue
            shifts = _shifts(ledger, move_id, move, maker, "actor" if maker.key == roller.key else "target")
            if any(band_of(total + shift, has_crit) != band_of(total, has_crit) for shift in shifts):
                found.append(LateMove(move_id, maker.key))
    return found


def _may_make(ledger: Ledger, move_id: str, maker: Sheet, roller: Sheet) -> bool:
    move = ledger.book.all_moves[move_id]
    if not move.after_dice:
        is_forbidden = any(move_id in condition.forbids for condition in conditions_of(ledger.book, maker).values())
        return roller.is_character and not roller.enemy and maker.key != roller.key and not is_forbidden
    if move.gm_only or roller.is_secret or obstacle(ledger, move_id, maker):
        return False
    if maker.key == roller.key:
        return True
    if not move.target or not fits_target(move.target, roller):
        return False
    return move.target.kind in ("anyone", "vehicle") or roller.enemy == (move.target.kind == "foe")


def _shifts(ledger: Ledger, move_id: str, move: Move, maker: Sheet, who: str) -> set[int]:
    """What the move can add to the check of its actor or its target."""
    always = _added_by((*move.before, *move.after), who)
    shifts = {always + _added_by(listed, who) for listed in _alternatives(move)} - {0}
    if not shifts and move_id == ledger.book.late_help and who == "target":
        shifts = {1}
    if who == "actor":
        return shifts
    more = sum(held.modifier.help for held in modifiers_for(ledger.book, maker, move_id))
    return shifts | {shift + more for shift in shifts if shift > 0}


def _alternatives(move: Move) -> Iterator[effects.Effects]:
    yield ()
    yield from (band.effects for band in move.bands.values())
    yield from (option.effects for option in move.options.values())
    for way in move.ways.values():
        yield way.before
        yield from (way.before + band.effects for band in way.bands.values())


def _added_by(listed: effects.Effects, who: str) -> int:
    return sum(effect.value for effect in listed if isinstance(effect, effects.Assist) and effect.who == who)
