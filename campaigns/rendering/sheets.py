"""A whole sheet, in three regions that change at different times: its vitals, its kit and its details."""

from dataclasses import dataclass

from campaigns.actions.sheet_values import may_lend
from campaigns.rendering.modifier_editor import ModifierEditor, modifier_editor
from campaigns.rendering.regions import Group, LongGroup, Region
from campaigns.rendering.sheet_cards import MOST_CARDS
from campaigns.rendering.sheet_parts import (
    Badges,
    Counter,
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
from campaigns.visibility import Directory, Viewer, VisibleSheet
from rules.schema.effects import Advance
from rules.sheet.counters import own_counters
from rules.sheet.kinds import KINDS, kind_of
from rules.state import Sheet
from sheets.display import Display
from sheets.items import Item
from sheets.sheet_controls import SheetControls, sheet_controls


@dataclass(frozen=True)
class Vitals(ViewModel):
    template = "sheets/vitals.html"

    campaign_id: str
    key: str
    name: str
    subtitle: str
    portrait: str
    """The picture's digest."""
    members: tuple[str, ...]
    traits: tuple[Item, ...]
    stats: tuple[Item, ...]
    stat_move: str
    """The move that a tap on a stat opens. Empty if the reader cannot make it."""
    badges: Badges
    explained_badges: tuple[Item, ...]
    wounds: HarmBoxes
    stress: HarmBoxes
    track: Track
    is_vehicle: bool
    supplies: tuple[Counter, ...]
    consequences: tuple[Counter, ...]
    advance_move: str
    """The move that takes an advance. Empty until the character can pay for one."""


@dataclass(frozen=True)
class WeaponRow:
    item: Item
    attack_move: str
    """Empty if the reader cannot attack with it."""


@dataclass(frozen=True)
class Kit(ViewModel):
    template = "sheets/kit.html"

    campaign_id: str
    key: str
    fights: bool
    weapons: tuple[WeaponRow, ...]
    things: tuple[str, ...]
    bonds_name: str
    bonds: LongGroup
    unusual_bonds: tuple[str, ...]
    """The names of those with whom it has one."""
    perks_name: str
    perks: tuple[Item, ...]


@dataclass(frozen=True)
class SheetEditor(ViewModel):
    template = "sheets/editor.html"

    campaign_id: str
    key: str
    kind: str
    edit_url: str
    gm: bool
    is_borrowed: bool
    can_shoot: bool
    has_portrait: bool
    has_gm_notes: bool
    controls: SheetControls
    modifiers: ModifierEditor | None
    """Only a GM has it."""
    removable: tuple[Item, ...]
    """The weapons and things that it carries."""
    perks_name: str
    perks: tuple[Item, ...]


@dataclass(frozen=True)
class Details(ViewModel):
    template = "sheets/details.html"

    campaign_id: str
    key: str
    editor: SheetEditor | None
    texts: tuple[str, ...]
    """For a reader who has no editor."""
    fights: bool
    can_export: bool


@dataclass(frozen=True)
class PrintedSheet:
    """A sheet with no controls: on paper, or as it stood at some event."""

    name: str
    vitals: Vitals
    kit: Kit
    background: str
    notes: str
    segments: int
    filled: int


def printed_sheet(campaign_id: str, display: Display) -> PrintedSheet:
    setting = SheetSetting(campaign_id)
    return PrintedSheet(
        name=display.name,
        vitals=_vitals(display, setting),
        kit=_kit(display, setting, f"printed-{display.key}"),
        background=display.sheet.background,
        notes=display.sheet.notes,
        segments=display.sheet.segments,
        filled=display.sheet.filled,
    )


def whole_sheet_group(viewer: Viewer, key: str, prefix: str = "sheet") -> Group:
    visible = viewer.visible_sheet(key)
    is_borrowed = visible.editable and not may_lend(viewer, visible.sheet)
    group_id = f"{prefix}-{key}"
    vitals = _vitals_region(viewer.directory, visible, group_id)
    kit, details = _kit_and_details(viewer.directory, viewer.uncounted_sheet(key), group_id, is_borrowed)
    return Group(group_id, (vitals, kit, details))


@shared
def _vitals_region(directory: Directory, visible: VisibleSheet, group_id: str) -> Region:
    return Region(f"{group_id}-vitals", _vitals(display_of(directory, visible), setting_of(directory, visible)))


@shared
def _kit_and_details(
    directory: Directory, uncounted: VisibleSheet, group_id: str, is_borrowed: bool
) -> tuple[Region, Region]:
    display = display_of(directory, uncounted)
    setting = setting_of(directory, uncounted)
    kit = Region(f"{group_id}-kit", _kit(display, setting, group_id))
    details = Region(f"{group_id}-details", _details(directory, display, setting, is_borrowed))
    return kit, details


def _vitals(display: Display, setting: SheetSetting) -> Vitals:
    sheet = display.sheet
    edit_url = setting.edit_url
    return Vitals(
        campaign_id=setting.campaign_id,
        key=sheet.key,
        name=sheet.name,
        subtitle=subtitle_of(display, setting),
        portrait=sheet.portrait,
        members=setting.members,
        traits=display.traits,
        stats=display.stats,
        stat_move=(display.book.stat_move or "") if edit_url else "",
        badges=badges_of(display, setting, can_clear=True),
        explained_badges=tuple(badge for badge in display.badges if badge.hint and badge.tone),
        wounds=HarmBoxes(display.wounds, edit_url),
        stress=HarmBoxes(display.stress, edit_url),
        track=track_of(display, setting),
        is_vehicle=sheet.is_vehicle,
        supplies=tuple(Counter(item, edit_url) for item in display.counters),
        consequences=tuple(Counter(item, edit_url) for item in display.consequences),
        advance_move=_advance_move(display) if edit_url else "",
    )


def _advance_move(display: Display) -> str:
    book = display.book
    sheet = display.sheet
    if not book.advancement or not book.advancement.cost or not sheet.in_play or not sheet.is_character:
        return ""
    own = own_counters(book, sheet)
    if any(key in own and sheet.counters[key] < amount for key, amount in book.advancement.cost.items()):
        return ""
    advance = Advance()
    advancing = (key for key, move in book.all_moves.items() if advance in move.before)
    return next(advancing, "")


def _kit(display: Display, setting: SheetSetting, group_id: str) -> Kit:
    weapons = (WeaponRow(item, _attack_move(display, item) if setting.edit_url else "") for item in display.weapons)
    bonds = (Region(f"{group_id}-bond-{item.id}", Counter(item, setting.edit_url)) for item in display.bonds)
    return Kit(
        campaign_id=setting.campaign_id,
        key=display.key,
        fights=kind_of(display.sheet).fights,
        weapons=tuple(weapons),
        things=tuple(thing.label for thing in display.things),
        bonds_name=display.bonds_name,
        bonds=LongGroup(f"{group_id}-bonds", tuple(bonds)),
        unusual_bonds=tuple(item.label for item in display.bonds if item.tone),
        perks_name=display.perks_name,
        perks=display.perks,
    )


def _attack_move(display: Display, weapon: Item) -> str:
    fire = display.book.fire
    fire_move = fire_move_of(display)
    if fire and fire_move and fire.melee_move and weapon.hint == "melee" and display.sheet.is_character:
        return fire.melee_move
    return fire_move


def _details(directory: Directory, display: Display, setting: SheetSetting, is_borrowed: bool) -> Details:
    sheet = display.sheet
    editor = _editor(directory, display, setting.edit_url, is_borrowed) if setting.edit_url else None
    texts = tuple(filter(None, (sheet.body, sheet.members, sheet.background)))
    return Details(
        campaign_id=directory.campaign_id,
        key=sheet.key,
        editor=editor,
        texts=() if editor else texts,
        fights=kind_of(sheet).fights,
        can_export=bool(editor) and sheet.is_character,
    )


def _editor(directory: Directory, display: Display, edit_url: str, is_borrowed: bool) -> SheetEditor:
    sheet = display.sheet
    carried_weapons = (weapon for weapon in display.weapons if weapon.tone != "innate")
    return SheetEditor(
        campaign_id=directory.campaign_id,
        key=sheet.key,
        kind=sheet.kind,
        edit_url=edit_url,
        gm=directory.gm,
        is_borrowed=is_borrowed,
        can_shoot=bool(fire_move_of(display)),
        has_portrait=bool(sheet.portrait),
        has_gm_notes=bool(sheet.gm_notes),
        controls=sheet_controls(display, directory.gm, _link_choices(directory, sheet), edit_url),
        modifiers=modifier_editor(display, edit_url) if directory.gm else None,
        removable=(*carried_weapons, *display.things),
        perks_name=display.perks_name,
        perks=display.perks,
    )


def _link_choices(directory: Directory, sheet: Sheet) -> dict[str, dict[str, str]]:
    """The seats and sheets that this sheet's values can name."""
    seats = directory.players()
    if sheet.owner and directory.gm:
        # An owner who has left still holds the character, and the GM's control must say so.
        seats[sheet.owner] = directory.name_of(sheet.owner)
    choices: dict[str, dict[str, str]] = {"seat": seats, "foe": {}}
    choices |= {kind: {} for kind in KINDS}
    for other in directory.of_kind(*KINDS):
        if other.key == sheet.key:
            continue
        is_foe = KINDS[other.kind].fights and other.enemy != sheet.enemy
        if is_foe:
            choices["foe"][other.key] = other.name
        # Nobody joins a unit of the other side, but anyone can end up aboard its vehicle.
        if not (is_foe and other.kind == "unit"):
            choices[other.kind][other.key] = other.name
    # Each foe gets a control for its range. In a crowd only the newest do, and those that have a range already.
    foes = choices["foe"]
    offered = {*list(foes)[-MOST_CARDS:], *sheet.ranges}
    choices["foe"] = {key: name for key, name in foes.items() if key in offered}
    return choices
