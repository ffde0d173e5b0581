"""What happens to the sheets when a scene or an operation starts or ends."""

from collections.abc import Collection

from rules.engine.effects.rest import renew_span
from rules.engine.ledger import Ledger
from rules.schema.book import Book
from rules.schema.effects import Effect, Refill
from rules.sheet.derived import fighters, is_player_character
from rules.sheet.fields import possible_scene_paths, scene_paths
from rules.state import Sheet, World


def start_scene(ledger: Ledger, title: str, mission: str = "", present: Collection[str] | None = None) -> None:
    """If `present` is given, every fighter whose key is not in it is absent from the scene."""
    ledger.assign(ledger.table, Sheet.scene_title.path, title)
    ledger.assign(ledger.table, Sheet.mission.path, mission)
    if present is not None:
        for sheet in fighters(ledger.world):
            ledger.assign(sheet, Sheet.absent.path, sheet.key not in present)


def end_scene(ledger: Ledger, clear: Collection[str] = (), completed: bool = False) -> None:
    """`clear` may hold `positions`, `enemies` and `pins`. A completed mission counts towards the operation."""
    table = ledger.table
    if completed:
        ledger.put(table, Sheet.missions.path, min(table.missions + 1, Sheet.missions.most))
    for sheet in fighters(ledger.world):
        if "enemies" in clear and _is_enemy_in_scene(sheet):
            ledger.put(sheet, Sheet.removed.path, True)
        elif "positions" in clear:
            clear_scene(ledger, sheet)
    if "pins" in clear:
        ledger.clear(table, Sheet.pins.path)
    clear_scene(ledger, table)


def _is_enemy_in_scene(sheet: Sheet) -> bool:
    """An enemy that is hidden or absent has been prepared for a later scene."""
    return sheet.enemy and not sheet.absent and not sheet.hidden


def clear_scene(ledger: Ledger, sheet: Sheet) -> None:
    """Take off a sheet what lasts only as long as a scene."""
    held = scene_paths(ledger.book, sheet)
    # What is already clear is cleared too, so that a later undo does not bring it back into the next scene.
    for path in dict.fromkeys([*held, *possible_scene_paths(ledger.book, sheet)]):
        ledger.assign(sheet, path, None)


def start_operation(ledger: Ledger, title: str) -> None:
    ledger.assign(ledger.table, Sheet.operation.path, title)
    ledger.assign(ledger.table, Sheet.missions.path, None)
    renew_span(ledger, "operation")


def end_operation(ledger: Ledger, refill: bool = False) -> list[Effect]:
    """Returns the effects that must be run next. The count of missions stays, because the closing move reads it."""
    ledger.put(ledger.table, Sheet.operation.path, None)
    return [Refill()] if refill else []


def closing_move_makers(book: Book, world: World) -> list[Sheet]:
    """The players' characters who have yet to make the rulebook's closing move in this operation."""
    move_id = book.operations.closing_move
    if not move_id:
        return []
    return [sheet for sheet in world.values() if _owes_closing_move(book, move_id, sheet)]


def _owes_closing_move(book: Book, move_id: str, sheet: Sheet) -> bool:
    if not is_player_character(sheet) or sheet.removed or move_id in sheet.used:
        return False
    if sheet.status == "dead":
        # A letter that the fallen left unsent can still go home.
        return bool(sheet.letter) and book.all_moves[move_id].posthumous
    return sheet.in_play
