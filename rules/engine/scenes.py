"""What happens to the sheets when a scene or an operation starts or ends."""

from collections.abc import Collection

from rules.engine.effects.lasting import expire
from rules.engine.effects.letters import VALOUR, honour
from rules.engine.effects.rest import renew_span
from rules.engine.ledger import Ledger
from rules.engine.preparation import follow_scenes, starting_zone, take_position, zones_of
from rules.schema.book import Book
from rules.schema.effects import Effect, Refill
from rules.sheet.derived import fighters, is_player_character, party, running_operation
from rules.sheet.fields import possible_scene_paths, scene_paths
from rules.state import TABLE, Sheet, World


def start_scene(ledger: Ledger, title: str, mission: str = "", present: Collection[str] | None = None) -> None:
    """If `present` is given, every fighter whose key is not in it is absent from the scene."""
    ledger.assign(ledger.table, Sheet.scene_title.path, title)
    ledger.assign(ledger.table, Sheet.mission.path, mission)
    ledger.put(ledger.table, Sheet.running_scene.path, None)
    if present is not None:
        for sheet in fighters(ledger.world):
            ledger.assign(sheet, Sheet.absent.path, sheet.key not in present)


def open_scene(ledger: Ledger, scene: Sheet) -> None:
    """Make a scene's sheet the running one, and bring what belongs to it into play. `take_places` comes next."""
    ledger.assign(ledger.table, Sheet.scene_title.path, scene.name)
    ledger.assign(ledger.table, Sheet.mission.path, scene.mission)
    ledger.assign(ledger.table, Sheet.running_scene.path, scene.key)
    ledger.assign(scene, Sheet.prepared.path, None)
    ledger.put(scene, Sheet.hidden.path, None)
    follow_scenes(ledger)


def take_places(ledger: Ledger, scene: Sheet, is_return: bool) -> None:
    """The scene's own stand in their zones, and the party in the starting one. Those of other scenes are absent."""
    zones = zones_of(ledger.world, scene.key)
    start = starting_zone(ledger.world, scene)
    for sheet in fighters(ledger.world):
        if _goes_with_party(sheet):
            zone = zones.get(sheet.zone, start)
        elif sheet.scene == scene.key or sheet.zone in zones:
            zone = zones.get(sheet.zone)
            if is_return:
                ledger.put(sheet, Sheet.absent.path, None)
        else:
            zone = None
            if sheet.scene:
                ledger.put(sheet, Sheet.absent.path, True)
        if zone and not sheet.absent:
            take_position(ledger, sheet, zone)


def _goes_with_party(sheet: Sheet) -> bool:
    return is_player_character(sheet) or not (sheet.enemy or sheet.hidden or sheet.scene)


def leave_scene(ledger: Ledger, completed: bool) -> None:
    """End the running scene to make way for another. Its enemies stay behind, in case the party comes back."""
    for sheet in fighters(ledger.world):
        if _is_enemy_in_scene(sheet):
            ledger.put(sheet, Sheet.absent.path, True)
    end_scene(ledger, ("positions", "pins"), completed)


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
    expire(ledger, sheet, "scene")
    held = scene_paths(ledger.book, sheet)
    # What is already clear is cleared too, so that a later undo does not bring it back into the next scene.
    for path in dict.fromkeys([*held, *possible_scene_paths(ledger.book, sheet)]):
        ledger.assign(sheet, path, None)


def start_operation(ledger: Ledger, title: str, asked: Collection[str] = ()) -> None:
    """`asked` holds the keys of those who are being asked for the closing move. Theirs is for the operation before."""
    writers = [sheet for sheet in party(ledger.world) if sheet.key in asked and not sheet.unwritten]
    if ledger.table.operation:
        _end_operations_gains(ledger)
    _leave_operation(ledger, writers)
    ledger.assign(ledger.table, Sheet.operation.path, title)
    renew_span(ledger, "operation")


def end_operation(ledger: Ledger, refill: bool = False) -> list[Effect]:
    """Returns the effects that must be run next."""
    writers = [sheet for sheet in closing_move_makers(ledger.book, ledger.world) if sheet.in_play]
    _end_operations_gains(ledger)
    _leave_operation(ledger, writers)
    ledger.put(ledger.table, Sheet.operation.path, None)
    move_id = ledger.book.operations.closing_move
    if move_id and ledger.book.all_moves[move_id].once == "operation":
        # Between operations, only a move that is owed can be made.
        for sheet in party(ledger.world):
            ledger.put(sheet, Sheet.used.at(move_id), "operation")
    return [Refill()] if refill else []


def _end_operations_gains(ledger: Ledger) -> None:
    """What was got between two operations lasts through the next one, so only a running one ends anything."""
    for sheet in fighters(ledger.world):
        expire(ledger, sheet, "scene", "rest", "operation")


def _leave_operation(ledger: Ledger, writers: list[Sheet]) -> None:
    """Each writer keeps the operation until they have made its closing move. The table starts counting anew."""
    operation = running_operation(ledger.table)
    for sheet in writers:
        ledger.put(sheet, Sheet.unwritten.at(operation.number), operation.model_dump())
    for sheet in ledger.world.values():
        if VALOUR in sheet.used:
            honour(ledger, sheet, operation.number)
            ledger.put(sheet, Sheet.used.at(VALOUR), None)
    ledger.put(ledger.table, Sheet.operation_number.path, operation.number + 1)
    ledger.assign(ledger.table, Sheet.missions.path, None)


def closing_move_makers(book: Book, world: World) -> list[Sheet]:
    """The players' characters who would owe the rulebook's closing move if the operation were closed now."""
    move_id = book.operations.closing_move
    if not move_id:
        return []
    return [sheet for sheet in world.values() if _owes_closing_move(book, world[TABLE], move_id, sheet)]


def _owes_closing_move(book: Book, table: Sheet, move_id: str, sheet: Sheet) -> bool:
    if not is_player_character(sheet) or sheet.removed:
        return False
    if sheet.status == "dead":
        # A letter that the fallen left unsent can still go home.
        return bool(sheet.letter) and has_last_letter(book, sheet)
    if not sheet.in_play:
        return False
    is_between_operations = table.operation_number and not table.operation
    if is_between_operations:
        # Closing twice in a row does not ask twice for the same letter.
        return bool(table.missions) or not sheet.unwritten
    return move_id not in sheet.used


def has_last_letter(book: Book, sheet: Sheet) -> bool:
    """Whether the character is dead, and can still make the closing move."""
    move_id = book.operations.closing_move
    if not move_id or not book.all_moves[move_id].posthumous:
        return False
    return sheet.status == "dead" and not sheet.removed and move_id not in sheet.used
