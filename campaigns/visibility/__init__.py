"""The one filter. Pages, sockets, the API, search and exports get sheets, events and decisions only from here.

It is an allowlist: a path that `rules.sheet.fields` does not know is the GM's alone.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.errors import forbidden, not_found
from campaigns.models import Decision, Event, Role, Seat
from campaigns.state.mentions import Mention, mention_of
from campaigns.state.snapshot import CampaignSnapshot, cached_snapshot, load_snapshot
from library import store
from rules.engine import Caller
from rules.engine.attack_math import Line
from rules.engine.entries import Answered, Began, Changed, Checked, Entry, Fired, Said
from rules.schema.book import Book
from rules.sheet.derived import fate
from rules.sheet.fields import Field, field_at
from rules.state import TABLE, Sheet, SheetKind
from rules.words import Phrase, Refusal, Words, named_in, render

UNKNOWN = "?"
"""Stands for the key of a sheet that the reader may not know of."""


@lru_cache(maxsize=50_000)
def field_in(version: str, kind: SheetKind, path: str) -> Field | None:
    return field_at(store.book_of(version), kind, path)


def _allows(member: Mention, field: Field | None, keeps: bool) -> bool:
    if field is None or field.privacy == "gm" or member.exposure == "hidden":
        return False
    return keeps or field.privacy == "face" or (field.privacy == "detail" and member.exposure == "detail")


class EventAccess(NamedTuple):
    """All that decides how one event looks to a reader, so that readers with equal lenses share a rendering."""

    gm: bool
    keeps: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()


@dataclass(frozen=True)
class VisibleEvent:
    """An event as one reader may have it."""

    event: Event
    """For its plain columns only: its entries, cast, actor and `to` are not filtered."""
    entries: list[Entry]
    """Dice and changes keep their place in `places`."""
    places: list[int]
    cast: dict[str, Mention]
    actor: str

    def name_of(self, key: str) -> str:
        return self.cast[key].name if key in self.cast else _("Someone unseen")


@dataclass(frozen=True, eq=False)
class Viewer:
    snapshot: CampaignSnapshot
    seat: Seat | None = None
    """None for the public, who see what a spectator does."""
    borrowed: bool = False
    """A GM is looking through this seat's eyes."""

    @property
    def key(self) -> str:
        return self.seat.key if self.seat else ""

    @property
    def campaign_id(self) -> str:
        return self.snapshot.id

    @property
    def campaign_name(self) -> str:
        return self.snapshot.name

    @property
    def seq(self) -> int:
        """The number of the campaign's last event."""
        return self.snapshot.seq

    @property
    def version(self) -> str:
        """The digest of the campaign's rulebook."""
        return self.snapshot.version

    @property
    def book(self) -> Book:
        return self.snapshot.book

    @property
    def seats(self) -> Mapping[str, Seat]:
        return self.snapshot.seats

    @cached_property
    def gm(self) -> bool:
        return bool(self.seat and self.seat.role == Role.GM)

    @property
    def plays(self) -> bool:
        return bool(self.seat and self.seat.role != Role.SPECTATOR)

    @cached_property
    def keeps(self) -> frozenset[str]:
        """The sheets that this seat owns or has been lent."""
        mine = (s for s in self.snapshot.world.values() if self.key and self.key in (s.text("owner"), s.text("deputy")))
        return frozenset(s.key for s in mine if self.plays and (self.gm or not s.has("hidden")))

    @property
    def caller(self) -> Caller:
        return Caller(self.gm, self.keeps, self.gm or self.snapshot.table.has("typed_dice"))

    # Sheets

    def knows(self, key: str) -> bool:
        return key in self.snapshot.world and (self.gm or key not in self.snapshot.hidden)

    def name_of(self, key: str) -> str:
        if self.knows(key):
            return self.snapshot.world[key].text("name")
        return self.snapshot.seats[key].name if key in self.snapshot.seats else _("Someone unseen")

    def words(self, words: Words) -> str:
        return render(words, get_language(), self.name_of)

    def sheets(self, *kinds: str) -> list[Sheet]:
        return [self.sheet(key) for key in self.sheet_keys(*kinds)]

    def sheet_keys(self, *kinds: str) -> list[str]:
        return [key for key, kind in self._listed if kind in kinds]

    @cached_property
    def _listed(self) -> list[tuple[str, str]]:
        return [
            (key, sheet.kind)
            for key, sheet in self.snapshot.world.items()
            if not sheet.has("removed") and self.knows(key)
        ]

    def names(self, *kinds: str, but: str = "") -> dict[str, str]:
        return {key: self.name_of(key) for key in self.sheet_keys(*kinds) if key != but}

    def own_characters(self) -> list[str]:
        return [key for key in self.sheet_keys("character") if key in self.keeps]

    def sheet(self, key: str) -> Sheet:
        """The sheet with only what this viewer may see. Refuses one that is hidden or was removed."""
        if not self.knows(key) or self.snapshot.world[key].has("removed"):
            raise not_found()
        return self.filtered(self.snapshot.world[key])

    def filtered(self, sheet: Sheet) -> Sheet:
        """The same for a sheet of this campaign as it stood at another time."""
        if self.gm:
            return sheet
        member, keeps = mention_of(self.snapshot, sheet), sheet.key in self.keeps
        values = {}
        for path, value in sheet.values.items():
            field = field_in(self.snapshot.version, sheet.kind, path)
            if field and _allows(member, field, keeps) and not _named_by(field, value) & self.snapshot.hidden:
                values[path] = _without_source(value, self.snapshot.hidden)
        return Sheet(sheet.key, sheet.kind, values)

    def sees_detail(self, key: str) -> bool:
        return self.gm or key in self.keeps or mention_of(self.snapshot, self.snapshot.world[key]).exposure == "detail"

    def fate_of(self, key: str) -> Words:
        """Why a known sheet is out of the fight. Anyone is told, even if the numbers behind it are not theirs."""
        return fate(self.snapshot.book, self.snapshot.world[key]) if self.knows(key) else ""

    def edits(self, key: str) -> bool:
        return self.gm or key in self.keeps

    def own_sheet(self, key: str) -> Sheet:
        sheet = self.sheet(key)
        if not self.edits(key):
            raise forbidden()
        return sheet

    # Events

    def access_to(self, event: Event) -> EventAccess | None:
        """None if the event is not for this viewer at all."""
        if self.gm:
            return EventAccess(True)
        if event.secret and self.key not in event.to:
            return None
        cast = {key: Mention(*member) for key, member in event.cast.items()}
        hidden = frozenset(key for key, m in cast.items() if m.exposure == "hidden" or key in self.snapshot.hidden)
        return EventAccess(False, frozenset(key for key, member in cast.items() if self.key in member.keepers), hidden)

    def see(self, event: Event) -> VisibleEvent | None:
        access = self.access_to(event)
        return filter_event(event, access) if access else None

    def see_all(self, events: Iterable[Event]) -> Iterator[VisibleEvent]:
        return filter(None, map(self.see, events))

    # Decisions

    def knows_of(self, decision: Decision) -> bool:
        if self.gm or (self.key and decision.seat == self.key):
            return True
        return (not decision.secret or self.key in decision.to) and decision.subject not in self.snapshot.hidden

    def is_awaited(self, decision: Decision) -> bool:
        """It is this viewer's own to answer. A GM may answer the others too."""
        seats = awaited_seats(self.snapshot, decision)
        return self.key in seats if seats else self.gm

    def answers(self, decision: Decision) -> bool:
        return self.gm or self.is_awaited(decision)

    def decisions(self) -> list[Decision]:
        return [decision for decision in self.snapshot.decisions.values() if self.knows_of(decision)]


