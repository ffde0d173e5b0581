"""A campaign as the engine sees it: sheets, each a flat map from a path such as `stats.luck` to a value."""

from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from rules.schema.base import Few, Part, Shift
from rules.schema.book import Book
from rules.words import Name

SheetKind = Literal["character", "unit", "vehicle", "clock", "note", "table"]
FIGHTERS = ("character", "unit", "vehicle")
TABLE = "table"
"""The key of the one sheet that holds what belongs to nobody: the scene, the operation and the settings."""

EMPTY, SLASHED, CROSSED = 0, 1, 2


class CarriedWeapon(Part):
    """A weapon on a sheet: one of the rulebook's, with whatever its owner changed, or a made-up one."""

    base: Annotated[str, StringConstraints(max_length=40)] = ""
    name: Annotated[str, StringConstraints(max_length=80)] = ""
    damage: Few | None = None
    tags: Annotated[tuple[Annotated[str, StringConstraints(max_length=40)], ...], Field(max_length=20)] = ()


class Bonus(Part):
    """A modifier that waits for its holder's next check."""

    value: Shift = 1
    source: Annotated[str, StringConstraints(max_length=40)] = ""
    scene: bool = False


@dataclass
class Sheet:
    """A path that is 0, false or empty is left out of `values`."""

    key: str
    kind: SheetKind
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def ref(self) -> Name:
        return Name(sheet=self.key)

    @property
    def in_play(self) -> bool:
        return not self.has("removed") and not self.has("status")

    def has(self, path: str) -> bool:
        return path in self.values

    def number(self, path: str) -> int:
        return int(self.values.get(path, 0))

    def text(self, path: str) -> str:
        return str(self.values.get(path, ""))

    def under(self, group: str) -> dict[str, Any]:
        prefix = f"{group}."
        return {path.removeprefix(prefix): value for path, value in self.values.items() if path.startswith(prefix)}

    def free_path(self, group: str) -> str:
        """A path for one more weapon, item or bonus, after those that it has."""
        last = max((int(key) for key in self.under(group) if key.isdecimal()), default=0)
        return next(path for number in count(last + 1) if not self.has(path := f"{group}.{number}"))

    def copy(self) -> "Sheet":
        return Sheet(self.key, self.kind, dict(self.values))


World = dict[str, Sheet]


def blank(book: Book, kind: SheetKind) -> dict[str, Any]:
    """What a new sheet starts with."""
    values: dict[str, Any] = {}
    if kind == "character":
        values |= {f"counters.{name}": counter.start for name, counter in book.counters.items()}
        values |= {f"bases.{name}": counter.start for name, counter in book.counters.items() if counter.pool}
    elif kind == "unit" and book.units.tracked:
        values["grade"] = "regular"
    elif kind == "vehicle" and book.vehicles and book.vehicles.own_durability:
        values["durability"] = book.vehicles.durability
    elif kind == "clock":
        values["segments"] = 6
    return {path: value for path, value in values.items() if value}


def from_preset(book: Book, preset_id: str) -> dict[str, Any]:
    preset = book.presets[preset_id]
    values = blank(book, preset.kind) | {
        "size": preset.size,
        "grade": preset.grade,
        "rating": preset.rating,
        "armoured": preset.armour is not None,
        "armour": preset.armour,
    }
    if preset.durability is not None:
        values["durability"] = preset.durability
    values |= {f"weapons.{number}": {"base": weapon} for number, weapon in enumerate(preset.weapons, 1)}
    return {path: value for path, value in values.items() if value}
