"""The regions of `templates/map/map.html`. All are empty where there is no map, and the page then shows none of it."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.event_kinds.maps import MapToken
from campaigns.events.maps import is_in_scene, map_state, token_of
from campaigns.rendering.faces import sheet_face
from campaigns.rendering.map_drawing import Drawing, TokenLinks
from campaigns.rendering.map_editor import editor_regions
from campaigns.rendering.regions import Group, Region, Regions
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer, VisibleSheet
from rules.engine.maps import is_pinned
from rules.engine.preparation import starting_zone
from rules.sheet.kinds import FIGHTERS
from rules.state import TABLE, Sheet


@dataclass(frozen=True)
class TokenRow(ViewModel):
    """One token in words, with a button for whatever a tap or a drag can do to it."""

    template = "map/row.html"

    key: str
    name: str
    sheet_url: str
    where: str
    states: str
    is_pinned: bool
    step_url: str
    near: tuple[Named, ...]
    far: tuple[Named, ...]
    """The zones to which no path leads."""
    attack_url: str


@dataclass(frozen=True)
class ZoneLine:
    name: str
    traits: str
    neighbours: str


@dataclass(frozen=True)
class ZoneList(ViewModel):
    template = "map/zones.html"

    zones: tuple[ZoneLine, ...]


@dataclass(frozen=True)
class Unplaced(ViewModel):
    """For a GM: who is in the scene, and not on its map."""

    template = "map/unplaced.html"

    tokens: tuple[tuple[Named, str], ...]
    """Each with the address of its step."""


def map_regions(viewer: Viewer, scene_key: str = "") -> Regions:
    """Without `scene_key`, the running scene's map."""
    table = viewer.visible_sheet(TABLE).sheet
    scene_key = scene_key or table.running_scene
    has_sheet = scene_key and scene_key in viewer.keys_with_prepared("scene")
    scene = viewer.visible_sheet(scene_key).sheet if has_sheet else None
    zones = [visible.sheet for visible in viewer.scene_members(scene_key, "zone")] if scene else []
    drawing: Regions = []
    at_hand: Regions = []
    listed: Regions = []
    if scene and zones:
        live_map = LiveMap(viewer, scene, zones)
        drawing = live_map.layers()
        at_hand = live_map.at_hand()
        listed = live_map.listed()
    can_have_map = viewer.gm and bool(scene or table.scene_title)
    return [
        Group("map_drawing", drawing),
        Group("map_at_hand", at_hand),
        Group("map_list", listed),
        Group("map_editor", editor_regions(viewer, scene, zones) if can_have_map else []),
    ]


class LiveMap:
    """One reader's view of a scene that has zones."""

    def __init__(self, viewer: Viewer, scene: Sheet, zones: list[Sheet]) -> None:
        self.viewer = viewer
        self.scene = scene
        fighters = (viewer.visible_sheet(key) for key in viewer.keys_with_prepared(*FIGHTERS))
        zone_keys = {zone.key for zone in zones}
        self.sheets = {
            visible.sheet.key: visible
            for visible in fighters
            if is_in_scene(scene, visible.sheet) and (visible.sheet.zone in zone_keys or self._can_be_placed(visible))
        }
        self.tokens = [token_of(viewer.book, visible.sheet, visible.fate) for visible in self.sheets.values()]
        self.state = map_state(viewer.book, scene, zones, [each for each in self.tokens if each.zone in zone_keys])
        self.zones = {zone.key: zone for zone in self.state.zones}
        self.drawing = Drawing(
            state=self.state,
            words=viewer.words,
            picture_url=reverse("picture", args=[viewer.campaign_id, scene.image]) if scene.image else "",
            links={key: self._links(visible) for key, visible in self.sheets.items()},
            start_zone=self._start_zone(zones),
        )

    @staticmethod
    def _can_be_placed(visible: VisibleSheet) -> bool:
        return visible.editable and not visible.fate

    def _start_zone(self, zones: list[Sheet]) -> str:
        if not self.scene.prepared:
            return ""
        members = [*zones, *(visible.sheet for visible in self.sheets.values())]
        start = starting_zone({sheet.key: sheet for sheet in members}, self.scene)
        return start.key if start else ""

    def _links(self, visible: VisibleSheet) -> TokenLinks:
        campaign_id = self.viewer.campaign_id
        sheet = visible.sheet
        portrait = sheet_face(campaign_id, sheet).portrait_url
        if not visible.editable:
            return TokenLinks(portrait)
        fire = self.viewer.book.fire
        attack = ""
        if fire and not visible.fate and not sheet.prepared:
            move_id = fire.move if sheet.is_character else fire.npc_move
            attack = f"{reverse('move', args=[campaign_id, move_id])}?actor={sheet.key}"
        return TokenLinks(portrait, reverse("step", args=[campaign_id, sheet.key]), attack)

    def layers(self) -> Regions:
        layers = [Region(f"tokens-{layer.zone_key}", layer) for layer in self.drawing.layers()]
        return [Region("map-ground", self.drawing.ground()), *layers]

    def at_hand(self) -> Regions:
        """What stays in sight under the map: a player's own tokens, or those that a GM has yet to place."""
        if not self.viewer.gm:
            return [self._row(token) for token in self.tokens if self._is_own(token)]
        waiting = [token for token in self.tokens if token.zone not in self.zones]
        buttons = tuple((Named(token.key, token.name), self.drawing.links[token.key].step) for token in waiting)
        return [Region("map-unplaced", Unplaced(buttons))]

    def listed(self) -> Regions:
        lines = []
        for zone in self.state.zones:
            neighbours = ", ".join(self.zones[key].name for key in self._neighbours(zone.key))
            lines.append(ZoneLine(zone.name, self.drawing.traits_of(zone), neighbours))
        rows = [self._row(token) for token in self.tokens if not self._is_own(token)]
        return [*rows, Region("map-zones", ZoneList(tuple(lines)))]

    def _is_own(self, token: MapToken) -> bool:
        return not self.viewer.gm and self._can_be_placed(self.sheets[token.key])

    def _neighbours(self, zone_key: str) -> list[str]:
        ends = [(path.one, path.other) for path in self.state.paths]
        return [key for key in self.zones if (key, zone_key) in ends or (zone_key, key) in ends]

    def _row(self, token: MapToken) -> Region:
        step_url = self.drawing.links[token.key].step
        zone = self.zones.get(token.zone)
        others = [Named(key, other.name) for key, other in self.zones.items() if step_url and other is not zone]
        follows_paths = zone and self.state.paths and not self.scene.prepared
        reachable = self._neighbours(token.zone) if follows_paths else self.zones
        row = TokenRow(
            key=token.key,
            name=token.name,
            sheet_url=reverse("sheet", args=[self.viewer.campaign_id, token.key]),
            where=zone.name if zone else "",
            states=", ".join(map(self.viewer.words, token.states)),
            is_pinned=is_pinned(self.viewer.book, self.sheets[token.key].sheet),
            step_url=step_url,
            near=tuple(other for other in others if other.key in reachable),
            far=tuple(other for other in others if other.key not in reachable),
            attack_url=self._attack_on(token),
        )
        return Region(f"token-{token.key}", row)

    def _attack_on(self, target: MapToken) -> str:
        """By a player's first character. A GM has too many to guess from, and picks the shooter first."""
        if target.out or not target.enemy:
            return ""
        for token in self.tokens:
            attack = self.drawing.links[token.key].attack
            if attack and token.kind == "character" and not token.enemy and self._is_own(token):
                return f"{attack}&target={target.key}"
        return ""
