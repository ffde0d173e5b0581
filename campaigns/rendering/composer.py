"""The one composer: its voices and audiences, the moves that it offers, and the card of an attached move."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.events.open_cards import ShownCard
from campaigns.rendering import faces
from campaigns.rendering.dossier import EntryPicker, entry_picker
from campaigns.rendering.move_panel import MovePanel, move_panel
from campaigns.rendering.moves import MoveList, move_list
from campaigns.rendering.regions import LongGroup, Region
from campaigns.rendering.turns import AwaitPicker, NamesToCall, await_picker, names_to_call
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Directory, Viewer, VisibleSheet
from rules import caching
from rules.engine import Perform
from rules.sheet.fields import TEXT_LENGTH
from rules.state import FIGHTERS, TABLE

NARRATOR = TABLE
"""The narrator's voice. The moves that go with it are those of the whole table."""


@dataclass(frozen=True)
class Voice(ViewModel):
    template = "composer/voice.html"

    key: str
    name: str
    face: faces.Face
    is_own: bool
    """The reader's own character, and not one of the many that a GM can speak as."""
    is_hidden: bool


@dataclass(frozen=True)
class Composer(ViewModel):
    template = "composer/composer.html"

    campaign_id: str
    seat_key: str
    plays: bool
    gm: bool
    voices: LongGroup
    """The sheets that the reader can speak as, their own first."""
    listeners: tuple[Named, ...]
    """The other players. A GM is not among them, since every whisper reaches the GMs."""
    own_face: faces.Face
    names: NamesToCall
    await_picker: AwaitPicker | None
    entry_picker: EntryPicker
    narrator: str = NARRATOR
    narrator_face: faces.Face = faces.NARRATOR
    most_characters: int = TEXT_LENGTH


def composer(viewer: Viewer) -> Composer:
    kinds = (*FIGHTERS, "note") if viewer.gm else FIGHTERS
    speakers = [visible for visible in viewer.visible_sheets(*kinds) if visible.editable and _can_speak(visible)]
    gm = viewer.gm
    campaign_id = viewer.campaign_id
    speakers.sort(key=lambda visible: _unlikeliness(viewer, visible))
    voices = LongGroup("voices", tuple(_voice_region(campaign_id, gm, visible) for visible in speakers))
    own_face = faces.initial_face(viewer.key, viewer.name_of(viewer.key))
    return Composer(
        campaign_id=viewer.campaign_id,
        seat_key=viewer.key,
        plays=viewer.plays,
        gm=viewer.gm,
        voices=voices,
        listeners=_listeners(viewer.directory.of_characters, viewer.key),
        own_face=own_face,
        names=names_to_call(viewer.directory.of_characters, viewer.key),
        await_picker=await_picker(viewer) if viewer.gm else None,
        entry_picker=entry_picker(viewer),
    )


@caching.derived.memoise
def _listeners(directory: Directory, writer: str) -> tuple[Named, ...]:
    others = (seat for seat in directory.seats if seat.key != writer)
    return tuple(Named(seat.key, seat.name) for seat in others if seat.plays and not seat.gm)


def _unlikeliness(viewer: Viewer, speaker: VisibleSheet) -> tuple[bool, bool]:
    """A GM seldom speaks for the squad, and a player seldom for a vehicle or a borrowed character."""
    is_character = speaker.listed.kind == "character"
    is_borrowed = speaker.sheet.deputy == viewer.key
    return is_character == viewer.gm, is_borrowed


def _can_speak(visible: VisibleSheet) -> bool:
    return visible.listed.in_play and (visible.listed.kind != "note" or visible.sheet.category == "person")


@caching.derived.memoise
def _voice_region(campaign_id: str, gm: bool, visible: VisibleSheet) -> Region:
    sheet = visible.sheet
    is_own = sheet.kind == "character" and not gm
    voice = Voice(sheet.key, sheet.name, faces.sheet_face(campaign_id, sheet), is_own, sheet.hidden)
    return Region(f"voice-{sheet.key}", voice)


@dataclass(frozen=True)
class MovesToAttach(MoveList):
    template = "composer/moves.html"


def moves_to_attach(viewer: Viewer, key: str) -> MovesToAttach:
    """For a sheet that the viewer may edit."""
    return MovesToAttach(**vars(move_list(viewer, key, titled=False)))


@dataclass(frozen=True)
class AttachedMove(MovePanel):
    template = "composer/attached_move.html"


def attached_move(viewer: Viewer, command: Perform, typed_faces: str, shown: ShownCard | None) -> AttachedMove:
    """The post's words are about the target that its writer saw, so the target does not follow the table."""
    panel = move_panel(viewer, command, typed_faces, shown and shown.with_targets_kept())
    label = _("Send and roll") if panel.card.throws else _("Send and make the move")
    panel = replace(panel, card_id="attached", card=replace(panel.card, submit_label=label))
    return AttachedMove(**vars(panel))
