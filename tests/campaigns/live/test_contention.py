from functools import partial

import psutil
import pytest

from tests.campaigns.live.play import Game, at_once, check_nothing_is_lost, play_on, watching, writing


def workers_in_use(server):
    """How many of the server's processes hold a client's connection."""
    processes = psutil.Process(server.process.pid).children()
    held = [[c for c in process.net_connections("tcp") if c.laddr.port == server.port] for process in processes]
    return sum(any(connection.raddr for connection in connections) for connections in held)


def test_twenty_writers_across_two_workers_lose_nothing(two_workers):
    game = Game(two_workers)
    with watching(game, each=2) as watchers:
        with writing(game, 20) as writers:
            play_on(writers, 5)
            assert workers_in_use(two_workers) == 2
        assert not any(writer.failures for writer in writers)
        check_nothing_is_lost(game, writers, watchers)


def test_twenty_writers_on_one_worker_lose_nothing(server):
    game = Game(server)
    with watching(game) as watchers:
        with writing(game, 20) as writers:
            play_on(writers)
        assert not any(writer.failures for writer in writers)
        check_nothing_is_lost(game, writers, watchers)


def check_one_of_two_answers_counts(game):
    for _ in range(10):
        [decision] = game.post(game.gm, "moves/", move="stat_roll", actor=game.sheet)["decisions"]
        before, path = game.log()[-1]["seq"], f"decisions/{decision['id']}/answer/"
        sends = [partial(game.api(who).post, path, json=decision["suggested"]) for who in (game.gm, game.player)]
        won, lost = sorted(at_once(*sends), key=lambda answer: answer.status_code)
        assert (won.status_code, lost.status_code, lost.json()["code"]) == (200, 409, "decision_closed")
        assert [event["roll"] for event in game.log(before)] == [event["roll"] for event in won.json()["events"]]


def check_twins_roll_once(game):
    for key in "abcde":
        before = game.log()[-1]["seq"]
        options = {"json": game.roll, "headers": {"Idempotency-Key": key}}
        answers = at_once(*(partial(game.api(game.player).post, "moves/", **options) for _ in range(6)))
        [event] = game.log(before)
        assert [answer.json()["events"] for answer in answers] == [[event]] * 6


@pytest.mark.parametrize("check", [check_one_of_two_answers_counts, check_twins_roll_once])
def test_of_requests_that_arrive_at_once_only_one_is_carried_out(server, check):
    check(Game(server))


def test_of_requests_that_arrive_at_once_at_two_workers_only_one_is_carried_out(two_workers):
    game = Game(two_workers)
    check_one_of_two_answers_counts(game)
    check_twins_roll_once(game)
