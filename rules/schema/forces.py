"""Units, vehicles and the ready-made ones that a GM can put on the table."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import Count, CounterId, Few, Id, Named, Part, Shift, SizeId, Text, WeaponId

Grade = Literal["", "regular", "elite"]


class Units(Part):
    text: Text = Text()
    rating: Text = Text()
    """What the game calls a unit's roll modifier, if it has one."""
    supply: Text = Text()
    """What it calls a unit's stores, if it has them."""
    boxes: Annotated[int, Field(ge=1, le=10)] = 2
    """The track's boxes. Stress is half a box, and a wound a whole one."""
    elite_boxes: Annotated[int, Field(ge=0, le=10)] = 2
    tracked: bool = True
    """New units have a track. Without one, the GM judges when they are out."""
    out: Literal["full", "overflow"] = "full"
    """A unit is out when its last box is crossed, or only when more harm comes."""


class Severity(Named):
    """`name` is what the game calls consequences of this weight."""

    outcome: Text
    """What the vehicle is once it has too many."""
    faults: dict[Id, Text] = {}
    """Named consequences for the GM to choose from."""


class Vehicles(Part):
    text: Text = Text()
    heavy: Severity
    light: Severity
    durability: Few = 2
    """How many consequences of one weight a vehicle bears; one more stops it."""
    own_durability: bool = False
    """Each vehicle has its own."""
    armour_value: bool = False
    """Armour is a number that cancels results, wounds first. Otherwise a vehicle is only armoured or not."""
    crew_hit: bool = False
    """Whoever is aboard takes the harm that gets through."""


class Preset(Named):
    kind: Literal["unit", "vehicle"] = "unit"
    size: SizeId | None = None
    grade: Grade = ""
    """The track of a unit, or of a vehicle's crew."""
    hits: Few = 0
    """If given, it has this many boxes, and each result of any kind crosses one."""
    counters: dict[CounterId, Count] = {}
    """What it starts with, of the counters that its kind owns."""
    rating: Shift = 0
    armour: Few | None = None
    durability: Few | None = None
    weapons: tuple[WeaponId, ...] = ()
