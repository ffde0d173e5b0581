"""The card on which a move is made or a decision answered: the engine's forms as controls, and their effect."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.events.description import INVERTED, RANGES, CheckPart, Description, DescriptionPart, FirePart
from campaigns.events.questions import consequences
from campaigns.visibility import Viewer
from library import store
from rules.engine import Caller, Filled, Perform, Reply, forms, rehearse
from rules.engine.entries import Began, Checked, Entry, Fired
from rules.engine.odds import check_odds, percent
from rules.schema.book import Book
from rules.sheet.fields import LINE_LENGTH
from rules.words import say

# A control's name: `form.field`, with `[]` or `[2]` after it where the field is a list.
CONTROL = re.compile(r"(\w+)\.(\w+)(\[\d*\])?")
FEW = 7
MANY = 8
"""Chips shown before the rest are folded. A list only a little longer is shown whole."""
REACT = "react"


def answers_in(data: QueryDict) -> dict[str, dict[str, Any]]:
    answers: dict[str, dict[str, Any]] = {name: {} for name in data.getlist("asked")}
    for name, values in data.lists():
        if control := CONTROL.fullmatch(name):
            body = answers.setdefault(control[1], {})
            body[control[2]] = [*body.get(control[2], ()), *filter(None, values)] if control[3] else values[-1]
    if "drop" in data:
        return {name: {"drop": True} for name in data.getlist("asked")}
    return answers


def card_of(viewer: Viewer, caller: Caller, command: Perform | Reply, actor: str, version: str) -> dict[str, Any]:
    # An attack is forecast as if rolled at once. Offering the victim a reaction first is a second button.
    answers = {**command.answers, "shot": {**command.answers.get("shot", {}), REACT: False}}
    rehearsal = rehearse(viewer.book, viewer.snapshot.world, caller, replace(command, answers=answers))
    story, book = consequences(viewer, rehearsal, actor, version), store.book_of(version)
    told = [part for part in story.parts if isinstance(part, CheckPart | FirePart)] if story else []
    read = [roll for roll in rehearsal.rolls if isinstance(roll, Checked | Fired)]
    own = command.move if isinstance(command, Perform) else command.decision.thread.frames[-1].move
    chained = [entry for entry in rehearsal.entries if isinstance(entry, Began) and entry.move != own]
    reactions = (field for filled in rehearsal.forms for field in filled.form.fields if field.name == REACT)
    return {
        "forms": [_form(viewer, filled, not place) for place, filled in enumerate(rehearsal.forms)],
        "rolls": [_roll(viewer, book, *pair) for pair in zip(read, told, strict=False)],
        "follows": viewer.words(chained[-1].title) if chained else "",
        "throws": bool(rehearsal.rolls),
        "outcome": list(_worth_showing(story)),
        "refusal": viewer.words(rehearsal.refusal.words) if rehearsal.refusal else "",
        "submit": _submit(told) if rehearsal.rolls else _("Confirm"),
        "reaction": next((viewer.words(field.label) for field in reactions), ""),
    }


def _submit(rolls: list[CheckPart | FirePart]) -> str:
    """The button says what it rolls, since on a phone the table may be below the fold."""
    shots = [roll for roll in rolls if isinstance(roll, FirePart)]
    dice = "2d6" if len(shots) < len(rolls) else f"{shots[0].pool}d · {shots[0].label}" if len(shots) == 1 else ""
    return (_("Roll %(dice)s") % {"dice": dice}).strip()


def _worth_showing(story: Description | None) -> Iterator[DescriptionPart]:
    """The card already shows what was chosen and typed."""
    for part in story.parts if story else ():
        if part.type == "change" or getattr(part, "tone", "") in ("warn", "result"):
            yield part


def _roll(viewer: Viewer, book: Book, roll: Entry, part: DescriptionPart) -> dict[str, Any]:
    if isinstance(roll, Checked):
        odds, start = [], 0.0
        for band, chance in check_odds(roll.total, roll.has_crit).items():
            tone = INVERTED[band] if roll.inverted else band
            totals = "10–11" if band == "hit" and roll.has_crit else RANGES[band]
            odds.append({"band": totals, "tone": tone, "percent": percent(chance), "x": f"{start:.2f}"})
            start += float(chance) * 100
        return {"check": part, "odds": odds}
    assert isinstance(roll, Fired)
    assert book.fire
    letters = {result: viewer.words(letter) for result, letter in book.fire.letters.items()}
    rows = [
        {
            "name": viewer.words(row.name),
            "lit": name == roll.solution.row,
            "cells": [letters.get(r, r[0]) for r in row.results],
        }
        for name, row in book.fire.rows.items()
    ]
    odds = [
        {"band": viewer.words(say(f"result_{harm}")), "letter": letters.get(harm), "percent": percent(p)}
        for harm, p in roll.solution.odds.items()
    ]
    return {"fire": part, "rows": rows, "odds": odds}


def _form(viewer: Viewer, filled: Filled, first: bool) -> dict[str, Any]:
    form = filled.form
    fields = (field for field in form.fields if field.name != REACT)
    controls = [_control(viewer, f"{filled.name}.{field.name}", field, filled.answer[field.name]) for field in fields]
    targets = filled.answer.get("targets", ())
    folds = [_fold(viewer, key, controls) for key in targets] if len(targets) > 1 else []
    controls = [control for control in controls if not any(control in fold["controls"] for fold in folds)]
    return {
        "name": filled.name,
        "draft": reverse("edit_sheet", args=[viewer.campaign_id, form.owner]) if form.name == "letter" else "",
        "title": "" if first and form.kind == "shot" else viewer.words(form.title),
        "notes": [viewer.words(note) for note in form.notes],
        "controls": [control for control in controls if not control.get("tucked")],
        "tucked": [control for control in controls if control.get("tucked")],
        "folds": [fold for fold in folds if fold["controls"]],
    }


def _fold(viewer: Viewer, target: str, controls: list[dict[str, Any]]) -> dict[str, Any]:
    """One of several targets' situations, folded to a line that says what is chosen."""
    own = [control for control in controls if control["name"].removesuffix("[]").endswith(f"_{target}")]
    chosen = [o["label"] for control in own for o in control.get("options", ()) if o["on"] and o["id"] not in ("", "0")]
    return {"key": target, "name": viewer.name_of(target), "chosen": ", ".join(chosen), "controls": own}


