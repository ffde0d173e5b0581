"""A shooter's modifiers on an attack: which are offered, and what they add against each target."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.engine.attack_math import Extra
from rules.engine.effects.combat.aiming import key_of
from rules.engine.forms import Answer, Choices, FormOption, Input, Number
from rules.engine.modifiers import Offer, candidates, fit_of, hint_for, most_times, price_of_taking
from rules.engine.run import Run
from rules.schema.fire import Weapon
from rules.state import Sheet
from rules.words import Words, series

Aims = list[tuple[Sheet | None, str]]
"""Each target with its range, which is empty if nobody has said."""
Taken = list[tuple[Offer, int]]


def offers_for_attack(
    run: Run, shooter: Sheet, weapon: Weapon, aims: Aims, mode_cost: Mapping[str, int]
) -> list[Offer]:
    offers = []
    for offer in candidates(run, shooter):
        modifier = offer.modifier
        changes_damage = modifier.changes_damage and weapon.damage is not None
        if weapon.kind not in modifier.weapons or not (changes_damage or modifier.discount.keys() & mode_cost):
            continue
        fits = {fit_of(offer.held, target, band) for target, band in aims}
        if fits != {"no"}:
            offers.append(replace(offer, is_in_doubt="unknown" in fits))
    return offers


def modifier_fields(run: Run, offers: list[Offer]) -> Iterator[Input]:
    """A chip for each that can be taken once, and a number for each that can be bought several times."""
    choices = [offer for offer in offers if offer.is_a_choice]
    options = tuple(_option(run, offer) for offer in choices if not _is_counted(offer))
    if options:
        has_questions = any(offer.is_a_question for offer in choices)
        yield Choices("perks", run.book.creation.perks_name, options, style="list" if has_questions else "chips")
    for offer in filter(_is_counted, choices):
        label = series([offer.held.name, hint_for(run, offer)], ": ")
        yield Number(f"perk_{offer.held.id}", label, most=most_times(run, offer))


def _is_counted(offer: Offer) -> bool:
    return bool(offer.modifier.cost) and offer.modifier.times > 1


def _option(run: Run, offer: Offer) -> FormOption:
    refusal = None if run.thread.waived else run.shortfall(run.actor, price_of_taking([(offer, 1)]))
    why_not: Words = refusal.words if refusal else ""
    return FormOption(offer.held.id, offer.held.name, hint_for(run, offer), why_not)


def taken_by(answer: Answer, offers: list[Offer]) -> Taken:
    taken = []
    for offer in offers:
        times = offer.unasked_times
        if offer.is_a_choice:
            times = answer.get(f"perk_{offer.held.id}", int(offer.held.id in answer.get("perks", ())))
        taken.append((offer, times))
    return taken


def extras_by_target(taken: Taken, aims: Aims) -> dict[str, tuple[Extra, ...]]:
    extras = {}
    for target, band in aims:
        applying = [(offer, times) for offer, times in taken if times and fit_of(offer.held, target, band) != "no"]
        if applying:
            extras[key_of(target)] = tuple(_extra(offer, times) for offer, times in applying)
    return extras


def _extra(offer: Offer, times: int) -> Extra:
    return offer.held.name, offer.modifier.rows * times, offer.modifier.dice * times
