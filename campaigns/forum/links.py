"""Web addresses in a post. Text is escaped by rules that would break an address, so each one is written as a link."""

import re
from contextlib import suppress
from urllib.parse import quote

URL_CHARACTER = r"""[^][\s<>"()«»“”]"""
# Brackets belong to an address only in pairs, and punctuation after it belongs to the sentence.
URL = re.compile(rf"(https?://(?:{URL_CHARACTER}|\({URL_CHARACTER}*\))+(?<![.,;:!?…]))", re.IGNORECASE)
# These could end the link's tag, begin another, or ping a whole chat.
UNSAFE_IN_URL = re.compile(r"""[][\s<>"'`*|\\]|@(?=everyone|here)""")
PUNYCODE_LABEL = re.compile(r"(?<=[/.])xn--[a-z0-9-]+", re.IGNORECASE)
UP_TO_HOST = re.compile(r"[^/]*//[^/?#]*")


def safe_url(url: str) -> str:
    return UNSAFE_IN_URL.sub(lambda found: quote(found[0]), url)


def url_without_double_hyphens(url: str) -> str:
    """For a forum that turns two hyphens into a dash. A host such as `xn--p1ai` is written in its own letters."""
    url = UP_TO_HOST.sub(lambda found: PUNYCODE_LABEL.sub(_decoded_label, found[0]), url, count=1)
    return re.sub(r"(?<=-)-", "%2D", safe_url(url))


def _decoded_label(found: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return found[0].lower().encode().decode("idna")
    return found[0]
