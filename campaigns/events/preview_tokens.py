"""A preview's token, with which a confirmation says what its reader saw.

A token is a digest of what the reader was shown and of nothing else. So it gives away nothing hidden, and it holds
for as long as the same preview would be shown.
"""

import hashlib
import json
from collections.abc import Iterable

from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.parts import ChangePart, CheckPart, DescriptionPart, DicePart, FirePart, TextPart
from campaigns.events.questions import consequences
from campaigns.visibility import Viewer
from rules.engine import Filled, Rehearsal
from rules.engine.forms import Writing
from rules.state import Sheet

TOKEN_LENGTH = 16
TOKEN_LANGUAGE = "en"
"""Tokens are worked out in one language, so that a preview read in one can be confirmed in another."""
PREVIEW_CHANGED = "preview_changed"


def token_of(*shown: object) -> str:
    """`shown` is anything that JSON can hold."""
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:TOKEN_LENGTH]


def scene_token(table: Sheet) -> str:
    """With it, a form cannot end a scene that it did not show."""
    return token_of(table.scene_title, table.running_scene)


def operation_token(table: Sheet) -> str:
    return token_of(table.operation, table.operation_number)


def preview_changed() -> Denied:
    sentence = _("Nothing was done: the table has changed, and so has the result. Check it and confirm again.")
    return Denied(PREVIEW_CHANGED, "rules", sentence)


def gist_of(parts: Iterable[DescriptionPart]) -> list[object]:
    """What these parts say. Their places are left out, because hidden entries count towards them."""
    return [_gist(part) for part in parts]


def _gist(part: DescriptionPart) -> object:
    match part:
        case CheckPart():
            return [part.dice, part.total, part.label]
        case FirePart():
            return [part.dice, part.who_shot_whom, part.row, part.pool]
        case DicePart():
            return [part.dice, part.label]
        case ChangePart():
            return [part.name, part.text]
        case TextPart():
            return part.text


def is_outcome(part: DescriptionPart) -> bool:
    """Changes, results and warnings are. What was chosen and typed is not, since a card's controls show it."""
    if isinstance(part, TextPart):
        return part.tone in ("warn", "result")
    # A held check is read again when the move changes it.
    return isinstance(part, ChangePart) or (isinstance(part, CheckPart) and part.again)


def rehearsal_token(viewer: Viewer, rehearsal: Rehearsal, actor: str, version: str) -> str:
    """It covers the choices, the rolls and the outcome of a move or an answer."""
    with translation.override(TOKEN_LANGUAGE):
        description = consequences(viewer, rehearsal, actor, version)
        forms = [_form_gist(viewer, filled) for filled in rehearsal.forms]
        refusal = viewer.words(rehearsal.refusal.words) if rehearsal.refusal else ""
    drafts = _saved_drafts(rehearsal)
    parts = []
    for part in description.parts if description else ():
        if isinstance(part, ChangePart) and (part.sheet, part.path) in drafts:
            continue
        if isinstance(part, DicePart) or is_outcome(part):
            parts.append(part)
    return token_of(forms, gist_of(parts), refusal)


def _form_gist(viewer: Viewer, filled: Filled) -> object:
    """Free text is left out: it is the reader's own, and they go on typing after the preview."""
    chosen = {field.name: filled.answer[field.name] for field in filled.form.fields if not isinstance(field, Writing)}
    return [filled.name, chosen, [viewer.words(remark) for remark in filled.form.remarks]]


def _saved_drafts(rehearsal: Rehearsal) -> set[tuple[str | None, str]]:
    """The sheets and paths at which the reader's typing is saved while the card is open."""
    drafts = set()
    for filled in rehearsal.forms:
        for field in filled.form.fields:
            if isinstance(field, Writing):
                drafts.add((filled.form.owner, field.draft_path))
    return drafts