def awaited_seats(snapshot: CampaignSnapshot, decision: Decision) -> list[str]:
    """Whose answer a decision waits for. With none, it falls to the GM."""
    if (seat := snapshot.seats.get(decision.seat)) and seat.plays:
        return [seat.key]
    sheet = snapshot.world.get(decision.owner)
    seats = snapshot.keepers(sheet) if sheet and not sheet.has("hidden") else []
    return [key for key in seats if snapshot.seats[key].user_id and (not decision.secret or key in decision.to)]


def viewer_for(user_id: int | None, campaign_id: str, as_seat: str = "") -> Viewer:
    """Fetch and authorise: an outsider is told that nothing is there."""
    return viewer_in(load_snapshot(campaign_id), user_id, as_seat)


def viewer_in(snapshot: CampaignSnapshot, user_id: int | None, as_seat: str = "") -> Viewer:
    if not (seat := snapshot.seat_of(user_id)):
        raise not_found()
    if not as_seat:
        return Viewer(snapshot, seat)
    if seat.role != Role.GM:
        raise forbidden()
    if as_seat not in snapshot.seats:
        raise not_found()
    return Viewer(snapshot, snapshot.seats[as_seat], borrowed=True)


def sentence_of(refusal: Refusal, user_id: int | None, campaign_id: str = "") -> str:
    """A refusal may name sheets, so it too passes the filter."""
    snapshot = cached_snapshot(campaign_id)
    if snapshot and snapshot.seat_of(user_id):
        return viewer_in(snapshot, user_id).words(refusal.words)
    return render(refusal.words, get_language(), lambda key: _("Someone unseen"))


def _named_by(field: Field, value: Any) -> set[str]:
    return {field.other, value} if field.shape == "sheet" and isinstance(value, str) else {field.other}


def _without_source(value: Any, hidden: frozenset[str]) -> Any:
    return value | {"source": ""} if isinstance(value, dict) and value.get("source") in hidden else value


