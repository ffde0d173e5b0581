"""Moves that are put before a player unasked, and decisions that lapse, when a character arrives or leaves play."""

from campaigns.actions.unit_of_work import UnitOfWork
from campaigns.events.questions import pending
from campaigns.models import Decision, Event
from rules.engine import Caller, Perform, Reply, Waiting, rehearse
from rules.engine.effects.bonds import first_bonds_move, has_first_bonds_left
from rules.engine.entries import Changed
from rules.engine.forms import Form
from rules.engine.scenes import has_last_letter
from rules.engine.steps import Begin
from rules.engine.threads import Frame, Thread
from rules.sheet.derived import is_player_character, party, unwritten_operations
from rules.state import Sheet

ASKED = "asked"
"""The form of a decision that begins a move."""
FORMS_OF_A_VICTIM = ("harm", "react")


def put_before(work: UnitOfWork, event: Event, chain: str, move_id: str, actor: str, target: str = "") -> None:
    """Open a decision that begins this move."""
    book = work.snapshot.book
    thread = Thread(chain=chain, frames=[Frame(move=move_id, actor=actor, target=target, steps=[Begin()])])
    work.open(Waiting(Form(ASKED, book.all_moves[move_id].name, actor), thread, book), event)


def decisions_in(work: UnitOfWork, move_id: str | None, actor: str) -> list[Decision]:
    """The open decisions of this character's move, the oldest first."""
    return [decision for decision in work.decisions.values() if decision.move == move_id and decision.actor == actor]


def requests_for(work: UnitOfWork, move_id: str | None, actor: str) -> list[Decision]:
    return [decision for decision in decisions_in(work, move_id, actor) if decision.form == ASKED]


def close_request_met_by(work: UnitOfWork, command: Perform, event: Event) -> None:
    """A move that the rules put before a player is the same move when it is made from the list."""
    book = work.snapshot.book
    requests = requests_for(work, command.move, command.actor)
    if not requests:
        return
    bonds = first_bonds_move(book)
    if command.move == book.operations.closing_move or (bonds and command.move == bonds[0]):
        work.close(requests[0], event)


def follow_up(work: UnitOfWork) -> None:
    """Call it after an action that may have killed, retired or brought in a character. A second call adds nothing."""
    for event in list(work.events):
        for entry in event.logged:
            if isinstance(entry, Changed) and entry.path == Sheet.status.path:
                _after_new_status(work, work.ledger.world[entry.sheet], event)
    if work.events:
        _ask_for_first_bonds(work, work.events[0])


def _after_new_status(work: UnitOfWork, sheet: Sheet, event: Event) -> None:
    book = work.snapshot.book
    move_id = book.operations.closing_move
    if not sheet.in_play:
        for decision in list(work.decisions.values()):
            if _has_lapsed(work, decision, sheet):
                work.close(decision, event)
    writes_last_letter = has_last_letter(book, sheet) and is_player_character(sheet)
    letters = 1 if writes_last_letter else len(unwritten_operations(sheet))
    for surplus in requests_for(work, move_id, sheet.key)[letters:]:
        work.close(surplus, event)
    if move_id and writes_last_letter and not decisions_in(work, move_id, sheet.key):
        # It is in the death's chain, so that undoing the death takes the letter back too.
        put_before(work, event, event.chain, move_id, sheet.key)


def _has_lapsed(work: UnitOfWork, decision: Decision, gone: Sheet) -> bool:
    """Harm on its way to a character who is out of play lapses, as does a choice of theirs that would do nothing."""
    stored = pending(decision)
    if decision.form in FORMS_OF_A_VICTIM:
        return stored.thread.frames[-1].target == gone.key
    if decision.actor != gone.key:
        return False
    rehearsal = rehearse(stored.book, work.ledger.world, Caller(gm=True), Reply(stored), follows_up=False)
    if rehearsal.refusal:
        return rehearsal.refusal.code == "not_in_play"
    return not (rehearsal.forms or rehearsal.entries or rehearsal.rolls or rehearsal.waiting)


def _ask_for_first_bonds(work: UnitOfWork, event: Event) -> None:
    """Whoever has starting bonds left is asked for them when a comrade arrives."""
    book = work.snapshot.book
    earlier = {sheet.key for sheet in party(work.snapshot.world)}
    characters = party(work.ledger.world)
    if all(sheet.key in earlier for sheet in characters):
        return
    found = first_bonds_move(book)
    if not found:
        return
    move_id, effect = found
    for sheet in characters:
        is_being_asked = decisions_in(work, move_id, sheet.key) or decisions_in(work, book.creation.move, sheet.key)
        if sheet.key in earlier and not is_being_asked and has_first_bonds_left(book, effect, sheet):
            # A chain of its own, so that undoing one player's answer leaves the others'.
            put_before(work, event, f"{work.chain}{len(work.decisions)}b", move_id, sheet.key)
