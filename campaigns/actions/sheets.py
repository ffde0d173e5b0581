"""Making sheets and editing them by hand. An edit is a small operation on the sheet as it is now."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, gm_action, player_action
from campaigns.models import new_key
from campaigns.refusals import Denied, forbidden, needs_name, not_found
from rules.engine import Perform
from rules.engine.positions import set_factor, set_range
from rules.fields import Field, field_at
from rules.state import FIGHTERS, TABLE, Sheet, SheetKind, blank, from_preset
from rules.steps import Bestow
from rules.values import read_value
from rules.words import Refusal, say

MAX_SHEETS = 500
MAX_PATHS = 400
MAX_COPIES = 20
NEW = "+"
"""Ends a path such as `weapons.+`, to add one more."""


@player_action
def add_sheet(
    desk: Desk,
    kind: SheetKind,
    values: Mapping[str, Any],
    preset: str = "",
    replaces: str = "",
    count: int = 1,
    guided: bool = False,
) -> str:
    """The result is the first sheet's key. `values` need a name, unless a preset gives one.

    A `guided` character goes straight into the rulebook's creation move.
    """
    viewer, book = desk.viewer, desk.room.book
    if kind not in (*FIGHTERS, "clock", "note") or (preset and preset not in book.presets):
        raise Denied("unknown_kind", "malformed", _("There is no such kind of sheet."))
    if kind not in FIGHTERS and not viewer.gm:
        raise forbidden()
    kind = book.presets[preset].kind if preset else kind
    start = from_preset(book, preset) if preset else blank(book, kind)
    if preset:
        start["name"] = viewer.words(book.presets[preset].name)
    if kind in FIGHTERS:
        start |= {"owner": viewer.key} | ({"enemy": True} if viewer.gm and kind != "character" else {})
    given = {path: value for path, value in values.items() if value or path not in ("name", "hidden")}
    keys = [
        place(desk, kind, start, given, number if count > 1 else 0) for number in range(1, min(count, MAX_COPIES) + 1)
    ]
    if replaces:
        _replace(desk, desk.ledger.world[keys[0]], viewer.own_sheet(replaces))
    if kind == "vehicle" and not viewer.gm:
        _mount(desk, keys[0])
    if guided and kind == "character" and (move := book.creation.move):
        caller = replace(viewer.caller, sheets=frozenset(keys))
        desk.run(Perform(move, keys[0], chain=desk.chain), "move", caller=caller)
    return keys[0]


def place(desk: Desk, kind: SheetKind, start: Mapping[str, Any], given: Mapping[str, Any], number: int = 0) -> str:
    """Put a new sheet on the table: `start` is trusted, and `given` is checked like any edit."""
    if len(desk.ledger.world) > MAX_SHEETS:
        raise Denied("too_many_sheets", "rules", _("A campaign holds at most %(most)d sheets.") % {"most": MAX_SHEETS})
    # It begins as a removed sheet, so that its arrival is a change like any other and can be undone.
    sheet = Sheet(new_key(), kind, dict(start) | {"removed": True})
    desk.ledger.world[sheet.key] = sheet
    _apply(desk, sheet, given)
    if not sheet.has("name"):
        raise needs_name()
    if number:
        sheet.values["name"] = f"{sheet.text('name')[:76]} {number}"
    desk.ledger.cards[-1].entries.clear()
    desk.ledger.put(sheet, "removed", None)
    desk.log("sheet", sheet.key)
    return sheet.key


def _mount(desk: Desk, vehicle: str) -> None:
    """A player who adds a vehicle means to ride it."""
    own = (desk.ledger.world[key] for key in desk.viewer.own_characters())
    if rider := next((sheet for sheet in own if sheet.in_play and not sheet.has("ride")), None):
        desk.ledger.put(rider, "ride", vehicle)
        desk.log("edit", rider.key)


def _replace(desk: Desk, sheet: Sheet, fallen: Sheet) -> None:
    taken = any(other.text("replaces") == fallen.key and not other.has("removed") for other in desk.room.world.values())
    if fallen.text("status") != "dead" or taken or sheet.kind != "character":
        raise Denied("cannot_replace", "rules", _("Only a dead character can be replaced, and only once."))
    desk.ledger.put(sheet, "replaces", fallen.key)
    desk.ledger.put(sheet, "owner", fallen.text("owner"))
    gifts = Perform(actor=sheet.key, steps=desk.room.book.creation.replacement, chain=desk.chain)
    # The viewer's rights were read before this sheet was there.
    caller = replace(desk.viewer.caller, sheets=desk.viewer.keeps | {sheet.key})
    desk.run(gifts, "edit", caller=caller, actor=sheet.key)


@gm_action
def clone_sheet(desk: Desk, key: str) -> str:
    """A fresh copy under the next free number: unharmed, and otherwise the same."""
    original = desk.viewer.sheet(key)
    if key == TABLE:
        raise not_found()
    spent = ("track", "out", "heavy", "light", "faults", "suppression", "conditions", "last_shot", "status", "filled")
    values = {path: value for path, value in original.values.items() if path.partition(".")[0] not in spent}
    stem = original.text("name").rstrip("0123456789").strip() or original.text("name")
    names = {sheet.text("name") for sheet in desk.room.world.values() if not sheet.has("removed")}
    number = next(n for n in range(2, MAX_SHEETS + 3) if f"{stem} {n}" not in names)
    return place(desk, original.kind, values | {"name": stem}, {}, number)


@player_action
def set_values(desk: Desk, key: str, values: Mapping[str, Any], expect: Mapping[str, Any] | None = None) -> None:
    """Set paths, all or none, and trigger no rule. `expect` holds the texts that the editor started from."""
    sheet = _editable(desk, key, values)
    for path, was in (expect or {}).items():
        field = _field(desk, sheet, path)
        now, typed = sheet.text(path), read_value(desk.room.book, field, values.get(path, was))
        if now not in (read_value(desk.room.book, field, was), typed):
            sentence = _("Someone changed this text meanwhile. Yours is kept here: merge the two and save again.")
            raise Denied("text_conflict", "rules", sentence, path=path, theirs=now)
    was_hidden = sheet.has("hidden")
    _apply(desk, sheet, values)
    if not sheet.has("name"):
        raise needs_name()
    if was_hidden and not sheet.has("hidden"):
        desk.ledger.say(say("revealed", who=sheet.ref), "result")
    if sheet.has("removed"):
        _forget(desk, sheet)
    else:
        desk.log("edit", key)


def _forget(desk: Desk, sheet: Sheet) -> None:
    event = desk.log("edit", sheet.key)
    for decision in list(desk.decisions.values()):
        if sheet.key in (decision.owner, decision.actor):
            desk.close(decision, event)


@player_action
def adjust(desk: Desk, key: str, path: str, by: int) -> None:
    """Move a number from wherever it is now, so that two taps from two tabs both count. Rollovers apply."""
    sheet, ledger = _editable(desk, key, {path: by}), desk.ledger
    field = _field(desk, sheet, path)
    if field.shape not in ("number", "signed"):
        raise Refusal("bad_value", "malformed", field=field.label)
    wanted, (group, _dot, item) = sheet.number(path) + by, path.partition(".")
    rolls = group == "counters" and desk.room.book.counters[item].rollover
    if wanted < field.least or (wanted > field.most and not rolls and group != "bonds"):
        raise Refusal("out_of_range", field=field.label, least=field.least, most=field.most)
    if group == "counters":
        ledger.gain(sheet, item, by)
    elif group == "bonds":
        ledger.shift_bond(sheet, ledger.world[item], by)
    else:
        ledger.put(sheet, path, wanted)
    desk.log("edit", key)


@player_action
def set_perk(desk: Desk, key: str, perk: str, on: bool) -> None:
    """Unlike a plain edit, this also gives or takes back what the perk grants."""
    _field(desk, _editable(desk, key, {}), f"perks.{perk}")
    desk.run(Perform(actor=key, steps=[Bestow(perk=perk, on=on)], chain=desk.chain), "edit", actor=key)


def _editable(desk: Desk, key: str, values: Mapping[str, Any]) -> Sheet:
    viewer = desk.viewer
    # Anyone may say that they themselves are away.
    if key != TABLE or set(values) != {f"away.{viewer.key}"}:
        viewer.own_sheet(key)
    return desk.ledger.world[key]


def _field(desk: Desk, sheet: Sheet, path: str) -> Field:
    viewer = desk.viewer
    field = field_at(desk.room.book, sheet.kind, path)
    if (
        field
        and field.other
        and not _can_name(desk, sheet, field.other, ("character",) if path.startswith("bonds.") else FIGHTERS)
    ):
        field = None
    if not field or field.writer == "rules":
        raise Denied(
            "unknown_path", "malformed", _("This sheet has no field “%(path)s”.") % {"path": ascii(path)[1:-1][:60]}
        )
    if field.writer == "gm" and not viewer.gm and path != f"away.{viewer.key}":
        raise forbidden()
    return field


def _can_name(desk: Desk, sheet: Sheet, key: str, kinds: tuple[str, ...]) -> bool:
    return key != sheet.key and key in desk.viewer.sheet_keys(*kinds)


def _apply(desk: Desk, sheet: Sheet, values: Mapping[str, Any]) -> None:
    ledger = desk.ledger
    for path, typed in values.items():
        if path.endswith(f".{NEW}"):
            path = sheet.free_path(path.removesuffix(f".{NEW}"))
        field = _field(desk, sheet, path)
        value = read_value(desk.room.book, field, typed)
        if value and not _exists(desk, sheet, field, path, value):
            raise Refusal("bad_option", "malformed", field=field.label)
        group, _dot, item = path.partition(".")
        if group == "factors":
            set_factor(ledger, sheet, item, bool(value))
        elif group == "ranges":
            set_range(ledger, sheet, ledger.world[item], value)
        else:
            ledger.put(sheet, path, value)
    if len(sheet.values) > MAX_PATHS:
        raise Denied("sheet_full", "rules", _("A sheet holds at most %(most)d values.") % {"most": MAX_PATHS})


def _exists(desk: Desk, sheet: Sheet, field: Field, path: str, value: Any) -> bool:
    if field.shape == "seat":
        seat = desk.room.seats.get(value)
        return bool(seat and seat.plays)
    kinds = {"unit": ("unit",), "ride": ("vehicle",)}.get(path, ("character",))
    return field.shape != "sheet" or _can_name(desk, sheet, value, kinds)
