"""A working copy of the sheets that records every change made to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from rules.engine.entries import Assigned, Changed, Entry, Said, Tone
from rules.schema.book import Book
from rules.sheet.counters import holder_of
from rules.sheet.fields import declared_at
from rules.state import TABLE, Sheet, World, counter_path
from rules.words import Refusal, Words, say


@dataclass
class Card:
    """The entries of one event."""

    chain: str = ""
    secret: bool = False
    to: tuple[str, ...] = ()
    """For a secret card: the sheets whose players may read it beside the GM."""
    entries: list[Entry] = field(default_factory=list)
    assigned: list[Assigned] = field(default_factory=list)

    def prepend(self, earlier: "Card") -> None:
        offset = len(earlier.entries)
        moved = [each.model_copy(update={"place": each.place + offset}) for each in self.assigned]
        self.entries = earlier.entries + self.entries
        self.assigned = earlier.assigned + moved


class Ledger:
    def __init__(self, book: Book, world: World) -> None:
        self.book = book
        self.world = {key: sheet.copy() for key, sheet in world.items()}
        self.cards = [Card()]

    @property
    def table(self) -> Sheet:
        return self.world[TABLE]

    @property
    def branch(self) -> str:
        """The thread that is writing. Outside a move there is only the first."""
        return ""

    def log(self, entry: Entry) -> None:
        if self.branch:
            entry = entry.model_copy(update={"branch": self.branch})
        self.cards[-1].entries.append(entry)

    def say(self, words: Words, tone: Tone = "plain", about: tuple[tuple[str, str], ...] = ()) -> None:
        self.log(Said(words=words, tone=tone, about=about))

    def explain(self, words: Words, about: tuple[tuple[str, str], ...] = ()) -> None:
        """Say why an effect changes nothing. A card gives each reason once."""
        if not any(isinstance(entry, Said) and entry.words == words for entry in self.cards[-1].entries):
            self.say(words, about=about)

    def put(self, sheet: Sheet, path: str, value: Any) -> None:
        """Set a value and log the change. A value that is 0, false or empty takes the path off the sheet."""
        before = sheet.values.get(path)
        after = value or None
        if before == after:
            return
        if after is None:
            del sheet.values[path]
        else:
            sheet.values[path] = after
        self.log(Changed(sheet=sheet.key, path=path, before=before, after=after))

    def assign(self, sheet: Sheet, path: str, value: Any) -> None:
        """Like `put`, for a value that must hold whatever it was before: undoing an earlier event leaves it.

        It counts even if the value was already so, and a number is remembered as set rather than added to.
        """
        value = value or None
        changes = sheet.values.get(path) != value
        declared = declared_at(sheet.kind, path)
        if not changes or (declared and declared.adds_up):
            self._note(sheet, path, value=value, logged=changes)
        self.put(sheet, path, value)

    def assign_unless(self, sheet: Sheet, path: str, value: Any, unless: tuple[str, ...]) -> None:
        """Assign a value unless the sheet has one of these paths. If an undo takes them off, it is assigned then."""
        if any(map(sheet.has, unless)):
            self._note(sheet, path, value=value or None, unless=unless)
        else:
            self.assign(sheet, path, value)

    def raise_to(self, sheet: Sheet, path: str, least: int) -> None:
        """Bring a number up to this, if it is lower."""
        now = sheet.number(path)
        if least:
            self._note(sheet, path, value=least, how="at_least", logged=now < least)
        self.put(sheet, path, max(now, least))

    def add_up_to(self, sheet: Sheet, path: str, by: int, most: int) -> None:
        """Add to a number as far as its limit. What did not fit still counts if an undo makes room for it."""
        now = sheet.number(path)
        if now + by > most:
            self._note(sheet, path, value=most, how="add_up_to", by=by, logged=now != most)
        self.put(sheet, path, min(now + by, most))

    def _note(self, sheet: Sheet, path: str, **meaning: Any) -> None:
        card = self.cards[-1]
        before = sheet.values.get(path)
        card.assigned.append(
            Assigned(place=len(card.entries), branch=self.branch, sheet=sheet.key, path=path, before=before, **meaning)
        )

    def clear(self, sheet: Sheet, group: str) -> None:
        """Take every value of a group off the sheet."""
        for item in sheet.under(group):
            self.put(sheet, f"{group}.{item}", None)

    def holder(self, sheet: Sheet, counter_id: str) -> Sheet | None:
        return holder_of(self.book, self.world, sheet, counter_id)

    def held(self, sheet: Sheet, counter_id: str) -> int:
        """How much there is of the counter that this sheet uses, whoever holds it."""
        holder = self.holder(sheet, counter_id)
        return holder.number(counter_path(self.book, counter_id)) if holder else 0

    def spendable(self, sheet: Sheet, counter_id: str) -> int:
        return max(self.held(sheet, counter_id), 0)

    def lack_of(self, sheet: Sheet, counter_id: str) -> Refusal:
        """Why a sheet has no use of a counter."""
        counter = self.book.counters[counter_id]
        if sheet.is_character and counter.sheet_kinds in (("unit",), ("vehicle",)):
            return Refusal(f"no_{counter.sheet_kinds[0]}_counter", who=sheet.ref, counter=counter.name)
        return Refusal("no_counter", who=sheet.ref, counter=counter.name)

    def places_of(self, sheet: Sheet, counter_ids: Iterable[str]) -> tuple[tuple[str, str], ...]:
        """The (sheet, path) pairs that a line about these counters gives away."""
        holders = {counter_id: self.holder(sheet, counter_id) for counter_id in counter_ids}
        return tuple((holder.key, counter_path(self.book, key)) for key, holder in holders.items() if holder)

    def gain(self, sheet: Sheet, counter_id: str, by: int) -> int:
        """Add to the counter that a sheet uses, with its rollover. Returns what did not fit under its limit."""
        holder = self.holder(sheet, counter_id)
        if not holder:
            return 0
        counter = self.book.counters[counter_id]
        path = counter_path(self.book, counter_id)
        wanted = max(holder.number(path) + by, counter.min)
        if counter.rollover and by > 0 and wanted >= counter.rollover.at:
            rollovers, left = divmod(wanted, counter.rollover.at)
            self.put(holder, path, min(left, counter.max))
            self.gain(holder, counter.rollover.into, rollovers)
            return 0
        self.put(holder, path, min(wanted, counter.max))
        return max(wanted - counter.max, 0)

    def mark_xp(self, sheet: Sheet, amount: int = 1) -> None:
        if self.book.advancement and sheet.in_play:
            self.gain(sheet, self.book.advancement.xp, amount)

    def shortfall(self, sheet: Sheet, cost: dict[str, int]) -> Refusal | None:
        """Why the sheet cannot pay this cost, if it cannot. Only a character must have every counter that it names."""
        for counter_id, amount in cost.items():
            name = self.book.counters[counter_id].name
            if not self.holder(sheet, counter_id):
                if amount and sheet.is_character:
                    return self.lack_of(sheet, counter_id)
            elif self.spendable(sheet, counter_id) < amount:
                held = self.held(sheet, counter_id)
                return Refusal("cannot_pay", who=sheet.ref, counter=name, need=amount, have=held)
        return None

    def pay(self, sheet: Sheet, cost: dict[str, int]) -> None:
        """Pay the whole cost, or refuse and pay none of it."""
        refusal = self.shortfall(sheet, cost)
        if refusal:
            raise refusal
        for counter_id, amount in cost.items():
            self.gain(sheet, counter_id, -amount)

    def can_bond(self, owner: Sheet, other: Sheet) -> bool:
        rules = self.book.bonds
        if not rules or owner is other or not owner.is_character:
            return False
        return other.is_character or rules.with_anyone

    def shift_bond(self, owner: Sheet, other: Sheet, by: int) -> None:
        """Add to one character's bond with another, with the XP that the rulebook gives at either end of its range."""
        rules = self.book.bonds
        if not rules or not by or not self.can_bond(owner, other):
            return
        path = Sheet.bonds.at(other.key)
        before = owner.bonds[other.key]
        after = min(max(before + by, rules.min), rules.max)
        if by > 0 and after == rules.max and rules.rolls_over_to is not None:
            self.put(owner, path, rules.rolls_over_to)
            self.say(say("bond_rolled_over", who=owner.ref, other=other.ref, top=rules.max))
            self.mark_xp(owner)
            return
        self.put(owner, path, after)
        if before > 0 >= after and other.in_play:
            self.mark_xp(owner, rules.xp_when_zeroed)
