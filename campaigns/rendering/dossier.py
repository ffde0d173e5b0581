"""The dossier: its list, one entry, and the menu that links a text to an entry."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.chronicle.search import Query
from campaigns.errors import not_found
from campaigns.events.pictures import picture_address
from campaigns.events.prose import ProseLinks, parse_prose, prose_html
from campaigns.rendering.regions import Region, Regions
from campaigns.rendering.sheet_cards import sheet_card_region
from campaigns.rendering.view_model import ViewModel, shared
from campaigns.roles import Role
from campaigns.visibility import Viewer, VisibleSheet
from rules import caching
from rules.sheet.entry_links import ENTRY_LINK, entry_link
from rules.sheet.kinds import stage_kinds
from rules.state import TABLE, Sheet
from rules.words import fold

EXCERPT_LENGTH = 110
SECTIONS = {
    "person": gettext_lazy("People"),
    "place": gettext_lazy("Places"),
    "document": gettext_lazy("Documents"),
    "note": gettext_lazy("Notes"),
}


@dataclass(frozen=True)
class EntryTile(ViewModel):
    template = "dossier/tile.html"

    key: str
    url: str
    name: str
    excerpt: str
    image_url: str
    secrecy: str
    """For a GM: who sees it, unless everyone does."""
    opens_in_panel: bool


@dataclass(frozen=True)
class Section:
    title: str
    tiles: tuple[EntryTile, ...]


@dataclass(frozen=True)
class Confidant:
    """A member to whom a hidden entry can be shown."""

    name: str
    path: str
    sees_it: bool


@dataclass(frozen=True)
class EntryView(ViewModel):
    template = "dossier/entry.html"

    campaign_id: str
    key: str
    url: str
    name: str
    category: str
    author: str
    image_url: str
    text: SafeString
    gm_notes: SafeString
    link: str
    """The Markdown that links to it. Empty for a reader who cannot write."""
    can_edit: bool
    gm: bool
    is_hidden: bool
    secrecy: str
    confidants: tuple[Confidant, ...]
    in_panel: bool


@dataclass(frozen=True)
class EntryChoice:
    name: str
    link: str
    """In Markdown."""
    is_secret: bool


@dataclass(frozen=True)
class EntryPicker(ViewModel):
    template = "dossier/picker.html"

    choices: tuple[EntryChoice, ...]


def entry_addresses(campaign_id: str, as_seat: str = "") -> str:
    """With `{}` for an entry's key."""
    query = f"?as={as_seat}" if as_seat else ""
    return f"{reverse('dossier', args=[campaign_id])}{{}}/{query}"


def entry_addresses_for(viewer: Viewer) -> str:
    """Empty for the public, who have no dossier."""
    return entry_addresses(viewer.campaign_id, viewer.key if viewer.borrowed else "") if viewer.seat else ""


def entry_sheet(viewer: Viewer, key: str) -> Sheet:
    sheet = viewer.sheet(key)
    if sheet.kind != "note":
        raise not_found()
    return sheet


def stage_regions(viewer: Viewer) -> Regions:
    """Clocks and pinned notes."""
    on_stage = (visible for visible in viewer.visible_sheets(*stage_kinds()) if _is_pinned(visible.sheet))
    return [sheet_card_region(viewer.directory, visible) for visible in on_stage]


def scene_entry_regions(viewer: Viewer) -> Regions:
    """The entries of the running scene. The rest of the dossier has its own page."""
    running_scene = viewer.visible_sheet(TABLE).sheet.running_scene
    if not running_scene:
        return []
    notes = (visible.sheet for visible in viewer.visible_sheets("note"))
    entries = (note for note in notes if note.scene == running_scene and not _is_pinned(note))
    return [Region(f"entry-{entry.key}", entry_tile(viewer, entry, opens_in_panel=True)) for entry in entries]


def _is_pinned(sheet: Sheet) -> bool:
    return not sheet.category and not sheet.author


def found_entries(viewer: Viewer, query: Query) -> list[Sheet]:
    """By name. With no words to look for, all that the reader may see."""
    entries = map(viewer.sheet, viewer.keys_with_prepared("note"))
    found = [entry for entry in entries if query.is_in(_searched_text(entry))]
    return sorted(found, key=lambda entry: fold(entry.name))


