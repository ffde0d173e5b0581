"""Prose in each forum's own markup, and what a copy leaves out."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from campaigns.actions import post_edits, talk, undo
from campaigns.forum.markup import PROFILES, Block
from campaigns.forum.parts import parts_of, size_of
from campaigns.forum.prose import prose_lines
from tests.campaigns.forum.forum_pages import copied
from tests.campaigns.forum.parsers import LIMITS, letters, parsed
from tests.campaigns.forum.test_forum_copy import api, copy_new
from tests.support.visits import get, soup_of

PROSE = """# Мост
**Стой, *кто* идёт?** ~~Тихо~~
- Свои.

> Раз
>
> Два

---
[Карта](https://a.example/m) ![ночь](image:abc)"""
WRITTEN = {
    "dm": "[b]Мост[/b]\n\n[b]Стой, [i]кто[/i] идёт?[/b] [strike]Тихо[/strike]\n- Свои.\n\n[quote]Раз\n\nДва[/quote]\n\n"
    "* * *\n\nКарта ([link]https://a.example/m[/link]) (picture: ночь)",
    "phpbb": "[b]Мост[/b]\n\n[b]Стой, [i]кто[/i] идёт?[/b] Тихо\n- Свои.\n\n[quote]Раз\n\nДва[/quote]\n\n"
    "* * *\n\nКарта ([url]https://a.example/m[/url]) (picture: ночь)",
    "xenforo": "[b]Мост[/b]\n\n[b]Стой, [i]кто[/i] идёт?[/b] [s]Тихо[/s]\n- Свои.\n\n[quote]Раз\n\nДва[/quote]\n\n"
    "* * *\n\nКарта ([url]https://a.example/m[/url]) (picture: ночь)",
    "discord": "**Мост**\n\n**Стой, *кто* идёт?** ~~Тихо~~\n\\- Свои.\n\n> Раз\n> \n> Два\n\n"
    "\\* \\* \\*\n\nКарта (<https://a.example/m>) (picture: ночь)",
    "text": "Мост\n\nСтой, кто идёт? Тихо\n- Свои.\n\n> Раз\n> \n> Два\n\n"
    "* * *\n\nКарта (https://a.example/m) (picture: ночь)",
}
PIECES = ["**", "*", "~~", "`", "\n", "\n\n", "\n> ", "\n# ", " ", "Ёж", "[img]", "&#91;/b]", "[/quote]", "[/noparse]"]
PIECES += ["[a](https://a.example/[u])", "https://a.example/x", "\\", "--"]


def written(markup, text):
    return [part.text for part in parts_of([Block(tuple(prose_lines(text)))], PROFILES[markup])]


@pytest.mark.parametrize("markup", LIMITS)
def test_prose_is_written_in_the_forum_s_markup(markup):
    assert written(markup, PROSE) == [WRITTEN[markup]]


@pytest.mark.parametrize("markup", ["dm", "phpbb", "xenforo"])
@seed(14)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_prose_closes_its_tags_and_opens_none_that_its_writer_typed(markup, prose):
    text, tags = parsed(markup, "".join(written(markup, prose)))
    assert set(tags) <= {"b", "i", "s", "strike", "quote", "link", "url"}
    assert text.count("Ёж") == prose.count("Ёж")


@pytest.mark.parametrize("markup", ["dm", "xenforo", "discord"])
def test_a_long_styled_quotation_is_cut_with_its_tags_closed(markup):
    parts = written(markup, "> **Раз *" + "слово [b] " * 1900 + "два* три**")
    assert len(parts) > 1
    assert all(size_of(part) <= LIMITS[markup] for part in parts)
    assert letters("".join(parsed(markup, part)[0] for part in parts)) == "Раз" + "слово[b]" * 1900 + "дватри"
    assert all(parsed(markup, part)[1][0] in ("quote", "blockquote") for part in parts)


def test_the_page_copies_the_story_alone_unless_asked_and_the_api_copies_everything(game):
    first = game.snapshot.seq + 1
    game.anna.do(talk.post, "**Вперёд**", game.anna.sheet)
    chat = game.anna.do(talk.post, "Отойду").events[0].seq
    game.anna.set(game.anna.sheet, {"counters.cash": 3})

    def found(text):
        return [word for word in ("[b]Вперёд[/b]", "Отойду", "Баксы") if word in str(text)]

    assert found(copied(game.anna, {"from": first})) == ["[b]Вперёд[/b]"]
    assert found(copied(game.anna, {"from": first, "talk": 1})) == ["[b]Вперёд[/b]", "Отойду"]
    assert found(copied(game.anna, {"from": first, "bookkeeping": 1})) == ["[b]Вперёд[/b]", "Баксы"]
    assert found(copied(game.anna, {"from": chat, "to": chat})) == ["Отойду"]
    assert found(api(game.anna, "digest/").json()) == ["[b]Вперёд[/b]", "Отойду", "Баксы"]
    assert found(api(game.anna, "digest/", talk="false", bookkeeping="false").json()) == ["[b]Вперёд[/b]"]


def test_the_undoing_of_a_copied_roll_is_told_and_that_of_a_tap_is_not(game):
    roll = game.anna.move("assess", faces=(5, 5)).events[0].seq
    tap = game.anna.set(game.anna.sheet, {"counters.cash": 3}).events[0].seq
    copy_new(game.anna)
    game.gm.do(undo.undo, tap)
    undone = game.gm.do(undo.undo, roll).events[0].seq
    game.gm.do(undo.undo, undone)
    text = copied(game.anna, {})
    assert [line.split()[0] for line in text.splitlines() if line.startswith("№")] == [f"№{undone}", f"№{undone + 1}"]


def test_the_page_names_the_posts_that_changed_after_they_were_copied(game):
    public = game.anna.do(talk.post, "Вперёд", game.anna.sheet).events[0].seq
    secret = game.anna.do(talk.post, "Назад", game.anna.sheet, secret=True).events[0].seq
    copy_new(game.anna)
    for seq in (public, secret):
        game.anna.do(post_edits.edit_post, seq, "Стой")
    assert [link.text for link in soup_of(get(game.anna, "forum")).select(".notice a")] == [f"№{public}"]
