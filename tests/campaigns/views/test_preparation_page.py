"""The preparation page, and what a prepared operation gives the GM's table."""

import pytest

from campaigns.actions import scenes, undo
from tests.support.prepared import prepare_operation
from tests.support.visits import soup

HTMX = {"HX-Request": "true", "Accept-Language": "ru"}


@pytest.fixture
def operation(party):
    return prepare_operation(party.gm)


def get(person, address):
    return person.client.get(f"/c/{person.campaign}/{address}", headers=HTMX)


def post(person, address, **data):
    return person.client.post(f"/c/{person.campaign}/{address}", data, headers=HTMX)


def next_button(party):
    return soup(get(party.gm, "")).select_one("#scene button.primary")


def test_a_table_with_no_preparation_has_no_frames_for_it(party):
    party.gm.do(scenes.start_scene, "Дорога")
    assert soup(get(party.gm, "")).select_one("#secrets").decode_contents() == ""
    assert next_button(party) is None


def test_the_page_opens_on_the_next_scene_also_when_its_own_is_gone(party, operation):
    assert get(party.gm, "prep/").url.endswith(f"/{operation.bridge}/")
    party.gm.set(operation.bridge, {"removed": True})
    assert get(party.gm, f"prep/{operation.bridge}/").url.endswith(f"/{operation.mill}/")
    assert "data-reload" in get(party.gm, f"live/?page=prep-{operation.bridge}&after=1").text

    panel = soup(get(party.gm, "prep/undo/"))
    assert {party.gm.client.get(link["href"]).status_code for link in panel.select("a")} == {200}
    form = panel.select_one("#undo-form form")
    assert party.gm.client.post(form["hx-post"]).status_code == 204
    assert "Душман" in get(party.gm, f"prep/{operation.bridge}/").text


def test_the_last_change_is_undone_also_in_a_scene_that_has_started(party, operation):
    party.gm.do(scenes.start_prepared, operation.bridge)
    party.gm.set(operation.gunner, {"removed": True})
    party.anna.set(party.anna.sheet, {"callsign": "Птица"})
    form = soup(get(party.gm, "prep/undo/")).select_one("#undo-form form")
    party.gm.client.post(form["hx-post"])
    assert not party.value(operation.gunner, "removed")
    assert party.value(party.anna.sheet, "callsign") == "Птица"


def test_an_enemy_is_typed_into_its_scene_and_zone(party, operation):
    post(party.gm, "sheets/", line="Часовой, 2d, x2", scene=operation.bridge, zone=operation.booth)
    sentries = [sheet for sheet in party.snapshot.world.values() if sheet.name.startswith("Часовой")]
    assert [(sheet.name, sheet.zone, sheet.prepared) for sheet in sentries] == [
        ("Часовой 1", operation.booth, True),
        ("Часовой 2", operation.booth, True),
    ]


def test_the_first_scene_starts_in_one_tap_and_the_next_asks_about_the_mission(party, operation):
    assert party.gm.client.post(next_button(party)["hx-post"]).status_code == 204
    assert "Снайпер ждёт на минарете" in soup(get(party.gm, "")).select_one("#secrets").text

    question = soup(party.gm.client.get(next_button(party)["hx-get"]))
    assert "Взять мост до рассвета" in question.text
    running = question.select_one("[name=running]")["value"]
    post(party.gm, f"prep/{operation.mill}/start/", running=running, completed="1")
    assert (party.value("table", "scene"), party.value("table", "missions")) == ("Мельница", 1)
    assert next_button(party) is None

    form = soup(get(party.gm, "prep/undo-start/")).select_one("#undo-form form")
    party.gm.client.post(form["hx-post"])
    assert (party.value("table", "scene"), party.value("table", "missions")) == ("Переправа", 0)
    assert "Мельница" in next_button(party).text


def test_a_stale_button_does_not_end_a_scene_unasked(party, operation):
    party.gm.do(scenes.start_prepared, operation.mill)
    assert post(party.gm, f"prep/{operation.bridge}/start/").status_code == 409
    assert party.value("table", "scene") == "Мельница"
    assert "Переправа" in next_button(party).text


def test_only_the_gms_card_of_a_miss_offers_help(party, operation):
    party.gm.do(scenes.start_prepared, operation.bridge)
    party.dice(6, 6)
    party.boris.move("assess")
    party.dice(1, 1)
    missed = party.anna.move("assess").events[0]
    assert "/miss/" not in get(party.anna, "").text
    table = soup(get(party.gm, ""))
    [button] = table.select("#log [hx-get*='/miss/']")
    assert table.select_one("#awaited [hx-get*='/miss/']") == button

    panel = soup(party.gm.client.get(button["hx-get"]))
    assert [field.text for field in panel.select("textarea")] == ["Ракета над бродом", "Часовой бежит к мельнице"]
    shots = panel.select(f"[hx-get$='target={party.anna.sheet}']")
    assert [shot.bdi.text for shot in shots] == ["Душман", "Кукушка"]
    attack = soup(party.gm.client.get(shots[0]["hx-get"]))
    assert attack.select(f"[value='{party.anna.sheet}'][checked]")
    clock = panel.select_one("[name=adjust]")
    party.gm.client.post(clock["hx-post"], {"adjust": clock["value"]})
    assert party.value(operation.dawn, "filled") == 1

    party.gm.do(undo.undo, missed.seq)
    assert not soup(get(party.gm, "")).select("#log [hx-get*='/miss/']")
