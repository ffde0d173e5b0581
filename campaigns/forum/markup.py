"""A post as styled lines, and each forum's way to write them. Any run of lines closes every tag that it opens."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from campaigns.forum.links import URL, safe_url, url_without_double_hyphens

Style = Literal["plain", "bold", "italic", "struck", "link"]


class Span(NamedTuple):
    text: str
    """Never markup, and never more than one line."""
    style: Style = "plain"
    within: tuple[Style, ...] = ()
    """The styles round its own, the outermost first."""
    quoted: bool = False
    """The same for all the spans of a line."""

    @property
    def styles(self) -> tuple[Style, ...]:
        return tuple(style for style in (*self.within, self.style) if style != "plain")


Line = tuple[Span, ...]


def _is_quoted(spans: Line) -> bool:
    return any(span.quoted for span in spans)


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


def _quote_with_tag(text: str) -> str:
    return f"[quote]{text}[/quote]"


def _quote_with_marks(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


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
    quote: Callable[[str], str] = _quote_with_tag
    whispers: bool = False

    def write_block(self, block: Block) -> str:
        text = self._write_lines(block.lines)
        if not self.whispers or block.readers is None:
            return text
        # With no name, only the post's author and the GM can read it.
        names = ", ".join(name for name in block.readers if not BREAKS_PRIVATE_TAG.search(name))
        return f'[private="{names}"]{text}[/private]'

    def write_line(self, spans: Line) -> str:
        return self._write_lines([spans])

    def _write_lines(self, lines: Sequence[Line]) -> str:
        written = []
        for is_quoted, group in groupby(lines, _is_quoted):
            text = "\n".join(map(self._write_spans, group))
            written.append(self.quote(text) if is_quoted else text)
        return "\n".join(written)

    def _write_spans(self, spans: Iterable[Span], depth: int = 0) -> str:
        """Neighbours that share a style share its tag. The first `depth` of their styles are already open."""
        written = []
        for next_styles, group in groupby(spans, lambda span: span.styles[depth : depth + 1]):
            if not next_styles:
                written += [self._write_text(span.text) for span in group]
            elif next_styles == ("link",):
                written += [self._write_link(span.text) for span in group]
            else:
                written.append(self._in_style(next_styles[0], self._write_spans(group, depth + 1)))
        return "".join(written)

    def _in_style(self, style: Style, text: str) -> str:
        """Spaces at its ends stay outside the tag."""
        words = text.strip()
        if not words or style not in self.styles:
            return text
        before, _words, after = text.partition(words)
        return before + self.styles[style].format(words) + after

    def _write_link(self, url: str) -> str:
        return self._in_style("link", self.escape_url(url)) if "link" in self.styles else self.escape(url)

    def _write_text(self, text: str) -> str:
        if "link" not in self.styles:
            return self.escape(text)
        written = []
        for place, piece in enumerate(URL.split(text)):
            is_url = place % 2 == 1
            written.append(self._write_link(piece) if is_url else self.escape(piece))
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
        quote=_quote_with_marks,
    ),
    "text": Profile(name=gettext_lazy("Plain text"), size=4_096, escape=str, styles={}, quote=_quote_with_marks),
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
