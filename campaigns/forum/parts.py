"""Cutting a post into parts that fit. Blocks are cut before they are written, so no cut can fall inside a tag."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from campaigns.forum.markup import Block, Line, Profile

BETWEEN_BLOCKS = "\n\n"
Item = TypeVar("Item")


@dataclass(frozen=True)
class ForumPost:
    """As much as one post on the forum holds."""

    blocks: tuple[Block, ...]
    text: str


def size_of(text: str) -> int:
    """By the strictest count: in UTF-16 units, with a line break as the two characters that a form sends."""
    units = len(text.encode("utf-16-le", "surrogatepass")) // 2
    return units + text.count("\n")


def parts_of(blocks: Iterable[Block], profile: Profile) -> list[ForumPost]:
    pieces = [piece for block in blocks for piece in _cut_block(block, profile)]
    sizes = [size_of(profile.write_block(piece)) for piece in pieces]
    parts = []
    for group in _pack(pieces, sizes, limit=profile.size, gap=size_of(BETWEEN_BLOCKS)):
        text = BETWEEN_BLOCKS.join(map(profile.write_block, group))
        parts.append(ForumPost(tuple(group), text))
    return parts


def _pack(items: list[Item], sizes: list[int], limit: int, gap: int) -> list[list[Item]]:
    """Group the items in order, so that a group's sizes and the gaps between them stay within the limit."""
    groups: list[list[Item]] = []
    used = 0
    for item, size in zip(items, sizes, strict=True):
        if groups and used + gap + size <= limit:
            groups[-1].append(item)
            used += gap + size
        else:
            groups.append([item])
            used = size
    return groups


def _cut_block(block: Block, profile: Profile) -> list[Block]:
    """The block whole, unless it is longer than a part by itself."""
    if size_of(profile.write_block(block)) <= profile.size:
        return [block]
    whisper_tags = profile.write_block(replace(block, lines=()))
    limit = profile.size - size_of(whisper_tags)
    lines = [piece for line in block.lines for piece in _cut_line(line, profile, limit)]
    sizes = [size_of(profile.write_line(line)) for line in lines]
    groups = _pack(lines, sizes, limit, gap=size_of("\n"))
    return [replace(block, lines=tuple(group)) for group in groups]


def _cut_line(line: Line, profile: Profile, limit: int) -> Iterator[Line]:
    is_one_character = len(line) == 1 and len(line[0].text) == 1
    if is_one_character or size_of(profile.write_line(line)) <= limit:
        yield line
        return
    for half in _halves(line):
        yield from _cut_line(half, profile, limit)


def _halves(line: Line) -> tuple[Line, Line]:
    """Cut between spans if there are several, or else after a space near the middle."""
    if len(line) > 1:
        middle = len(line) // 2
        return line[:middle], line[middle:]
    (span,) = line
    text = span.text
    middle = len(text) // 2
    space = text.rfind(" ", len(text) // 4, middle)
    cut = middle if space == -1 else space + 1
    first = span._replace(text=text[:cut])
    second = span._replace(text=text[cut:])
    return (first,), (second,)
