"""The page of a rulebook's rulings that have settings, with the fire table as a grid."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from library import store
from library.controls import Builder, Control
from library.edit_session import EditSession, EditTarget
from rules.authoring import words
from rules.authoring.drafts import Draft, draft_of
from rules.engine.odds import fire_odds, percent
from rules.loading import load, shipped
from rules.schema.book import Book
from rules.schema.introspection import Key, Shape, key_of, shape_at, value_at

ROWS = ("fire", "rows")
POOLS = [str(dice) for dice in range(1, 9)]


def house_rules(request: HttpRequest, bench: EditTarget) -> HttpResponse:
    sitting, language = EditSession(request, bench), get_language()
    book = store.book_of(sitting.digest)
    keys = {name: [key_of(dotted) for dotted in ruling.keys] for name, ruling in book.rulings.items()}
    grid = _shapes([(*ROWS, row, "results") for row in (book.fire.rows if book.fire else ())], sitting.draft)
    settings = {name: _shapes([k for k in held if k[:2] != ROWS], sitting.draft) for name, held in keys.items()}
    shapes = grid | {key: shape for held in settings.values() for key, shape in held.items()}
    if sitting.take(shapes) == "save" and (response := sitting.save(sitting.draft, request.path)):
        return response
    builder, original = Builder(sitting.draft, language), _original(book)
    controls = {key: _control(builder, key, shape) for key, shape in shapes.items() if shape_at(key, sitting.draft)}
    rulings = [
        {
            "name": book.rulings[name].name.in_language(language),
            "text": book.rulings[name].text.in_language(language),
            "settings": [_setting(controls[key], builder, original) for key in held if key in controls],
        }
        for name, held in settings.items()
        if held
    ]
    notes = [book.rulings[name].text for name, held in keys.items() if any(key[:2] == ROWS for key in held)]
    pool = request.POST["pool"] if request.POST.get("pool") in POOLS else "3"
    return sitting.page(
        "library/house_rules.html",
        list(controls.values()),
        rulings=rulings,
        rows=[_row(controls[key], builder, original, int(pool)) for key in grid if key in controls],
        table_notes=[note.in_language(language) for note in notes],
        pools=POOLS,
        pool=pool,
    )


def _shapes(keys: list[Key], draft: Draft) -> dict[Key, Shape]:
    """A key has no control once what held it has been taken out of the book."""
    held = (
        key for key in keys if key and isinstance(value_at(draft, key[:-1]), dict) and key[-1] not in ("format", "do")
    )
    shapes = {key: shape for key in held if (shape := shape_at(key, draft))}
    return {key: shape for key, shape in shapes.items() if shape.optional or value_at(draft, key) is not None}


def _original(book: Book) -> Draft:
    """The shipped rulebook that this one was made from, told by its rulings, since a file keeps no other trace."""
    shared = {source: len(load(source).rulings.keys() & book.rulings.keys()) for source in shipped().values()}
    closest = max(shared, key=shared.__getitem__)
    return draft_of(closest) if shared[closest] else {}


def _control(builder: Builder, key: Key, shape: Shape) -> Control:
    *path, label = words.trail(key, builder.draft, builder.language)
    parent = shape_at(key[:-1], builder.draft)
    hint = (
        words.for_field(parent.model, str(key[-1]), builder.language).hint if parent and parent.kind == "part" else ""
    )
    return builder.control(key, shape, f"{path[-1]}: {label[0].lower()}{label[1:]}" if path else label, hint)


def _setting(control: Control, builder: Builder, original: Draft) -> dict[str, Any]:
    key, shape = control.key, control.shape
    if not shape or not original or value_at(original, key[:-1]) is None or shape_at(key, original) != shape:
        return {"control": control}
    default = Builder(original, builder.language).control(key, shape, "").shown
    return {"control": control, "default": default, "changed": value_at(original, key) != value_at(builder.draft, key)}


def _row(control: Control, builder: Builder, original: Draft, pool: int) -> dict[str, Any]:
    defaults = value_at(original, control.key) or control.value
    return {
        "name": words.name_of(value_at(builder.draft, control.key[:-1]), builder.language),
        "cells": list(_cells(control, defaults)),
        "odds": [f"{percent(chance)}%" for chance in fire_odds(control.value, pool).values()],
    }


def _cells(control: Control, defaults: list[str]) -> Iterator[dict[str, Any]]:
    for cell, default in zip(control.children, defaults, strict=True):
        yield {"control": cell, "default": dict(cell.choices)[default] if default != cell.value else ""}
