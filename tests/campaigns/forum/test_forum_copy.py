import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from accounts.tokens import create_token
from campaigns.actions import corrections, lifecycle, scenes, talk
from campaigns.forum import digest
from tests.campaigns.forum.forum_pages import EVERYTHING, copied, enter
from tests.campaigns.forum.parsers import LIMITS, parsed
from tests.support.visits import get, post, soup_of

HOSTILE = '[img][/noparse]"], <script>'


def copy_new(person):
    """Open the page and press Copy."""
    text = copied(person)
    marker = soup_of(get(person, "forum", **EVERYTHING)).select_one("#marker")
    assert post(person, "mark_posted", **json.loads(marker["hx-vals"])).status_code == 204
    return text


def api(person, path, body=None, **query):
    headers = {"Authorization": f"Token {create_token(person.user, 'tests')}"}
    if body is None:
        return person.client.get(f"/api/v1/campaigns/{person.campaign}/{path}", query, headers=headers)
    return person.client.post(f"/api/v1/{path}", body, "application/json", headers=headers)


def test_a_post_has_the_dice_the_modifiers_the_changes_and_who_is_awaited(game):
    after = game.snapshot.seq
    game.anna.move("assess", external=True)
    game.boris.move("scrounge", external=True)
    enter(game.anna, "1 1", link="https://forum.example/214")
    text = copied(game.watcher, **{"from": after + 1})
    assert text.count("[b]Грач") == 1
    assert "[b]Грач · Оценить ситуацию[/b]\n1+1 +2 (Мастерство) = [b]4[/b] — провал" in text
    assert "Кубы форума (ввод: anna): [link]https://forum.example/214[/link]" in text
    assert "Опыт 0 → 1" in text
    awaited = text.partition("[b]Ждём[/b]\n")[2].splitlines()
    assert awaited == ["Док: бросок (В поисках наживы)", "Мастер: выбор (Грач · Оценить ситуацию)"]


def test_the_post_is_in_the_campaigns_language_and_the_page_in_the_readers(game):
    game.anna.move("assess", faces=(5, 5))
    assert "Оценить ситуацию" in copied(game.anna)
    assert "Since my last copy" in soup_of(get(game.anna, "forum")).text
    game.gm.set("table", {"language": "en"})
    assert "Оценить ситуацию" not in copied(game.anna)


def test_copying_moves_only_ones_own_marker_and_can_be_repeated(game):
    game.gm.do(talk.post, "первое")
    first = copy_new(game.anna)
    assert "первое" in first
    assert copied(game.anna) == first
    game.gm.do(talk.post, "второе")
    assert "первое" not in copied(game.anna)
    assert "первое" in copied(game.boris)
    again = soup_of(get(game.anna, "forum", **EVERYTHING)).find("a", string="My last copy again")["href"]
    assert soup_of(game.anna.client.get(again)).textarea.text.strip() == first


def test_an_old_tab_neither_skips_new_events_nor_turns_the_marker_back(game):
    seen = game.snapshot.seq
    game.gm.do(talk.post, "первое")
    post(game.anna, "mark_posted", seq=seen)
    assert "первое" in copy_new(game.anna)
    game.gm.do(talk.post, "второе")
    post(game.anna, "mark_posted", seq=seen)
    assert "первое" not in copied(game.anna)
    assert post(game.anna, "mark_posted", seq=game.snapshot.seq + 1).status_code == 400


def test_the_markup_is_remembered_for_each_user(game):
    assert post(game.anna, "choose_markup", markup="discord").status_code == 204
    assert post(game.anna, "choose_markup", markup="html").status_code == 400
    assert "**Грач**" in copied(game.anna)
    assert "[b]Грач[/b]" in copied(game.boris)
    game.anna.campaign = lifecycle.create_campaign(game.anna.request, "Другая", "starter")
    assert "**" in copied(game.anna)


