"""The controls that edit a sheet's less usual values, built from what `rules.sheet.fields` says of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.sheet.fields import ORDERS, TEXT_LENGTH, Field, field_at
from rules.sheet.values import shown
from sheets.display import Display, Item

Names = Mapping[str, str]


@dataclass(frozen=True)
class Control:
    """`options` are (edit, label, chosen), where an edit is `path=value`."""

    shape: str
    item: Item
    options: tuple[tuple[str, str, bool], ...] = ()
    most: int = 0
    private: bool = False


@dataclass
class Controls:
    display: Display
    gm: bool
    others: Mapping[str, Names]
    """What a value can name: sheets by kind, and `seat`."""

    def _field(self, path: str) -> Field | None:
        field = field_at(self.display.book, self.display.sheet.kind, path)
        return field if field and (self.gm or field.writer == "keeper") else None

    def _controls(self, *paths: str) -> list[Control]:
        controls = (self._control(path, field) for path in paths if (field := self._field(path)))
        return [control for control in controls if control.shape != "select" or len(control.options) > 1]

    def _control(self, path: str, field: Field) -> Control:
        display, value = self.display, self.display.values.get(path)
        item = display.item(path)
        if field.shape == "flag":
            return Control("flag", item, ((f"{path}={'' if value else 1}", item.label, bool(value)),))
        if field.shape == "text":
            shape = "long" if field.most >= TEXT_LENGTH else "line"
            text = Item(path, item.label, str(value or ""))
            return Control(shape, text, most=field.most, private=field.privacy in ("private", "gm"))
        if field.shape in ("number", "signed") and path not in ("cover", "suppression"):
            return Control("number", item)
        options = tuple((f"{path}={key}", label, key == (value or "")) for key, label in self._choices(path, field))
        return Control("select", item, options)

    def _choices(self, path: str, field: Field) -> Iterator[tuple[str | int, str]]:
        display = self.display
        yield "", "—"
        if field.shape == "number":
            top = min(field.most, max(display.sheet.number(path) + 1, 3))
            yield from ((n, display.words(shown(display.book, field, path, n))) for n in range(1, top + 1))
        elif field.shape == "choice":
            yield from ((key, display.words(label)) for key, label in field.choices.items())
        else:
            yield from self.others.get(
                "seat" if field.shape == "seat" else {"ride": "vehicle"}.get(path, path), {}
            ).items()

    @property
    def position(self) -> list[Control]:
        book, foes = self.display.book, self.others.get("foe", {})
        if not book.fire:
            return []
        ranges = [f"ranges.{key}" for key in foes] if book.fire.ranges else []
        return self._controls("cover", *(["suppression"] if book.fire.suppression else []), "ride", *ranges)

    @property
    def conditions(self) -> list[Control]:
        book = self.display.book
        factors = [f"factors.{name}" for name in book.fire.factors] if book.fire else []
        return self._controls(*(f"conditions.{name}" for name in book.conditions), *factors, "absent", "out")

    @property
    def numbers(self) -> list[Control]:
        book = self.display.book
        if self.display.kind == "character":
            return self._controls(*(f"stats.{n}" for n in book.stats), *(f"bases.{n}" for n in book.counters), "unit")
        vehicles, paths = book.vehicles, ["size", "grade", "segments", "armoured"]
        if self.display.kind == "unit":
            paths += ["rating"] * bool(book.units.rating) + ["supply"] * bool(book.units.supply)
        if vehicles and self.display.kind == "vehicle":
            paths += ["armour"] * vehicles.armour_value + ["durability"] * vehicles.own_durability
            paths += [f"faults.{w}.{fault}" for w in ("heavy", "light") for fault in getattr(vehicles, w).faults]
        return self._controls(*paths)

    @property
    def texts(self) -> list[Control]:
        letter = ["letter"] if self.display.book.operations.closing_move else []
        return self._controls("name", "callsign", "text", "members", "background", "notes", *letter, "gm_notes")

    @property
    def orders(self) -> list[Control]:
        book = self.display.book
        wounds, stress = book.harm.wound_defence, book.harm.stress_defence
        wanted = (wounds and wounds.spent, stress and stress.spent, True, book.fire and book.fire.reaction)
        return self._controls(*(f"orders.{order}" for order, apt in zip(ORDERS, wanted, strict=True) if apt))

    @property
    def keeping(self) -> list[Control]:
        shown_to_players = ["shown"] if self.display.sheet.has("enemy") else []
        return self._controls("owner", "deputy", "status", "hidden", "enemy", *shown_to_players, "npc")

    @property
    def armoury(self) -> list[tuple[str, str]]:
        return [(name, self.display.words(w.name)) for name, w in self.display.book.weapons.items() if not w.innate]

    @property
    def tags(self) -> list[tuple[str, str]]:
        return [(name, self.display.words(tag.name)) for name, tag in self.display.book.tags.items()]

    @property
    def spare_perks(self) -> list[tuple[str, str]]:
        perks = self.display.book.perks.items()
        spare = (
            (n, perk) for n, perk in perks if not self.display.sheet.has(f"perks.{n}") and self._field(f"perks.{n}")
        )
        return [(name, self.display.words(perk.name)) for name, perk in spare]
