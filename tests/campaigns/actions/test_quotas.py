"""A quota refuses growth, and nothing else."""

from contextlib import aclosing
from io import BytesIO

import environ
import pytest
from asgiref.sync import async_to_sync
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from websockets.exceptions import InvalidStatus

from accounts.tokens import create_token
from campaigns.actions import lifecycle, sheets, talk, undo
from campaigns.archive import history
from campaigns.archive.downloads import Download
from campaigns.archive.importing import import_campaign
from campaigns.events import batches
from campaigns.forum.digest import digest
from campaigns.models import Campaign, Event
from campaigns.state import snapshot
from library import store
from muster.quotas import Quotas, quotas_from
from rules.loading import BadBook, shipped
from rules.words import Refusal
from sheets.models import Sheet
from tests.campaigns.live.play import Game, wait_until

LONG = "слово " * 99 + "конец!"


def refusal_of(call, *args):
    with pytest.raises(Refusal) as caught:
        call(*args)
    return caught.value.code


def archive_of(party):
    return BytesIO(party.gm.client.get(f"/c/{party.id}/archive/").getvalue())


def test_the_host_changes_a_quota_by_a_variable(monkeypatch):
    monkeypatch.setenv("MUSTER_MAX_SHEET_TEXT", " 5 ")
    assert quotas_from(environ.Env()) == Quotas(sheet_text=5)
    monkeypatch.setenv("MUSTER_MAX_SHEETS", "many")
    with pytest.raises(ImproperlyConfigured, match="MUSTER_MAX_SHEETS"):
        quotas_from(environ.Env())


def test_a_removed_sheet_frees_its_place_in_the_campaign_and_in_an_import(party, set_quotas):
    set_quotas(sheets=3)
    unit = party.gm.add("unit", "Засада")
    assert refusal_of(party.gm.add, "unit", "Дозор") == "too_many_sheets"
    party.gm.set(unit, {"removed": True})
    party.gm.add("unit", "Дозор")
    assert import_campaign(party.gm.request, archive_of(party))
    set_quotas(sheets=2)
    assert refusal_of(import_campaign, party.gm.request, archive_of(party)) == "too_many_sheets"


def test_campaigns_are_counted_for_their_gm_however_they_are_made(party, set_quotas):
    set_quotas(campaigns=1)
    assert refusal_of(lifecycle.create_campaign, party.gm.request, "Вторая", "starter") == "too_many_campaigns"
    assert refusal_of(import_campaign, party.gm.request, archive_of(party)) == "too_many_campaigns"
    assert party.gm.client.post("/campaigns/sample/burning-waters/").status_code == 409
    assert Campaign.objects.count() == 1
    assert Sheet.objects.count() == 2
    assert lifecycle.create_campaign(party.anna.request, "Своя", "starter")


@pytest.mark.parametrize(
    ("quota", "code"), [("events", "log_full"), ("log_text", "log_full"), ("sheet_text", "sheets_full")]
)
def test_a_campaign_over_a_quota_opens_plays_and_exports_but_does_not_grow(party, set_quotas, quota, code):
    anna = party.anna
    anna.set(anna.sheet, {"notes": LONG})
    set_quotas(**{quota: 1})
    assert refusal_of(anna.set, anna.sheet, {"notes": LONG + LONG}) == code
    assert refusal_of(party.gm.add, "unit", "Засада") == code
    assert party.value(anna.sheet, "notes") == LONG

    anna.move("stat_roll", answers={"terms": {"stat": "luck"}})
    anna.do(sheets.adjust, anna.sheet, "counters.xp", 1)
    anna.do(talk.post, "Идём")
    shortened = anna.set(anna.sheet, {"notes": LONG[:300]})
    party.gm.do(undo.undo, shortened.events[0].seq)
    assert party.value(anna.sheet, "notes") == LONG
    assert anna.client.get(f"/c/{party.id}/").status_code == 200
    assert "Идём".encode() in archive_of(party).getvalue()


def test_the_log_takes_text_up_to_its_quota_and_an_import_keeps_the_count(party, set_quotas):
    start = party.snapshot.log_length
    set_quotas(log_text=start + 1200)
    party.anna.do(talk.post, LONG)
    party.anna.do(talk.post, LONG)
    kept = party.snapshot
    snapshot._cache.clear()
    assert party.snapshot.sheets_length == kept.sheets_length
    assert refusal_of(party.anna.do, talk.post, LONG) == "log_full"
    copy = import_campaign(party.gm.request, archive_of(party))
    assert Campaign.objects.get(id=copy).log_length == start + 1200


