"""One event as the lines of a post."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.events.description import (
    RANGES,
    ChangePart,
    CheckPart,
    Description,
    DescriptionPart,
    DicePart,
    FirePart,
    TextPart,
)
from campaigns.forum.markup import Line, Span, bold, line, paragraphs
from rules.words import signed


def event_lines(story: Description, was: list[Description], site: str) -> Iterator[Line]:
    """`was` is what it amends, and `site` is empty where the rolls' pages are closed."""
    marks = [_("secret")] if story.secret else []
    if story.undone_by:
        marks.append(_("undone in №%(seq)d") % {"seq": story.undone_by})
    if story.corrected_by:
        marks.append(_("corrected in №%(seq)d") % {"seq": story.corrected_by})
    yield line(f"№{story.seq} ", bold(story.heading or story.by), f" ({', '.join(marks)})" if marks else "")
    for earlier in was:
        yield line(_("It was:"), f" №{earlier.seq} {earlier.heading}")
        numbers: list[DescriptionPart] = [part for part in earlier.parts if not isinstance(part, TextPart)]
        yield from _body(numbers or earlier.parts, struck=story.kind != "note")
    if was and story.parts and story.kind != "note":
        yield line(_("It is now:"))
    yield from _body(story.parts, struck=bool(story.undone_by))
    yield from _sources(story, site)


def _body(parts: list[DescriptionPart], struck: bool) -> Iterator[Line]:
    for name, run in groupby(parts, lambda part: part.name if isinstance(part, ChangePart) else None):
        for each in _told(name, run):
            yield line(Span("".join(span.text for span in each), "struck")) if struck else each


def _told(name: str | None, run: Iterable[DescriptionPart]) -> Iterator[Line]:
    """One sheet's changes share a line."""
    changes = []
    for part in run:
        match part:
            case ChangePart():
                changes.append(part.text)
            case TextPart():
                yield from paragraphs(part.text, "italic" if part.tone in ("quote", "letter") else "plain")
            case CheckPart():
                yield _check(part)
            case FirePart():
                yield from _fire(part)
            case DicePart():
                faces = f"{_faces(part)} = " if len(part.dice) > 1 else ""
                yield line(f"{part.label}: " if part.label else "", faces, bold(sum(part.dice)))
    if changes:
        yield line(f"{name}: " if name else "", "; ".join(changes))


def _faces(roll: DicePart) -> str:
    return "+".join(map(str, roll.dice))


def _check(check: CheckPart) -> Line:
    modifiers = "".join(f" {signed(m.value) if m.value else '+0'} ({m.label})" for m in check.modifiers)
    held = _("open for help") if check.held else ""
    result = ", ".join(filter(None, (check.label.removeprefix(RANGES[check.band]).strip(), held)))
    return line(f"{_faces(check) or check.thrown}{modifiers} = ", bold(check.total), f" — {result}" if result else "")


def _fire(fire: FirePart) -> Iterator[Line]:
    who = " → ".join(filter(None, (fire.shooter, fire.target)))
    yield line(f"{who}: " if who else "", "; ".join(filter(None, (fire.weapon, fire.row_sum, fire.dice_sum))))
    if fire.dice:
        yield line(f"{', '.join(map(str, fire.dice))} = ", bold(", ".join(name for _result, name in fire.results)))


def _sources(story: Description, site: str) -> Iterator[Line]:
    rolls = [part for part in story.parts if isinstance(part, DicePart) and not part.again]
    if any(roll.typed for roll in rolls):
        source = _("Forum dice, entered by %(name)s") % {"name": story.by}
        yield line(source, ": " if story.link else ".", Span(story.link, "link"))
    if story.starred:
        yield line(_("Starred: the GM made this roll before posting, and could have edited it."))
    if rolls and story.imported:
        yield line(_("Imported from an archive."))
    if site and story.proof and rolls:
        yield line(_("Check the roll:"), " ", Span(site + reverse("roll_page", args=[story.proof]), "link"))
