"""A described event as plain text."""

from django.utils.translation import gettext as _
from markdown_it.token import Token

from campaigns.chronicle.plain import line_of
from campaigns.events.description import Description
from campaigns.events.parts import DescriptionPart, PostPart, TextPart
from campaigns.events.prose import parse_prose


def body_of(event: Description) -> str:
    parts = [part for part in event.parts if not (isinstance(part, PostPart) and part.withdrawn)]
    return "\n".join(filter(None, map(_text_of, parts)))


def _text_of(part: DescriptionPart) -> str:
    if not (isinstance(part, TextPart) and part.markdown):
        return line_of(part)
    paragraphs = (_paragraph(token.children) for token in parse_prose(part.text) if token.children)
    return "\n\n".join(paragraphs)


def _paragraph(tokens: list[Token]) -> str:
    text = ""
    address = ""
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            text += "\n"
        elif token.type == "image":
            text += f"[{token.content or _('picture')}]"
        elif token.type == "link_open":
            address = "" if token.info == "auto" else str(token.attrs["href"])
        elif token.type == "link_close" and address:
            text += f" ({address})"
        else:
            text += token.content
    return text
