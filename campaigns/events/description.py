"""An event that has passed the filter, told in plain text in the current language. Cards, posts and the API use it.

Besides entries, an event's `data` may hold: `name` and `role` (a seat's, or a scene's title), `about` (seqs that it
undoes, corrects, reveals or comments on), `awaits` (sheet keys, empty for the GM), `copy` (its entries repeat another
event's), `link` and `starred` (where typed dice came from), and `imported`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from campaigns.events.narration import narration_html
from campaigns.models import Role
from campaigns.visibility import VisibleEvent, field_in
from library import store
from rules.engine.attack_math import Line
from rules.engine.entries import Began, Changed, Checked, Entry, Fired, Rolled, Said
from rules.sheet.fields import TEXT_LENGTH
from rules.sheet.values import shown
from rules.state import TABLE
from rules.words import Words, render, say, signed
from sheets.display import MARKS

TITLES = {
    "created": gettext_lazy("The campaign begins"),
    "joined": gettext_lazy("%(name)s joins: %(role)s"),
    "left": gettext_lazy("%(name)s leaves"),
    "removed": gettext_lazy("%(name)s is removed from the campaign"),
    "role": gettext_lazy("%(name)s is now: %(role)s"),
    "renamed": gettext_lazy("Now goes by %(name)s"),
    "handed_over": gettext_lazy("The seat of %(name)s is taken up again"),
    "sheet": gettext_lazy("New sheet"),
    "dice": gettext_lazy("Free dice"),
    "harm": gettext_lazy("Harm"),
    "placed": gettext_lazy("Harm"),
    "scene": gettext_lazy("Scene: %(name)s"),
    "scene_end": gettext_lazy("The scene ends"),
    "operation": gettext_lazy("Operation: %(name)s"),
    "operation_end": gettext_lazy("The operation ends"),
    "rulebook": gettext_lazy("The rules change"),
    "undo": gettext_lazy("Undoes %(about)s"),
    "correction": gettext_lazy("Corrects %(about)s"),
    "note": gettext_lazy("%(about)s stands"),
    "reveal": gettext_lazy("Reveals %(about)s"),
    "asked": gettext_lazy("The GM asks for a move"),
    "cancelled": gettext_lazy("A choice is cancelled"),
    "reassigned": gettext_lazy("A choice is handed to %(name)s"),
}
ANSWERS = ("answer", "gm_answer", "placed")
"""The kinds of event that close a decision: a player's, the GM's own, and one about where harm lands."""
IMPLIED = {
    "sheet": ("removed",),
    "scene": ("scene",),
    "scene_end": ("scene", "mission"),
    "operation": ("operation", "missions"),
    "operation_end": ("operation",),
}
BANDS = {
    "miss": gettext_lazy("6− miss"),
    "partial": gettext_lazy("7–9 at a cost"),
    "hit": gettext_lazy("10+ success"),
    "crit": gettext_lazy("12+ triumph"),
}
RANGES = {"miss": "6−", "partial": "7–9", "hit": "10+", "crit": "12+"}
INVERTED = {"miss": "hit", "partial": "partial", "hit": "miss", "crit": "miss"}


@dataclass(frozen=True)
class Modifier:
    label: str
    value: int

    def __str__(self) -> str:
        return f"{signed(self.value) if self.value else '+0'} {self.label}"


@dataclass(frozen=True)
class DicePart:
    type: ClassVar[str] = "dice"
    place: int
    """Its index among the event's entries."""
    dice: tuple[int, ...]
    label: str
    typed: bool
    again: bool


@dataclass(frozen=True)
class CheckPart(DicePart):
    type: ClassVar[str] = "check"
    modifiers: tuple[Modifier, ...]
    total: int
    band: str
    tone: str
    """The band whose colour it wears, which differs where high is bad."""
    held: bool

    @property
    def thrown(self) -> int:
        return self.total - sum(modifier.value for modifier in self.modifiers)


@dataclass(frozen=True)
class FirePart(DicePart):
    """`label` is the row's name."""

    type: ClassVar[str] = "fire"
    shooter: str
    target: str
    weapon: str
    row: str
    pool: int
    results: tuple[tuple[str, str], ...]
    """For each die: the result's id and name."""
    row_sum: str
    dice_sum: str


