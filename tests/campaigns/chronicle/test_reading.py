import re
from html import unescape

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse
from markdown_it import MarkdownIt

from campaigns.actions import corrections, moves, reveals, scenes, talk, undo
from campaigns.chronicle import chapters, dice_stats, search
from campaigns.chronicle.markdown_text import portable_prose
from campaigns.chronicle.past import sheet_then
from campaigns.chronicle.search import Query, find
from campaigns.events.prose import prose_html
from campaigns.events.queries import MAX_SEQ
from campaigns.models import Campaign, Event
from tests.campaigns.chronicle.record import SECRET, settle

HOSTILE = '<script>x</script>[img]"], *a* ![i](http://e/i) [l](javascript:x) [/noparse]'


def page(person, name, *arguments, **query):
    response = person.client.get(reverse(name, args=[person.campaign, *arguments]), query)
    assert response.status_code == 200
    return BeautifulSoup(response.getvalue(), "html.parser")


def seqs(soup):
    return [int(entry["id"][1:]) for entry in soup.select(".entry")]


def found(person, **query):
    return [story.seq for story in find(person.viewer, Query(**query), MAX_SEQ).events]


def say(person, text, **more):
    return person.do(talk.post, text, **more).events[0].seq


def test_paging_either_way_gives_each_event_of_the_readers_once(played, monkeypatch):
    monkeypatch.setattr(chapters, "PAGE", 4)
    client, everything = played.anna.client, [story.seq for story in played.anna.log]
    for query, way in (({}, "prev"), ({"from": 1}, "next")):
        soup = page(played.anna, "chronicle", **query)
        read = seqs(soup)
        while link := soup.select_one(f"a[rel={way}]"):
            soup = BeautifulSoup(client.get(link["href"]).content, "html.parser")
            read = seqs(soup) + read if way == "prev" else read + seqs(soup)
        assert read == everything


def test_scenes_are_listed_under_their_operation_and_an_undone_one_is_not(party):
    gm = party.gm
    gm.do(scenes.start_scene, "Пролог")
    gm.do(scenes.start_operation, "Магистраль")
    gm.do(scenes.start_scene, "Мост")
    gm.do(undo.undo, gm.do(scenes.start_scene, "Ошибка").events[0].seq)
    gm.do(scenes.end_operation)
    gm.do(scenes.start_scene, "Привал")
    listed = [(o.title, [scene.title for scene in o.scenes]) for o in chapters.operations_of(party.anna.viewer)]
    assert listed == [("", ["Пролог"]), ("Магистраль", ["Мост"]), ("", ["Привал"])]


def test_a_post_is_written_on_the_page_and_read_as_markdown(party):
    url = reverse("write_post", args=[party.id])
    party.anna.client.post(
        url, {"text": "Мы **вышли**.\r\n\r\n[карта](https://example.org/a)", "actor": party.anna.sheet}
    )
    post = page(party.watcher, "chronicle").select_one(".narration")
    assert (post.h2.text, post.strong.text, post.a["href"]) == ("Грач", "вышли", "https://example.org/a")
    assert party.watcher.client.post(url, {"text": "Я тоже"}).status_code == 403


def test_talk_is_folded_in_the_story_and_left_out_of_the_offered_files_unless_asked(party):
    chat = say(party.anna, "Отойду")
    assert page(party.boris, "chronicle").select_one(f"details:has(#e{chat}) summary").text.strip() == "Talk: 1"
    for query, has_talk in (({}, False), ({"talk": 1}, True)):
        links = page(party.boris, "chronicle_files", **query).select("a[href*='files/chronicle.']")
        files = [party.boris.client.get(link["href"]).getvalue().decode() for link in links]
        assert ["Отойду" in file for file in files] == [has_talk] * 2
    read_on = page(party.boris, "chronicle", text="отойду").select_one(".entry-links a")["href"]
    story = BeautifulSoup(party.boris.client.get(read_on).content, "html.parser")
    assert (seqs(story), story.select(".folded-entries")) == ([chat], [])


