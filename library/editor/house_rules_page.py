"""The page of a rulebook's rulings that have settings, with the fire table as a grid."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from library import store
from library.editor.builder import ControlBuilder
from library.editor.keys import is_editable
from library.editor.session import EditSession
from library.editor.summaries import value_in_words
from library.editor.target import EditTarget
from rules.authoring import words
from rules.authoring.drafts import Draft, draft_of
from rules.engine.odds import fire_odds, percent
from rules.loading import load, shipped
from rules.schema.book import Book
from rules.schema.cells import worst_in
from rules.schema.introspection import Key, Shape, is_within, key_of, shape_at, value_at
from sheets.controls import Control, Select

FIRE_TABLE_ROWS = ("fire", "rows")
POOLS = [str(dice) for dice in range(1, 9)]
USUAL_POOL = "3"


@dataclass(frozen=True)
class Setting:
    control: Control
    default: str = ""
    """Its value in the shipped rulebook, in words."""
    changed: bool = False


@dataclass(frozen=True)
class RulingCard:
    name: str
    text: str
    settings: list[Setting]


@dataclass(frozen=True)
class GridCell:
    select: Select
    result: str
    default: str
    """The shipped rulebook's result in words, if it differs."""


@dataclass(frozen=True)
class GridRow:
    name: str
    cells: list[GridCell]
    percents: list[int]
    """The chances of stress, a wound and a critical."""


def house_rules(request: HttpRequest, target: EditTarget) -> HttpResponse:
    session = EditSession(request, target)
    book = store.book_of(session.digest)
    language = get_language()

    row_ids = list(book.fire.rows) if book.fire else []
    row_shapes = _shapes([(*FIRE_TABLE_ROWS, row_id, "results") for row_id in row_ids], session.draft)
    all_shapes = dict(row_shapes)
    ruling_shapes = {}
    fire_table_notes = []
    for ruling_id, ruling in book.rulings.items():
        keys = [key_of(dotted) for dotted in ruling.keys]
        outside_grid = [key for key in keys if not is_within(key, FIRE_TABLE_ROWS)]
        if outside_grid != keys:
            fire_table_notes.append(ruling.text.in_language(language))
        if shapes := _shapes(outside_grid, session.draft):
            ruling_shapes[ruling_id] = shapes
            all_shapes |= shapes

    if session.read_form(all_shapes) == "save":
        response = session.save(session.draft, request.path)
        if response:
            return response

    builder = session.control_builder()
    original = _shipped_original(book)
    cards = []
    for ruling_id, shapes in ruling_shapes.items():
        ruling = book.rulings[ruling_id]
        settings = [_setting(builder, original, key, shape) for key, shape in shapes.items() if _exists(builder, key)]
        cards.append(RulingCard(ruling.name.in_language(language), ruling.text.in_language(language), settings))
    pool = request.POST["pool"] if request.POST.get("pool") in POOLS else USUAL_POOL
    return session.render(
        "library/house_rules.html",
        rulings=cards,
        rows=[_grid_row(builder, original, key, shape, int(pool)) for key, shape in row_shapes.items()],
        fire_table_notes=fire_table_notes,
        pools=POOLS,
        pool=pool,
    )


def _shapes(keys: Iterable[Key], draft: Draft) -> dict[Key, Shape]:
    """The shapes of the keys that can have a control. One whose section has left the rulebook cannot."""
    shapes = {}
    for key in keys:
        if not key or not is_editable(key) or not isinstance(value_at(draft, key[:-1]), dict):
            continue
        shape = shape_at(key, draft)
        if shape and (shape.optional or value_at(draft, key) is not None):
            shapes[key] = shape
    return shapes


def _exists(builder: ControlBuilder, key: Key) -> bool:
    """Reading the form can remove the effect that held a key."""
    return shape_at(key, builder.draft) is not None


def _shipped_original(book: Book) -> Draft:
    """The shipped rulebook that this one was made from, or {}. A file does not say, so shared rulings decide."""

    def shared_rulings(source: str) -> int:
        return len(load(source).rulings.keys() & book.rulings.keys())

    closest = max(shipped().values(), key=shared_rulings)
    return draft_of(closest) if shared_rulings(closest) else {}


def _setting(builder: ControlBuilder, original: Draft, key: Key, shape: Shape) -> Setting:
    control = builder.control(key, shape, _label(builder, key), _hint(builder, key))
    if not original or value_at(original, key[:-1]) is None or shape_at(key, original) != shape:
        return Setting(control)
    original_control = ControlBuilder(original, builder.language).control(key, shape, "")
    changed = value_at(original, key) != value_at(builder.draft, key)
    return Setting(control, value_in_words(original_control), changed)


def _label(builder: ControlBuilder, key: Key) -> str:
    """The key's label after that of its section."""
    *sections, label = words.breadcrumbs(key, builder.draft, builder.language)
    if not sections:
        return label
    return f"{sections[-1]}: {label[0].lower()}{label[1:]}"


def _hint(builder: ControlBuilder, key: Key) -> str:
    parent = shape_at(key[:-1], builder.draft)
    if parent and parent.kind == "part":
        return words.for_field(parent.model, str(key[-1]), builder.language).hint
    return ""


def _grid_row(builder: ControlBuilder, original: Draft, key: Key, shape: Shape, pool: int) -> GridRow:
    name = words.name_of(value_at(builder.draft, key[:-1]), builder.language)
    selects = builder.face_row(key, shape, words.Caption(name)).faces
    results = value_at(builder.draft, key)
    original_results = value_at(original, key) or results
    cells = []
    for select, result, original_result in zip(selects, results, original_results, strict=True):
        default = "" if result == original_result else words.for_cell(original_result, builder.language)
        cells.append(GridCell(select, worst_in(result), default))
    return GridRow(name, cells, [percent(chance) for chance in fire_odds(results, pool).values()])
