"""A live page is a list of regions. The same regions draw the page and its updates, so the two cannot differ."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from threading import Lock

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

RENDERINGS_KEPT = 4000
MORPH = ' hx-swap-oob="morph"'

Sent = dict[str, tuple[Hashable, int]]
"""What a socket's page holds: for each region, its key and the hash of its HTML."""

_rendered: OrderedDict[Hashable, str] = OrderedDict()
_keeping = Lock()


@dataclass(frozen=True)
class Region:
    id: str
    key: Hashable
    """All that its HTML depends on beside its id and the language. Viewers with equal keys share one rendering."""
    draw: Callable[[], str]

    def html(self) -> str:
        key = (self.id, self.key, get_language())
        with _keeping:
            if (html := _rendered.get(key)) is not None:
                _rendered.move_to_end(key)
                return html
        html = self.draw().strip()
        with _keeping:
            _rendered[key] = html
            if len(_rendered) > RENDERINGS_KEPT:
                _rendered.popitem(last=False)
        return html

    def element(self, attributes: str = "") -> SafeString:
        return mark_safe(f'<div id="{self.id}" class="region"{attributes}>{self.html()}</div>')

    def updates(self, sent: Sent, now: Sent) -> list[str]:
        """What a page that holds `sent` lacks. `now` is told what it will hold then."""
        old = sent.get(self.id)
        now[self.id] = new = old if old and old[0] == self.key else (self.key, hash(self.html()))
        return [] if old and old[1] == new[1] else [self.element(MORPH)]


@dataclass(frozen=True)
class Group:
    """A list of regions, which is sent whole when its members change."""

    id: str
    members: Sequence["Region | Group"]

    def element(self, attributes: str = "") -> SafeString:
        inner = "".join(member.element() for member in self.members)
        return mark_safe(f'<div id="{self.id}" class="regions"{attributes}>{inner}</div>')

    def updates(self, sent: Sent, now: Sent) -> list[str]:
        now[self.id] = roll_call = (0, hash(tuple([member.id for member in self.members])))
        changes = [change for member in self.members for change in member.updates(sent, now)]
        return changes if sent.get(self.id) == roll_call else [self.element(MORPH)]


def forget_renderings() -> None:
    with _keeping:
        _rendered.clear()
