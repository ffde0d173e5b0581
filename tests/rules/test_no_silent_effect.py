"""Each effect, made by each kind of sheet on each target that the check accepts, changes something or says why not."""

import random
import tomllib
from itertools import product
from typing import get_args

import pytest

from rules.engine import Caller, Pending, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.entries import Changed, Said
from rules.loading import shipped
from rules.schema.book import Book
from rules.schema.effects import Share, Who
from rules.schema.introspection import EFFECTS
from rules.schema.references import faults_in
from rules.schema.warnings import warnings_in
from rules.words import Refusal
from tests.rules.table import Table

GM = Caller(gm=True)
ACTORS = {"character": "hero", "unit": "squad", "vehicle": "truck", "": ""}
TARGETS = {
    "": [""],
    "comrade": ["friend"],
    "unit": ["squad"],
    "vehicle": ["truck"],
    "foe": ["villain", "gang", "tank", ""],
}
COUNTERS = {
    "own": {"pool": True},
    "shared": {"owners": ["party"]},
    "units": {"owners": ["unit"]},
    "stores": {"supply": True},
    "fuel": {"owners": ["vehicle"]},
    "medics": {"playbooks": ["other"]},
}
# These lines only say what is about to happen, which is no reason for its not happening.
ANNOUNCEMENTS = ("takes", "targeting", "picked", "waived")


def variants(rng):
    """For each effect, the ways to write it. Each is tried with every `who` that it allows."""
    some = rng.randint(1, 3)
    signed = rng.choice([-1, 1]) * some
    words = "Some words"
    return {
        "counter": [{"counter": counter, "by": signed} for counter in COUNTERS],
        "pay": [{"counter": counter} for counter in COUNTERS],
        "bond": [{"of": whose, "by": signed} for whose in ("actor", "target", "both")],
        "forward": [{"value": signed}],
        "assist": [{"value": signed}],
        "modifier": [{"bonus": signed}],
        "temporary": [{"counters": {"own": some}}, {"counters": {"units": some}}, {"stats": {"first": 1}}],
        "suppress": [{}],
        "condition": [{"condition": "fresh"}],
        "position": [{"cover": 1}],
        "harm": [{"stress": some}, *({"wounds": some, "share": share} for share in get_args(Share))],
        "heal": [{"remedies": ["wound"]}, {"remedies": ["condition"]}],
        "pick": [{"by": by} for by in ("actor", "target", "gm")],
        "recall": [{"prompt": words}],
        "note": [{"text": words}],
        "tell": [{"prompt": words}],
        "price": [{"prompt": words}],
        "attack": [{}, *({"damage": some, "at": who} for who in get_args(Who))],
        "dent": [{"light": some}],
        "loot": [{"counters": [counter]} for counter in COUNTERS],
        "move": [{"move": "bow"}],
        "rest": [{"counter": "shared", "free_wounds": 1}],
        "resupply": [{"counter": "own"}],
        "shop": [{"money": "shared", "prices": {"own": 1}}],
        "give": [{"counters": [counter]} for counter in COUNTERS],
        "first_bonds": [{"values": [signed]}],
    }


def effects_to_try(rng):
    written = variants(rng)
    for do, model in EFFECTS.items():
        who = model.model_fields.get("who")
        subjects = [{"who": each} for each in get_args(who.annotation)] if who else [{}]
        for keys, subject in product(written.get(do, [{}]), subjects):
            yield {"do": do} | keys | subject


def moves_to_try(rng):
    for effect, actor, target in product(effects_to_try(rng), ACTORS, TARGETS):
        subject = effect.get("who") or effect.get("at") or "target"
        if subject != "target" and target not in ("", "foe"):
            continue
        move = {"name": "Try", "action": False, "actors": [actor] if actor else [], "before": [effect]}
        if target:
            move["target"] = {"kind": target, "optional": target == "foe"}
        if effect["do"] == "pick":
            move["options"] = {"one": {"name": "One", "effects": [{"do": "note", "text": "Picked"}]}}
        yield move


