"""A stretch of the log as the blocks of a post."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.forum.markup import Block, Line, Span, bold, line, paragraphs
from campaigns.log import MAX_SEQ, events_of
from campaigns.models import Decision
from campaigns.refusals import forbidden
from campaigns.story import ANSWERS, Change, Check, Dice, Fire, Story, StoryPart, Text, tell
from campaigns.visibility import Seen, Viewer
from rules.words import signed

MAX_EVENTS = 2000
EDITS_A_LINE = 8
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
    return viewer if secrets else Viewer(viewer.room)


def digest(audience: Viewer, site: str, after: int, last: int = MAX_SEQ) -> Digest:
    """`site` is the server's address, for links to the rolls' pages.

    With no end it closes with all that is awaited; a stretch closes with what it left open.
    """
    opened = range(MAX_SEQ) if last == MAX_SEQ else range(after + 1, last + 1)
    last = min(last, audience.room.seq)
    events = list(events_of(audience).filter(seq__gt=min(after, MAX_SEQ), seq__lte=last)[: MAX_EVENTS + 1])
    if more := len(events) > MAX_EVENTS:
        last = events[MAX_EVENTS - 1].seq
    seen = list(audience.see_all(events[:MAX_EVENTS]))
    amended = _amended(audience, seen, after)
    site = site if audience.room.table.has("public_rolls") else ""
    blocks = []
    for each, story in _edits_together(_without_preludes(seen)):
        was = [amended[seq] for seq in story.about if seq in amended]
        blocks.append(Block(tuple(_event_lines(story, was, site)), _readers(audience, each)))
    if blocks and not more and (awaited := _awaited(audience, opened)):
        blocks.append(awaited)
    return Digest(blocks, last, more)


def _amended(audience: Viewer, seen: list[Seen], after: int) -> dict[int, Story]:
    """What is corrected here but was posted earlier, for a reader who does not remember it by its number."""
    seqs = [seq for each in seen if each.event.kind in AMENDING for seq in each.event.data.get("about", ())]
    earlier = events_of(audience).filter(seq__in=[seq for seq in seqs if seq <= after])
    return {each.event.seq: tell(each) for each in audience.see_all(earlier)}


def _without_preludes(seen: list[Seen]) -> Iterator[tuple[Seen, Story]]:
    """A move that only waited for its dice needs no heading apart from theirs."""
    last_answers = {_thread_of(each): each.event.seq for each in seen if each.event.kind in ANSWERS}
    targets: dict[tuple[str, str, str], str] = {}
    for each in seen:
        story, thread = tell(each), _thread_of(each)
        targets[thread] = story.target or targets.get(thread, "")
        if story.parts or story.kind not in ("move", *ANSWERS) or story.seq >= last_answers.get(thread, 0):
            yield each, replace(story, target=targets[thread])


def _edits_together(told: Iterable[tuple[Seen, Story]]) -> list[tuple[Seen, Story]]:
    """Each tap on a sheet is an event, and a run of them reads better under the first one's heading."""
    runs: list[tuple[Seen, Story]] = []
    for seen, story in told:
        first = runs[-1][1] if runs else None
        same = first and _editor(first) and _editor(first) == _editor(story)
        if first and same and len(first.parts + story.parts) <= EDITS_A_LINE:
            first.parts += story.parts
        else:
            runs.append((seen, story))
    return runs


def _editor(story: Story) -> tuple[str, str] | None:
    return (story.by, story.actor_key) if story.kind == "edit" and not story.undone_by else None


def _thread_of(seen: Seen) -> tuple[str, str, str]:
    return seen.event.chain, seen.event.move, seen.actor


def _readers(audience: Viewer, seen: Seen) -> tuple[str, ...]:
    if not seen.event.secret:
        return ()
    characters = (sheet for sheet in audience.sheets("character") if sheet.in_play and not sheet.has("hidden"))
    return tuple(sheet.text("name") for sheet in characters if sheet.text("owner") in seen.event.to)


