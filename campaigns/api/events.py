"""The log: reading it, writing in it, undoing and correcting."""

from typing import get_args

from pydantic import Field
from rest_framework import serializers
from rest_framework.utils.urls import replace_query_param

from campaigns.actions import corrections, reveals, talk, undo
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.previews import TOKEN_DESCRIPTION, PreviewTokenField, giving_the_new_preview
from campaigns.api.responses import Listing
from campaigns.event_kinds.payloads import Stream
from campaigns.events.batches import in_batches
from campaigns.events.queries import MAX_SEQ, event_for, events_of
from campaigns.rendering.event_json import Event, Part, Shape, event_shape, parts_of

EVENT = CAMPAIGN + "events/<int:seq>/"
PAGE_SIZE = 500
PAGE_LENGTH = 2_000_000
"""In characters. A page of long posts ends early."""


class EventList(Listing):
    results: list[Event]


class EventQuery(RequestSerializer):
    after = serializers.IntegerField(min_value=0, max_value=MAX_SEQ, default=0, help_text="The last `seq` in hand.")
    limit = serializers.IntegerField(min_value=1, max_value=PAGE_SIZE, default=PAGE_SIZE)


@operation(EventList, EventQuery)
def list_events(call: Call) -> EventList:
    """The log, oldest first.

    Secret events count towards the limit, so a page may be short or empty and still have a `next`.
    """
    viewer = call.viewer
    later = events_of(viewer).filter(seq__gt=call.data["after"])
    page = []
    length = 0
    for event in in_batches(later, "seq", call.data["limit"]):
        page.append(event)
        length += event.length
        if len(page) == call.data["limit"] or length >= PAGE_LENGTH:
            break
    next_url = None
    if page and page[-1].seq < viewer.seq:
        next_url = replace_query_param(call.request.build_absolute_uri(), "after", page[-1].seq)
    return EventList(results=[event_shape(seen) for seen in viewer.see_all(page)], next=next_url)


@operation(Event)
def get_event(call: Call, seq: int) -> Event:
    """One event."""
    return event_shape(event_for(call.viewer, seq))


class Message(RequestSerializer):
    text = serializers.CharField()
    actor = serializers.CharField(default="", allow_blank=True, help_text="The sheet that says it, in character.")
    to = IdListField(default=list, help_text="Whisper it to these members.")
    secret = serializers.BooleanField(default=False, help_text="Whisper it to the GMs.")
    narration = serializers.BooleanField(default=False, help_text="A post for the chronicle, in Markdown.")
    stream = serializers.ChoiceField(
        get_args(Stream), required=False, help_text="Left out: `story` if it has `actor` or `narration`, else `talk`."
    )
    awaits = IdListField(required=False, help_text="The members from whom a GM wants a post in answer.")
    due = serializers.DateTimeField(required=False, help_text="By when. Without an offset, it is in UTC.")


@operation(Outcome, Message)
def post_message(call: Call) -> Outcome:
    """Say, whisper or narrate something."""
    return serialize_outcome(talk.post(call.write_request, call.campaign_id, **call.data))


class Reversal(RequestSerializer):
    despite_conflicts = serializers.BooleanField(default=False, help_text="A GM takes back what still fits.")


class Undo(Reversal):
    preview_token = PreviewTokenField()


@operation(Outcome, Undo)
def undo_event(call: Call, seq: int) -> Outcome:
    """Reverse an event's whole request, and the later answers in its chain.

    A player may undo only their own last plain edit. Where later changes are in the way, the 409 lists them as
    `conflicts`, each with `sheet`, `path`, `before`, `now` and `text`.
    """
    with giving_the_new_preview(lambda: _undo_preview(call, seq)):
        result = undo.undo(call.write_request, call.campaign_id, seq, **call.data)
    return serialize_outcome(result)


class UndoPreview(Shape):
    seqs: list[int] = Field(description="Every event that would be undone.")
    parts: list[Part] = Field(description="What the undo would log.")
    conflicts: list[str] = Field(description="A sentence for each later change that is in the way.")
    staying: list[str] = Field(description="A sentence for each value that later events have set, and that stays.")
    later: list[int] = Field(description="The first few later events that concern the same sheets.")
    preview_token: str = Field(description=TOKEN_DESCRIPTION)


@operation(UndoPreview)
def preview_undo(call: Call, seq: int) -> UndoPreview:
    """See what undoing an event would do. Nothing is changed."""
    return _undo_preview(call, seq)


def _undo_preview(call: Call, seq: int) -> UndoPreview:
    preview = undo.preview_undo(call.viewer, seq)
    return UndoPreview(
        seqs=list(preview.seqs),
        parts=parts_of(preview.effect) if preview.effect else [],
        conflicts=list(preview.conflicts),
        staying=list(preview.staying),
        later=[description.seq for description in preview.later],
        preview_token=preview.token,
    )


class Correction(Reversal):
    place = serializers.IntegerField(min_value=0, help_text="The roll's `place` in the event.")
    modifier = serializers.IntegerField(default=0, help_text="Added to a check's total, or to an attack's row.")
    dice = serializers.IntegerField(default=0, help_text="Added to an attack's pool.")
    why = serializers.CharField(default="", allow_blank=True)


@operation(Outcome, Correction)
def correct_event(call: Call, seq: int) -> Outcome:
    """Read the same dice again under another modifier. GM only."""
    return serialize_outcome(corrections.correct(call.write_request, call.campaign_id, seq, **call.data))


@operation(Outcome)
def reveal_event(call: Call, seq: int) -> Outcome:
    """Repeat a secret event for everyone, with its corrections. Undoing that makes it secret again. GM only."""
    return serialize_outcome(reveals.reveal(call.write_request, call.campaign_id, seq))


class Note(RequestSerializer):
    text = serializers.CharField()


@operation(Outcome, Note)
def let_event_stand(call: Call, seq: int) -> Outcome:
    """Note a mistake that the players have agreed to live with. GM only."""
    return serialize_outcome(talk.let_stand(call.write_request, call.campaign_id, seq, **call.data))


urlpatterns = [
    route(CAMPAIGN + "events/", "api_events", get=list_events),
    route(CAMPAIGN + "messages/", "api_messages", post=post_message),
    route(EVENT, "api_event", get=get_event),
    route(EVENT + "undo/", "api_undo", post=undo_event),
    route(EVENT + "undo/preview/", "api_preview_undo", post=preview_undo),
    route(EVENT + "correct/", "api_correct", post=correct_event),
    route(EVENT + "reveal/", "api_reveal", post=reveal_event),
    route(EVENT + "note/", "api_note", post=let_event_stand),
]