def filter_event(event: Event, access: EventAccess) -> VisibleEvent | None:
    cast = {key: Mention(*member) for key, member in event.cast.items() if key not in access.hidden}
    sieve = EntryFilter(event, access, cast)
    passing = [(place, passed) for place, entry in enumerate(event.logged) if (passed := sieve.entry(entry))]
    entries = [entry for _, entry in passing]
    if not access.gm and event.actor in access.hidden and not any(map(sieve.touches_the_known, entries)):
        return None
    if event.logged and not entries and event.kind in ("edit", "sheet"):
        return None
    return VisibleEvent(event, entries, [place for place, _ in passing], cast, sieve.known(event.actor))


@dataclass
class EntryFilter:
    event: Event
    access: EventAccess
    cast: dict[str, Mention]

    def known(self, key: str) -> str:
        return UNKNOWN if key in self.access.hidden else key

    def allows(self, key: str, path: str) -> bool:
        if self.access.gm:
            return True
        member = self.cast.get(key)
        field = field_in(self.event.version, member.kind, path) if member else None
        return bool(member and _allows(member, field, key in self.access.keeps))

    def passes(self, words: Words, about: Iterable[tuple[str, str]]) -> bool:
        # Every character has a size, and no field for it.
        plain = (pair for pair in about if pair[1] != "size" or self.cast.get(pair[0], (0, ""))[1] != "character")
        return self.access.hidden.isdisjoint(named_in(words)) and all(self.allows(*pair) for pair in plain)

    def touches_the_known(self, entry: Entry) -> bool:
        key = entry.sheet if isinstance(entry, Changed) else getattr(entry, "target", "")
        return key not in ("", UNKNOWN, TABLE)

    def entry(self, entry: Entry) -> Entry | None:
        unseen = self.event.actor in self.access.hidden
        match entry:
            case Began():
                return entry.model_copy(update={"actor": self.known(entry.actor), "target": self.known(entry.target)})
            case Changed():
                return self.change(entry)
            case Said():
                return (
                    entry if self.passes(entry.words, entry.about) and not (unseen and entry.tone == "quote") else None
                )
            case Checked():
                lines = self.lines(entry.lines, entry.actor in self.access.hidden)
                return entry.model_copy(update={"actor": self.known(entry.actor), "lines": lines, "resume": None})
            case Fired():
                return self.fire(entry)
            case Answered():
                return None
        return None if entry.actor in self.access.hidden else entry

    @cached_property
    def veils(self) -> dict[str, Mention]:
        """How each sheet that this event uncovers stood before it."""
        veils = {}
        for entry in self.event.logged:
            if isinstance(entry, Changed) and (member := self.cast.get(entry.sheet)):
                if entry.path == "hidden" and entry.before:
                    veils[entry.sheet] = member._replace(exposure="hidden")
                elif (entry.path == "shown" and entry.after) or (entry.path == "enemy" and entry.before):
                    veils.setdefault(entry.sheet, member._replace(exposure="face"))
        return veils

    def allowed_before(self, entry: Changed) -> bool:
        """A sheet that is renamed and revealed at once must not give away its secret name."""
        if not (member := self.veils.get(entry.sheet)):
            return True
        return _allows(member, field_in(self.event.version, member.kind, entry.path), entry.sheet in self.access.keeps)

    def change(self, entry: Changed) -> Changed | None:
        if self.access.gm:
            return entry
        if not self.allows(entry.sheet, entry.path) or not self.allowed_before(entry):
            return None
        field, hidden = field_in(self.event.version, self.cast[entry.sheet].kind, entry.path), self.access.hidden
        if not field or (_named_by(field, entry.before) | _named_by(field, entry.after)) & hidden:
            return None
        before, after = _without_source(entry.before, hidden), _without_source(entry.after, hidden)
        return entry.model_copy(update={"before": before, "after": after})

    def fire(self, entry: Fired) -> Fired:
        unseen = entry.actor in self.access.hidden
        rows, dice = self.lines(entry.reckoning.rows, False), self.lines(entry.reckoning.dice, False)
        armed = entry.actor in ("", TABLE) or (not unseen and self.allows(entry.actor, "weapons.1"))
        reckoning = entry.reckoning.model_copy(update={"rows": rows, "dice": dice})
        names = {"actor": self.known(entry.actor), "target": self.known(entry.target)}
        return entry.model_copy(
            update=names | {"weapon": entry.weapon if armed else "", "reckoning": reckoning, "resume": None}
        )

    def lines(self, lines: tuple[Line, ...], all_secret: bool) -> tuple[Line, ...]:
        """Modifiers that the reader may not know become one line, so that the sum still adds up."""
        shown = tuple(line for line in lines if not all_secret and self.passes(line.label, line.about))
        rest = sum(line.value for line in lines) - sum(line.value for line in shown)
        return (*shown, Line(label=Phrase(code="other_modifiers"), value=rest)) if rest else shown
