"""A scene as a player would find it at its start."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.events.pictures import pictures_for_preview
from campaigns.events.prose import prose_html
from campaigns.rendering.dossier import scene_entry_regions, stage_regions
from campaigns.rendering.maps import map_regions
from campaigns.rendering.regions import Group
from campaigns.rendering.sheet_cards import sheet_card_region
from campaigns.visibility import Viewer
from campaigns.visibility.rehearsal import onlooker_after_start
from rules.state import FIGHTERS, TABLE


@dataclass(frozen=True)
class Rehearsal:
    key: str
    title: str
    mission: str
    text: SafeString
    cards: SafeString
    map_regions: dict[str, SafeString]
    campaign: dict[str, str]
    """What the map's template needs of it. This reader is no GM."""


def rehearsal(gm: Viewer, key: str) -> Rehearsal:
    onlooker = onlooker_after_start(gm, key)
    table = onlooker.sheet(TABLE)
    text = gm.sheet(key).body
    cards = stage_regions(onlooker)
    for visible in onlooker.visible_sheets(*FIGHTERS):
        if (visible.listed.enemy or visible.sheet.scene == key) and not visible.sheet.absent:
            cards.append(sheet_card_region(onlooker.directory, visible))
    return Rehearsal(
        key=key,
        title=table.scene_title,
        mission=table.mission,
        text=prose_html(text, pictures=pictures_for_preview(gm, text)),
        cards=Group("cards", [*cards, *scene_entry_regions(onlooker)]).element(),
        map_regions={region.id: region.element() for region in map_regions(onlooker)},
        campaign={"id": gm.campaign_id},
    )
