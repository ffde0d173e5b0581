"""A live page is a list of regions. The same regions draw the page and its updates, so the two cannot differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe

from campaigns.rendering.view_model import ViewModel

MORPH = ' hx-swap-oob="morph"'


@dataclass(frozen=True, slots=True)
class Region:
    """An element of a page that is replaced whenever its view-model changes.

    A view-model may hold a `LongGroup`. If nothing else in it has changed, only that group's changes are sent.
    """

    id: str
    model: ViewModel

    def element(self, attributes: str = "") -> SafeString:
        return mark_safe(f'<div id="{self.id}" class="region"{attributes}>{self.model.html()}</div>')

    def updates(self, old: "Region | Group | None") -> Iterator[str]:
        """What a page that holds `old` must be sent."""
        if not isinstance(old, Region) or type(old.model) is not type(self.model):
            yield self.element(MORPH)
            return
        if old.model == self.model:
            return
        old_fields = vars(old.model)
        changed = {name: value for name, value in vars(self.model).items() if value != old_fields[name]}
        # A template may treat an empty group differently.
        if not all(_is_filled_long_group(new) and old_fields[name].members for name, new in changed.items()):
            yield self.element(MORPH)
            return
        for name, group in changed.items():
            yield from group.updates(old_fields[name])


@dataclass(frozen=True, slots=True)
class Group:
    """A list of regions. It is sent whole when a member comes, goes or moves."""

    id: str
    members: Sequence["Region | Group"]

    def element(self, attributes: str = "") -> SafeString:
        members = "".join(member.element() for member in self.members)
        return mark_safe(f'<div id="{self.id}" class="regions"{attributes}>{members}</div>')

    def updates(self, old: "Region | Group | None") -> Iterator[str]:
        if not isinstance(old, Group):
            yield self.element(MORPH)
        elif self.member_ids() == old.member_ids():
            yield from updates_of(self.members, old.members)
        else:
            yield from self._new_membership(old)

    def member_ids(self) -> list[str]:
        return [member.id for member in self.members]

    def _new_membership(self, old: "Group") -> Iterator[str]:
        yield self.element(MORPH)


class LongGroup(Group):
    """A list that grows with the campaign. When a member comes or goes, only that is sent."""

    def _new_membership(self, old: Group) -> Iterator[str]:
        ids = self.member_ids()
        old_ids = old.member_ids()
        staying = set(ids) & set(old_ids)
        if [each for each in ids if each in staying] != [each for each in old_ids if each in staying]:
            yield self.element(MORPH)
            return
        gone = " ".join(each for each in old_ids if each not in staying)
        newcomers = "".join(
            member.element(f' data-after="{previous_id}"')
            for previous_id, member in zip(["", *ids], self.members, strict=False)
            if member.id not in staying
        )
        yield f'<div id="{self.id}" hx-swap-oob="members" data-gone="{gone}">{newcomers}</div>'
        yield from updates_of([member for member in self.members if member.id in staying], old.members)


Regions = list[Region | Group]


def _is_filled_long_group(value: object) -> bool:
    return isinstance(value, LongGroup) and bool(value.members)


def updates_of(regions: Sequence[Region | Group], held: Sequence[Region | Group]) -> Iterator[str]:
    """What brings a page from the `held` regions to these."""
    held_by_id = {region.id: region for region in held}
    for region in regions:
        old = held_by_id.get(region.id)
        if region is not old:
            yield from region.updates(old)


def emptied_region(element_id: str) -> str:
    """The update that takes a region's contents off a page."""
    return f'<div id="{element_id}" class="region"{MORPH}></div>'