def _control(viewer: Viewer, name: str, field: forms.Input, value: Any) -> dict[str, Any]:
    control = {
        "name": name,
        "label": viewer.words(field.label),
        "value": value,
        "tucked": getattr(field, "tucked", False),
    }
    match field:
        case forms.Choice():
            nothing = [forms.Option("", field.optional)] if field.optional else []
            listed = [*field.options, *nothing] if field.style == "list" else [*nothing, *field.options]
            return control | {"shape": field.style, "type": "radio", "options": _options(viewer, listed, [value])}
        case forms.Choices() if field.repeat:
            listed = [*field.options, forms.Option("", "—")]
            slots = [_options(viewer, listed, [value[n] if n < len(value) else ""]) for n in range(field.most)]
            return control | {"shape": "slots", "slots": slots}
        case forms.Choices():
            kind = "radio" if field.least == field.most == 1 else "checkbox"
            options = _options(viewer, list(field.options), value)
            return control | {
                "shape": field.style,
                "type": kind,
                "name": f"{name}[]",
                "options": options,
                "most": field.most,
            }
        case forms.Number() if field.most - field.least < FEW:
            numbers = [forms.Option(str(n), n) for n in range(field.least, field.most + 1)]
            return control | {"shape": "few", "type": "radio", "options": _options(viewer, numbers, [str(value)])}
        case forms.Number():
            return control | {"shape": "number", "least": field.least, "most": field.most}
        case forms.Writing():
            return control | {"shape": "long" if field.most > LINE_LENGTH else "line", "most": field.most}
        case forms.Flag():
            return control | {"shape": "flag", "hint": viewer.words(field.hint)}
    return control | {"shape": "none"}


def _options(viewer: Viewer, options: list[forms.Option], chosen: list[str]) -> list[dict[str, Any]]:
    crowded = len(options) > MANY + 2
    return [
        {
            "id": option.id,
            "label": viewer.words(option.label),
            "hint": viewer.words(option.off or option.hint),
            "off": bool(option.off),
            "mark": option.mark,
            "on": option.id in chosen,
            "crowded": crowded,
            "spare": crowded and place >= MANY and option.id not in chosen,
        }
        for place, option in enumerate(options)
    ]
