"""A post as styled lines, and each forum's way to write them. A line closes every tag that it opens."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from campaigns.forum.links import URL, safe_url, url_without_double_hyphens

Style = Literal["plain", "bold", "italic", "struck", "link"]


class Span(NamedTuple):
    text: str
    """Never markup, and never more than one line."""
    style: Style = "plain"


Line = tuple[Span, ...]


@dataclass(frozen=True)
class Block:
    """An event, or a section of a sheet. A long post is cut between blocks where it can be."""

    lines: tuple[Line, ...]
    readers: tuple[str, ...] | None = None
    """For a secret event, the characters who may read it, who may be none."""

    @property
    def is_secret(self) -> bool:
        return self.readers is not None


# One of a sheet's boxes: [ ], [ / ] or [ X ]. No forum takes it for a tag.
BOX = r"\[ (?:[/X] )?\]"
OPENING_BRACKET = rf"(?!{BOX})\["
BOX_OR_BRACKET = re.compile(rf"{BOX}|[][]")
WIDE_BRACKETS = {"[": "［", "]": "］"}
DISCORD_MARKS = re.compile(r"[\\*_~`|\[\]<>]|^\s*(?:[#+-]|[0-9]+\.)")
# What would end a name early in [private="…"].
BREAKS_PRIVATE_TAG = re.compile(r'[][",]|--')


def _escape_with_tag(tag: str, marks: str) -> Callable[[str], str]:
    """Wrap each mark in a tag of its own, so that no text can close the tag that holds it."""
    pattern = re.compile(marks)
    return lambda text: pattern.sub(rf"[{tag}]\g<0>[/{tag}]", text)


def _escape_with_wide_brackets(text: str) -> str:
    return BOX_OR_BRACKET.sub(lambda found: WIDE_BRACKETS.get(found[0], found[0]), text)


def _escape_for_discord(text: str) -> str:
    text = DISCORD_MARKS.sub(_backslash_before_last_character, text)
    # Discord pings even an escaped mention, but not one with a zero-width space in it.
    return text.replace("@", "@\u200b")


def _backslash_before_last_character(found: re.Match[str]) -> str:
    mark = found[0]
    return mark[:-1] + "\\" + mark[-1]


@dataclass(frozen=True)
class Profile:
    """One forum's markup."""

    name: str | Promise
    size: int
    """The most that one post holds."""
    escape: Callable[[str], str]
    styles: Mapping[Style, str]
    """A style that the forum lacks is written plain."""
    escape_url: Callable[[str], str] = safe_url
    whispers: bool = False

    def write_block(self, block: Block) -> str:
        text = "\n".join(map(self.write_line, block.lines))
        if not self.whispers or block.readers is None:
            return text
        # With no name, only the post's author and the GM can read it.
        names = ", ".join(name for name in block.readers if not BREAKS_PRIVATE_TAG.search(name))
        return f'[private="{names}"]{text}[/private]'

    def write_line(self, spans: Line) -> str:
        return "".join(map(self._write_span, spans))

    def _write_span(self, span: Span) -> str:
        """Spaces at its ends stay outside the tag."""
        words = span.text.strip()
        if not words or span.style not in self.styles:
            return self._write_text(span.text)
        before, _words, after = span.text.partition(words)
        inner = self.escape_url(words) if span.style == "link" else self._write_text(words)
        return before + self.styles[span.style].format(inner) + after

    def _write_text(self, text: str) -> str:
        if "link" not in self.styles:
            return self.escape(text)
        written = []
        for place, piece in enumerate(URL.split(text)):
            is_url = place % 2 == 1
            written.append(self._write_span(Span(piece, "link")) if is_url else self.escape(piece))
        return "".join(written)


BBCODE: dict[Style, str] = {"bold": "[b]{}[/b]", "italic": "[i]{}[/i]"}
PROFILES = {
    "dm": Profile(
        name="dm.am",
        size=20_000,
        escape=_escape_with_tag("noparse", rf"{OPENING_BRACKET}|--+"),
        styles=BBCODE | {"struck": "[strike]{}[/strike]", "link": "[link]{}[/link]"},
        escape_url=url_without_double_hyphens,
        whispers=True,
    ),
    "phpbb": Profile(
        name="phpBB",
        size=60_000,
        escape=_escape_with_wide_brackets,
        styles=BBCODE | {"link": "[url]{}[/url]"},
    ),
    "xenforo": Profile(
        name="XenForo",
        size=10_000,
        escape=_escape_with_tag("plain", rf"{OPENING_BRACKET}|@"),
        styles=BBCODE | {"struck": "[s]{}[/s]", "link": "[url]{}[/url]"},
    ),
    "discord": Profile(
        name="Discord",
        size=2_000,
        escape=_escape_for_discord,
        styles={"bold": "**{}**", "italic": "*{}*", "struck": "~~{}~~", "link": "<{}>"},
    ),
    "text": Profile(name=gettext_lazy("Plain text"), size=4_096, escape=str, styles={}),
}
DEFAULT_MARKUP = "dm"


def line(*pieces: str | Span) -> Line:
    """Empty pieces are left out, and line breaks become spaces."""
    spans = (piece if isinstance(piece, Span) else Span(piece) for piece in pieces)
    return tuple(span._replace(text=re.sub(r"\s", " ", span.text)) for span in spans if span.text)


def bold(text: object) -> Span:
    return Span(str(text), "bold")


def paragraphs(text: str, style: Style = "plain") -> list[Line]:
    return [line(Span(paragraph, style)) for paragraph in text.splitlines()]
