"""Cutting a post into parts that fit. Blocks are cut before they are written, so no cut can fall inside a tag."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from campaigns.forum.markup import Block, Line, Profile, Span

GAP = "\n\n"


@dataclass(frozen=True)
class Part:
    blocks: list[Block]
    text: str


def size_of(text: str) -> int:
    """By the strictest count: in UTF-16 units, with a line break as the two characters that a form sends."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2 + text.count("\n")


def parts_of(blocks: Iterable[Block], profile: Profile) -> list[Part]:
    groups: list[list[tuple[Block, str]]] = []
    used = profile.size
    for block in blocks:
        for piece, text in _pieces(block, profile):
            used += size_of(GAP + text)
            if used > profile.size:
                groups.append([])
                used = size_of(text)
            groups[-1].append((piece, text))
    return [Part([block for block, _ in group], GAP.join(text for _, text in group)) for group in groups]


def _pieces(block: Block, profile: Profile) -> Iterator[tuple[Block, str]]:
    """The block whole, unless it is longer than a part by itself."""
    if size_of(text := profile.block(block)) <= profile.size:
        yield block, text
        return
    snapshot = profile.size - size_of(profile.block(replace(block, lines=())))
    runs: list[list[Line]] = []
    used = snapshot
    for short in (short for each in block.lines for short in _short_lines(each, profile, snapshot)):
        size = size_of(profile.block(Block((short,))))
        used += size_of("\n") + size
        if used > snapshot:
            runs.append([])
            used = size
        runs[-1].append(short)
    for run in runs:
        piece = replace(block, lines=tuple(run))
        yield piece, profile.block(piece)


def _short_lines(line: Line, profile: Profile, snapshot: int) -> Iterator[Line]:
    if size_of(profile.block(Block((line,)))) <= snapshot or (len(line) == 1 and len(line[0].text) == 1):
        yield line
        return
    for half in _halves(line):
        yield from _short_lines(half, profile, snapshot)


def _halves(line: Line) -> tuple[Line, Line]:
    """Between spans if it has several, or else after a space near the middle."""
    if len(line) > 1:
        return line[: len(line) // 2], line[len(line) // 2 :]
    text, style = line[0]
    cut = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
    return (Span(text[:cut], style),), (Span(text[cut:], style),)
