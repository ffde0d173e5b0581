"""The list of moves that a sheet can make."""

from functools import partial

from django.template.loader import render_to_string

from campaigns.rendering.regions import Region, cached_render
from campaigns.visibility import Viewer
from rules.engine import Ledger
from rules.engine.effects.moves import obstacle
from rules.schema.book import Book
from rules.schema.moves import Move
from rules.state import TABLE
from rules.words import Words, say, series


def terms_of(book: Book, move: Move) -> Words:
    """What it rolls and costs, in a few words."""
    roll, rolled = move.roll, list[Words]()
    if roll:
        added = {"bond": book.bonds.name if book.bonds else "", "wounds": say("wounds"), "rating": book.units.rating}
        rolled += [book.stats[stat].name for stat in roll.stats] if len(roll.stats) < 4 else []
        rolled += [book.counters[roll.stake.counter].name] if roll.stake else []
        rolled += [added[roll.add]] if roll.add else []
    cost = series(series([f"−{amount}", book.counters[name].name], " ") for name, amount in move.cost.items())
    return series([series(["+", series(rolled, "/")], "") if rolled else "", cost if move.cost else ""], " · ")


def _offered(viewer: Viewer, key: str) -> dict[str, Move]:
    sheet = viewer.snapshot.world[key]
    return {
        name: move
        for name, move in viewer.book.all_moves.items()
        if move.listed
        and (sheet.kind in move.actors if key != TABLE else not move.actors)
        and (viewer.gm or not move.gm_only)
        and (not move.perk or sheet.has(f"perks.{move.perk}"))
        and (not sheet.has("status") or move.posthumous)
    }


def _draw(viewer: Viewer, key: str, titled: bool, reasons: dict[str, str]) -> str:
    book, groups = viewer.book, dict[str, list[dict[str, str]]]()
    order = [*book.groups, None]
    for name, move in sorted(_offered(viewer, key).items(), key=lambda item: order.index(item[1].group)):
        row = {"id": name, "name": viewer.words(move.name), "terms": viewer.words(terms_of(book, move))}
        groups.setdefault(viewer.words(book.groups.get(move.group or "", "")), []).append(
            row | {"why": reasons.get(name, "")}
        )
    context = {"groups": groups, "campaign_id": viewer.campaign_id, "actor": "" if key == TABLE else key}
    return render_to_string("room/moves.html", context | {"name": viewer.name_of(key) if titled else ""})


def _reasons(viewer: Viewer, key: str) -> tuple[tuple[str, str], ...]:
    """Each move that is offered, with what stands in its way."""
    snapshot, offered = viewer.snapshot, _offered(viewer, key)
    ledger = Ledger(snapshot.book, {key: snapshot.world[key]})
    barred = ((name, obstacle(ledger, name, snapshot.world[key])) for name in offered)
    return tuple((name, viewer.words(refusal.words) if refusal else "") for name, refusal in barred)


def move_list(viewer: Viewer, key: str, prefix: str = "moves", titled: bool = False) -> Region:
    snapshot = viewer.snapshot
    revision = repr(snapshot.table.values) if key == TABLE else snapshot.rows[key]
    reasons = cached_render(("reasons", snapshot.outline, viewer.gm, key, revision), partial(_reasons, viewer, key))
    return Region(
        f"{prefix}-{key}", (snapshot.outline, titled, reasons), lambda: _draw(viewer, key, titled, dict(reasons))
    )
