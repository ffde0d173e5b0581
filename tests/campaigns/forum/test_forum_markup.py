import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from campaigns.forum.markup import PROFILES, Block, Span, bold, line, paragraphs
from campaigns.forum.parts import parts_of
from tests.campaigns.forum.parsers import LIMITS, letters, parsed

AWKWARD = [
    "[img]",
    "[/noparse]",
    "[noparse]",
    "[/plain]",
    "[/b]",
    "[B]",
    '"]',
    ",",
    "<script>",
    "@everyone",
    "--",
    "**",
]
AWKWARD += ["_", "~~", "`", "\\", "# ", "> ", "- ", "1. ", "[ X ](http://a.example)", "[", "]", "Ёж", " ", "😀", "\n"]
every_markup = pytest.mark.parametrize("markup", LIMITS)


def written(markup, *blocks):
    return [part.text for part in parts_of(blocks, PROFILES[markup])]


@every_markup
@seed(6)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(AWKWARD), max_size=8).map("".join))
def test_a_users_text_stays_text(markup, name):
    (post,) = written(markup, Block((line(bold(f"a{name}z"), " и ", name), *paragraphs(f"{name.lstrip()}."))))
    text, tags = parsed(markup, post)
    assert letters(text) == letters(f"a{name}z и {name}{name}.")
    links = [tag for tag in tags if tag in ("link", "url", "a")]
    assert len(tags) - len(links) == (markup != "text")
    assert len(links) == (0 if markup == "text" else 3 * name.count("http://"))


def test_discord_pings_nobody():
    (post,) = written("discord", Block((line("@everyone @here <@123> <@&45> https://a.example/@everyone"),)))
    assert not any(mention in post for mention in ("@everyone", "@here", "<@1", "<@&"))


@pytest.mark.parametrize("markup", ["dm", "phpbb", "xenforo"])
def test_a_link_cannot_end_its_tag(markup):
    (post,) = written(markup, Block((line(Span("https://a.example/xy?[/link][/url][img]", "link")),)))
    assert parsed(markup, post)[0] == "https://a.example/xy?%5B/link%5D%5B/url%5D%5Bimg%5D"


@pytest.mark.parametrize(
    ("markup", "link"),
    [
        ("dm", "[link]https://пример.рф/@я/a_b-%2Dc_(1).png[/link]"),
        ("phpbb", "[url]https://xn--e1afmkfd.xn--p1ai/@я/a_b--c_(1).png[/url]"),
        ("xenforo", "[url]https://xn--e1afmkfd.xn--p1ai/@я/a_b--c_(1).png[/url]"),
        ("discord", "<https://xn--e1afmkfd.xn--p1ai/@я/a_b--c_(1).png>"),
        ("text", "https://xn--e1afmkfd.xn--p1ai/@я/a_b--c_(1).png"),
    ],
)
def test_an_address_still_leads_where_it_did(markup, link):
    url = "https://xn--e1afmkfd.xn--p1ai/@я/a_b--c_(1).png"
    assert written(markup, Block((line(Span(url, "link")),))) == [link]
    assert written(markup, Block((line(f"Карта ({url}), вот: {url}."),))) == [f"Карта ({link}), вот: {link}."]


def test_a_private_block_names_only_those_whom_the_forum_can_tell_apart():
    (post,) = written("dm", Block((line("тайна"),), ("Лиса", "Пастор, Молот", 'Ёж"][img]', "Док")))
    assert post == '[private="Лиса, Док"]тайна[/private]'


@every_markup
def test_parts_fit_and_hold_whole_events(markup):
    blocks = [
        Block((line(bold(f"начало{n}.")), line("😀[b]слово " * (n % 40)), line(f"конец{n}."))) for n in range(400)
    ]
    parts = written(markup, *blocks)
    assert len(parts) > 1
    assert all(len(part.replace("\n", "\r\n").encode("utf-16-le")) // 2 <= LIMITS[markup] for part in parts)
    texts = [parsed(markup, part)[0] for part in parts]
    for n in range(400):
        assert [f"конец{n}." in text for text in texts if f"начало{n}." in text] == [True]


@every_markup
@pytest.mark.parametrize(
    "words", ["слово [img] " * 6000, "я[@😀я" * 14_000, "строка\n" * 9000], ids=["words", "unbroken", "lines"]
)
def test_an_event_longer_than_a_part_is_delivered_in_full(markup, words):
    parts = written(markup, Block((line(bold("Письмо")), *paragraphs(words)), ("Лиса",)))
    assert len(parts) > 1
    assert all(len(part.encode("utf-16-le")) // 2 <= LIMITS[markup] for part in parts)
    assert letters("".join(parsed(markup, part)[0] for part in parts)) == letters("Письмо" + words)
    assert markup != "dm" or all(part.startswith('[private="Лиса"]') for part in parts)