def found_tiles(viewer: Viewer, query: Query) -> list[EntryTile]:
    """What a member's search of the chronicle finds here. Its filters are for events, and rule entries out."""
    if not viewer.seat or not query.words or query != Query(text=query.text):
        return []
    return [entry_tile(viewer, entry) for entry in found_entries(viewer, query)]


def _searched_text(entry: Sheet) -> str:
    return ENTRY_LINK.sub(r"\1", f"{entry.name} {entry.body} {entry.gm_notes}")


def dossier_sections(viewer: Viewer, query: Query) -> tuple[Section, ...]:
    """Only those that have something in them."""
    tiles: dict[str, list[EntryTile]] = {category: [] for category in SECTIONS}
    for entry in found_entries(viewer, query):
        tiles[entry.category or "note"].append(entry_tile(viewer, entry))
    return tuple(Section(str(SECTIONS[category]), tuple(its)) for category, its in tiles.items() if its)


def entry_tile(viewer: Viewer, entry: Sheet, opens_in_panel: bool = False) -> EntryTile:
    return EntryTile(
        key=entry.key,
        url=entry_addresses_for(viewer).format(entry.key),
        name=entry.name,
        excerpt=_excerpt(entry.body[: 4 * EXCERPT_LENGTH]),
        image_url=_image_url(viewer, entry),
        secrecy=_secrecy(viewer, entry),
        opens_in_panel=opens_in_panel,
    )


@caching.derived.memoise
def _excerpt(text: str) -> str:
    pieces = []
    for block in parse_prose(text):
        pieces += [" " if token.type.endswith("break") else token.content for token in block.children or ()]
        pieces.append(" ")
    return Truncator(" ".join("".join(pieces).split())).chars(EXCERPT_LENGTH, truncate="…")


def _image_url(viewer: Viewer, entry: Sheet) -> str:
    return picture_address(viewer.campaign_id, entry.image) if entry.image else ""


def _secrecy(viewer: Viewer, entry: Sheet) -> str:
    if entry.prepared:
        return _("Waits for the scene “%(scene)s”") % {"scene": viewer.name_of(entry.scene)}
    if names := viewer.member_names(frozenset(entry.confidants)):
        return _("Shown only to: %(names)s") % {"names": ", ".join(names)}
    return _("Hidden from players") if entry.hidden else ""


def entry_view(viewer: Viewer, key: str, in_panel: bool) -> EntryView:
    entry = entry_sheet(viewer, key)
    links = ProseLinks(entry=entry_addresses_for(viewer))
    return EntryView(
        campaign_id=viewer.campaign_id,
        key=key,
        url=links.entry.format(key),
        name=entry.name,
        category=viewer.words(Sheet.category.choices[entry.category or "note"]),
        author=viewer.name_of(entry.author) if entry.author else "",
        image_url=_image_url(viewer, entry),
        text=prose_html(entry.body, links),
        gm_notes=prose_html(entry.gm_notes, links),
        link=entry_link(entry.name, key) if viewer.plays else "",
        can_edit=viewer.edits(key) and not viewer.borrowed,
        gm=viewer.gm,
        is_hidden=entry.hidden,
        secrecy=_secrecy(viewer, entry) if viewer.gm else _reader_secrecy(viewer, key),
        confidants=_confidants(viewer, entry) if entry.hidden else (),
        in_panel=in_panel,
    )


def _reader_secrecy(viewer: Viewer, key: str) -> str:
    return _("Shown to you, not to everyone") if viewer.is_confided(key) else ""


def _confidants(viewer: Viewer, entry: Sheet) -> tuple[Confidant, ...]:
    seats = (seat for seat in viewer.seats.values() if not seat.left)
    return tuple(
        Confidant(viewer.name_of(seat.key), Sheet.shown_to.at(seat.key), seat.key in entry.shown_to)
        for seat in seats
        if seat.role == Role.PLAYER or seat.key in entry.shown_to
    )


def entry_picker(viewer: Viewer) -> EntryPicker:
    """It draws nothing while the dossier is empty."""
    choices = (_entry_choice(viewer.visible_sheet(key)) for key in viewer.keys_with_prepared("note"))
    return EntryPicker(tuple(sorted(choices, key=lambda choice: choice.name.casefold())))


@shared
def _entry_choice(visible: VisibleSheet) -> EntryChoice:
    entry = visible.sheet
    return EntryChoice(entry.name, entry_link(entry.name, entry.key), entry.is_secret)
