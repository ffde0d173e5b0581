"""The preparation page, the look as a player, modules and a start that is undone give players nothing early."""

from io import BytesIO

import pytest

from campaigns.actions import pictures, scenes, seats, undo
from campaigns.archive.module_import import add_module
from sheets.pictures import make_picture
from tests.campaigns.archive.test_modules import download, png
from tests.support.prepared import prepare_operation

AT_THE_START = {"Переправа", "Взять мост", "Туман лежит", "Душман", "Первый свет", "Капитан Рогов", "Будка"}
NEVER = {"Снайпер ждёт", "Ракета над бродом", "Кукушка", "Минарет", "ДШК"}
LATER = {"Мельница", "Жернова", "Мельник"}


@pytest.fixture
def operation(party):
    return prepare_operation(party.gm)


def found_in(text):
    return {words for words in AT_THE_START | NEVER | LATER if words in text}


def all_that_reaches(person, operation, query=""):
    """Also by asking for the GM's pages, and for their frames."""
    addresses = ["?", "live/?after=0&", "chronicle/?", "archive/?", "module/?", "miss/?", "prep/?", "prep/undo/?"]
    for key in (operation.bridge, operation.mill):
        addresses += [f"live/?after=0&page=prep-{key}&", *(f"prep/{key}/{end}?" for end in ("", "as-player/", "ask/"))]
    client = person.client
    answers = [client.get(f"/c/{person.campaign}/{address}{query}") for address in addresses]
    return "".join(answer.getvalue().decode() for answer in answers)


def test_players_get_a_scene_only_while_its_start_stands(party, operation):
    assert found_in(all_that_reaches(party.gm, operation)) == AT_THE_START | NEVER | LATER
    assert found_in(all_that_reaches(party.anna, operation)) == set()
    assert found_in(all_that_reaches(party.gm, operation, f"as={party.anna.seat}")) == set()

    started = party.gm.do(scenes.start_prepared, operation.bridge)
    for person in (party.anna, party.watcher):
        assert found_in(all_that_reaches(person, operation)) == AT_THE_START

    party.gm.do(undo.undo, started.events[0].seq)
    assert found_in(all_that_reaches(party.anna, operation)) == set()


def test_the_look_as_a_player_shows_just_what_the_start_would_and_changes_nothing(party, operation):
    seq = party.snapshot.seq
    page = party.gm.client.get(f"/c/{party.id}/prep/{operation.bridge}/as-player/").text
    assert found_in(page) == AT_THE_START
    assert operation.sniper not in page
    assert operation.tower not in page
    assert party.snapshot.seq == seq
    assert found_in(all_that_reaches(party.anna, operation)) == set()


def test_an_added_module_is_as_secret_as_what_was_typed(party, operation):
    add_module(party.gm.request, party.id, BytesIO(download(party.gm)))
    assert found_in(all_that_reaches(party.anna, operation)) == set()
    log = party.anna.log
    party.gm.do(undo.undo, party.snapshot.seq)
    assert party.anna.log == log


def test_a_picture_in_the_text_is_for_every_gm_and_for_players_after_the_start(party, operation):
    picture = party.gm.do(pictures.add_picture, make_picture(png("blue"))).result
    party.gm.set(operation.bridge, {"text": f"![](image:{picture})"})
    party.gm.do(seats.set_role, party.boris.seat, "gm")
    address = f"/c/{party.id}/images/{picture}/"
    assert party.anna.client.get(address).status_code == 404

    party.boris.do(scenes.start_prepared, operation.bridge)
    assert party.anna.client.get(address).status_code == 200
