"""Linking a chat, and what the sender makes of each of Telegram's answers."""

import re
from threading import Event

import pytest

from accounts.tokens import create_token
from campaigns.actions import seats, talk
from notices.bot import Poller
from notices.delivery import end_back_offs
from notices.lease import Lease
from notices.models import Channel, Notice
from notices.outbox import sweep
from notices.status import failing_deliveries
from tests.support.stand_ins import BOT_NAME, BOT_TOKEN, telegram_error

CHAT = 2**51 + 7
GROUP = -42


@pytest.fixture
def poller(party, clock):
    lease = Lease()
    poller = Poller(lease, Event())

    def step():
        assert lease.keep()
        return poller.step()

    step()
    return step


@pytest.fixture
def write(services, poller, clock):
    """Write to the bot, and get its answer."""

    def write(chat_id, text):
        before = len(services.chat(chat_id))
        services.write_to_bot(chat_id, text)
        poller()
        clock.run(5)
        return "".join(services.chat(chat_id)[before:])

    return write


def ask_for_link(person):
    headers = {"Authorization": f"Token {create_token(person.user, 'bot')}"}
    return person.client.post("/api/v1/notices/telegram/", content_type="application/json", headers=headers)


def code_for(person):
    return re.fullmatch(rf"https://t\.me/{BOT_NAME}\?start=([\w-]{{1,64}})", ask_for_link(person).json()["url"])[1]


def whisper(party, text="Засада"):
    party.gm.do(talk.post, text, to=[party.anna.seat])


def test_start_links_a_chat_once_and_stop_ends_it(party, services, write, clock):
    code = code_for(party.anna)
    assert "This chat is linked to anna" in write(CHAT, f"/start {code}")
    assert "has been used" in write(CHAT + 1, f"/start {code}")
    assert "I only send notices" in write(CHAT, "привет")
    whisper(party, "<b>*Засада</b>")
    clock.run()
    assert f"<b>*Засада</b>\nhttp://testserver/c/{party.id}/?at=" in services.chat(CHAT)[-1]
    assert services.taken[-1].json.keys() == {"chat_id", "text", "link_preview_options"}

    whisper(party)
    assert "Stopped" in write(CHAT, "/stop")
    clock.run()
    assert "Stopped" in services.chat(CHAT)[-1]
    assert not Channel.objects.exists()


def test_a_new_chat_takes_the_place_of_the_old(party, services, write, clock):
    write(CHAT, f"/start {code_for(party.anna)}")
    whisper(party)
    write(CHAT + 1, f"/start {code_for(party.anna)}")
    clock.run()
    assert [len(services.chat(chat)) for chat in (CHAT, CHAT + 1)] == [1, 2]


def test_a_code_expires_and_a_personal_one_links_no_group(party, write, clock):
    code = code_for(party.anna)
    assert "for a private chat" in write(GROUP, f"/start@{BOT_NAME} {code}")
    clock.run(3600)
    assert "has expired" in write(CHAT, f"/start {code}")
    assert not Channel.objects.exists()


def test_no_link_is_given_without_a_bot_or_before_it_is_reached(party, settings, services):
    assert ask_for_link(party.anna).json()["code"] == "bot_not_ready"
    settings.TELEGRAM_TOKEN = ""
    refused = ask_for_link(party.anna)
    assert (refused.status_code, refused.json()["code"]) == (409, "not_turned_on")


def test_an_update_with_a_lower_id_after_a_quiet_week_is_heard(services, write, poller):
    assert write(CHAT, "/start")
    poller()
    services.next_update_id = 3
    assert write(CHAT, "/start")


def test_neither_a_strange_update_nor_one_chats_flood_stops_the_bot(services, write):
    services.updates += [{"update_id": 1, "message": {"text": "/stop"}}, {"update_id": 2, "poll": {}}]
    services.failures = [telegram_error(429, "Too Many Requests: retry after 3600", retry_after=3600)]
    assert write(CHAT, "раз") == write(CHAT, "два") == ""
    assert len(services.tried) == 1
    assert write(CHAT + 1, "/start")


def test_a_group_that_becomes_a_supergroup_can_stop_its_feed_at_once(party, services, write):
    write(GROUP, f"/start {group_code(party.gm)}")
    moved = {"chat": {"id": GROUP, "type": "group"}, "migrate_to_chat_id": GROUP - 1}
    services.updates.append({"update_id": services.next_update_id, "message": moved})
    write(GROUP - 1, "/stop")
    assert Channel.objects.get().state == "dead"


def group_code(person):
    return person.client.post(f"/c/{person.campaign}/settings/feed/telegram/").context["url"].split("?startgroup=")[1]


