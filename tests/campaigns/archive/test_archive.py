import json
import re
from pathlib import Path

import pytest
from django.test import Client
from django.urls import reverse

from accounts.tokens import create_token
from campaigns.actions import invites, moves, pictures, rulebook, undo
from campaigns.archive.export import Export
from campaigns.chronicle import sharing
from campaigns.chronicle.plain import line_of
from campaigns.models import Campaign, Event, Picture
from library import store
from library.models import Version
from tests.campaigns.chronicle.record import SECRET, archive_of, import_as, picture, play_at_random, settle
from tests.support.party import Party, Person

FORMAT_1 = Path(__file__).with_name("format-1.json")


def told_to(person):
    return [(story.heading, *map(line_of, story.parts)) for story in person.log]


def test_export_import_export_is_equal(played):
    first = archive_of(played.gm)
    assert import_as(played.outsider, first) != played.id
    assert archive_of(played.outsider) == first
    assert played.outsider.viewer.sheet(played.anna.sheet).number(f"bonds.{played.boris.sheet}") == 2


@pytest.mark.sweep
@pytest.mark.parametrize("book", ["burning-waters", "filthy-huns"])
@pytest.mark.parametrize("seed", range(2))
def test_whatever_was_played_comes_back_from_anyones_archive(transactional_db, monkeypatch, book, seed):
    party = Party(monkeypatch, book)
    play_at_random(party, seed, 120)
    for reader in (party.gm, party.anna, party.watcher):
        archive = archive_of(reader)
        assert len(archive["events"]) > 40
        import_as(party.outsider, archive)
        assert archive_of(party.outsider) | {"exported_by": reader.seat} == archive
        assert told_to(party.outsider) == told_to(reader)


def test_importing_twice_gives_two_campaigns_that_go_their_own_ways(played):
    archive, one, other = archive_of(played.gm), Person("one"), Person("other")
    assert import_as(one, archive) != import_as(other, archive)
    one.set(played.anna.sheet, {"stats.battle": -1})
    assert [p.viewer.sheet(played.anna.sheet).number("stats.battle") for p in (one, other, played.gm)] == [-1, 2, 2]


def test_imported_rolls_are_marked_and_new_ones_are_not(played):
    addresses = set(Event.objects.values_list("proof", flat=True)) - {""}
    import_as(played.outsider, archive_of(played.gm))
    played.outsider.do(moves.roll_dice, 2)
    *old, new = played.outsider.log
    assert all(story.imported for story in old)
    assert not new.imported
    assert len({story.proof for story in old} - addresses - {""}) == len(addresses) > 0


def test_a_player_claims_their_seat_and_answers_the_choice_that_was_open(played):
    gm, newcomer, open_before = played.outsider, Person("newcomer"), [d.key for d in played.anna.awaited]
    newcomer.campaign = import_as(gm, archive_of(played.gm))
    assert [seat.user_id for seat in gm.viewer.seats.values()] == [gm.user.pk, None, None, None]
    invites.join(newcomer.request, gm.do(invites.hand_over, played.anna.seat).result)
    assert newcomer.viewer.sheet(played.anna.sheet).text("notes") == "Долг Доку"
    assert [decision.key for decision in newcomer.awaited] == open_before != []
    newcomer.answer()
    assert open_before[0] not in gm.viewer.snapshot.decisions


def test_an_imported_event_can_be_undone(played):
    edit = played.anna.set(played.anna.sheet, {"stats.luck": 1}).events[0]
    import_as(played.outsider, archive_of(played.gm))
    played.outsider.do(undo.undo, edit.seq)
    assert played.outsider.viewer.sheet(played.anna.sheet).number("stats.luck") == 0


def test_an_archive_holds_nothing_that_lets_anyone_in(played):
    played.gm.do(sharing.share, True)
    keys = [played.gm.do(invites.invite, "player").result, Campaign.objects.get().chronicle_key, played.id]
    keys += [*Event.objects.exclude(proof="").values_list("proof", flat=True), played.anna.user.password]
    text = json.dumps(archive_of(played.gm))
    assert [key for key in [*keys, played.anna.user.username] if f'"{key}"' in text] == []


