"""A campaign's feed, on Discord."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.tokens import create_token
from campaigns.actions import moves, post_edits, reveals, talk, undo
from campaigns.models import Campaign
from notices.models import Channel, Notice
from notices.transports.discord import webhook_in
from tests.support.stand_ins import WEBHOOK, WEBHOOK_TOKEN


def point(party, webhook=WEBHOOK):
    return party.gm.client.post(f"/c/{party.id}/settings/feed/discord/", {"webhook": webhook})


@pytest.fixture
def news(party, services, clock):
    def news(seconds=120):
        clock.run(seconds)
        new = services.discord
        services.taken.clear()
        return new

    party.gm.set("table", {"language": "en"})
    point(party, f"{WEBHOOK}?thread_id=5")
    assert news(0) == ["This is a test from Muster. The campaign's feed will appear here."]
    return news


def narrate(party, text, **options):
    return party.gm.do(talk.post, text, narration=True, **options).events[0].seq


def test_the_feed_is_the_story_as_a_spectator_sees_it_when_it_is_sent(party, news):
    gm = party.gm
    sniper = gm.add("unit", "Снайпер", hidden=True)
    first = narrate(party, "Светает")
    gm.do(post_edits.edit_post, first, "Рассвело")
    party.anna.do(talk.post, "Болтовня")
    narrate(party, "Шёпот", to=[party.anna.seat])
    gm.do(post_edits.withdraw_post, narrate(party, "Оговорка"))
    gm.do(undo.undo, gm.do(reveals.reveal, narrate(party, "Засада", secret=True)).events[0].seq)
    shot = gm.do(talk.post, "Выстрел", actor=sniper).events[0].seq
    party.dice(2, 5)
    dice = party.anna.do(moves.roll_dice, 2, "Обзор").events[0].seq
    assert news() == [
        f"№{first} gm\nРассвело\n\n№{shot} Someone unseen\nВыстрел\n\n№{dice} Free dice\n(2 5) Обзор",
    ]
    assert news() == []


def test_a_post_pings_nobody_and_stays_text(party, services, news):
    narrate(party, r"@everyone <@123> ||тише|| 2\*3 [карта](https://example.org/a_b)")
    [text] = news()
    assert (
        text.split("\n")[1] == "@\u200beveryone \\<@\u200b123\\> \\|\\|тише\\|\\| 2\\*3 карта (https://example.org/a_b)"
    )
    call = services.tried[-1]
    assert call.json["allowed_mentions"] == {"parse": []}
    assert call.path == f"/api/webhooks/77/{WEBHOOK_TOKEN}?thread_id=5&wait=true"
    assert call.headers["user-agent"].startswith("DiscordBot (")


def test_a_long_post_arrives_whole_and_in_order_across_an_outage(party, services, news):
    words = [f"слово|{number}" for number in range(600)]
    narrate(party, " ".join(words))
    narrate(party, "Конец")
    pieces = news()
    assert news(1) == []
    services.failures = [(500, {}, {})]
    while Notice.objects.exists():
        pieces += news(5)
    arrived = " ".join(pieces).replace("\\", "").split()
    assert arrived[2:-3] == words
    assert arrived[-1] == "Конец"


def test_discords_limits_are_obeyed(party, services, news):
    emptied = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 200.5}
    services.failures = [(200, {}, emptied), (429, {"retry_after": 6.5, "global": False}, {})]
    narrate(party, "Раз")
    news()
    narrate(party, "Два")
    tried = len(services.tried)
    news(200)
    assert len(services.tried) == tried
    assert news(1) == news(6) == []
    assert len(news(0.5)) == 1


def test_a_deleted_webhook_is_never_called_again(party, services, news):
    services.failures = [(404, {"message": "Unknown Webhook", "code": 10015}, {})]
    for _ in range(2):
        narrate(party, "Раз")
        assert news() == []
    party.gm.client.post(f"/c/{party.id}/settings/feed/channels/", {"test": Channel.objects.get().key})
    assert news() == []
    assert "is switched off: Discord" in party.gm.client.get("/").text
    point(party)
    assert len(news()) == 1
    assert "switched off" not in party.gm.client.get("/").text


def test_no_page_or_archive_holds_the_webhook_and_an_import_sends_nothing(party, news, chat_of):
    gms = chat_of(party.gm)
    party.anna.do(talk.post, "@gm, смотрите", actor=party.anna.sheet)
    assert len(gms()) == len(news()) == 1
    client = party.gm.client
    token = {"Authorization": f"Token {create_token(party.gm.user, 'bot')}"}
    archive = client.get(f"/c/{party.id}/archive/").getvalue()
    assert WEBHOOK_TOKEN not in archive.decode() + client.get(f"/c/{party.id}/settings/feed/").text

    client.post("/api/v1/campaigns/import/", {"file": SimpleUploadedFile("archive.json", archive)}, headers=token)
    assert Campaign.objects.count() == 2
    assert not Notice.objects.exists()


def test_only_discords_own_webhooks_are_accepted(party):
    for typed in (f" {WEBHOOK}/\n", WEBHOOK.replace("discord.com/api", "ptb.DiscordApp.com/api/v10")):
        assert webhook_in(typed) == WEBHOOK
    refused = [
        "",
        "https://discord.com/channels/1/2",
        WEBHOOK.replace("https", "http"),
        WEBHOOK.replace("discord.com", "discord.com.chat.example"),
        WEBHOOK.replace("discord.com", "discord.com@chat.example"),
        f"{WEBHOOK}/../../other",
    ]
    assert {point(party, typed).status_code for typed in refused} == {400}
    assert not Channel.objects.exists()
