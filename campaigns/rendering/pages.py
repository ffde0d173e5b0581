"""Which regions make up a player's room and the GM's table."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.actions.seats import can_claim
from campaigns.events.queries import MAX_SEQ, page_before
from campaigns.rendering.cards import card_region
from campaigns.rendering.decisions import decision_regions
from campaigns.rendering.moves import move_list
from campaigns.rendering.regions import Group, Region
from campaigns.rendering.sheets import players_of, short_card, whole_sheet
from campaigns.visibility import Viewer
from library import store
from rules.schema.effects import Dent
from rules.schema.references import parts_of
from rules.sheet.derived import range_between
from rules.sheet.values import WORDS
from rules.state import FIGHTERS, TABLE

Regions = list[Region | Group]
Context = Callable[[], dict[str, Any]]


def _region(viewer: Viewer, name: str, key: Any, context: Context) -> Region:
    def draw() -> str:
        return render_to_string(f"room/{name}.html", context() | {"campaign_id": viewer.campaign_id, "gm": viewer.gm})

    return Region(name, (viewer.campaign_id, viewer.gm, key), draw)


def _scene(viewer: Viewer) -> Group:
    snapshot = viewer.snapshot

    def context() -> dict[str, Any]:
        table = viewer.sheet(TABLE)
        pins = {key: viewer.words(WORDS.validate_python(words)) for key, words in table.under("pins").items()}
        return {"table": table.values, "pins": pins, "counts_missions": bool(snapshot.book.operations.closing_move)}

    heading = _region(viewer, "scene", (snapshot.outline, repr(snapshot.table.values)), context)
    return Group("stage", [heading, *(short_card(viewer, key) for key in viewer.sheet_keys("clock", "note"))])


def _composer(viewer: Viewer) -> Region:
    def context() -> dict[str, Any]:
        world, voices = viewer.snapshot.world, viewer.names(*FIGHTERS)
        return {
            "plays": viewer.plays,
            "voices": {key: name for key, name in voices.items() if viewer.edits(key) and world[key].in_play},
            "seats": {key: name for key, name in players_of(viewer).items() if key != viewer.key},
        }

    return _region(viewer, "composer", (viewer.snapshot.outline, viewer.key), context)


def _lists(viewer: Viewer, but: list[str]) -> tuple[Group, Group]:
    """Friends and enemies. Whoever is out of play or out of the scene comes last."""
    world = viewer.snapshot.world
    keys = [key for key in viewer.sheet_keys(*FIGHTERS) if key not in but]
    keys.sort(key=lambda key: (world[key].has("status"), world[key].has("absent"), world[key].kind != "character"))
    friends = [short_card(viewer, key) for key in keys if not world[key].has("enemy")]
    return Group("friends", friends), Group(
        "enemies", [short_card(viewer, key) for key in keys if world[key].has("enemy")]
    )


def _ranges(viewer: Viewer) -> Region:
    """The chase tracker: each pair that has a range, on the ladder of bands."""
    snapshot, fire = viewer.snapshot, viewer.book.fire
    keys = viewer.sheet_keys(*FIGHTERS) if fire and fire.ranges else []
    pairs = [(key, other) for key in keys for other in snapshot.world[key].under("ranges") if other in keys]
    bands = tuple(range_between(snapshot.book, snapshot.world[key], snapshot.world[other]) for key, other in pairs)

    def context() -> dict[str, Any]:
        rows = [
            {"key": key, "other": other, "names": f"{viewer.name_of(key)} ↔ {viewer.name_of(other)}", "band": band}
            for (key, other), band in zip(pairs, bands, strict=True)
        ]
        return {
            "rows": rows,
            "bands": {name: viewer.words(band.name) for name, band in fire.ranges.items()} if fire else {},
        }

    return _region(viewer, "ranges", (snapshot.outline, tuple(pairs), bands), context)


def _bonds(viewer: Viewer) -> Region:
    snapshot, rules = viewer.snapshot, viewer.book.bonds
    sheets = [s for s in viewer.sheets("character") if rules and s.in_play and not s.has("enemy")]
    grid = tuple(tuple(sheet.number(f"bonds.{other.key}") for other in sheets) for sheet in sheets)

    def context() -> dict[str, Any]:
        top = min(rules.max, max([4, *map(max, grid)]) + 1) if rules else 0
        return {
            "title": _("%(bond)s: who with whom") % {"bond": viewer.words(rules.name)} if rules else "",
            "values": range(top + 1),
            "rows": [(sheet, list(zip(sheets, row, strict=True))) for sheet, row in zip(sheets, grid, strict=True)],
        }

    return _region(viewer, "bonds", (snapshot.outline, grid), context)


@lru_cache(maxsize=256)
def _rides_matter(version: str) -> bool:
    """Some basic move acts on its maker's vehicle. Finding out walks every move, so it is done once a rulebook."""
    return any(isinstance(part, Dent) and part.who == "ride" for _key, part in parts_of(store.book_of(version).moves))


