"""The form that writes an entry of the dossier."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.events.pictures import picture_address
from campaigns.rendering.dossier import EntryPicker, entry_picker, entry_sheet
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer
from rules.state import Sheet

TEXT_PATHS = (Sheet.name.path, Sheet.body.path, Sheet.gm_notes.path)
FORM_PATHS = (*TEXT_PATHS, Sheet.category.path, Sheet.scene.path, Sheet.hidden.path)


@dataclass(frozen=True)
class EntryForm:
    key: str
    """Empty for a new entry."""
    draft_name: str
    values: dict[str, str]
    """By path, what the form starts from."""
    image_url: str
    categories: tuple[Named, ...]
    scenes: tuple[Named, ...]
    picker: EntryPicker


@dataclass(frozen=True)
class EntryConflict(ViewModel):
    """Someone else changed the entry while the reader was writing."""

    template = "dossier/conflict.html"

    sentence: str
    theirs: tuple[tuple[str, str], ...]
    """Each path, and its text as it is now."""


def new_entry_form(viewer: Viewer, scene_key: str) -> EntryForm:
    values = {Sheet.category.path: "person" if viewer.gm else "note", Sheet.scene.path: scene_key}
    return _form(viewer, Sheet("", "note", values))


def entry_form(viewer: Viewer, key: str) -> EntryForm:
    viewer.own_sheet(key)
    return _form(viewer, entry_sheet(viewer, key))


def _form(viewer: Viewer, entry: Sheet) -> EntryForm:
    categories = [Named(key, viewer.words(name)) for key, name in Sheet.category.choices.items()]
    if viewer.gm and not entry.author:
        categories.append(Named("", _("Pinned note")))
    scenes = viewer.scenes() if viewer.gm else []
    return EntryForm(
        key=entry.key,
        draft_name=f"entry {viewer.campaign_id} {entry.key or entry.scene}",
        values={path: entry.text(path) for path in FORM_PATHS if path != Sheet.hidden.path},
        image_url=picture_address(viewer.campaign_id, entry.image) if entry.image else "",
        categories=tuple(categories),
        scenes=tuple(Named(scene.key, scene.name) for scene in scenes),
        picker=entry_picker(viewer),
    )
