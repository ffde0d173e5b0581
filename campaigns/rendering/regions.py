"""A live page is a list of regions. The same regions draw the page and its updates, so the two cannot differ."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from sys import getsizeof
from threading import Lock
from typing import Any, TypeVar

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

BYTES_KEPT = 24_000_000
MORPH = ' hx-swap-oob="morph"'

Sent = dict[str, tuple[Hashable, int]]
"""What a socket's page holds: for each region, its key and the hash of its HTML."""

Made = TypeVar("Made")

_rendered: OrderedDict[Hashable, Any] = OrderedDict()
_size = 0
_keeping = Lock()


def cached_render(key: Hashable, make: Callable[[], Made]) -> Made:
    """What `make` gives in the active language. It is called only if nobody has lately asked with this key."""
    global _size
    key = (key, get_language())
    with _keeping:
        if key in _rendered:
            _rendered.move_to_end(key)
            return _rendered[key]
    made = make()
    with _keeping:
        if key not in _rendered:
            _rendered[key] = made
            _size += _size_of(made)
        while _size > BYTES_KEPT:
            _size -= _size_of(_rendered.popitem(last=False)[1])
    return made


def _size_of(made: object) -> int:
    """With a guess at its key."""
    return getsizeof(made) + 1000


@dataclass(slots=True)
class Region:
    id: str
    key: Hashable
    """All that its HTML depends on beside its id and the language. Viewers with equal keys share one rendering."""
    draw: Callable[[], str]
    _html: str | None = None

    def html(self) -> str:
        if self._html is None:
            self._html = cached_render((self.id, self.key), lambda: self.draw().strip())
        return self._html

    def element(self, attributes: str = "") -> SafeString:
        return mark_safe(f'<div id="{self.id}" class="region"{attributes}>{self.html()}</div>')

    def note(self, sent: Sent) -> None:
        """The page holds it. Nothing is drawn, so that opening a socket is cheap."""
        sent[self.id] = (self.key, 0)

    def updates(self, sent: Sent, now: Sent) -> list[str]:
        """What a page that holds `sent` lacks. `now` is told what it will hold then."""
        old = sent.get(self.id)
        now[self.id] = new = old if old and old[0] == self.key else (self.key, hash(self.html()))
        return [] if old and old[1] == new[1] else [self.element(MORPH)]


@dataclass(slots=True)
class Group:
    """A list of regions, which is sent whole when its members change."""

    id: str
    members: Sequence["Region | Group"]

    def element(self, attributes: str = "") -> SafeString:
        inner = "".join(member.element() for member in self.members)
        return mark_safe(f'<div id="{self.id}" class="regions"{attributes}>{inner}</div>')

    def _roll_call(self) -> tuple[None, int]:
        return None, hash(tuple([member.id for member in self.members]))

    def note(self, sent: Sent) -> None:
        sent[self.id] = self._roll_call()
        for member in self.members:
            member.note(sent)

    def updates(self, sent: Sent, now: Sent) -> list[str]:
        now[self.id] = roll_call = self._roll_call()
        changes = [change for member in self.members for change in member.updates(sent, now)]
        return changes if sent.get(self.id) == roll_call else [self.element(MORPH)]


def clear_render_cache() -> None:
    global _size
    with _keeping:
        _rendered.clear()
        _size = 0
