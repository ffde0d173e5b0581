"""The modifiers that a sheet has from its perks, its conditions and earlier moves, and how each reads."""

from collections.abc import Iterator, Mapping

from rules.schema.base import Named, Part
from rules.schema.book import Book
from rules.schema.modifiers import Measure, Modifier
from rules.schema.sheet import Perk
from rules.sheet.derived import conditions_of, perks_of
from rules.sheet.model import LastingModifier, Loan, Sheet
from rules.words import Name, Words, say, series, signed


class HeldModifier(Part):
    id: str
    """Names its field on a card: `PERK`, `PERK__1`, `_CONDITION__1`, or `__1` for the sheet's own."""
    name: Words
    text: Words = ""
    modifier: Modifier
    against: str = ""
    """The key of the only target that it applies to."""
    used_up_at: str = ""
    """The path to take off the sheet once it has applied."""


def modifiers_of(book: Book, sheet: Sheet) -> list[HeldModifier]:
    held: list[HeldModifier] = []
    for perk_id, perk in perks_of(book, sheet).items():
        held += _short_spellings(perk_id, perk)
        held += _numbered(perk_id, perk, perk.modifiers)
    for condition_id, condition in conditions_of(book, sheet).items():
        held += _numbered(f"_{condition_id}", condition, condition.modifiers)
    for key, stored in sheet.modifiers.items():
        lasting = LastingModifier.model_validate(stored)
        if _fits_book(book, lasting):
            held.append(_from_sheet(key, lasting))
    return held


def _short_spellings(perk_id: str, perk: Perk) -> Iterator[HeldModifier]:
    """A knack is only ever on the terms' form and `attack` only on the attack's, so both go by the perk's id."""
    for spelling in (perk.knack, perk.attack):
        if spelling:
            yield HeldModifier(id=perk_id, name=perk.name, modifier=spelling.as_modifier)


def _numbered(prefix: str, owner: Named, modifiers: tuple[Modifier, ...]) -> Iterator[HeldModifier]:
    for number, modifier in enumerate(modifiers, 1):
        name = modifier.label or owner.name
        yield HeldModifier(id=f"{prefix}__{number}", name=name, text=modifier.text or owner.text, modifier=modifier)


def _from_sheet(key: str, lasting: LastingModifier) -> HeldModifier:
    return HeldModifier(
        id=f"__{key}",
        name=lasting.label or say("field_modifiers"),
        text=lasting.text,
        modifier=lasting,
        against=lasting.against,
        used_up_at=Sheet.modifiers.at(key) if lasting.once else "",
    )


def _fits_book(book: Book, modifier: Modifier) -> bool:
    """A modifier outlives a change of the rulebook. It sleeps while a stat or counter that it needs is gone."""
    counters = [*modifier.cost, *modifier.discount, *(modifier.count.counters if modifier.count else ())]
    has_stat = not modifier.stat or modifier.stat in book.stats
    return has_stat and all(counter_id in book.counters for counter_id in counters)


def measured(sheet: Sheet, measure: Measure, in_counters: int) -> int:
    """`in_counters` is the sum of the measure's counters, which may be on other sheets."""
    points = in_counters
    points += sum(condition_id in sheet.conditions for condition_id in measure.conditions)
    return measure.each * min(max(points, -measure.most), measure.most)


# In words. A sheet's modifier may name what the rulebook no longer has, which then reads as its id.


def _name(section: Mapping[str, Named], item_id: str) -> Words:
    return section[item_id].name if item_id in section else item_id


def amounts_in_words(book: Book, amounts: Mapping[str, int]) -> Words:
    return series(say("amount", count=amount, what=_name(book.counters, key)) for key, amount in amounts.items())


def measure_name(book: Book, measure: Measure) -> Words:
    names = [_name(book.counters, counter_id) for counter_id in measure.counters]
    if len(measure.conditions) > 1:
        names.append(say("conditions_marked"))
    else:
        names += [_name(book.conditions, condition_id) for condition_id in measure.conditions]
    return series(names)


def changes_in_words(book: Book, modifier: Modifier) -> Words:
    """What it does, such as "+1, +2d"."""
    parts: list[Words] = []
    if modifier.bonus:
        parts.append(signed(modifier.bonus))
    if modifier.count:
        parts.append(say("modifier_count", each=signed(modifier.count.each), what=measure_name(book, modifier.count)))
    if modifier.stat:
        parts.append(say("modifier_stat", stat=_name(book.stats, modifier.stat)))
    if modifier.dice:
        parts.append(f"{signed(modifier.dice)}d")
    if modifier.rows:
        parts.append(say("modifier_rows", by=signed(modifier.rows)))
    if modifier.picks or modifier.spares:
        shifts = [signed(by) for by in (modifier.picks, -modifier.spares) if by]
        parts.append(say("modifier_picks", by=series(shifts, "/")))
    if modifier.discount:
        parts.append(say("modifier_discount", price=amounts_in_words(book, modifier.discount)))
    if modifier.help:
        parts.append(say("modifier_help", by=signed(modifier.help)))
    return series(parts)


def ranges_in_words(book: Book, modifier: Modifier) -> Words:
    bands = book.fire.ranges if book.fire else {}
    if not modifier.ranges:
        return ""
    return say("modifier_ranges", ranges=series((_name(bands, band) for band in modifier.ranges), "/"))


def lasting_title(book: Book, lasting: LastingModifier) -> Words:
    return series([changes_in_words(book, lasting), lasting.label], " ")


def lasting_terms(book: Book, lasting: LastingModifier) -> Words:
    """When it applies, and when it ends."""
    moves = series((_name(book.all_moves, move_id) for move_id in lasting.moves), "/")
    parts: list[Words] = [lasting.text, moves if lasting.moves else "", ranges_in_words(book, lasting)]
    if lasting.against:
        parts.append(say("modifier_against", other=Name(sheet=lasting.against)))
    if lasting.cost:
        parts.append(say("modifier_price", price=amounts_in_words(book, lasting.cost)))
    if lasting.once:
        parts.append(say("modifier_once"))
    if lasting.until != "removed" or not lasting.once:
        parts.append(say(f"until_{lasting.until}"))
    return series(parts, " · ")


def loan_title(book: Book, loan: Loan) -> Words:
    group, _dot, item_id = loan.path.partition(".")
    section: Mapping[str, Named] = book.stats if group == Sheet.stats.path else book.counters
    return series([signed(loan.by), _name(section, item_id)], " ")


def loan_terms(loan: Loan) -> Words:
    return series([loan.label, say(f"until_{loan.until}")], " · ")
