"""A usual campaign, or one several times its size. Every fighter is in the running scene and on its map."""

from itertools import cycle

from benchmarks.rooms import Member, session_of
from benchmarks.seed import NAMES, SHEET, later_event, new_person, prepare
from campaigns.actions import invites, lifecycle, maps, moves, scenes, sheets, talk
from campaigns.actions.idempotency import WriteRequest, writing
from campaigns.actions.read_markers import start_reading_at
from campaigns.models import Campaign, Event, Seat

__all__ = ["make_room", "prepare"]

CHARACTERS = 6
ENEMIES = 20
OPEN_CHOICES = 5
PREPARED_SCENES = 3
POSTS = 500
ZONES = "Арык; Брод; Мост; Будка"
ENEMY = {"name": "Дозор", "weapons.+": {"name": "Пулемёт", "damage": 3}}
TEXT = "Туман лежит на реке так плотно, что моста не видно.\n\n— Идём вдоль берега, держим **дистанцию**."


def make_room(times: int, events: int) -> list[Member]:
    """Returns the GM and the last player. `times` is how many usual campaigns it equals."""
    gm = new_person(NAMES[0])
    campaign = lifecycle.create_campaign(gm, "Перевал", "burning-waters")
    code = invites.invite(gm, campaign, "player").result
    sheets.set_values(gm, campaign, "table", {"typed_dice": True})
    actors = []
    for number in range(CHARACTERS * times):
        name = f"{NAMES[1 + number % CHARACTERS]} {number + 1}"
        player = new_person(name)
        invites.join(player, code)
        actors.append(sheets.add_sheet(player, campaign, "character", {"name": name} | SHEET).result)

    for number in range(PREPARED_SCENES * times):
        _prepare_scene(gm, campaign, f"Сцена {number + 1}")
    scenes.start_scene(gm, campaign, "Переправа")
    zones = maps.add_zones(gm, campaign, "", ZONES).result
    for zone, _number in zip(cycle(zones), range(ENEMIES * times)):
        enemy = sheets.add_sheet(gm, campaign, "unit", ENEMY | {"zone": zone}).result
    moves.ask_for_move(gm, campaign, "assess", actors[-OPEN_CHOICES * times :])
    _fill_with_posts(gm, campaign, POSTS * times)

    socket = f"/ws/campaigns/{campaign}/"
    keys = {"comrade": actors[-2], "enemy": enemy, "zone": zones[0], "next_zone": zones[1]}
    return [
        Member(f"{socket}?page=table", session_of(gm.user), campaign=campaign),
        Member(f"{socket}?page=room", session_of(player.user), actor=actors[-1], campaign=campaign, keys=keys),
    ]


def _prepare_scene(gm: WriteRequest, campaign: str, title: str) -> None:
    scene = sheets.add_sheet(gm, campaign, "scene", {"name": title, "text": TEXT}).result
    zones = maps.add_zones(gm, campaign, scene, "Опушка; Овраг").result
    for zone in zones:
        sheets.add_sheet(gm, campaign, "unit", ENEMY | {"scene": scene, "zone": zone})


def _fill_with_posts(gm: WriteRequest, campaign: str, count: int) -> None:
    """Everyone has read them."""
    [post] = talk.post(gm, campaign, TEXT, narration=True).events
    last_seq = post.seq + count - 1
    with writing():
        Event.objects.bulk_create(later_event(post, shift) for shift in range(1, count))
        Campaign.objects.filter(id=campaign).update(seq=last_seq)
    start_reading_at(list(Seat.objects.filter(campaign=campaign)), last_seq)
