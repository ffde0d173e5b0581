"""Where an attack's suggestions came from. Only a target that stands on the map has them explained."""

from typing import NamedTuple

from rules.engine.attack_math import fire_of
from rules.engine.maps import distance, range_over, zone_of
from rules.engine.run import Run
from rules.sheet.book_fields import cover_name
from rules.sheet.derived import range_between
from rules.sheet.model import Position
from rules.state import Sheet
from rules.words import Words, say, series


class Origins(NamedTuple):
    cover: Words = ""
    factors: Words = ""
    range: Words = ""


def range_to(run: Run, target: Sheet, shooter: Sheet | None = None) -> str:
    """The range that somebody has set, or else the map's. By default it is from the actor."""
    shooter = shooter or run.actor
    if band := range_between(run.book, shooter, target):
        return band
    return range_over(run.book, distance(run.world, shooter, target, run.caller.gm))


def origins_of(run: Run, target: Sheet | None, suggested: Position) -> Origins:
    zone = zone_of(run.world, target) if target else None
    if not target or not zone or not run.known([zone]):
        return Origins()
    return Origins(
        cover=_cover_origin(run, target, zone, suggested.cover),
        factors=_factors_origin(run, zone, suggested.factors),
        range=_range_origin(run, target, suggested.range),
    )


def _cover_origin(run: Run, target: Sheet, zone: Sheet, level: int) -> Words:
    name = cover_name(run.book, level)
    if level != target.cover:
        return say("origin_last_attack", what=name)
    if level != zone.cover:
        return say("origin_sheet", what=name)
    return say("origin_zone", zone=zone.ref, what=name)


def _factors_origin(run: Run, zone: Sheet, suggested: tuple[str, ...]) -> Words:
    factors = fire_of(run.book).factors.items()
    names = [factor.name for factor_id, factor in factors if factor_id in suggested and factor_id in zone.factors]
    return say("origin_zone", zone=zone.ref, what=series(names)) if names else ""


def _range_origin(run: Run, target: Sheet, band_id: str) -> Words:
    band = fire_of(run.book).ranges.get(band_id)
    if not band:
        return ""
    paths = distance(run.world, run.actor, target, run.caller.gm)
    if paths is None or band_id != range_over(run.book, paths):
        return say("origin_set_earlier", what=band.name)
    if not paths:
        return say("origin_same_zone", what=band.name)
    return say("origin_paths", paths=paths, what=band.name)
