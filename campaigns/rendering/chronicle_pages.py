"""View-models of the chronicle's pages."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from django.utils.safestring import SafeString

from campaigns.chronicle import chapters, past, search
from campaigns.chronicle.fallen import Fallen, fallen_of
from campaigns.events.description import Description
from campaigns.events.log import find_event
from campaigns.events.parts import ChangePart
from campaigns.events.prose import ProseLinks
from campaigns.rendering.chronicle import entry_html
from campaigns.rendering.dossier import entry_addresses_for
from campaigns.rendering.sheets import PrintedSheet, printed_sheet
from campaigns.rendering.view_model import Named
from campaigns.visibility import Viewer
from rules.sheet.fields import long_text_fields
from rules.sheet.kinds import FIGHTERS
from rules.state import TABLE
from sheets.display import Display
from sheets.items import Item

FOLDS = {"story": "", "talk": "talk", "": "bookkeeping"}
"""By an event's stream."""


class UrlFor(Protocol):
    """Gives the address of a chronicle page for this reader, who may have come by the public link."""

    def __call__(self, name: str, *arguments: Any, **query: Any) -> str: ...


@dataclass(frozen=True)
class Link:
    title: str
    url: str
    current: bool
    children: tuple["Link", ...] = ()


@dataclass(frozen=True)
class Entry:
    """One event, with the link that stands beside it."""

    seq: int
    html: SafeString
    sheet_url: str = ""
    story_url: str = ""
    fold: str = ""
    """`talk` or `bookkeeping`, for what the story folds into a line that opens."""


@dataclass(frozen=True)
class SearchForm:
    query: search.Query
    sheets: tuple[Named, ...]
    moves: tuple[Named, ...]
    groups: tuple[Named, ...]


@dataclass(frozen=True)
class StoryPage:
    entries: tuple[Entry, ...]
    contents: tuple[Link, ...]
    first_url: str
    earlier_url: str
    later_url: str
    latest_url: str


@dataclass(frozen=True)
class ResultsPage:
    entries: tuple[Entry, ...]
    is_full: bool
    searched_to: int
    more_url: str
    any_found: bool
    """By this request or by the earlier requests of the same search."""


class Memorial(NamedTuple):
    character: Fallen
    sheet_url: str


@dataclass(frozen=True)
class PastSheetPage:
    name: str
    seq: int
    last_seq: int
    sheet: PrintedSheet | None
    long_texts: tuple[Item, ...]
    event_html: str
    earlier_url: str
    later_url: str
    story_url: str
    other_sheets: tuple[Link, ...]


def search_form(viewer: Viewer, query: search.Query) -> SearchForm:
    moves = [Named(key, viewer.words(move.name)) for key, move in viewer.known_moves().items()]
    return SearchForm(
        query=query,
        sheets=_fighters(viewer),
        moves=tuple(sorted(moves, key=lambda move: move.name)),
        groups=tuple(Named(group, str(label)) for group, label in search.GROUPS.items()),
    )


def story_page(viewer: Viewer, url_for: UrlFor, start: int, end: int) -> StoryPage:
    """The page that begins at `start` or, if that is 0, the one that stops before `end`."""
    if start:
        page = chapters.page_from(viewer, start)
        reading_at = start
    else:
        page = chapters.page_until(viewer, end)
        reading_at = min(end - 1, viewer.seq)
    return StoryPage(
        entries=tuple(_story_entry(viewer, url_for, event, start) for event in page.events),
        contents=_contents(viewer, url_for, reading_at),
        first_url=_story_url(url_for, 1),
        earlier_url=url_for("chronicle", before=page.earlier) if page.earlier else "",
        later_url=_story_url(url_for, page.later) if page.later else "",
        latest_url=url_for("chronicle"),
    )


def results_page(
    viewer: Viewer, url_for: UrlFor, url_name: str, query: search.Query, before: int, found_earlier: bool
) -> ResultsPage:
    results = search.find(viewer, query, before)
    entries = [_found_entry(viewer, url_for, event) for event in results.events]
    any_found = found_earlier or bool(entries)
    more_url = ""
    if results.before:
        more_url = url_for(url_name, **asdict(query), before=results.before, any=int(any_found))
    return ResultsPage(tuple(entries), results.is_full, results.before, more_url, any_found)


