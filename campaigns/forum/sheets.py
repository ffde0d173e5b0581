"""Sheets as the blocks of a post: one in full, one in short, or the whole squad."""

from django.utils.translation import gettext as _

from campaigns.errors import not_found
from campaigns.forum.markup import Block, Line, bold, line
from campaigns.forum.prose import prose_lines
from campaigns.visibility import Viewer
from rules.sheet.fields import long_text_fields
from rules.sheet.kinds import FIGHTERS, kind_of
from rules.state import TABLE, Sheet
from sheets.display import Display
from sheets.items import marks


def full_sheet(audience: Viewer, key: str) -> list[Block]:
    display = _display(audience, audience.sheet(key))
    lines = [_title(display)]
    for heading, pairs in display.groups():
        items = [" ".join(filter(None, pair)) for pair in pairs]
        lines.append(line(bold(f"{heading}:"), " ", "; ".join(items)))
    blocks = [Block(tuple(lines))]
    for field in long_text_fields(display.sheet):
        title = line(bold(audience.words(field.label)))
        blocks.append(Block((title, *prose_lines(display.sheet.text(field.path)))))
    return blocks


def status(audience: Viewer, key: str) -> list[Block]:
    display = _display(audience, audience.sheet(key))
    return [_status_block(display)]


def squad(audience: Viewer) -> list[Block]:
    blocks = []
    for kind in FIGHTERS:
        for sheet in audience.sheets(kind):
            if sheet.in_play and not sheet.enemy:
                blocks.append(_status_block(_display(audience, sheet)))
    pools = Display(audience.book, audience.sheet(TABLE), audience.words).counters
    if pools:
        blocks.append(Block((line("; ".join(f"{item.label} {item.text}{item.hint}" for item in pools)),)))
    return blocks


def _display(audience: Viewer, sheet: Sheet) -> Display:
    if not kind_of(sheet).fights:
        raise not_found()
    comrades = {key: audience.name_of(key) for key in sheet.bonds if audience.knows(key)}
    return Display(audience.book, sheet, audience.words, comrades, audience.sees_detail(sheet.key))


def _title(display: Display) -> Line:
    subtitle = f" · {display.subtitle}" if display.subtitle else ""
    return line(bold(display.name), subtitle)


def _status_block(display: Display) -> Block:
    """The values that change from post to post."""
    conditions = [badge.label for badge in display.badges]
    if display.fate:
        conditions.insert(0, display.fate)
    rows = {
        _("Wounds"): [f"{group.label} {marks(group.boxes)}" for group in display.wounds],
        _("Stress"): [f"{group.label} {marks(group.boxes)}" for group in display.stress],
        _("Harm"): [marks(display.track)] if display.track else [],
        _("Conditions"): conditions,
    }
    lines = [_title(display)]
    for heading, items in rows.items():
        if items:
            lines.append(line(f"{heading}: ", "; ".join(items)))
    supplies = [f"{item.label} {item.text}{item.hint}" for item in (*display.counters, *display.consequences)]
    if supplies:
        lines.append(line("; ".join(supplies)))
    return Block(tuple(lines))
