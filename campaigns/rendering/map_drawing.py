"""A `MapState` as SVG. The ground and each zone's tokens are layers of their own, so a step redraws two small ones."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.event_kinds.maps import MapState, MapToken, MapZone
from campaigns.rendering.faces import initial_face
from campaigns.rendering.map_routes import route
from campaigns.rendering.view_model import ViewModel
from rules.engine.map_layout import PICTURE_HEIGHT, PICTURE_WIDTH, ZONE_HEIGHT, ZONE_WIDTH, Point
from rules.words import Words

MARGIN = 8
LEAST_WIDTH = 368
"""A map of one zone is not blown up to fill the page."""
HEADING_HEIGHT = 42
TOKEN_SIZE = 52
"""With the space around it, in a zone that is not crowded."""
LARGE_NAME = 15
SMALL_NAME = 21
TRAITS_LENGTH = 25
MOST_ROUTED_PATHS = 60
"""With more, all are drawn straight: the search for their ways round would hold up the page."""


@dataclass(frozen=True)
class DrawnZone:
    key: str
    x: int
    y: int
    title: str
    name: str
    has_long_name: bool
    traits: str
    hidden: bool


@dataclass(frozen=True)
class DrawnPath:
    line: str
    hidden: bool


@dataclass(frozen=True)
class Ground(ViewModel):
    template = "map/ground.html"

    view_box: str
    picture_url: str
    paths: tuple[DrawnPath, ...]
    zones: tuple[DrawnZone, ...]
    picture_size: tuple[int, int] = (PICTURE_WIDTH, PICTURE_HEIGHT)


class TokenLinks(NamedTuple):
    """The addresses that one reader has for a token. Those that they may not use are empty."""

    portrait: str = ""
    step: str = ""
    attack: str = ""


@dataclass(frozen=True)
class DrawnToken:
    key: str
    transform: str
    title: str
    initials: str
    classes: str
    is_round: bool
    is_out: bool
    has_state: bool
    links: TokenLinks


@dataclass(frozen=True)
class TokenLayer(ViewModel):
    template = "map/tokens.html"

    view_box: str
    zone_key: str
    tokens: tuple[DrawnToken, ...]
    left_out: int
    """How many more stand in the zone."""
    left_out_transform: str


@dataclass(frozen=True)
class Drawing:
    state: MapState
    words: Callable[[Words], str]
    picture_url: str = ""
    links: Mapping[str, TokenLinks] = field(default_factory=dict)
    start_zone: str = ""

    def ground(self) -> Ground:
        zones = {zone.key: zone for zone in self.state.zones}
        paths = [path for path in self.state.paths if path.one in zones and path.other in zones]
        return Ground(
            view_box=self._view_box(),
            picture_url=self.picture_url,
            paths=tuple(DrawnPath(self._line(zones[path.one], zones[path.other]), path.hidden) for path in paths),
            zones=tuple(self._zone(zone) for zone in self.state.zones),
        )

    def layers(self) -> list[TokenLayer]:
        tokens = self.state.tokens
        return [self.layer(zone, [token for token in tokens if token.zone == zone.key]) for zone in self.state.zones]

    def layer(self, zone: MapZone, tokens: list[MapToken], left_out: int = 0) -> TokenLayer:
        friends_first = sorted(tokens, key=lambda token: token.enemy)
        places = _places(zone, len(tokens) + 1 if left_out else len(tokens))
        drawn = tuple(map(self._token, friends_first, places))
        return TokenLayer(self._view_box(), zone.key, drawn, left_out, places[-1] if left_out else "")

    def traits_of(self, zone: MapZone) -> str:
        marks = [_("hidden zone")] if zone.hidden else []
        if zone.key == self.start_zone:
            marks.append(_("starting zone"))
        return ", ".join([*marks, *(self.words(trait).lower() for trait in zone.traits)])

    def _view_box(self) -> str:
        xs = [zone.x + side * (ZONE_WIDTH // 2 + MARGIN) for zone in self.state.zones for side in (-1, 1)]
        ys = [zone.y + side * (ZONE_HEIGHT // 2 + MARGIN) for zone in self.state.zones for side in (-1, 1)]
        if self.picture_url:
            xs += [0, PICTURE_WIDTH]
            ys += [0, PICTURE_HEIGHT]
        width = max(max(xs) - min(xs), LEAST_WIDTH)
        left = (min(xs) + max(xs) - width) // 2
        return f"{left} {min(ys)} {width} {max(ys) - min(ys)}"

    def _zone(self, zone: MapZone) -> DrawnZone:
        traits = self.traits_of(zone)
        return DrawnZone(
            key=zone.key,
            x=zone.x,
            y=zone.y,
            title=f"{zone.name}: {traits}" if traits else zone.name,
            name=_shortened(zone.name, SMALL_NAME),
            has_long_name=len(zone.name) > LARGE_NAME,
            traits=_shortened(traits, TRAITS_LENGTH),
            hidden=zone.hidden,
        )

    def _line(self, one: MapZone, other: MapZone) -> str:
        is_tangle = len(self.state.paths) > MOST_ROUTED_PATHS
        centres = [] if is_tangle else [Point(zone.x, zone.y) for zone in self.state.zones]
        course = route(Point(one.x, one.y), Point(other.x, other.y), centres)
        return "M" + "L".join(f"{x} {y}" for x, y in course)

    def _token(self, token: MapToken, transform: str) -> DrawnToken:
        colour = "enemy" if token.enemy else initial_face(token.key, token.name).colour
        return DrawnToken(
            key=token.key,
            transform=transform,
            title=", ".join([token.name, *map(self.words, token.states)]),
            initials=initials_of(token.name),
            classes=f"{colour} unseen" if token.hidden else colour,
            is_round=token.kind == "character",
            is_out=token.out,
            has_state=bool(token.states),
            links=self.links.get(token.key, TokenLinks()),
        )


def _places(zone: MapZone, count: int) -> list[str]:
    """Transforms, in rows under the heading. In a crowd tokens get smaller, and the zone stays as it is."""
    size = _token_size(count)
    per_row = ZONE_WIDTH // size
    left = zone.x - per_row * size // 2
    top = zone.y - ZONE_HEIGHT // 2 + HEADING_HEIGHT
    places = []
    for number in range(count):
        row, column = divmod(number, per_row)
        x = left + column * size + size // 2
        y = top + row * size + size // 2
        places.append(f"translate({x} {y}) scale({size / TOKEN_SIZE:.2f})")
    return places


def _token_size(count: int) -> int:
    """The largest at which that many fit into a zone."""
    height = ZONE_HEIGHT - HEADING_HEIGHT
    sizes = range(TOKEN_SIZE, 0, -1)
    return next((size for size in sizes if (ZONE_WIDTH // size) * (height // size) >= count), 1)


def initials_of(name: str) -> str:
    """S2 for Sentry 2, and Do for Doc."""
    letters = [letter for letter in name if letter.isalnum()] or ["?"]
    if number := re.search(r"\D(\d{1,2})$", name):
        return letters[0].upper() + number[1]
    return "".join(letters[:2]).capitalize()


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
