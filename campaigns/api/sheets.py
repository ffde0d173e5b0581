"""Sheets, with their flat paths nested as `state`."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework import serializers

from campaigns.actions import seats, sheets, talk
from campaigns.actions.unit_of_work import WriteResult
from campaigns.api.base import CAMPAIGN, Call, Listing, RequestSerializer, operation, route
from campaigns.api.outcomes import Outcome, outcome_of
from campaigns.errors import Denied, not_found
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer, field_in
from rules import state
from rules.sheet.kinds import kind_of

SHEET = CAMPAIGN + "sheets/<slug:key>/"
KINDS = (*state.FIGHTERS, "clock", "note")
COUNTED = ("number", "signed", "box")
FIGHTER_GROUPS = ("conditions", "weapons", "items", "factors")
CHARACTER_GROUPS = ("stats", "counters", "wounds", "stress", "bonds", "forward", "perks", "orders")


class Sheet(Shape):
    id: str
    kind: str = Field(description="`character`, `unit`, `vehicle`, `clock` or `note`.")
    name: str
    hidden: bool
    fate: str = Field(description="Why it is out of the fight, in words; empty while it is in.")
    state: dict[str, Any] = Field(
        description="What the caller may see, nested by path. A number of 0 is listed; a flag that is off and an "
        "empty text are not."
    )


class SheetList(Listing):
    results: list[Sheet]


def _usual_paths(viewer: Viewer, sheet: state.Sheet) -> Iterator[str]:
    """Those that a sheet of some kind lists even at 0."""
    book = viewer.book
    yield from kind_of(sheet).by_path
    groups: dict[str, Iterable[str]] = {"stats": book.stats, "counters": book.counters}
    groups |= {"wounds": book.harm.wounds, "stress": book.stress_boxes}
    yield from (f"{group}.{name}" for group, names in groups.items() for name in names)
    if sheet.kind == "character":
        yield from (f"bonds.{key}" for key in viewer.sheet_keys("character") if key != sheet.key)


def sheet_shape(viewer: Viewer, key: str) -> Sheet:
    if not viewer.knows(key):
        raise not_found()
    whole, version = viewer.snapshot.world[key], viewer.version
    usual = ((path, field_in(version, whole.kind, path)) for path in _usual_paths(viewer, whole))
    zeros = {path: 0 for path, field in usual if field and field.shape in COUNTED}
    # The zeros pass the filter too: that a secret number is 0 is a secret.
    sheet = viewer.filtered(state.Sheet(key, whole.kind, zeros | whole.values))
    groups = FIGHTER_GROUPS * (sheet.kind in state.FIGHTERS) + CHARACTER_GROUPS * (sheet.kind == "character")
    nested: dict[str, Any] = {group: {} for group in groups}
    for path, value in sheet.values.items():
        field = field_in(version, sheet.kind, path)
        if field and not field.quiet and field.shape != "record" and path not in ("name", "hidden"):
            _nest(nested, path, value)
    out = viewer.words(viewer.fate_of(key))
    return Sheet(id=key, kind=sheet.kind, name=sheet.text("name"), hidden=sheet.has("hidden"), fate=out, state=nested)


def _nest(nested: dict[str, Any], path: str, value: Any) -> None:
    *groups, last = path.split(".")
    for group in groups:
        nested = nested.setdefault(group, {})
    nested[last] = value


def _made(done: WriteResult) -> Sheet:
    return sheet_shape(done.viewer, done.result)


class SheetQuery(RequestSerializer):
    kind = serializers.ChoiceField(KINDS, required=False, help_text="By default characters, units and vehicles.")


@operation(SheetList, SheetQuery)
def list_sheets(call: Call) -> SheetList:
    """The sheets that the caller may know of."""
    keys = call.viewer.sheet_keys(*([call.data["kind"]] if call.data.get("kind") else state.FIGHTERS))
    return SheetList(results=[sheet_shape(call.viewer, key) for key in keys], next=None)


class SheetValues(RequestSerializer):
    name = serializers.CharField(required=False)
    hidden = serializers.BooleanField(required=False)
    set = serializers.DictField(default=dict, help_text='Values by path, such as {"stats.battle": 2}. Null clears one.')


def _values(call: Call) -> dict[str, Any]:
    return {name: call.data[name] for name in ("name", "hidden") if name in call.data} | call.data["set"]


class NewSheet(SheetValues):
    kind = serializers.ChoiceField(KINDS)
    preset = serializers.CharField(default="", allow_blank=True, help_text="One of the rulebook's ready-made sheets.")
    replaces = serializers.CharField(default="", allow_blank=True, help_text="The dead character that it follows.")


@operation(Sheet, NewSheet, status=201)
def add_sheet(call: Call) -> Sheet:
    """Make a sheet, which its creator owns. A GM's unit or vehicle is an enemy unless `set` says otherwise."""
    kind, preset, replaces = (call.data[name] for name in ("kind", "preset", "replaces"))
    return _made(sheets.add_sheet(call.request, call.campaign_id, kind, _values(call), preset, replaces))