def test_a_correction_says_what_was_and_what_is(game):
    roll = game.anna.move("assess", faces=(4, 4)).events[0].seq
    place = game.gm.log[-1].check.place
    fix = game.gm.do(corrections.correct, roll, place, -1, why="дым").events[0].seq
    was, now = copied(game.anna, **{"from": fix, "to": fix}).split("Стало:")
    assert "[strike]4+4 +2 (Мастерство) = 10" in was
    assert "4+4 +2 (Мастерство) −1 (дым) = [b]9[/b]" in now
    assert f"(исправлено в №{fix})" in copied(game.anna, **{"from": roll, "to": roll})


def test_a_sheet_a_status_block_and_the_squad(game):
    game.anna.set(game.anna.sheet, {"wounds.head": 1, "stress.fear_1": 2, f"bonds.{game.boris.sheet}": 1})
    game.gm.add("unit", "Враги", enemy=True)
    full, short = (copied(game.anna, sheet=game.anna.sheet, **query) for query in ({}, {"short": 1}))
    for text in (full, short):
        assert "Голова [ / ]; Тело [ ]" in text
        assert "Страх [ X ] [ ]" in text
        assert "Опыт 0" in text
    assert "Мастерство +2" in full
    assert "Док +1" in full
    assert "Мастерство" not in short
    squad = copied(game.gm, squad=1)
    assert short in squad
    assert "Док" in squad
    assert "Враги" not in squad


def test_secrets_stay_out_unless_the_gm_asks(game):
    foe = game.gm.add("unit", "тайна1", enemy=True, hidden=True)
    game.gm.set(game.anna.sheet, {"gm_notes": "тайна2", "notes": "тайна3"})
    game.gm.do(talk.post, "тайна4", to=[game.anna.seat])
    game.gm.move("assess", actor=game.gm.add("character", "тайна5", hidden=True), secret=True, external=True)
    queries = [{}, {"from": 1}, {"squad": 1}, {"sheet": game.anna.sheet}]
    for person in (game.gm, game.anna, game.watcher):
        assert "тайна" not in "".join(copied(person, **query) for query in queries)
        assert "тайна" not in str(api(person, "digest/").json())
    assert "тайна" not in get(game.anna, "forum", squad=1).text
    assert copied(game.gm, sheet=foe) == ""
    assert get(game.anna, "forum", sheet=foe).status_code == 404
    assert get(game.anna, "forum", secrets=1).status_code == api(game.anna, "digest/", secrets=1).status_code == 403
    asked = "".join(copied(game.gm, secrets=1, **query) for query in queries)
    assert all(f"тайна{number}" in asked for number in range(1, 6))
    assert "тайна4[/private]" in asked.partition('[private="Грач"]')[2]


@pytest.mark.parametrize("markup", LIMITS)
def test_a_hostile_name_stays_text_in_every_copy(game, markup):
    game.anna.set(game.anna.sheet, {"name": HOSTILE, "background": HOSTILE, "items.1": HOSTILE})
    game.anna.move("assess", faces=(5, 5))
    game.gm.do(talk.post, HOSTILE, to=[game.anna.seat])
    post(game.gm, "choose_markup", markup=markup)
    for query in ({}, {"secrets": 1}, {"squad": 1}, {"sheet": game.anna.sheet}):
        text, tags = parsed(markup, copied(game.gm, **query))
        assert HOSTILE in text
        whisper_tags = ["private"] if markup == "dm" and "secrets" in query else []
        assert [tag for tag in tags if tag not in ("b", "strong")] == whisper_tags
        assert "<script>" not in get(game.gm, "forum", **query).text


def test_similar_names_keep_their_own_sheets(game):
    keys = [game.gm.add("character", name) for name in ("Ёж", "Еж", "Пётр")]
    assert [parsed("dm", copied(game.gm, sheet=key))[0].split()[0] for key in keys] == ["Ёж", "Еж", "Пётр"]


@pytest.mark.parametrize("query", [{"from": "x"}, {"from": 5, "to": 2}, {"to": "9" * 30}])
def test_a_bad_range_is_refused(game, query):
    assert get(game.anna, "forum", **query).status_code == 400


def test_a_range_typed_backwards_stays_in_its_fields_beside_the_reason(game):
    html = get(game.anna, "forum", **{"from": 70, "to": 3}).text
    assert re.findall(r'name="(from|to)" min="1" value="(\d+)"', html) == [("from", "70"), ("to", "3")]
    assert "The first number must not be greater than the last." in html


