"""Whose turn it is: the composer's choice of players to await or call, and the lines that say whose post is wanted."""

from collections import defaultdict
from dataclasses import dataclass

from campaigns.events.turns import WantedPost, wanted_posts
from campaigns.events.waiting import WaitingItem, waiting_post
from campaigns.rendering.regions import Region, Regions
from campaigns.rendering.view_model import Named, ViewModel, shared
from campaigns.visibility import Directory, Viewer


@dataclass(frozen=True)
class AwaitPicker(ViewModel):
    template = "turns/picker.html"

    present: tuple[Named, ...]
    """The players with a character in the scene, whom a post awaits unless the GM chooses otherwise."""
    others: tuple[Named, ...]


@dataclass(frozen=True)
class NameToCall:
    name: str
    seat: str
    """Empty for a GM, who reads every whisper."""


@dataclass(frozen=True)
class NamesToCall(ViewModel):
    template = "turns/names.html"

    names: tuple[NameToCall, ...]


@dataclass(frozen=True)
class OwnTurn(ViewModel):
    template = "turns/own_turn.html"

    wanted: WaitingItem | None


@dataclass(frozen=True)
class WantedRow(ViewModel):
    template = "turns/wanted_row.html"

    campaign_id: str
    name: str
    wanted: WantedPost


def await_picker(viewer: Viewer) -> AwaitPicker:
    characters = _characters_by_seat(viewer.directory)
    in_scene = {sheet.owner for sheet in viewer.directory.of_kind("character") if sheet.in_play and not sheet.absent}
    present = []
    others = []
    for seat in viewer.directory.seats:
        if not seat.plays or seat.gm:
            continue
        player = Named(seat.key, _name_in_story(viewer, seat.key, characters))
        if seat.key in in_scene and not seat.away:
            present.append(player)
        else:
            others.append(player)
    return AwaitPicker(tuple(present), tuple(others))


@shared
def names_to_call(directory: Directory, writer: str) -> NamesToCall:
    """The other players' characters, and then the other players and GMs themselves."""
    characters = _characters_by_seat(directory)
    of_characters = []
    of_members = []
    for seat in directory.seats:
        if seat.plays and seat.key != writer:
            whispered_to = "" if seat.gm else seat.key
            of_characters += [NameToCall(name, whispered_to) for name in characters[seat.key]]
            of_members.append(NameToCall(seat.name, whispered_to))
    return NamesToCall(tuple(dict.fromkeys(of_characters + of_members)))


def own_turn_region(viewer: Viewer) -> Region:
    return Region("turn", OwnTurn(next(iter(waiting_post(viewer)), None)))


def wanted_rows(viewer: Viewer) -> Regions:
    """For a GM, each awaited player with the oldest post that awaits them."""
    oldest: dict[str, WantedPost] = {}
    for wanted in wanted_posts(viewer):
        if wanted.seat != viewer.key:
            oldest.setdefault(wanted.seat, wanted)
    if not oldest:
        return []
    characters = _characters_by_seat(viewer.directory)
    return [
        Region(f"wanted-{seat}", WantedRow(viewer.campaign_id, _name_in_story(viewer, seat, characters), wanted))
        for seat, wanted in oldest.items()
    ]


def _characters_by_seat(directory: Directory) -> defaultdict[str, list[str]]:
    names = defaultdict(list)
    for sheet in directory.of_kind("character"):
        if sheet.in_play and not sheet.hidden:
            names[sheet.owner].append(sheet.name)
    return names


def _name_in_story(viewer: Viewer, seat: str, characters: defaultdict[str, list[str]]) -> str:
    """A player with one character goes by that name, as on the post's card."""
    return characters[seat][0] if len(characters[seat]) == 1 else viewer.name_of(seat)