def test_a_group_gets_the_feed_follows_a_migration_and_can_stop_it(party, services, write, clock):
    code = group_code(party.gm)
    assert "for a group" in write(CHAT, f"/start {code}")
    assert "Перевал" in write(GROUP, f"/start@{BOT_NAME} {code}")
    assert write(GROUP, "/stop@another_bot") == write(GROUP, "болтовня") == ""

    supergroup = -(10**12) - 42
    services.failures = [telegram_error(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=supergroup)]
    for text in ("Раз, @durov", "Два"):
        party.gm.do(talk.post, text, narration=True)
        clock.run()
    assert [text.split("\n")[1] for text in services.chat(supergroup)] == ["Раз, @\u200bdurov", "Два"]

    write(supergroup, f"/stop@{BOT_NAME}")
    assert "is switched off: Telegram" in party.gm.client.get("/").text
    assert "switched off" not in party.anna.client.get("/").text


def test_a_former_gms_code_links_no_group(party, write):
    code = group_code(party.gm)
    party.gm.do(seats.set_role, party.anna.seat, "gm")
    party.anna.do(seats.set_role, party.gm.seat, "player")
    assert "has expired" in write(GROUP, f"/start {code}")


def test_a_rate_limit_is_obeyed_even_across_a_restart(party, services, chat_of):
    annas = chat_of(party.anna)
    services.failures = [telegram_error(429, "Too Many Requests: retry after 30", retry_after=30)]
    whisper(party)
    assert annas() == []
    end_back_offs()
    assert annas(29) == []
    assert len(services.tried) == 1
    assert len(annas(1)) == 1


def test_an_outage_is_retried_ever_more_slowly_and_listed_without_secrets(party, services, chat_of, caplog):
    annas = chat_of(party.anna)
    services.failures = [(502, "Bad Gateway", {}), (403, "Blocked by your provider", {}), lambda: 1 / 0]
    whisper(party)
    annas()
    attempts = []
    for second in range(1, 31):
        assert annas(1) == []
        if len(services.tried) > len(attempts) + 1:
            attempts.append(second)
    assert attempts == [5, 15]

    [failing] = failing_deliveries()
    assert (failing.service, failing.owner, failing.waiting) == ("Telegram", party.anna.user.username, 1)
    assert failing.problem == "RemoteProtocolError"
    party.gm.user.is_host = True
    party.gm.user.save()
    hosts_page = party.gm.client.get("/host/").text
    assert "RemoteProtocolError" in hosts_page
    assert "Засада" not in hosts_page
    assert "HTTP 502" in caplog.text
    assert BOT_TOKEN not in caplog.text

    end_back_offs()
    assert len(annas(0)) == 1
    assert failing_deliveries() == []


def test_what_could_not_be_sent_for_a_week_is_given_up(party, chat_of, clock, settings):
    chat_of(party.anna)
    whisper(party)
    settings.TELEGRAM_TOKEN = ""
    for days, left in ((6, 1), (2, 0)):
        clock.run(days * 24 * 3600)
        sweep()
        assert Notice.objects.count() == left


@pytest.mark.parametrize(
    "answer", [telegram_error(403, "Forbidden: bot was blocked"), telegram_error(400, "Bad Request: chat not found")]
)
def test_a_dead_chat_is_switched_off_and_its_owner_is_told(party, services, chat_of, answer):
    annas = chat_of(party.anna)
    services.failures = [answer]
    for _ in range(2):
        whisper(party)
        assert annas() == []
    assert len(services.tried) == 1
    client = party.anna.client
    assert "Notices no longer reach you here: Telegram" in client.get("/").text
    assert "takes no more messages" in client.get("/notices/").text
    client.post("/notices/channels/", {"remove": Channel.objects.get().key})
    assert "no longer reach" not in client.get("/").text


def test_a_message_that_is_rejected_does_not_hold_up_the_next(party, services, chat_of):
    annas = chat_of(party.anna)
    services.failures = [telegram_error(400, "Bad Request: text must be encoded in UTF-8")]
    whisper(party, "Раз")
    assert annas() == []
    whisper(party, "Два")
    assert "Раз" not in annas()[0]


def test_a_wrong_token_switches_no_chat_off_and_the_host_is_told(party, chat_of, poller, settings, caplog):
    annas = chat_of(party.anna)
    settings.TELEGRAM_TOKEN = "1001:mistyped"
    whisper(party)
    assert annas() == []
    assert poller() == 5
    assert [(each.owner, each.problem) for each in failing_deliveries()] == [
        ("", "HTTP 401"),
        (party.anna.user.username, "HTTP 401"),
    ]
    assert "mistyped" not in caplog.text
    settings.TELEGRAM_TOKEN = BOT_TOKEN
    poller()
    assert len(annas()) == 1
    assert failing_deliveries() == []


def test_only_its_owner_can_test_or_remove_a_channel(party, chat_of):
    annas = chat_of(party.anna)
    key = Channel.objects.get().key
    for button in ("test", "remove"):
        party.boris.client.post("/notices/channels/", {button: key})
        party.gm.client.post(f"/c/{party.id}/settings/feed/channels/", {button: key})
    assert annas() == []
    for _ in range(2):
        party.anna.client.post("/notices/channels/", {"test": key})
    assert annas(0) + annas() == ["This is a test from Muster. Notices will reach you here."]
