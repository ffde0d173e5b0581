"""Which of a sheet's modifiers apply to a move or an attack, how a card offers them, and what taking them does."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.engine.effects.combat.origins import range_to
from rules.engine.run import Run
from rules.engine.threads import SettledModifier
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.modifiers import Modifier
from rules.schema.moves import Move
from rules.schema.references import parts_of
from rules.sheet.modifiers import HeldModifier, amounts_in_words, changes_in_words, modifiers_of, ranges_in_words
from rules.state import Sheet
from rules.words import Name, Words, say, series

Fit = Literal["yes", "no", "unknown"]


@dataclass(frozen=True)
class Offer:
    """A modifier that can apply here."""

    held: HeldModifier
    is_in_doubt: bool = False
    """The table does not know the range or the target that it needs."""
    settled: int | None = None
    """How many times it was taken on this move's other card, which is then not asked or paid again."""

    @property
    def modifier(self) -> Modifier:
        return self.held.modifier

    @property
    def is_a_question(self) -> bool:
        return self.settled is None and (self.modifier.ask or self.is_in_doubt)

    @property
    def is_a_choice(self) -> bool:
        return self.is_a_question or (self.settled is None and bool(self.modifier.cost))

    @property
    def unasked_times(self) -> int:
        """How many times it counts if the player says nothing."""
        if self.settled is not None:
            return self.settled
        return 0 if self.is_a_choice else 1


def fit_of(held: HeldModifier, target: Sheet | None, band: str) -> Fit:
    """Whether it applies to this target at this range."""
    ranges = held.modifier.ranges
    is_wrong_target = held.against and target and target.key != held.against
    if is_wrong_target or (ranges and band and band not in ranges):
        return "no"
    if (held.against and not target) or (ranges and not band):
        return "unknown"
    return "yes"


def modifiers_for(book: Book, sheet: Sheet, move_id: str) -> list[HeldModifier]:
    return [held for held in modifiers_of(book, sheet) if not held.modifier.moves or move_id in held.modifier.moves]


def candidates(run: Run, sheet: Sheet) -> list[Offer]:
    """The sheet's modifiers for the frame's move, with those that its other card has settled or used up."""
    settled = run.frame.settled if sheet is run.actor else ()
    offers = [Offer(each.held, settled=each.times) for each in settled]
    ids = {offer.held.id for offer in offers}
    return offers + [Offer(held) for held in modifiers_for(run.book, sheet, run.frame.move) if held.id not in ids]


def offers_for_move(run: Run) -> list[Offer]:
    """What belongs on the form of the move's terms."""
    target = run.target
    band = range_to(run, target) if target else ""
    if run.frame.shot and run.frame.target in run.frame.shot.situations:
        band = run.frame.shot.situations[run.frame.target].range or band
    offers = []
    for offer in candidates(run, run.actor):
        fit = fit_of(offer.held, target, band)
        if fit != "no" and _changes_move(offer.modifier, run.move):
            offers.append(replace(offer, is_in_doubt=fit == "unknown"))
    return offers


def _changes_move(modifier: Modifier, move: Move) -> bool:
    if changes_roll(modifier, move):
        return True
    prices = [move.cost, *(option.cost for option in move.options.values())]
    if any(modifier.discount.keys() & price.keys() for price in prices):
        return True
    if not (modifier.picks or modifier.spares or modifier.help):
        return False
    return any(_changes_effect(modifier, part) for _key, part in parts_of(move))


def changes_roll(modifier: Modifier, move: Move) -> bool:
    if not move.roll or not (move.roll.takes_bonuses or modifier.moves):
        return False
    return bool(modifier.bonus or modifier.count or (modifier.stat and move.roll.stats))


def _changes_effect(modifier: Modifier, effect: object) -> bool:
    match effect:
        case effects.Pick():
            return bool((modifier.picks and effect.by == "actor") or (modifier.spares and is_a_price(effect)))
        case effects.Forward() | effects.Assist():
            return bool(modifier.help and effect.who != "actor" and effect.value > 0)
    return False


def is_a_price(pick: effects.Pick) -> bool:
    return pick.at_least > 0 or pick.by != "actor"


def applied(run: Run) -> Sequence[Modifier]:
    """Those that count for the frame's move, each as many times as it was taken."""
    if run.frame.applied is not None:
        return run.frame.applied
    return [offer.modifier for offer in offers_for_move(run) if offer.unasked_times]


def with_help(run: Run, value: int) -> int:
    """A bonus that the actor gives to somebody else."""
    if value <= 0:
        return value
    return min(value + sum(modifier.help for modifier in applied(run)), 20)


def discounted(cost: Mapping[str, int], modifiers: Iterable[Modifier]) -> dict[str, int]:
    left = Counter(cost)
    for modifier in modifiers:
        left -= Counter(modifier.discount)
    return dict(left)


def most_times(run: Run, offer: Offer) -> int:
    """How many times the actor can pay for it."""
    modifier = offer.modifier
    times = modifier.times if modifier.cost else 1
    while times and not run.thread.waived and run.shortfall(run.actor, price_of_taking([(offer, times)])):
        times -= 1
    return times


def price_of_taking(taken: Iterable[tuple[Offer, int]]) -> dict[str, int]:
    price: Counter[str] = Counter()
    for offer, times in taken:
        if offer.settled is None:
            price += Counter({counter_id: amount * times for counter_id, amount in offer.modifier.cost.items()})
    return dict(price)


def hint_for(run: Run, offer: Offer) -> Words:
    """What taking it does, at what price, and when it applies."""
    held = offer.held
    what = changes_in_words(run.book, offer.modifier)
    if offer.modifier.cost:
        what = say("for_price", what=what, price=amounts_in_words(run.book, offer.modifier.cost))
    parts = [what]
    if offer.is_in_doubt:
        parts.append(ranges_in_words(run.book, offer.modifier))
        # A target that has been hidden since is not named.
        if (other := run.sheet(held.against)) and run.known([other]):
            parts.append(say("modifier_against", other=Name(sheet=held.against)))
    if offer.is_a_question:
        parts.append(held.text)
    return series(parts, " · ")


def take(run: Run, sheet: Sheet, taken: Iterable[tuple[Offer, int]]) -> None:
    """Use up those that count only once. The answer about one that is on both of a move's cards is kept."""
    for offer, times in taken:
        if offer.settled is not None:
            continue
        if times and offer.held.used_up_at:
            run.put(sheet, offer.held.used_up_at, None)
        if sheet is run.actor and _is_on_both_cards(offer.modifier, run.move):
            run.frame.settled += (SettledModifier(held=offer.held, times=times),)


def _is_on_both_cards(modifier: Modifier, move: Move) -> bool:
    return bool(modifier.changes_damage or modifier.discount) and _changes_move(modifier, move)
