"""A live page is a list of regions. The same regions draw the page and its updates, so the two cannot differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe

from campaigns.rendering.view_model import ViewModel

MORPH = ' hx-swap-oob="morph"'

Contents = dict[str, ViewModel | tuple[str, ...]]
"""What a page holds, by element id: each region's view-model, and the ids of each group's members."""


@dataclass(frozen=True, slots=True)
class Region:
    """An element of a page that is replaced whenever its view-model changes."""

    id: str
    model: ViewModel

    def element(self, attributes: str = "") -> SafeString:
        return mark_safe(f'<div id="{self.id}" class="region"{attributes}>{self.model.html()}</div>')

    def add_to(self, contents: Contents) -> None:
        contents[self.id] = self.model

    def updates(self, held: Contents) -> Iterator[str]:
        """What a page that holds `held` must be sent."""
        old = held.get(self.id)
        if old is not self.model and old != self.model:
            yield self.element(MORPH)


@dataclass(frozen=True, slots=True)
class Group:
    """A list of regions. It is sent whole when a member comes, goes or moves."""

    id: str
    members: Sequence["Region | Group"]

    def element(self, attributes: str = "") -> SafeString:
        members = "".join(member.element() for member in self.members)
        return mark_safe(f'<div id="{self.id}" class="regions"{attributes}>{members}</div>')

    def add_to(self, contents: Contents) -> None:
        contents[self.id] = self._member_ids()
        for member in self.members:
            member.add_to(contents)

    def updates(self, held: Contents) -> Iterator[str]:
        if held.get(self.id) != self._member_ids():
            yield self.element(MORPH)
            return
        for member in self.members:
            yield from member.updates(held)

    def _member_ids(self) -> tuple[str, ...]:
        return tuple(member.id for member in self.members)


Regions = list[Region | Group]


def contents_of(regions: Regions) -> Contents:
    contents: Contents = {}
    for region in regions:
        region.add_to(contents)
    return contents


def emptied_region(element_id: str) -> str:
    """The update that takes a region's contents off a page."""
    return f'<div id="{element_id}" class="region"{MORPH}></div>'
