"""How a sheet is shown: its values as labelled things, in the reader's language. It is given a filtered sheet."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.effects.combat.aiming import weapon_summary
from rules.schema.book import Book
from rules.sheet.derived import (
    conditions_of,
    durability,
    fate,
    level,
    perks_of,
    suppression_name,
    track_length,
    weapons_of,
)
from rules.sheet.fields import field_at
from rules.sheet.values import BOX_MARKS, shown
from rules.state import Bonus, Sheet
from rules.words import Name, Words, say, series, signed

MARKS = (gettext_lazy("empty"), gettext_lazy("slashed"), gettext_lazy("crossed"))


@dataclass(frozen=True)
class Item:
    """One value. `path` is where it is kept, and `text` how it reads."""

    path: str
    label: str
    text: str = ""
    number: int = 0
    short: str = ""
    hint: str = ""
    tone: str = ""
    pips: str = ""

    @property
    def id(self) -> str:
        return self.path.rpartition(".")[2]


@dataclass(frozen=True)
class Box:
    label: str
    mark: int
    tap: str
    """The edit that a tap makes, as `path=value`: it names the next mark, so two taps on one mark do not cancel."""
    round: bool = False

    @property
    def state(self) -> str:
        return str(MARKS[self.mark])


def marks(boxes: list[Box]) -> str:
    return " ".join(BOX_MARKS[box.mark] for box in boxes)


@dataclass(frozen=True)
class Boxes:
    label: str
    short: str
    boxes: list[Box]

    @property
    def tiny(self) -> str:
        """What fits under small boxes."""
        first, *rest = self.short.lower().split() or [""]
        if len(self.boxes) > 1 or (not rest and len(first) <= 4):
            return first
        return f"{first[0]}.{rest[0][0]}" if rest else first[:3]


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
        return self.sheet.text("name")

    @property
    def has_numbers(self) -> bool:
        return self.detailed and self.kind == "character"

    def item(self, path: str, **more: str) -> Item:
        known, value = field_at(self.book, self.sheet.kind, path), self.sheet.values.get(path)
        assert known
        text = self.words(shown(self.book, known, path, value))
        return Item(path, self.words(known.label), text, value if type(value) is int else 0, **more)

    @cached_property
    def fate(self) -> str:
        return self.words(self.known_fate or fate(self.book, self.sheet))

    @cached_property
    def subtitle(self) -> str:
        book, sheet, parts = self.book, self.sheet, list[str]()
        parts += [f"«{sheet.text('callsign')}»"] if sheet.has("callsign") else []
        parts += [self.item(path).text for path in ("playbook", "size") if self._known(path)]
        if self.has_numbers and book.advancement and book.advancement.shows_level:
            parts.append(_("level %(level)d") % {"level": level(book, sheet)})
        if sheet.has("armoured"):
            armour = self.item("armour")
            parts.append(
                f"{armour.label} {armour.text}" if book.vehicles and book.vehicles.armour_value else armour.label
            )
        parts += [f"{item.label} {item.text}" for item in map(self.item, filter(self._known, ("rating", "supply")))]
        return " · ".join(parts)

    @cached_property
    def stats(self) -> list[Item]:
        stats = self.book.stats.items() if self.has_numbers else ()
        return [self.item(f"stats.{name}", short=self.words(stat.brief)) for name, stat in stats]

    @cached_property
    def counters(self) -> list[Item]:
        items = []
        for name, counter in self.book.counters.items() if self.has_numbers else ():
            held = self.sheet.number(f"counters.{name}")
            pips = "●" * held + "○" * (counter.pips - held) if counter.rollover and held <= counter.pips else ""
            base = f"/{self.sheet.number(f'bases.{name}')}" if counter.pool else ""
            # A short card leaves out a standing defence or a bank of advances while it is 0.
            tone = "idle" if not held and not counter.pool and name in self._seldom_held else ""
            items.append(
                self.item(f"counters.{name}", short=self.words(counter.brief), pips=pips, hint=base, tone=tone)
            )
        return items

    @cached_property
    def _seldom_held(self) -> set[str]:
        defences = (self.book.harm.wound_defence, self.book.harm.stress_defence)
        banks = {counter.rollover.into for counter in self.book.counters.values() if counter.rollover}
        return banks | {defence.counter for defence in defences if defence}

    def _box(self, path: str, label: str) -> Box:
        mark = self.sheet.number(path)
        return Box(label, mark, f"{path}={(mark + 1) % 3}")

    @cached_property
    def wounds(self) -> list[Boxes]:
        wounds = self.book.harm.wounds.items() if self.has_numbers else ()
        named = ((box, self.words(wound.name), self.words(wound.brief)) for box, wound in wounds)
        return [Boxes(name, short, [self._box(f"wounds.{box}", name)]) for box, name, short in named]

    @cached_property
    def stress(self) -> list[Boxes]:
        groups = []
        for kind, stress in self.book.harm.stress.items() if self.has_numbers else ():
            name = self.words(stress.name)
            boxes = [self._box(f"stress.{kind}_{n}", f"{name} {n}") for n in range(1, stress.boxes + 1)]
            groups.append(Boxes(name, name, boxes))
        return groups

    @cached_property
    def track(self) -> list[Box]:
        """A unit's or a crew's boxes, which fill from the left."""
        boxes = []
        for place in range(track_length(self.book, self.sheet) // 2):
            mark = min(max(self.sheet.number("track") - 2 * place, 0), 2)
            tap = f"track={2 * place + (mark + 1) % 3}"
            boxes.append(
                Box(f"{self.words(say('field_grade'))} {place + 1}", mark, tap, place >= self.book.units.boxes)
            )
        return boxes

    @cached_property
    def clock(self) -> list[Box]:
        """A tap fills up to that segment, or empties the last full one."""
        filled, places = self.sheet.number("filled"), range(1, self.sheet.number("segments") + 1)
        return [Box(f"{self.name} {n}", n <= filled, f"filled={n - (n == filled)}") for n in places]

    @cached_property
    def consequences(self) -> list[Item]:
        if self.kind != "vehicle" or not self.book.vehicles or not self.detailed:
            return []
        return [self.item(weight, hint=f"/{durability(self.book, self.sheet) + 1}") for weight in ("heavy", "light")]

    @cached_property
    def badges(self) -> list[Item]:
        """What is true of it right now. Clearing a badge's path removes it."""
        return list(self._badges())

    def _badges(self) -> Iterator[Item]:
        book, sheet, words = self.book, self.sheet, self.words
        for name, condition in conditions_of(book, sheet).items():
            tone = {"bad": "miss", "warn": "partial", "plain": ""}[condition.tone]
            yield Item(f"conditions.{name}", words(condition.name), hint=words(condition.text), tone=tone)
        if steps := sheet.number("suppression"):
            yield Item("suppression", words(suppression_name(book, steps)), tone="partial")
        for key, value in sheet.under("forward").items():
            bonus = Bonus.model_validate(value)
            source = f": {words(Name(sheet=bonus.source))}" if bonus.source else ""
            yield Item(
                f"forward.{key}", _("%(bonus)s forward") % {"bonus": signed(bonus.value)} + source, tone="accent"
            )
        if kind := book.harm.stress.get(sheet.text("reaction")):
            yield Item(
                "reaction",
                words(series([say("field_reaction"), kind.name], ": ")),
                hint=words(kind.text),
                tone="partial",
            )
        for path in sheet.values:
            group = path.partition(".")[0]
            if group in ("cover", "holding", "ride", "ranges", "factors", "faults", "absent") and self._known(path):
                item = self.item(path)
                label = item.label if group in ("factors", "absent") else item.text if group == "cover" else ""
                label = item.label + (f" ×{item.number}" if item.number > 1 else "") if group == "faults" else label
                yield Item(path, label or f"{item.label}: {item.text}")

    def _known(self, path: str) -> bool:
        """A value that the rulebook no longer has a field or a name for is kept, and not shown."""
        known = field_at(self.book, self.sheet.kind, path) if self.sheet.has(path) else None
        return bool(known and (known.shape != "choice" or self.sheet.values[path] in known.choices))

    @cached_property
    def weapons(self) -> list[Item]:
        items = []
        for key, weapon in weapons_of(self.book, self.sheet).items() if self.detailed else ():
            ranges = series((self.book.fire.ranges[band].name for band in weapon.ranges), "/") if self.book.fire else ""
            text = self.words(series([weapon_summary(self.book, weapon), ranges if weapon.ranges else ""], " · "))
            tone = "innate" if not self.sheet.has(f"weapons.{key}") else ""
            items.append(Item(f"weapons.{key}", self.words(weapon.name), text, hint=weapon.kind, tone=tone))
        return items

    @cached_property
    def things(self) -> list[Item]:
        return [Item(f"items.{key}", str(text)) for key, text in self.sheet.under("items").items()]

    @cached_property
    def bonds(self) -> list[Item]:
        rules, items = self.book.bonds, []
        for key, name in self.comrades.items() if rules and self.has_numbers else ():
            value = self.sheet.number(f"bonds.{key}")
            high = rules and rules.warn_above is not None and value > rules.warn_above
            items.append(Item(f"bonds.{key}", name, signed(value), value, tone="partial" if high else ""))
        return items

    @cached_property
    def perks(self) -> list[Item]:
        perks = perks_of(self.book, self.sheet).items()
        return [Item(f"perks.{name}", self.words(perk.name), hint=self.words(perk.text)) for name, perk in perks]

    @property
    def bonds_name(self) -> str:
        return self.words(self.book.bonds.name) if self.book.bonds else ""

    @property
    def perks_name(self) -> str:
        return self.words(self.book.creation.perks_name) or _("Perks")

    def groups(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """The sheet as plain text: headings, each with (label, value) pairs. A value may be empty."""
        groups = {
            _("Stats"): [(item.label, item.text) for item in self.stats],
            _("Supplies"): [(item.label, item.text + item.hint) for item in self.counters + self.consequences],
            _("Wounds"): [(group.label, marks(group.boxes)) for group in self.wounds],
            _("Stress"): [(group.label, marks(group.boxes)) for group in self.stress],
            _("Harm"): [("", marks(self.track))] if self.track else [],
            _("Conditions"): [(label, "") for label in (self.fate, *(item.label for item in self.badges)) if label],
            _("Weapons"): [(item.label, item.text) for item in self.weapons if not item.tone],
            _("Items"): [(item.label, "") for item in self.things],
            self.bonds_name: [(item.label, item.text) for item in self.bonds if item.number],
            self.perks_name: [(item.label, "") for item in self.perks],
        }
        return [(heading, pairs) for heading, pairs in groups.items() if pairs]
