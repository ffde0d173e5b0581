"""The map on a live page."""

from io import BytesIO

from PIL import Image

from campaigns.actions import maps, scenes, undo
from campaigns.archive.export import Export
from campaigns.archive.importing import import_campaign
from campaigns.chronicle.markdown_file import as_markdown
from campaigns.events.log import events_after
from campaigns.events.open_decisions import open_titles
from campaigns.rendering.story import gist_of
from sheets.pictures import make_picture
from tests.campaigns.rendering.test_live import OpenPage
from tests.support.maps import fight_at_the_bridge


def test_an_open_map_equals_a_fresh_one(party):
    pages = [OpenPage(person) for person in (party.gm, party.anna)]

    def check(after):
        for page in pages:
            page.check(after)

    fight = fight_at_the_bridge(party)
    check("the start")
    stepped = party.anna.do(maps.step, party.anna.sheet, fight.ford)
    check("a step")
    party.gm.do(undo.undo, stepped.events[0].seq)
    party.gm.set(fight.tower, {"hidden": False})
    party.gm.set(fight.booth, {"removed": True})
    check("edits")
    party.gm.do(scenes.end_scene)
    check("the end")
    assert not any(page.room.find(class_="ground") for page in pages)


def test_a_step_sends_the_same_few_bytes_beside_a_crowd(party):
    fight = fight_at_the_bridge(party)

    def bytes_of_a_step(person):
        page = OpenPage(person)
        party.anna.do(maps.step, party.anna.sheet, fight.ford)
        viewer = person.viewer
        (frame,) = page.feed.frames(viewer, events_after(viewer, page.feed.cursor), frozenset())
        party.anna.do(maps.step, party.anna.sheet, fight.ditch)
        return len(frame.encode())

    before = [bytes_of_a_step(person) for person in (party.gm, party.boris)]
    for number in range(20):
        party.gm.add("unit", f"Часовой {number}", zone=fight.booth)
    after = [bytes_of_a_step(person) for person in (party.gm, party.boris)]
    assert all(now < then + 100 for then, now in zip(before, after, strict=True))


def test_an_ended_scenes_picture_outlives_its_scene_and_an_export(party):
    fight = fight_at_the_bridge(party)
    file = BytesIO()
    Image.new("RGB", (40, 30)).save(file, "PNG")
    party.gm.do(maps.set_picture, fight.scene, make_picture(file.getvalue()))
    address = f"/c/{party.id}/images/{party.value(fight.scene, 'image')}/"
    party.gm.do(scenes.end_scene)
    party.gm.set(fight.scene, {"removed": True})
    assert address in party.anna.client.get(f"/c/{party.id}/chronicle/").text
    assert party.anna.client.get(address).status_code == 200

    for person in (party.gm, party.anna):
        archive = BytesIO("".join(Export(person.viewer).text()).encode())
        copy = import_campaign(person.request, archive)
        assert "Будка" in person.client.get(f"/c/{copy}/chronicle/").text.partition("kept-map")[2]
        assert person.client.get(address.replace(party.id, copy)).status_code == 200


def test_the_markdown_chronicle_says_who_stood_where(party):
    fight = fight_at_the_bridge(party)
    party.anna.do(maps.step, party.anna.sheet, fight.ford)
    party.gm.do(scenes.end_scene)
    assert "\n- Арык: Док\n- Брод: Грач\n- Будка: Душман\n" in "".join(as_markdown(party.anna.viewer))
    assert "\n- Будка: Душман, Кукушка\n" in "".join(as_markdown(party.gm.viewer))


def test_a_step_in_one_line_names_its_mover_once(party):
    party.anna.do(maps.step, party.anna.sheet, fight_at_the_bridge(party).ford)
    assert gist_of(party.boris.log[-1]).count("Грач") == 1


def test_cards_name_the_zone_and_offer_each_player_their_own_attack(party):
    fight = fight_at_the_bridge(party)

    def card(person, key):
        return OpenPage(person).room.find(id=f"card-{key}")

    assert "Арык" in card(party.gm, party.anna.sheet).text
    for player in (party.anna, party.boris):
        enemy = card(player, fight.gunner)
        assert "Будка" in enemy.text
        assert enemy.select(f"[hx-get$='?actor={player.sheet}&target={fight.gunner}']")
    assert not card(party.anna, party.boris.sheet).select("[hx-get*='target=']")

    party.gm.do(maps.step, fight.gunner, fight.tower)
    assert "Минарет" in card(party.gm, fight.gunner).text
    assert "Минарет" not in str(card(party.anna, fight.gunner))
    party.gm.do(scenes.end_scene)
    assert "Арык" not in card(party.gm, party.anna.sheet).text


def test_choices_left_open_by_a_scenes_end_say_whose_they_are(party):
    party.gm.do(scenes.end_operation)
    assert [title.partition(":")[0] for title in open_titles(party.gm.viewer, 5)] == ["Грач", "Док"]


def test_a_played_scenes_map_does_not_offer_those_of_the_running_one(party):
    fight = fight_at_the_bridge(party)
    party.gm.do(scenes.start_scene, "Привал")
    newcomer = party.gm.add("unit", "Пастух")
    page = party.gm.client.get(f"/c/{party.id}/prep/{fight.scene}/").text
    assert f'data-zone="{fight.ditch}"' in page
    assert f'data-token="{newcomer}"' not in page
