"""The GM's preparation page: the list of scenes, and everything in the one that is open."""

from collections import Counter
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rendering.maps import map_regions
from campaigns.rendering.regions import Region, Regions
from campaigns.rendering.room_forms import NewEnemyForm, new_enemy_form
from campaigns.rendering.sheet_parts import display_of
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer, VisibleSheet
from rules.sheet.kinds import KINDS, creatable_kinds
from rules.state import FIGHTERS, TABLE, Sheet
from sheets.controls import SelfSavingText

PAGE_PREFIX = "prep-"
"""The page introduces itself to its socket by this and the open scene's key."""


def is_preparation(viewer: Viewer, page: str) -> bool:
    """False once the page has to reload: its reader is no longer a GM, or its scene has gone."""
    if not viewer.gm or not page.startswith(PAGE_PREFIX):
        return False
    keys = viewer.keys_with_prepared("scene") or [""]
    return page.removeprefix(PAGE_PREFIX) in keys


def preparation_regions(viewer: Viewer, key: str) -> Regions:
    """`key` is empty in a campaign with no scenes."""
    scene_list = Region("scene-list", _scene_list(viewer, key))
    if not key:
        return [scene_list]
    scene = viewer.sheet(key)
    zones = tuple(Named(zone.sheet.key, zone.sheet.name) for zone in viewer.scene_members(key, "zone"))
    return [
        scene_list,
        Region("heading", _heading(viewer, scene)),
        *map_regions(viewer, key),
        Region("texts", _texts(viewer, scene)),
        Region("forces", _members(viewer, key, FIGHTERS, zones)),
        Region("recruit", SceneEnemyForm(**vars(new_enemy_form(viewer.directory)), scene_key=key, zones=zones)),
        Region("clocks", _members(viewer, key, ("clock",))),
        Region("entries", _members(viewer, key, ("note",))),
    ]


@dataclass(frozen=True)
class SceneRow:
    key: str
    name: str
    is_prepared: bool
    is_running: bool
    enemies: int
    has_map: bool
    has_clock: bool


@dataclass(frozen=True)
class SceneList(ViewModel):
    template = "preparation/scenes.html"

    campaign_id: str
    operation: str
    open_key: str
    rows: tuple[SceneRow, ...]


def _scene_list(viewer: Viewer, open_key: str) -> SceneList:
    table = viewer.sheet(TABLE)
    sheets = (viewer.sheet(key) for key in viewer.keys_with_prepared(*creatable_kinds()))
    counts = Counter((sheet.scene, "enemy" if sheet.enemy else sheet.kind) for sheet in sheets)
    rows = (
        SceneRow(
            key=scene.key,
            name=scene.name,
            is_prepared=scene.prepared,
            is_running=scene.key == table.running_scene,
            enemies=counts[scene.key, "enemy"],
            has_map=bool(counts[scene.key, "zone"]),
            has_clock=bool(counts[scene.key, "clock"]),
        )
        for scene in viewer.scenes()
    )
    return SceneList(viewer.campaign_id, table.operation, open_key, tuple(rows))


@dataclass(frozen=True)
class PreparedHeading(ViewModel):
    template = "preparation/heading.html"

    campaign_id: str
    key: str
    name: str
    is_prepared: bool
    is_running: bool
    ends_a_scene: bool
    place: int
    is_last: bool


def _heading(viewer: Viewer, scene: Sheet) -> PreparedHeading:
    table = viewer.sheet(TABLE)
    keys = [each.key for each in viewer.scenes()]
    return PreparedHeading(
        campaign_id=viewer.campaign_id,
        key=scene.key,
        name=scene.name,
        is_prepared=scene.prepared,
        is_running=scene.key == table.running_scene,
        ends_a_scene=bool(table.scene_title),
        place=keys.index(scene.key) + 1,
        is_last=scene.key == keys[-1],
    )


@dataclass(frozen=True)
class SceneTexts(ViewModel):
    template = "preparation/texts.html"

    name: SelfSavingText
    mission: SelfSavingText
    read_aloud: SelfSavingText
    secrets: SelfSavingText
    complications: SelfSavingText


def _texts(viewer: Viewer, scene: Sheet) -> SceneTexts:
    def text(path: str, label: str, note: str = "") -> SelfSavingText:
        field = KINDS["scene"].by_path[path]
        return SelfSavingText(
            name="text",
            label=label,
            label_note=note,
            value=scene.text(path),
            max_length=field.most,
            multiline=field.is_long_text,
            path=path,
            pictures_url=reverse("upload_picture", args=[viewer.campaign_id]) if path == Sheet.body.path else "",
            post_url=reverse("edit_sheet", args=[viewer.campaign_id, scene.key]),
        )

    return SceneTexts(
        name=text(Sheet.name.path, _("Title")),
        mission=text(Sheet.mission.path, _("Mission")),
        read_aloud=text(Sheet.body.path, _("Read aloud"), _("posted when the scene starts")),
        secrets=text(Sheet.gm_notes.path, _("For the GM only")),
        complications=text(Sheet.complications.path, _("Complications on a miss"), _("one to a line")),
    )


@dataclass(frozen=True)
class SceneEnemyForm(NewEnemyForm):
    scene_key: str
    zones: tuple[Named, ...]


@dataclass(frozen=True)
class MemberRow:
    key: str
    name: str
    kind: str
    facts: str
    is_hidden: bool
    is_named_in_hiding: bool
    """It stands in a hidden zone, and yet players will see its name."""
    fights: bool
    zone: str


@dataclass(frozen=True)
class Members(ViewModel):
    template = "preparation/members.html"

    campaign_id: str
    scene_key: str
    zones: tuple[Named, ...]
    rows: tuple[MemberRow, ...]


def _members(viewer: Viewer, key: str, kinds: tuple[str, ...], zones: tuple[Named, ...] = ()) -> Members:
    rows = tuple(_member_row(viewer, visible) for visible in viewer.scene_members(key, *kinds))
    return Members(viewer.campaign_id, key, zones, rows)


def _member_row(viewer: Viewer, visible: VisibleSheet) -> MemberRow:
    sheet = visible.sheet
    fights = sheet.kind in FIGHTERS
    facts = []
    if fights:
        display = display_of(viewer.directory, visible)
        weapons = [f"{each.label} ({each.text})" if each.text else each.label for each in display.weapons]
        facts = ["" if sheet.enemy else _("friendly"), display.subtitle, *weapons]
    elif sheet.kind == "clock":
        facts = [f"{sheet.filled}/{sheet.segments}"]
    hidden_zones = [zone.sheet.key for zone in viewer.scene_members(sheet.scene, "zone") if zone.sheet.hidden]
    return MemberRow(
        key=sheet.key,
        name=sheet.name,
        kind=sheet.kind,
        facts=" · ".join(filter(None, facts)),
        is_hidden=sheet.hidden,
        is_named_in_hiding=sheet.zone in hidden_zones and not sheet.hidden,
        fights=fights,
        zone=sheet.zone,
    )
