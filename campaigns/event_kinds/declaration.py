"""What can be said about a kind of event, and the registry of all kinds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from campaigns.event_kinds.payloads import Payload

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PayloadType = TypeVar("PayloadType", bound=Payload)


@dataclass(frozen=True, eq=False, repr=False)
class EventKind(Generic[PayloadType]):
    name: str
    """It is stored and sent by the API, so it never changes."""
    payload: type[PayloadType]

    title: "StrOrPromise" = ""
    """With gaps such as `%(name)s`, which the payload fills. The name of the event's move is added after it."""
    implied_paths: tuple[str, ...] = ("letter",)
    """Changes to these paths go without saying, so its card leaves them out."""
    done_for_actor: bool = False
    """A player does it for a character, so its card says when someone else did."""
    needs_entries: bool = False
    """A reader who may see none of its entries is not shown the event."""
    has_card: bool = True
    """Without one, the log, the chronicle and forum copies leave it out. The API and archives still have it."""

    in_story: bool = False
    """It is a part of the story. Otherwise it is bookkeeping, unless its payload names a stream."""
    holds_post: bool = False
    """If its first entry is text, that is a post: words that a person wrote."""

    closes_decision: bool = False
    repeats_entries: bool = False
    """Its entries are a copy of another event's: their dice and changes must not be counted twice."""

    undone_by: Literal["gm", "author", "nobody"] = "gm"
    """With `author`, a player may also undo their own latest one."""
    withdrawn_by_undo: bool = False
    """Showing its contents is all that it does, so undoing it withdraws the whole of it."""

    search_group: Literal["", "posts", "talk", "amends"] = ""
    """The chronicle's filter that finds it."""
    chapter: Literal["", "operation", "scene", "interlude"] = ""
    """What it begins in the chronicle. An interlude is the time between two operations."""

    forum_copy: Literal["whole", "prelude", "merged", "amendment", "comment"] = "whole"
    """How it is copied to a forum.

    - `prelude`: left out if it has nothing to tell and a later answer in its chain follows.
    - `merged`: one person's run of them on one sheet is told once.
    - `amendment`: it quotes the events that it is about, struck through.
    - `comment`: it quotes them as they are.
    """
    uncopied_paths: tuple[str, ...] = ()
    """Changes that its card shows and a forum copy leaves out."""

    @property
    def amends(self) -> bool:
        """It undoes, corrects or comments on the events that it is about."""
        return self.forum_copy in ("amendment", "comment")

    def __repr__(self) -> str:
        return f"EventKind({self.name!r})"


_REGISTRY: dict[str, EventKind[Any]] = {}


def declare(kind: EventKind[PayloadType]) -> EventKind[PayloadType]:
    if kind.name in _REGISTRY:
        raise ValueError(f"The event kind {kind.name} is declared twice.")
    _REGISTRY[kind.name] = kind
    return kind


def kind_named(name: str) -> EventKind[Any]:
    """A kind that only a newer server knows can come in an archive. It gets the default behaviour."""
    return _REGISTRY.get(name) or EventKind(name, Payload)


def names_where(test: Callable[[EventKind[Any]], object]) -> list[str]:
    """For a query: `events.filter(kind__in=names_where(lambda kind: kind.chapter))`."""
    return [kind.name for kind in _REGISTRY.values() if test(kind)]
