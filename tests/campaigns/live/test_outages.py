"""Every acknowledged action is in the log exactly once, a retry never rolls again, and all sockets end alike."""

import signal

from redis import Redis

from tests.campaigns.live.play import Game, check_nothing_is_lost, play_on, wait_until, watching, writing


def test_a_server_killed_in_mid_play_loses_nothing(new_server):
    game = Game(new_server())
    with watching(game) as watchers:
        with writing(game, 4) as writers:
            for _ in range(2):
                play_on(writers)
                game.server.kill()
                game.server.start()
            play_on(writers)
        assert all(writer.failures for writer in writers)
        check_nothing_is_lost(game, writers, watchers)


def test_play_and_sockets_go_on_while_redis_hangs_dies_and_comes_back(two_workers, redis):
    game = Game(two_workers)
    with watching(game, each=2) as watchers:
        with writing(game, 4) as writers:
            play_on(writers)
            redis.process.send_signal(signal.SIGSTOP)
            play_on(writers)
            redis.kill()
            play_on(writers)
        check_nothing_is_lost(game, writers, watchers)
        with watching(game) as latecomers:
            redis.start()
            with Redis.from_url(redis.url) as client:
                wait_until(lambda: client.pubsub_channels(f"*room.{game.id}"), "a worker to subscribe again")
            with writing(game, 2) as more:
                play_on(more)
            check_nothing_is_lost(game, writers + more, watchers + latecomers)
    assert [writer.failures for writer in writers + more] == [0] * 6
    assert [watcher.connections for watcher in watchers] == [1] * 8


def test_a_restart_of_postgresql_loses_nothing_and_closes_no_socket(two_workers, postgresql):
    game = Game(two_workers)
    with watching(game, each=2) as watchers:
        with writing(game, 8) as writers:
            play_on(writers)
            # PostgreSQL's "immediate" stop: no checkpoint, so it starts again by crash recovery.
            postgresql.process.send_signal(signal.SIGQUIT)
            wait_until(lambda: not postgresql.running(), "PostgreSQL to stop")
            postgresql.start()
            play_on(writers)
        check_nothing_is_lost(game, writers, watchers)
    assert [watcher.connections for watcher in watchers] == [1] * 8
