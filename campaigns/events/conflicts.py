"""Telling a person which values an undo or a correction leaves as they are, and why."""

from collections.abc import Iterable
from typing import Any, TypedDict

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.revert import Unreverted
from campaigns.visibility import Viewer, field_in
from rules.sheet.fields import Field
from rules.sheet.values import shown

QUOTED_LENGTH = 60


class ConflictJson(TypedDict):
    sheet: str
    path: str
    before: Any
    now: Any
    text: str


def conflict_sentences(viewer: Viewer, unreverted: Iterable[Unreverted]) -> tuple[str, ...]:
    return tuple(_sentence(viewer, each) for each in unreverted if each.is_conflict)


def staying_sentences(viewer: Viewer, unreverted: Iterable[Unreverted]) -> tuple[str, ...]:
    """For the values that later events have settled. Nobody has to look at those."""
    return tuple(_sentence(viewer, each) for each in unreverted if not each.is_conflict)


def refuse_conflicts(viewer: Viewer, unreverted: Iterable[Unreverted]) -> None:
    """Raises if there are any."""
    conflicts = [each for each in unreverted if each.is_conflict]
    if conflicts:
        raise refusal_over(viewer, _("Later changes are in the way."), conflicts)


def refusal_over(viewer: Viewer, reason: str, unreverted: Iterable[Unreverted]) -> Denied:
    described = [_as_json(viewer, each) for each in unreverted]
    sentences = [reason, *(each["text"] for each in described)]
    return Denied("conflicts", "rules", " ".join(sentences), conflicts=described)


def _as_json(viewer: Viewer, unreverted: Unreverted) -> ConflictJson:
    sheet, path = unreverted.cell
    text = _sentence(viewer, unreverted)
    return ConflictJson(sheet=sheet, path=path, before=unreverted.before, now=unreverted.now, text=text)


def _sentence(viewer: Viewer, unreverted: Unreverted) -> str:
    sheet, path = unreverted.cell
    field = field_in(viewer.version, viewer.snapshot.world[sheet].kind, path)
    values = {
        "sheet": viewer.name_of(sheet),
        "field": viewer.words(field.label) if field else path,
        "seq": unreverted.because_of,
    }
    if field and field.shape == "bonus" and unreverted.because_of and not unreverted.now:
        return _("%(sheet)s: the bonus was used up in №%(seq)d. Any roll that used it stays as it is.") % values
    if not field or field.shape in ("record", "picture") or field.is_long_text:
        return _("%(sheet)s, %(field)s: it has changed since, and stays as it is.") % values
    values["now"] = _quoted(viewer, field, unreverted.now)
    if unreverted.because_of:
        return _("%(sheet)s, %(field)s: it stays “%(now)s”, as №%(seq)d left it.") % values
    return _("%(sheet)s, %(field)s: it has changed since, and stays “%(now)s”.") % values


def _quoted(viewer: Viewer, field: Field, value: Any) -> str:
    return viewer.words(shown(viewer.book, field, value))[:QUOTED_LENGTH]
