"""The links by which people come to a campaign: invitations, and hand-overs of one seat."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.lost_seats import forget_loss, record_loss, refuse_if_removed
from campaigns.actions.read_markers import start_reading_at
from campaigns.actions.seats import is_empty, read_role, vacate
from campaigns.actions.unit_of_work import UnitOfWork, WriteResult, gm_action, write
from campaigns.errors import Denied, limit, not_found
from campaigns.event_kinds.payloads import Named, NamedRole
from campaigns.models import Invite, LostSeat, Seat
from campaigns.roles import Role
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility import Viewer
from rules.words import fold

LINKS_A_MINUTE = 30
SINGLE_USE_LIFE = timedelta(days=3)


def live_invites() -> QuerySet[Invite]:
    return Invite.objects.filter(Q(expires=None) | Q(expires__gt=timezone.now()))


def invites_of(campaign_id: str) -> QuerySet[Invite]:
    """Those that still work, oldest first."""
    return live_invites().filter(campaign=campaign_id).select_related("seat").order_by("created")


def make_link(campaign_id: str, role: str, seat: Seat | None = None) -> str:
    """Returns its code. The rights are the caller's to check."""
    limit("invite", campaign_id, LINKS_A_MINUTE)
    if live_invites().filter(campaign=campaign_id).count() >= settings.QUOTAS.invites:
        raise Denied("too_many_links", "rules", _("This campaign has too many links. Revoke some first."))
    # A link that makes a GM must not go on working from wherever it was once pasted.
    expires = timezone.now() + SINGLE_USE_LIFE if seat or role == Role.GM else None
    return Invite.objects.create(campaign_id=campaign_id, role=role, seat=seat, expires=expires).code


@gm_action
def invite(work: UnitOfWork, role: str) -> str:
    """The result is its code. A link for a GM works once and expires; the others work until they are revoked."""
    return make_link(work.snapshot.id, read_role(role))


@gm_action
def revoke(work: UnitOfWork, code: str) -> None:
    if campaign_behind(code) == work.snapshot.id:
        Invite.objects.filter(code=code).delete()


def can_hand_over(seat: Seat) -> bool:
    """No GM can take a seat from another, or give their own away."""
    return not seat.left and not (seat.role == Role.GM and seat.user_id)


@gm_action
def hand_over(work: UnitOfWork, seat_key: str) -> str:
    """The result is the code of a link that gives this seat to whoever uses it first. It replaces any earlier one."""
    seat = work.seats.get(seat_key)
    if not seat:
        raise not_found()
    if not can_hand_over(seat):
        raise Denied("cannot_hand_over", "rules", _("This seat cannot be handed over."))
    seat.handovers.all().delete()
    return make_link(work.snapshot.id, seat.role, seat)


def usable_invite(code: str) -> Invite:
    found = live_invites().filter(code=code, campaign__published=True).select_related("campaign", "seat").first()
    if not found or (found.seat and not can_hand_over(found.seat)):
        raise Denied("not_found", "missing", _("This link has expired, was used or was revoked. Ask for a new one."))
    return found


def campaign_behind(code: str) -> str:
    """The id of the campaign that a link leads or led to, or nothing."""
    if not code.isalnum():
        return ""
    return Invite.objects.filter(code=code).values_list("campaign", flat=True).first() or ""


def can_trade(snapshot: CampaignSnapshot, own_seat: Seat, link: Invite) -> bool:
    """A guest who lost their browser may have joined again, before a GM sent them the link to their real seat."""
    return link.seat is not None and link.seat != own_seat and is_empty(snapshot, own_seat)


def refuse_a_namesake(link: Invite, name: str, user_id: int | None) -> None:
    """A name alone never gives a seat, and someone who types a member's name is most likely that member.

    The same goes for the name of a member who was removed.
    """
    others = [seat for seat in link.campaign.seats.all() if not user_id or seat.user_id != user_id]
    namesakes = [seat for seat in others if fold(seat.name) == fold(name)]
    for namesake in namesakes:
        if namesake.left:
            refuse_if_removed(link, namesake.user_id)
            continue
        # The namesake may have spent this very link since it was read, and then no other name would help.
        usable_invite(link.code)
        sentence = _(
            "%(name)s already has a seat here. If that is you, ask a GM for a hand-over link, or sign in if you "
            "have a password. If not, type a name that tells you apart."
        )
        raise Denied("name_taken", "rules", sentence % {"name": namesake.name})


def join(request: WriteRequest, code: str, name: str = "", trade: bool = False) -> WriteResult:
    """Take a seat under `name`, or else the user's own name.

    Nothing changes for someone who already has a seat, unless they agree to `trade` an empty one for a hand-over.
    """
    campaign_id = campaign_behind(code)
    if not campaign_id:
        raise not_found()
    user = request.user

    def take_a_seat(work: UnitOfWork) -> None:
        own_seat = work.viewer.seat
        if own_seat and not trade:
            return
        # Read under the campaign's lock, so that two visitors cannot both spend a single-use link.
        link = usable_invite(code)
        refuse_if_removed(link, user.pk)
        if own_seat:
            if not can_trade(work.snapshot, own_seat, link):
                return
            vacate(work, own_seat, event_kinds.LEFT)
        if link.seat:
            _take_over(work, user, link.seat)
        else:
            _sit_down(work, user, name or user.display_name, link.role)
        forget_loss(user.pk, campaign_id)
        if link.expires:
            Invite.objects.filter(code=code).update(expires=timezone.now())

    return write(request, campaign_id, take_a_seat, lambda snapshot: Viewer(snapshot, snapshot.seat_of(user.pk)))


def _former_seat(work: UnitOfWork, user: User) -> Seat | None:
    return next((seat for seat in work.seats.values() if seat.user_id == user.pk), None)


def _sit_down(work: UnitOfWork, user: User, name: str, role: str) -> None:
    """Someone who comes back has their old seat, with the role that this link gives."""
    most = settings.QUOTAS.members
    if sum(not seat.left for seat in work.seats.values()) >= most:
        raise Denied("campaign_full", "rules", _("A campaign holds at most %(most)d people.") % {"most": most})
    seat = _former_seat(work, user) or Seat(campaign_id=work.snapshot.id, user=user)
    seat = work.save_seat(seat, name=name, role=role, left=False)
    start_reading_at([seat], work.next_seq)
    work.log(event_kinds.JOINED, NamedRole(name=seat.name, role=seat.role), seat=seat.key)


def _take_over(work: UnitOfWork, user: User, seat: Seat) -> None:
    if former := _former_seat(work, user):
        work.save_seat(former, user=None)
    record_loss(seat, LostSeat.Reason.HANDED_OVER)
    work.save_seat(seat, user=user)
    start_reading_at([seat], work.next_seq)
    work.log(event_kinds.HANDED_OVER, Named(name=seat.name), seat=seat.key)
