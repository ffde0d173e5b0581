"""Making sheets and editing them by hand. An edit is a small operation on the sheet as it is now."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.errors import Denied, forbidden, needs_name, not_found
from campaigns.models import new_key
from rules.engine import Perform
from rules.engine.effects.positions import set_factor, set_range
from rules.engine.steps import Bestow
from rules.sheet.fields import Field, field_at
from rules.sheet.values import read_value
from rules.state import FIGHTERS, TABLE, Sheet, SheetKind, blank, from_preset
from rules.words import Refusal, say

MAX_SHEETS = 500
MAX_PATHS = 400
MAX_COPIES = 20
NEW = "+"
"""Ends a path such as `weapons.+`, to add one more."""


@player_action
def add_sheet(
    work: UnitOfWork,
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
    viewer, book = work.viewer, work.snapshot.book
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
        place(work, kind, start, given, number if count > 1 else 0) for number in range(1, min(count, MAX_COPIES) + 1)
    ]
    if replaces:
        _replace(work, work.ledger.world[keys[0]], viewer.own_sheet(replaces))
    if kind == "vehicle" and not viewer.gm:
        _mount(work, keys[0])
    if guided and kind == "character" and (move := book.creation.move):
        caller = replace(viewer.caller, sheets=frozenset(keys))
        work.run(Perform(move, keys[0], chain=work.chain), event_kinds.MOVE, caller=caller)
    return keys[0]


def place(
    work: UnitOfWork, kind: SheetKind, start: Mapping[str, Any], given: Mapping[str, Any], number: int = 0
) -> str:
    """Put a new sheet on the table: `start` is trusted, and `given` is checked like any edit."""
    if len(work.ledger.world) > MAX_SHEETS:
        raise Denied("too_many_sheets", "rules", _("A campaign holds at most %(most)d sheets.") % {"most": MAX_SHEETS})
    # It begins as a removed sheet, so that its arrival is a change like any other and can be undone.
    sheet = Sheet(new_key(), kind, dict(start) | {"removed": True})
    work.ledger.world[sheet.key] = sheet
    _apply(work, sheet, given)
    if not sheet.has("name"):
        raise needs_name()
    if number:
        sheet.values["name"] = f"{sheet.text('name')[:76]} {number}"
    work.ledger.cards[-1].entries.clear()
    work.ledger.put(sheet, "removed", None)
    work.log(event_kinds.SHEET, actor=sheet.key)
    return sheet.key


def _mount(work: UnitOfWork, vehicle: str) -> None:
    """A player who adds a vehicle means to ride it."""
    own = (work.ledger.world[key] for key in work.viewer.own_characters())
    if rider := next((sheet for sheet in own if sheet.in_play and not sheet.has("ride")), None):
        work.ledger.put(rider, "ride", vehicle)
        work.log(event_kinds.EDIT, actor=rider.key)


def _replace(work: UnitOfWork, sheet: Sheet, fallen: Sheet) -> None:
    taken = any(
        other.text("replaces") == fallen.key and not other.has("removed") for other in work.snapshot.world.values()
    )
    if fallen.text("status") != "dead" or taken or sheet.kind != "character":
        raise Denied("cannot_replace", "rules", _("Only a dead character can be replaced, and only once."))
    work.ledger.put(sheet, "replaces", fallen.key)
    work.ledger.put(sheet, "owner", fallen.text("owner"))
    gifts = Perform(actor=sheet.key, steps=work.snapshot.book.creation.replacement, chain=work.chain)
    # The viewer's rights were read before this sheet was there.
    caller = replace(work.viewer.caller, sheets=work.viewer.keeps | {sheet.key})
    work.run(gifts, event_kinds.EDIT, caller=caller, actor=sheet.key)


@gm_action
def clone_sheet(work: UnitOfWork, key: str) -> str:
    """A fresh copy under the next free number: unharmed, and otherwise the same."""
    original = work.viewer.sheet(key)
    if key == TABLE:
        raise not_found()
    spent = ("track", "out", "heavy", "light", "faults", "suppression", "conditions", "last_shot", "status", "filled")
    values = {path: value for path, value in original.values.items() if path.partition(".")[0] not in spent}
    stem = original.text("name").rstrip("0123456789").strip() or original.text("name")
    names = {sheet.text("name") for sheet in work.snapshot.world.values() if not sheet.has("removed")}
    number = next(n for n in range(2, MAX_SHEETS + 3) if f"{stem} {n}" not in names)
    return place(work, original.kind, values | {"name": stem}, {}, number)


@player_action
def set_values(work: UnitOfWork, key: str, values: Mapping[str, Any], expect: Mapping[str, Any] | None = None) -> None:
    """Set paths, all or none, and trigger no rule. `expect` holds the texts that the editor started from."""
    sheet = _editable(work, key, values)
    for path, was in (expect or {}).items():
        field = _field(work, sheet, path)
        now, typed = sheet.text(path), read_value(work.snapshot.book, field, values.get(path, was))
        if now not in (read_value(work.snapshot.book, field, was), typed):
            sentence = _("Someone changed this text meanwhile. Yours is kept here: merge the two and save again.")
            raise Denied("text_conflict", "rules", sentence, path=path, theirs=now)
    was_hidden = sheet.has("hidden")
    _apply(work, sheet, values)
    if not sheet.has("name"):
        raise needs_name()
    if was_hidden and not sheet.has("hidden"):
        work.ledger.say(say("revealed", who=sheet.ref), "result")
    if sheet.has("removed"):
        _forget(work, sheet)
    else:
        work.log(event_kinds.EDIT, actor=key)


def _forget(work: UnitOfWork, sheet: Sheet) -> None:
    event = work.log(event_kinds.EDIT, actor=sheet.key)
    for decision in list(work.decisions.values()):
        if sheet.key in (decision.owner, decision.actor):
            work.close(decision, event)


@player_action
def adjust(work: UnitOfWork, key: str, path: str, by: int) -> None:
    """Move a number from wherever it is now, so that two taps from two tabs both count. Rollovers apply."""
    sheet, ledger = _editable(work, key, {path: by}), work.ledger
    field = _field(work, sheet, path)
    if field.shape not in ("number", "signed"):
        raise Refusal("bad_value", "malformed", field=field.label)
    wanted, (group, _dot, item) = sheet.number(path) + by, path.partition(".")
    rolls = group == "counters" and work.snapshot.book.counters[item].rollover
    if wanted < field.least or (wanted > field.most and not rolls and group != "bonds"):
        raise Refusal("out_of_range", field=field.label, least=field.least, most=field.most)
    if group == "counters":
        ledger.gain(sheet, item, by)
    elif group == "bonds":
        ledger.shift_bond(sheet, ledger.world[item], by)
    else:
        ledger.put(sheet, path, wanted)
    work.log(event_kinds.EDIT, actor=key)


@player_action
def set_perk(work: UnitOfWork, key: str, perk: str, on: bool) -> None:
    """Unlike a plain edit, this also gives or takes back what the perk grants."""
    _field(work, _editable(work, key, {}), f"perks.{perk}")
    work.run(Perform(actor=key, steps=[Bestow(perk=perk, on=on)], chain=work.chain), event_kinds.EDIT, actor=key)


def _editable(work: UnitOfWork, key: str, values: Mapping[str, Any]) -> Sheet:
    viewer = work.viewer
    # Anyone may say that they themselves are away.
    if key != TABLE or set(values) != {f"away.{viewer.key}"}:
        viewer.own_sheet(key)
    return work.ledger.world[key]


def _field(work: UnitOfWork, sheet: Sheet, path: str) -> Field:
    viewer = work.viewer
    field = field_at(work.snapshot.book, sheet.kind, path)
    if (
        field
        and field.other
        and not _can_name(work, sheet, field.other, ("character",) if path.startswith("bonds.") else FIGHTERS)
    ):
        field = None
    if not field or field.writer == "rules":
        raise Denied(
            "unknown_path", "malformed", _("This sheet has no field “%(path)s”.") % {"path": ascii(path)[1:-1][:60]}
        )
    if field.writer == "gm" and not viewer.gm and path != f"away.{viewer.key}":
        raise forbidden()
    return field


def _can_name(work: UnitOfWork, sheet: Sheet, key: str, kinds: tuple[str, ...]) -> bool:
    return key != sheet.key and key in work.viewer.sheet_keys(*kinds)


def _apply(work: UnitOfWork, sheet: Sheet, values: Mapping[str, Any]) -> None:
    ledger = work.ledger
    for path, typed in values.items():
        if path.endswith(f".{NEW}"):
            path = sheet.free_path(path.removesuffix(f".{NEW}"))
        field = _field(work, sheet, path)
        value = read_value(work.snapshot.book, field, typed)
        if value and not _exists(work, sheet, field, path, value):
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


def _exists(work: UnitOfWork, sheet: Sheet, field: Field, path: str, value: Any) -> bool:
    if field.shape == "seat":
        seat = work.snapshot.seats.get(value)
        return bool(seat and seat.plays)
    kinds = {"unit": ("unit",), "ride": ("vehicle",)}.get(path, ("character",))
    return field.shape != "sheet" or _can_name(work, sheet, value, kinds)