@dataclass(frozen=True)
class ChangePart:
    type: ClassVar[str] = "change"
    sheet: str
    path: str
    before: Any
    after: Any
    name: str
    """The sheet's name, or empty where it is the event's actor or the table."""
    text: str
    box: str = ""
    """The box's name, where it is one, for a page that draws it."""

    @property
    def marks(self) -> str:
        return f"{MARKS[self.before or 0]} → {MARKS[self.after or 0]}"


@dataclass(frozen=True)
class TextPart:
    type: ClassVar[str] = "text"
    text: str
    tone: str

    @property
    def html(self) -> str:
        """For narration, which is Markdown."""
        return narration_html(self.text)


DescriptionPart = DicePart | ChangePart | TextPart


@dataclass
class Description:
    seq: int
    kind: str
    at: datetime
    by: str
    """The name of the seat that asked for it."""
    on_behalf: bool
    """Someone else plays the actor."""
    actor: str
    actor_key: str
    target: str
    title: str
    move: str
    secret: bool
    to: list[str]
    about: list[int]
    awaits: list[str]
    undone_by: int | None
    corrected_by: int | None
    link: str
    starred: bool
    imported: bool
    proof: str
    parts: list[DescriptionPart] = field(default_factory=list)

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.actor, self.title))) + (f" → {self.target}" if self.target else "")

    @property
    def implied(self) -> tuple[str, ...]:
        """Paths whose changes go without saying in an event of this kind."""
        return () if self.kind in ("edit", "undo") else IMPLIED.get(self.kind, ("letter",))

    @property
    def check(self) -> CheckPart | None:
        return next((part for part in self.parts if isinstance(part, CheckPart)), None)


def describe(seen: VisibleEvent) -> Description:
    event, data, teller = seen.event, seen.event.data, _Teller(seen)
    began = next((entry for entry in seen.entries if isinstance(entry, Began)), None)
    actor = seen.cast.get(seen.actor)
    acted = event.kind in ("move", "answer", "placed", "edit", "dice", "message")
    return Description(
        seq=event.seq,
        kind=event.kind,
        at=event.at,
        by=teller.name(event.seat),
        on_behalf=acted
        and bool(actor and actor.keepers and actor.kind == "character" and event.seat != actor.keepers[0]),
        actor=teller.name(seen.actor),
        actor_key=seen.actor if actor else "",
        target=teller.name(began.target) if began else "",
        title=teller.title(began),
        move=event.move,
        secret=event.secret,
        to=[teller.name(key) for key in event.to],
        about=data.get("about", []),
        awaits=list(dict.fromkeys(map(teller.chooser, data.get("awaits", ())))),
        undone_by=event.undone_by,
        corrected_by=event.corrected_by,
        link=data.get("link", ""),
        starred=data.get("starred", False),
        imported=data.get("imported", False),
        proof=event.proof,
        parts=list(teller.parts()),
    )


def _sum(start: str, terms: list[str], result: str) -> str:
    return f"{start} ({', '.join(terms)}) = {result}" if terms else result


