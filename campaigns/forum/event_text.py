"""One event as the lines of a post."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.events.description import Description
from campaigns.events.parts import RANGES, ChangePart, CheckPart, DescriptionPart, DicePart, FirePart, TextPart
from campaigns.forum.markup import Line, Span, bold, line, paragraphs
from campaigns.forum.prose import prose_lines
from rules.words import signed


def event_lines(event: Description, quoted: list[Description], site: str) -> Iterator[Line]:
    """`quoted` are the earlier events that it amends. `site` is empty where the rolls' pages are closed."""
    yield _heading(event)
    replaces_quoted = event.declaration.forum_copy == "amendment"
    for earlier in quoted:
        yield line(_("It was:"), f" №{earlier.seq} {earlier.heading}")
        dice_and_changes = [part for part in earlier.parts if not isinstance(part, TextPart)]
        yield from _body(dice_and_changes or earlier.parts, struck=replaces_quoted)
    if quoted and replaces_quoted and event.parts:
        yield line(_("It is now:"))
    yield from _body(event.parts, struck=bool(event.undone_by))
    yield from _dice_sources(event, site)


def _heading(event: Description) -> Line:
    marks = []
    if event.secret:
        marks.append(_("secret"))
    if event.undone_by:
        marks.append(_("undone in №%(seq)d") % {"seq": event.undone_by})
    if event.corrected_by:
        marks.append(_("corrected in №%(seq)d") % {"seq": event.corrected_by})
    suffix = f" ({', '.join(marks)})" if marks else ""
    return line(f"№{event.seq} ", bold(event.heading or event.by), suffix)


def _body(parts: Iterable[DescriptionPart], struck: bool) -> list[Line]:
    lines: list[Line] = []
    for sheet_name, group in groupby(parts, _changed_sheet):
        if sheet_name is None:
            for part in group:
                lines += _part_lines(part)
        else:
            changes = [part.text for part in group if isinstance(part, ChangePart)]
            lines.append(line(_label(sheet_name), "; ".join(changes)))
    if struck:
        return [_struck(spans) for spans in lines]
    return lines


def _changed_sheet(part: DescriptionPart) -> str | None:
    """Neighbouring changes to one sheet share a line. None is for a part that is not a change."""
    return part.name if isinstance(part, ChangePart) else None


def _struck(spans: Line) -> Line:
    text = "".join(span.text for span in spans)
    return line(Span(text, "struck"))


def _part_lines(part: DescriptionPart) -> list[Line]:
    match part:
        case TextPart() if part.markdown:
            return prose_lines(part.text, ("italic",) if part.tone == "letter" else ())
        case TextPart():
            return paragraphs(part.text, "italic" if part.tone in ("quote", "letter") else "plain")
        case CheckPart():
            return [_check_line(part)]
        case FirePart():
            return _fire_lines(part)
        case DicePart():
            faces = f"{_faces(part)} = " if len(part.dice) > 1 else ""
            return [line(_label(part.label), faces, bold(sum(part.dice)))]
    raise TypeError(f"No forum text for {part!r}")


def _label(text: str) -> str:
    return f"{text}: " if text else ""


def _faces(roll: DicePart) -> str:
    return "+".join(map(str, roll.dice))


def _check_line(check: CheckPart) -> Line:
    terms = [_faces(check) or str(check.thrown)]
    for modifier in check.modifiers:
        value = signed(modifier.value) if modifier.value else "+0"
        terms.append(f"{value} ({modifier.label})")
    band = check.label.removeprefix(RANGES[check.band]).strip()
    held = _("open for help") if check.held else ""
    result = ", ".join(filter(None, (band, held)))
    return line(" ".join(terms) + " = ", bold(check.total), f" — {result}" if result else "")


def _fire_lines(fire: FirePart) -> list[Line]:
    sides = " → ".join(filter(None, (fire.shooter, fire.target)))
    setup = "; ".join(filter(None, (fire.weapon, fire.row_sum, fire.dice_sum)))
    lines = [line(_label(sides), setup)]
    if fire.dice:
        faces = ", ".join(map(str, fire.dice))
        results = ", ".join(name for _result, name in fire.die_results)
        lines.append(line(f"{faces} = ", bold(results)))
    return lines


def _dice_sources(event: Description, site: str) -> Iterator[Line]:
    rolls = [part for part in event.parts if isinstance(part, DicePart) and not part.again]
    if any(roll.typed for roll in rolls):
        source = _("Forum dice, entered by %(name)s") % {"name": event.by}
        yield line(source, ": " if event.link else ".", Span(event.link, "link"))
    if event.starred:
        yield line(_("Starred: the GM made this roll before posting, and could have edited it."))
    if rolls and event.imported:
        yield line(_("Imported from an archive."))
    if rolls and site and event.proof:
        url = site + reverse("roll_page", args=[event.proof])
        yield line(_("Check the roll:"), " ", Span(url, "link"))
