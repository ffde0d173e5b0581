"""Whose a counter is. A sheet that has none of its own uses its unit's, its vehicle's or the party's."""

from rules.schema.book import Book
from rules.schema.sheet import Counter
from rules.sheet.model import Sheet, World
from rules.state import TABLE


def has_own(book: Book, sheet: Sheet, counter_id: str) -> bool:
    counter = book.counters[counter_id]
    if sheet.kind not in counter.sheet_kinds:
        return False
    return not sheet.is_character or counter.is_for(sheet.playbook) or _has_borrowed_perk(book, counter, sheet)


def own_counters(book: Book, sheet: Sheet) -> list[str]:
    """The ids of those that are listed on this sheet. A unit's supply has a place of its own."""
    return [key for key, counter in book.counters.items() if not counter.supply and has_own(book, sheet, key)]


def _has_borrowed_perk(book: Book, counter: Counter, sheet: Sheet) -> bool:
    """A perk that only the counter's playbooks offer brings the counter with it."""
    for perk_id in sheet.perks:
        offering = {key for key, playbook in book.playbooks.items() if perk_id in playbook.all_perks}
        if offering and offering <= set(counter.playbooks):
            return True
    return False


def holder_of(book: Book, world: World, sheet: Sheet, counter_id: str) -> Sheet | None:
    """The sheet on which this one gains and spends a counter. An enemy has no share in the party's."""
    for candidate in (sheet, world.get(sheet.unit), world.get(sheet.ride), world.get(TABLE)):
        if candidate and _can_draw_on(sheet, candidate) and has_own(book, candidate, counter_id):
            return candidate
    return None


def _can_draw_on(sheet: Sheet, other: Sheet) -> bool:
    """What a sheet can pay would give away the numbers of a hidden one, or of one on the other side."""
    if other is sheet:
        return True
    return other.in_play and other.enemy == sheet.enemy and (sheet.is_secret or not other.is_secret)
