"""The GM writes to one worker while the players read from another, which holds the campaign in its caches."""

from copy import copy

import pytest

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.campaigns.live.test_sockets import read_until_closed

PATIENCE = 60


def at(server, caller):
    """The same person, with their requests and sockets going to this worker."""
    moved = copy(caller)
    moved.server = server
    moved.client = server.client(headers={"Authorization": f"Token {caller.token}"}, cookies=caller.account.cookies)
    return moved


def room_of(caller):
    return caller.client.get(f"/c/{caller.campaign}/")


def heard_until(socket, words):
    heard = ""
    while words not in heard:
        heard += socket.recv(PATIENCE)
    return heard


def last_seq(game):
    return game.gm.events[-1]["seq"]


def a_whisper_reaches_only_its_reader(game, anna, boris):
    after = last_seq(game)
    with anna.socket("page=", after) as annas, boris.socket("page=", after) as boriss:
        game.gm.post("C/messages/", text="Шёпот", to=[anna.member])
        game.gm.post("C/dice/", count=2, label="Заметил?", to=[anna.member])
        game.gm.post("C/messages/", text="Всем")
        annas_frames = heard_until(annas, "Всем")
        boriss_frames = heard_until(boriss, "Всем")
    for words in ("Шёпот", "Заметил?"):
        assert words in annas_frames
        assert words in room_of(anna).text
        assert words not in boriss_frames + room_of(boris).text


def an_undo_restores_a_sheet_and_takes_back_a_reveal(game, anna):
    gm = game.gm
    gm.set(anna.sheet, {"callsign": "Сокол"})
    edit = gm.events[-1]
    (secret,) = gm.post("C/messages/", text="Тайна", secret=True)["events"]
    (reveal,) = gm.post(f"C/events/{secret['seq']}/reveal/")["events"]
    assert anna.state()["callsign"] == "Сокол"
    assert "Тайна" in room_of(anna).text
    with anna.socket("page=", reveal["seq"]) as socket:
        gm.undo(edit)
        gm.undo(reveal)
        frames = heard_until(socket, f'id="e{reveal["seq"]}"')
    assert not anna.state().get("callsign")
    assert "Тайна" not in frames + room_of(anna).text + str(anna.events)


def a_change_of_role_takes_effect_at_once(game, boris):
    gm = game.gm
    gm.ok("PATCH", f"C/members/{boris.member}/", {"role": "gm"})
    assert "Тайна" in room_of(boris).text
    with boris.socket("format=json", last_seq(game)) as program, boris.socket("page=table", last_seq(game)) as page:
        gm.post("C/messages/", text="Для мастеров", secret=True)
        heard_until(program, "Для мастеров")
        assert "data-reload" not in heard_until(page, "Для мастеров")
        gm.ok("PATCH", f"C/members/{boris.member}/", {"role": "spectator"})
        gm.post("C/messages/", text="Уже не для него", secret=True)
        gm.post("C/messages/", text="Конец")
        assert boris.refused("POST", "C/messages/", {"text": "Я ещё здесь"}) == 403
        page_frames = heard_until(page, "Конец")
        assert "data-reload" in page_frames
        assert "Уже не для него" not in heard_until(program, "Конец") + page_frames
    assert "Тайна" not in room_of(boris).text


def a_removal_closes_the_sockets_and_the_pages(game, anna):
    after = last_seq(game)
    with anna.socket("format=json", after) as program, anna.socket("page=", after) as page:
        game.gm.ok("DELETE", f"C/members/{anna.member}/")
        game.gm.post("C/messages/", text="Пароль")
        assert anna.refused("GET", "C/events/") == 404
        for socket in (program, page):
            heard, code = read_until_closed(socket)
            assert code == 4403
            assert "Пароль" not in heard
    assert "Пароль" not in room_of(anna).text


@pytest.fixture
def workers(postgresql, redis, new_server, tmp_path):
    """Each on a port of its own, so that a test chooses which one it talks to."""
    shared = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url, "MUSTER_DATA": str(tmp_path)}
    return new_server(**shared), new_server(**shared)


def test_what_is_written_at_one_worker_is_right_at_the_other(workers):
    """One test, because starting the servers costs far more than these steps."""
    writing, reading = workers
    game = Game("burning-waters", RemoteCaller(writing, "Мастер"))
    anna = at(reading, game.player("Грач"))
    boris = at(reading, game.player("Док"))
    for player in (anna, boris):
        room_of(player).raise_for_status()

    a_whisper_reaches_only_its_reader(game, anna, boris)
    an_undo_restores_a_sheet_and_takes_back_a_reveal(game, anna)
    a_change_of_role_takes_effect_at_once(game, boris)
    a_removal_closes_the_sockets_and_the_pages(game, anna)
