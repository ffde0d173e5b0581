"""Checking an archive's events and decisions, and making rows of them."""

from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.archive.engine_models import check_models
from campaigns.archive.faults import Place, fault, repeated, too_many, unknown, validated, wrong_value
from campaigns.archive.records import ChainRecord, DecisionRecord, EventRecord
from campaigns.archive.sheet_values import ValueChecker
from campaigns.archive.storable import check_storable
from campaigns.event_kinds import RULEBOOK, kind_named
from campaigns.event_kinds.editions import AboutEdition
from campaigns.event_kinds.payloads import Payload
from campaigns.events.columns import fill_lookup_columns
from campaigns.events.queries import MAX_REQUEST
from campaigns.models import Decision, Event, new_secret
from campaigns.visibility import UNKNOWN
from rules.engine import Caller, Pending, Reply, rehearse
from rules.engine.entries import Changed
from rules.schema.book import Book
from rules.state import World

LARGE_EVENT = 250_000
MAX_BULK = 10_000_000
"""Characters in all the large events and open decisions together, since one page may have to hold them."""


@dataclass
class HistoryReader:
    """Is given each event and decision in the file's order, and remembers what it needs to check the next."""

    values: ValueChecker
    world: World
    last_seq: int
    previous_seq: int = 0
    decision_keys: set[str] = field(default_factory=set)
    open_decisions: int = 0
    bulk: int = 0

    def read_event(self, raw: Any, place: Place) -> Event:
        check_storable(raw, place)
        record = validated(EventRecord.model_validate, raw, place)
        self._check_actor_and_version(record, place)
        book = self.values.books[record.version]
        self._check_order(record, place)
        self._check_cast(record, place)
        payload_type = kind_named(record.kind).payload
        payload = validated(payload_type.model_validate, record.data, (*place, "data"))
        if isinstance(payload, AboutEdition) and record.kind == RULEBOOK.name:
            payload = self._with_known_edition(payload)
        check_models(record.entries, book, self.world, (*place, "entries"))
        for index, entry in enumerate(record.entries):
            if isinstance(entry, Changed):
                self._check_change(entry, record, (*place, "entries", index))
        for index, assigned in enumerate(payload.assigned):
            as_change = Changed(sheet=assigned.sheet, path=assigned.path, before=assigned.before, after=assigned.value)
            self._check_change(as_change, record, (*place, "data", "assigned", index))
        event = _event_row(record, payload)
        if event.length > LARGE_EVENT:
            self._add_bulk(event.length, place)
        return event

    def read_decision(self, raw: Any, place: Place) -> Decision:
        check_storable(raw, place)
        record = validated(DecisionRecord.model_validate, raw, place)
        self._check_actor_and_version(record, place)
        book = self.values.books[record.version]
        if record.key in self.decision_keys:
            raise repeated((*place, "key"))
        self.decision_keys.add(record.key)
        if record.owner and record.owner not in self.world:
            raise unknown((*place, "owner"), record.owner)
        for name, seq in (("opened_by", record.opened_by), ("closed_by", record.closed_by)):
            if seq and seq > self.last_seq:
                raise wrong_value((*place, name))
        check_models({"title": record.title, "thread": record.thread}, book, self.world, place)
        decision = Decision(at=record.at, **record.model_dump(mode="json", exclude={"at"}))
        if record.closed_by is None:
            self._check_open(record, book, place)
            self._add_bulk(decision.length, place)
        return decision

    def _add_bulk(self, length: int, place: Place) -> None:
        self.bulk += length
        if self.bulk > MAX_BULK:
            raise fault(place, _("The file has too many records as large as this one."))

    def _with_known_edition(self, payload: AboutEdition) -> AboutEdition:
        """An edition counts only if the file has its text. A file that an older server wrote again does not."""
        if payload.edition and payload.edition not in self.values.books:
            return payload.model_copy(update={"rulebook": "", "edition": ""})
        return payload

    def _check_actor_and_version(self, record: ChainRecord, place: Place) -> None:
        if record.actor not in ("", UNKNOWN) and record.actor not in self.world:
            raise unknown((*place, "actor"), record.actor)
        if record.version not in self.values.books:
            raise unknown((*place, "version"), record.version)

    def _check_cast(self, record: EventRecord, place: Place) -> None:
        for key, (_name, kind, _exposure, _keepers) in record.cast.items():
            actual_kind = "seat" if key in self.values.seats else self.values.kinds.get(key)
            if kind != actual_kind:
                raise unknown((*place, "cast"), key)

    def _check_order(self, record: EventRecord, place: Place) -> None:
        if not self.previous_seq < record.seq <= self.last_seq:
            raise fault((*place, "seq"), _("Events must be numbered in rising order, up to the file's own seq."))
        self.previous_seq = record.seq
        if not 0 <= record.seq - record.request < MAX_REQUEST:
            raise wrong_value((*place, "request"))
        for name, seq in (("undone_by", record.undone_by), ("corrected_by", record.corrected_by)):
            if seq and not record.seq < seq <= self.last_seq + 1:
                raise wrong_value((*place, name))

    def _check_change(self, change: Changed, record: EventRecord, place: Place) -> None:
        if change.sheet not in self.world:
            raise unknown((*place, "sheet"), change.sheet)
        kind = self.world[change.sheet].kind
        for side, value in (("before", change.before), ("after", change.after)):
            self.values.check_value(kind, change.path, value, record.version, (*place, side), in_log=True)

    def _check_open(self, record: DecisionRecord, book: Book, place: Place) -> None:
        self.open_decisions += 1
        if self.open_decisions > 2 * settings.QUOTAS.open_choices:
            raise too_many(place[:1], 2 * settings.QUOTAS.open_choices)
        reply = Reply(Pending(record.key, record.form, record.thread, book))
        try:
            rehearse(book, self.world, Caller(gm=True), reply)
        except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
            # The engine trusts the order of its own steps, and the room would fail on this same rehearsal.
            raise fault((*place, "thread"), _("The move cannot go on from here.")) from None


def _event_row(record: EventRecord, payload: Payload) -> Event:
    columns = record.model_dump(mode="json", exclude={"at", "data", "sheets"})
    event = Event(at=record.at, sheets=f" {' '.join(record.sheets)} ", **columns)
    event.logged = record.entries
    event.set_payload(payload.model_copy(update={"imported": True}))
    fill_lookup_columns(event)
    if event.has_roll and not event.secret:
        event.proof = new_secret()
    return event
