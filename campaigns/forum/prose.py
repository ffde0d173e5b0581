"""Prose as styled lines, which each forum then writes in its own markup."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from markdown_it.token import Token

from campaigns.events.prose_blocks import SCENE_BREAK, ProseBlock, blocks_of
from campaigns.forum.markup import Line, Span, Style, line

STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "s": "struck"}
"""By the tag of a token that opens or closes one."""


def prose_lines(text: str, styles: tuple[Style, ...] = ()) -> list[Line]:
    """An empty line parts two paragraphs. A heading is bold, and a quotation inside another joins it."""
    lines: list[Line] = []
    for block in blocks_of(text):
        if lines:
            lines.append((Span("", quoted=True),) if block.shared_depth else ())
        lines += [_quoted(spans) if block.quote_depth else spans for spans in _lines_of(block, styles)]
    return lines


def _quoted(spans: Line) -> Line:
    return tuple(span._replace(quoted=True) for span in spans)


def _lines_of(block: ProseBlock, styles: tuple[Style, ...]) -> Iterator[Line]:
    if block.kind == "break":
        yield line(SCENE_BREAK)
        return
    spans: list[Span] = []
    open_styles = list(styles)
    if block.kind == "heading":
        open_styles.append("bold")
    link = None
    for token in block.tokens:
        within = tuple(dict.fromkeys(open_styles))
        if token.tag in STYLES and token.nesting == 1:
            open_styles.append(STYLES[token.tag])
        elif token.tag in STYLES:
            open_styles.pop()
        elif token.type in ("softbreak", "hardbreak"):
            yield line(*spans)
            spans = []
        elif token.type == "link_open":
            link = token
        elif token.type == "link_close":
            spans += _address_after_label(link, within)
            link = None
        elif token.type == "image":
            spans.append(Span(_in_place_of_picture(token.content), within=within))
        else:
            spans.append(Span(token.content, "link" if _shows_its_address(link) else "plain", within))
    yield line(*spans)


def _shows_its_address(link: Token | None) -> bool:
    return link is not None and link.info == "auto"


def _address_after_label(link: Token | None, within: tuple[Style, ...]) -> list[Span]:
    """dm.am has no link with a label, so every forum gets the address in brackets."""
    if not link or _shows_its_address(link):
        return []
    return [Span(" (", within=within), Span(str(link.attrs["href"]), "link", within), Span(")", within=within)]


def _in_place_of_picture(caption: str) -> str:
    """A picture is served only inside the campaign, so a forum could not show it."""
    return _("(picture: %(caption)s)") % {"caption": caption} if caption else _("(picture)")
