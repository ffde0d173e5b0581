"""The page on which a GM sees a new edition of their rulebook, and takes or declines it."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.actions.rulebook_update import Offer, decline_update, offer_for, take_update
from campaigns.rendering.rulebook_update import HouseRule, preview_update
from campaigns.views.decorators import campaign_write, gm_page, redirect_to, render_page, write_request
from campaigns.views.rulebook_consequences import AffectedSheet, affected_sheets, confirmation_of
from campaigns.visibility import Viewer
from rules.authoring.changes import Change

TEMPLATE = "campaigns/rulebook_update.html"


@dataclass(frozen=True)
class Disputed:
    """A house rule at a place that the new edition changes too."""

    rule: HouseRule
    other_choice: str
    """The query of this page with the other of the two values chosen."""


@dataclass(frozen=True)
class UpdatePage:
    name: str
    token: str
    query: str
    was_stale: bool
    declined: bool
    changes: tuple[Change, ...]
    lost: tuple[HouseRule, ...]
    disputed: tuple[Disputed, ...]
    kept: tuple[HouseRule, ...]
    consequences: tuple[AffectedSheet, ...]
    has_open_decisions: bool


@gm_page
def update(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    offer = offer_for(viewer.snapshot)
    if offer is None:
        return render_page(request, viewer, TEMPLATE, layout="campaigns/base.html", page=None)
    # A page that was left open may name a house rule that is gone.
    give_up = offer.house_rule_keys().intersection(request.GET.getlist("give_up"))
    page = _page(viewer, offer, give_up, was_stale=request.method == "POST")
    if request.POST.get("seen") != page.token:
        return render_page(request, viewer, TEMPLATE, layout="campaigns/base.html", page=page)
    take_update(write_request(request), viewer.campaign_id, offer.token, give_up)
    messages.success(request, _("The campaign plays by these rules now. A change can be undone in the log."))
    return redirect_to(request, "room", viewer.campaign_id)


@campaign_write
def decline(request: HttpRequest, campaign_id: str) -> HttpResponse:
    decline_update(write_request(request), campaign_id)
    messages.info(request, _("The rules stay as they are. The new edition waits under Rules → Change the rulebook."))
    return redirect_to(request, "room", campaign_id)


def _page(viewer: Viewer, offer: Offer, give_up: set[str], was_stale: bool) -> UpdatePage:
    preview = preview_update(offer, give_up)
    rules = preview.house_rules
    disputed = [rule for rule in rules if rule.fate in ("overrides", "given_up")]
    affected = tuple(affected_sheets(viewer, preview.book))
    return UpdatePage(
        name=viewer.words(preview.book.name),
        token=confirmation_of(offer.token + _query(give_up), affected),
        query=_query(give_up),
        was_stale=was_stale,
        declined=offer.declined,
        changes=preview.changes,
        lost=tuple(rule for rule in rules if rule.fate == "lost"),
        disputed=tuple(Disputed(rule, _query(give_up ^ {rule.key})) for rule in disputed),
        kept=tuple(rule for rule in rules if rule.fate == "kept"),
        consequences=affected,
        has_open_decisions=bool(viewer.decisions()),
    )


def _query(give_up: set[str]) -> str:
    return urlencode({"give_up": sorted(give_up)}, doseq=True)
