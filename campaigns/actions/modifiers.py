"""Changing by hand a modifier or a loan that is on a sheet."""

from collections.abc import Mapping
from typing import Any, get_args

from django.utils.translation import gettext as _

from campaigns.actions.sheet_values import editable_sheet, writable_field
from campaigns.actions.sheets import log_edit
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied
from rules.schema.modifiers import Span
from rules.sheet.values import read_value
from rules.words import Refusal


@gm_action
def change_modifier(work: UnitOfWork, key: str, path: str, changes: Mapping[str, Any]) -> None:
    """Whatever `changes` does not name stays as it is. Of a loan, only `until` can change."""
    sheet = editable_sheet(work, key, {path})
    field = writable_field(work, sheet, path)
    if field.shape not in ("modifier", "loan") or changes.get("until") not in get_args(Span):
        raise Refusal("bad_value", "malformed", field=field.label)
    if not sheet.has(path):
        raise Denied("modifier_gone", "rules", _("It has already ended, or has been taken off."))
    if field.shape == "loan":
        value = sheet.values[path] | {"until": changes["until"]}
    else:
        value = read_value(work.snapshot.book, field, sheet.values[path] | dict(changes))
    work.ledger.assign(sheet, path, value)
    log_edit(work, sheet)
