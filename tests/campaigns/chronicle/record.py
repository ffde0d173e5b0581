"""Campaigns with a past, and ways to take them out and bring them in."""

import json
import random
from contextlib import suppress
from io import BytesIO

from PIL import Image

from campaigns.actions import corrections, moves, pictures, scenes, talk, undo
from campaigns.archive import importing
from campaigns.archive.export import Export
from campaigns.events.queries import events_of
from rules.words import Refusal
from sheets.pictures import make_portrait

SECRET = "Тайнослово"


def archive_of(person):
    return json.loads("".join(Export(person.viewer).text()))


def import_as(person, archive):
    content = archive if isinstance(archive, bytes) else json.dumps(archive, ensure_ascii=False).encode()
    person.campaign = importing.import_campaign(person.request, BytesIO(content))
    return person.campaign


def picture(colour):
    png = BytesIO()
    Image.new("RGB", (8, 8), colour).save(png, "PNG")
    return make_portrait(png.getvalue())


def settle(party):
    while decisions := party.gm.viewer.decisions():
        party.gm.answer(decisions[0])


def play_a_scene(party):
    """A little of everything, with SECRET in each place that the players may not see. Anna has a choice open."""
    gm, anna, boris = party.gm, party.anna, party.boris
    gm.do(scenes.start_operation, "Магистраль")
    gm.do(scenes.start_scene, "Блокпост у моста")
    anna.set(
        anna.sheet,
        {"stats.battle": 2, f"bonds.{boris.sheet}": 2, "notes": "Долг Доку", "weapons.+": {"name": "АК", "damage": 3}},
    )
    boris.set(boris.sheet, {"notes": f"{SECRET} Дока", "letter": f"{SECRET} в письме"})
    anna.do(pictures.set_portrait, anna.sheet, picture("olive"))
    gm.do(talk.post, "Колонна встала **у моста**.\n\n> Ждём.", narration=True)
    party.ambush = gm.add("unit", f"{SECRET} засада", hidden=True)
    gm.set(anna.sheet, {"gm_notes": SECRET})
    gm.do(moves.roll_dice, 2, SECRET, secret=True)
    gm.do(talk.post, f"{SECRET} шёпотом", to=[boris.seat])
    party.dice(2, 2)
    roll = anna.move("assess").events[0]
    settle(party)
    gm.do(
        corrections.correct,
        roll.seq,
        next(n for n, entry in enumerate(roll.entries) if "total" in entry),
        1,
        why="забыли",
    )
    settle(party)
    gm.do(undo.undo, anna.set(anna.sheet, {"counters.gear": 1}).events[0].seq)
    party.dice(6, 6, 6)
    anna.move("attack")
    settle(party)
    gm.do(moves.ask_for_move, "assess", [boris.sheet])
    party.dice(6, 5)
    anna.move("assault")


def play_at_random(party, seed, turns):
    chance, gm, book = random.Random(seed), party.gm, party.snapshot.book
    party.dice(*(chance.randint(1, 6) for _ in range(turns * 20)))
    foes = [gm.add("unit", f"Враг {n}", preset, hidden=n == 0) for n, preset in enumerate(list(book.presets)[:4])]
    for person in (party.anna, party.boris):
        person.set(person.sheet, {"weapons.+": chance.choice(list(book.weapons))})
    for _turn in range(turns):
        person, luck, open_ones = chance.choice((party.anna, party.boris)), chance.random(), gm.viewer.decisions()
        with suppress(Refusal):
            if open_ones and luck < 0.55:
                gm.answer(chance.choice(open_ones))
            elif luck < 0.85:
                actor, target = chance.sample([person.sheet, person.sheet, party.anna.sheet, chance.choice(foes)], 2)
                target = target if chance.random() < 0.3 else ""
                gm.move(chance.choice(list(book.all_moves)), actor, target=target, secret=chance.random() < 0.1)
            elif luck < 0.9:
                gm.do(moves.deal_harm, [chance.choice([person.sheet, *foes])], 1, 1)
            elif luck < 0.95:
                gm.do(undo.undo, party.snapshot.seq)
            elif rolled := events_of(gm.viewer).exclude(proof="").last():
                gm.do(corrections.correct, rolled.seq, next(n for n, e in enumerate(rolled.entries) if "dice" in e), 2)