def test_the_story_folds_bookkeeping_and_links_a_cited_event(party):
    tap = party.anna.set(party.anna.sheet, {"stats.luck": 1}).events[0].seq
    post = say(party.anna, f"Как в №{tap}", actor=party.anna.sheet)
    story = page(party.boris, "chronicle")
    assert story.select_one(f"details #e{tap}")
    assert not story.select_one(f"details #e{post}")
    cited = BeautifulSoup(party.boris.client.get(story.select_one(".prose a")["href"]).content, "html.parser")
    assert (seqs(cited), cited.select(".folded-entries")) == ([tap, post], [])


@pytest.mark.parametrize(
    "text",
    [
        "- Стой!\n- Свои.\n+ ещё",
        "1944. Осень.\n\n    С отступом",
        "Конец\n---\nНачало\n===",
        "**Жирно *и* косо**, ~~нет~~, `a*b*`",
        "> Раз\n>\n> > Два\n\nТри",
        "Ура\\![карта](https://example.org/a_b) https://example.org/c",
        "[Радио]: приём\n<b>x</b> &lt;i&gt; ~~~",
    ],
)
def test_the_markdown_file_reads_in_any_program_as_the_post_does_here(text):
    def shape(html):
        soup = BeautifulSoup(html, "html.parser")
        return [(tag.name, tag.get("href"), tag.text.split()) for tag in soup(True)]

    elsewhere = MarkdownIt("commonmark").enable("strikethrough").render(portable_prose(text))
    assert shape(elsewhere) == shape(prose_html(text))


def test_a_background_and_a_letter_are_prose(party):
    party.anna.set(party.anna.sheet, {"background": "- Из *Тулы*"})
    party.anna.move("letter_home")
    party.anna.answer(text="Мама, я **жив**.")
    assert page(party.boris, "sheet", party.anna.sheet).select_one(".prose em").text == "Тулы"
    assert page(party.boris, "sheet_at", party.anna.sheet, party.snapshot.seq).select_one(".past em").text == "Тулы"
    assert page(party.boris, "chronicle_letters").select_one(".letter strong").text == "жив"


@pytest.mark.parametrize(
    "text",
    [
        "<b onclick=x>a</b>",
        "![i](/i.png)",
        "[a](javascript:x)",
        "[a](data:text/html,x)",
        "[a](/account/)",
        "<ftp://e/>",
    ],
)
def test_a_post_holds_no_html_image_or_link_but_to_the_web(text):
    assert [tag.name for tag in BeautifulSoup(prose_html(text), "html.parser")(True)] == ["p"]


@pytest.mark.parametrize(("written", "typed"), [("Пётр", "петр"), ("ПЕТР", "пётр"), ("Пе\u0308тр  Ёж", "еж\xa0ПЕТ")])
def test_search_ignores_case_and_the_dots_on_yo(party, written, typed):
    said = say(party.anna, f"Здесь был {written}")
    say(party.anna, "Здесь был Павел")
    assert seqs(page(party.boris, "chronicle", text=typed)) == [said]


def test_search_reads_the_log_in_the_readers_language_and_takes_signs_literally(party):
    said, roll = say(party.anna, "на 100% готов"), party.anna.move("assess").events[0].seq
    assert (found(party.anna, text="%"), found(party.anna, text="_")) == ([said], [])
    assert roll in found(party.anna, text="assess")
    russian = party.anna.client.get(
        reverse("chronicle", args=[party.id]), {"text": "оценка"}, HTTP_ACCEPT_LANGUAGE="ru"
    )
    assert roll in seqs(BeautifulSoup(russian.content, "html.parser"))


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("к за\u0301мку", "замку"),
        ("к замку", "за\u0301мку"),
        ("пуле\u00adмёт", "пулемет"),
        ("он ранен", "ранен,"),
        ("он ранен и зол", "«ранен,зол»?!"),
        ("дом № 917", "№917"),
        ("дом №917", "# 917"),
        ("калибр 12,7", "12,7."),
        ("I don’t", "don't"),
        ("что?!", "?!"),
    ],
)
def test_search_finds_a_word_however_it_is_marked(party, written, typed):
    said = say(party.anna, written)
    say(party.anna, "дом №9170, калибр 7 или 12")
    assert found(party.anna, text=typed) == [said]


