"""What a character's sheet holds, and how harm, bonds and experience work on it."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import (
    MAX_COUNT,
    Abbreviated,
    ConditionId,
    Count,
    CounterId,
    Few,
    Floor,
    Id,
    MoveId,
    Named,
    Part,
    PerkId,
    PlaybookId,
    Shift,
    StatId,
    Text,
    WeaponId,
    WeaponKind,
)
from rules.schema.effects import Effects
from rules.schema.modifiers import Modifier, Modifiers

Owner = Literal["character", "unit", "vehicle", "party"]


class Stat(Abbreviated):
    min: Annotated[int, Field(ge=-20, le=0)] = -3
    max: Annotated[int, Field(ge=0, le=20)] = 3


class Rollover(Part):
    at: Annotated[int, Field(ge=1, le=99)]
    into: CounterId


class Counter(Abbreviated):
    """A sheet that has none of its own gains and spends its unit's, its vehicle's or the party's."""

    start: Annotated[int, Field(ge=-99, le=MAX_COUNT)] = 0
    max: Count = MAX_COUNT
    min: Floor = 0
    """Effects can take it this far below 0. A cost is never paid on credit."""
    owners: Annotated[tuple[Owner, ...], Field(min_length=1)] = ("character",)
    """Each character, unit or vehicle has its own. The party has one for all."""
    playbooks: tuple[PlaybookId, ...] = ()
    """If given, a character has it only with one of these playbooks, or with a perk that no other offers."""
    supply: bool = False
    """It is a name for the units' stores (`units.supply`), so that costs and effects can use them."""
    pool: bool = False
    """It has a base beside its current value, and a refill brings it back to that."""
    rollover: Rollover | None = None
    """On reaching `at`, that much turns into one of another counter."""
    pips: Few = 0
    """Draw it as this many circles."""

    @property
    def sheet_kinds(self) -> tuple[str, ...]:
        """The kinds of sheet that it is written on."""
        if self.supply:
            return ("unit",)
        return tuple("table" if owner == "party" else owner for owner in self.owners)

    def is_for(self, playbook_id: str) -> bool:
        return not self.playbooks or playbook_id in self.playbooks


class Trait(Named):
    """A line of a character's sheet, such as a rank or a look. It is asked for with the playbook."""

    choices: dict[Id, Text] = {}
    """The list to choose from. With none, the player writes a line."""
    playbooks: tuple[PlaybookId, ...] = ()
    """If given, only these playbooks have it."""

    def is_for(self, playbook_id: str) -> bool:
        return not self.playbooks or playbook_id in self.playbooks


class StressKind(Abbreviated):
    """`text` is how the character must react."""

    boxes: Annotated[int, Field(ge=1, le=10)] = 2


class Condition(Named):
    tone: Literal["plain", "warn", "bad"] = "warn"
    ends: Literal["scene", "critical"] | None = None
    """It goes when the scene is cleared, or when no critical wound is left."""
    treatable: bool = False
    """The `condition` remedy can remove it."""
    forbids: tuple[MoveId, ...] = ()
    """Moves that its bearer cannot make, unless the GM waives it."""
    takes_out: bool = False
    """A unit with it is out of the fight."""
    after_action: MoveId | None = None
    """A move that follows each action of its bearer."""
    modifiers: Modifiers = ()
    """They apply to its bearer for as long as it lasts."""


class Defence(Part):
    counter: CounterId
    spent: bool = False
    """True: the victim chooses how many points to spend. False: it is subtracted each time, and stays."""
    attacks_only: bool = False


class Stabilising(Part):
    condition: ConditionId
    suspends: tuple[ConditionId, ...] = ()
    """Conditions that it lifts."""
    holds: bool = False
    """It lasts only until the helper's next action, and then what it lifted returns."""


class CinematicDeath(Part):
    on: bool = False
    stats: Annotated[tuple[StatId, ...], Field(min_length=1)]
    """A survivor loses 1 from one of these."""
    survive: Effects = ()


