"""Every kind of sheet: the fields that it holds, who may make one, and how it is shown."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Literal

from rules.schema.book import Book
from rules.sheet import book_fields
from rules.sheet.field_types import Field, Privacy
from rules.sheet.model import Sheet, SheetKind
from rules.words import say


def _nothing(book: Book) -> dict[str, Any]:
    return {}


@dataclass(frozen=True)
class Kind:
    name: SheetKind
    fields: tuple[Field, ...]
    made_by: Literal["player", "gm", "nobody"] = "gm"
    """A GM may make whatever a player may."""
    starts_with: Callable[[Book], dict[str, Any]] = _nothing
    template: str = ""
    """Its card is `templates/sheets/TEMPLATE.html`."""
    fights: bool = False
    """It has an owner and a side, makes moves, and can be a target."""
    enemy_by_default: bool = False
    """One that a GM makes is an enemy unless they say otherwise."""
    on_stage: bool = False
    """Its card stands under the scene's heading, for everyone who may see it."""

    @cached_property
    def by_path(self) -> dict[str, Field]:
        return {field.path: field for field in self.fields}


def _new_unit(book: Book) -> dict[str, Any]:
    return {Sheet.grade.path: "regular"} if book.units.tracked else {}


def _new_vehicle(book: Book) -> dict[str, Any]:
    if book.vehicles and book.vehicles.own_durability:
        return {Sheet.durability.path: book.vehicles.durability}
    return {}


def _new_clock(book: Book) -> dict[str, Any]:
    return {Sheet.segments.path: 6}


def _new_scene(book: Book) -> dict[str, Any]:
    return {Sheet.prepared.path: True}


def _counter_fields(kind: SheetKind, privacy: Privacy = "detail") -> tuple[Field, ...]:
    """The counters that the rulebook gives to a kind other than the character."""
    counter = partial(book_fields.counter, kind=kind)
    base = partial(book_fields.counter_base, kind=kind)
    return (
        replace(Sheet.counters, in_book=counter, privacy=privacy, always_listed=False),
        replace(Sheet.bases, in_book=base, privacy=privacy, writer="gm" if kind == "table" else "keeper"),
    )


BASIC_FIELDS: tuple[Field, ...] = (Sheet.name, Sheet.hidden, Sheet.removed, Sheet.gm_notes, Sheet.prepared)
COMMON_FIELDS: tuple[Field, ...] = (*BASIC_FIELDS, Sheet.scene)
FIGHTER_FIELDS: tuple[Field, ...] = (
    *COMMON_FIELDS,
    Sheet.zone,
    Sheet.owner,
    Sheet.deputy,
    Sheet.enemy,
    Sheet.shown,
    Sheet.absent,
    Sheet.notes,
    Sheet.background,
    Sheet.weapons,
    Sheet.items,
    Sheet.suppression,
    Sheet.cover,
    Sheet.last_shot,
    Sheet.sightings,
    Sheet.factors,
    Sheet.ranges,
    Sheet.conditions,
    Sheet.forward,
    Sheet.modifiers,
    Sheet.loans,
)
FORCE_FIELDS: tuple[Field, ...] = (
    *FIGHTER_FIELDS,
    Sheet.grade,
    Sheet.track,
    Sheet.hits,
    Sheet.size,
    Sheet.rating,
    Sheet.supply,
)

_DECLARED = (
    Kind(
        "character",
        made_by="player",
        template="character",
        fights=True,
        fields=(
            *FIGHTER_FIELDS,
            Sheet.callsign,
            Sheet.letter,
            Sheet.portrait,
            Sheet.npc,
            Sheet.status,
            Sheet.playbook,
            Sheet.unit,
            Sheet.ride,
            Sheet.holding,
            Sheet.replaces,
            Sheet.stats,
            Sheet.counters,
            Sheet.bases,
            Sheet.traits,
            Sheet.wounds,
            Sheet.stress,
            Sheet.reaction,
            Sheet.bonds,
            Sheet.perks,
            Sheet.taken,
            Sheet.orders,
            Sheet.lifted,
            Sheet.granted,
            Sheet.used,
            Sheet.rested,
            Sheet.first_bonds,
            Sheet.unwritten,
            Sheet.honoured,
        ),
    ),
    Kind(
        "unit",
        made_by="player",
        starts_with=_new_unit,
        template="force",
        fights=True,
        enemy_by_default=True,
        fields=(*FORCE_FIELDS, *_counter_fields("unit"), Sheet.out, Sheet.members),
    ),
    Kind(
        "vehicle",
        made_by="player",
        starts_with=_new_vehicle,
        template="force",
        fights=True,
        enemy_by_default=True,
        fields=(
            *FORCE_FIELDS,
            *_counter_fields("vehicle"),
            replace(Sheet.out, label=say("field_crew_out")),
            Sheet.armoured,
            Sheet.armour,
            Sheet.durability,
            Sheet.heavy,
            Sheet.light,
            Sheet.faults,
        ),
    ),
    Kind(
        "clock",
        starts_with=_new_clock,
        template="clock",
        on_stage=True,
        fields=(*COMMON_FIELDS, Sheet.segments, Sheet.filled),
    ),
    Kind(
        "note",
        made_by="player",
        template="note",
        on_stage=True,
        fields=(
            Sheet.name,
            Sheet.hidden,
            replace(Sheet.removed, writer="keeper"),
            Sheet.gm_notes,
            Sheet.prepared,
            Sheet.scene,
            replace(Sheet.body, writer="keeper"),
            replace(Sheet.image, privacy="face", writer="keeper"),
            Sheet.category,
            Sheet.author,
            Sheet.shown_to,
        ),
    ),
    Kind(
        "scene",
        starts_with=_new_scene,
        fields=(
            *BASIC_FIELDS,
            Sheet.order,
            replace(Sheet.mission, privacy="gm", cleared_with_scene=False),
            replace(Sheet.body, label=say("field_read_aloud"), privacy="gm"),
            Sheet.complications,
            Sheet.start_zone,
            Sheet.image,
        ),
    ),
    Kind(
        "zone",
        fields=(
            *COMMON_FIELDS,
            replace(Sheet.cover, writer="gm", cleared_with_scene=False),
            replace(Sheet.factors, writer="gm", cleared_with_scene=False),
            Sheet.paths,
            Sheet.hidden_paths,
            Sheet.x,
            Sheet.y,
        ),
    ),
    Kind(
        "table",
        made_by="nobody",
        fields=(
            replace(Sheet.name, writer="gm"),
            Sheet.pitch,
            Sheet.operation,
            Sheet.scene_title,
            Sheet.mission,
            Sheet.running_scene,
            Sheet.missions,
            Sheet.operation_number,
            Sheet.intel,
            Sheet.vital_intel,
            Sheet.typed_dice,
            Sheet.public_rolls,
            Sheet.language,
            Sheet.rulebook,
            Sheet.away,
            Sheet.pins,
            *_counter_fields("table", privacy="face"),
        ),
    ),
)

KINDS: dict[SheetKind, Kind] = {kind.name: kind for kind in _DECLARED}
FIGHTERS = tuple(kind.name for kind in _DECLARED if kind.fights)


def kind_of(sheet: Sheet) -> Kind:
    return KINDS[sheet.kind]


def creatable_kinds() -> list[SheetKind]:
    """The kinds that someone can make, and that an archive may hold as sheets."""
    return [kind.name for kind in KINDS.values() if kind.made_by != "nobody"]


def stage_kinds() -> list[SheetKind]:
    return [kind.name for kind in KINDS.values() if kind.on_stage]