def test_search_finds_an_event_by_its_number_for_those_who_may_see_it(party):
    said = say(party.anna, "Иду")
    secret = say(party.gm, "Засада", secret=True)
    assert found(party.anna, text=f"№{said}") == [said]
    assert found(party.gm, text=f"№{secret}") == [secret]
    assert found(party.anna, text=f"№{secret}") == []


def test_search_finds_nothing_that_its_reader_may_not_see(played):
    sniper = played.gm.add("character", f"{SECRET} стрелок", hidden=True, **{"weapons.+": {"name": "СВД", "damage": 3}})
    played.gm.move("attack", sniper, target=played.anna.sheet)
    settle(played)
    assert len(found(played.gm, text=SECRET)) > 4
    assert len(found(played.boris, text=SECRET)) == 1
    assert found(played.anna, text=SECRET) == found(played.anna, text="СВД") == found(played.anna, sheet=sniper) == []


def test_a_long_log_is_searched_in_stretches_whose_ends_betray_no_secret(party, monkeypatch):
    monkeypatch.setattr(search, "INDEXED_AT_ONCE", 7)
    monkeypatch.setattr(search, "SEARCHED_AT_ONCE", 10)
    monkeypatch.setattr(search, "PAGE", 3)
    said = [say(party.gm, SECRET if number % 2 else "привал", secret=number % 2) for number in range(24)]
    assert not Event.objects.exclude(folded=None).exists()

    def steps(text):
        results = [find(party.anna.viewer, Query(text), MAX_SEQ)]
        while results[-1].before:
            results.append(find(party.anna.viewer, Query(text), results[-1].before))
        return results

    assert [story.seq for step in steps("привал") for story in step.events] == said[::2][::-1]
    assert steps(SECRET) == steps("небылица")


def test_filters_go_by_character_move_and_kind(party):
    post, message = say(party.gm, "Рассвет", narration=True), say(party.anna, "Иду", actor=party.anna.sheet)
    party.dice(6, 6, 6, 6)
    assess, free = party.anna.move("assess").events[0].seq, party.boris.do(moves.roll_dice, 2).events[0].seq
    edit = party.boris.set(party.boris.sheet, {"stats.luck": 1}).events[0].seq
    assert (found(party.gm, kind="posts"), found(party.gm, kind="talk")) == ([post], [message])
    assert (found(party.gm, kind="rolls"), found(party.gm, move="assess")) == ([free, assess], [assess])
    assert found(party.gm, kind="rolls", sheet=party.anna.sheet) == [assess]
    assert found(party.gm, kind="changes", sheet=party.boris.sheet)[0] == edit


def test_the_fallen_are_listed_with_where_they_fell_and_their_last_letter(party):
    party.gm.do(scenes.start_scene, "Мост")
    party.anna.move("letter_home")
    party.anna.answer(text="Мама, я жив.")
    party.gm.set(party.anna.sheet, {"status": "dead"})
    party.gm.do(undo.undo, party.gm.set(party.boris.sheet, {"status": "dead"}).events[0].seq)
    party.gm.add("character", "Душман", enemy=True, status="dead")
    party.gm.add("character", SECRET, hidden=True, status="dead")
    party.gm.do(scenes.start_scene, "Привал")
    (memorial,) = page(party.boris, "chronicle_fallen").select(".memorial")
    assert (memorial.h2.text, memorial.blockquote.p.text) == ("Грач", "Мама, я жив.")
    assert "Мост" in memorial.text
    assert [letter.text for letter in page(party.watcher, "chronicle_letters").select(".letter p")] == ["Мама, я жив."]


