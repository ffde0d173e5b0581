"""Campaigns of Burning Waters, made by Muster's own actions: a GM, and players with a character each."""

from copy import copy
from itertools import cycle, islice

from django.core.management import call_command
from django.urls import reverse

from accounts.models import User
from accounts.tokens import create_token
from benchmarks.rooms import Member, session_of
from campaigns.actions import invites, lifecycle, moves, sheets, talk
from campaigns.actions.idempotency import WriteRequest, writing
from campaigns.events.questions import question_of
from campaigns.models import Campaign, Decision, Event, new_key, new_secret
from campaigns.visibility import viewer_for
from rules.engine import Perform

NAMES = ("Мастер", "Грач", "Док", "Лиса", "Кэп", "Сыч", "Малой", "Шаман")
SHEET = {"stats.battle": 2, "stats.guts": 1, "stats.tactics": 1, "weapons.+": {"name": "Автомат", "damage": 2}}


def prepare() -> None:
    call_command("migrate", verbosity=0)


def make_room(size: int, events: int = 0) -> list[Member]:
    gm, *players = (WriteRequest(User.objects.create_user(new_key(), display_name=name)) for name in NAMES[:size])
    campaign = lifecycle.create_campaign(gm, "Перевал", "burning-waters")
    code, actors = invites.invite(gm, campaign, "player").result, {}
    for player in players:
        invites.join(player, code)
        actors[sheets.add_sheet(player, campaign, "character", {"name": player.user.display_name} | SHEET).result] = (
            player
        )
    sheets.add_sheet(gm, campaign, "unit", {"name": "Засада", "hidden": True})
    if events:
        _fill_log(campaign, gm, actors, events)
    move = reverse("make_move", args=[campaign, "stat_roll"])
    socket = f"/ws/campaigns/{campaign}/?page="
    return [
        Member(socket + "table", session_of(gm.user), move, "", campaign, create_token(gm.user, "bench")),
        *(Member(socket + "room", session_of(player.user), move, actor, campaign) for actor, player in actors.items()),
    ]


def _play(campaign: str, gm: WriteRequest, actors: dict[str, WriteRequest]) -> None:
    """Rolls, talk, edits, and decisions that are answered."""
    for turn, (actor, player) in enumerate(islice(cycle(actors.items()), 20)):
        moves.make_move(player, campaign, Perform("stat_roll", actor, answers={"terms": {"stat": "luck"}}))
        talk.post(player, campaign, "Идём вдоль реки, держим дистанцию.", actor)
        sheets.set_values(player, campaign, actor, {"counters.smokes": turn // len(actors) + 1})
        moves.make_move(player, campaign, Perform("scrounge", actor))
        while decisions := (viewer := viewer_for(gm.user.pk, campaign)).decisions():
            moves.answer(gm, campaign, decisions[0].key, question_of(viewer, decisions[0]).suggested)


def _fill_log(campaign: str, gm: WriteRequest, actors: dict[str, WriteRequest], length: int) -> None:
    """Play for a while, and repeat those rows until the log is this long."""
    start = Campaign.objects.get(id=campaign).seq
    _play(campaign, gm, actors)
    events = list(Event.objects.filter(campaign=campaign, seq__gt=start))
    decisions = list(Decision.objects.filter(campaign=campaign))
    with writing():
        for shift in range(len(events), length - start, len(events)):
            fitting = [event for event in events if event.seq + shift <= length]
            closed = [decision for decision in decisions if decision.closed_by + shift <= length]
            Event.objects.bulk_create(_moved(event, shift) for event in fitting)
            Decision.objects.bulk_create(_moved(decision, shift) for decision in closed)
        Campaign.objects.filter(id=campaign).update(seq=length)


def _moved(row: Event | Decision, shift: int) -> Event | Decision:
    twin = copy(row)
    twin.pk, twin.chain = None, f"{row.chain}{shift}"
    if isinstance(twin, Event):
        twin.seq, twin.request, twin.proof = twin.seq + shift, twin.request + shift, twin.proof and new_secret()
    else:
        twin.key, twin.thread = new_key(), twin.thread | {"chain": twin.chain}
        twin.opened_by, twin.closed_by = twin.opened_by + shift, twin.closed_by + shift
    return twin