def book_of_trials(book_id, rng):
    """A shipped book with a move for each pairing, less those that have a fault."""
    data = tomllib.loads(shipped()[book_id])
    data["stats"]["first"] = {"name": "First"}
    data["counters"] |= {key: {"name": key, "start": 4} | rule for key, rule in COUNTERS.items()}
    data["conditions"] |= {"fresh": {"name": "Fresh"}, "old": {"name": "Old", "treatable": True}}
    data["playbooks"]["other"] = {"name": "Other"}
    data["procedures"]["bow"] = {"name": "Bow", "before": [{"do": "note", "text": "Bows"}]}
    data["procedures"] |= {f"try_{number}": move for number, move in enumerate(moves_to_try(rng))}
    for move_id in {fault.key[1] for fault in faults_in(Book.model_validate(data))}:
        del data["procedures"][move_id]
    return Book.model_validate(data)


def world_with_room_for_change(book):
    hurt = {"wounds": f"{next(iter(book.harm.wounds))}/", "conditions": "old", "own": 3}
    gun = next((key for key, weapon in book.weapons.items() if weapon.damage and not weapon.innate), "")
    table = Table(book)
    table.set("table", shared=4)
    table.add("hero", unit="squad", ride="truck", bonds={"friend": 1}, weapons=gun, **hurt)
    table.set("hero", **{"used.bow": "rest"})
    table.add("friend", ride="truck", **hurt).enemy("villain", "character", **hurt)
    table.add("squad", "unit", grade="elite", supply=2).enemy("gang", grade="elite")
    table.add("truck", "vehicle", light=1).enemy("tank", "vehicle", light=1)
    for sheet in table.world.values():
        sheet.values["zone"] = "here"
    return table.world


def play(book, world, command, rng):
    """The entries of a move whose every question gets its suggested answer, or None if it is refused."""
    entries = []
    waiting = []
    try:
        while command:
            outcome = resolve(book, world, GM, command, lambda: rng.randint(1, 6))
            world = outcome.world
            entries += [entry for card in outcome.cards for entry in card.entries]
            waiting += [Pending("", each.form.name, each.thread, book) for each in outcome.waiting]
            command = None
            if waiting:
                decision = waiting.pop(0)
                rehearsal = rehearse(book, world, GM, Reply(decision), follows_up=False)
                command = Reply(decision, {decision.form: suggestion(rehearsal, decision.form)})
    except Refusal:
        return None
    return entries


def has_a_result(entry):
    if isinstance(entry, Said):
        return getattr(entry.words, "code", "") not in ANNOUNCEMENTS
    return isinstance(entry, Changed)


@pytest.mark.sweep
@pytest.mark.parametrize(("book_id", "seed"), [("filthy-huns", 1), ("starter", 2)])
def test_what_the_check_accepts_changes_something_or_says_why_not(book_id, seed):
    rng = random.Random(seed)
    book = book_of_trials(book_id, rng)
    world = world_with_room_for_change(book)
    warned = {warning.key[1] for warning in warnings_in(book)}
    silent = []
    tried = set()
    for move_id, move in book.procedures.items():
        if not move_id.startswith("try_") or move_id in warned:
            continue
        (effect,) = move.before
        actor = ACTORS["".join(move.actors)]
        targets = TARGETS[move.target.kind if move.target else ""]
        is_about_target = getattr(effect, "who", getattr(effect, "at", "target")) == "target"
        for target in targets if is_about_target else [rng.choice(targets)]:
            command = Perform(move_id, actor, target, answers={"target": {"target": target}})
            entries = play(book, world, command, rng)
            if entries is not None:
                tried.add(effect.do)
            if entries is not None and not any(map(has_a_result, entries)):
                keys = effect.model_dump(exclude_defaults=True)
                silent.append(f"{effect.do} {keys}: {actor or 'the GM'} on {target or 'nobody'}")
    assert not silent, "\n".join(silent)
    assert len(tried) > len(EFFECTS) // 2
