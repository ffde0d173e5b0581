"""The controls that edit a sheet's less usual values, built from what `rules.sheet.fields` says of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.caching import interned
from rules.schema.book import Book
from rules.sheet.counters import own_counters
from rules.sheet.fields import Field
from rules.sheet.kinds import kind_of
from rules.sheet.values import shown
from rules.state import FIGHTERS, Sheet
from sheets.controls import Control, ControlOption, Select, SelfSavingText, SheetCounter, ToggleButton
from sheets.display import Display

Names = Mapping[str, str]

LEAST_STEPS_OFFERED = 3


@dataclass(frozen=True)
class ControlGroup:
    fields: tuple[Control, ...]
    toggles: tuple[ToggleButton, ...]

    def __bool__(self) -> bool:
        return bool(self.fields or self.toggles)


@dataclass(frozen=True)
class SheetControls:
    position: ControlGroup
    conditions: ControlGroup
    numbers: ControlGroup
    orders: ControlGroup
    keeping: ControlGroup
    """Who plays the sheet, and who sees it."""
    texts: tuple[SelfSavingText, ...]
    traits: ControlGroup
    """Those that have a list to choose from. The others are among the texts."""
    new_bond: Select | None
    weapons: tuple[ControlOption, ...]
    """The rulebook's weapons that can be added."""
    tags: tuple[ControlOption, ...]
    spare_perks: tuple[ControlOption, ...]


def sheet_controls(display: Display, gm: bool, others: Mapping[str, Names], edit_url: str) -> SheetControls:
    """`others` has the names that a value can point at, under `seat`, `foe` and each kind of sheet."""
    book = display.book
    builder = _Builder(display, gm, others, edit_url)
    weapons = [
        ControlOption(weapon_id, display.words(weapon.name))
        for weapon_id, weapon in book.weapons.items()
        if not weapon.innate
    ]
    tags = [ControlOption(tag_id, display.words(tag.name)) for tag_id, tag in book.tags.items()]
    return SheetControls(
        position=builder.group(_position_paths(book, others["foe"])),
        conditions=builder.group(_condition_paths(book)),
        numbers=builder.group(_number_paths(book, display.sheet)),
        orders=builder.group(_order_paths(book)),
        keeping=builder.group(_keeping_paths(display.sheet)),
        texts=tuple(builder.texts(_text_paths(book, display.sheet))),
        traits=builder.group(_trait_paths(book, display.sheet, with_choices=True)),
        new_bond=builder.new_bond(),
        weapons=interned(tuple(weapons)),
        tags=interned(tuple(tags)),
        spare_perks=interned(tuple(builder.spare_perks())),
    )


def _position_paths(book: Book, foes: Names) -> Iterator[str]:
    if not book.fire:
        return
    yield Sheet.cover.path
    if book.fire.suppression:
        yield Sheet.suppression.path
    yield Sheet.ride.path
    if book.fire.ranges:
        yield from map(Sheet.ranges.at, foes)


def _condition_paths(book: Book) -> Iterator[str]:
    yield from map(Sheet.conditions.at, book.conditions)
    if book.fire:
        yield from map(Sheet.factors.at, book.fire.factors)
    yield from _paths(Sheet.absent, Sheet.out)


def _number_paths(book: Book, sheet: Sheet) -> Iterator[str]:
    yield from map(Sheet.stats.at, book.stats)
    yield from map(Sheet.bases.at, own_counters(book, sheet))
    yield from _paths(Sheet.unit, Sheet.size, Sheet.grade, Sheet.hits, Sheet.armoured)
    yield from (field.path for field in kind_of(sheet).fields if field.auto_control and field.shape != "text")
    if sheet.is_unit and book.units.rating:
        yield Sheet.rating.path
    if sheet.is_unit and (book.units.supply or any(counter.supply for counter in book.counters.values())):
        yield Sheet.supply.path
    if not book.vehicles:
        return
    if book.vehicles.armour_value:
        yield Sheet.armour.path
    if book.vehicles.own_durability:
        yield Sheet.durability.path
    yield from (Sheet.faults.at(f"heavy.{fault}") for fault in book.vehicles.heavy.faults)
    yield from (Sheet.faults.at(f"light.{fault}") for fault in book.vehicles.light.faults)


def _order_paths(book: Book) -> Iterator[str]:
    if book.harm.wound_defence and book.harm.wound_defence.spent:
        yield Sheet.orders.at("spend_wounds")
    if book.harm.stress_defence and book.harm.stress_defence.spent:
        yield Sheet.orders.at("spend_stress")
    yield Sheet.orders.at("accept_boxes")
    if book.fire and book.fire.reaction:
        yield Sheet.orders.at("no_reaction")


def _keeping_paths(sheet: Sheet) -> Iterator[str]:
    yield from _paths(Sheet.owner, Sheet.deputy, Sheet.status, Sheet.hidden, Sheet.enemy)
    if sheet.enemy:
        yield Sheet.shown.path
    yield Sheet.npc.path