def _muster(viewer: Viewer, living: bool) -> Region:
    """Making a character, or taking up one that has no player."""
    snapshot = viewer.snapshot

    def context() -> dict[str, Any]:
        sheets = [sheet for sheet in viewer.sheets("character") if not sheet.has("enemy") and not sheet.has("npc")]
        walking = any(s.key in viewer.keeps and s.in_play and not s.has("ride") for s in sheets)
        replaced = {sheet.text("replaces") for sheet in sheets}
        return {
            "plays": viewer.plays,
            "living": living,
            "free": [sheet for sheet in sheets if can_claim(viewer, sheet.key)],
            "fallen": [
                s for s in sheets if s.key in viewer.keeps and s.text("status") == "dead" and s.key not in replaced
            ],
            "on_foot": walking and _rides_matter(snapshot.version),
            "rides": {n: viewer.words(p.name) for n, p in snapshot.book.presets.items() if p.kind == "vehicle"},
            "seat": viewer.key,
            "away": snapshot.table.has(f"away.{viewer.key}"),
        }

    return _region(viewer, "muster", (snapshot.outline, viewer.key), context)


def room_regions(viewer: Viewer) -> Regions:
    world = viewer.snapshot.world
    own = [key for key in viewer.own_characters() if not world[key].has("enemy")]
    living = [key for key in own if world[key].in_play]
    return [
        _scene(viewer),
        *decision_regions(viewer),
        Group("mine", [*(whole_sheet(viewer, key) for key in living), _muster(viewer, bool(living))]),
        Group("moves", [move_list(viewer, key, titled=len(living) > 1) for key in living]),
        *_lists(viewer, but=living),
        _ranges(viewer),
        _composer(viewer),
    ]


def table_regions(viewer: Viewer) -> Regions:
    snapshot = viewer.snapshot

    def presets() -> dict[str, Any]:
        names = {name: viewer.words(preset.name) for name, preset in snapshot.book.presets.items()}
        return {"presets": names, "armed": bool(snapshot.book.fire)}

    return [
        _scene(viewer),
        *decision_regions(viewer),
        *_lists(viewer, but=[]),
        _region(viewer, "recruit", snapshot.version, presets),
        Group("moves", [move_list(viewer, TABLE)]),
        _ranges(viewer),
        _bonds(viewer),
        _composer(viewer),
    ]


def page_of(viewer: Viewer) -> str:
    return "table" if viewer.gm else "room"


def regions_of(viewer: Viewer) -> Regions:
    return table_regions(viewer) if viewer.gm else room_regions(viewer)


def log_page(viewer: Viewer, before: int = MAX_SEQ, sheet: str = "") -> Regions:
    """A page of cards, and a button for the next."""
    events, older = page_before(viewer, before, sheet)
    prefix = "h" if sheet else "e"
    cards: Regions = [card for event in events if (card := card_region(viewer, event, prefix))]
    context = {"campaign_id": viewer.campaign_id, "before": older, "sheet": sheet}
    more = Region(f"{prefix}-older", tuple(context.values()), partial(render_to_string, "log/older.html", context))
    return [*cards, more] if older else cards
