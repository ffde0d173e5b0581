"""Posts of narration are Markdown with no HTML, no images, and links to web addresses only."""

import re

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
# A page has its own headings above a post's.
TOP_HEADING = 3


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(WEB_ADDRESS.match(url))


PARSER = _Parser("commonmark", {"html": False, "breaks": True}).enable("strikethrough").disable("image")


def narration_html(text: str) -> SafeString:
    tokens = PARSER.parse(text)
    for token in tokens:
        _tame(token)
    return mark_safe(PARSER.renderer.render(tokens, PARSER.options, {}))


def _tame(token: Token) -> None:
    if token.type in ("heading_open", "heading_close"):
        token.tag = f"h{TOP_HEADING}"
    elif token.type == "link_open":
        token.attrSet("rel", "noopener noreferrer nofollow")
    for child in token.children or ():
        _tame(child)


def narration_markdown(text: str) -> str:
    """The same post for other programs, which may allow what this one does not."""
    text = re.sub(r"\](?=:|\((?!https?://))", "&#93;", text.replace("<", "&lt;"))
    return text.replace("![", "&#33;[")


def inert(text: str) -> str:
    """Text that Markdown shows just as it is, on one line."""
    text = re.sub(r"[\\`*_\[\]<>#|~&]|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
