"""The GM's forms for drawing a map. They show no tokens, so a step sends none of them."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rendering.regions import Region, Regions
from campaigns.rendering.view_model import ViewModel, shared
from campaigns.visibility import Directory, VisibleSheet
from rules.engine.map_layout import Point, is_placed, lay_out
from rules.engine.maps import are_joined, are_secretly_joined
from rules.state import Sheet
from sheets.controls import SelfSavingText

NUDGE = 32


@dataclass(frozen=True)
class Switch:
    """A button that sends one `path=value` to a zone."""

    label: str
    edit: str
    is_on: bool


@dataclass(frozen=True)
class Nudge:
    arrow: str
    label: str
    to: Point


@dataclass(frozen=True)
class ZoneEditor(ViewModel):
    template = "map/zone_editor.html"

    campaign_id: str
    scene_key: str
    key: str
    name: str
    renaming: SelfSavingText
    covers: tuple[Switch, ...]
    flags: tuple[Switch, ...]
    paths: tuple[Switch, ...]
    hidden_paths: tuple[Switch, ...]
    can_be_start: bool
    is_start: bool
    nudges: tuple[Nudge, ...]


@dataclass(frozen=True)
class MapTools(ViewModel):
    template = "map/tools.html"

    campaign_id: str
    scene_key: str
    """Empty for a running scene that has no sheet yet."""
    example: str
    has_zones: bool
    has_picture: bool
    is_arranged: bool


@shared
def editor_regions(
    directory: Directory, visible_scene: VisibleSheet | None, visible_zones: tuple[VisibleSheet, ...]
) -> Regions:
    scene = visible_scene.sheet if visible_scene else None
    zones = [visible.sheet for visible in visible_zones]
    tools = MapTools(
        campaign_id=directory.campaign_id,
        scene_key=scene.key if scene else "",
        example=_example(directory),
        has_zones=bool(zones),
        has_picture=bool(scene and scene.image),
        is_arranged=any(map(is_placed, zones)),
    )
    regions: Regions = []
    if scene:
        centres = lay_out(zones, bool(scene.image))
        for zone in zones:
            others = [other for other in zones if other is not zone]
            regions.append(Region(f"zone-{zone.key}", _zone_editor(directory, scene, zone, others, centres[zone.key])))
    return [Region("map-tools", tools), *regions]


def _example(directory: Directory) -> str:
    fire = directory.book.fire
    cover = f", {directory.words(fire.cover[0].brief).lower()}" if fire and fire.cover else ""
    return _("Ditch%(cover)s; Bridge; Tower, hidden") % {"cover": cover}


def _zone_editor(directory: Directory, scene: Sheet, zone: Sheet, others: list[Sheet], centre: Point) -> ZoneEditor:
    fire = directory.book.fire
    levels = [_("No cover"), *(directory.words(cover.brief) for cover in fire.cover)] if fire and fire.cover else []
    covers = [Switch(name, f"{Sheet.cover.path}={level}", level == zone.cover) for level, name in enumerate(levels)]
    flags = [
        _toggle(directory.words(factor.name), Sheet.factors.at(factor_id), factor_id in zone.factors)
        for factor_id, factor in (fire.factors if fire else {}).items()
    ]
    return ZoneEditor(
        campaign_id=directory.campaign_id,
        scene_key=scene.key,
        key=zone.key,
        name=zone.name,
        renaming=SelfSavingText(
            name="text",
            label=_("Title"),
            value=zone.name,
            max_length=Sheet.name.most,
            path=Sheet.name.path,
            post_url=reverse("edit_sheet", args=[directory.campaign_id, zone.key]),
        ),
        covers=tuple(covers),
        flags=(*flags, _toggle(_("Hidden zone"), Sheet.hidden.path, zone.hidden)),
        paths=tuple(_toggle(other.name, Sheet.paths.at(other.key), are_joined(zone, other)) for other in others),
        hidden_paths=tuple(
            _toggle(other.name, Sheet.hidden_paths.at(other.key), are_secretly_joined(zone, other)) for other in others
        ),
        can_be_start=scene.prepared,
        is_start=scene.start_zone == zone.key,
        nudges=(
            Nudge("←", _("Move left"), Point(centre.x - NUDGE, centre.y)),
            Nudge("↑", _("Move up"), Point(centre.x, centre.y - NUDGE)),
            Nudge("↓", _("Move down"), Point(centre.x, centre.y + NUDGE)),
            Nudge("→", _("Move right"), Point(centre.x + NUDGE, centre.y)),
        ),
    )


def _toggle(label: str, path: str, is_on: bool) -> Switch:
    return Switch(label, f"{path}={'' if is_on else '1'}", is_on)
