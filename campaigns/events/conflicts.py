"""Telling a person which later changes stand in the way of an undo or a correction."""

from typing import Any, TypedDict

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.revert import Conflict
from campaigns.visibility import Viewer, field_in
from rules.sheet.values import shown

QUOTED_LENGTH = 60


class ConflictJson(TypedDict):
    sheet: str
    path: str
    before: Any
    now: Any
    text: str


def describe_conflict(viewer: Viewer, conflict: Conflict) -> ConflictJson:
    change = conflict.change
    field = field_in(viewer.version, viewer.snapshot.world[change.sheet].kind, change.path)
    assert field
    was = viewer.words(shown(viewer.book, field, change.before))
    now = viewer.words(shown(viewer.book, field, conflict.now))
    text = _("%(sheet)s, %(field)s: it was %(was)s, and has since become %(now)s.") % {
        "sheet": viewer.name_of(change.sheet),
        "field": viewer.words(field.label),
        "was": was[:QUOTED_LENGTH],
        "now": now[:QUOTED_LENGTH],
    }
    return ConflictJson(sheet=change.sheet, path=change.path, before=change.before, now=conflict.now, text=text)


def refuse_conflicts(viewer: Viewer, conflicts: list[Conflict]) -> None:
    """Raises if there are any."""
    if conflicts:
        described = [describe_conflict(viewer, conflict) for conflict in conflicts]
        sentences = [_("Later changes are in the way."), *(conflict["text"] for conflict in described)]
        raise Denied("conflicts", "rules", " ".join(sentences), conflicts=described)
