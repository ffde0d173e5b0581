"""What a change of rulebook would do to a campaign's sheets, for library/consequences.html."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.actions.rulebook import known_counters
from campaigns.visibility import Viewer
from library import store
from rules.authoring.impact import consequences
from rules.schema.book import Book
from rules.sheet.kinds import FIGHTERS

FATES = {
    "hidden": _("hidden, and kept"),
    "returns": _("comes back"),
    "out_of_range": _("out of the new range; stays until it is changed"),
    "unarmed": _("stays on the sheet, with no rules"),
    "starts": _("new"),
}


@dataclass(frozen=True)
class AffectedValue:
    label: str
    value: str
    fate: str


@dataclass(frozen=True)
class AffectedSheet:
    name: str
    lines: tuple[AffectedValue, ...]


def affected_sheets(viewer: Viewer, new_book: Book) -> list[AffectedSheet]:
    counters = known_counters(viewer.snapshot)
    affected = []
    for sheet in viewer.sheets(*FIGHTERS):
        lines = tuple(
            AffectedValue(viewer.words(change.label), viewer.words(change.value), str(FATES[change.kind]))
            for change in consequences(viewer.book, new_book, sheet, counters)
        )
        if lines:
            affected.append(AffectedSheet(sheet.name, lines))
    return affected


def confirmation_of(change: str, affected: Iterable[AffectedSheet]) -> str:
    """A page posts this back, to confirm that very change of rules with what it was shown to do to the sheets."""
    return store.digest_of(change + repr(list(affected)))