def test_a_players_archive_holds_only_what_they_see(played):
    archive = archive_of(played.anna)
    text = json.dumps(archive, ensure_ascii=False)
    assert SECRET in json.dumps(archive_of(played.gm), ensure_ascii=False)
    assert "Долг Доку" in text
    assert not re.findall(f'{SECRET}|{played.ambush}|"resume": {{|"answered"', text)
    assert [decision["owner"] for decision in archive["decisions"]] == [played.anna.sheet]


def test_a_players_own_choice_is_left_out_when_it_would_name_a_hidden_attacker(party):
    sniper = party.gm.add("character", SECRET, hidden=True, **{"weapons.+": {"name": SECRET, "damage": 3}})
    party.dice(6, 6, 6)
    party.gm.move("attack", sniper, target=party.anna.sheet)
    while party.gm.awaited:
        party.gm.answer()
    assert party.anna.awaited
    assert not re.findall(f"{SECRET}|{sniper}", json.dumps(archive_of(party.anna), ensure_ascii=False))


def test_old_rulebooks_and_portraits_reach_a_server_that_never_had_them(played):
    old = played.snapshot.version
    new = store.save_version(re.sub(r"\bsmokes\b", "tobacco", store.source_of(old)))
    played.anna.set(played.anna.sheet, {"counters.smokes": 2})
    played.gm.do(rulebook.change_rulebook, new, old)
    played.anna.do(pictures.set_portrait, played.anna.sheet, picture("red"))
    archive = archive_of(played.gm)
    Version.objects.all().delete()
    Picture.objects.all().delete()
    import_as(played.outsider, archive)
    assert set(Version.objects.values_list("digest", flat=True)) == {old, new}
    assert {bytes(row.image) for row in Picture.objects.all()} == {picture("olive").content, picture("red").content}


def test_play_during_an_export_leaves_no_trace_in_it(played):
    before = archive_of(played.gm)
    text = Export(played.gm.viewer).text()
    head = next(text)
    played.gm.do(undo.undo, next(story.seq for story in played.gm.log if story.kind == "undo"))
    settle(played)
    played.gm.do(undo.undo, played.snapshot.seq)
    assert json.loads(head + "".join(text)) == before


def test_an_export_that_begins_just_after_a_write_takes_that_write_in(played):
    stale = played.gm.viewer
    settle(played)
    assert json.loads("".join(Export(stale).text())) == archive_of(played.gm)


def test_the_id_of_someones_own_rulebook_is_not_taken_from_a_file(played):
    theirs = store.add(played.gm.user, store.source_of(played.snapshot.version))
    copy = import_as(played.outsider, archive_of(played.gm) | {"rulebook": theirs.id})
    assert Campaign.objects.get(id=copy).rulebook == ""


def test_an_archive_of_the_first_format_still_opens(transactional_db):
    gm = Person("gm")
    import_as(gm, FORMAT_1.read_bytes())
    assert [sheet.text("name") for sheet in gm.viewer.sheets("character")] == ["Грач", "Док"]
    assert next(story.check.total for story in gm.log if story.check) == 4
    assert gm.client.get(reverse("chronicle", args=[gm.campaign])).status_code == 200
    gm.answer(gm.viewer.decisions()[-1])


def test_the_api_imports_once_for_one_request_key(played):
    api = Client(headers={"Authorization": f"Token {create_token(played.gm.user, 'bot')}"})
    answers = []
    for _attempt in range(2):
        with FORMAT_1.open("rb") as file:
            answers.append(api.post("/api/v1/campaigns/import/", {"file": file}, headers={"Idempotency-Key": "k"}))
    assert [answer.status_code for answer in answers] == [201, 201]
    assert answers[0].json() == answers[1].json()
    assert Campaign.objects.count() == 2
    again = api.get(f"/api/v1/campaigns/{answers[0].json()['id']}/archive/")
    assert len(json.loads(again.getvalue())["events"]) == len(json.loads(FORMAT_1.read_bytes())["events"])