def test_a_sheet_is_shown_as_it_stood_at_each_event(party):
    key, states = party.anna.sheet, {}

    def remember():
        states[party.snapshot.seq] = dict(party.snapshot.world[key].values)

    remember()
    party.dice(1, 1)
    secret = party.gm.move("assess", key, secret=True).events[0].seq
    remember()
    party.gm.do(moves.deal_harm, [key], 1, 1)
    settle(party)
    remember()
    party.gm.do(undo.undo, party.snapshot.seq)
    party.anna.set(key, {"counters.xp": 3, "name": "Ворон"})
    remember()
    party.gm.do(reveals.reveal, secret)
    assert {seq: sheet_then(party.gm.viewer, key, seq).values for seq in states} == states
    assert len({str(values) for values in states.values()}) == 4
    assert sheet_then(party.gm.viewer, key, 1) is None
    assert page(party.boris, "sheet_at", key, min(states)).select_one(".roomy h2").text == "Грач"


def test_a_past_sheet_keeps_back_what_was_hidden_from_its_reader_then(party):
    gm, anna = party.gm, party.anna
    spy = gm.add("character", SECRET, hidden=True, enemy=True, background=SECRET, notes=SECRET)
    hidden = gm.set(party.boris.sheet, {f"bonds.{spy}": 1}).events[0].seq
    veiled = gm.set(spy, {"hidden": False, "name": "Проводник"}).events[0].seq
    shown = gm.set(spy, {"shown": True, "background": "Местный"}).events[0].seq
    gm.set(spy, {"notes": "", "owner": anna.seat, "enemy": False})
    assert sheet_then(anna.viewer, spy, hidden) is None
    assert f"bonds.{spy}" not in sheet_then(anna.viewer, party.boris.sheet, hidden).values
    assert sheet_then(anna.viewer, spy, shown).values["background"] == "Местный"
    for seq in (hidden, veiled, shown):
        assert SECRET not in page(anna, "sheet_at", spy, seq).select_one(".columns > :last-child").text
        assert SECRET in page(gm, "sheet_at", spy, seq).text


