"""The regions of `templates/map/map.html`. All are empty where there is no map, and the page then shows none of it."""

from dataclasses import dataclass, replace

from django.urls import reverse

from campaigns.event_kinds.maps import MapToken, MapZone
from campaigns.events.maps import is_in_scene, map_state, token_of
from campaigns.rendering.faces import sheet_face
from campaigns.rendering.map_drawing import Drawing, TokenLinks
from campaigns.rendering.map_editor import editor_regions
from campaigns.rendering.regions import Group, LongGroup, Region, Regions
from campaigns.rendering.view_model import Named, ViewModel, shared
from campaigns.visibility import Directory, Viewer, VisibleSheet
from rules import caching
from rules.engine.maps import is_pinned
from rules.engine.preparation import starting_zone
from rules.sheet.derived import attack_move
from rules.sheet.kinds import FIGHTERS
from rules.state import TABLE

MOST_TOKENS_IN_ZONE = 12
"""More would be too small to tap. The list under the map has them all."""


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
    is_riding: bool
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

    tokens: LongGroup


@dataclass(frozen=True)
class UnplacedToken(ViewModel):
    template = "map/unplaced_token.html"

    key: str
    name: str
    step_url: str


@dataclass(frozen=True, eq=False)
class Piece:
    """One fighter in the scene, for readers with the same access to its sheet."""

    token: MapToken
    links: TokenLinks
    is_pinned: bool
    is_riding: bool
    can_be_placed: bool


@dataclass(frozen=True, eq=False)
class Board:
    """A map without its tokens, in one language."""

    directory: Directory
    drawing: Drawing
    zones: dict[str, MapZone]
    follows_paths: bool
    ground: Region

    def neighbours(self, zone_key: str) -> list[str]:
        ends = [(path.one, path.other) for path in self.drawing.state.paths]
        return [key for key in self.zones if (key, zone_key) in ends or (zone_key, key) in ends]


def map_regions(viewer: Viewer, scene_key: str = "") -> Regions:
    """Without `scene_key`, the running scene's map."""
    table = viewer.visible_sheet(TABLE).sheet
    scene_key = scene_key or table.running_scene
    has_sheet = scene_key and scene_key in viewer.keys_with_prepared("scene")
    scene = viewer.visible_sheet(scene_key) if has_sheet else None
    zones = tuple(viewer.scene_members(scene_key, "zone")) if scene else ()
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
        LongGroup("map_list", listed),
        Group("map_editor", editor_regions(viewer.directory.of_characters, scene, zones) if can_have_map else []),
    ]


class LiveMap:
    """One reader's view of a scene that has zones. It only sorts the pieces: their views are shared."""

    def __init__(self, viewer: Viewer, scene: VisibleSheet, zones: tuple[VisibleSheet, ...]) -> None:
        self.gm = viewer.gm
        directory = viewer.directory.of_characters
        self.board = _board(directory, scene, zones, _start_zone(viewer, scene, zones))
        in_scene = filter(None, (_piece(directory, scene, each) for each in viewer.visible_with_prepared(*FIGHTERS)))
        is_open = scene.sheet.prepared or scene.sheet.key == viewer.visible_sheet(TABLE).sheet.running_scene
        self.pieces = [
            piece for piece in in_scene if (is_open and piece.can_be_placed) or piece.token.zone in self.board.zones
        ]
        self.own = [] if self.gm else [piece for piece in self.pieces if piece.can_be_placed]

    def layers(self) -> Regions:
        by_zone: dict[str, list[Piece]] = {key: [] for key in self.board.zones}
        for piece in self.pieces:
            if piece.token.zone in by_zone:
                by_zone[piece.token.zone].append(piece)
        layers = (_layer(self.board, key, self._drawn(pieces), len(pieces)) for key, pieces in by_zone.items())
        return [self.board.ground, *layers]

    def _drawn(self, pieces: list[Piece]) -> tuple[Piece, ...]:
        """Of a crowd, the reader's own and the newest. The last place is left for a count of the rest."""
        if len(pieces) <= MOST_TOKENS_IN_ZONE:
            return tuple(pieces)
        own = [piece for piece in self.own if piece in pieces]
        others = [piece for piece in pieces if piece not in own]
        return (*others, *own)[1 - MOST_TOKENS_IN_ZONE :]

    def at_hand(self) -> Regions:
        """What stays in sight under the map: a player's own tokens, or those that a GM has yet to place."""
        if not self.gm:
            return [_row(self.board, piece, self._attack_url()) for piece in self.own]
        waiting = tuple(_unplaced(piece) for piece in self.pieces if piece.token.zone not in self.board.zones)
        return [Region("map-unplaced", Unplaced(LongGroup("unplaced-tokens", waiting)))]

    def listed(self) -> Regions:
        attack_url = self._attack_url()
        rows = [_row(self.board, piece, attack_url) for piece in self.pieces if piece not in self.own]
        return [*rows, _zone_list(self.board)]

    def _attack_url(self) -> str:
        """Of a player's first character. A GM has too many to guess from, and picks the shooter first."""
        characters = (piece for piece in self.own if piece.token.kind == "character" and not piece.token.enemy)
        return next((piece.links.attack for piece in characters if piece.links.attack), "")


