"""What a transport is given to send."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """Plain text, in its reader's language."""

    subject: str
    text: str
    """Complete in itself, with its links."""
    summary: str = ""
    """Goes under `subject` where a tap opens `url`, so it has no links."""
    url: str = ""


def shortened(text: str, most: int) -> str:
    """On one line."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
