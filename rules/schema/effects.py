"""The closed set of things that a band, an option, a tag or a condition can do.

`who` is `actor` (whoever makes the move), `target`, `allies` (the other player characters in the scene), `party`
(every player character), `unit` (the actor's unit), `ride` (the actor's vehicle), `crew` (everyone aboard it) or
`everyone` (all in the scene, on both sides). An effect with nobody to act on says so in the log.
"""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import (
    ConditionId,
    Count,
    CounterId,
    FactorId,
    Few,
    MoveId,
    OptionId,
    Part,
    PerkId,
    Shift,
    StatId,
    Text,
    WeaponId,
)
from rules.schema.modifiers import Modifier, Span

Who = Literal["actor", "target", "allies", "party", "unit", "ride", "crew", "everyone"]
Share = Literal["each", "split", "one", "some"]
Chooser = Literal["actor", "target", "gm"]
Remedy = Literal["stress", "critical_stress", "wound", "critical_wound", "stabilise", "condition"]


class Gain(Part):
    """Raise or lower a counter. What does not fit under its cap can be handed to comrades."""

    do: Literal["counter"] = "counter"
    who: Who = "actor"
    counter: CounterId
    by: Shift = 1
    """The amount; negative to take away, as far as the counter's `min`."""
    dice: Few = 0
    """Roll this many d6 and use their sum instead of `by`. A negative `by` takes it away."""
    lasting: bool = False
    """For a pool: raise its base too, so that a refill keeps the gain."""


class Pay(Part):
    """The actor must pay. If they cannot, a comrade may pay for them, or the GM chooses between debt and failure."""

    do: Literal["pay"] = "pay"
    counter: CounterId
    amount: Count = 1


class Bond(Part):
    """Change a bond between the actor and the target."""

    do: Literal["bond"] = "bond"
    of: Literal["actor", "target", "both"] = "actor"
    """Whose bond with the other one changes."""
    by: Shift = 1
    zero: bool = False
    """Set it to 0 instead."""
    mutual: bool = False
    """The other one is then offered the same change, free."""


class Forward(Part):
    """Give a bonus to the next check."""

    do: Literal["forward"] = "forward"
    who: Who = "actor"
    value: Shift = 1
    scene: bool = False
    """It is lost when the scene ends."""


class Assist(Part):
    """Add to a check that is being held or, if none is, to the next one. Several in one move add up."""

    do: Literal["assist"] = "assist"
    who: Literal["target", "actor"] = "target"
    value: Shift = 1
    """Negative to hinder."""


class Modify(Modifier):
    """Put a modifier on a sheet, where it is seen until it ends. The same one twice counts once, unless `once`."""

    do: Literal["modifier"] = "modifier"
    who: Who = "actor"
    until: Span = "scene"
    """It ends with the scene, at the next rest, with the operation, or only when somebody takes it off."""
    once: bool = False
    """It also ends when it has applied once."""
    against: Literal["target", "actor"] | None = None
    """It applies only to moves made on this move's target, or on its actor."""


class Lend(Part):
    """Give weapons, or change stats and counters, for a while. Lent points are spent first, and the rest go back."""

    do: Literal["temporary"] = "temporary"
    who: Who = "actor"
    until: Span = "scene"
    """It ends with the scene, at the next rest, with the operation, or only when somebody takes it off."""
    weapons: tuple[WeaponId, ...] = ()
    stats: dict[StatId, Shift] = {}
    counters: dict[CounterId, Shift] = {}


class Suppress(Part):
    """Move someone on the suppression ladder: one step up, unless `at_least` or `clear` is given."""

    do: Literal["suppress"] = "suppress"
    who: Who = "target"
    at_least: Few = 0
    """Raise them to this step, if they are below it."""
    stacks: bool = False
    """With `at_least`: whoever is at that step or above it goes one step further."""
    clear: bool = False
    """Take the whole ladder off."""


class Mark(Part):
    """Put a condition on someone, or take it off."""

    do: Literal["condition"] = "condition"
    who: Who = "actor"
    condition: ConditionId
    on: bool = True
    unless: tuple[ConditionId, ...] = ()
    """Leave alone whoever has one of these."""


class Place(Part):
    """Change someone's position: a fire factor that stays on them, a level of cover, or both."""

    do: Literal["position"] = "position"
    who: Who = "actor"
    factor: FactorId | None = None
    cover: Few = 0
    """Raise their cover to this level."""
    expose: bool = False
    """Take their cover away."""
    ask: Literal["actor", "gm"] | None = None
    """This person states the cover, and whether `factor` applies."""