def _event_lines(story: Story, was: list[Story], site: str) -> Iterator[Line]:
    marks = [_("secret")] if story.secret else []
    if story.undone_by:
        marks.append(_("undone in №%(seq)d") % {"seq": story.undone_by})
    if story.corrected_by:
        marks.append(_("corrected in №%(seq)d") % {"seq": story.corrected_by})
    yield line(f"№{story.seq} ", bold(story.heading or story.by), f" ({', '.join(marks)})" if marks else "")
    for earlier in was:
        yield line(_("It was:"), f" №{earlier.seq} {earlier.heading}")
        numbers: list[StoryPart] = [part for part in earlier.parts if not isinstance(part, Text)]
        yield from _body(numbers or earlier.parts, struck=story.kind != "note")
    if was and story.parts and story.kind != "note":
        yield line(_("It is now:"))
    yield from _body(story.parts, struck=bool(story.undone_by))
    yield from _sources(story, site)


def _body(parts: list[StoryPart], struck: bool) -> Iterator[Line]:
    for name, run in groupby(parts, lambda part: part.name if isinstance(part, Change) else None):
        for each in _told(name, run):
            yield line(Span("".join(span.text for span in each), "struck")) if struck else each


def _told(name: str | None, run: Iterable[StoryPart]) -> Iterator[Line]:
    """One sheet's changes share a line."""
    changes = []
    for part in run:
        match part:
            case Change():
                changes.append(part.text)
            case Text():
                yield from paragraphs(part.text, "italic" if part.tone in ("quote", "letter") else "plain")
            case Check():
                yield _check(part)
            case Fire():
                yield from _fire(part)
            case Dice():
                yield line(f"{part.label}: " if part.label else "", f"{_faces(part)} = ", bold(sum(part.dice)))
    if changes:
        yield line(f"{name}: " if name else "", "; ".join(changes))


def _faces(roll: Dice) -> str:
    return "+".join(map(str, roll.dice))


def _check(check: Check) -> Line:
    modifiers = "".join(f" {signed(m.value) if m.value else '+0'} ({m.label})" for m in check.modifiers)
    held = _("open for help") if check.held else ""
    result = ", ".join(filter(None, (check.label, held)))
    return line(f"{_faces(check) or check.thrown}{modifiers} = ", bold(check.total), f" — {result}")


def _fire(fire: Fire) -> Iterator[Line]:
    who = " → ".join(filter(None, (fire.shooter, fire.target)))
    yield line(f"{who}: " if who else "", "; ".join(filter(None, (fire.weapon, fire.row_sum, fire.dice_sum))))
    if fire.dice:
        yield line(f"{', '.join(map(str, fire.dice))} = ", bold(", ".join(name for _result, name in fire.results)))


def _sources(story: Story, site: str) -> Iterator[Line]:
    rolls = [part for part in story.parts if isinstance(part, Dice) and not part.again]
    if any(roll.typed for roll in rolls):
        source = _("Forum dice, entered by %(name)s") % {"name": story.by}
        yield line(source, ": " if story.link else ".", Span(story.link, "link"))
    if story.starred:
        yield line(_("Starred: the GM made this roll before posting, and could have edited it."))
    if rolls and story.imported:
        yield line(_("Imported from an archive."))
    if site and story.proof and rolls:
        yield line(_("Check the roll:"), " ", Span(site + reverse("roll_page", args=[story.proof]), "link"))


def _awaited(audience: Viewer, opened: range) -> Block | None:
    lines = [_question(audience, decision) for decision in audience.decisions() if decision.opened_by in opened]
    return Block((line(bold(_("Waiting for"))), *dict.fromkeys(lines))) if lines else None


def _question(audience: Viewer, decision: Decision) -> Line:
    """Not its title, which may hold what only the one who answers is to know."""
    who, move = decision.seat or decision.owner, audience.room.book.all_moves.get(decision.move)
    about = [audience.name_of(decision.actor)] if decision.actor not in ("", who) else []
    about += [audience.words(move.name)] if move else []
    wanted = {"dice": _("dice to roll"), "harm": _("harm to mark"), "hold": _("open for help")}
    return line(
        audience.name_of(who) if who else _("GM"),
        ": ",
        wanted.get(decision.kind, _("a choice to make")),
        f" ({' · '.join(about)})" if about else "",
    )
