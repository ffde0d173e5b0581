"""What the room's panel offers for one event: correcting its rolls, undoing it, or letting it stand."""

from dataclasses import dataclass

from campaigns.actions import corrections, undo
from campaigns.events.description import Description
from campaigns.events.log import read_event
from campaigns.events.parts import CheckPart, DescriptionPart, FirePart
from campaigns.rendering.cards import IN_PANEL, LogCard
from campaigns.rendering.post_panels import PostMenu, post_menu
from campaigns.rendering.regions import Region
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.words import Refusal


@dataclass(frozen=True)
class Effect(ViewModel):
    """What an undo or a correction would do."""

    template = "room/effect.html"

    parts: tuple[DescriptionPart, ...]
    conflicts: tuple[str, ...]
    staying: tuple[str, ...]
    adds_dice: bool
    seen_correction: corrections.SeenCorrection | None


@dataclass(frozen=True)
class UndoForm:
    seqs: tuple[int, ...]
    effect: Effect
    later: tuple[Description, ...]
    token: str


@dataclass(frozen=True)
class EventPanel(ViewModel):
    template = "room/event.html"

    campaign_id: str
    gm: bool
    story: Description
    card: Region
    post_menu: PostMenu
    correctable_rolls: tuple[CheckPart | FirePart, ...]
    undo: UndoForm | None
    why_not_undo: str


def effect_of(
    preview: undo.UndoPreview | corrections.CorrectionPreview, seen: corrections.SeenCorrection | None = None
) -> Effect:
    parts = preview.effect.parts if preview.effect else ()
    return Effect(
        parts, preview.conflicts, preview.staying, adds_dice=bool(seen and seen.dice > 0), seen_correction=seen
    )


def event_panel(viewer: Viewer, seq: int) -> EventPanel:
    story = read_event(viewer, seq)
    rolls = tuple(part for part in story.parts if isinstance(part, CheckPart | FirePart))
    can_correct = viewer.gm and not story.undone_by and not story.declaration.repeats_entries
    undo_form = None
    why_not_undo = ""
    try:
        preview = undo.preview_undo(viewer, seq)
        undo_form = UndoForm(preview.seqs, effect_of(preview), preview.later, preview.token)
    except Refusal as refusal:
        # Someone who could never undo this event needs no explanation.
        if refusal.code != "forbidden":
            why_not_undo = viewer.words(refusal.words)
    return EventPanel(
        campaign_id=viewer.campaign_id,
        gm=viewer.gm,
        story=story,
        card=Region(f"{IN_PANEL}{seq}", LogCard(story)),
        post_menu=post_menu(viewer, seq),
        correctable_rolls=rolls if can_correct else (),
        undo=undo_form,
        why_not_undo=why_not_undo,
    )
