"""Making a `MapState` of sheets. It shows no more than they do, so filtered sheets give a filtered map."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from campaigns.event_kinds.maps import MapPath, MapState, MapToken, MapZone
from rules.engine.map_layout import lay_out
from rules.engine.maps import are_joined, are_secretly_joined
from rules.engine.preparation import zones_of
from rules.schema.book import Book
from rules.sheet.book_fields import cover_name, suppression_name
from rules.sheet.derived import conditions_of, fate
from rules.sheet.kinds import kind_of
from rules.state import TABLE, Sheet, World
from rules.words import Words


def map_state(book: Book, scene: Sheet, zones: Sequence[Sheet], tokens: Iterable[MapToken]) -> MapState:
    centres = lay_out(zones, bool(scene.image))
    placed = []
    for zone in zones:
        x, y = centres[zone.key]
        placed.append(MapZone(key=zone.key, name=zone.name, x=x, y=y, hidden=zone.hidden, traits=_traits(book, zone)))
    return MapState(
        scene=scene.key,
        picture=scene.image or None,
        zones=tuple(placed),
        paths=tuple(_paths(zones)),
        tokens=tuple(tokens),
    )


def running_map(book: Book, world: World) -> MapState | None:
    """Unfiltered."""
    scene = world.get(world[TABLE].running_scene)
    zones = zones_of(world, scene.key) if scene else {}
    if not scene or not zones:
        return None
    standing = [sheet for sheet in world.values() if is_in_scene(scene, sheet) and sheet.zone in zones]
    tokens = (token_of(book, sheet, fate(book, sheet)) for sheet in standing)
    return map_state(book, scene, list(zones.values()), tokens)


def is_in_scene(scene: Sheet, sheet: Sheet) -> bool:
    """Whether it could stand on the scene's map."""
    if not kind_of(sheet).fights or sheet.removed or sheet.absent:
        return False
    return sheet.scene == scene.key if scene.prepared else not sheet.prepared


def token_of(book: Book, sheet: Sheet, why_out: Words) -> MapToken:
    conditions = conditions_of(book, sheet).values()
    states: list[Words] = [why_out] if why_out else []
    if sheet.suppression:
        states.append(suppression_name(book, sheet.suppression))
    states += [condition.name for condition in conditions]
    return MapToken(
        key=sheet.key,
        name=sheet.name,
        zone=sheet.zone,
        kind=sheet.kind,
        enemy=sheet.enemy,
        hidden=sheet.hidden,
        out=bool(why_out) or any(condition.takes_out for condition in conditions),
        states=tuple(states),
    )


def _traits(book: Book, zone: Sheet) -> tuple[Words, ...]:
    if not book.fire:
        return ()
    cover = [cover_name(book, zone.cover)] if zone.cover else []
    return (*cover, *(factor.name for factor_id, factor in book.fire.factors.items() if factor_id in zone.factors))


def _paths(zones: Sequence[Sheet]) -> Iterator[MapPath]:
    for one, other in combinations(zones, 2):
        if are_joined(one, other):
            yield MapPath(one=one.key, other=other.key)
        elif are_secretly_joined(one, other):
            yield MapPath(one=one.key, other=other.key, hidden=True)
