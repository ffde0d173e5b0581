"""What follows from a sheet's values: who is in the fight, what they carry, how far they have come."""

from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.schema.sheet import Condition, Perk
from rules.state import FIGHTERS, TABLE, CarriedWeapon, Sheet, World
from rules.words import Words, say


def party(world: World) -> list[Sheet]:
    """The players' living characters."""
    return [
        sheet
        for sheet in world.values()
        if sheet.kind == "character" and sheet.in_play and not any(map(sheet.has, ("npc", "enemy", "hidden")))
    ]


def is_present(world: World, sheet: Sheet) -> bool:
    away = world[TABLE].has(f"away.{sheet.text('owner')}") and not sheet.has("deputy")
    return not sheet.has("absent") and not away


def fighters(world: World) -> list[Sheet]:
    return [sheet for sheet in world.values() if sheet.kind in FIGHTERS and sheet.in_play]


def conditions_of(book: Book, sheet: Sheet) -> dict[str, Condition]:
    return {name: condition for name, condition in book.conditions.items() if sheet.has(f"conditions.{name}")}


def perks_of(book: Book, sheet: Sheet) -> dict[str, Perk]:
    return {name: book.perks[name] for name in sheet.under("perks") if name in book.perks}


def level(book: Book, sheet: Sheet) -> int:
    if not book.advancement:
        return 0
    options = book.advancement.options.items()
    return book.advancement.first_level + sum(sheet.number(f"taken.{name}") for name, o in options if not o.free)


def track_length(book: Book, sheet: Sheet) -> int:
    """The half-marks that a unit or a crew can take."""
    elite = book.units.elite_boxes if sheet.text("grade") == "elite" else 0
    return 2 * (book.units.boxes + elite) if sheet.has("grade") else 0


def track_is_spent(book: Book, sheet: Sheet) -> bool:
    length = track_length(book, sheet)
    return sheet.has("out") or (length > 0 and sheet.number("track") >= length + (book.units.out == "overflow"))


def durability(book: Book, vehicle: Sheet) -> int:
    rules = book.vehicles
    return rules.durability if rules and not rules.own_durability else vehicle.number("durability")


def fate(book: Book, sheet: Sheet) -> Words:
    """Why a sheet is out of the fight; empty while it is in."""
    if status := sheet.text("status"):
        return say(f"status_{status}")
    if sheet.kind == "vehicle" and book.vehicles:
        for weight, severity in (("heavy", book.vehicles.heavy), ("light", book.vehicles.light)):
            if sheet.number(weight) > durability(book, sheet):
                return severity.outcome
        return say("crew_out") if track_is_spent(book, sheet) else ""
    if sheet.kind == "unit":
        stopped = any(condition.takes_out for condition in conditions_of(book, sheet).values())
        return say("out") if stopped or track_is_spent(book, sheet) else ""
    return ""


def weapon_from(book: Book, arm: CarriedWeapon) -> Weapon:
    base = book.weapons.get(arm.base) or Weapon(name=Text(en=arm.base or "?"), damage=0)
    return base.model_copy(
        update={
            "name": Text(en=arm.name) if arm.name else base.name,
            "damage": base.damage if arm.damage is None else arm.damage,
            "tags": tuple(tag for tag in dict.fromkeys(base.tags + arm.tags) if tag in book.tags),
        }
    )


def weapons_of(book: Book, sheet: Sheet) -> dict[str, Weapon]:
    """By the key under `weapons.` for what is carried, and by its own id for what everyone has."""
    carried = sorted(sheet.under("weapons").items(), key=lambda item: (len(item[0]), item[0]))
    weapons = {key: weapon_from(book, CarriedWeapon.model_validate(arm)) for key, arm in carried}
    if sheet.kind == "character":
        weapons |= {name: weapon for name, weapon in book.weapons.items() if weapon.innate}
    return weapons


def size_of(book: Book, sheet: Sheet) -> str:
    sizes = book.fire.sizes if book.fire else {}
    size = next(iter(sizes), "") if sheet.kind == "character" else sheet.text("size")
    return size if size in sizes else ""


def range_between(book: Book, one: Sheet, other: Sheet) -> str:
    band = one.text(f"ranges.{other.key}") or other.text(f"ranges.{one.key}")
    return band if book.fire and band in book.fire.ranges else ""


def suppression_name(book: Book, steps: int) -> Words:
    names = book.fire.suppression if book.fire else ()
    if not steps or not names:
        return steps
    name = names[min(steps, len(names)) - 1].name
    return name if steps <= len(names) else say("times", what=name, count=steps - len(names) + 1)
