"""What is left to do of a move in progress, as data that a decision can store.

A step is one of a rulebook's effects or one of the engine's own below. Stored decisions hold these, so a `do` literal
or a field is never renamed, and a new field has a default.
"""

from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import Field

from rules.engine.attack_math import AttackSum, Extra, Line, Situation
from rules.schema import effects
from rules.schema.base import Part
from rules.schema.cells import Result
from rules.schema.effects import Effect
from rules.schema.fire import Weapon
from rules.sheet.model import Position
from rules.words import Words


class Begin(Part):
    """Start the frame's move."""

    do: Literal["begin"] = "begin"


class Ask(Part):
    """Settle one thing about the move before it is made."""

    do: Literal["ask"] = "ask"
    what: Literal["target", "way", "terms"]


class Commit(Part):
    """Pay for the move, and queue its effects and its check."""

    do: Literal["commit"] = "commit"


class Tally(Part):
    """Gather the check's modifiers."""

    do: Literal["tally"] = "tally"


class RollCheck(Part):
    """Roll 2d6 and add these modifiers."""

    do: Literal["check"] = "check"
    lines: tuple[Line, ...]


class Hold(Part):
    """Wait for help that could change the band."""

    do: Literal["hold"] = "hold"
    lines: tuple[Line, ...]
    dice: tuple[int, ...]
    thrown: int
    """The sum of the dice."""
    typed: bool = False
    helper: str = ""
    """Whoever has helped. Once it is set, the step no longer waits."""
    help: int = 1
    """What the helper adds."""


class Resolve(Part):
    """Apply the band of this total."""

    do: Literal["resolve"] = "resolve"
    total: int


class Finish(Part):
    """End an action: turn off these factors, and start the `after_action` move of each of these conditions."""

    do: Literal["finish"] = "finish"
    factors: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()


class Assign(Part):
    """Name the comrade whom a picked option is for."""

    do: Literal["assign"] = "assign"
    option: str


class Reciprocate(Part):
    """Ask whether the actor's bond with the target changes by this much too."""

    do: Literal["reciprocate"] = "reciprocate"
    by: int


class Share(Part):
    """Hand out to comrades what did not fit under the actor's limit."""

    do: Literal["share"] = "share"
    counter: str
    amount: int


class Toll(Part):
    """A price that the GM has named, for the actor to pay or to decline."""

    do: Literal["toll"] = "toll"
    words: str
    counters: dict[str, int]
    stress: int
    wounds: int
    instead: Words = ""


class Find(Part):
    """The GM says how much of this counter the actor finds."""

    do: Literal["find"] = "find"
    counter: str
    usual: int


class Quote(Part):
    """The GM prices a weapon or an item."""

    do: Literal["quote"] = "quote"
    money: str
    weapon: str = ""
    item: str = ""


class Bill(Part):
    """The actor pays a price that the GM has named. Declining one that they cannot pay yet ends the frame."""

    do: Literal["bill"] = "bill"
    what: Words
    cost: dict[str, int]


class Deliver(Part):
    """The actor gets a weapon or an item that has been paid for."""

    do: Literal["deliver"] = "deliver"
    weapon: str = ""
    item: str = ""


class Mend(Part):
    """Take consequences off the target vehicle."""

    do: Literal["mend"] = "mend"
    heavy: int
    light: int


class Ease(Part):
    """The GM says whether a rest eases these critical wounds of a character who is dying, at this price each."""

    do: Literal["ease"] = "ease"
    boxes: tuple[str, ...]
    counter: str
    price: int


class Escape(Part):
    """The GM says whether the actor gets away from the target."""

    do: Literal["escape"] = "escape"


class Pool(Part):
    """Turn these shares into one supply of the target's, once everyone in `asking` has agreed."""

    do: Literal["pool"] = "pool"
    counter: str
    shares: dict[str, int]
    asking: tuple[str, ...]


