"""Reading, making and editing sheets."""

from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework import serializers

from campaigns.actions import seats, sheets, talk
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Listing
from campaigns.api.sheet_state import OUTSIDE_STATE, nested_state, visible_with_zeros
from campaigns.errors import Denied, not_found
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer
from rules.sheet import model
from rules.sheet.kinds import FIGHTERS, creatable_kinds

SHEET = CAMPAIGN + "sheets/<slug:key>/"


def _kinds_in_words() -> str:
    *others, last = (f"`{kind}`" for kind in creatable_kinds())
    return f"{', '.join(others)} or {last}."


class Sheet(Shape):
    id: str
    kind: str = Field(description=_kinds_in_words())
    name: str
    hidden: bool
    fate: str = Field(description="Why it is out of the fight, in words; empty while it is in.")
    state: dict[str, Any] = Field(
        description="What the caller may see, nested by path. A number of 0 is listed; a flag that is off and an "
        "empty text are not."
    )


class SheetList(Listing):
    results: list[Sheet]


def serialize_sheet(viewer: Viewer, key: str) -> Sheet:
    if not viewer.knows(key):
        raise not_found()
    sheet = visible_with_zeros(viewer, key)
    return Sheet(
        id=key,
        kind=sheet.kind,
        name=sheet.name,
        hidden=sheet.hidden,
        fate=viewer.words(viewer.fate_of(key)),
        state=nested_state(viewer.version, sheet),
    )


class SheetQuery(RequestSerializer):
    kind = serializers.ChoiceField(
        creatable_kinds(), required=False, help_text="By default characters, units and vehicles."
    )


@operation(SheetList, SheetQuery)
def list_sheets(call: Call) -> SheetList:
    """The sheets that the caller may know of."""
    kinds = [call.data["kind"]] if call.data.get("kind") else FIGHTERS
    keys = call.viewer.keys_with_prepared(*kinds)
    return SheetList(results=[serialize_sheet(call.viewer, key) for key in keys], next=None)


class SheetValues(RequestSerializer):
    name = serializers.CharField(required=False)
    hidden = serializers.BooleanField(required=False)
    set = serializers.DictField(default=dict, help_text='Values by path, such as {"stats.battle": 2}. Null clears one.')


def _values(call: Call) -> dict[str, Any]:
    top_level = {path: call.data[path] for path in OUTSIDE_STATE if path in call.data}
    return top_level | call.data["set"]


class NewSheet(SheetValues):
    kind = serializers.ChoiceField(creatable_kinds())
    preset = serializers.CharField(default="", allow_blank=True, help_text="One of the rulebook's ready-made sheets.")
    replaces = serializers.CharField(default="", allow_blank=True, help_text="The dead character that it follows.")
    count = serializers.IntegerField(required=False, help_text="Make this many, numbered. The first is returned.")
    guided = serializers.BooleanField(required=False, help_text="Begin the rulebook's creation move for a character.")


@operation(Sheet, NewSheet, status=201)
def add_sheet(call: Call) -> Sheet:
    """Make a sheet, which its creator owns. A GM's unit or vehicle is an enemy unless `set` says otherwise."""
    data = call.data
    added = sheets.add_sheet(
        call.write_request,
        call.campaign_id,
        data["kind"],
        _values(call),
        data["preset"],
        data["replaces"],
        count=data.get("count", 1),
        guided=data.get("guided", False),
    )
    return serialize_sheet(added.viewer, added.result)


@operation(Sheet)
def get_sheet(call: Call, key: str) -> Sheet:
    """One sheet."""
    return serialize_sheet(call.viewer, call.viewer.sheet(key).key)


class SheetEdit(SheetValues):
    expect = serializers.DictField(
        child=serializers.CharField(allow_blank=True),
        default=dict,
        help_text="The texts that the edit started from, by path. If one has changed since, the answer is 409.",
    )


@operation(Sheet, SheetEdit)
def edit_sheet(call: Call, key: str) -> Sheet:
    """Set values, all or none. No rule is triggered."""
    values = _values(call)
    if not values:
        raise Denied("malformed", "malformed", _("Give at least one value to set."))
    result = sheets.set_values(call.write_request, call.campaign_id, key, values, call.data["expect"])
    return serialize_sheet(result.viewer, key)


@operation(Outcome)
def remove_sheet(call: Call, key: str) -> Outcome:
    """Remove a sheet. It can be undone. GM only."""
    return serialize_outcome(
        sheets.set_values(call.write_request, call.campaign_id, key, {model.Sheet.removed.path: True})
    )


class Adjustment(RequestSerializer):
    path = serializers.CharField()
    by = serializers.IntegerField(min_value=-9999, max_value=9999)


@operation(Outcome, Adjustment)
def adjust_sheet(call: Call, key: str) -> Outcome:
    """Move a number from wherever it is now. XP and bonds roll over as the rules say."""
    return serialize_outcome(sheets.adjust(call.write_request, call.campaign_id, key, **call.data))


class PerkChange(RequestSerializer):
    perk = serializers.CharField()
    on = serializers.BooleanField()


@operation(Outcome, PerkChange)
def set_perk(call: Call, key: str) -> Outcome:
    """Give or take a perk, with whatever it grants."""
    return serialize_outcome(sheets.set_perk(call.write_request, call.campaign_id, key, **call.data))


@operation(Sheet, status=201)
def clone_sheet(call: Call, key: str) -> Sheet:
    """Make an unharmed copy under the next free number. GM only."""
    cloned = sheets.clone_sheet(call.write_request, call.campaign_id, key)
    return serialize_sheet(cloned.viewer, cloned.result)


@operation(Sheet)
def claim_sheet(call: Call, key: str) -> Sheet:
    """Take a character that nobody plays."""
    return serialize_sheet(seats.claim(call.write_request, call.campaign_id, key).viewer, key)


@operation(Outcome)
def reveal_notes(call: Call, key: str) -> Outcome:
    """Put the GM's notes on a sheet into the log, for everyone. GM only."""
    return serialize_outcome(talk.reveal_notes(call.write_request, call.campaign_id, key))


urlpatterns = [
    route(CAMPAIGN + "sheets/", "api_sheets", get=list_sheets, post=add_sheet),
    route(SHEET, "api_sheet", get=get_sheet, patch=edit_sheet, delete=remove_sheet),
    route(SHEET + "adjust/", "api_adjust", post=adjust_sheet),
    route(SHEET + "perks/", "api_perks", post=set_perk),
    route(SHEET + "clone/", "api_clone", post=clone_sheet),
    route(SHEET + "claim/", "api_claim", post=claim_sheet),
    route(SHEET + "reveal-notes/", "api_reveal_notes", post=reveal_notes),
]
