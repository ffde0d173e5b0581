"""Any text links to an entry of the dossier as `[label](entry:KEY)`."""

import re
from collections.abc import Container, Mapping

ENTRY_ADDRESS = re.compile(r"entry:([a-z0-9]{1,40})")
ENTRY_LINK = re.compile(r"\[((?:\\.|[^\[\]\\]){0,200})\]\(entry:([a-z0-9]{1,40})\)")
MARKDOWN_SIGN = re.compile(r"[\\\[\]*_`~<&]")


def entry_link(label: str, key: str) -> str:
    escaped = MARKDOWN_SIGN.sub(r"\\\g<0>", label)
    return f"[{escaped}](entry:{key})"


def linked_entries(text: str) -> set[str]:
    return set(ENTRY_ADDRESS.findall(text))


def without_links_to(text: str, keys: Container[str]) -> str:
    """A link to one of these leaves only its label."""
    if "entry:" not in text:
        return text
    text = ENTRY_LINK.sub(lambda link: link[1] if link[2] in keys else link[0], text)
    # A link in a rarer form, or a mistyped one, loses its address.
    return ENTRY_ADDRESS.sub(lambda address: "" if address[1] in keys else address[0], text)


def with_new_links(text: str, new_keys: Mapping[str, str]) -> str:
    return ENTRY_ADDRESS.sub(lambda address: f"entry:{new_keys.get(address[1], address[1])}", text)
