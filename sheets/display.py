"""A filtered sheet's values as labelled things, in the reader's language."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from rules.caching import interned
from rules.engine.effects.combat.aiming import weapon_summary
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.sheet.counters import own_counters
from rules.sheet.derived import (
    conditions_of,
    durability,
    fate,
    level,
    perks_of,
    track_length,
    weapons_of,
)
from rules.sheet.fields import Field, field_at
from rules.sheet.model import LastingModifier, Loan
from rules.sheet.modifiers import lasting_terms, lasting_title, loan_terms, loan_title
from rules.sheet.values import shown
from rules.state import CROSSED, EMPTY, Bonus, Sheet, SheetKind
from rules.words import Name, Words, say, series, signed
from sheets.items import Box, Boxes, Item, marks

CONDITION_TONES = {"bad": "miss", "warn": "partial", "plain": ""}


def _next_mark(mark: int) -> int:
    return EMPTY if mark == CROSSED else mark + 1


@dataclass
class Display:
    book: Book
    sheet: Sheet
    words: Callable[[Words], str]
    comrades: Mapping[str, str] = field(default_factory=dict)
    """The names of the characters with whom it can have a bond, by key."""
    detailed: bool = True
    """False where the filter has left only the name and conditions, so that what is missing is not shown as 0."""
    known_fate: Words = ""
    """Why it is out of the fight, for a reader who is not shown the numbers that this follows from."""
    find_field: Callable[[SheetKind, str], Field | None] | None = None
    """A quicker `field_at` for this rulebook."""

    @property
    def key(self) -> str:
        return self.sheet.key

    @property
    def kind(self) -> str:
        return self.sheet.kind

    @property
    def values(self) -> Mapping[str, object]:
        return self.sheet.values

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def has_numbers(self) -> bool:
        return self.detailed and self.sheet.is_character

    def field_at(self, path: str) -> Field | None:
        kind = self.sheet.kind
        return self.find_field(kind, path) if self.find_field else field_at(self.book, kind, path)

    def item(self, path: str, short: str = "", hint: str = "", tone: str = "", pips: str = "") -> Item:
        declared = self.field_at(path)
        assert declared
        value = self.sheet.values.get(path)
        text = self.words(shown(self.book, declared, value))
        number = value if type(value) is int else 0
        return Item(path, self.words(declared.label), text, number, short, hint, tone, pips)

    def _is_filled(self, path: str) -> bool:
        """A value that the rulebook no longer has a field or a name for is kept, but is not shown."""
        if not self.sheet.has(path):
            return False
        declared = self.field_at(path)
        if not declared:
            return False
        return declared.shape != "choice" or self.sheet.values[path] in declared.choices

    @cached_property
    def filled_fields(self) -> tuple[Item, ...]:
        return tuple(self.item(path) for path in self.sheet.values if self._is_filled(path))

    @cached_property
    def fate(self) -> str:
        return self.words(self.known_fate or fate(self.book, self.sheet))

    @cached_property
    def subtitle(self) -> str:
        return " · ".join(self._subtitle_parts())

    def _subtitle_parts(self) -> Iterator[str]:
        book = self.book
        if self.sheet.callsign:
            yield f"«{self.sheet.callsign}»"
        for path in (Sheet.playbook.path, Sheet.size.path):
            if self._is_filled(path):
                yield self.item(path).text
        if self.has_numbers and book.advancement and book.advancement.shows_level:
            yield _("level %(level)d") % {"level": level(book, self.sheet)}
        if self.sheet.armoured:
            armour = self.item(Sheet.armour.path)
            has_value = book.vehicles and book.vehicles.armour_value
            yield f"{armour.label} {armour.text}" if has_value else armour.label
        for path in (Sheet.rating.path, Sheet.supply.path):
            if self._is_filled(path):
                item = self.item(path)
                yield f"{item.label} {item.text}"

    @cached_property
    def stats(self) -> tuple[Item, ...]:
        if not self.has_numbers:
            return ()
        stats = self.book.stats.items()
        return interned(tuple(self.item(Sheet.stats.at(key), short=self.words(stat.brief)) for key, stat in stats))

    @cached_property
    def counters(self) -> tuple[Item, ...]:
        if not self.detailed:
            return ()
        return tuple(interned(self._counter(key)) for key in own_counters(self.book, self.sheet))

    @cached_property
    def traits(self) -> tuple[Item, ...]:
        paths = [Sheet.traits.at(key) for key, trait in self.book.traits.items() if trait.is_for(self.sheet.playbook)]
        return tuple(self.item(path) for path in paths if self._is_filled(path))

    def _counter(self, key: str) -> Item:
        counter = self.book.counters[key]
        held = self.sheet.counters[key]
        has_pips = counter.rollover and 0 <= held <= counter.pips
        # A short card leaves out a standing defence or a bank of advances while it is 0.
        is_idle = not held and not counter.pool and key in self._seldom_held
        return self.item(
            Sheet.counters.at(key),
            short=self.words(counter.brief),
            hint=f"/{self.sheet.bases[key]}" if counter.pool else "",
            tone="idle" if is_idle else "",
            pips=("●" * held).ljust(counter.pips, "○") if has_pips else "",
        )

    @cached_property
    def _seldom_held(self) -> set[str]:
        defences = (self.book.harm.wound_defence, self.book.harm.stress_defence)
        banks = {counter.rollover.into for counter in self.book.counters.values() if counter.rollover}
        return banks | {defence.counter for defence in defences if defence}

    def _box(self, path: str, label: str) -> Box:
        mark = self.sheet.number(path)
        return Box(label, mark, tap=f"{path}={_next_mark(mark)}")

    @cached_property
    def wounds(self) -> tuple[Boxes, ...]:
        if not self.has_numbers:
            return ()
        groups = []
        for key, wound in self.book.harm.wounds.items():
            name = self.words(wound.name)
            box = self._box(Sheet.wounds.at(key), name)
            groups.append(Boxes(name, self.words(wound.brief), (box,)))
        return interned(tuple(groups))

    @cached_property
    def stress(self) -> tuple[Boxes, ...]:
        if not self.has_numbers:
            return ()
        groups = []
        for key, stress in self.book.harm.stress.items():
            name = self.words(stress.name)
            numbers = range(1, stress.boxes + 1)
            boxes = tuple(self._box(Sheet.stress.at(f"{key}_{number}"), f"{name} {number}") for number in numbers)
            groups.append(Boxes(name, name, boxes))
        return interned(tuple(groups))

    @cached_property
    def track(self) -> tuple[Box, ...]:
        """A unit's or a crew's boxes, which fill from the left. Each takes two marks."""
        boxes = []
        for place in range(track_length(self.book, self.sheet) // CROSSED):
            marks_before = CROSSED * place
            mark = min(max(self.sheet.track - marks_before, EMPTY), CROSSED)
            label = f"{self.words(say('field_grade'))} {place + 1}"
            tap = f"{Sheet.track.path}={marks_before + _next_mark(mark)}"
            boxes.append(Box(label, mark, tap, round=not self.sheet.hits and place >= self.book.units.boxes))
        return tuple(boxes)

    @cached_property
    def clock(self) -> tuple[Box, ...]:
        """A tap fills the clock up to that segment. A tap on the last full segment empties it."""
        filled = self.sheet.filled
        boxes = []
        for number in range(1, self.sheet.segments + 1):
            after_tap = number - 1 if number == filled else number
            boxes.append(Box(f"{self.name} {number}", number <= filled, tap=f"{Sheet.filled.path}={after_tap}"))
        return tuple(boxes)

    @cached_property
    def consequences(self) -> tuple[Item, ...]:
        if not self.sheet.is_vehicle or not self.book.vehicles or not self.detailed:
            return ()
        limit = f"/{durability(self.book, self.sheet) + 1}"
        return self.item(Sheet.heavy.path, hint=limit), self.item(Sheet.light.path, hint=limit)

    @cached_property
    def badges(self) -> tuple[Item, ...]:
        """What is true of it right now. Clearing a badge's path removes it. Nothing is, once it is out of play."""
        if self.sheet.status:
            return ()
        return (
            *self._condition_badges(),
            *self._bonus_badges(),
            *self.lasting,
            *self._reaction_badge(),
            *self._position_badges(),
        )

    def _condition_badges(self) -> Iterator[Item]:
        for key, condition in conditions_of(self.book, self.sheet).items():
            yield Item(
                Sheet.conditions.at(key),
                self.words(condition.name),
                hint=self.words(condition.text),
                tone=CONDITION_TONES[condition.tone],
            )
        if self.sheet.suppression:
            yield Item(Sheet.suppression.path, self.item(Sheet.suppression.path).text, tone="partial")

    def _bonus_badges(self) -> Iterator[Item]:
        for key, value in self.sheet.forward.items():
            bonus = Bonus.model_validate(value)
            label = _("%(bonus)s forward") % {"bonus": signed(bonus.value)}
            if bonus.source:
                label += f": {self.words(Name(sheet=bonus.source))}"
            yield Item(Sheet.forward.at(key), label, tone="accent")

    @cached_property
    def lasting(self) -> tuple[Item, ...]:
        """The modifiers and lent amounts that it has for a while. A hint says when each applies and ends."""
        titles_and_terms = {}
        for key, value in self.sheet.modifiers.items():
            lasting = LastingModifier.model_validate(value)
            title = lasting_title(self.book, lasting)
            titles_and_terms[Sheet.modifiers.at(key)] = (title, lasting_terms(self.book, lasting))
        for key, value in self.sheet.loans.items():
            loan = Loan.model_validate(value)
            titles_and_terms[Sheet.loans.at(key)] = (loan_title(self.book, loan), loan_terms(loan))
        return tuple(
            Item(path, self.words(title), text=self.words(terms), hint=self.words(terms), tone="accent")
            for path, (title, terms) in titles_and_terms.items()
        )

    def _reaction_badge(self) -> Iterator[Item]:
        if stress := self.book.harm.stress.get(self.sheet.reaction):
            label = self.words(series([say("field_reaction"), stress.name], ": "))
            yield Item(Sheet.reaction.path, label, hint=self.words(stress.text), tone="partial")

    def _position_badges(self) -> Iterator[Item]:
        for path in self.sheet.values:
            write_label = POSITION_LABELS.get(path.partition(".")[0])
            if write_label and self._is_filled(path):
                yield Item(path, write_label(self.item(path)))

    @cached_property
    def weapons(self) -> tuple[Item, ...]:
        if not self.detailed:
            return ()
        return tuple(self._weapon(key, weapon) for key, weapon in weapons_of(self.book, self.sheet).items())

    def _weapon(self, key: str, weapon: Weapon) -> Item:
        summary = [weapon_summary(self.book, weapon)]
        if self.book.fire and weapon.ranges:
            summary.append(series((self.book.fire.ranges[band].name for band in weapon.ranges), "/"))
        if until := (self.sheet.weapons[key] or {}).get("until"):
            summary.append(say(f"until_{until}"))
        return Item(
            Sheet.weapons.at(key),
            self.words(weapon.name),
            self.words(series(summary, " · ")),
            hint=weapon.kind,
            tone="" if key in self.sheet.weapons else "innate",
        )

    @cached_property
    def things(self) -> tuple[Item, ...]:
        return tuple(Item(Sheet.items.at(key), text) for key, text in self.sheet.items.items())

    @cached_property
    def bonds(self) -> tuple[Item, ...]:
        rules = self.book.bonds
        if not rules or not self.has_numbers:
            return ()
        items = []
        for key, name in self.comrades.items():
            value = self.sheet.bonds[key]
            is_unusual = rules.warn_above is not None and value > rules.warn_above
            items.append(Item(Sheet.bonds.at(key), name, signed(value), value, tone="partial" if is_unusual else ""))
        return tuple(items)

    @cached_property
    def perks(self) -> tuple[Item, ...]:
        perks = perks_of(self.book, self.sheet).items()
        return tuple(
            Item(Sheet.perks.at(key), self.words(perk.name), hint=self.words(perk.text)) for key, perk in perks
        )

    @property
    def bonds_name(self) -> str:
        return self.words(self.book.bonds.name) if self.book.bonds else ""

    @property
    def perks_name(self) -> str:
        return self.words(self.book.creation.perks_name) or _("Perks")

    def groups(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """The sheet as plain text: headings, each with (label, value) pairs. A value may be empty."""
        conditions = [(self.fate, ""), *((badge.label, badge.text) for badge in self.badges)]
        groups = {
            _("Description"): [(item.label, item.text) for item in self.traits],
            _("Stats"): [(item.label, item.text) for item in self.stats],
            _("Supplies"): [(item.label, item.text + item.hint) for item in self.counters + self.consequences],
            _("Wounds"): [(group.label, marks(group.boxes)) for group in self.wounds],
            _("Stress"): [(group.label, marks(group.boxes)) for group in self.stress],
            _("Harm"): [("", marks(self.track))] if self.track else [],
            _("Conditions"): [(label, text) for label, text in conditions if label],
            _("Weapons"): [(item.label, item.text) for item in self.weapons if item.tone != "innate"],
            _("Items"): [(item.label, "") for item in self.things],
            self.bonds_name: [(item.label, item.text) for item in self.bonds if item.number],
            self.perks_name: [(item.label, "") for item in self.perks],
        }
        return [(heading, pairs) for heading, pairs in groups.items() if pairs]


def _label_and_text(item: Item) -> str:
    return f"{item.label}: {item.text}"


def _label_and_count(item: Item) -> str:
    return f"{item.label} ×{item.number}" if item.number > 1 else item.label


# The fields that say where a sheet is and how it stands, and how each reads on a badge.
POSITION_LABELS: dict[str, Callable[[Item], str]] = {
    Sheet.cover.path: lambda item: item.text,
    Sheet.holding.path: _label_and_text,
    Sheet.ride.path: _label_and_text,
    Sheet.ranges.path: _label_and_text,
    Sheet.factors.path: lambda item: item.label,
    Sheet.faults.path: _label_and_count,
    Sheet.absent.path: lambda item: item.label,
}
