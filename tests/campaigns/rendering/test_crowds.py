"""What a write builds and sends does not grow with the number of sheets."""

from django.utils import translation

from campaigns.actions import maps, moves, sheets
from campaigns.events.log import events_after
from campaigns.rendering import sheet_cards
from campaigns.rendering.feeds import PageFeed
from campaigns.rendering.pages import page_of
from tests.campaigns.rendering.test_live import OpenPage
from tests.support.maps import fight_at_the_bridge


def add_crowd(gm, zone, count):
    gm.do(sheets.add_sheet, "unit", {"name": "Часовой", "zone": zone}, count=count)
    for number in range(count // 2):
        gm.add("character", f"Боец {number}", zone=zone)


def frames_of(people, write):
    feeds = {person: PageFeed(person.viewer.seq, page_of(person.viewer)) for person in people}

    def next_frames():
        with translation.override("en"):
            return [
                "".join(feed.frames(person.viewer, events_after(person.viewer, feed.cursor), None))
                for person, feed in feeds.items()
            ]

    next_frames()
    write()
    return next_frames()


def test_a_crowd_twice_as_large_adds_nothing_to_the_frames(party):
    gm, anna = party.gm, party.anna
    fight = fight_at_the_bridge(party)
    writes = [
        lambda: gm.add("unit", "Новый"),
        lambda: anna.do(sheets.adjust, anna.sheet, f"bonds.{party.boris.sheet}", 1),
        lambda: anna.do(maps.step, anna.sheet, fight.ford),
        lambda: gm.do(moves.ask_for_move, "assess", [party.boris.sheet]),
    ]

    def sizes_after_more_come():
        for _ in range(2):
            add_crowd(gm, fight.ford, count=14)
        anna.do(maps.step, anna.sheet, fight.ditch)
        gm.add("unit", "Новый")
        return [len("".join(frames_of([gm, anna], write))) for write in writes]

    before = sizes_after_more_come()
    after = sizes_after_more_come()
    assert all(now < then + 100 for then, now in zip(before, after, strict=True)), (before, after)


def test_adding_or_hiding_a_sheet_builds_no_other_card(party, monkeypatch):
    people = [party.gm, party.anna]
    foe = party.gm.add("unit", "Дозор")
    party.gm.add("unit", "Пулемёт")
    frames_of(people, lambda: party.gm.add("clock", "Рассвет"))
    built = []
    build = sheet_cards._sheet_card

    def noting(directory, visible, on_map):
        built.append(visible.sheet.name)
        return build(directory, visible, on_map)

    monkeypatch.setattr(sheet_cards, "_sheet_card", noting)
    frames_of(people, lambda: party.gm.add("unit", "Новый"))
    frames_of(people, lambda: party.gm.set(foe, {"hidden": True}))
    assert built == ["Новый", "Новый", "Дозор"]


def test_a_crowded_page_equals_a_fresh_one_and_leaves_nobody_out(party):
    gm, anna = party.gm, party.anna
    fight = fight_at_the_bridge(party)
    pages = [OpenPage(person) for person in (gm, anna)]

    def check(after):
        for page in pages:
            page.check(after)

    for _ in range(2):
        gm.do(sheets.add_sheet, "unit", {"name": "Часовой", "zone": fight.ford}, count=13)
    check("the crowd")
    newest = gm.add("unit", "Новый", zone=fight.ford)
    anna.do(maps.step, anna.sheet, fight.ford)
    check("a newcomer and a step")
    room = pages[1].room
    assert (len(room.select("#enemies .short")), len(room.select("#enemies-names button"))) == (24, 4)
    ford = room.find(id=f"tokens-{fight.ford}")
    assert (len(ford.select(".token")), ford.select_one(".left-out").text) == (11, "+17")
    assert ford.select_one(f"[data-token='{anna.sheet}']")

    gm.set(newest, {"absent": True})
    gm.set(fight.gunner, {"hidden": True})
    check("two leaving")
