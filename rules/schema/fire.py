"""The fire table and everything that moves an attack on it."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import (
    Abbreviated,
    Count,
    CounterId,
    Few,
    Id,
    MoveId,
    Named,
    Part,
    RangeId,
    RowId,
    Shift,
    TagId,
    Text,
    WeaponKind,
)
from rules.schema.cells import Cell, Result
from rules.schema.effects import Effects


class Row(Named):
    results: tuple[Cell, Cell, Cell, Cell, Cell, Cell]
    """What each face does, from 1 to 6. Always words: the letters for them differ between games."""


class Cover(Abbreviated):
    dice: Shift


class Factor(Named):
    rows: Shift = 0
    dice: Shift = 0
    on: Literal["attacker", "target", "either", "both"]
    """Whose circumstance it is. `either` counts once if either side has it; `both` counts for each side that does."""
    weapons: tuple[WeaponKind, ...] = ("firearm", "melee", "other")
    """The kinds of weapon that it affects."""
    lasts: Literal["scene", "turn"] = "scene"
    """`turn` ends with its bearer's next action."""
    helpless: bool = False
    """Its bearer is not offered the reaction move."""
    exclusive: Id | None = None
    """A combatant has one factor at most among those that share this word."""


class Mode(Named):
    """A way of firing that a tag allows. One mode at most is used in an attack."""

    cost: dict[CounterId, Count] = {}
    dice: Shift = 0
    row: RowId | None = None
    """Fixes the row, whatever else applies."""
    area: bool = False


class Tag(Named):
    rows: Shift = 0
    dice: Shift = 0
    ranges: tuple[RangeId, ...] = ()
    """If given, `rows` and `dice` apply only at these ranges."""
    mode: Mode | None = None
    """A mode that it allows, under the tag's own id."""
    pierces: bool = False
    """It can harm armour."""
    area: bool = False
    """One attack can have several targets."""
    lethal: bool = True
    """False: a fatal result kills only if the GM so rules."""
    stress: bool = True
    """False: its stress results are dropped."""
    single_use: bool = False
    shown_with_harm: bool = False
    """Its text is shown to the victim."""
    on_hit: Effects = ()
    """After any result lands. The victim is the target."""
    on_wound: Effects = ()
    """After a wound or critical that no defence stopped."""


class Weapon(Named):
    kind: WeaponKind = "firearm"
    damage: Few | None = None
    """Dice of damage. Left out for a weapon that only has `effects`."""
    outer_damage: Few | None = None
    """Dice for targets away from the centre of a blast."""
    ranges: tuple[RangeId, ...] = ()
    """Where it has no penalty."""
    only_in_range: bool = False
    """It has no effect at other ranges."""
    tags: tuple[TagId, ...] = ()
    effects: Effects = ()
    """What it does to each target besides damage."""
    innate: bool = False
    """Every character has it."""


class FireTable(Part):
    name: Text
    """What the game calls a row."""
    text: Text = Text()
    rows: Annotated[dict[Id, Row], Field(min_length=1, max_length=12)]
    """From the weakest to the deadliest."""
    start: RowId
    overflow: Literal["per_step", "flat"] = "per_step"
    """Past either end of the table: a die for each step, or one die in all."""
    letters: dict[Result, Text] = {}
    """How the table prints each result."""
    cover: Annotated[tuple[Cover, ...], Field(max_length=9)] = ()
    """Levels of cover from 1 up. It never helps in melee."""
    factors: dict[Id, Factor] = {}
    sizes: dict[Id, Named] = {}
    """From the smallest up; each step between attacker and target is a row."""
    ranges: dict[Id, Named] = {}
    """From the shortest up; each step from the weapon's nearest band costs a die."""
    suppression: tuple[Named, ...] = ()
    """Names of the ladder's steps from 1 up; the last one repeats. Each step costs the bearer's fire a row."""
    move: MoveId
    """The move that a weapon's attack button makes."""
    melee_move: MoveId | None = None
    """The same for a melee weapon, if it differs."""
    npc_move: MoveId
    """The move by which units and vehicles attack."""
    reaction: MoveId | None = None
    """A move offered to a character who is shot at, before the damage dice."""
