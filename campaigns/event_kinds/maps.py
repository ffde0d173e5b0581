"""A map at one moment. Live pages are drawn from one, and the event that ends a scene keeps one."""

from collections.abc import Container
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from campaigns.event_kinds.payloads import Key, KeyOrEmpty, Payload, ShortText
from rules.sheet.field_types import PictureId
from rules.words import Words

Coordinate = Annotated[int, Field(ge=-100_000, le=100_000)]


class MapPart(BaseModel):
    model_config = ConfigDict(frozen=True)

    hidden: bool = False


class MapZone(MapPart):
    key: Key
    name: ShortText
    x: Coordinate
    y: Coordinate
    traits: tuple[Words, ...] = ()
    """Its cover and factors."""


class MapPath(MapPart):
    one: Key
    other: Key


class MapToken(MapPart):
    key: Key
    name: ShortText
    zone: KeyOrEmpty
    kind: Key
    enemy: bool = False
    out: bool = False
    """It is out of the fight."""
    states: tuple[Words, ...] = ()


class MapState(BaseModel):
    model_config = ConfigDict(frozen=True)

    scene: Key
    picture: PictureId | None = None
    zones: Annotated[tuple[MapZone, ...], Field(min_length=1)]
    paths: tuple[MapPath, ...] = ()
    tokens: tuple[MapToken, ...] = ()

    def sheet_keys(self) -> list[str]:
        """Of every sheet that it shows."""
        return [self.scene, *(zone.key for zone in self.zones), *(token.key for token in self.tokens)]

    def occupants(self) -> tuple[tuple[str, str], ...]:
        """The name of each zone that is not empty, with the names of those in it."""
        names = ((zone, [token.name for token in self.tokens if token.zone == zone.key]) for zone in self.zones)
        return tuple((zone.name, ", ".join(inside)) for zone, inside in names if inside)

    def for_player(self, known: Container[str]) -> Self | None:
        """None if nothing of it is left."""
        zones = tuple(zone for zone in self.zones if zone.key in known and not zone.hidden)
        if not zones or self.scene not in known:
            return None
        places = {zone.key for zone in zones}
        paths = tuple(path for path in self.paths if {path.one, path.other} <= places and not path.hidden)
        tokens = tuple(each for each in self.tokens if each.key in known and each.zone in places and not each.hidden)
        return self.model_copy(update={"zones": zones, "paths": paths, "tokens": tokens})


class SceneEnded(Payload):
    map: MapState | None = None
    """Unfiltered. The event mentions every sheet on it, so `for_player` gives what a reader may see."""

    def for_player(self, known: Container[str]) -> Self:
        filtered = super().for_player(known)
        visible = self.map.for_player(known) if self.map else None
        return filtered.model_copy(update={"map": visible}) if visible else filtered._without("map")
