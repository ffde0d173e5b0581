"""Sockets that stop reading, and sockets that have lost their right to read."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.campaigns.live.play import PATIENCE, Game, Watcher, watching
from tests.support.servers import PASSWORD, submit

# Together more than the kernel buffers for one socket, which is 4 MB at most.
POSTS, POST = 150, "Ночь тиха. " * 1800


def narrow_socket(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    return narrow


def read_until_closed(ws):
    frames = []
    try:
        while True:
            frames.append(ws.recv(PATIENCE))
    except ConnectionClosed as closed:
        return "".join(frames), closed.rcvd.code


def test_a_client_that_stops_reading_holds_up_nobody_and_then_catches_up(server):
    game = Game(server)
    page, program = Watcher(game, game.player, page=True), Watcher(game, game.player, page=False)
    options = {"max_queue": 1, "max_size": None, "ping_interval": None}
    with (
        game.socket(game.player, game.start, page=True, sock=narrow_socket(server), **options) as deaf_page,
        game.socket(game.player, game.start, sock=narrow_socket(server), **options) as deaf_program,
        watching(game) as watchers,
    ):
        for _ in range(POSTS):
            game.post(game.gm, "messages/", text=POST, narration=True)
        log = game.log(game.start)
        for watcher in watchers:
            watcher.ends_with(log)
        for watcher, ws in ((page, deaf_page), (program, deaf_program)):
            while watcher.cursor < log[-1]["seq"]:
                watcher.take(ws.recv(PATIENCE))
            watcher.ends_with(log)


@pytest.mark.parametrize("page", [True, False])
def test_a_removed_members_socket_closes_and_hears_nothing_more(server, page):
    game = Game(server)
    api = game.api(game.gm)
    [seat] = [member["id"] for member in api.get("members/").json()["results"] if member["role"] == "player"]
    with game.socket(game.player, game.start, page) as ws:
        api.delete(f"members/{seat}/").raise_for_status()
        game.post(game.gm, "messages/", text="Пароль: тайфун")
        heard, code = read_until_closed(ws)
    assert code == 4403
    assert "тайфун" not in heard


def test_a_socket_closes_when_its_session_ends_or_its_password_is_reset(server):
    game = Game(server)
    with game.socket(game.gm, game.start, True) as left, game.socket(game.player, game.start, True) as stolen:
        submit(server.client(cookies=game.gm.cookies), "/account/logout/")
        link, owner = server.run("resetpassword", game.player.login).stdout.splitlines()[-1], server.client()
        form = owner.get(link[link.index("/account/") :]).headers["location"]
        owner.get(form)
        submit(owner, form, password1=PASSWORD + "!", password2=PASSWORD + "!")
        assert [read_until_closed(ws)[1] for ws in (left, stolen)] == [4403, 4403]


def hear_nothing_after_a_password_change(server, rooms):
    """Each room is a new connection, so with two workers some are not on the one that changes the password."""
    game = Game(server)
    with ExitStack() as stack:
        sockets = [stack.enter_context(game.socket(game.player, game.start, True)) for _ in range(rooms)]
        for ws in sockets:
            ws.recv(PATIENCE)
        other_device = server.client()
        other_device.get("/account/login/")
        submit(other_device, "/account/login/", login=game.player.login, password=PASSWORD)
        new = PASSWORD + "!"
        submit(other_device, "/account/password/", oldpassword=PASSWORD, password1=new, password2=new)
        members = game.api(game.gm).get("members/").json()["results"]
        game.post(game.gm, "messages/", text="тайфун", to=[members[1]["id"]])
        for ws in sockets:
            heard, code = read_until_closed(ws)
            assert code == 4403
            assert "тайфун" not in heard


def test_the_other_device_hears_no_whisper_after_a_password_change(server):
    hear_nothing_after_a_password_change(server, rooms=1)


def test_nor_does_it_on_another_worker(two_workers):
    hear_nothing_after_a_password_change(two_workers, rooms=8)
