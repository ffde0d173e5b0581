"""The questions that moves wait on."""

from rest_framework import serializers

from campaigns.actions import moves
from campaigns.api.inputs import AnyObject, RequestSerializer
from campaigns.api.moves import Answers
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Decision, Outcome, serialize_decision, serialize_outcome
from campaigns.api.previews import Preview, PreviewTokenField, giving_the_new_preview, preview_of
from campaigns.api.responses import Listing
from campaigns.events.questions import caller_for, decision_for, pending
from rules.engine import Reply

DECISION = CAMPAIGN + "decisions/<slug:key>/"


class DecisionList(Listing):
    results: list[Decision]


@operation(DecisionList)
def list_decisions(call: Call) -> DecisionList:
    """The open decisions that the caller may answer: for a GM, all."""
    viewer = call.viewer
    answerable = [decision for decision in viewer.decisions() if viewer.answers(decision)]
    return DecisionList(results=[serialize_decision(viewer, decision) for decision in answerable], next=None)


@operation(Outcome, AnyObject)
def answer_decision(call: Call, key: str) -> Outcome:
    """Answer a decision.

    Kind `pick` takes `{"pick": [option ids]}`, and kind `dice` takes `{"dice": [faces]}` or `{"roll": true}`. Any kind
    takes its `suggested`, or values for some of its `fields`; a field left out takes its suggestion. The body may
    also hold the `preview_token` of this answer's preview.
    """
    body = dict(call.data)
    token = PreviewTokenField().run_validation(body.pop("preview_token", None) or "")
    with giving_the_new_preview(lambda: _preview(call, key, {decision_for(call.viewer, key).form: body})):
        result = moves.answer(call.write_request, call.campaign_id, key, body, token)
    return serialize_outcome(result)


@operation(Outcome, Answers)
def answer_with_follow_ups(call: Call, key: str) -> Outcome:
    """Answer a decision and the same person's next questions at once, as its preview lists them."""
    answers = call.data["answers"]
    external = call.data["external"]
    token = call.data.get("preview_token", "")
    with giving_the_new_preview(lambda: _preview(call, key, answers, external)):
        result = moves.answer_forms(call.write_request, call.campaign_id, key, answers, external, seen=token)
    return serialize_outcome(result)


@operation(Preview, Answers)
def preview_answer(call: Call, key: str) -> Preview:
    """See what these answers would do, and what would be asked next. Nothing is changed."""
    return _preview(call, key, call.data["answers"], call.data["external"])


def _preview(call: Call, key: str, answers: moves.Answers, external: bool = False) -> Preview:
    viewer = call.viewer
    decision = decision_for(viewer, key)
    reply = Reply(pending(decision), answers, external)
    return preview_of(viewer, caller_for(viewer, decision), reply, decision.subject, decision.version)


@operation(Outcome)
def cancel_decision(call: Call, key: str) -> Outcome:
    """Close a decision unanswered. GM only."""
    return serialize_outcome(moves.cancel(call.write_request, call.campaign_id, key))


class Reassign(RequestSerializer):
    member = serializers.CharField()


@operation(Outcome, Reassign)
def reassign_decision(call: Call, key: str) -> Outcome:
    """Hand a decision to another member. GM only."""
    return serialize_outcome(moves.reassign(call.write_request, call.campaign_id, key, call.data["member"]))


urlpatterns = [
    route(CAMPAIGN + "decisions/", "api_decisions", get=list_decisions),
    route(DECISION + "answer/", "api_answer", post=answer_decision),
    route(DECISION + "answers/", "api_answers", post=answer_with_follow_ups),
    route(DECISION + "preview/", "api_preview_answer", post=preview_answer),
    route(DECISION + "cancel/", "api_cancel", post=cancel_decision),
    route(DECISION + "reassign/", "api_reassign", post=reassign_decision),
]
