"""The archive's format, which docs/record.md describes. A change that older servers cannot read raises a version."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    Base64Bytes,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from accounts.models import NAME_LENGTH as SEAT_NAME_LENGTH
from campaigns.archive.storable import MAX_NUMBER
from campaigns.archive.texts import one_line
from campaigns.event_kinds.payloads import Key
from campaigns.roles import Role
from campaigns.state.mentions import Exposure
from rules.engine.entries import Entry
from rules.engine.forms import FormKind
from rules.engine.threads import Thread
from rules.schema.base import Text
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.kinds import KINDS, creatable_kinds
from rules.sheet.model import Digest
from rules.state import without_empty
from rules.words import Words

CAMPAIGN_FORMAT = "muster-campaign"
CHARACTER_FORMAT = "muster-character"
MODULE_FORMAT = "muster-module"
VERSIONS = {CAMPAIGN_FORMAT: 2, CHARACTER_FORMAT: 1, MODULE_FORMAT: 1}
"""What this server writes. It reads every earlier version too."""


def _check_creatable_kind(kind: str) -> str:
    if kind not in creatable_kinds():
        raise ValueError("not a kind of sheet that can be made")
    return kind


def _check_mentioned_kind(kind: str) -> str:
    if kind != "seat" and kind not in KINDS:
        raise ValueError("neither a seat nor a kind of sheet")
    return kind


MaybeKey = Annotated[str, StringConstraints(pattern=r"^([a-z0-9_]{0,40}|\?)$")]
Seq = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Moment = Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH)]
Values = Annotated[dict[str, Any], AfterValidator(without_empty)]
CreatableKind = Annotated[str, AfterValidator(_check_creatable_kind)]
MentionedKind = Annotated[str, AfterValidator(_check_mentioned_kind)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SeatRecord(Record):
    key: Key
    name: Annotated[str, StringConstraints(min_length=1, max_length=SEAT_NAME_LENGTH), BeforeValidator(one_line)]
    role: Role
    left: bool
    posted: Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class SheetRecord(Record):
    key: Key
    kind: CreatableKind
    values: Values


class RulebookRecord(Record):
    digest: Digest
    source: str


class PortraitRecord(Record):
    digest: Digest
    image: Base64Bytes


class ModulePictureRecord(Record):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9]{1,40}$")]
    image: Base64Bytes


class PictureRecord(ModulePictureRecord):
    uploader: MaybeKey


class ChainRecord(Record):
    """What events and decisions have in common."""

    at: Moment
    seat: MaybeKey
    actor: MaybeKey
    move: MaybeKey
    chain: Key
    secret: bool
    to: list[Key]
    version: Digest


class EventRecord(ChainRecord):
    seq: Seq
    kind: Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,24}$")]
    request: Seq
    entries: list[Entry]
    cast: dict[Key, tuple[Line, MentionedKind, Exposure, list[Key]]]
    data: dict[str, Any]
    """The payload, whose type the event's kind declares."""
    sheets: list[MaybeKey]
    undone_by: Seq | None
    corrected_by: Seq | None


class DecisionRecord(ChainRecord):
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
    version: Literal[1, 2]


class CampaignFile(File):
    """Its events, decisions and pictures stay in the file: `read_file` leaves those lists empty."""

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
    pictures: list[PictureRecord] = []


class BondRecord(Record):
    name: Line
    value: int


class CharacterFile(File):
    game: Line
    values: Values
    bonds: list[BondRecord]
    portraits: Annotated[list[PortraitRecord], Field(max_length=1)]


class ModuleFile(File):
    """Its pictures stay in the file: `read_file` leaves that list empty."""

    game: Text
    """The rulebook's name."""
    sheets: list[SheetRecord]
    portraits: list[PortraitRecord] = []
    pictures: list[ModulePictureRecord] = []