def memorials(viewer: Viewer, url_for: UrlFor) -> tuple[Memorial, ...]:
    found = []
    for character in fallen_of(viewer):
        url = url_for("sheet_at", character.key, character.death.seq) if character.death else ""
        found.append(Memorial(character, url))
    return tuple(found)


def past_sheet_page(viewer: Viewer, url_for: UrlFor, key: str, seq: int) -> PastSheetPage:
    seq = min(seq, viewer.seq)
    sheet = past.sheet_then(viewer, key, seq)
    earlier = past.previous_event(viewer, key, seq)
    later = past.next_event(viewer, key, seq)
    event = find_event(viewer, seq)
    others = []
    for other in _fighters(viewer):
        others.append(Link(other.name, url_for("sheet_at", other.key, seq), current=other.key == key))
    return PastSheetPage(
        name=viewer.name_of(key),
        seq=seq,
        last_seq=viewer.seq,
        sheet=printed_sheet(viewer.campaign_id, sheet) if sheet else None,
        long_texts=_long_texts(sheet) if sheet else (),
        event_html=_entry_html(viewer, url_for, event) if event else "",
        earlier_url=url_for("sheet_at", key, earlier) if earlier else "",
        later_url=url_for("sheet_at", key, later) if later else "",
        story_url=_story_url(url_for, seq),
        other_sheets=tuple(others),
    )


def _long_texts(display: Display) -> tuple[Item, ...]:
    return tuple(display.item(field.path) for field in long_text_fields(display.sheet))


def _fighters(viewer: Viewer) -> tuple[Named, ...]:
    choices = []
    for kind in FIGHTERS:
        choices += [Named(key, name) for key, name in viewer.names(kind).items()]
    return tuple(choices)


def _story_url(url_for: UrlFor, start: int) -> str:
    return url_for("chronicle", **{"from": start})


def _entry_html(viewer: Viewer, url_for: UrlFor, event: Description) -> SafeString:
    address = url_for("chronicle")
    links = ProseLinks(event=address + ("&" if "?" in address else "?") + "from={}", entry=entry_addresses_for(viewer))
    return entry_html(event, links, picture_address=partial(url_for, "picture"))


def _found_entry(viewer: Viewer, url_for: UrlFor, event: Description) -> Entry:
    story_url = _story_url(url_for, event.seq)
    return Entry(event.seq, _entry_html(viewer, url_for, event), story_url=story_url)


def _story_entry(viewer: Viewer, url_for: UrlFor, event: Description, start: int) -> Entry:
    key = _main_sheet(event)
    sheet_url = url_for("sheet_at", key, event.seq) if viewer.knows(key) else ""
    fold = "" if event.seq == start else FOLDS[event.stream]
    return Entry(event.seq, _entry_html(viewer, url_for, event), sheet_url=sheet_url, fold=fold)


def _main_sheet(event: Description) -> str:
    """The key of its actor, or else of the first sheet that it changed."""
    changed = [part.sheet for part in event.parts if isinstance(part, ChangePart)]
    for key in (event.actor_key, *changed):
        if key and key != TABLE:
            return key
    return ""


def _contents(viewer: Viewer, url_for: UrlFor, seq: int) -> tuple[Link, ...]:
    """Every operation, and the scenes of the one that is being read."""
    operations = chapters.operations_of(viewer)
    if not operations:
        return ()
    current = chapters.chapter_at(operations, seq) or operations[0]
    links = []
    for operation in operations:
        is_current = operation is current
        scenes = _scene_links(url_for, operation, seq) if is_current else ()
        links.append(Link(operation.title, _story_url(url_for, operation.seq), is_current, scenes))
    return tuple(links)


def _scene_links(url_for: UrlFor, operation: chapters.Chapter, seq: int) -> tuple[Link, ...]:
    current = chapters.chapter_at(operation.scenes, seq)
    return tuple(Link(scene.title, _story_url(url_for, scene.seq), scene is current) for scene in operation.scenes)
