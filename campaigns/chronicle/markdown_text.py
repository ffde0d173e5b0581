"""Writing text into a Markdown file for other programs, which read lists, code and HTML where Muster does not."""

import re

from markdown_it.token import Token

from campaigns.events.prose_blocks import SCENE_BREAK, blocks_of

MARKS = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|!$")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# The file's own headings are above a post's.
STARTS = {"paragraph": "", "heading": "#### ", "break": SCENE_BREAK}


def inert(text: str) -> str:
    """Text that Markdown shows just as it is, on one line."""
    return _escaped(" ".join(text.split()))


def _escaped(text: str) -> str:
    text = MARKS.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))
    return LIST_NUMBER.sub(r"\1\\\2", text)


def portable_prose(text: str) -> str:
    """Prose as CommonMark that looks in any program as it does here."""
    lines: list[str] = []
    for block in blocks_of(text):
        if lines:
            lines.append("> " * block.shared_depth)
        written = STARTS[block.kind] + _inline(block.tokens)
        lines += ["> " * block.quote_depth + line for line in written.splitlines()]
    return "\n".join(lines)


def _inline(tokens: list[Token]) -> str:
    written = []
    address = ""
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            written.append("  \n")
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            written.append("[")
        elif token.type == "link_close":
            written.append(f"](<{address}>)")
        elif token.type == "code_inline":
            written.append(f"{token.markup} {token.content} {token.markup}")
        elif token.nesting:
            written.append(token.markup)
        else:
            written.append(_escaped(token.content))
    return "".join(written)
