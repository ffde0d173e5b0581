"""A modifier: what it changes in a move or an attack, and when. Perks, conditions and one effect carry them."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import ConditionId, Count, CounterId, Few, MoveId, Part, RangeId, Shift, StatId, Text, WeaponKind

Span = Literal["scene", "rest", "operation", "removed"]


class Measure(Part):
    """A number that is read from the sheet of whoever rolls: these counters, plus those of these conditions marked."""

    counters: tuple[CounterId, ...] = ()
    conditions: tuple[ConditionId, ...] = ()
    each: Shift = 1
    """What each point adds to the roll; negative to subtract."""
    most: Few = 20
    """The most points that count."""


class Modifier(Part):
    """It applies by itself, unless it has `ask` or `cost`, or the table does not know the range or the target."""

    moves: tuple[MoveId, ...] = ()
    """The moves that it applies to; all of them if left out, except checks that take no bonuses."""
    bonus: Shift = 0
    """Added to the check."""
    ask: bool = False
    """The player is asked each time whether it applies."""
    cost: dict[CounterId, Count] = {}
    """If given, it is offered at this price."""
    times: Annotated[int, Field(ge=1, le=20)] = 1
    """With `cost`: it can be bought up to this many times at once, and counts each time."""
    count: Measure | None = None
    """Added to the check too."""
    stat: StatId | None = None
    """The player may roll this in place of the move's own stat."""
    picks: Few = 0
    """More options for the actor to pick."""
    spares: Few = 0
    """Fewer options where they are a price: in a pick that has `at_least`, or that somebody else makes."""
    discount: dict[CounterId, Count] = {}
    """Taken off the cost of the move, of each option picked, and of a fire mode."""
    help: Few = 0
    """Added to each bonus that the move gives to somebody else's check, by `forward` or `assist`."""
    dice: Shift = 0
    """Added to an attack's dice."""
    rows: Shift = 0
    """Added to an attack's row."""
    weapons: tuple[WeaponKind, ...] = ("firearm", "melee", "other")
    """An attack gets it only with these kinds of weapon."""
    ranges: tuple[RangeId, ...] = ()
    """If given, it applies only to a target at one of these ranges."""
    label: Text = Text()
    """What cards call it; by default, the name of the perk, condition or move that gives it."""
    text: Text = Text()
    """When it applies, for the player who is asked; by default, the text of the perk or condition."""

    @property
    def changes_check(self) -> bool:
        return bool(self.bonus or self.count or self.stat)

    @property
    def changes_damage(self) -> bool:
        return bool(self.dice or self.rows)

    @property
    def does_nothing(self) -> bool:
        changes_move = self.picks or self.spares or self.discount or self.help
        return not (self.changes_check or self.changes_damage or changes_move)


Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=10)]
