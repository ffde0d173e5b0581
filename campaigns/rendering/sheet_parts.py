"""Small view-models that a sheet's card and its whole view both use."""

from dataclasses import dataclass
from functools import partial

from django.urls import reverse
from django.utils.translation import get_language

from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Directory, VisibleSheet
from campaigns.visibility.fields import field_in
from rules.sheet.derived import bond_kinds
from rules.words import render
from sheets.display import Display
from sheets.items import Box, Boxes, Item


@dataclass(frozen=True)
class Badges(ViewModel):
    template = "sheets/badges.html"

    fate: str
    is_away: bool
    is_npc: bool
    lent_to: str
    held_by: tuple[str, ...]
    badges: tuple[Item, ...]
    edit_url: str
    """Empty if a tap on a badge does not clear it."""


@dataclass(frozen=True)
class HarmBoxes(ViewModel):
    template = "sheets/boxes.html"

    groups: tuple[Boxes, ...]
    edit_url: str


@dataclass(frozen=True)
class Track(ViewModel):
    template = "sheets/track.html"

    boxes: tuple[Box, ...]
    edit_url: str


@dataclass(frozen=True)
class Counter(ViewModel):
    template = "sheets/counter.html"

    item: Item
    edit_url: str


@dataclass(frozen=True)
class SheetSetting:
    """What a sheet's views show besides its own values. A printed or past sheet has only the defaults."""

    campaign_id: str
    edit_url: str = ""
    """Empty if the reader may not edit the sheet."""
    player: str = ""
    lent_to: str = ""
    is_away: bool = False
    held_by: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    """The names of the characters in this unit or aboard this vehicle."""
    has_characters_for_crew: bool = False


def display_of(directory: Directory, visible: VisibleSheet) -> Display:
    sheet = visible.sheet
    comrades = {}
    for other in directory.of_kind(*bond_kinds(directory.book)):
        is_comrade = other.kind == "character" and other.in_play and other.enemy == sheet.enemy
        if other.key != sheet.key and (is_comrade or other.key in sheet.bonds):
            comrades[other.key] = other.name
    words = partial(render, language=get_language(), name_of=directory.name_of)
    find_field = partial(field_in, directory.version)
    return Display(directory.book, sheet, words, comrades, visible.detailed, visible.fate, find_field)


def setting_of(directory: Directory, visible: VisibleSheet) -> SheetSetting:
    sheet = visible.sheet
    living = [other for other in directory.of_kind("character") if other.in_play]
    return SheetSetting(
        campaign_id=directory.campaign_id,
        edit_url=reverse("edit_sheet", args=[directory.campaign_id, sheet.key]) if visible.editable else "",
        player=directory.players().get(sheet.owner, "") if sheet.is_character else "",
        lent_to=directory.players().get(sheet.deputy, ""),
        is_away=directory.is_away(sheet.owner),
        held_by=tuple(other.name for other in living if other.holding == sheet.key),
        members=tuple(other.name for other in living if sheet.key in (other.unit, other.ride)),
        has_characters_for_crew=any(other.ride == sheet.key and other.enemy == sheet.enemy for other in living),
    )


def track_of(display: Display, setting: SheetSetting) -> Track:
    """While characters are a vehicle's crew, the NPCs' track is shown only if it has marks on it."""
    is_unused = setting.has_characters_for_crew and not display.sheet.track
    return Track(() if is_unused else display.track, setting.edit_url)


def badges_of(display: Display, setting: SheetSetting, can_clear: bool) -> Badges:
    return Badges(
        fate=display.fate,
        is_away=setting.is_away,
        is_npc=display.sheet.npc,
        lent_to=setting.lent_to,
        held_by=setting.held_by,
        badges=display.badges,
        edit_url=setting.edit_url if can_clear else "",
    )


def subtitle_of(display: Display, setting: SheetSetting) -> str:
    return " · ".join(filter(None, (display.subtitle, setting.player)))


def fire_move_of(display: Display) -> str:
    """The move with which this sheet shoots. Empty in a game with no rules for that."""
    fire = display.book.fire
    if not fire:
        return ""
    return (fire.move if display.sheet.is_character else fire.npc_move) or ""