class _Teller:
    def __init__(self, seen: VisibleEvent) -> None:
        self.seen, self.book = seen, store.book_of(seen.event.version)

    def words(self, words: Words) -> str:
        return render(words, get_language(), self.seen.name_of)

    def name(self, key: str) -> str:
        return self.seen.name_of(key) if key not in ("", TABLE) else ""

    def chooser(self, key: str) -> str:
        member = self.seen.cast.get(key)
        return member.name if member and member.kind == "character" else _("GM")

    def title(self, began: Began | None) -> str:
        event = self.seen.event
        move = self.book.all_moves.get(event.move)
        named = self.words(began.title) if began else self.words(move.name) if move else ""
        role = Role(event.data["role"]).label.lower() if event.data.get("role") else ""
        about = ", ".join(f"№{seq}" for seq in event.data.get("about", ()))
        own = str(TITLES.get(event.kind, "")) % {"name": event.data.get("name", ""), "role": role, "about": about}
        return ": ".join(filter(None, (own, named)))

    def parts(self) -> Iterator[DescriptionPart]:
        """A path that changed more than once is told once, from first to last."""
        changes = [entry for entry in self.seen.entries if isinstance(entry, Changed)]
        first = {(change.sheet, change.path): change for change in reversed(changes)}
        last = {(change.sheet, change.path): change for change in changes}
        for place, entry in zip(self.seen.places, self.seen.entries, strict=True):
            if not isinstance(entry, Changed):
                yield from self.part(place, entry)
            elif last[entry.sheet, entry.path] is entry:
                yield from self.change(entry, first[entry.sheet, entry.path].before)

    def part(self, place: int, entry: Entry) -> Iterator[DescriptionPart]:
        match entry:
            case Said():
                yield TextPart(self.words(entry.words), entry.tone)
            case Rolled():
                yield DicePart(place, entry.dice, self.words(entry.label), entry.typed, entry.again)
            case Checked():
                label = RANGES[entry.band] if entry.inverted else str(BANDS[entry.band])
                tone = INVERTED[entry.band] if entry.inverted else entry.band
                modifiers = self.modifiers(entry.lines)
                yield CheckPart(
                    place,
                    entry.dice,
                    label,
                    entry.typed,
                    entry.again,
                    modifiers,
                    entry.total,
                    entry.band,
                    tone,
                    entry.held,
                )
            case Fired():
                yield self.fire(place, entry)

    def modifiers(self, lines: tuple[Line, ...]) -> tuple[Modifier, ...]:
        return tuple(Modifier(self.words(line.label), line.value) for line in lines)

    def fire(self, place: int, entry: Fired) -> FirePart:
        rows = self.book.fire.rows if self.book.fire else {}
        reckoning, solution = entry.reckoning, entry.solution
        start, row = (self.words(rows[key].name) if key in rows else key for key in (reckoning.start, solution.row))
        overflow = [Modifier(_("past the table's end"), solution.overflow)] if solution.overflow else []
        shifts = [str(modifier) for modifier in self.modifiers(reckoning.rows)]
        extra = [f"{signed(m.value)}d {m.label}" for m in (*self.modifiers(reckoning.dice), *overflow)]
        results = [solution.results[face - 1] for face in entry.dice]
        return FirePart(
            place,
            entry.dice,
            row,
            entry.typed,
            entry.again,
            shooter=self.name(entry.actor),
            target=self.name(entry.target),
            weapon=self.words(entry.weapon),
            row=solution.row,
            pool=solution.pool,
            results=tuple((result, self.words(say(f"result_{result}"))) for result in results),
            row_sum=_sum(start, shifts, row),
            dice_sum=_sum(f"{reckoning.damage}d", extra, f"{solution.pool}d"),
        )

    def change(self, entry: Changed, before: Any) -> Iterator[ChangePart]:
        member = self.seen.cast.get(entry.sheet)
        field = field_in(self.seen.event.version, member.kind, entry.path) if member else None
        if not field or field.quiet or before == entry.after:
            return
        label = self.words(field.label)
        old, new = (self.words(shown(self.book, field, entry.path, value)) for value in (before, entry.after))
        if entry.path == "removed":
            text = _("is taken off the table") if entry.after else _("is on the table")
        elif field.shape == "record" or (field.shape == "text" and field.most >= TEXT_LENGTH):
            text = _("%(field)s: changed") % {"field": label}
        elif field.shape == "flag":
            text = f"{'+' if entry.after else '−'} {label}"
        elif field.shape == "bonus":
            text = (
                _("%(bonus)s forward") % {"bonus": new} if entry.after else _("%(bonus)s is used up") % {"bonus": old}
            )
        elif entry.path == "suppression":
            text = f"+ {new}" if entry.after else f"− {old}"
        elif field.shape not in ("number", "signed", "box") and None in (before, entry.after):
            text = f"{label}: {new}" if entry.after else f"− {label}: {old}"
        else:
            text = f"{label} {old} → {new}"
        name = "" if entry.sheet == self.seen.actor else self.name(entry.sheet)
        yield ChangePart(
            entry.sheet, entry.path, before, entry.after, name, text, label if field.shape == "box" else ""
        )
