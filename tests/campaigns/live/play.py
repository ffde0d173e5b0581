"""Players who keep writing and sockets that keep listening, whatever happens to the server."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import pairwise
from uuid import uuid4

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

PATIENCE = 120


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)


class Game:
    """A GM, and a player with a character."""

    def __init__(self, server):
        self.server = server
        self.gm, self.player = server.account("Мастер"), server.account("Анна")
        made = server.api(self.gm.token).post("campaigns/", json={"name": "Перевал", "rulebook": "burning-waters"})
        self.id = made.raise_for_status().json()["id"]
        code = self.post(self.gm, "invites/", role="player")["code"]
        server.api(self.player.token).post(f"invites/{code}/accept/").raise_for_status()
        self.sheet = self.post(self.player, "sheets/", kind="character", name="Грач")["id"]
        self.start = self.log()[-1]["seq"]
        self.roll = {"move": "stat_roll", "actor": self.sheet, "answers": {"terms": {"stat": "luck"}}}

    def api(self, account):
        headers = {"Authorization": f"Token {account.token}"}
        return self.server.client(f"/api/v1/campaigns/{self.id}/", headers=headers)

    def post(self, account, path, **body):
        with self.api(account) as api:
            return api.post(path, json=body).raise_for_status().json()

    def log(self, after=0):
        events, address = [], f"events/?after={after}"
        with self.api(self.gm) as api:
            while address:
                page = api.get(address).raise_for_status().json()
                events, address = events + page["results"], page["next"]
        return events

    def socket(self, account, after, page=False, **options):
        """A page's socket, signed in by cookie, or a program's, by token."""
        address = f"{self.server.ws_url}/ws/campaigns/{self.id}/?after={after}"
        headers = {"Authorization": f"Token {account.token}"}
        if page:
            headers = {"Cookie": f"sessionid={account.cookies['sessionid']}", "Origin": self.server.url}
        address += "" if page else "&format=json"
        return connect(address, additional_headers=headers, proxy=None, open_timeout=PATIENCE, **options)


class Watcher:
    """Collects what a socket is sent. Like a page, it reconnects and asks for what came after the last it had."""

    def __init__(self, game, account, page):
        self.game, self.account, self.page = game, account, page
        self.cursor, self.events, self.cards = game.start, [], []
        self.connections, self.stopped = 0, False

    def run(self):
        while not self.stopped:
            with suppress(OSError, WebSocketException), self.game.socket(self.account, self.cursor, self.page) as ws:
                self.connections += 1
                while not self.stopped:
                    with suppress(TimeoutError):
                        self.take(ws.recv(0.2))
            time.sleep(0.1)

    def take(self, frame):
        if self.page:
            cards = [int(seq) for seq in re.findall(r'<div id="e(\d+)"', frame)]
            self.cards = cards if '<div id="log"' in frame else self.cards + cards
            self.cursor = int(re.search(r'id="cursor" data-seq="(\d+)"', frame)[1])
        elif "seq" in (event := json.loads(frame)):
            self.events.append(event)
            self.cursor = event["seq"]

    def ends_with(self, log):
        wait_until(lambda: self.cursor >= log[-1]["seq"], "a socket to catch up")
        if self.page:
            # A page that fell far behind is given only the last cards.
            seqs = [event["seq"] for event in log]
            cards = [seq for seq in self.cards if seq > self.game.start]
            assert cards == seqs[-max(len(cards), 30) :]
        else:
            assert self.events == log


@contextmanager
def watching(game, each=1):
    """Pages and programs, of the GM and of the player."""
    kinds = [(account, page) for account in (game.gm, game.player) for page in (True, False)]
    watchers = [Watcher(game, account, page) for account, page in kinds * each]
    with _running(watchers):
        wait_until(lambda: all(watcher.connections for watcher in watchers), "sockets to open")
        yield watchers


class Writer:
    """Rolls until it is stopped, and sends each request again, under the same key, until it is acknowledged."""

    def __init__(self, game):
        self.game, self.api = game, game.api(game.player)
        self.acknowledged, self.failures, self.stopped = {}, 0, False

    def run(self):
        while not self.stopped:
            key = uuid4().hex
            self.acknowledged[key] = self.send(key)

    def send(self, key):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                answer = self.api.post("moves/", json=self.game.roll, headers={"Idempotency-Key": key})
                if answer.status_code < 500:
                    return answer.raise_for_status().json()["events"]
            self.failures += 1
            time.sleep(0.1)
        raise AssertionError("A roll was never acknowledged")


@contextmanager
def writing(game, count):
    writers = [Writer(game) for _ in range(count)]
    with _running(writers):
        yield writers


@contextmanager
def _running(workers):
    with ThreadPoolExecutor(len(workers)) as pool:
        running = [pool.submit(worker.run) for worker in workers]
        try:
            yield
        finally:
            for worker in workers:
                worker.stopped = True
    for future in running:
        future.result()


def play_on(writers, rolls=3):
    """Wait until every writer has had this many more rolls acknowledged."""
    goals = {writer: len(writer.acknowledged) + rolls for writer in writers}
    wait_until(lambda: all(len(writer.acknowledged) >= goal for writer, goal in goals.items()), "rolls")


def at_once(*calls):
    line = threading.Barrier(len(calls))

    def start(call):
        line.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(start, calls))


def check_nothing_is_lost(game, writers, watchers):
    log = game.log(game.start)
    acknowledged = [event for writer in writers for events in writer.acknowledged.values() for event in events]
    assert sorted(acknowledged, key=lambda event: event["seq"]) == log
    for writer in writers:
        for key, events in writer.acknowledged.items():
            assert writer.send(key) == events
    assert game.log(game.start) == log
    for watcher in watchers:
        watcher.ends_with(log)
    _check_no_change_is_overwritten(game, log)


def _check_no_change_is_overwritten(game, log):
    """A miss marks XP, so each mark must start from the one before it, and the sheet must hold the last."""
    marks = [part for event in log for part in event["parts"] if part.get("path") == "counters.xp"]
    assert all(earlier["after"] == later["before"] for earlier, later in pairwise(marks))
    with game.api(game.gm) as api:
        held = api.get(f"sheets/{game.sheet}/").json()["state"]["counters"]["xp"]
    assert held == (marks[-1]["after"] or 0)
