"""Writing text into a Markdown file that other programs will read."""

import re


def narration_markdown(text: str) -> str:
    """The same post for other programs, which may allow what this one does not."""
    text = re.sub(r"\](?=:|\((?!https?://))", "&#93;", text.replace("<", "&lt;"))
    return text.replace("![", "&#33;[")


def inert(text: str) -> str:
    """Text that Markdown shows just as it is, on one line."""
    text = re.sub(r"[\\`*_\[\]<>#|~&]|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