def test_a_user_saves_new_versions_up_to_a_quota_and_can_still_use_stored_ones(volkov, set_quotas):
    source = shipped()["starter"]
    set_quotas(rulebook_text=2 * len(source) + 8)
    rulebook = store.add(volkov, source + "\n# 1")
    store.replace(rulebook, source + "\n# 2")
    with pytest.raises(BadBook) as caught:
        store.add(volkov, source + "\n# 3")
    assert "as many versions" in caught.value.sentences("en")[0]
    assert store.add(volkov, source + "\n# 1")


def test_forum_copies_of_long_posts_are_cut_by_size_and_lose_nothing(party):
    cursor = party.snapshot.seq
    for _ in range(12):
        party.anna.do(talk.post, "я" * 20_000)
    first = digest(party.watcher.viewer, "", cursor)
    rest = digest(party.watcher.viewer, "", first.last)
    assert (len(first.blocks), first.more) == (10, True)
    assert (len(rest.blocks), rest.more) == (2, False)


@pytest.mark.parametrize("order", ["seq", "-seq"])
def test_batches_cut_by_length_hold_every_row_once(party, monkeypatch, order):
    party.anna.do(talk.post, LONG)
    party.anna.do(talk.post, "Идём")
    monkeypatch.setattr(batches, "BATCH_LENGTH", 400)
    events = Event.objects.filter(campaign=party.id)
    assert list(batches.in_batches(events, order, 3)) == list(events.order_by(order))


def test_a_page_of_the_api_ends_early_among_long_posts(party, monkeypatch):
    cursor = party.snapshot.seq
    for _ in range(3):
        party.anna.do(talk.post, "я" * 20_000)
    monkeypatch.setattr("campaigns.api.events.PAGE_LENGTH", 30_000)
    client = Client(headers={"Authorization": f"Token {create_token(party.gm.user, 'test')}"})
    first = client.get(f"/api/v1/campaigns/{party.id}/events/?after={cursor}").json()
    second = client.get(first["next"]).json()
    assert (len(first["results"]), len(second["results"]), second["next"]) == (2, 1, None)


def test_an_archive_with_more_huge_events_than_a_page_could_hold_is_refused(party, monkeypatch):
    monkeypatch.setattr(history, "LARGE_EVENT", 10_000)
    monkeypatch.setattr(history, "MAX_BULK", 30_000)
    party.anna.do(talk.post, "я" * 20_000)
    assert import_campaign(party.gm.request, archive_of(party))
    party.anna.do(talk.post, "я" * 20_000)
    with pytest.raises(Refusal) as caught:
        import_campaign(party.gm.request, archive_of(party))
    assert "too many records" in caught.value.words


def test_downloads_under_way_are_counted_until_they_end(db, set_quotas):
    set_quotas(downloads=1)

    def download(visitor):
        return Download(["text"], "Перевал", "key", "md", visitor)

    async def read_one_slowly():
        async with aclosing(aiter(download("anna"))) as chunks:
            await anext(chunks)
            assert refusal_of(download, "anna") == "rate_limited"
            download("boris")

    async_to_sync(read_one_slowly)()
    assert download("anna").getvalue() == b"text"


def test_a_socket_past_a_users_quota_is_refused_until_another_closes(new_server):
    game = Game(new_server(MUSTER_MAX_SOCKETS="1"))

    def opens(account):
        try:
            with game.socket(account, 0):
                return True
        except InvalidStatus:
            return False

    with game.socket(game.gm, 0):
        assert not opens(game.gm)
        assert opens(game.player)
    wait_until(lambda: opens(game.gm), "the socket's place to be free")


def test_a_rulebook_of_thousands_of_tiny_parts_is_not_stored(volkov):
    ways = ",".join(f'w{number}={{name="z"}}' for number in range(200))
    moves = "".join(f'\n[procedures.z{number}]\nname="z"\nways={{{ways}}}' for number in range(50))
    with pytest.raises(BadBook) as caught:
        store.add(volkov, shipped()["starter"] + moves)
    assert "memory" in caught.value.sentences("en")[0]


def test_a_file_is_refused_as_soon_as_its_sheets_pass_the_quota(party, set_quotas):
    party.anna.set(party.anna.sheet, {"notes": LONG})
    set_quotas(sheet_text=len(LONG))
    cut_short = archive_of(party).getvalue().partition(b'"events":')[0]
    assert refusal_of(import_campaign, party.gm.request, BytesIO(cut_short)) == "sheets_full"
