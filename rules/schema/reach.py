"""Which kinds of sheet can act, and be acted on, at each place of a rulebook; and which each effect works on."""

from typing import NamedTuple

from rules.schema import effects
from rules.schema.base import Part
from rules.schema.book import Book
from rules.schema.introspection import Key
from rules.schema.moves import Move
from rules.schema.references import MOVE_SECTIONS, parts_of

Kinds = frozenset[str]

NOBODY: Kinds = frozenset()
CHARACTERS: Kinds = frozenset({"character"})
UNITS: Kinds = frozenset({"unit"})
VEHICLES: Kinds = frozenset({"vehicle"})
THE_TABLE: Kinds = frozenset({"table"})
FIGHTERS: Kinds = CHARACTERS | UNITS | VEHICLES
TARGETS = {"comrade": CHARACTERS, "unit": UNITS, "vehicle": VEHICLES, "foe": FIGHTERS, "anyone": FIGHTERS}

# The effects that work on the actor's own sheet, and need what only a character has.
FOR_CHARACTERS = (
    effects.Advance,
    effects.Enlist,
    effects.FirstBonds,
    effects.Give,
    effects.Learn,
    effects.Letter,
    effects.Rest,
    effects.Retire,
    effects.Shop,
    effects.Train,
)


class Cast(NamedTuple):
    """The kinds of sheet that can be the actor and the target."""

    actors: Kinds
    targets: Kinds

    def kinds_of(self, who: effects.Who) -> Kinds:
        can_ride = self.actors & (CHARACTERS | VEHICLES)
        match who:
            case "actor":
                return self.actors
            case "target":
                return self.targets
            case "allies" | "party":
                return CHARACTERS
            case "unit":
                return UNITS if self.actors & (CHARACTERS | UNITS) or self.targets == UNITS else NOBODY
            case "ride":
                return VEHICLES if can_ride else NOBODY
            case "crew":
                return CHARACTERS if can_ride else NOBODY
            case "everyone":
                return FIGHTERS


def casts_of(book: Book) -> dict[Key, Cast]:
    """By the key of each move, and of each option that names a comrade."""
    casts: dict[Key, Cast] = {}
    for section in MOVE_SECTIONS:
        for move_id, move in getattr(book, section).items():
            actors = frozenset(move.actors) or THE_TABLE
            casts[section, move_id] = Cast(actors, _targets_of(move))
            for option_id, option in move.options.items():
                if option.comrade:
                    casts[section, move_id, "options", option_id] = Cast(actors, CHARACTERS)
    return casts


def cast_at(casts: dict[Key, Cast], key: Key) -> Cast:
    if key[:1] in (("tags",), ("weapons",)):
        return Cast(FIGHTERS, FIGHTERS)
    return casts.get(key[:4]) or casts.get(key[:2]) or Cast(CHARACTERS, NOBODY)


def _targets_of(move: Move) -> Kinds:
    """An attack's card names a target, whether or not the move asks for one."""
    if move.target:
        return TARGETS[move.target.kind]
    for _key, part in parts_of(move):
        has_weapon = isinstance(part, effects.Attack) and part.damage is None
        if has_weapon or isinstance(part, effects.Aim | effects.GroupAttack):
            return FIGHTERS
    return NOBODY


def users_of(book: Book, counter_id: str) -> Kinds:
    """The kinds that can gain and spend a counter: its owners, and those who draw on an owner."""
    owners = frozenset(book.counters[counter_id].sheet_kinds)
    return FIGHTERS | THE_TABLE if "table" in owners else owners | CHARACTERS


def works_on(book: Book, effect: Part) -> Kinds:
    """The kinds of sheet on which an effect that has a `who` can change anything."""
    match effect:
        case effects.Gain():
            return users_of(book, effect.counter)
        case effects.Refill():
            pools = [key for key, counter in book.counters.items() if counter.pool and not counter.supply]
            return FIGHTERS & NOBODY.union(*(users_of(book, key) for key in pools))
        case effects.Lend():
            owners = [book.counters[key].sheet_kinds for key in effect.counters if not book.counters[key].supply]
            kinds = NOBODY.union(*owners, CHARACTERS if effect.stats else NOBODY)
            return FIGHTERS if effect.weapons else FIGHTERS & kinds
        case effects.Heal():
            return FIGHTERS if "condition" in effect.remedies else CHARACTERS
        case effects.Hurt():
            return FIGHTERS if book.vehicles else CHARACTERS | UNITS
        case effects.Die():
            return CHARACTERS
        case effects.Dent():
            return VEHICLES
        case effects.Chain():
            return frozenset(book.all_moves[effect.move].actors) or FIGHTERS
    return FIGHTERS
