"""What the GM's line for a new enemy was understood to say, shown before the enemy is added."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.sheet.derived import weapon_from
from rules.sheet.fields import field_at
from rules.sheet.values import read_value, shown
from rules.state import CarriedWeapon, Sheet
from rules.words import Refusal
from sheets.numbering import new_names
from sheets.oneline import read_line


@dataclass(frozen=True)
class EnemyLinePreview(ViewModel):
    template = "room/enemy_line.html"

    names: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    error: str = ""


def enemy_line_preview(viewer: Viewer, line: str, preset_id: str, scene_key: str = "") -> EnemyLinePreview:
    try:
        return _preview(viewer, line, preset_id, scene_key)
    except Refusal as refusal:
        return EnemyLinePreview(error=viewer.words(refusal.words))


def _preview(viewer: Viewer, line: str, preset_id: str, scene_key: str) -> EnemyLinePreview:
    described = read_line(viewer.book, line, get_language())
    values = dict(described.values)
    name = read_value(viewer.book, Sheet.name, values.pop(Sheet.name.path))
    kind = described.kind
    if preset := viewer.book.presets.get(preset_id):
        name = name or viewer.words(preset.name)
        kind = preset.kind
    taken = viewer.names_taken(kind, scene_key)
    names = new_names(name, described.count, taken) if name else []
    facts = [_fact(viewer, kind, path, value) for path, value in values.items()]
    return EnemyLinePreview(tuple(names), tuple(filter(None, facts)))


def _fact(viewer: Viewer, kind: str, path: str, value: Any) -> str:
    """Empty for a value that the next one implies."""
    match path:
        case Sheet.armoured.path:
            return ""
        case Sheet.hidden.path:
            return _("hidden")
        case Sheet.enemy.path:
            return _("friendly")
    if path == Sheet.weapons.at("+"):
        return _weapon_text(viewer, CarriedWeapon.model_validate(value))
    field = field_at(viewer.book, kind, path)
    if not field:
        raise Denied("unknown_path", "malformed", _("This sheet has no field “%(path)s”.") % {"path": path})
    stored = read_value(viewer.book, field, value)
    return f"{viewer.words(field.label)}: {viewer.words(shown(viewer.book, field, stored))}"


def _weapon_text(viewer: Viewer, carried: CarriedWeapon) -> str:
    weapon = weapon_from(viewer.book, carried)
    words = [viewer.words(weapon.name)]
    if weapon.damage is not None:
        words.append(f"{weapon.damage}d")
    words += [viewer.words(viewer.book.tags[tag].name) for tag in weapon.tags]
    return ", ".join(words)