def test_dice_are_counted_once_against_the_fair_curve(party, monkeypatch):
    monkeypatch.setattr(dice_stats, "COUNTED_AT_ONCE", 2)
    party.anna.set(party.anna.sheet, {"stats.tactics": 1})
    for faces in ((6, 6), (1, 2), (3, 4)):
        party.dice(*faces)
        roll = party.anna.move("assess").events[0]
        settle(party)
    party.gm.do(corrections.correct, roll.seq, next(n for n, entry in enumerate(roll.entries) if "total" in entry), 2)
    party.gm.do(reveals.reveal, party.gm.move("assess", party.anna.sheet, secret=True).events[0].seq)
    assert page(party.boris, "chronicle_dice").select_one("#dice-stats[hx-get]")
    while dice_stats.dice_stats_of(party.boris.viewer).counted_to < party.snapshot.seq:
        pass
    (one,) = dice_stats.dice_stats_of(party.boris.viewer).characters
    assert (one.name, one.checks, one.dice, one.mean) == ("Грач", 3, 6, pytest.approx(22 / 3))
    assert {bar.value: bar.count for bar in one.sums if bar.count} == {3: 1, 7: 1, 12: 1}
    assert [bar.expected * 12 for bar in one.sums] == pytest.approx([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    # At +1, of 36 throws 10 miss, 16 are partial and 10 hit.
    assert [(count, round(fair * 12)) for _band, count, fair in one.bands] == [(1, 10), (1, 16), (1, 10)]


def test_the_public_link_shows_what_a_spectator_sees_until_it_is_revoked(played):
    share = reverse("share_chronicle", args=[played.id])
    assert played.anna.client.post(share, {"on": "1"}).status_code == 403
    played.gm.client.post(share, {"on": "1"})
    key = Campaign.objects.get().chronicle_key
    assert key in str(page(played.gm, "chronicle_files"))
    assert key not in str(page(played.anna, "chronicle_files"))
    start = reverse("public_chronicle", args=[key])
    waiting, texts = {start, f"{start}?from=1", f"{start}?text=тайн"}, {}
    while waiting:
        response = Client().get(url := waiting.pop())
        assert response.status_code == 200
        texts[url] = response.getvalue().decode()
        links = re.findall(f'href="({start}(?!sheets/.*/[0-9]{{2}}/)[^"]*)"', texts[url])
        waiting |= set(map(unescape, links)) - texts.keys()
        assert len(texts) < 200, "The links never end."
    assert {
        f"{start}{end}" for end in ("dice/", "files/chronicle.md?talk=1", "files/chronicle.html?talk=1")
    } < texts.keys()
    assert "Колонна встала" in texts[f"{start}?from=1"]
    assert [url for url, text in texts.items() if SECRET in text or "Долг Доку" in text] == []
    played.gm.client.post(share, {"on": "0"})
    played.gm.client.post(share, {"on": "1"})
    assert Client().get(start).status_code == 404


def test_a_stale_page_cannot_revoke_a_newer_public_link(played):
    share = reverse("share_chronicle", args=[played.id])
    gm = played.gm.client
    gm.post(share, {"on": "1"})
    revoke = {"on": "0", "seen": page(played.gm, "chronicle_files").select_one("[name=seen]")["value"]}
    assert [gm.post(share, revoke).status_code for _tap in range(2)] == [302, 302]
    gm.post(share, {"on": "1"})

    files = "http://testserver" + reverse("chronicle_files", args=[played.id])
    refused = gm.post(share, revoke, headers={"Referer": files})
    assert refused.status_code == 409
    assert f'href="{files}"' in refused.text
    assert "elsewhere" not in gm.post(share, revoke, headers={"Referer": "http://elsewhere.example/"}).text
    assert Client().get(reverse("public_chronicle", args=[Campaign.objects.get().chronicle_key])).status_code == 200


def test_the_downloaded_chronicle_holds_the_readers_whole_log(played):
    html = page(played.anna, "chronicle_file", "html")
    assert [int(card["id"][1:]) for card in html.select(".entries > div")] == [story.seq for story in played.anna.log]
    assert not html.select("link, script, img")
    text = played.anna.client.get(reverse("chronicle_file", args=[played.id, "md"])).getvalue().decode()
    for expected in ("# Перевал\n", "\n## Operation: Магистраль\n", "**у моста**", "(2 2) +0 Tactics = 4"):
        assert expected in text
    assert SECRET not in text + html.text


def test_markup_in_names_and_posts_stays_text_on_every_page_and_in_every_file(party):
    party.gm.set("table", {"name": HOSTILE})
    party.gm.do(scenes.start_scene, HOSTILE)
    party.anna.set(party.anna.sheet, {"name": HOSTILE})
    say(party.anna, f"{HOSTILE}\n\n[r]\n\n[r]: javascript:x\n\n```", actor=party.anna.sheet, narration=True)
    party.anna.move("assess")
    party.gm.set(party.anna.sheet, {"status": "dead"})
    text = party.gm.client.get(reverse("chronicle_file", args=[party.id, "md"])).getvalue().decode()
    trusting = MarkdownIt("commonmark", {"html": True})
    trusting.validateLink = lambda url: True
    soups = [BeautifulSoup(trusting.render(text), "html.parser"), page(party.gm, "chronicle_file", "html")]
    assert (soups[0].h1.text, soups[0].select("h2")[-1].text) == (HOSTILE, "The fallen")
    soups += [page(party.gm, f"chronicle{tab}") for tab in ("", "_fallen", "_dice", "_files")]
    soups += [
        page(party.gm, "sheet_at", party.anna.sheet, party.snapshot.seq),
        page(party.gm, "chronicle", text=HOSTILE),
    ]
    for soup in soups:
        assert HOSTILE in soup.text
        assert not soup.select("script:not([src]), img, [href^=javascript]")


def test_nonsense_in_the_address_gives_a_page_or_a_refusal(played):
    client, url = played.anna.client, reverse("chronicle", args=[played.id])
    for name in ("from", "before", "text", "sheet", "move", "kind"):
        for value in ("-1", "9" * 40, "\0", "²", "٣"):
            assert client.get(url, {name: value}).status_code == 200
    assert client.get(url, {"text": "я" * 201}).status_code == 400
    assert client.get(f"{url}sheets/{played.anna.sheet}/{'9' * 40}/").status_code == 200
    assert client.get(f"{url}sheets/{played.ambush}/5/").status_code == 404