class Shot(Part):
    """A declared attack."""

    weapon: Weapon
    situations: dict[str, Situation]
    """By target; the key is empty for a target with no sheet."""
    extras: tuple[Extra, ...] = ()
    extras_by_target: dict[str, tuple[Extra, ...]] = {}
    """Those of the shooter's own modifiers, which can depend on the target."""
    react: bool = True


class React(Part):
    """Offer the target a reaction to the shot."""

    do: Literal["react"] = "react"
    shot: Shot
    position: Position | None = None
    """What the target's sheet said when the shot was declared. What they gain while it waits counts against it."""


class Shoot(Part):
    """Work out the shot's row and dice against the target, who may have reacted."""

    do: Literal["shoot"] = "shoot"
    shot: Shot
    reacted: bool = False


class Volley(Part):
    """Roll damage on the fire table."""

    do: Literal["volley"] = "volley"
    reckoning: AttackSum
    weapon: Weapon
    shooter: str = ""
    """Set in a group attack, where the pool is kept for comparison."""
    shot: Shot | None = None
    """Kept while the dice are awaited from a forum, if the target may still react."""


class Pooled(Part):
    """One shooter's dice in a group attack."""

    shooter: str
    weapon: Weapon
    dice: tuple[int, ...]
    results: tuple[Result, ...]


class Best(Part):
    """Choose the one pool of a group attack that counts."""

    do: Literal["best"] = "best"
    rank: Literal["effect", "pips"]


class Strike(Part):
    """Harm that reaches the frame's target."""

    do: Literal["strike"] = "strike"
    stress: int = 0
    wounds: int = 0
    criticals: int = 0
    attack: bool = False
    tags: tuple[str, ...] = ()
    pierces: bool = False


class Wound(Part):
    """Mark a strike on a character's boxes. Defences that are not spent have already been subtracted."""

    do: Literal["wound"] = "wound"
    strike: Strike
    proposal: dict[str, Any] | None = None
    """The victim's own placing, which was fatal and waits for the GM."""


class Withstand(Part):
    """Mark a strike on a unit or a vehicle. Defences that are not spent have already been subtracted."""

    do: Literal["withstand"] = "withstand"
    strike: Strike


class Allot(Part):
    """Somebody says which of several take a strike, or how it is split among them."""

    do: Literal["allot"] = "allot"
    strike: Strike
    who: effects.Who
    share: effects.Share
    by: effects.Chooser


class NameFaults(Part):
    """The GM says what each new consequence of the target vehicle is."""

    do: Literal["name_faults"] = "name_faults"
    heavy: int
    light: int
    criticals: int = 0


class Doom(Part):
    """The GM rules on the actor's death."""

    do: Literal["doom"] = "doom"
    lethal: bool = True
    from_harm: bool = False


class LastStand(Part):
    """In a cinematic death, the player chooses between a last move and surviving maimed."""

    do: Literal["last_stand"] = "last_stand"


class Loose(Part):
    """Roll dice that no rule reads."""

    do: Literal["loose"] = "loose"
    count: int
    label: str = ""


class Bestow(Part):
    """Give the actor a perk with what it grants, or take it back."""

    do: Literal["bestow"] = "bestow"
    perk: str
    on: bool = True


OwnStep = (
    Begin
    | Ask
    | Commit
    | Tally
    | RollCheck
    | Hold
    | Resolve
    | Finish
    | Assign
    | Reciprocate
    | Share
    | Toll
    | Find
    | Quote
    | Bill
    | Deliver
    | Mend
    | Ease
    | Escape
    | Pool
    | React
    | Shoot
    | Volley
    | Best
    | Strike
    | Wound
    | Withstand
    | Allot
    | NameFaults
    | Doom
    | LastStand
    | Loose
    | Bestow
)
Step = Any
"""A rulebook's effect, or an `OwnStep`."""
if TYPE_CHECKING:
    StoredStep = Step
else:
    StoredStep = Annotated[get_args(Effect)[0] | OwnStep, Field(discriminator="do")]
