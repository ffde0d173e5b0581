"""Roles, leaving, and who plays which character."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import NAME_LENGTH, User
from campaigns.actions.desk import Desk, action, gm_action, player_action
from campaigns.actions.invites import read_role
from campaigns.actions.lifecycle import erase
from campaigns.actions.receipts import writing
from campaigns.models import Invite, Role, Seat
from campaigns.refusals import Denied, not_found
from campaigns.room import Room, load_room
from campaigns.visibility import Viewer
from rules.state import Sheet
from rules.values import read_text


def _others(room: Room, seat: Seat) -> list[Seat]:
    """Everyone else who can still open the campaign."""
    return [other for other in room.seats.values() if other.key != seat.key and other.user_id and not other.left]


def is_last_gm(room: Room, seat: Seat) -> bool:
    return seat.role == Role.GM and not any(other.role == Role.GM for other in _others(room, seat))


def _present(desk: Desk, key: str) -> Seat:
    if not (seat := desk.seats.get(key)) or seat.left:
        raise not_found()
    return seat


def _step_down(desk: Desk, seat: Seat) -> None:
    """A GM has seen every link, so those that would give a GM's role or another's seat end with their role."""
    if is_last_gm(desk.room, seat):
        raise Denied("last_gm", "rules", _("A campaign needs a GM. Make someone else its GM first."))
    if seat.role == Role.GM:
        Invite.objects.filter(Q(role=Role.GM) | Q(seat__isnull=False), campaign=desk.room.id).delete()


def _is_the_gms(sheet: Sheet) -> bool:
    return sheet.kind != "character" or any(map(sheet.has, ("hidden", "npc", "enemy")))


def _release(desk: Desk, seat: Seat, which: Callable[[Sheet], bool] = lambda sheet: True) -> None:
    """Take these sheets from a seat, and the decisions handed to it, so that they fall to the GM."""
    for sheet in filter(which, desk.ledger.world.values()):
        for path in ("owner", "deputy"):
            if sheet.text(path) == seat.key:
                desk.ledger.put(sheet, path, None)
    for decision in [decision for decision in desk.decisions.values() if decision.seat == seat.key]:
        desk.amend(decision, seat="")


@gm_action
def set_role(desk: Desk, seat_key: str, role: str) -> None:
    seat = _present(desk, seat_key)
    if read_role(role) == seat.role:
        return
    _step_down(desk, seat)
    if role == Role.SPECTATOR:
        _release(desk, seat)
    elif seat.role == Role.GM:
        _release(desk, seat, _is_the_gms)
    # A link that was made for a player's seat must not come to give a GM's.
    seat.handovers.all().delete()
    desk.save_seat(seat, role=role)
    desk.log("role", data={"name": seat.name, "role": role})


@action(*Role)
def rename(desk: Desk, name: str) -> None:
    """Older cards keep the old name, and this one shows both."""
    if not (name := read_text(name, _("Name"), NAME_LENGTH)):
        raise Denied("needs_name", "malformed", _("Type your name: up to 60 characters."))
    if name != (seat := _present(desk, desk.viewer.key)).name:
        desk.log("renamed", data={"name": name})
        desk.save_seat(seat, name=name)


def _vacate(desk: Desk, seat: Seat, kind: str) -> None:
    _step_down(desk, seat)
    _release(desk, seat)
    desk.ledger.put(desk.ledger.table, f"away.{seat.key}", None)
    seat.handovers.all().delete()
    desk.save_seat(seat, left=True)
    desk.log(kind, data={"name": seat.name})


@action(*Role)
def leave(desk: Desk) -> None:
    _vacate(desk, _present(desk, desk.viewer.key), "left")


@gm_action
def remove(desk: Desk, seat_key: str) -> None:
    _vacate(desk, _present(desk, seat_key), "left" if seat_key == desk.viewer.key else "removed")


def delete_account(user: User) -> None:
    """Leave every campaign, delete those where nobody else sits, and delete the user: all of it or none."""
    with writing():
        for seat in Seat.objects.filter(user=user, left=False, campaign__published=True).order_by("campaign"):
            room = load_room(seat.campaign_id, lock=True)
            if not _others(room, seat):
                erase(room)
            elif is_last_gm(room, seat):
                sentence = _("You are the only GM of “%(name)s”. Make someone else its GM, or delete it, first.")
                raise ValidationError(sentence % {"name": room.name})
            else:
                desk = Desk(Viewer(room, seat))
                _vacate(desk, seat, "left")
                desk.save_seat(seat, user=None)
                desk.save()
        user.delete()


def can_claim(viewer: Viewer, key: str) -> bool:
    """It is a living player's character, and nobody who can open the campaign owns it."""
    sheet = viewer.room.world[key]
    owner = viewer.room.seats.get(sheet.text("owner"))
    played = owner and owner.user_id and owner.plays
    return viewer.plays and sheet.in_play and not _is_the_gms(sheet) and not played


@player_action
def claim(desk: Desk, key: str) -> None:
    sheet = desk.viewer.sheet(key)
    if not can_claim(desk.viewer, sheet.key):
        raise Denied("cannot_claim", "rules", _("This sheet is not free to take. Ask the GM."))
    desk.ledger.put(desk.ledger.world[key], "owner", desk.viewer.key)
    desk.log("edit", key)
