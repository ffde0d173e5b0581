"""Rooms for the plain baseline, in the shape that `benchmarks.seed` gives Muster's."""

from django.contrib.auth.models import User
from django.core.management import call_command

from benchmarks.plain.models import Room
from benchmarks.rooms import Member, session_of


def make_room(size: int, events: int) -> list[Member]:
    """The baseline never reads its log, so `events` changes nothing."""
    room = Room.objects.create()
    users = [User.objects.create(username=f"{room.pk}-{number}") for number in range(size)]
    return [Member(f"/ws/{room.pk}/", session_of(user), move=f"/move/{room.pk}/") for user in users]


def prepare() -> None:
    call_command("migrate", run_syncdb=True, verbosity=0)
