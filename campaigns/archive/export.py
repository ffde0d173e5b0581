"""A campaign as one JSON file, written piece by piece as it stood at one seq, with no lock held."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Q

from campaigns.archive.records import CAMPAIGN, VERSION, DecisionRecord, EventRecord
from campaigns.events.batches import in_batches
from campaigns.events.queries import events_of
from campaigns.models import Campaign, Decision, Event, Seat
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import Viewer, VisibleEvent
from library import store
from rules.engine.entries import ENTRIES
from rules.loading import shipped
from rules.state import TABLE
from sheets.models import Portrait

Record = dict[str, Any]
PUBLIC_DATA = ("name", "role", "about", "copy", "link", "starred", "place", "refreshes", "decision", "was")


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True, default=datetime.isoformat)


def portraits_of(digests: Iterable[str]) -> Iterator[Record]:
    for digest in sorted(digests):
        for image in Portrait.objects.filter(digest=digest).values_list("image", flat=True):
            yield {"digest": digest, "image": b64encode(image).decode()}


class Export:
    """Later play only adds to the log, but for the marks on old events and decisions. Those are read at the start."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        while not self._read_marks():
            snapshot = load_snapshot(viewer.campaign_id)
            self.viewer = Viewer(snapshot, snapshot.seats[viewer.key])
        self.versions = {self.viewer.version}
        self.portraits: set[str] = set()

    def _read_marks(self) -> bool:
        """False if a write may have come between the room and the marks."""
        snapshot = self.viewer.snapshot
        if load_snapshot(snapshot.id).seq != snapshot.seq:
            return False
        marked = events_of(self.viewer).filter(Q(undone_by__lte=snapshot.seq) | Q(corrected_by__lte=snapshot.seq))
        self.marks = {seq: marks for seq, *marks in marked.values_list("seq", "undone_by", "corrected_by")}
        closed = Decision.objects.filter(campaign=snapshot.id, closed_by__lte=snapshot.seq)
        self.closed = {key: marks for key, *marks in closed.values_list("key", "closed_by", "seat")}
        # Only an undo takes a mark away.
        return not Event.objects.filter(campaign=snapshot.id, seq__gt=snapshot.seq, kind="undo").exists()

    def text(self) -> Iterator[str]:
        """One item to a line, so that archives can be compared and searched with ordinary tools."""
        yield "{" + ",\n".join(f'"{name}":{as_json(value)}' for name, value in self._head().items())
        for name, items in (
            ("seats", self._seats()),
            ("sheets", self._sheets()),
            ("decisions", self._decisions()),
            ("events", self._events()),
            ("rulebooks", self._rulebooks()),
            ("portraits", self._portraits()),
        ):
            yield f',\n"{name}":['
            yield from (("," if number else "") + "\n" + as_json(item) for number, item in enumerate(items))
            yield "]"
        yield "}\n"

    def _head(self) -> Record:
        snapshot = self.viewer.snapshot
        campaign = Campaign.objects.get(id=snapshot.id)
        return {
            "format": CAMPAIGN,
            "version": VERSION,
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
            marker = min(posted[seat.key], viewer.seq) if viewer.gm or seat.key == viewer.key else 0
            yield {"key": seat.key, "name": seat.name, "role": seat.role, "left": seat.left, "posted": marker}

    def _sheets(self) -> Iterator[Record]:
        for key, sheet in self.viewer.snapshot.world.items():
            if key != TABLE and self.viewer.knows(key):
                values = self.viewer.filtered(sheet).values
                self.portraits.add(values.get("portrait", ""))
                yield {"key": key, "kind": sheet.kind, "values": values}

    def _decisions(self) -> Iterator[Record]:
        viewer, snapshot = self.viewer, self.viewer.snapshot
        decisions: Iterable[Decision] = filter(self._is_wholly_theirs, viewer.decisions())
        if viewer.gm:
            decisions = in_batches(Decision.objects.filter(campaign=snapshot.id, opened_by__lte=snapshot.seq), "id")
        for decision in decisions:
            self.versions.add(decision.version)
            closed_by, seat = self.closed.get(decision.key) or (None, snapshot.decisions[decision.key].seat)
            columns = {name: getattr(decision, name) for name in DecisionRecord.model_fields}
            yield columns | {"closed_by": closed_by, "seat": seat}

    def _is_wholly_theirs(self, decision: Decision) -> bool:
        """A thread cannot be filtered, so one that touches a sheet they may not read in full is left out."""
        viewer, text = self.viewer, as_json([decision.thread, decision.title, decision.actor, decision.owner])
        named = (key for key in viewer.snapshot.world if f'"{key}"' in text)
        is_for_them = viewer.is_awaited(decision) and (not decision.secret or viewer.key in decision.to)
        return is_for_them and all(map(viewer.sees_detail, named))

    def _events(self) -> Iterator[Record]:
        events = in_batches(events_of(self.viewer), "seq")
        for record in map(_whole, events) if self.viewer.gm else map(_filtered, self.viewer.see_all(events)):
            self.versions.add(record["version"])
            for entry in record["entries"]:
                if entry.get("path") in ("portrait", "rulebook"):
                    digests = self.portraits if entry["path"] == "portrait" else self.versions
                    digests.update(filter(None, (entry["before"], entry["after"])))
            marks = [seq if seq and seq <= self.viewer.seq else None for seq in self.marks.get(record["seq"], ())]
            record["undone_by"], record["corrected_by"] = marks or (None, None)
            yield record

    def _rulebooks(self) -> Iterator[Record]:
        yield from ({"digest": digest, "source": store.source_of(digest)} for digest in sorted(self.versions))

    def _portraits(self) -> Iterator[Record]:
        yield from portraits_of(self.portraits)


def _whole(event: Event) -> Record:
    """The mark of an import stays behind: the next import puts it on every event anyway."""
    data = {name: value for name, value in event.data.items() if name != "imported"}
    columns = {name: getattr(event, name) for name in EventRecord.model_fields}
    return columns | {"data": data, "sheets": event.sheets.split()}


def _filtered(seen: VisibleEvent) -> Record:
    record, given = _whole(seen.event), seen.event.data
    data = {name: given[name] for name in PUBLIC_DATA if name in given}
    if "awaits" in given:
        data["awaits"] = [key if key in seen.cast else "" for key in given["awaits"]]
    if "reopened" in given:
        data["reopened"] = {}
    sheets = [key for key in record["sheets"] if key in seen.cast]
    entries = ENTRIES.dump_python(seen.entries, mode="json")
    return record | {"entries": entries, "cast": seen.cast, "actor": seen.actor, "data": data, "sheets": sheets}
