"""A sheet's short card, in a list of the room. The sheet's kind names the template."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.rendering.faces import Face, sheet_face
from campaigns.rendering.map_drawing import initials_of
from campaigns.rendering.regions import Region
from campaigns.rendering.sheet_parts import (
    Badges,
    HarmBoxes,
    SheetSetting,
    Track,
    badges_of,
    display_of,
    fire_move_of,
    setting_of,
    subtitle_of,
    track_of,
)
from campaigns.rendering.view_model import ViewModel, shared
from campaigns.visibility import Directory, VisibleSheet
from rules.sheet.kinds import kind_of
from rules.state import Sheet
from sheets.display import Display
from sheets.items import Box, Item

MOST_CARDS = 24
"""In one list."""


class OnMap(NamedTuple):
    """What the running scene's map adds to a fighter's card."""

    zone_name: str = ""
    attack_url: str = ""
    """Of the reader's attack on it."""


OFF_MAP = OnMap()


@dataclass(frozen=True)
class CardHeading(ViewModel):
    template = "sheets/name.html"

    campaign_id: str
    key: str
    name: str
    is_hidden: bool
    edit_url: str


@dataclass(frozen=True)
class SheetCard(ViewModel):
    kind_template: str
    heading: CardHeading

    def template_name(self) -> str:
        return f"sheets/{self.kind_template}.html"


@dataclass(frozen=True)
class CharacterCard(SheetCard):
    face: Face
    on_map: OnMap
    subtitle: str
    is_aside: bool
    shows_numbers: bool
    stats: tuple[Item, ...]
    wounds: HarmBoxes
    stress: HarmBoxes
    counters: tuple[Item, ...]
    badges: Badges


@dataclass(frozen=True)
class ForceCard(SheetCard):
    """For anything that fights and is not a character."""

    face: Face | None
    """It matches the token, where there is one."""
    on_map: OnMap
    subtitle: str
    is_aside: bool
    track: Track | None
    can_take_out: bool
    """A unit with no track is taken out of the fight, and put back, by hand."""
    is_out: bool
    fire_move: str
    """Empty if the reader cannot make it shoot."""
    weapons: tuple[str, ...]
    numbers: tuple[Item, ...]
    """Its counters, and a vehicle's consequences."""
    members: tuple[str, ...]
    badges: Badges


@dataclass(frozen=True)
class FieldValues:
    """A template reads it by path: `{{ fields.segments.number }}`, `{{ fields.text.text }}`."""

    items: tuple[Item, ...]

    def __getitem__(self, path: str) -> Item:
        return {item.path: item for item in self.items}[path]


@dataclass(frozen=True)
class PlainCard(SheetCard):
    """For any kind that does not fight, such as a clock or a note."""

    fields: FieldValues
    segments: tuple[Box, ...]


def sheet_card_region(directory: Directory, visible: VisibleSheet, on_map: OnMap = OFF_MAP) -> Region:
    return _card_region(directory.around(visible), visible, on_map)


@shared
def _card_region(directory: Directory, visible: VisibleSheet, on_map: OnMap) -> Region:
    return Region(f"card-{visible.sheet.key}", _sheet_card(directory, visible, on_map))


def _sheet_card(directory: Directory, visible: VisibleSheet, on_map: OnMap) -> SheetCard:
    sheet = visible.sheet
    display = display_of(directory, visible)
    setting = setting_of(directory, visible)
    heading = CardHeading(directory.campaign_id, sheet.key, sheet.name, sheet.hidden, setting.edit_url)
    kind = kind_of(sheet)
    if not kind.fights:
        return PlainCard(kind.template, heading, FieldValues(display.filled_fields), display.clock)
    badges = badges_of(display, setting, can_clear=directory.gm)
    if sheet.is_character:
        return _character_card(display, setting, heading, badges, on_map)
    return _force_card(display, setting, heading, badges, on_map)


def _character_card(
    display: Display, setting: SheetSetting, heading: CardHeading, badges: Badges, on_map: OnMap
) -> CharacterCard:
    sheet = display.sheet
    return CharacterCard(
        kind_template=kind_of(sheet).template,
        heading=heading,
        face=sheet_face(heading.campaign_id, sheet),
        on_map=on_map,
        subtitle=subtitle_of(display, setting),
        is_aside=bool(sheet.status) or sheet.absent,
        shows_numbers=display.has_numbers and not sheet.status,
        stats=display.stats,
        wounds=HarmBoxes(display.wounds, setting.edit_url),
        stress=HarmBoxes(display.stress, setting.edit_url),
        counters=tuple(counter for counter in display.counters if counter.tone != "idle"),
        badges=badges,
    )


def _force_card(
    display: Display, setting: SheetSetting, heading: CardHeading, badges: Badges, on_map: OnMap
) -> ForceCard:
    sheet = display.sheet
    is_editable = bool(setting.edit_url)
    track = track_of(display, setting)
    # There is room for one weapon's numbers, or for the names of several.
    if len(display.weapons) == 1:
        weapons: tuple[str, ...] = (display.weapons[0].text,)
    else:
        weapons = tuple(weapon.label for weapon in display.weapons)
    return ForceCard(
        kind_template=kind_of(sheet).template,
        heading=heading,
        face=_token_face(heading.campaign_id, sheet) if on_map.zone_name else None,
        on_map=on_map,
        subtitle=display.subtitle,
        is_aside=bool(display.fate) or sheet.absent,
        track=track if track.boxes else None,
        can_take_out=is_editable and sheet.is_unit and not display.track and not sheet.hidden,
        is_out=sheet.out,
        fire_move=fire_move_of(display) if is_editable and not display.fate else "",
        weapons=weapons,
        numbers=(*(counter for counter in display.counters if counter.tone != "idle"), *display.consequences),
        members=setting.members,
        badges=badges,
    )


def _token_face(campaign_id: str, sheet: Sheet) -> Face:
    face = sheet_face(campaign_id, sheet)
    return face if face.portrait_url else Face(initials_of(sheet.name), "enemy" if sheet.enemy else face.colour)
