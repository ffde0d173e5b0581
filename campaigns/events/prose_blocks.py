"""Prose as a flat run of blocks, from which it is written in other markups."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it.token import Token

from campaigns.events.prose import HEADING_TAG, parse_prose

SCENE_BREAK = "* * *"


class ProseBlock(NamedTuple):
    kind: Literal["paragraph", "heading", "break"]
    tokens: list[Token]
    quote_depth: int
    shared_depth: int
    """How many of the quotations round it also hold the block before it."""


def blocks_of(text: str) -> Iterator[ProseBlock]:
    quote_depth = 0
    shared_depth = 0
    in_heading = False
    for token in parse_prose(text):
        if token.tag == "blockquote":
            quote_depth += token.nesting
            shared_depth = min(shared_depth, quote_depth)
        elif token.tag == HEADING_TAG:
            in_heading = token.nesting == 1
        elif token.type == "hr":
            yield ProseBlock("break", [], quote_depth, shared_depth)
            shared_depth = quote_depth
        elif token.type == "inline":
            yield ProseBlock("heading" if in_heading else "paragraph", token.children or [], quote_depth, shared_depth)
            shared_depth = quote_depth
