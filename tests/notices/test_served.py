"""The sender inside a real `muster serve`: killed, restored, and with several workers."""

from threading import Event

import pytest

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.servers import submit
from tests.support.stand_ins import BOT_TOKEN, PATIENCE, MailServer, Services, eventually, links_in

CHAT = 7


@pytest.fixture
def services():
    with Services(longest_poll=0.5) as services:
        yield services


class Table:
    """A GM, and a player whose chat is linked."""

    def __init__(self, server, services):
        self.services = services
        game = Game("burning-waters", RemoteCaller(server, "Мастер"))
        self.gm = game.gm
        self.anna = game.player("Грач")
        eventually(lambda: services.polls)
        url = self.anna.client.post("/api/v1/notices/telegram/").json()["url"]
        services.write_to_bot(CHAT, f"/start {url.split('=')[1]}")
        eventually(lambda: services.chat(CHAT))

    def whisper(self, text):
        self.gm.post("C/messages/", text=text, to=[self.anna.member])

    def times_told(self, text):
        return "\n".join(self.services.chat(CHAT)).splitlines().count(text)

    def whisper_and_wait(self, text):
        """Whatever was in the outbox before it has gone by then."""
        self.whisper(text)
        eventually(lambda: self.times_told(text))


def test_a_kill_in_mid_delivery_loses_nothing_and_a_restore_repeats_nothing(new_server, services, tmp_path):
    with MailServer() as smtp:
        mail = {"EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}", "MUSTER_EMAIL_FROM": "muster@example.org"}
        server = new_server(MUSTER_NOTICE_DELAY="0", **mail, **services.environment)
        table = Table(server, services)
        submit(table.gm.client, "/notices/email/", mailbox="gm@example.org")
        [confirmation] = eventually(lambda: smtp.mails)
    assert confirmation["From"] == "muster@example.org"
    assert links_in(confirmation)[0].startswith(f"{server.url}/notices/confirm/")

    in_flight, killed = Event(), Event()

    def hang():
        in_flight.set()
        killed.wait(PATIENCE)
        return 502, {}, {}

    services.failures = [hang]
    table.whisper("Засада")
    assert in_flight.wait(PATIENCE)
    table.whisper("Пока сервис молчит")
    server.kill()
    killed.set()
    server.run("backup", tmp_path / "waiting.zip", check=True)
    server.start()
    eventually(lambda: table.times_told("Пока сервис молчит"))

    server.stop()
    server.run("restore", tmp_path / "waiting.zip", "--replace", check=True)
    server.start()
    table.whisper_and_wait("После восстановления")
    assert table.times_told("Засада") == table.times_told("Пока сервис молчит") == 1
    assert BOT_TOKEN not in server.log
    assert "Traceback" not in server.log


def test_with_two_workers_and_a_second_server_each_notice_goes_once(new_server, services, postgresql, redis):
    shared = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url, "MUSTER_NOTICE_DELAY": "0"}
    first = new_server(workers=2, **shared, **services.environment)
    table = Table(first, services)
    second = new_server(**shared, **services.environment)
    for number in range(3):
        table.whisper_and_wait(f"Шёпот {number}")
    assert services.conflicts == 0

    first.stop()
    table.gm.client = second.client(headers={"Authorization": f"Token {table.gm.token}"})
    table.whisper_and_wait("Второму серверу")
    assert [table.times_told(f"Шёпот {number}") for number in range(3)] == [1, 1, 1]
    assert len(services.chat(CHAT)) == 5
    assert "Traceback" not in first.log + second.log
