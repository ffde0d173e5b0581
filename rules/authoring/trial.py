"""Plays one move on made-up sheets, taking every suggested answer, so that its author sees what it does."""

from collections.abc import Callable

from rules.engine import Caller, Pending, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.entries import Entry, Said
from rules.schema.book import Book
from rules.state import TABLE, Sheet, SheetKind, World, blank
from rules.words import Refusal

CAST: dict[str, SheetKind] = {
    "hero": "character",
    "comrade": "character",
    "allies": "unit",
    "enemy": "unit",
    "vehicle": "vehicle",
}
ACTORS = {"character": "hero", "unit": "allies", "vehicle": "vehicle"}
TARGETS = {"comrade": "comrade", "anyone": "comrade", "foe": "enemy", "vehicle": "vehicle", "unit": "allies"}
POCKET = 3
MAX_ANSWERS = 30


def trial(book: Book, move_id: str, dice: Callable[[], int]) -> list[Entry]:
    move, world, gm = book.all_moves[move_id], _cast(book, move_id), Caller(gm=True)
    actor = ACTORS[move.actors[0]] if move.actors else ""
    commands: list[Perform | Pending] = [Perform(move_id, actor, TARGETS[move.target.kind] if move.target else "")]
    entries: list[Entry] = []
    for _ in range(MAX_ANSWERS):
        if not commands:
            break
        asked = commands.pop(0)
        try:
            outcome = resolve(book, world, gm, asked if isinstance(asked, Perform) else _reply(world, asked), dice)
        except Refusal as refusal:
            return [*entries, Said(words=refusal.words, tone="warn")]
        world = outcome.world
        entries += [entry for card in outcome.cards for entry in card.entries]
        commands += [Pending("", waiting.form.name, waiting.thread, book) for waiting in outcome.waiting]
    return entries


def _reply(world: World, decision: Pending) -> Reply:
    rehearsal = rehearse(decision.book, world, Caller(gm=True), Reply(decision), follows_up=False)
    return Reply(decision, {decision.form: suggestion(rehearsal, decision.form)})


def _cast(book: Book, move_id: str) -> World:
    """Every stat is 0. The hero has the move's perk, a weapon and enough to pay with."""
    move = book.all_moves[move_id]
    world = {key: Sheet(key, kind, blank(book, kind) | {"name": key}) for key, kind in CAST.items()}
    world["enemy"].values["enemy"] = True
    hero = world["hero"].values
    hero |= {"unit": "allies", "ride": "vehicle"} | ({f"perks.{move.perk}": True} if move.perk else {})
    for name, counter in book.counters.items():
        if amount := min(counter.max, max(counter.start, POCKET, move.cost.get(name, 0))):
            hero[f"counters.{name}"] = amount
    firearms = [name for name, weapon in book.weapons.items() if weapon.kind == "firearm" and weapon.damage]
    for key in ACTORS.values() if firearms else ():
        world[key].values["weapons.1"] = {"base": firearms[0]}
    return world | {TABLE: Sheet(TABLE, "table")}
