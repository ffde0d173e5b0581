"""Sheets as regions: a short card for lists, and the whole sheet in parts that change apart."""

from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse

from campaigns.rendering.regions import Group, Region
from campaigns.visibility import Viewer
from rules.schema.book import Book
from rules.schema.effects import Advance
from rules.state import FIGHTERS, Sheet
from sheets.display import Display
from sheets.sheet_controls import sheet_controls

TEXTS = frozenset({"name", "callsign", "background", "notes", "letter", "gm_notes", "members", "text"})
OFTEN = frozenset({"counters", "wounds", "stress", "track", "forward", "reaction", "used", "rested", "last_shot"})
# Each part of a whole sheet, and the groups of paths that it never shows.
PARTS = {"vitals": TEXTS - {"name", "callsign"}, "kit": TEXTS | OFTEN, "details": OFTEN}


def display_of(viewer: Viewer, sheet: Sheet) -> Display:
    """`sheet` has been through the viewer's filter."""
    world = viewer.snapshot.world
    characters = viewer.names("character", but=sheet.key).items()
    comrades = {
        key: name
        for key, name in characters
        if sheet.has(f"bonds.{key}") or (world[key].in_play and world[key].has("enemy") == sheet.has("enemy"))
    }
    book, detailed = viewer.book, viewer.sees_detail(sheet.key)
    return Display(book, sheet, viewer.words, comrades, detailed, "" if detailed else viewer.fate_of(sheet.key))


def players_of(viewer: Viewer) -> dict[str, str]:
    return {seat.key: seat.name for seat in viewer.seats.values() if seat.plays}


def _advance_move(book: Book, sheet: Sheet) -> str:
    """The move that takes an advance, once the character can pay for one."""
    cost = book.advancement.cost if book.advancement else {}
    if not cost or not sheet.in_play or any(sheet.number(f"counters.{name}") < n for name, n in cost.items()):
        return ""
    return next((name for name, move in book.all_moves.items() if Advance() in move.before), "")


def _context(viewer: Viewer, key: str) -> dict[str, Any]:
    snapshot, sheet = viewer.snapshot, viewer.sheet(key)
    book, fire = snapshot.book, snapshot.book.fire

    def those_with(*paths: str) -> list[str]:
        naming = (other for other in viewer.sheet_keys("character") if key in map(snapshot.world[other].text, paths))
        return [
            viewer.name_of(other) for other in naming if viewer.sees_detail(other) and snapshot.world[other].in_play
        ]

    return {
        "s": display_of(viewer, sheet),
        "campaign_id": snapshot.id,
        "url": reverse("sheet", args=[snapshot.id, key]),
        "edit": reverse("edit_sheet", args=[snapshot.id, key]) if viewer.edits(key) else "",
        "move": reverse("room", args=[snapshot.id]) + "moves/",
        "gm": viewer.gm,
        "player": players_of(viewer).get(sheet.text("owner"), "") if sheet.kind == "character" else "",
        "away": snapshot.table.has(f"away.{sheet.text('owner')}"),
        "held_by": those_with("holding"),
        "members": those_with("unit", "ride"),
        "advance_move": _advance_move(book, sheet),
        "stat_move": book.stat_move,
        "fire_move": fire and (fire.move if sheet.kind == "character" else fire.npc_move),
        "melee_move": fire and sheet.kind == "character" and fire.melee_move,
    }


def _draw(viewer: Viewer, key: str, template: str, whole: bool = False) -> str:
    context = _context(viewer, key)
    if whole and viewer.edits(key):
        others: dict[str, dict[str, str]] = {"seat": players_of(viewer), "foe": {}, "unit": {}, "vehicle": {}}
        for other, name in viewer.names(*FIGHTERS, but=key).items():
            sheet, own = viewer.snapshot.world[other], viewer.snapshot.world[key]
            sides = [sheet.kind] if sheet.has("enemy") == own.has("enemy") else ["foe"]
            # Anyone can end up aboard an enemy's vehicle, so vehicles of both sides are offered.
            for side in {*sides, *(["vehicle"] if sheet.kind == "vehicle" else [])} & others.keys():
                others[side][other] = name
        context["controls"] = sheet_controls(context["s"], viewer.gm, others, context["edit"])
    return render_to_string(f"sheets/{template}.html", context)


def _rights(viewer: Viewer, key: str) -> tuple[int, bool, bool]:
    return viewer.snapshot.outline, viewer.gm, viewer.edits(key)


def short_card(viewer: Viewer, key: str) -> Region:
    kind = viewer.snapshot.world[key].kind
    template = {"character": "character", "clock": "clock", "note": "note"}.get(kind, "force")
    return Region(
        f"card-{key}", (_rights(viewer, key), viewer.snapshot.rows[key][1]), partial(_draw, viewer, key, template)
    )


def whole_sheet(viewer: Viewer, key: str, prefix: str = "sheet") -> Group:
    values, parts = viewer.snapshot.world[key].values, []
    for part, unseen in PARTS.items():
        shown = repr([item for item in values.items() if item[0].partition(".")[0] not in unseen])
        draw = partial(_draw, viewer, key, part, whole=part != "vitals")
        parts.append(Region(f"{prefix}-{key}-{part}", (_rights(viewer, key), shown), draw))
    return Group(f"{prefix}-{key}", parts)
