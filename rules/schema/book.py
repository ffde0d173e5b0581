"""A whole rulebook."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import Id, MoveId, Named, Part, Text
from rules.schema.fire import FireTable, Tag, Weapon
from rules.schema.forces import Preset, Units, Vehicles
from rules.schema.moves import Move
from rules.schema.sheet import Advancement, Bonds, Condition, Counter, Creation, Harm, Perk, Playbook, Stat, Trait

FORMAT = 1


class Ruling(Named):
    """A default chosen where the game's text is silent or unclear."""

    keys: tuple[str, ...] = ()
    """Dotted keys of this file that hold it, which makes it a house rule that a campaign can change."""


class Operations(Part):
    text: Text = Text()
    closing_move: MoveId | None = None
    """Every character makes it when the GM closes an operation."""


class Book(Part):
    format: Literal[1]
    """The version of this file format."""
    name: Text
    text: Text = Text()
    """What the game is about."""
    credit: Text = Text()
    accent: Literal["olive", "rust", "steel", "plum"] = "olive"
    late_help: MoveId | None = None
    """A move that can add 1 after the dice. A result that it could change is held until it is settled."""
    stat_move: MoveId | None = None
    """The move that a tap on a stat makes."""
    stats: Annotated[dict[Id, Stat], Field(min_length=1, max_length=12)]
    counters: Annotated[dict[Id, Counter], Field(max_length=20)] = {}
    traits: Annotated[dict[Id, Trait], Field(max_length=40)] = {}
    bonds: Bonds | None = None
    harm: Harm = Harm()
    conditions: dict[Id, Condition] = {}
    advancement: Advancement | None = None
    creation: Creation = Creation()
    operations: Operations = Operations()
    fire: FireTable | None = None
    tags: dict[Id, Tag] = {}
    weapons: dict[Id, Weapon] = {}
    units: Units = Units()
    vehicles: Vehicles | None = None
    presets: dict[Id, Preset] = {}
    """Ready-made enemies, allies and vehicles."""
    groups: dict[Id, Text] = {}
    """Headings in the list of moves."""
    moves: dict[Id, Move] = {}
    """The game's basic moves."""
    procedures: dict[Id, Move] = {}
    """Everything else that is made like a move: perks' moves, buying, advancing, what the GM rules."""
    perks: dict[Id, Perk] = {}
    playbooks: dict[Id, Playbook] = {}
    topics: dict[Id, Named] = {}
    """Further articles for the rules reference."""
    rulings: dict[Id, Ruling] = {}

    @cached_property
    def all_moves(self) -> dict[str, Move]:
        return self.moves | self.procedures

    @cached_property
    def stress_boxes(self) -> dict[str, str]:
        """Each stress box's id, with the id of its kind."""
        boxes = {}
        for kind, stress in self.harm.stress.items():
            for number in range(1, stress.boxes + 1):
                boxes[f"{kind}_{number}"] = kind
        return boxes
