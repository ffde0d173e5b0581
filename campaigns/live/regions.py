"""A live page is a list of regions. The same regions draw the page and its updates, so the two cannot differ."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from threading import Lock

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

RENDERINGS_KEPT = 4000
MORPH = ' hx-swap-oob="morph"'

Sent = dict[str, int]
"""What a socket's page holds: a hash for each region."""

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

    def remember(self, sent: Sent) -> None:
        sent[self.id] = hash(self.html())

    def updates(self, sent: Sent) -> Iterator[str]:
        if sent.get(self.id) != hash(self.html()):
            yield self.element(MORPH)


@dataclass(frozen=True)
class Group:
    """A list of regions, which is sent whole when its members change."""

    id: str
    members: Sequence["Region | Group"]

    def element(self, attributes: str = "") -> SafeString:
        inner = "".join(member.element() for member in self.members)
        return mark_safe(f'<div id="{self.id}" class="regions"{attributes}>{inner}</div>')

    def _roll_call(self) -> int:
        return hash(tuple(member.id for member in self.members))

    def remember(self, sent: Sent) -> None:
        sent[self.id] = self._roll_call()
        for member in self.members:
            member.remember(sent)

    def updates(self, sent: Sent) -> Iterator[str]:
        if sent.get(self.id) != self._roll_call():
            yield self.element(MORPH)
        else:
            for member in self.members:
                yield from member.updates(sent)