def test_the_digest_route_splits_and_goes_on_past_its_limit(game, monkeypatch):
    after = game.snapshot.seq
    for number in range(5):
        game.gm.do(talk.post, f"пост{number} " + "слово " * 200)
    monkeypatch.setattr(digest, "MAX_EVENTS", 3)
    first = api(game.anna, "digest/", markup="discord", after=after).json()
    rest = api(game.anna, "digest/", markup="discord", after=first["last"]).json()
    assert (first["more"], rest["more"]) == (True, False)
    assert [part.split("\n")[1][:5] for part in first["parts"] + rest["parts"]] == [f"пост{n}" for n in range(5)]
    assert api(game.anna, "digest/", after=10**30).json()["parts"] == []
    assert api(game.anna, "digest/", markup="html").status_code == 400
    assert api(game.outsider, "digest/").status_code == 404


def test_the_reading_route(game):
    def read(text):
        return api(game.outsider, "dice/read/", {"text": text})

    rolls = read("1) 2D6 + 1: (2 + 6) + 1 = 9 # Наступление\n2) 1D6: 4").json()["rolls"]
    assert [(r["dice"], r["modifier"], r["comment"]) for r in rolls] == [([2, 6], 1, "Наступление"), ([4], 0, "")]
    assert "only a total" in read("Результат броска 2D6+1: 8").json()["warnings"][0]
    mixed = read("1) 1D6: 4\n2) 1D100: 45").json()
    assert (len(mixed["rolls"]), "1D100" in mixed["warnings"][0]) == (1, True)
    assert read("просто текст").json()["rolls"] == []
    assert (read("1) 1D20: 4").status_code, read("1) 1D20: 4").json()["code"]) == (400, "not_d6")


def test_a_run_of_taps_on_one_sheet_is_told_once(game):
    game.gm.do(talk.post, "до")
    first = game.snapshot.seq + 1
    for person, cash in ((game.anna, 1), (game.anna, 2), (game.boris, 3)):
        person.set(person.sheet, {"counters.cash": cash})
    expected = f"№{first} [b]Грач[/b]\nБаксы 0 → 2\n\n№{first + 2} [b]Док[/b]\nБаксы 0 → 3"
    assert copied(game.anna, **{"from": first}) == expected


def test_a_post_has_no_settings_and_names_a_scene_once(game):
    first = game.snapshot.seq + 1
    game.gm.set("table", {"public_rolls": True})
    game.gm.do(scenes.start_scene, "Погоня")
    assert copied(game.anna, **{"from": first}) == f"№{first + 1} [b]Сцена: Погоня[/b]"


@pytest.mark.parametrize("reader", ["anna", "watcher", "gm"])
def test_a_whisper_is_wrapped_even_with_no_name_that_the_forum_takes(game, reader):
    game.anna.set(game.anna.sheet, {"name": 'Джон "Док" Смит'})
    game.gm.do(talk.post, "тайна", secret=True, to=[getattr(game, reader).seat])
    last_block = copied(game.gm, secrets=1).split("\n\n")[-1]
    assert last_block.startswith('[private=""]')
    assert last_block.endswith("тайна[/private]")


def test_a_copy_ends_with_those_whose_post_is_still_wanted_and_tells_nothing_of_a_whisper(game):
    both = [game.anna.seat, game.boris.seat]
    due = (datetime.now(UTC) + timedelta(days=3)).replace(hour=20, minute=59)
    seq = game.gm.do(talk.post, "Ваш ход", narration=True, awaits=both, due=due).events[0].seq
    game.anna.do(talk.post, "Бегу", actor=game.anna.sheet)
    game.gm.do(talk.post, "Тихо", narration=True, to=[game.anna.seat], awaits=[game.anna.seat])
    [awaited] = copied(game.gm).partition("[b]Ждём[/b]\n")[2].splitlines()
    assert re.fullmatch(rf"Док: пост в ответ на №{seq}, до {due.day} [а-я]+ {due.year}, 20:59 \(UTC\)", awaited)
