"""Campaigns of Burning Waters, made by Muster's own actions: a GM, and players with a character each."""

from copy import copy
from itertools import cycle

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
TURNS_PLAYED = 20


def prepare() -> None:
    call_command("migrate", verbosity=0)


def make_room(size: int, events: int) -> list[Member]:
    gm = new_person(NAMES[0])
    campaign = lifecycle.create_campaign(gm, "Перевал", "burning-waters")
    code = invites.invite(gm, campaign, "player").result
    players_by_actor = {}
    for name in NAMES[1:size]:
        player = new_person(name)
        invites.join(player, code)
        actor = sheets.add_sheet(player, campaign, "character", {"name": name} | SHEET).result
        players_by_actor[actor] = player
    sheets.add_sheet(gm, campaign, "unit", {"name": "Засада", "hidden": True})
    if events:
        _fill_log(campaign, gm, players_by_actor, events)

    move = reverse("make_move", args=[campaign, "stat_roll"])
    socket = f"/ws/campaigns/{campaign}/"
    token = create_token(gm.user, "bench")
    members = [Member(f"{socket}?page=table", session_of(gm.user), move, campaign=campaign, token=token)]
    for actor, player in players_by_actor.items():
        token = create_token(player.user, "bench")
        members.append(Member(f"{socket}?page=room", session_of(player.user), move, actor, campaign, token))
    return members


def new_person(name: str) -> WriteRequest:
    return WriteRequest(User.objects.create_user(new_key(), display_name=name))


def _play(campaign: str, gm: WriteRequest, players_by_actor: dict[str, WriteRequest]) -> None:
    """Rolls, talk, edits, and decisions that are answered."""
    turns = cycle(players_by_actor.items())
    for turn in range(TURNS_PLAYED):
        actor, player = next(turns)
        round_number = turn // len(players_by_actor) + 1
        moves.make_move(player, campaign, Perform("stat_roll", actor, answers={"terms": {"stat": "luck"}}))
        talk.post(player, campaign, "Идём вдоль реки, держим дистанцию.", actor)
        sheets.set_values(player, campaign, actor, {"counters.smokes": round_number})
        moves.make_move(player, campaign, Perform("scrounge", actor))
        _answer_every_decision(campaign, gm)


def _answer_every_decision(campaign: str, gm: WriteRequest) -> None:
    while True:
        viewer = viewer_for(gm.user.pk, campaign)
        decisions = viewer.decisions()
        if not decisions:
            return
        moves.answer(gm, campaign, decisions[0].key, question_of(viewer, decisions[0]).suggested)


def _fill_log(campaign: str, gm: WriteRequest, players_by_actor: dict[str, WriteRequest], length: int) -> None:
    """Play for a while, and repeat those rows until the log is this long."""
    start = Campaign.objects.get(id=campaign).seq
    _play(campaign, gm, players_by_actor)
    events = list(Event.objects.filter(campaign=campaign, seq__gt=start))
    decisions = list(Decision.objects.filter(campaign=campaign))
    with writing():
        for shift in range(len(events), length - start, len(events)):
            fitting = [event for event in events if event.seq + shift <= length]
            closed = [decision for decision in decisions if decision.closed_by + shift <= length]
            Event.objects.bulk_create(later_event(event, shift) for event in fitting)
            Decision.objects.bulk_create(_later_decision(decision, shift) for decision in closed)
        Campaign.objects.filter(id=campaign).update(seq=length)


def later_event(event: Event, shift: int) -> Event:
    """A copy of the event, `shift` places further down the log."""
    later = copy(event)
    later.pk = None
    later.chain = f"{event.chain}{shift}"
    later.seq += shift
    later.request += shift
    if event.proof:
        later.proof = new_secret()
    return later


def _later_decision(decision: Decision, shift: int) -> Decision:
    later = copy(decision)
    later.pk = None
    later.key = new_key()
    later.chain = f"{decision.chain}{shift}"
    later.thread = decision.thread | {"chain": later.chain}
    later.opened_by += shift
    later.closed_by += shift
    return later