class Harm(Part):
    text: Text = Text()
    wounds: Annotated[dict[Id, Abbreviated], Field(max_length=20)] = {}
    """A box for each."""
    stress: Annotated[dict[Id, StressKind], Field(max_length=10)] = {}
    """A kind with id `fear` and two boxes has the boxes `fear_1` and `fear_2`."""
    wound_defence: Defence | None = None
    stress_defence: Defence | None = None
    critical_counts: Annotated[int, Field(ge=1, le=2)] = 1
    """How much a crossed box adds to a roll on wounds."""
    on_critical: Effects = ()
    """Once an attack, after all its boxes are marked. The victim is the actor."""
    stabilising: Stabilising | None = None
    cinematic_death: CinematicDeath | None = None


class Bonds(Named):
    max: Count = 99
    min: Floor = 0
    with_anyone: bool = False
    """A character can also have a bond with an enemy, a unit or a vehicle."""
    warn_above: Count | None = None
    rolls_over_to: Count | None = None
    """On reaching `max`, a bond drops to this and its owner marks XP."""
    xp_when_zeroed: Few = 0
    """XP for the owner of a bond that a move brings down to 0."""


class Grant(Part):
    stats: dict[StatId, Shift] = {}
    counters: dict[CounterId, Shift] = {}
    """Added for as long as the character has this; for a pool, to its base too."""


class Knack(Part):
    """A short way to write a modifier of the moves that it names."""

    moves: Annotated[tuple[MoveId, ...], Field(min_length=1)]
    stat: StatId | None = None
    """The player may roll this in place of the move's own stat."""
    bonus: Shift = 0
    """Added to the check."""
    picks: Few = 0
    """More options to pick."""
    cost: dict[CounterId, Count] = {}
    """If given, it is offered before the roll at this price."""

    @property
    def as_modifier(self) -> Modifier:
        return Modifier(moves=self.moves, stat=self.stat, bonus=self.bonus, picks=self.picks, cost=self.cost)


class Marksmanship(Part):
    """A short way to write a modifier of attacks."""

    rows: Shift = 0
    dice: Shift = 0
    weapons: tuple[WeaponKind, ...] = ("firearm", "melee", "other")
    cost: dict[CounterId, Count] = {}
    """If given, it is offered on the attack card at this price."""

    @property
    def as_modifier(self) -> Modifier:
        return Modifier(rows=self.rows, dice=self.dice, weapons=self.weapons, cost=self.cost)


class Perk(Named, Grant):
    """A playbook's move or a perk. Moves and options that name it in their `perk` are its owner's alone."""

    modifiers: Modifiers = ()
    """What it does to its owner's moves and attacks."""
    knack: Knack | None = None
    attack: Marksmanship | None = None
    personal: bool = False
    """Never on offer: only the GM gives it to a character."""


class Playbook(Named, Grant):
    free_stat: Few = 0
    """Added to one stat that the playbook leaves at 0."""
    start: dict[CounterId, Count] = {}
    """Counters given once, at creation."""
    perks: tuple[PerkId, ...] = ()
    fixed_perks: tuple[PerkId, ...] = ()
    """Every character of this playbook starts with these."""
    start_perks: Few = 1
    """How many more of `perks` a new character chooses."""
    loadout: tuple[WeaponId, ...] = ()
    """A new character gets all of these."""
    weapons: tuple[WeaponId, ...] = ()
    """A new character chooses among these."""
    start_weapons: Annotated[int, Field(ge=1, le=10)] = 1
    """How many of `weapons` they choose."""
    last_move: Named | None = None
    """What the character does in a cinematic death."""

    @property
    def all_perks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.fixed_perks, *self.perks)))


class AdvanceOption(Named):
    times: Few = 1
    level: Few = 1
    """The level that unlocks it."""
    free: bool = False
    """It costs nothing, and adds no level."""
    effects: Effects = ()


class Advancement(Part):
    text: Text = Text()
    xp: CounterId
    """The counter that a miss raises."""
    cost: dict[CounterId, Count] = {}
    first_level: Few = 1
    """A character's level is this and the advances taken."""
    shows_level: bool = False
    options: dict[Id, AdvanceOption] = {}


class Creation(Part):
    text: Text = Text()
    playbook_name: Text = Text()
    """What the game calls a playbook."""
    perks_name: Text = Text()
    """What it calls perks."""
    move: MoveId | None = None
    """The move that guides a new character."""
    replacement: Effects = ()
    """For a character who takes the place of a dead one."""
