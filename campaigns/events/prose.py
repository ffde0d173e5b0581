"""The one Markdown configuration, for all prose. It suits fiction, and allows no HTML.

These parts of CommonMark are left out:

- Lists, since a dash begins dialogue and a year may begin a sentence.
- Code blocks, since people indent paragraphs and part scenes with tildes.
- Underlined headings, since `---` under a line is a break.
- Link definitions, which would swallow a line such as `[Radio]: over`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from rules.sheet.entry_links import ENTRY_ADDRESS

WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
PICTURE_ADDRESS = re.compile(r"image:([a-z0-9]{1,64})")
EVENT_NUMBER = re.compile(r"(№ ?[1-9][0-9]{0,11})\b")
# A page has its own headings above a post's.
HEADING_TAG = "h3"
MAX_PICTURES = 20


@dataclass(frozen=True)
class ProseLinks:
    """Where prose points on one page."""

    event: str = ""
    """An address with `{}` for the number. Empty where `№17` stays plain text."""
    entry: str = ""
    """An address with `{}` for the key of an entry of the dossier. Empty where a link to one is only its label."""


@dataclass(frozen=True)
class ProsePicture:
    id: str
    address: str
    """Empty where it gives way to its caption."""
    width: int
    height: int


NO_LINKS = ProseLinks()


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(WEB_ADDRESS.match(url) or PICTURE_ADDRESS.fullmatch(url) or ENTRY_ADDRESS.fullmatch(url))


def _make_parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": True, "linkify": True})
    parser.enable(["strikethrough", "linkify"])
    parser.disable(["list", "code", "fence", "lheading", "reference"])
    # Only an address with its scheme is a link: "он.рф" may be a missing space.
    assert parser.linkify
    parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
    return parser


_PARSER = _make_parser()


def parse_prose(text: str, links: ProseLinks = NO_LINKS) -> list[Token]:
    """Block tokens. A link in them leads to the web or as `links` says, and an image is a stored picture."""
    # Word's line breaks are vertical tabs and Unicode separators, which `splitlines` knows and Markdown does not.
    tokens = _PARSER.parse("\n".join(text.splitlines()))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = HEADING_TAG
        if token.children:
            token.children = list(_with_safe_addresses(token.children, links))
    return tokens


def _with_safe_addresses(tokens: list[Token], links: ProseLinks) -> Iterator[Token]:
    """An image from the web becomes a link, so that no reader's browser calls another site unasked."""
    in_dropped_link = False
    for token in tokens:
        if token.type == "image" and not picture_id(token):
            yield from _link_in_place_of(token)
        elif links.entry and (entry := ENTRY_ADDRESS.fullmatch(str(token.attrs.get("href", "")))):
            yield Token("link_open", "a", 1, attrs={"href": links.entry.format(entry[1]), "data-entry": entry[1]})
        elif token.type == "link_open" and not WEB_ADDRESS.match(str(token.attrs["href"])):
            in_dropped_link = True
        elif token.type == "link_close" and in_dropped_link:
            in_dropped_link = False
        else:
            yield token


def picture_id(token: Token) -> str:
    """Empty for any token but a stored picture's."""
    found = PICTURE_ADDRESS.fullmatch(str(token.attrs["src"])) if token.type == "image" else None
    return found[1] if found else ""


def pictures_in(text: str) -> list[str]:
    """The ids of the pictures that this prose shows."""
    ids = (picture_id(child) for token in parse_prose(text) for child in token.children or ())
    return list(dict.fromkeys(filter(None, ids)))


def prose_html(text: str, links: ProseLinks = NO_LINKS, pictures: Iterable[ProsePicture] = ()) -> SafeString:
    """A picture that is not among `pictures` gives way to its caption."""
    tokens = parse_prose(text, links)
    _attach_pictures(tokens, pictures)
    for token in tokens:
        if token.children:
            token.children = list(_for_page(token.children, links))
    return mark_safe(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _attach_pictures(tokens: list[Token], pictures: Iterable[ProsePicture]) -> None:
    by_id = {picture.id: picture for picture in pictures}
    images = [child for token in tokens for child in token.children or () if child.type == "image"]
    for image in images[:MAX_PICTURES]:
        image.meta["picture"] = by_id.get(picture_id(image))


def _for_page(tokens: list[Token], links: ProseLinks) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        if token.type == "link_open":
            token.attrSet("rel", "noopener noreferrer nofollow")
            in_link = True
        elif token.type == "link_close":
            in_link = False

        if token.type == "image":
            yield _picture(token)
        elif token.type == "text" and links.event and not in_link:
            yield from _with_event_links(token.content, links)
        else:
            yield token


def _picture(token: Token) -> Token:
    picture = token.meta.get("picture")
    if not picture or not picture.address:
        return _text(token.content)
    token.attrSet("src", picture.address)
    # With its size known, the page keeps its place while it loads.
    token.attrSet("width", picture.width)
    token.attrSet("height", picture.height)
    token.attrSet("loading", "lazy")
    token.attrSet("tabindex", "0")
    return token


def _with_event_links(text: str, links: ProseLinks) -> Iterator[Token]:
    for piece in EVENT_NUMBER.split(text):
        if EVENT_NUMBER.fullmatch(piece):
            seq = int(piece.removeprefix("№"))
            yield Token("link_open", "a", 1, attrs={"href": links.event.format(seq), "data-seq": seq})
            yield _text(piece)
            yield Token("link_close", "a", -1)
        else:
            yield _text(piece)


def _link_in_place_of(image: Token) -> list[Token]:
    address = str(image.attrs["src"])
    caption = _text(image.content or address)
    if not WEB_ADDRESS.match(address):
        return [caption]
    return [Token("link_open", "a", 1, attrs={"href": address}), caption, Token("link_close", "a", -1)]


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)
