"""What follows from a sheet's values: who is in the fight, what they carry, how far they have come."""

from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.schema.sheet import Advancement, Condition, Perk
from rules.sheet.kinds import FIGHTERS, kind_of
from rules.sheet.model import Operation
from rules.state import CROSSED, TABLE, CarriedWeapon, Sheet, World
from rules.words import Words, say


def is_player_character(sheet: Sheet) -> bool:
    return sheet.is_character and not (sheet.npc or sheet.enemy or sheet.is_secret)


def party(world: World) -> list[Sheet]:
    """The players' living characters."""
    return [sheet for sheet in world.values() if is_player_character(sheet) and sheet.in_play]


def is_present(world: World, sheet: Sheet) -> bool:
    nobody_plays_it = world[TABLE].away[sheet.owner] and not sheet.deputy
    return not sheet.absent and not nobody_plays_it


def fighters(world: World) -> list[Sheet]:
    return [sheet for sheet in world.values() if kind_of(sheet).fights and sheet.in_play]


def riders_of(world: World, vehicle: Sheet) -> list[Sheet]:
    return [sheet for sheet in fighters(world) if sheet.ride == vehicle.key]


def has_characters_for_crew(world: World, vehicle: Sheet) -> bool:
    """Characters aboard a vehicle of their own side are its crew. Its track, which stands for NPCs, is not used."""
    return any(rider.enemy == vehicle.enemy for rider in riders_of(world, vehicle))


def attack_move(book: Book, sheet: Sheet) -> str:
    """The move that a tap on a foe opens. A character who carries only melee weapons brawls."""
    fire = book.fire
    if not fire:
        return ""
    if not sheet.is_character:
        return fire.npc_move or ""
    kinds = {weapon.kind for weapon in weapons_of(book, sheet).values() if not weapon.innate}
    if fire.melee_move and kinds == {"melee"}:
        return fire.melee_move
    return fire.move or ""


def critical_wounds(book: Book, sheet: Sheet) -> set[str]:
    return {box for box in book.harm.wounds if sheet.wounds[box] == CROSSED}


def has_stress_of_kind(book: Book, sheet: Sheet, kind: str) -> bool:
    return any(box in sheet.stress for box, kind_of_box in book.stress_boxes.items() if kind_of_box == kind)


def conditions_of(book: Book, sheet: Sheet) -> dict[str, Condition]:
    held = sheet.conditions
    return {condition_id: condition for condition_id, condition in book.conditions.items() if condition_id in held}


def perks_of(book: Book, sheet: Sheet) -> dict[str, Perk]:
    return {perk_id: book.perks[perk_id] for perk_id in sheet.perks if perk_id in book.perks}


def bond_kinds(book: Book) -> tuple[str, ...]:
    """The kinds of sheet with which a character can have a bond."""
    return FIGHTERS if book.bonds and book.bonds.with_anyone else ("character",)


def opens_at(rules: Advancement, needed_level: int) -> Words:
    """When an advance can first be taken. A game that shows no levels counts advances."""
    if rules.shows_level:
        return say("from_level", level=needed_level)
    taken = needed_level - rules.first_level
    return say("from_advance", taken=taken, number=taken + 1)


def level(book: Book, sheet: Sheet) -> int:
    if not book.advancement:
        return 0
    paid = [option_id for option_id, option in book.advancement.options.items() if not option.free]
    return book.advancement.first_level + sum(sheet.taken[option_id] for option_id in paid)


def running_operation(table: Sheet) -> Operation:
    return Operation(number=table.operation_number or 0, title=table.operation, missions=table.missions)


def unwritten_operations(sheet: Sheet) -> list[Operation]:
    """The closed operations for which a character still owes the closing move, the oldest first."""
    if not sheet.in_play:
        return []
    operations = [Operation.model_validate(stored) for stored in sheet.unwritten.values()]
    return sorted(operations, key=lambda operation: operation.number)


def track_length(book: Book, sheet: Sheet) -> int:
    """The half-marks that the boxes of a unit or a crew hold."""
    if sheet.hits:
        return 2 * sheet.hits
    if not sheet.grade:
        return 0
    boxes = book.units.boxes
    if sheet.grade == "elite":
        boxes += book.units.elite_boxes
    return 2 * boxes


def track_limit(book: Book, sheet: Sheet) -> int:
    """The half-marks that put a unit or a crew out."""
    length = track_length(book, sheet)
    return length + 1 if book.units.out == "overflow" and not sheet.hits else length


def track_is_spent(book: Book, sheet: Sheet) -> bool:
    if sheet.out:
        return True
    return track_length(book, sheet) > 0 and sheet.track >= track_limit(book, sheet)


def durability(book: Book, vehicle: Sheet) -> int:
    if book.vehicles and not book.vehicles.own_durability:
        return book.vehicles.durability
    return vehicle.durability


def fate(book: Book, sheet: Sheet) -> Words:
    """Why a sheet is out of the fight; empty while it is in."""
    if sheet.status:
        return say(f"status_{sheet.status}")
    if sheet.is_vehicle and book.vehicles:
        if sheet.heavy > durability(book, sheet):
            return book.vehicles.heavy.outcome
        if sheet.light > durability(book, sheet):
            return book.vehicles.light.outcome
        if track_is_spent(book, sheet):
            return say("crew_out")
    if sheet.is_unit:
        taken_out = any(condition.takes_out for condition in conditions_of(book, sheet).values())
        if taken_out or track_is_spent(book, sheet):
            return say("out")
    return ""


def weapon_from(book: Book, carried: CarriedWeapon) -> Weapon:
    base = book.weapons.get(carried.base) or Weapon(name=Text(en=carried.base or "?"), damage=0)
    return base.model_copy(
        update={
            "name": Text(en=carried.name) if carried.name else base.name,
            "damage": base.damage if carried.damage is None else carried.damage,
            "tags": tuple(tag for tag in dict.fromkeys(base.tags + carried.tags) if tag in book.tags),
        }
    )


def weapons_of(book: Book, sheet: Sheet) -> dict[str, Weapon]:
    """A carried weapon is listed by its id on the sheet, and one that everyone has by its id in the rulebook."""
    weapons = {}
    # Shorter ids first, so that 10 comes after 9.
    for key in sorted(sheet.weapons, key=lambda key: (len(key), key)):
        weapons[key] = weapon_from(book, CarriedWeapon.model_validate(sheet.weapons[key]))
    if sheet.is_character:
        weapons |= {weapon_id: weapon for weapon_id, weapon in book.weapons.items() if weapon.innate}
    return weapons


def size_of(book: Book, sheet: Sheet) -> str:
    """A character is always of the smallest size."""
    sizes = book.fire.sizes if book.fire else {}
    if sheet.is_character:
        return next(iter(sizes), "")
    return sheet.size if sheet.size in sizes else ""


def range_between(book: Book, one: Sheet, other: Sheet) -> str:
    band = one.ranges[other.key] or other.ranges[one.key]
    return band if book.fire and band in book.fire.ranges else ""