class Hurt(Part):
    """Deal harm with no dice. The victim places it."""

    do: Literal["harm"] = "harm"
    who: Who = "actor"
    stress: Few = 0
    wounds: Few = 0
    criticals: Few = 0
    bond_stress: bool = False
    """Add as much stress as the actor's bond with the target."""
    ask: bool = False
    """The GM states the amounts, with these as the suggestion."""
    share: Share = "each"
    """`each` of them takes all of it, or it is `split` among them, or `one` or `some` are chosen to take all of it."""
    by: Chooser = "gm"
    """Who splits it or chooses."""


class Heal(Part):
    """Apply one remedy a number of times. The actor picks the box where there is a choice."""

    do: Literal["heal"] = "heal"
    who: Who = "actor"
    remedies: Annotated[tuple[Remedy, ...], Field(min_length=1)]
    """`stress` and `wound` empty a slashed box, `critical_stress` empties a crossed one, `critical_wound` turns a
    cross into a slash, `condition` removes suppression or a treatable condition."""
    times: Few = 1


class Pick(Part):
    """Someone chooses among the move's options, and the effects of those chosen follow."""

    do: Literal["pick"] = "pick"
    by: Chooser = "actor"
    count: Few = 1
    at_least: Few = 0
    """How many must be taken."""
    among: tuple[OptionId, ...] = ()
    """Which options are on offer; all of them if left out."""
    repeat: bool = False
    """One option can be taken several times."""
    exclude_picked: bool = False
    """Leave out what was picked earlier in this move."""
    take_all: bool = False
    """Nobody chooses: every option applies."""
    players_only: bool = False
    """Skip the choice when the target is not a player's character."""
    price: Literal["bond"] | None = None
    """Taking an option lowers the actor's bond with the target by 1, so it needs a bond above 0."""
    price_stress: Few = 0
    """Taking an option gives the actor this much stress."""
    suggest: tuple[OptionId, ...] = ()
    """What is selected to begin with; by default the first options that would do something."""
    pin: bool = False
    """Pin what was chosen to the scene."""
    prompt: Text = Text()


class Recall(Part):
    """Announce again what was picked earlier in this move."""

    do: Literal["recall"] = "recall"
    prompt: Text


class Note(Part):
    """Write a line in the log."""

    do: Literal["note"] = "note"
    text: Text


class Tell(Part):
    """Someone writes a few words for the log, or says them aloud. The GM may whisper them."""

    do: Literal["tell"] = "tell"
    by: Chooser = "gm"
    prompt: Text


class Price(Part):
    """The GM names a price: words, and any counters, stress or wounds."""

    do: Literal["price"] = "price"
    who: Who = "actor"
    prompt: Text
    instead: Text = Text()
    """If given, the player may choose this instead of paying."""


class Aim(Part):
    """Declare the weapon, mode and targets before the check, for an `attack` that comes after it."""

    do: Literal["aim"] = "aim"
    melee: bool = False


class Attack(Part):
    """Roll damage on the fire table."""

    do: Literal["attack"] = "attack"
    dice: Shift = 0
    """Dice added by the move."""
    rows: Shift = 0
    """Rows added by the move."""
    factors: tuple[FactorId, ...] = ()
    """Factors that are on to begin with."""
    ranged: bool = False
    """Melee weapons are not on offer."""
    damage: Few | None = None
    """No weapon: the GM states the dice, with this as the suggestion, and may choose none."""
    at: Who = "target"
    """With `damage`: who takes it. Of several, the GM says who is hit, and the dice are rolled for each."""


class ReturnFire(Part):
    """Ask the GM whether anyone shoots at the actor."""

    do: Literal["return_fire"] = "return_fire"
    factors: tuple[FactorId, ...] = ()
    """Factors that are on to begin with. Rows come from the `incoming_rows` of the options picked."""


class GroupAttack(Part):
    """Several characters fire at one target, and one pool counts."""

    do: Literal["group_attack"] = "group_attack"
    rank: Literal["effect", "pips"] = "effect"
    """Which pool is suggested: the most harmful, or the highest sum."""


class Dent(Part):
    """Give a vehicle consequences."""

    do: Literal["dent"] = "dent"
    who: Who = "ride"
    heavy: Few = 0
    light: Few = 0


class Distance(Part):
    """The actor may move one range band towards the target or away from it. Past the last, the GM rules an escape."""

    do: Literal["distance"] = "distance"
    closest: MoveId | None = None
    """A move on offer once the range is the shortest. An option of it that attacks with no weapon is a ram, and its
    card warns an actor who is further off or on foot."""


