"""What a forum would make of a post, by parsers that share nothing with the code that wrote it."""

import re

import bbcode
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

TAGS = {
    "dm": "b i u strike spoiler quote ul ol li tab code noparse link private",
    "phpbb": "b i u quote code list url color size",
    "xenforo": "b i u s url list quote code spoiler table tr th td plain",
}
LITERAL = {"dm": "noparse", "xenforo": "plain"}
LIMITS = {"dm": 20_000, "phpbb": 60_000, "xenforo": 10_000, "discord": 2_000, "text": 4_096}


def parsed(markup, post):
    """The text that readers see, and the names of the tags that took effect. Fails on a tag left open."""
    if markup == "text":
        return post, []
    if markup == "discord":
        page = BeautifulSoup(MarkdownIt().enable("strikethrough").render(post), "html.parser")
        return page.get_text().replace("\u200b", ""), [
            tag.name for tag in page.find_all() if tag.name not in ("p", "br")
        ]
    parser = bbcode.Parser(install_defaults=False)
    for tag in {"img", *" ".join(TAGS.values()).split()}:
        parser.add_simple_formatter(tag, "%(value)s")
    text, used, opened = "", [], []
    for kind, tag, _options, raw in parser.tokenize(post):
        literal = opened[-1:] == [LITERAL.get(markup)]
        if kind == parser.TOKEN_TAG_START and not literal:
            assert tag in TAGS[markup].split(), f"{markup} has no {raw}"
            opened.append(tag)
            used.append(tag)
        elif kind == parser.TOKEN_TAG_END and not (literal and tag != opened[-1]):
            assert opened.pop() == tag
        else:
            text += raw
    assert opened == []
    return text.translate(str.maketrans("［］", "[]")), [tag for tag in used if tag != LITERAL.get(markup)]


def letters(text):
    return re.sub(r"\s", "", text)
