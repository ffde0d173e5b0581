"""A working copy of the sheets that records every change made to it."""

from dataclasses import dataclass, field
from typing import Any

from rules.engine.entries import Changed, Entry, Said, Tone
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World
from rules.words import Refusal, Words, say


@dataclass
class Card:
    """The entries of one event."""

    chain: str = ""
    secret: bool = False
    to: tuple[str, ...] = ()
    """For a secret card: the sheets whose players may read it beside the GM."""
    entries: list[Entry] = field(default_factory=list)


class Ledger:
    def __init__(self, book: Book, world: World) -> None:
        self.book = book
        self.world = {key: sheet.copy() for key, sheet in world.items()}
        self.cards = [Card()]

    @property
    def table(self) -> Sheet:
        return self.world[TABLE]

    def log(self, entry: Entry) -> None:
        self.cards[-1].entries.append(entry)

    def say(self, words: Words, tone: Tone = "plain", about: tuple[tuple[str, str], ...] = ()) -> None:
        self.log(Said(words=words, tone=tone, about=about))

    def put(self, sheet: Sheet, path: str, value: Any) -> None:
        before, after = sheet.values.get(path), value or None
        if before == after:
            return
        if after is None:
            del sheet.values[path]
        else:
            sheet.values[path] = after
        self.log(Changed(sheet=sheet.key, path=path, before=before, after=after))

    def clear(self, sheet: Sheet, group: str) -> None:
        for item in sheet.under(group):
            self.put(sheet, f"{group}.{item}", None)

    def gain(self, sheet: Sheet, name: str, by: int) -> int:
        """Move a character's counter, with its rollover. Returns what did not fit under its cap."""
        if sheet.kind != "character":
            return 0
        counter, path = self.book.counters[name], f"counters.{name}"
        wanted = max(sheet.number(path) + by, 0)
        if counter.rollover and by > 0 and wanted >= counter.rollover.at:
            rolled, left = divmod(wanted, counter.rollover.at)
            self.put(sheet, path, min(left, counter.max))
            self.gain(sheet, counter.rollover.into, rolled)
            return 0
        self.put(sheet, path, min(wanted, counter.max))
        return max(wanted - counter.max, 0)

    def mark_xp(self, sheet: Sheet, amount: int = 1) -> None:
        if self.book.advancement and sheet.in_play:
            self.gain(sheet, self.book.advancement.xp, amount)

    def shortfall(self, sheet: Sheet, cost: dict[str, int]) -> Refusal | None:
        for name, amount in cost.items() if sheet.kind == "character" else ():
            if (held := sheet.number(f"counters.{name}")) < amount:
                counter = self.book.counters[name].name
                return Refusal("cannot_pay", who=sheet.ref, counter=counter, need=amount, have=held)
        return None

    def pay(self, sheet: Sheet, cost: dict[str, int]) -> None:
        if refusal := self.shortfall(sheet, cost):
            raise refusal
        for name, amount in cost.items():
            self.gain(sheet, name, -amount)

    def shift_bond(self, owner: Sheet, other: Sheet, by: int) -> None:
        rules, path = self.book.bonds, f"bonds.{other.key}"
        if not rules or not by or owner is other or {owner.kind, other.kind} != {"character"}:
            return
        before = owner.number(path)
        after = min(max(before + by, 0), rules.max)
        if by > 0 and after == rules.max and rules.rolls_over_to is not None:
            self.put(owner, path, rules.rolls_over_to)
            self.say(say("bond_rolled_over", who=owner.ref, other=other.ref, top=rules.max))
            self.mark_xp(owner)
            return
        self.put(owner, path, after)
        if before and not after and other.in_play:
            self.mark_xp(owner, rules.xp_when_zeroed)
