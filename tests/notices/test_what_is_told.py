"""Who is told of what, and what no longer is by the time of sending."""

import re
from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions import moves, post_edits, reveals, seats, talk, turns, undo
from campaigns.actions.idempotency import writing
from campaigns.actions.read_markers import mark_read
from notices.models import Notice, Preferences


def say(person, text, **options):
    return person.do(talk.post, text, **options).events[0].seq


def prefer(person, **fields):
    assert person.client.post("/notices/", fields).status_code == 302


def test_a_roll_that_is_asked_for_names_the_campaign_and_character_and_links_to_it(party, chat_of, settings):
    annas, boriss, gms = chat_of(party.anna, "ru"), chat_of(party.boris), chat_of(party.gm)
    party.gm.do(moves.ask_for_move, "assess", [party.anna.sheet])
    key = party.anna.awaited[0].key
    move = party.snapshot.book.all_moves["assess"].name.in_language("ru")
    assert annas() == [f"Перевал · Грач\nВас ждёт бросок\n{move}\nhttp://lan:8000/c/{party.id}/?choice={key}"]
    assert annas() == boriss() == gms() == []

    settings.PUBLIC_URL = "https://muster.example.org"
    party.gm.do(moves.reassign, key, party.boris.seat)
    [text] = boriss()
    assert "A roll waits for you" in text
    assert text.endswith(f"https://muster.example.org/c/{party.id}/?choice={key}")


def test_notices_gather_and_go_as_one_with_the_turn_first(party, chat_of):
    annas = chat_of(party.anna)
    whisper = say(party.boris, "**Тише**", to=[party.anna.seat])
    assert annas(100) == []
    mention = say(party.boris, "@Грач, сюда", actor=party.boris.sheet)
    awaited = say(party.gm, "@anna, ваш ход", narration=True, to=[party.anna.seat], awaits=[party.anna.seat])
    room = f"http://lan:8000/c/{party.id}/?at="
    [text] = annas(20)
    assert text == (
        f"Перевал · Грач\nThe GM is waiting for your post\n@anna, ваш ход\n{room}{awaited}\n\n"
        f"boris whispers to you\nТише\n{room}{whisper}\n\n"
        f"Док mentions you\n@Грач, сюда\n{room}{mention}"
    )
    assert annas() == []


def test_a_turn_from_awaiting_to_everyones_answer(party, chat_of):
    annas, gms = chat_of(party.anna), chat_of(party.gm)
    post = say(party.gm, "Ваш ход", narration=True, awaits=[party.anna.seat, party.boris.seat])
    mark_read(party.anna.viewer, "story", post)
    assert annas() == []
    party.gm.do(turns.remind, post)
    assert "The GM reminds you" in annas()[0]

    say(party.boris, "Иду", actor=party.boris.sheet)
    assert gms() == []
    say(party.anna, "Тайком", actor=party.anna.sheet, to=[party.boris.seat])
    assert gms() == [f"Перевал\nEveryone has answered\nВаш ход\nhttp://lan:8000/c/{party.id}/?at={post}"]
    say(party.anna, "И в открытую", actor=party.anna.sheet)
    assert gms() == []


def test_a_gm_is_told_of_whispers_to_the_gm_and_not_of_those_between_players(party, chat_of):
    gms, watchers = chat_of(party.gm), chat_of(party.watcher)
    say(party.anna, "Борису", to=[party.boris.seat])
    assert gms() == []
    say(party.anna, "Мастеру", secret=True)
    assert "anna whispers to you\nМастеру" in gms()[0]
    assert watchers() == []


def test_an_edit_calls_only_those_whom_it_adds_and_its_latest_text_is_sent(party, chat_of):
    annas, boriss = chat_of(party.anna), chat_of(party.boris)
    post = say(party.gm, "@anna, стой", narration=True)
    assert len(annas()) == 1
    mark_read(party.boris.viewer, "story", post)
    party.gm.do(post_edits.edit_post, post, "@anna и @boris, стйоте")
    party.gm.do(post_edits.edit_post, post, "@anna и @boris, стойте")
    assert "gm mentions you\n@anna и @boris, стойте\n" in boriss()[0]
    assert annas() == []

    post = say(party.gm, "@anna, беги", narration=True)
    party.gm.do(post_edits.edit_post, post, "Бегите")
    assert annas() == []


def read_it(party, seq):
    mark_read(party.anna.viewer, "story", seq)


def answer_it(party, seq):
    say(party.anna, "Есть", actor=party.anna.sheet)


def withdraw_it(party, seq):
    party.gm.do(post_edits.withdraw_post, seq)


def undo_it(party, seq):
    party.gm.do(undo.undo, seq)


def remove_her(party, seq):
    party.gm.do(seats.remove, party.anna.seat)


def mute_it(party, seq):
    party.anna.client.post(f"/c/{party.id}/mute/")


@pytest.mark.parametrize("then", [read_it, answer_it, withdraw_it, undo_it, remove_her, mute_it])
def test_nothing_is_sent_once_it_has_lost_its_point(party, chat_of, then):
    annas = chat_of(party.anna)
    prefer(party.anna, all_posts="on")
    seq = say(party.gm, "@anna, ваш ход", narration=True, to=[party.anna.seat], awaits=[party.anna.seat])
    assert {notice.kind for notice in Notice.objects.all()} == {"awaited", "whisper", "mention", "post"}
    then(party, seq)
    assert annas() == []
    assert not Notice.objects.exists()


