"""The archive's format, which docs/record.md describes. A change that older servers cannot read raises VERSION."""

from datetime import UTC, datetime
from typing import IO, Annotated, Any, Literal, TypeVar

from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, Base64Bytes, BaseModel, ConfigDict, Field, StringConstraints

from accounts.models import NAME_LENGTH as SEAT_NAME_LENGTH
from campaigns.archive.faults import Place, bad_file, too_many, validated
from campaigns.archive.jsonfile import MAX_NUMBER, check_storable, not_an_archive, pieces
from campaigns.models import Role
from campaigns.state.mentions import Exposure
from rules.engine.entries import Entry
from rules.engine.forms import FormKind
from rules.engine.steps import Thread
from rules.sheet.fields import LINE_LENGTH
from rules.words import Words

VERSION = 1
CAMPAIGN, CHARACTER = "muster-campaign", "muster-character"
MAX_ITEMS = {"events": 1_000_000, "decisions": 1_000_000, "portraits": 2000, "rulebooks": 1000}
MAX_OTHER_ITEMS = 1000
MAX_VALUES = 1_000_000
"""In all that is not streamed, since it is held in memory."""
STREAMED = ("events", "decisions")

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}$")]
MaybeKey = Annotated[str, StringConstraints(pattern=r"^([a-z0-9_]{0,40}|\?)$")]
Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Seq = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Moment = Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH)]
Values = Annotated[dict[str, Any], AfterValidator(lambda values: {path: v for path, v in values.items() if v})]
Kind = Literal["character", "unit", "vehicle", "clock", "note"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SeatRecord(Record):
    key: Key
    name: Annotated[str, StringConstraints(min_length=1, max_length=SEAT_NAME_LENGTH)]
    role: Role
    left: bool
    posted: Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class SheetRecord(Record):
    key: Key
    kind: Kind
    values: Values


class RulebookRecord(Record):
    digest: Digest
    source: str


class PortraitRecord(Record):
    digest: Digest
    image: Base64Bytes


class EventData(BaseModel):
    """The keys of an event's `data` that something reads. Any other is carried along."""

    model_config = ConfigDict(extra="allow")

    name: Line = ""
    role: Role | None = None
    about: list[Seq] = []
    awaits: list[MaybeKey] = []
    is_copy: bool = Field(False, alias="copy")
    link: Annotated[str, StringConstraints(pattern=r"^((?i:https?)://\S+)?$", max_length=2000)] = ""
    starred: bool = False
    line: Line = ""
    place: tuple[Seq, int] | None = None
    reopened: dict[Key, Seq] = {}
    refreshes: list[Seq] = []
    decision: MaybeKey = ""
    was: MaybeKey = ""


class Chained(Record):
    """What events and decisions have in common."""

    at: Moment
    seat: MaybeKey
    actor: MaybeKey
    move: MaybeKey
    chain: Key
    secret: bool
    to: list[Key]
    version: Digest


class EventRecord(Chained):
    seq: Seq
    kind: Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,24}$")]
    request: Seq
    entries: list[Entry]
    cast: dict[Key, tuple[Line, Literal[Kind, "table", "seat"], Exposure, list[Key]]]
    data: EventData
    sheets: list[MaybeKey]
    undone_by: Seq | None
    corrected_by: Seq | None


class DecisionRecord(Chained):
    key: Key
    kind: FormKind
    form: Key
    title: Words
    owner: MaybeKey
    thread: Thread
    opened_by: Seq
    closed_by: Seq | None


class File(Record):
    format: str
    version: Literal[1]


class CampaignFile(File):
    """Its events and decisions stay in the file: `read` leaves those lists empty."""

    seq: Seq
    created: Moment
    rulebook: Line
    exported_by: Key
    table: Values
    seats: list[SeatRecord]
    sheets: list[SheetRecord]
    decisions: list[DecisionRecord]
    events: list[EventRecord]
    rulebooks: list[RulebookRecord]
    portraits: list[PortraitRecord]


class BondRecord(Record):
    name: Line
    value: int


class CharacterFile(File):
    game: Line
    values: Values
    bonds: list[BondRecord]
    portraits: Annotated[list[PortraitRecord], Field(max_length=1)]


Whole = TypeVar("Whole", bound=File)


def read(file: IO[bytes], shape: type[Whole], expected: str) -> tuple[Whole, int]:
    """All but the streamed lists, and the number of items in those."""
    members: dict[str | int, Any] = {}
    streamed = held = 0
    for place, value in pieces(file):
        name, *index = place
        if index and index == [most := MAX_ITEMS.get(str(name), MAX_OTHER_ITEMS)]:
            raise too_many((name,), most)
        if index and name in STREAMED:
            streamed += 1
            continue
        if (held := held + check_storable(value, place)) > MAX_VALUES:
            raise too_many((name,), MAX_VALUES)
        if index:
            members[name].append(value)
        else:
            _check_label(place, value, expected)
            members[name] = value
    if "format" not in members:
        raise not_an_archive()
    return validated(shape.model_validate, members), streamed


def _check_label(place: Place, value: Any, expected: str) -> None:
    if place == ("version",) and isinstance(value, int) and value > VERSION:
        sentence = _("The file is of format version %(found)d, and this server reads up to %(known)d. Update Muster.")
        raise bad_file(sentence % {"found": value, "known": VERSION}, "newer_archive", field="version")
    if place != ("format",) or value == expected:
        return
    if value == CHARACTER:
        raise bad_file(_("This file holds one character. Import it inside a campaign, on the chronicle's Files page."))
    if value == CAMPAIGN:
        raise bad_file(_("This file holds a whole campaign. Import it from the list of campaigns."))
    raise not_an_archive()
