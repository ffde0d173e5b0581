"""A move: its cost, its roll, its bands and its options."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import Count, CounterId, GroupId, Id, Named, Part, PerkId, Shift, StatId, TagId, Text
from rules.schema.effects import Effects
from rules.schema.modifiers import Measure

BandId = Literal["miss", "partial", "hit", "crit"]
ActorKind = Literal["character", "unit", "vehicle"]


class Stake(Part):
    """Rolling on an amount spent. It is gone whatever the dice show."""

    counter: CounterId
    most: Annotated[int, Field(ge=1, le=20)] = 3
    """The most that can be spent; the least is 1."""
    cap: Annotated[int, Field(ge=1, le=20)] = 3
    """The most that it adds to the roll."""


class Circumstance(Named):
    """A question before the roll, whose answer modifies it. `name` labels the modifier, and `text` asks."""

    yes: Shift = 0
    no: Shift = 0
    intel: bool = False
    """Answered yes to begin with when the party holds intel, which that answer uses up."""


class Roll(Part):
    """A check: 2d6 and modifiers."""

    stats: dict[StatId, Text] = {}
    """The stats that can be rolled, each with a hint of when. The player chooses if there are several."""
    stake: Stake | None = None
    """An amount spent, rolled in place of a stat."""
    add: Literal["bond", "wounds", "rating"] | None = None
    """The actor's bond with the target, the actor's marked wound boxes, or the unit's rating."""
    count: Measure | None = None
    """Add counters, or the number of conditions marked."""
    circumstances: dict[Id, Circumstance] = {}
    inverted: bool = False
    """High is bad: the colours swap."""
    miss_xp: bool = True
    """A total of 6 or less marks XP."""
    takes_bonuses: bool = True
    """Bonuses to the next check apply, and are used up."""
    can_be_helped: bool = True
    """The result can be held for a move that is made after the dice."""


class Band(Part):
    text: Text = Text()
    """What this result means."""
    effects: Effects = ()


class MoveOption(Named):
    effects: Effects = ()
    comrade: bool = False
    """Whoever takes it names a comrade, who is the target of its effects."""
    perk: PerkId | None = None
    """On offer only to an actor with this perk."""
    incoming_rows: Shift = 0
    """Rows added to this move's return fire."""
    cost: dict[CounterId, Count] = {}
    """What the actor pays to take it."""


class Way(Named):
    """One of several ways to make a move, chosen before the roll. Its bands replace the move's."""

    before: Effects = ()
    bands: dict[BandId, Band] = {}


class Target(Part):
    kind: Literal["comrade", "foe", "anyone", "vehicle", "unit"]
    """`comrade` is another character; `foe` is anyone, with enemies offered first; `unit` is a friendly unit."""
    optional: bool = False
    """The move can be made against someone who has no sheet."""


class Move(Named):
    """It resolves in this order: target, way, question, `declare`, cost, `before`, roll, band, `after`."""

    group: GroupId | None = None
    actors: tuple[ActorKind, ...] = ("character",)
    """Which kinds of sheet can make it. With none, it belongs to the table and only the GM makes it."""
    gm_only: bool = False
    perk: PerkId | None = None
    """Only a character with this perk can make it."""
    listed: bool = True
    """False for a move that only other rules start."""
    action: bool = True
    """It counts as the character's next action, for reactions, conditions and holding a wound."""
    once: Literal["rest", "operation", "ever"] | None = None
    """A character can make it once in this span."""
    posthumous: bool = False
    """A dead character can still make it."""
    after_dice: bool = False
    """A check whose band this move's `assist` could change is held, while a player's character can make the move."""
    target: Target | None = None
    ways: dict[Id, Way] = {}
    question: Text = Text()
    """If given, the player may write a line under this prompt before the roll."""
    cost: dict[CounterId, Count] = {}
    declare: Effects = ()
    """Choices made before anything is paid."""
    before: Effects = ()
    """Effects before the dice; all the effects of a move with no roll."""
    roll: Roll | None = None
    bands: dict[BandId, Band] = {}
    """`miss` is 6 or less, `partial` 7 to 9, `hit` 10 or more, and `crit`, where it is given, 12 or more."""
    after: Effects = ()
    """Effects whatever the band."""
    options: Annotated[dict[Id, MoveOption], Field(max_length=30)] = {}
    shows_tag: TagId | None = None
    """The card says which of the actor's weapons have this tag and which lack it."""