@operation(Sheet)
def get_sheet(call: Call, key: str) -> Sheet:
    """One sheet."""
    return sheet_shape(call.viewer, call.viewer.sheet(key).key)


class SheetEdit(SheetValues):
    expect = serializers.DictField(
        child=serializers.CharField(allow_blank=True),
        default=dict,
        help_text="The texts that the edit started from, by path. If one has changed since, the answer is 409.",
    )


@operation(Sheet, SheetEdit)
def edit_sheet(call: Call, key: str) -> Sheet:
    """Set values, all or none. No rule is triggered."""
    if not (values := _values(call)):
        raise Denied("malformed", "malformed", _("Give at least one value to set."))
    return sheet_shape(sheets.set_values(call.request, call.campaign_id, key, values, call.data["expect"]).viewer, key)


@operation(Outcome)
def remove_sheet(call: Call, key: str) -> Outcome:
    """Take a sheet off the table. It can be undone. GM only."""
    return outcome_of(sheets.set_values(call.request, call.campaign_id, key, {"removed": True}))


class Adjustment(RequestSerializer):
    path = serializers.CharField()
    by = serializers.IntegerField(min_value=-9999, max_value=9999)


@operation(Outcome, Adjustment)
def adjust_sheet(call: Call, key: str) -> Outcome:
    """Move a number from wherever it is now. XP and bonds roll over as the rules say."""
    return outcome_of(sheets.adjust(call.request, call.campaign_id, key, **call.data))


class PerkChange(RequestSerializer):
    perk = serializers.CharField()
    on = serializers.BooleanField()


@operation(Outcome, PerkChange)
def set_perk(call: Call, key: str) -> Outcome:
    """Give or take a perk, with whatever it grants."""
    return outcome_of(sheets.set_perk(call.request, call.campaign_id, key, **call.data))


@operation(Sheet, status=201)
def clone_sheet(call: Call, key: str) -> Sheet:
    """Make an unharmed copy under the next free number. GM only."""
    return _made(sheets.clone_sheet(call.request, call.campaign_id, key))


@operation(Sheet)
def claim_sheet(call: Call, key: str) -> Sheet:
    """Take a character that nobody plays."""
    return sheet_shape(seats.claim(call.request, call.campaign_id, key).viewer, key)


@operation(Outcome)
def reveal_notes(call: Call, key: str) -> Outcome:
    """Put the GM's notes on a sheet into the log, for everyone. GM only."""
    return outcome_of(talk.reveal_notes(call.request, call.campaign_id, key))


urlpatterns = [
    route(CAMPAIGN + "sheets/", "api_sheets", get=list_sheets, post=add_sheet),
    route(SHEET, "api_sheet", get=get_sheet, patch=edit_sheet, delete=remove_sheet),
    route(SHEET + "adjust/", "api_adjust", post=adjust_sheet),
    route(SHEET + "perks/", "api_perks", post=set_perk),
    route(SHEET + "clone/", "api_clone", post=clone_sheet),
    route(SHEET + "claim/", "api_claim", post=claim_sheet),
    route(SHEET + "reveal-notes/", "api_reveal_notes", post=reveal_notes),
]