def test_a_choice_that_is_answered_meanwhile_or_is_ones_own_doing_is_not_told(party, chat_of):
    annas = chat_of(party.anna)
    party.gm.do(moves.ask_for_move, "assess", [party.anna.sheet])
    party.dice(5, 5)
    party.anna.answer()
    party.dice(5, 5)
    party.anna.move("assault")
    assert party.anna.awaited
    assert annas() == []


def test_all_posts_gives_only_what_the_reader_may_see(party, chat_of):
    watchers, boriss = chat_of(party.watcher), chat_of(party.boris)
    prefer(party.watcher, all_posts="on")
    sniper = party.gm.add("unit", "Снайпер", hidden=True)
    say(party.gm, "Шорох", actor=sniper)
    say(party.anna, "Болтовня")
    secret = say(party.gm, "Засада", narration=True, secret=True)
    reveal = party.gm.do(reveals.reveal, secret).events[0].seq
    party.gm.do(undo.undo, reveal)
    say(party.anna, "Светает", actor=party.anna.sheet)
    [text] = watchers()
    assert "A new post: Someone unseen\nШорох" in text
    assert "A new post: Грач\nСветает" in text
    assert not any(word in text for word in ("Снайпер", "Болтовня", "Засада"))
    assert boriss() == []


def test_the_games_text_can_be_left_out(party, chat_of):
    annas = chat_of(party.anna)
    prefer(party.anna, without_text="on")
    seq = say(party.gm, "Засада", to=[party.anna.seat])
    assert annas() == [f"Перевал · Грач\ngm whispers to you\nhttp://lan:8000/c/{party.id}/?at={seq}"]


def test_a_flood_is_one_message_that_telegram_takes(party, chat_of):
    annas = chat_of(party.anna)
    for _ in range(14):
        say(party.gm, "🔥" * 400, to=[party.anna.seat])
    [text] = annas()
    assert f"And {14 - text.count('whispers to you')} more: http://lan:8000/" in text


def test_quiet_hours_hold_notices_until_they_end_or_are_turned_off(party, chat_of, clock):
    annas = chat_of(party.anna)
    prefer(party.anna, quiet="on", quiet_from="23:00", quiet_until="08:00", time_zone="Asia/Vladivostok")
    # 23:30 there, ten hours ahead of UTC.
    clock.now = datetime(clock.now.year + 1, 1, 10, 13, 30, tzinfo=UTC)
    say(party.gm, "Раз", to=[party.anna.seat])
    assert annas() == []
    say(party.gm, "Два", to=[party.anna.seat])
    assert annas(8 * 3600 + 27 * 60) == []
    assert annas(60)[0].count("whispers") == 2

    clock.run(16 * 3600)
    say(party.gm, "Три", to=[party.anna.seat])
    assert annas() == []
    prefer(party.anna)
    assert len(annas(0)) == 1


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ((13, 15), "2031-01-10T11:59Z", None),
        ((13, 15), "2031-01-10T12:00Z", "2031-01-10T14:00Z"),
        ((13, 15), "2031-01-10T14:00Z", None),
        ((23, 8), "2031-01-10T21:59Z", None),
        ((23, 8), "2031-01-11T01:00Z", "2031-01-11T07:00Z"),
        # Berlin's clocks go forward that night.
        ((23, 8), "2031-03-29T22:30Z", "2031-03-30T06:00Z"),
    ],
)
def test_when_quiet_hours_end(hours, now, end):
    preferences = Preferences(quiet_from=time(hours[0]), quiet_until=time(hours[1]), time_zone="Europe/Berlin")
    assert preferences.end_of_quiet(datetime.fromisoformat(now)) == (end and datetime.fromisoformat(end))


@pytest.mark.parametrize(
    "typed", [{"quiet_until": ""}, {"quiet_until": "23:00"}, {"quiet_from": "25:00"}, {"time_zone": "Mars/Olympus"}]
)
def test_bad_quiet_hours_are_refused_on_the_page(party, typed):
    fields = {"quiet": "on", "quiet_from": "23:00", "quiet_until": "08:00", "time_zone": "UTC"} | typed
    assert party.anna.client.post("/notices/", fields).context["form"].errors
    assert not Preferences.objects.exists()


def test_a_notice_is_stored_with_its_event_or_not_at_all(party, chat_of):
    chat_of(party.anna)

    def whisper_and_fail():
        with writing():
            say(party.gm, "Засада", to=[party.anna.seat])
            assert Notice.objects.count() == 1
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        whisper_and_fail()
    assert not Notice.objects.exists()


def test_with_no_channel_a_move_costs_one_query_and_an_edit_none(party):
    def queries_of(action):
        with CaptureQueriesContext(connection) as captured:
            action()
        return [query["sql"].split()[0] for query in captured if "notices_" in query["sql"]]

    assert queries_of(lambda: party.anna.move("assess")) == ["SELECT"]
    assert queries_of(lambda: party.anna.set(party.anna.sheet, {"callsign": "Сокол"})) == []


def test_a_wanted_post_is_told_with_its_date_in_the_readers_time_zone(party, chat_of):
    annas = chat_of(party.anna, "ru")
    Preferences.objects.update_or_create(user=party.anna.user, defaults={"time_zone": "Europe/Moscow"})
    due = (datetime.now(UTC) + timedelta(days=3)).replace(hour=20, minute=59)
    say(party.gm, "Ваш ход", narration=True, awaits=[party.anna.seat], due=due)
    [text] = annas()
    assert re.search(rf"Мастер ждёт ваш пост до {due.day} [а-я]+ {due.year}, 23:59 \(Europe/Moscow\)\n", text)
