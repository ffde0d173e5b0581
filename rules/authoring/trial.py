"""Plays one move on made-up sheets, taking every suggested answer, so that its author sees what it does."""

from collections.abc import Callable

from rules.engine import Caller, Pending, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.entries import Entry, Said
from rules.schema.book import Book
from rules.schema.moves import Move
from rules.state import TABLE, Sheet, SheetKind, World, blank, counter_path
from rules.words import Refusal

SHEET_KINDS: dict[str, SheetKind] = {
    "hero": "character",
    "comrade": "character",
    "allies": "unit",
    "enemy": "unit",
    "vehicle": "vehicle",
}
"""The made-up sheets, by key."""
ACTORS = {"character": "hero", "unit": "allies", "vehicle": "vehicle"}
TARGETS = {"comrade": "comrade", "anyone": "comrade", "foe": "enemy", "vehicle": "vehicle", "unit": "allies"}
LEAST_IN_COUNTER = 3
MAX_COMMANDS = 30
GM = Caller(gm=True)


def trial(book: Book, move_id: str, dice: Callable[[], int]) -> list[Entry]:
    move = book.all_moves[move_id]
    actor = ACTORS[move.actors[0]] if move.actors else ""
    target = TARGETS[move.target.kind] if move.target else ""
    world = _made_up_world(book, move)
    command: Perform | Reply = Perform(move_id, actor, target)
    decisions: list[Pending] = []
    entries: list[Entry] = []
    try:
        for _ in range(MAX_COMMANDS):
            outcome = resolve(book, world, GM, command, dice)
            world = outcome.world
            for card in outcome.cards:
                entries += card.entries
            decisions += [Pending("", waiting.form.name, waiting.thread, book) for waiting in outcome.waiting]
            if not decisions:
                break
            command = _suggested_reply(world, decisions.pop(0))
    except Refusal as refusal:
        entries.append(Said(words=refusal.words, tone="warn"))
    return entries


def _suggested_reply(world: World, decision: Pending) -> Reply:
    rehearsal = rehearse(decision.book, world, GM, Reply(decision), follows_up=False)
    return Reply(decision, {decision.form: suggestion(rehearsal, decision.form)})


def _made_up_world(book: Book, move: Move) -> World:
    """Every stat is 0. The hero has the move's perk, a weapon and enough in each counter to pay."""
    values = {key: blank(book, kind) | {Sheet.name.path: key} for key, kind in SHEET_KINDS.items()}
    values[TABLE] = {}
    values["enemy"][Sheet.enemy.path] = True

    hero = values["hero"]
    hero[Sheet.unit.path] = "allies"
    hero[Sheet.ride.path] = "vehicle"
    if move.perk:
        hero[Sheet.perks.at(move.perk)] = True
    offering = [key for key, playbook in book.playbooks.items() if move.perk in playbook.all_perks]
    with_counters = [key for counter in book.counters.values() for key in counter.playbooks]
    if playbook_id := next(iter(offering + with_counters), ""):
        hero[Sheet.playbook.path] = playbook_id
    for counter_id, counter in book.counters.items():
        amount = min(max(counter.start, LEAST_IN_COUNTER, move.cost.get(counter_id, 0)), counter.max)
        if not amount:
            continue
        for kind in counter.sheet_kinds:
            values[ACTORS.get(kind, TABLE)][counter_path(book, counter_id)] = amount

    firearms = [name for name, weapon in book.weapons.items() if weapon.kind == "firearm" and weapon.damage]
    if firearms:
        for key in ACTORS.values():
            values[key][Sheet.weapons.at(1)] = {"base": firearms[0]}

    world = {key: Sheet(key, kind, values[key]) for key, kind in SHEET_KINDS.items()}
    world[TABLE] = Sheet(TABLE, "table", values[TABLE])
    return world