class Loot(Part):
    """The player names the kind of find, and the GM its amount."""

    do: Literal["loot"] = "loot"
    counters: Annotated[tuple[CounterId, ...], Field(min_length=1)]
    intel: bool = False
    """Intel can be sought instead."""
    usual: Count = 2
    jackpot: OptionId | None = None
    """If this option was picked, the amount is `jackpot_amount`, or the intel is vital."""
    jackpot_amount: Count = 6


class Chain(Part):
    """Go on to another move."""

    do: Literal["move"] = "move"
    move: MoveId
    who: Literal["actor", "target"] = "actor"


class Rest(Part):
    """One basket of free healing (once a rest) and of options bought with a counter."""

    do: Literal["rest"] = "rest"
    free_stress: Few = 0
    free_wounds: Few = 0
    counter: CounterId
    price: Count = 1
    """Each further box healed, critical wound eased or bond raised costs this much."""


class Resupply(Part):
    """Turn one of the unit's supplies into a counter shared among comrades, or pool it back."""

    do: Literal["resupply"] = "resupply"
    counter: CounterId
    rate: Annotated[int, Field(ge=1, le=99)] = 6


class Letter(Part):
    """Write home: XP for missions and valour, and bonds for trust and for being let down."""

    do: Literal["letter"] = "letter"
    mission_xp: Few = 1
    valour_xp: Few = 3
    valour_once: bool = True
    """A character is paid for valour once an operation, however many letters name them."""


class Shop(Part):
    """Buy counters at a fixed price, or a weapon or item at a price that the GM names."""

    do: Literal["shop"] = "shop"
    money: CounterId
    prices: dict[CounterId, Count] = {}


class Give(Part):
    """Hand counters to the target, or spend them if there is none."""

    do: Literal["give"] = "give"
    counters: Annotated[tuple[CounterId, ...], Field(min_length=1)]


class Repair(Part):
    """Remove consequences from the target vehicle, at a price that the GM names."""

    do: Literal["repair"] = "repair"
    counters: tuple[CounterId, ...] = ()


class Refill(Part):
    """Bring every pool back up to its base."""

    do: Literal["refill"] = "refill"
    who: Who = "party"


class Renew(Part):
    """Declare a rest: what can be done once a rest can be done again."""

    do: Literal["new_rest"] = "new_rest"


class Advance(Part):
    """Spend the cost of an advance on one from the list."""

    do: Literal["advance"] = "advance"


class Train(Part):
    """The actor raises a stat of their choice."""

    do: Literal["stat"] = "stat"
    by: Shift = 1
    among: tuple[StatId, ...] = ()


class Learn(Part):
    """The actor takes a perk of their choice."""

    do: Literal["perk"] = "perk"
    source: Literal["own", "any"] = "any"
    """`own` offers only those of the actor's playbook."""
    among: tuple[PerkId, ...] = ()


class Enlist(Part):
    """Choose a playbook and what it leaves open. Choosing again takes back what the old one gave."""

    do: Literal["playbook"] = "playbook"
    equip: bool = False
    """Also hand out its starting counters and weapon."""


class FirstBonds(Part):
    """Assign these starting bonds among comrades, each value once, as comrades arrive."""

    do: Literal["first_bonds"] = "first_bonds"
    values: Annotated[tuple[Shift, ...], Field(min_length=1, max_length=10)]


class Retire(Part):
    """The character leaves play."""

    do: Literal["retire"] = "retire"
    as_npc: bool = False
    """They stay in the story, in the GM's hands."""


class Die(Part):
    """Ask the GM to confirm a death."""

    do: Literal["die"] = "die"
    who: Who = "actor"


Effect = Annotated[
    Gain
    | Pay
    | Bond
    | Forward
    | Assist
    | Modify
    | Lend
    | Suppress
    | Mark
    | Place
    | Hurt
    | Heal
    | Pick
    | Recall
    | Note
    | Tell
    | Price
    | Aim
    | Attack
    | ReturnFire
    | GroupAttack
    | Dent
    | Distance
    | Loot
    | Chain
    | Rest
    | Resupply
    | Letter
    | Shop
    | Give
    | Repair
    | Refill
    | Renew
    | Advance
    | Train
    | Learn
    | Enlist
    | FirstBonds
    | Retire
    | Die,
    Field(discriminator="do"),
]
Effects = Annotated[tuple[Effect, ...], Field(max_length=20)]
