"""The rules that still apply when a person changes a sheet by hand. The caller has checked their right to do it."""

from typing import Any

from rules.engine.effects.death import leave_play
from rules.engine.effects.healing import end_holds_on, let_go
from rules.engine.effects.lasting import end_loan
from rules.engine.effects.positions import set_factor, set_range_for_all_aboard
from rules.engine.ledger import Ledger
from rules.engine.maps import is_on_running_map
from rules.engine.movement import enter, join_vehicle, set_zone_value
from rules.engine.preparation import follow_scene, remove_members
from rules.engine.steps import Bestow
from rules.schema.book import Book
from rules.sheet.counters import has_own
from rules.sheet.derived import has_characters_for_crew, track_is_spent
from rules.sheet.fields import Field
from rules.state import Sheet, World
from rules.words import Refusal


def set_value(ledger: Ledger, sheet: Sheet, path: str, value: Any) -> None:
    """Set a value that has been checked.

    A factor turns off those that it excludes, a range is kept only once, and a new owner ends the old one's loan.
    """
    if path == Sheet.owner.path and (value or "") != sheet.owner:
        ledger.put(sheet, Sheet.deputy.path, None)
    group, _dot, item = path.partition(".")
    _end_broken_holds(ledger, sheet, path, value)
    if path == Sheet.status.path and value and value != sheet.status:
        leave_play(ledger, sheet, value)
    elif sheet.kind == "zone":
        set_zone_value(ledger, sheet, path, value)
    elif path == Sheet.zone.path and _is_a_step(ledger.world, sheet, value):
        enter(ledger, sheet, ledger.world[value])
    elif group == Sheet.factors.path:
        set_factor(ledger, sheet, item, bool(value))
    elif group == Sheet.loans.path and item in sheet.loans and not value:
        end_loan(ledger, sheet, item)
    elif group == Sheet.ranges.path:
        set_range_for_all_aboard(ledger, sheet, ledger.world[item], value)
    else:
        ledger.assign(sheet, path, value)
    if path == Sheet.ride.path:
        join_vehicle(ledger, sheet)
    if path in (Sheet.ride.path, Sheet.enemy.path):
        _take_over(ledger, ledger.world.get(sheet.ride, sheet))
    if path == Sheet.hidden.path and not value:
        # Hiding it again hides it from everyone.
        for seat in sheet.shown_to:
            ledger.put(sheet, Sheet.shown_to.at(seat), None)
    if path == Sheet.scene.path:
        follow_scene(ledger, sheet)
    if path == Sheet.removed.path and value and sheet.kind == "scene":
        remove_members(ledger, sheet)
        if ledger.table.running_scene == sheet.key:
            ledger.put(ledger.table, Sheet.running_scene.path, None)


def _is_a_step(world: World, sheet: Sheet, zone_key: str | None) -> bool:
    return bool(zone_key and zone_key != sheet.zone and is_on_running_map(world, world[zone_key]))


def _end_broken_holds(ledger: Ledger, sheet: Sheet, path: str, value: Any) -> None:
    """Holding a wound is written on two sheets. An edit that ends it on one ends it on the other."""
    rule = ledger.book.harm.stabilising
    is_removed = bool(value) and path == Sheet.removed.path
    if is_removed or (path == Sheet.holding.path and value != sheet.holding):
        let_go(ledger, sheet)
    if is_removed or (rule and path == Sheet.conditions.at(rule.condition) and not value):
        end_holds_on(ledger, sheet)


def _take_over(ledger: Ledger, vehicle: Sheet) -> None:
    """A vehicle whose NPC crew is out goes on with characters as its crew, and has no more use for a track."""
    if vehicle.is_vehicle and track_is_spent(ledger.book, vehicle) and has_characters_for_crew(ledger.world, vehicle):
        for field in (Sheet.grade, Sheet.hits, Sheet.track, Sheet.out):
            ledger.put(vehicle, field.path, None)


def adjust_number(ledger: Ledger, sheet: Sheet, field: Field, path: str, by: int) -> None:
    """Add to a number. A counter or a bond rolls over as it would in a move. `field` is the field at `path`."""
    if field.shape not in ("number", "signed"):
        raise Refusal("bad_value", "malformed", field=field.label)
    group, _dot, item = path.partition(".")
    is_counter = group == Sheet.counters.path
    is_bond = group == Sheet.bonds.path
    may_pass_limit = is_bond or (is_counter and ledger.book.counters[item].rollover is not None)
    wanted = sheet.number(path) + by
    if wanted < field.least or (wanted > field.most and not may_pass_limit):
        raise Refusal("out_of_range", field=field.label, least=field.least, most=field.most)
    if is_counter and has_own(ledger.book, sheet, item):
        ledger.gain(sheet, item, by)
    elif is_bond:
        ledger.shift_bond(sheet, ledger.world[item], by)
    else:
        ledger.put(sheet, path, wanted)


def can_replace(world: World, newcomer: Sheet, fallen: Sheet) -> bool:
    """Only a character can replace a dead character, and only one can."""
    if not newcomer.is_character or fallen.status != "dead":
        return False
    return not any(sheet.replaces == fallen.key and not sheet.removed for sheet in world.values())


def take_place_of(ledger: Ledger, newcomer: Sheet, fallen: Sheet) -> None:
    """Give the newcomer to the dead character's player. The rulebook's `creation.replacement` must be run next."""
    ledger.put(newcomer, Sheet.replaces.path, fallen.key)
    ledger.put(newcomer, Sheet.owner.path, fallen.owner)


def grant_new_personal_perks(old: Book, new: Book) -> list[Bestow]:
    """The steps that give a character each personal perk that the new version of the rulebook adds."""
    return [Bestow(perk=perk_id) for perk_id, perk in new.perks.items() if perk.personal and perk_id not in old.perks]
