"""The chronicle's public address."""

from django.utils.translation import gettext as _

from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied
from campaigns.models import Campaign, new_secret


def public_key_of(campaign_id: str) -> str:
    """Empty while there is no public link. It is for a GM's eyes."""
    return Campaign.objects.values_list("chronicle_key", flat=True).get(id=campaign_id)


@gm_action
def share(work: UnitOfWork, on: bool, seen: str = "") -> None:
    """A link that was revoked never works again: sharing anew makes another. `seen` is the key that a page showed."""
    if seen and public_key_of(work.snapshot.id) not in (seen, ""):
        sentence = _("That link is already revoked, and there is a new one. Open the page again to see it.")
        raise Denied("link_changed", "rules", sentence)
    campaign = Campaign.objects.filter(id=work.snapshot.id)
    if on:
        campaign.filter(chronicle_key="").update(chronicle_key=new_secret())
    else:
        campaign.update(chronicle_key="")