def _trait_paths(book: Book, sheet: Sheet, with_choices: bool) -> Iterator[str]:
    for trait_id, trait in book.traits.items():
        if trait.is_for(sheet.playbook) and bool(trait.choices) == with_choices:
            yield Sheet.traits.at(trait_id)


def _text_paths(book: Book, sheet: Sheet) -> Iterator[str]:
    yield from _paths(Sheet.name, Sheet.callsign)
    yield from _trait_paths(book, sheet, with_choices=False)
    yield from _paths(Sheet.members, Sheet.background, Sheet.notes)
    yield from (field.path for field in kind_of(sheet).fields if field.auto_control and field.shape == "text")
    if book.operations.closing_move:
        yield Sheet.letter.path
    yield Sheet.gm_notes.path


def _paths(*fields: Field) -> list[str]:
    return [field.path for field in fields]


@dataclass(frozen=True)
class _Builder:
    """A path gets a control only if this kind of sheet has it, and the reader may set it."""

    display: Display
    gm: bool
    others: Mapping[str, Names]
    edit_url: str

    def group(self, paths: Iterable[str]) -> ControlGroup:
        fields: list[Control] = []
        toggles = []
        for path, field in self._writable(paths).items():
            if field.shape == "flag":
                toggles.append(self._toggle(path, field))
            elif field.shape in ("number", "signed") and not field.level_name:
                item = self.display.item(path)
                fields.append(SheetCounter(name="adjust", label=item.label, item=item, post_url=self.edit_url))
            elif choices := self._choices(path, field):
                fields.append(self._select(path, field, choices))
        return ControlGroup(tuple(fields), tuple(toggles))

    def texts(self, paths: Iterable[str]) -> Iterator[SelfSavingText]:
        readers = {"gm": _("for the GM only"), "private": _("for its player and the GM")}
        for path, field in self._writable(paths).items():
            yield SelfSavingText(
                name="text",
                label=self.display.words(field.label),
                label_note=readers.get(field.privacy, ""),
                value=self.display.sheet.text(path),
                max_length=field.most,
                multiline=field.is_long_text,
                path=path,
                post_url=self.edit_url,
            )

    def new_bond(self) -> Select | None:
        """A choice among those whom the sheet does not list yet. The bond begins at +1."""
        display = self.display
        if not display.book.bonds or not display.book.bonds.with_anyone or not display.sheet.is_character:
            return None
        names = {key: name for group in (*FIGHTERS, "foe") for key, name in self.others[group].items()}
        options = [
            ControlOption(f"{Sheet.bonds.at(key)}=1", name)
            for key, name in names.items()
            if key not in display.comrades
        ]
        if not options:
            return None
        label = _("%(bond)s: add one with") % {"bond": display.bonds_name}
        nobody = ControlOption(options[0].value.removesuffix("1"), "—", chosen=True)
        return Select(name="set", label=label, options=(nobody, *options), post_url=self.edit_url)

    def spare_perks(self) -> Iterator[ControlOption]:
        for perk_id, perk in self.display.book.perks.items():
            path = Sheet.perks.at(perk_id)
            if self._writable([path]) and not self.display.sheet.has(path):
                yield ControlOption(perk_id, self.display.words(perk.name))

    def _writable(self, paths: Iterable[str]) -> dict[str, Field]:
        fields = {}
        for path in paths:
            field = self.display.field_at(path)
            if field and (self.gm or field.writer == "keeper"):
                fields[path] = field
        return fields

    def _toggle(self, path: str, field: Field) -> ToggleButton:
        is_on = self.display.sheet.has(path)
        edit = f"{path}=" if is_on else f"{path}=1"
        label = self.display.words(field.label)
        return ToggleButton(name="set", label=label, value=edit, pressed=is_on, post_url=self.edit_url)

    def _select(self, path: str, field: Field, choices: Names) -> Select:
        current = str(self.display.sheet.values.get(path) or "")
        # A range may be kept on the foe's sheet, or follow from the map.
        unset = _("as in the scene") if path.startswith(Sheet.ranges.at("")) and not current else "—"
        options = tuple(
            ControlOption(f"{path}={value}", label, chosen=value == current)
            for value, label in {"": unset, **choices}.items()
        )
        label = self.display.words(field.label)
        return Select(name="set", label=label, options=interned(options), post_url=self.edit_url)

    def _choices(self, path: str, field: Field) -> Names:
        """The values that a path can take, each with its label."""
        display = self.display
        if field.shape == "number":
            next_step = display.sheet.number(path) + 1
            last_step = min(field.most, max(next_step, LEAST_STEPS_OFFERED))
            steps = range(1, last_step + 1)
            return {str(step): display.words(shown(display.book, field, step)) for step in steps}
        if field.shape == "choice":
            return {value: display.words(label) for value, label in field.choices.items()}
        if path == Sheet.deputy.path:
            return {key: name for key, name in self.others["seat"].items() if key != display.sheet.owner}
        if field.shape == "seat":
            return self.others["seat"]
        return self.others[field.links_to]
