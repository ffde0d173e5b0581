"""Sheets as the blocks of a post: one in full, one in short, or the whole squad."""

from django.utils.translation import gettext as _

from campaigns.errors import not_found
from campaigns.forum.markup import Block, Line, bold, line, paragraphs
from campaigns.visibility import Viewer, field_in
from rules.state import FIGHTERS, Sheet
from sheets.display import Display, marks

LONG_TEXTS = ("background", "members", "notes", "letter", "gm_notes")


def full_sheet(audience: Viewer, key: str) -> list[Block]:
    display = _display(audience, audience.sheet(key))
    lines = [_title(display)]
    for heading, pairs in display.groups():
        lines.append(line(bold(f"{heading}:"), " ", "; ".join(" ".join(filter(None, pair)) for pair in pairs)))
    blocks = [Block(tuple(lines))]
    for path in filter(display.sheet.has, LONG_TEXTS):
        if field := field_in(audience.version, display.sheet.kind, path):
            blocks.append(Block((line(bold(audience.words(field.label))), *paragraphs(display.sheet.text(path)))))
    return blocks


def status(audience: Viewer, key: str) -> list[Block]:
    return [_status(_display(audience, audience.sheet(key)))]


def squad(audience: Viewer) -> list[Block]:
    ours = (sheet for kind in FIGHTERS for sheet in audience.sheets(kind) if sheet.in_play and not sheet.has("enemy"))
    return [_status(_display(audience, sheet)) for sheet in ours]


def _display(audience: Viewer, sheet: Sheet) -> Display:
    if sheet.kind not in FIGHTERS:
        raise not_found()
    comrades = {key: audience.name_of(key) for key in sheet.under("bonds") if audience.knows(key)}
    return Display(audience.book, sheet, audience.words, comrades, audience.sees_detail(sheet.key))


def _title(display: Display) -> Line:
    return line(bold(display.name), f" · {display.subtitle}" if display.subtitle else "")


def _status(display: Display) -> Block:
    """What changes from post to post."""
    rows = {
        _("Wounds"): [f"{group.label} {marks(group.boxes)}" for group in display.wounds],
        _("Stress"): [f"{group.label} {marks(group.boxes)}" for group in display.stress],
        _("Harm"): [marks(display.track)] if display.track else [],
        _("Conditions"): list(filter(None, (display.fate, *(badge.label for badge in display.badges)))),
        "": [f"{item.label} {item.text}{item.hint}" for item in display.counters + display.consequences],
    }
    lines = (line(f"{heading}: " if heading else "", "; ".join(items)) for heading, items in rows.items() if items)
    return Block((_title(display), *lines))
