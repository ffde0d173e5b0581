"""A stretch of the log as the blocks of a post."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.errors import forbidden
from campaigns.events.description import ANSWERS, ChangePart, Description, describe
from campaigns.events.queries import MAX_SEQ, events_of
from campaigns.forum.event_text import event_lines
from campaigns.forum.markup import Block, Line, bold, line
from campaigns.models import Decision
from campaigns.visibility import Viewer, VisibleEvent
from rules.engine.entries import Changed

MAX_EVENTS = 2000
SETTINGS = ("typed_dice", "public_rolls", "language")
AMENDING = ("correction", "undo", "note")


@dataclass(frozen=True)
class Digest:
    blocks: list[Block]
    last: int
    """The seq that it reaches."""
    more: bool
    """It stopped at its limit, short of what was asked for."""


def audience_of(viewer: Viewer, secrets: bool = False) -> Viewer:
    """A post is read by everyone, so it shows what a spectator sees unless a GM asks for more."""
    if secrets and not viewer.gm:
        raise forbidden()
    return viewer if secrets else Viewer(viewer.snapshot)


def digest(audience: Viewer, site: str, after: int, last: int = MAX_SEQ) -> Digest:
    """`site` is the server's address, for links to the rolls' pages.

    With no end it closes with all that is awaited; a stretch closes with what it left open.
    """
    opened = range(MAX_SEQ) if last == MAX_SEQ else range(after + 1, last + 1)
    last = min(last, audience.seq)
    events = list(events_of(audience).filter(seq__gt=min(after, MAX_SEQ), seq__lte=last)[: MAX_EVENTS + 1])
    if more := len(events) > MAX_EVENTS:
        last = events[MAX_EVENTS - 1].seq
    seen = _edits_together(audience.see_all(events[:MAX_EVENTS]))
    amended = _amended(audience, seen, after)
    site = site if audience.snapshot.table.has("public_rolls") else ""
    blocks = []
    for each, story in _worth_posting(seen):
        was = [amended[seq] for seq in story.about if seq in amended]
        blocks.append(Block(tuple(event_lines(story, was, site)), _readers(audience, each)))
    if blocks and not more and (awaited := _awaited(audience, opened)):
        blocks.append(awaited)
    return Digest(blocks, last, more)


def _amended(audience: Viewer, seen: list[VisibleEvent], after: int) -> dict[int, Description]:
    """What is corrected here but was posted earlier, for a reader who does not remember it by its number."""
    seqs = [seq for each in seen if each.event.kind in AMENDING for seq in each.event.data.get("about", ())]
    earlier = events_of(audience).filter(seq__in=[seq for seq in seqs if seq <= after])
    return {each.event.seq: describe(each) for each in audience.see_all(earlier)}


def _worth_posting(seen: list[VisibleEvent]) -> Iterator[tuple[VisibleEvent, Description]]:
    """Not settings, a scene's name under its own heading, or a move that only waited for the dice that follow."""
    last_answers = {_thread_of(each): each.event.seq for each in seen if each.event.kind in ANSWERS}
    targets: dict[tuple[str, str, str], str] = {}
    for each in seen:
        story, thread = describe(each), _thread_of(each)
        targets[thread] = story.target or targets.get(thread, "")
        unsaid = (story.kind, *story.implied, *SETTINGS)
        parts = [part for part in story.parts if not (isinstance(part, ChangePart) and part.path in unsaid)]
        prelude = story.kind in ("move", *ANSWERS) and story.seq < last_answers.get(thread, 0)
        if parts or not (prelude or story.kind == "edit"):
            yield each, replace(story, target=targets[thread], parts=parts)


def _edits_together(seen: Iterable[VisibleEvent]) -> list[VisibleEvent]:
    """Each tap on a sheet is an event. A run of them is told once, from first to last, under the first one's number."""
    runs: list[VisibleEvent] = []
    for each in seen:
        if runs and _editor(each) and _editor(each) == _editor(runs[-1]):
            run = runs.pop()
            each = replace(
                run, entries=run.entries + each.entries, places=run.places + each.places, cast=run.cast | each.cast
            )
        runs.append(each)
    return runs


def _editor(seen: VisibleEvent) -> tuple[str, str] | None:
    """None for what stands alone. Readers need each new name, to follow who is who."""
    renames = any(isinstance(entry, Changed) and entry.path == "name" for entry in seen.entries)
    return (
        (seen.event.seat, seen.actor) if seen.event.kind == "edit" and not (seen.event.undone_by or renames) else None
    )


def _thread_of(seen: VisibleEvent) -> tuple[str, str, str]:
    return seen.event.chain, seen.event.move, seen.actor


def _readers(audience: Viewer, seen: VisibleEvent) -> tuple[str, ...]:
    if not seen.event.secret:
        return ()
    characters = (sheet for sheet in audience.sheets("character") if sheet.in_play and not sheet.has("hidden"))
    return tuple(sheet.text("name") for sheet in characters if sheet.text("owner") in seen.event.to)


def _awaited(audience: Viewer, opened: range) -> Block | None:
    lines = [_question(audience, decision) for decision in audience.decisions() if decision.opened_by in opened]
    return Block((line(bold(_("Waiting for"))), *dict.fromkeys(lines))) if lines else None


def _question(audience: Viewer, decision: Decision) -> Line:
    """Not its title, which may hold what only the one who answers is to know."""
    who, move = decision.seat or decision.owner, audience.book.all_moves.get(decision.move)
    about = [audience.name_of(decision.actor)] if decision.actor not in ("", who) else []
    about += [audience.words(move.name)] if move else []
    wanted = {"dice": _("dice to roll"), "harm": _("harm to mark"), "hold": _("open for help")}
    return line(
        audience.name_of(who) if who else _("GM"),
        ": ",
        wanted.get(decision.kind, _("a choice to make")),
        f" ({' · '.join(about)})" if about else "",
    )
