"""Moves, free dice and harm."""

from rest_framework import serializers

from campaigns.actions import moves
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.previews import Preview, PreviewTokenField, giving_the_new_preview, preview_of
from campaigns.errors import forbidden
from rules.engine import Perform
from rules.schema.base import MAX_DICE


class Answers(RequestSerializer):
    answers = serializers.DictField(
        child=serializers.DictField(), default=dict, help_text="Answers to its questions, each under its form's name."
    )
    external = serializers.BooleanField(default=False, help_text="Ask for each roll's dice instead of rolling them.")
    preview_token = PreviewTokenField()


class Move(Answers):
    move = serializers.CharField()
    actor = serializers.CharField(default="", allow_blank=True, help_text="Left out for a move of the whole table.")
    target = serializers.CharField(default="", allow_blank=True)
    dice = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=6),
        min_length=1,
        max_length=2 * MAX_DICE,
        required=False,
        help_text="Faces rolled elsewhere, for the chain's first roll.",
    )
    secret = serializers.BooleanField(default=False)
    waive = serializers.BooleanField(default=False, help_text="A GM lets it be made free, whatever forbids it.")
    text = serializers.CharField(
        required=False, allow_blank=True, help_text="What the character does, in Markdown. It is kept with the roll."
    )
    to = IdListField(required=False, help_text="Whisper the move and its text to these members.")


def _perform(call: Call) -> Perform:
    data = call.data
    return Perform(
        move=data["move"],
        actor=data["actor"],
        target=data["target"],
        answers=data["answers"],
        external=data["external"],
        faces=tuple(data.get("dice", ())),
        secret=data["secret"] or bool(data.get("to")),
        waived=data["waive"],
    )


@operation(Outcome, Move)
def make_move(call: Call) -> Outcome:
    """Make a move.

    Whatever it needs and the request left out comes back as a decision.
    """
    data = call.data
    token = data.get("preview_token", "")
    with giving_the_new_preview(lambda: _preview(call)):
        result = moves.make_move(
            call.write_request, call.campaign_id, _perform(call), token, data.get("text", ""), data.get("to", ())
        )
    return serialize_outcome(result)


@operation(Preview, Move)
def preview_move(call: Call) -> Preview:
    """See a move's questions, modifiers and odds. Nothing is changed."""
    return _preview(call)


def _preview(call: Call) -> Preview:
    viewer = call.viewer
    command = _perform(call)
    if not viewer.plays:
        raise forbidden()
    moves.check_move(viewer, command)
    return preview_of(viewer, viewer.caller, command, command.actor)


class FreeDice(RequestSerializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_DICE)
    label = serializers.CharField(default="", allow_blank=True)  # type: ignore[assignment]
    actor = serializers.CharField(default="", allow_blank=True)
    secret = serializers.BooleanField(default=False, help_text="Show them only to the GMs.")
    to = IdListField(required=False, help_text="Whisper them to these members.")


@operation(Outcome, FreeDice)
def roll_dice(call: Call) -> Outcome:
    """Roll some d6, outside any move."""
    return serialize_outcome(moves.roll_dice(call.write_request, call.campaign_id, **call.data))


class Harm(RequestSerializer):
    target = serializers.CharField(required=False)
    targets = IdListField(default=list, help_text="More sheets that each take the same.")
    stress = serializers.IntegerField(min_value=0, max_value=MAX_DICE, default=0)
    wounds = serializers.IntegerField(min_value=0, max_value=MAX_DICE, default=0)
    criticals = serializers.IntegerField(min_value=0, max_value=MAX_DICE, default=0)


@operation(Outcome, Harm)
def deal_harm(call: Call) -> Outcome:
    """Deal harm, counted as an attack. GM only."""
    arguments = dict(call.data)
    if target := arguments.pop("target", ""):
        arguments["targets"] = [target, *arguments["targets"]]
    return serialize_outcome(moves.deal_harm(call.write_request, call.campaign_id, **arguments))


class Ask(RequestSerializer):
    move = serializers.CharField()
    actors = IdListField(min_length=1)
    target = serializers.CharField(default="", allow_blank=True)


@operation(Outcome, Ask)
def ask_for_move(call: Call) -> Outcome:
    """Put a move before each of these characters' players, as a decision. GM only."""
    data = call.data
    result = moves.ask_for_move(call.write_request, call.campaign_id, data["move"], data["actors"], data["target"])
    return serialize_outcome(result)


urlpatterns = [
    route(CAMPAIGN + "moves/", "api_moves", post=make_move),
    route(CAMPAIGN + "moves/preview/", "api_preview_move", post=preview_move),
    route(CAMPAIGN + "moves/ask/", "api_ask", post=ask_for_move),
    route(CAMPAIGN + "dice/", "api_dice", post=roll_dice),
    route(CAMPAIGN + "harm/", "api_harm", post=deal_harm),
]