def _start_zone(viewer: Viewer, scene: VisibleSheet, zones: tuple[VisibleSheet, ...]) -> str:
    if not scene.sheet.prepared:
        return ""
    fighters = viewer.scene_members(scene.sheet.key, *FIGHTERS)
    start = starting_zone({member.sheet.key: member.sheet for member in (*zones, *fighters)}, scene.sheet)
    return start.key if start else ""


@shared
def _board(directory: Directory, scene: VisibleSheet, zones: tuple[VisibleSheet, ...], start_zone: str) -> Board:
    state = map_state(directory.book, scene.sheet, [zone.sheet for zone in zones], tokens=())
    picture = scene.sheet.image
    picture_url = reverse("picture", args=[directory.campaign_id, picture]) if picture else ""
    drawing = Drawing(state, directory.words, picture_url, start_zone=start_zone)
    return Board(
        directory=directory,
        drawing=drawing,
        zones={zone.key: zone for zone in state.zones},
        follows_paths=bool(state.paths) and not scene.sheet.prepared,
        ground=Region("map-ground", drawing.ground()),
    )


@caching.derived.memoise
def _piece(directory: Directory, scene: VisibleSheet, visible: VisibleSheet) -> Piece | None:
    if not is_in_scene(scene.sheet, visible.sheet):
        return None
    return Piece(
        token=token_of(directory.book, visible.sheet, visible.fate),
        links=_links(directory, visible),
        is_pinned=is_pinned(directory.book, visible.sheet),
        is_riding=bool(visible.sheet.ride),
        can_be_placed=visible.editable and not visible.fate,
    )


def _links(directory: Directory, visible: VisibleSheet) -> TokenLinks:
    campaign_id = directory.campaign_id
    sheet = visible.sheet
    portrait = sheet_face(campaign_id, sheet).portrait_url
    if not visible.editable:
        return TokenLinks(portrait)
    move_id = attack_move(directory.book, sheet)
    attack = ""
    if move_id and not visible.fate and not sheet.prepared:
        attack = f"{reverse('move', args=[campaign_id, move_id])}?actor={sheet.key}"
    return TokenLinks(portrait, reverse("step", args=[campaign_id, sheet.key]), attack)


# A board has one language, so what is built from it needs no other key for that.


@caching.derived.memoise
def _layer(board: Board, zone_key: str, drawn: tuple[Piece, ...], in_zone: int) -> Region:
    drawing = replace(board.drawing, links={piece.token.key: piece.links for piece in drawn})
    layer = drawing.layer(board.zones[zone_key], [piece.token for piece in drawn], left_out=in_zone - len(drawn))
    return Region(f"tokens-{zone_key}", layer)


@caching.derived.memoise
def _zone_list(board: Board) -> Region:
    lines = []
    for zone in board.zones.values():
        neighbours = ", ".join(board.zones[key].name for key in board.neighbours(zone.key))
        lines.append(ZoneLine(zone.name, board.drawing.traits_of(zone), neighbours))
    return Region("map-zones", ZoneList(tuple(lines)))


@caching.derived.memoise
def _row(board: Board, piece: Piece, attack_url: str) -> Region:
    token = piece.token
    step_url = piece.links.step
    zone = board.zones.get(token.zone)
    others = [Named(key, other.name) for key, other in board.zones.items() if step_url and other is not zone]
    reachable = board.neighbours(token.zone) if zone and board.follows_paths else board.zones
    can_be_attacked = attack_url and token.enemy and not token.out
    row = TokenRow(
        key=token.key,
        name=token.name,
        sheet_url=reverse("sheet", args=[board.directory.campaign_id, token.key]),
        where=zone.name if zone else "",
        states=", ".join(map(board.directory.words, token.states)),
        is_pinned=piece.is_pinned,
        is_riding=piece.is_riding,
        step_url=step_url,
        near=tuple(other for other in others if other.key in reachable),
        far=tuple(other for other in others if other.key not in reachable),
        attack_url=f"{attack_url}&target={token.key}" if can_be_attacked else "",
    )
    return Region(f"token-{token.key}", row)


@caching.derived.memoise
def _unplaced(piece: Piece) -> Region:
    token = piece.token
    return Region(f"unplaced-{token.key}", UnplacedToken(token.key, token.name, piece.links.step))
