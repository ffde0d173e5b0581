"""Open decisions as regions: a viewer's own as forms, and the rest as a list of who is being waited for."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.events.description import DescriptionPart, DicePart, FirePart, TextPart, describe
from campaigns.events.queries import events_of
from campaigns.events.questions import caller_for, pending, question_of, title_of
from campaigns.forum.formulas import formula_of
from campaigns.models import Decision
from campaigns.rendering.move_form import card_of
from campaigns.rendering.regions import Group, Region
from campaigns.rendering.sheets import players_of
from campaigns.visibility import Viewer, awaited_seats
from library import store
from rules.engine import Reply
from rules.engine.forms import Body

FORMS_OPEN = 2
ROWS_LISTED = 30


def _heading(viewer: Viewer, decision: Decision) -> str:
    """Who does what to whom. A move that was asked for is named by the decision's title instead."""
    move = store.book_of(decision.version).all_moves.get(decision.move)
    what = viewer.words(move.name) if move else _("Harm") if decision.kind == "harm" else ""
    target = decision.thread["frames"][-1]["target"]
    actor, *others = [viewer.name_of(key) for key in dict.fromkeys((decision.actor, target)) if key] or [""]
    named = filter(None, (actor, "" if decision.form == "asked" and viewer.answers(decision) else what))
    return " → ".join([" · ".join(named), *others])


def _what_led_here(viewer: Viewer, decision: Decision) -> list[DescriptionPart]:
    """The last roll and what was said of it, so that a phone shows result and choice together."""
    recent = [event for event in viewer.snapshot.latest if event.seq == decision.opened_by]
    if not (seen := next(viewer.see_all(recent or events_of(viewer).filter(seq=decision.opened_by)), None)):
        return []
    parts = describe(seen).parts
    # The title of a choice about harm already says how much.
    tones = ("plain", "warn") if decision.kind == "harm" else ("result", "quote")
    if not (rolls := [part for part in parts if isinstance(part, DicePart)]):
        return _said_in(parts, tones)
    # Of an attack on several, the one at this decision's owner.
    own = [roll for roll in rolls if isinstance(roll, FirePart) and roll.target == viewer.name_of(decision.owner)]
    place = parts.index((own or rolls)[-1])
    until_next_roll = takewhile(lambda part: not isinstance(part, DicePart), parts[place + 1 :])
    return [*_said_in(parts[:place], ("quote",)), parts[place], *_said_in(until_next_roll, tones)]


def _said_in(parts: Iterable[DescriptionPart], tones: tuple[str, ...]) -> list[DescriptionPart]:
    return [part for part in parts if isinstance(part, TextPart) and part.tone in tones]


def decision_card(viewer: Viewer, decision: Decision, answers: Mapping[str, Body] | None = None, **more: Any) -> str:
    snapshot, move = viewer.snapshot, store.book_of(decision.version).all_moves.get(decision.move)
    context: dict[str, Any] = {
        "campaign_id": snapshot.id,
        "key": decision.key,
        "url": reverse("decision", args=[snapshot.id, decision.key]),
        "form_name": decision.form,
        "heading": _heading(viewer, decision),
        "title": title_of(viewer, decision),
        "move_name": viewer.words(move.name) if move else "",
        "rule": viewer.words(move.text) if move and decision.form == "asked" else "",
        "at": decision.at,
        "opened_by": decision.opened_by,
        "secret": decision.secret,
        "before": _what_led_here(viewer, decision),
        "seats": players_of(viewer) if viewer.gm else {},
        "types_dice": viewer.caller.types_dice,
    }
    if decision.kind == "dice" and (formula := formula_of(viewer, decision)):
        context["formula"] = formula
    else:
        caller, actor = caller_for(viewer, decision), decision.subject
        card = card_of(viewer, caller, Reply(pending(decision), answers or {}), actor, decision.version)
        context |= {"card": card, "moot": card.refusal and "drop" in question_of(viewer, decision).suggested}
    return render_to_string("room/decision.html", context | more)


def _row(viewer: Viewer, decision: Decision) -> str:
    snapshot = viewer.snapshot
    names = [snapshot.seats[key].name for key in awaited_seats(snapshot, decision)]
    mine, answers = viewer.is_awaited(decision), viewer.answers(decision)
    # A title can hold what only the one who answers may know, such as how much harm got past an enemy's defences.
    context = {
        "who": _("You") if mine else ", ".join(names) or _("GM"),
        "title": title_of(viewer, decision) if answers else "",
        "heading": _heading(viewer, decision),
        "at": decision.at,
        "mine": mine,
        "url": reverse("decision", args=[snapshot.id, decision.key]) if answers else "",
    }
    if helper := _helper_for(viewer, decision):
        url = reverse("move", args=[snapshot.id, snapshot.book.late_help])
        context |= {"help": f"{url}?actor={helper}&target={decision.actor}", "title": title_of(viewer, decision)}
    return render_to_string("room/waiting.html", context)


def _helper_for(viewer: Viewer, decision: Decision) -> str:
    """The viewer's character who could still help this held roll."""
    if decision.kind != "hold" or viewer.gm or viewer.is_awaited(decision) or not viewer.book.late_help:
        return ""
    return next((key for key in viewer.own_characters() if viewer.snapshot.world[key].in_play), "")


def decision_regions(viewer: Viewer) -> list[Region | Group]:
    snapshot, known = viewer.snapshot, viewer.decisions()
    mine = [decision for decision in known if viewer.is_awaited(decision)]
    # The newest first: it is what was just rolled for.
    opened = mine[: -FORMS_OPEN - 1 : -1]
    rest = [*mine[:-FORMS_OPEN], *(decision for decision in known if not viewer.is_awaited(decision))]
    forms = [
        Region(f"ask-{d.key}", (snapshot.id, snapshot.seq, viewer.key), partial(decision_card, viewer, d))
        for d in opened
    ]
    rows = {
        d.key: Region(f"wait-{d.key}", (snapshot.outline, viewer.key, d.seat), partial(_row, viewer, d))
        for d in rest[:ROWS_LISTED]
    }
    # A roll that this player could help goes with their own choices, which every tab shows.
    calls = [rows.pop(d.key) for d in rest[:ROWS_LISTED] if _helper_for(viewer, d)]
    counts = {"mine": len(mine), "listed": len(rows), "more": max(len(rest) - ROWS_LISTED, 0)}
    heading = Region("wait-count", tuple(counts.values()), partial(render_to_string, "room/wait_count.html", counts))
    return [Group("awaited", [*forms, *calls]), Group("waiting", [heading, *rows.values()])]
