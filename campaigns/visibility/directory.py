"""The sheets and seats that a reader knows of: all that the view of one sheet may say about the rest."""

from dataclasses import dataclass, replace

from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.state.snapshot import ListedSeat
from campaigns.visibility.sheets import ListedSheet, VisibleSheet
from library import store
from rules import caching
from rules.schema.book import Book
from rules.words import Words, render


@dataclass(frozen=True, eq=False)
class Directory:
    """Made by `shared_directory`, so that readers who know the same have the same object, compared by identity."""

    campaign_id: str
    version: str
    gm: bool
    sheets: tuple[ListedSheet, ...]
    seats: tuple[ListedSeat, ...]

    @property
    def book(self) -> Book:
        return store.book_of(self.version)

    @cached_property
    def _names(self) -> dict[str, str]:
        seat_names = {seat.key: seat.name for seat in self.seats}
        sheet_names = {sheet.key: sheet.name for sheet in self.sheets}
        return seat_names | sheet_names

    def name_of(self, key: str) -> str:
        return self._names[key] if key in self._names else _("Someone unseen")

    def words(self, words: Words) -> str:
        return render(words, get_language(), self.name_of)

    def of_kind(self, *kinds: str) -> tuple[ListedSheet, ...]:
        """Without those that were removed, or that wait for their scene."""
        return _sheets_of_kind(self, kinds, with_prepared=False)

    def with_prepared(self, *kinds: str) -> tuple[ListedSheet, ...]:
        return _sheets_of_kind(self, kinds, with_prepared=True)

    @cached_property
    def of_characters(self) -> "Directory":
        """It lists no other sheets, so what is built from it outlasts their coming and going."""
        characters = tuple(sheet for sheet in self.sheets if sheet.kind == "character")
        return shared_directory(self.campaign_id, self.version, self.gm, characters, self.seats)

    def around(self, visible: VisibleSheet) -> "Directory":
        """The characters, and this sheet with those that it names: all that its card needs."""
        others = self._other_sheets
        named = tuple(others[key] for key in (visible.listed.key, *visible.linked_keys) if key in others)
        return _extended(self.of_characters, named)

    @cached_property
    def _other_sheets(self) -> dict[str, ListedSheet]:
        return {sheet.key: sheet for sheet in self.sheets if sheet.kind != "character"}

    def players(self) -> dict[str, str]:
        """The names of the GMs and players, by their seats' keys."""
        return {seat.key: seat.name for seat in self.seats if seat.plays}

    def is_away(self, seat_key: str) -> bool:
        return any(seat.away for seat in self.seats if seat.key == seat_key)


shared_directory = caching.derived.memoise(Directory)


@caching.derived.memoise
def _sheets_of_kind(directory: Directory, kinds: tuple[str, ...], with_prepared: bool) -> tuple[ListedSheet, ...]:
    present = (sheet for sheet in directory.sheets if sheet.kind in kinds and not sheet.removed)
    return tuple(sheet for sheet in present if with_prepared or not sheet.prepared)


@caching.derived.memoise
def _extended(directory: Directory, sheets: tuple[ListedSheet, ...]) -> Directory:
    return replace(directory, sheets=directory.sheets + sheets)
