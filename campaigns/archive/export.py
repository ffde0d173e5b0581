"""A campaign as one JSON file, written piece by piece as it stood at one seq, with no lock held."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from accounts import lanes
from campaigns import event_kinds
from campaigns.archive.pictures import picture_records, pictures_for_archive, pictures_named_in, portrait_records
from campaigns.archive.records import CAMPAIGN_FORMAT, VERSIONS, DecisionRecord, EventRecord
from campaigns.event_kinds.payloads import Payload
from campaigns.events.batches import BATCH, in_batches
from campaigns.events.queries import events_of
from campaigns.models import Campaign, Decision, Event, Seat
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import Viewer, VisibleEvent
from library import store
from rules.engine.entries import ENTRIES
from rules.loading import shipped
from rules.sheet.fields import pictures_on
from rules.state import TABLE, Sheet

Record = dict[str, Any]


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True, default=datetime.isoformat)


class Export:
    """Play goes on while the file is written.

    New events are left out by their seq. Old rows change only in their marks (undone, corrected, closed), so the marks
    are all read at the start.
    """

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        with lanes.reading:
            while not self._read_marks():
                snapshot = load_snapshot(viewer.campaign_id)
                self.viewer = Viewer(snapshot, snapshot.seats[viewer.key])
        # What the file refers to. They are gathered as it is written, and their contents come last.
        self.rulebooks = {self.viewer.version}
        self.pictures = set(pictures_on(self.viewer.snapshot.table))

    def _read_marks(self) -> bool:
        """False if a write may have come between loading the snapshot and reading the marks."""
        snapshot = self.viewer.snapshot
        if load_snapshot(snapshot.id).seq != snapshot.seq:
            return False
        events = events_of(self.viewer)
        self.undone_by = dict(events.filter(undone_by__lte=snapshot.seq).values_list("seq", "undone_by"))
        self.corrected_by = dict(events.filter(corrected_by__lte=snapshot.seq).values_list("seq", "corrected_by"))
        closed = Decision.objects.filter(campaign=snapshot.id, closed_by__lte=snapshot.seq)
        self.closed_decisions = {}
        for key, closed_by, seat in closed.values_list("key", "closed_by", "seat"):
            self.closed_decisions[key] = {"closed_by": closed_by, "seat": seat}
        # Only an undo takes a mark away.
        later_events = Event.objects.filter(campaign=snapshot.id, seq__gt=snapshot.seq)
        return not later_events.filter(kind=event_kinds.UNDO.name).exists()

    def text(self) -> Iterator[str]:
        """One item to a line, so that archives can be compared and searched with ordinary tools."""
        head = [f'"{name}":{as_json(value)}' for name, value in self._head().items()]
        yield "{" + ",\n".join(head)
        yield from list_member("seats", self._seats())
        yield from list_member("sheets", self._sheets())
        yield from list_member("decisions", self._decisions())
        yield from list_member("events", self._events())
        yield from list_member("rulebooks", self._rulebooks())
        pictures = pictures_for_archive(self.viewer, self.pictures)
        yield from list_member("portraits", portrait_records(pictures))
        yield from list_member("pictures", picture_records(self.viewer, pictures))
        yield "}\n"

    def _head(self) -> Record:
        snapshot = self.viewer.snapshot
        campaign = Campaign.objects.get(id=snapshot.id)
        return {
            "format": CAMPAIGN_FORMAT,
            "version": VERSIONS[CAMPAIGN_FORMAT],
            "seq": snapshot.seq,
            "created": campaign.created,
            # The id of somebody's own rulebook means nothing on another server.
            "rulebook": campaign.rulebook if campaign.rulebook in shipped() else "",
            "exported_by": self.viewer.key,
            "table": self.viewer.filtered(snapshot.table).values,
        }

    def _seats(self) -> Iterator[Record]:
        viewer = self.viewer
        posted = dict(Seat.objects.filter(campaign=viewer.campaign_id).values_list("key", "posted"))
        for seat in viewer.seats.values():
            may_see_marker = viewer.gm or seat.key == viewer.key
            marker = min(posted[seat.key], viewer.seq) if may_see_marker else 0
            yield {"key": seat.key, "name": seat.name, "role": seat.role, "left": seat.left, "posted": marker}

    def _sheets(self) -> Iterator[Record]:
        for key, sheet in self.viewer.snapshot.world.items():
            if key != TABLE and self.viewer.knows(key):
                visible = self.viewer.filtered(sheet)
                self.pictures.update(pictures_on(visible))
                yield {"key": key, "kind": visible.kind, "values": visible.values}

    def _decisions(self) -> Iterator[Record]:
        for decision in self._visible_decisions():
            self.rulebooks.add(decision.version)
            record = {name: getattr(decision, name) for name in DecisionRecord.model_fields}
            if decision.key in self.closed_decisions:
                yield record | self.closed_decisions[decision.key]
            else:
                still_open = self.viewer.snapshot.decisions[decision.key]
                yield record | {"closed_by": None, "seat": still_open.seat}

    def _visible_decisions(self) -> Iterable[Decision]:
        viewer = self.viewer
        if viewer.gm:
            return self._all_decisions()
        return filter(self._is_wholly_theirs, viewer.decisions())

    def _all_decisions(self) -> Iterator[Decision]:
        """No index has a campaign's decisions in order, so they are sorted once and not for each batch."""
        opened = Decision.objects.filter(campaign=self.viewer.campaign_id, opened_by__lte=self.viewer.seq)
        ids = list(opened.order_by("id").values_list("id", flat=True))
        for start in range(0, len(ids), BATCH):
            yield from in_batches(Decision.objects.filter(id__in=ids[start : start + BATCH]), "id")

    def _is_wholly_theirs(self, decision: Decision) -> bool:
        """A thread cannot be filtered, so one that names a sheet which they may not read in full is left out."""
        viewer = self.viewer
        if not viewer.is_awaited(decision):
            return False
        if not decision.audience.includes(viewer.key):
            return False
        text = as_json([decision.thread, decision.title, decision.actor, decision.owner])
        named_sheets = [key for key in viewer.snapshot.world if f'"{key}"' in text]
        return all(viewer.sees_detail(key) for key in named_sheets)

    def _events(self) -> Iterator[Record]:
        for record in self._visible_events():
            self._gather_rulebooks(record)
            self.pictures.update(pictures_named_in(record))
            record["undone_by"] = self.undone_by.get(record["seq"])
            record["corrected_by"] = self.corrected_by.get(record["seq"])
            yield record

    def _visible_events(self) -> Iterator[Record]:
        events = in_batches(events_of(self.viewer), "seq")
        if self.viewer.gm:
            return map(_whole_record, events)
        return map(_filtered_record, self.viewer.see_all(events))

    def _gather_rulebooks(self, event: Record) -> None:
        """An undo can bring back any rulebook that the log names."""
        self.rulebooks.add(event["version"])
        if event["kind"] == event_kinds.RULEBOOK.name and event["data"].get("edition"):
            # The next update tells the house rules from the edition by this text.
            self.rulebooks.add(event["data"]["edition"])
        for entry in event["entries"]:
            if entry.get("path") == Sheet.rulebook.path:
                self.rulebooks.update(digest for digest in (entry["before"], entry["after"]) if digest)

    def _rulebooks(self) -> Iterator[Record]:
        for digest in sorted(self.rulebooks):
            yield {"digest": digest, "source": store.source_of(digest)}


def list_member(name: str, items: Iterable[Record]) -> Iterator[str]:
    yield f',\n"{name}":['
    separator = "\n"
    for item in items:
        yield separator + as_json(item)
        separator = ",\n"
    yield "]"


def _whole_record(event: Event) -> Record:
    record = {name: getattr(event, name) for name in EventRecord.model_fields}
    record["data"] = _payload_json(event.payload)
    record["sheets"] = event.sheets.split()
    return record


def _filtered_record(seen: VisibleEvent) -> Record:
    record = _whole_record(seen.event)
    record["actor"] = seen.actor
    record["move"] = seen.move
    record["cast"] = seen.cast
    record["entries"] = ENTRIES.dump_python(seen.entries, mode="json")
    record["data"] = _payload_json(seen.event.payload.for_player(seen.cast))
    record["sheets"] = [key for key in record["sheets"] if key in seen.cast]
    return record


def _payload_json(payload: Payload) -> Record:
    data = payload.as_json()
    # Every import marks all of its events, so the mark is not written to the file.
    data.pop("imported", None)
    return data
