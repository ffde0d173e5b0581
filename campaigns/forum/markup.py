"""A post as styled lines, and each forum's way to write them. A line closes every tag that it opens."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import quote

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

Style = Literal["plain", "bold", "italic", "struck", "link"]


class Span(NamedTuple):
    text: str
    """Never markup, and never more than one line."""
    style: Style = "plain"


Line = tuple[Span, ...]


@dataclass(frozen=True)
class Block:
    """An event, or a section of a sheet: what a part should not end inside."""

    lines: tuple[Line, ...]
    readers: tuple[str, ...] = ()
    """For a whisper, the characters who may read it."""


# An opening bracket that is not one of a sheet's boxes: [ ], [ / ] or [ X ].
BRACKET = r"\[(?! (?:[/X] )?\])"
DISCORD_MARKS = re.compile(r"[\\*_~`|\[\]<>]|^\s*(?:[#+-]|[0-9]+\.)")
# What would end a name early in [private="…"].
UNADDRESSABLE = re.compile(r'[][",]|--')


def _inside(tag: str, marks: str) -> Callable[[str], str]:
    """Each mark gets a literal tag to itself, so that text cannot close the tag that holds it."""
    pattern = re.compile(marks)
    return lambda text: pattern.sub(rf"[{tag}]\g<0>[/{tag}]", text)


def _wide_brackets(text: str) -> str:
    return re.sub(r"(\[ (?:[/X] )?\])|[][]", lambda found: found[1] or {"[": "［", "]": "］"}[found[0]], text)


def _backslashes(text: str) -> str:
    # Discord pings even an escaped mention, but not one with a zero-width space in it.
    return DISCORD_MARKS.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text).replace("@", "@\u200b")


@dataclass(frozen=True)
class Profile:
    name: str | Promise
    size: int
    escape: Callable[[str], str]
    styles: Mapping[Style, str]
    """A style that the forum lacks is written plain."""
    whispers: bool = False

    def span(self, span: Span) -> str:
        words = span.text.strip()
        if not words or span.style not in self.styles:
            return self.escape(span.text)
        before, _words, after = span.text.partition(words)
        inner = _address(words) if span.style == "link" else self.escape(words)
        return before + self.styles[span.style].format(inner) + after

    def block(self, block: Block) -> str:
        text = "\n".join("".join(map(self.span, line)) for line in block.lines)
        names = ", ".join(name for name in block.readers if not UNADDRESSABLE.search(name))
        return f'[private="{names}"]{text}[/private]' if self.whispers and names else text


def _address(url: str) -> str:
    """Brackets and quotes could end the tag, and two hyphens would become a dash."""
    return quote(url, safe=":/?#&=%+;,").replace("--", "-%2D")


BBCODE: dict[Style, str] = {"bold": "[b]{}[/b]", "italic": "[i]{}[/i]"}
PROFILES = {
    "dm": Profile(
        "dm.am",
        20_000,
        _inside("noparse", rf"{BRACKET}|--+"),
        BBCODE | {"struck": "[strike]{}[/strike]", "link": "[link]{}[/link]"},
        whispers=True,
    ),
    "phpbb": Profile("phpBB", 60_000, _wide_brackets, BBCODE | {"link": "[url]{}[/url]"}),
    "xenforo": Profile(
        "XenForo", 10_000, _inside("plain", rf"{BRACKET}|@"), BBCODE | {"struck": "[s]{}[/s]", "link": "[url]{}[/url]"}
    ),
    "discord": Profile(
        "Discord", 2_000, _backslashes, {"bold": "**{}**", "italic": "*{}*", "struck": "~~{}~~", "link": "<{}>"}
    ),
    "text": Profile(gettext_lazy("Plain text"), 4_096, str, {}),
}
DEFAULT_MARKUP = "dm"


def line(*pieces: str | Span) -> Line:
    spans = (piece if isinstance(piece, Span) else Span(piece) for piece in pieces)
    return tuple(span._replace(text=re.sub(r"\s", " ", span.text)) for span in spans if span.text)


def bold(text: object) -> Span:
    return Span(str(text), "bold")


def paragraphs(text: str, style: Style = "plain") -> list[Line]:
    return [line(Span(each, style)) for each in text.splitlines()]
