"""Open decisions: the reader's newest as forms, and the rest as a list of who is being waited for."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.events.open_cards import ShownCard
from campaigns.events.open_decisions import DecisionDetails, DecisionSummary, details_of, own_and_other_keys, summary_of
from campaigns.events.parts import CheckPart
from campaigns.events.questions import caller_for, decision_for, pending, question_of
from campaigns.forum.formulas import formula_of
from campaigns.rendering.move_form import MoveCard, card_of
from campaigns.rendering.regions import Group, LongGroup, Region, Regions
from campaigns.rendering.turns import wanted_rows
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer
from rules.engine import Reply
from rules.engine.forms import Body

FORMS_OPEN = 2


@dataclass(frozen=True)
class DecisionForm(ViewModel):
    template = "room/decision.html"

    campaign_id: str
    card_id: str
    decision: DecisionDetails
    in_panel: bool
    formula: str
    """What to ask a forum for, if the decision waits for dice from there."""
    card: MoveCard | None
    """None if there is a formula."""
    can_only_drop: bool
    """The rules no longer allow any answer."""
    types_dice: bool
    hand_on_to: tuple[Named, ...]
    """The seats that a GM can hand it to. Empty for a player."""
    missed_by: str
    """For a GM whose choice follows a missed roll: the key of whoever missed."""


@dataclass(frozen=True)
class WaitingRow(ViewModel):
    template = "room/waiting.html"

    campaign_id: str
    decision: DecisionSummary
    help_move: str


@dataclass(frozen=True)
class WaitingHeading(ViewModel):
    template = "room/wait_count.html"

    own: int
    listed: int


def decision_form(
    viewer: Viewer,
    key: str,
    answers: Mapping[str, Body] | None = None,
    in_panel: bool = False,
    shown: ShownCard | None = None,
) -> DecisionForm:
    """Refuses a decision that the reader may not answer. `answers` are those chosen on the form so far."""
    decision = decision_for(viewer, key)
    formula = formula_of(viewer, decision)
    card = None
    can_only_drop = False
    if not formula:
        reply = Reply(pending(decision), answers or {})
        card = card_of(viewer, caller_for(viewer, decision), reply, decision.subject, decision.version, shown)
        can_only_drop = bool(card.refusal) and "drop" in question_of(viewer, decision).suggested
    players = tuple(Named(seat_key, name) for seat_key, name in viewer.directory.players().items())
    details = details_of(viewer, key)
    follows_miss = any(isinstance(part, CheckPart) and part.tone == "miss" for part in details.lead_up)
    return DecisionForm(
        campaign_id=viewer.campaign_id,
        card_id=f"panel-{key}" if in_panel else f"card-{key}",
        decision=details,
        in_panel=in_panel,
        formula=formula,
        card=card,
        can_only_drop=can_only_drop,
        types_dice=viewer.caller.types_dice,
        hand_on_to=players if viewer.gm else (),
        missed_by=decision.actor if viewer.gm and follows_miss else "",
    )


def decision_regions(viewer: Viewer) -> Regions:
    own, others = own_and_other_keys(viewer)
    # The newest comes first, because it is what was just rolled for.
    awaited = [Region(f"ask-{key}", decision_form(viewer, key)) for key in reversed(own[-FORMS_OPEN:])]
    rest = own[:-FORMS_OPEN] + others
    waiting: Regions = []
    for key in rest:
        summary = summary_of(viewer, key)
        row = Region(f"wait-{key}", WaitingRow(viewer.campaign_id, summary, viewer.book.late_help or ""))
        # A roll that this player could help goes with their own choices, which every tab shows.
        if summary.helper or summary.late_moves:
            awaited.append(row)
        else:
            waiting.append(row)
    waiting += wanted_rows(viewer)
    heading = WaitingHeading(own=len(own), listed=len(waiting))
    return [Group("awaited", awaited), LongGroup("waiting", [Region("wait-count", heading), *waiting])]
