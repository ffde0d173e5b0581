"""Roles, leaving, and who plays which character."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import NAME_LENGTH, User
from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest, writing
from campaigns.actions.lifecycle import erase
from campaigns.actions.lost_seats import record_loss
from campaigns.actions.unit_of_work import UnitOfWork, action, gm_action, player_action
from campaigns.errors import Denied, not_found
from campaigns.event_kinds.payloads import Named, NamedRole
from campaigns.models import Invite, LostSeat, Seat
from campaigns.roles import Role
from campaigns.state.snapshot import CampaignSnapshot, load_snapshot
from campaigns.visibility import Viewer
from rules.engine import edits
from rules.sheet.values import read_text
from rules.state import Sheet


def read_role(role: str) -> str:
    if role not in Role.values:
        raise Denied("unknown_role", "malformed", _("There is no such role."))
    return role


def _others(snapshot: CampaignSnapshot, seat: Seat) -> list[Seat]:
    """Everyone else who can still open the campaign."""
    return [other for other in snapshot.seats.values() if other.key != seat.key and other.user_id and not other.left]


def is_last_gm(snapshot: CampaignSnapshot, seat: Seat) -> bool:
    return seat.role == Role.GM and not any(other.role == Role.GM for other in _others(snapshot, seat))


def _occupied_seat(work: UnitOfWork, key: str) -> Seat:
    seat = work.seats.get(key)
    if not seat or seat.left:
        raise not_found()
    return seat


def _step_down(work: UnitOfWork, seat: Seat) -> None:
    """A GM has seen every link. When they stop being GM, the links that make a GM or hand over a seat are revoked."""
    if is_last_gm(work.snapshot, seat):
        raise Denied("last_gm", "rules", _("A campaign needs a GM. Make someone else its GM first."))
    if seat.role == Role.GM:
        Invite.objects.filter(Q(role=Role.GM) | Q(seat__isnull=False), campaign=work.snapshot.id).delete()


def _is_the_gms(sheet: Sheet) -> bool:
    return not sheet.is_character or sheet.is_secret or sheet.npc or sheet.enemy


def _release(work: UnitOfWork, seat: Seat, which: Callable[[Sheet], bool] = lambda sheet: True) -> None:
    """Let these sheets of a seat, and the decisions handed to it, fall to the GM. Loans to it and from it end.

    A player's character keeps its owner, so that nobody can take it and read its notes until a GM frees it.
    """
    for sheet in filter(which, work.ledger.world.values()):
        if seat.key in (sheet.owner, sheet.deputy):
            work.ledger.put(sheet, Sheet.deputy.path, None)
        if sheet.owner == seat.key and _is_the_gms(sheet):
            work.ledger.put(sheet, Sheet.owner.path, None)
    for decision in list(work.decisions.values()):
        if decision.seat == seat.key:
            work.amend(decision, seat="")


@gm_action
def set_role(work: UnitOfWork, seat_key: str, role: str) -> None:
    seat = _occupied_seat(work, seat_key)
    if read_role(role) == seat.role:
        return
    _step_down(work, seat)
    if role == Role.SPECTATOR:
        _release(work, seat)
    elif seat.role == Role.GM:
        _release(work, seat, _is_the_gms)
    # A link that was made for a player's seat must not come to give a GM's.
    seat.handovers.all().delete()
    work.save_seat(seat, role=role)
    work.log(event_kinds.ROLE, NamedRole(name=work.viewer.name_of(seat.key), role=role))


@action(*Role)
def rename(work: UnitOfWork, name: str) -> None:
    """Older cards keep the old name, and this one shows both."""
    name = read_text(name, _("Name"), NAME_LENGTH)
    if not name:
        raise Denied("needs_name", "malformed", _("Type your name: up to 60 characters."))
    seat = _occupied_seat(work, work.viewer.key)
    if name != seat.name:
        work.log(event_kinds.RENAMED, Named(name=name))
        work.save_seat(seat, name=name)


def vacate(work: UnitOfWork, seat: Seat, kind: event_kinds.EventKind[Named]) -> None:
    _step_down(work, seat)
    _release(work, seat)
    work.ledger.put(work.ledger.table, Sheet.away.at(seat.key), None)
    seat.handovers.all().delete()
    record_loss(seat, LostSeat.Reason.REMOVED if kind is event_kinds.REMOVED else LostSeat.Reason.LEFT)
    work.save_seat(seat, left=True)
    work.log(kind, Named(name=work.snapshot.seat_names[seat.key]))


def is_empty(snapshot: CampaignSnapshot, seat: Seat) -> bool:
    """Its holder loses nothing by giving it up: it is not a GM's, and it has no sheet."""
    sheets = (sheet for sheet in snapshot.world.values() if not sheet.removed)
    return seat.role != Role.GM and not any(seat.key in (sheet.owner, sheet.deputy) for sheet in sheets)


@action(*Role)
def leave(work: UnitOfWork) -> None:
    vacate(work, _occupied_seat(work, work.viewer.key), event_kinds.LEFT)


@gm_action
def remove(work: UnitOfWork, seat_key: str) -> None:
    kind = event_kinds.LEFT if seat_key == work.viewer.key else event_kinds.REMOVED
    vacate(work, _occupied_seat(work, seat_key), kind)


def _seats_of(user: User) -> QuerySet[Seat]:
    """In the order in which their campaigns are to be locked."""
    return Seat.objects.filter(user=user, left=False, campaign__published=True).order_by("campaign")


def rename_account(user: User, name: str) -> list[Seat]:
    """Rename the user, and the seats that bear their name. Returns the seats that keep a name of their own."""
    if name == user.display_name:
        return []
    with writing():
        for seat in _seats_of(user).filter(name=user.display_name):
            rename(WriteRequest(user), seat.campaign_id, name)
        user.display_name = name
        user.save(update_fields=["display_name"])
    return list(_seats_of(user).exclude(name=name).select_related("campaign"))


def delete_account(user: User) -> None:
    """Leave every campaign, delete those where nobody else sits, and delete the user: all of it or none.

    Raises ValidationError if the user is the only GM of other people.
    """
    with writing():
        for seat in _seats_of(user):
            snapshot = load_snapshot(seat.campaign_id, lock=True)
            if not _others(snapshot, seat):
                erase(snapshot)
            elif is_last_gm(snapshot, seat):
                sentence = _("You are the only GM of “%(name)s”. Make someone else its GM, or delete it, first.")
                raise ValidationError(sentence % {"name": snapshot.name})
            else:
                work = UnitOfWork(Viewer(snapshot, seat))
                vacate(work, seat, event_kinds.LEFT)
                work.save_seat(seat, user=None)
                work.save()
        user.delete()


def can_claim(viewer: Viewer, key: str) -> bool:
    """It is a living player's character, and a GM has left it with no owner."""
    sheet = viewer.snapshot.world[key]
    return viewer.plays and sheet.in_play and not _is_the_gms(sheet) and not sheet.owner


@player_action
def claim(work: UnitOfWork, key: str) -> None:
    sheet = work.viewer.sheet(key)
    if not can_claim(work.viewer, sheet.key):
        raise Denied("cannot_claim", "rules", _("This sheet is not free to take. Ask the GM."))
    edits.set_value(work.ledger, work.ledger.world[key], Sheet.owner.path, work.viewer.key)
    work.log(event_kinds.EDIT, actor=key)
