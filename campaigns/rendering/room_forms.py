"""The forms that are always in the room: making a character, and adding an enemy."""

from dataclasses import dataclass

from campaigns.actions.seats import can_claim
from campaigns.events.open_decisions import is_being_asked
from campaigns.rendering.view_model import Named, ViewModel, shared
from campaigns.visibility import Directory, Viewer, VisibleSheet
from library import store
from rules import caching
from rules.engine.scenes import has_last_letter
from rules.schema.effects import Dent, Gain
from rules.schema.references import parts_of
from rules.state import Sheet
from rules.words import series, signed


@dataclass(frozen=True)
class Fallen:
    key: str
    name: str
    letter_move: str
    """The move that sends the last letter. Empty if there is none to send, or if its card is open already."""


@dataclass(frozen=True)
class NewCharacterForm(ViewModel):
    """Making a character, taking up one that has no player, or going away for a while."""

    template = "room/new_character.html"

    campaign_id: str
    seat_key: str
    plays: bool
    is_away: bool
    has_character: bool
    unclaimed: tuple[Named, ...]
    fallen: tuple[Fallen, ...]
    """The reader's dead characters whom nobody has replaced yet."""
    replacement_gifts: str
    """What a character gets for taking a dead one's place."""
    vehicles: tuple[Named, ...]
    needs_vehicle: bool


def new_character_form(viewer: Viewer, has_character: bool) -> NewCharacterForm:
    friends = [visible for visible in viewer.visible_sheets("character") if not visible.listed.enemy]
    own = [visible.sheet for visible in friends if visible.listed.key in viewer.keeps and not visible.sheet.npc]
    ownerless = [visible.sheet for visible in friends if not visible.listed.owner and not visible.sheet.npc]
    fallen = [sheet for sheet in own if sheet.status == "dead" and not _is_replaced(sheet, friends)]
    is_on_foot = any(sheet.in_play and not sheet.ride for sheet in own)
    return NewCharacterForm(
        campaign_id=viewer.campaign_id,
        seat_key=viewer.key,
        plays=viewer.plays,
        is_away=viewer.directory.is_away(viewer.key),
        has_character=has_character,
        unclaimed=tuple(Named(sheet.key, sheet.name) for sheet in ownerless if can_claim(viewer, sheet.key)),
        fallen=tuple(_fallen(viewer, sheet) for sheet in fallen),
        replacement_gifts=_replacement_gifts(viewer.directory.of_characters),
        vehicles=_vehicle_presets(viewer.directory.of_characters),
        needs_vehicle=is_on_foot and _moves_need_a_vehicle(viewer.version),
    )


def _is_replaced(dead: Sheet, friends: list[VisibleSheet]) -> bool:
    return any(visible.sheet.replaces == dead.key and not visible.sheet.npc for visible in friends)


def _fallen(viewer: Viewer, sheet: Sheet) -> Fallen:
    move_id = viewer.book.operations.closing_move or ""
    offers_letter = has_last_letter(viewer.book, sheet) and not is_being_asked(viewer, move_id, sheet.key)
    return Fallen(sheet.key, sheet.name, move_id if offers_letter else "")


@shared
def _replacement_gifts(directory: Directory) -> str:
    book = directory.book
    gains = [effect for effect in book.creation.replacement if isinstance(effect, Gain) and not effect.dice]
    return directory.words(series(series([book.counters[gain.counter].name, signed(gain.by)], " ") for gain in gains))


@shared
def _vehicle_presets(directory: Directory) -> tuple[Named, ...]:
    presets = directory.book.presets.items()
    return tuple(Named(key, directory.words(preset.name)) for key, preset in presets if preset.kind == "vehicle")


@caching.derived.memoise
def _moves_need_a_vehicle(version: str) -> bool:
    """Some basic move acts on its maker's vehicle. Finding out walks every move, so it is done once a rulebook."""
    parts = parts_of(store.book_of(version).moves)
    return any(isinstance(part, Dent) and part.who == "ride" for _key, part in parts)


@dataclass(frozen=True)
class NewEnemyForm(ViewModel):
    template = "room/new_enemy.html"

    campaign_id: str
    presets: tuple[Named, ...]
    has_weapons: bool


@shared
def new_enemy_form(directory: Directory) -> NewEnemyForm:
    book = directory.book
    presets = tuple(Named(key, directory.words(preset.name)) for key, preset in book.presets.items())
    return NewEnemyForm(directory.campaign_id, presets, has_weapons=bool(book.fire))
