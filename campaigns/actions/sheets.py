"""Making sheets and editing them by hand. An edit is a small operation on the sheet as it is now."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.follow_ups import follow_up
from campaigns.actions.pictures import store_portrait
from campaigns.actions.quotas import check_sheet_count
from campaigns.actions.removal import close_decisions_of_removed
from campaigns.actions.sheet_values import apply_values, editable_sheet, writable_field
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.audience import GMS
from campaigns.errors import Denied, forbidden, needs_name, not_found
from campaigns.event_kinds.declaration import EventKind
from campaigns.event_kinds.payloads import Payload
from campaigns.models import Event, new_key
from campaigns.visibility import Viewer
from rules.engine import Card, Perform, edits
from rules.engine.maps import zone_of
from rules.engine.preparation import take_position
from rules.engine.steps import Bestow
from rules.sheet.fields import cloned_values
from rules.sheet.kinds import KINDS, creatable_kinds
from rules.sheet.values import read_number, read_value
from rules.state import TABLE, Sheet, SheetKind, blank, from_preset
from rules.words import Name, Words, say
from sheets.numbering import MAX_COPIES, clone_name, new_names
from sheets.pictures import Jpeg


@player_action
def add_sheet(
    work: UnitOfWork,
    kind: SheetKind,
    values: Mapping[str, Any],
    preset: str = "",
    replaces: str = "",
    count: int = 1,
    guided: bool = False,
    portrait: Jpeg | None = None,
) -> str:
    """The result is the first sheet's key. `values` need a name, unless a preset gives one.

    A `guided` character goes straight into the rulebook's creation move.
    """
    viewer = work.viewer
    book = viewer.book
    if kind not in creatable_kinds() or (preset and preset not in book.presets):
        raise Denied("unknown_kind", "malformed", _("There is no such kind of sheet."))
    if KINDS[kind].made_by == "gm" and not viewer.gm:
        raise forbidden()
    if preset:
        kind = book.presets[preset].kind

    start = starting_values(viewer, kind, preset)
    if portrait and Sheet.portrait.path in KINDS[kind].by_path:
        start[Sheet.portrait.path] = store_portrait(work, portrait)
    # A form sends these two even when they are empty: that must not wipe a preset's name, or need a GM's rights.
    optional = (Sheet.name.path, Sheet.hidden.path)
    given = {path: value for path, value in values.items() if value or path not in optional}
    name = read_value(book, Sheet.name, given.pop(Sheet.name.path, None)) or start.get(Sheet.name.path)
    if not name:
        raise needs_name()
    count = read_number(count, say("how_many"), 1, MAX_COPIES)
    scene_key = read_value(book, Sheet.scene, given.get(Sheet.scene.path)) or ""
    names = new_names(name, count, viewer.names_taken(kind, scene_key))
    keys = [place(work, kind, start | {Sheet.name.path: name}, given) for name in names]

    first = work.ledger.world[keys[0]]
    if replaces:
        _replace_fallen(work, first, viewer.own_sheet(replaces))
    if first.is_vehicle and not viewer.gm:
        _mount(work, first)
    if guided and first.is_character and book.creation.move:
        caller = replace(viewer.caller, sheets=frozenset(keys))
        work.run(Perform(book.creation.move, first.key, chain=work.chain), event_kinds.MOVE, caller=caller)
    follow_up(work)
    return first.key


def starting_values(viewer: Viewer, kind: SheetKind, preset: str = "") -> dict[str, Any]:
    if preset:
        values = from_preset(viewer.book, preset)
        values[Sheet.name.path] = viewer.words(viewer.book.presets[preset].name)
    else:
        values = blank(viewer.book, kind)
    if KINDS[kind].fights:
        values[Sheet.owner.path] = viewer.key
    if KINDS[kind].enemy_by_default and viewer.gm:
        values[Sheet.enemy.path] = True
    if kind == "note" and not viewer.gm:
        values |= {Sheet.author.path: viewer.key, Sheet.category.path: "note"}
    return values


def place(work: UnitOfWork, kind: SheetKind, start: Mapping[str, Any], given: Mapping[str, Any]) -> str:
    """Add a sheet to the campaign. `start` is trusted, and `given` is checked like any edit."""
    check_room_for(work, 1)
    # It begins as a removed sheet, so that its arrival is a change like any other and can be undone.
    sheet = Sheet(new_key(), kind, {**start, Sheet.removed.path: True})
    work.ledger.world[sheet.key] = sheet
    apply_values(work, sheet, given)
    # Its first values are not changes to log.
    work.ledger.cards = [Card()]
    work.ledger.put(sheet, Sheet.removed.path, None)
    _tell_confidants(work, sheet, before=[])
    log_edit(work, sheet, event_kinds.SHEET)
    return sheet.key


def check_room_for(work: UnitOfWork, count: int) -> None:
    check_sheet_count(work.ledger.world.values(), count)


def _news_of_reveal(sheet: Sheet) -> Words:
    if sheet.category:
        return say("in_dossier")
    return say("spotted" if sheet.enemy else "revealed", who=sheet.ref)


def log_edit(work: UnitOfWork, sheet: Sheet, kind: EventKind[Payload] = event_kinds.EDIT) -> Event:
    """Work on a scene, or on what waits for one, is kept for undo and has no card."""
    was = work.snapshot.world.get(sheet.key, sheet)
    if sheet.kind == "scene" or (sheet.prepared and was.prepared):
        return work.log(event_kinds.PREPARATION, actor=sheet.key, audience=GMS)
    return work.log(kind, actor=sheet.key)


def _mount(work: UnitOfWork, vehicle: Sheet) -> None:
    """A player who adds a vehicle means to ride it, from where they stand."""
    for key in work.viewer.own_characters():
        rider = work.ledger.world[key]
        if rider.in_play and not rider.ride:
            work.ledger.put(rider, Sheet.ride.path, vehicle.key)
            if zone := zone_of(work.ledger.world, rider):
                take_position(work.ledger, vehicle, zone)
            work.log(event_kinds.EDIT, actor=rider.key)
            return


def _replace_fallen(work: UnitOfWork, newcomer: Sheet, fallen: Sheet) -> None:
    if not edits.can_replace(work.snapshot.world, newcomer, fallen):
        raise Denied("cannot_replace", "rules", _("Only a dead character can be replaced, and only once."))
    edits.take_place_of(work.ledger, newcomer, fallen)
    gifts = Perform(actor=newcomer.key, steps=work.snapshot.book.creation.replacement, chain=work.chain)
    # The viewer's rights were read before this sheet was there.
    caller = replace(work.viewer.caller, sheets=work.viewer.keeps | {newcomer.key})
    work.run(gifts, event_kinds.EDIT, caller=caller, actor=newcomer.key)


@gm_action
def clone_sheet(work: UnitOfWork, key: str) -> str:
    """A fresh copy under the next free number: unharmed, and otherwise the same."""
    original = work.viewer.sheet(key)
    if key == TABLE:
        raise not_found()
    taken = work.viewer.names_taken(original.kind, original.scene)
    ever_used = taken | {sheet.name for sheet in work.snapshot.world.values() if not sheet.prepared}
    values = cloned_values(original) | {Sheet.name.path: clone_name(original.name, taken, ever_used)}
    return place(work, original.kind, values, {})


@player_action
def set_values(work: UnitOfWork, key: str, values: Mapping[str, Any], expect: Mapping[str, Any] | None = None) -> None:
    """Set paths, all or none, and trigger no rule. `expect` holds the texts that the editor started from."""
    edit_values(work, key, values, expect or {})


def edit_values(work: UnitOfWork, key: str, values: Mapping[str, Any], expect: Mapping[str, Any]) -> None:
    sheet = editable_sheet(work, key, set(values))
    for path, expected in expect.items():
        _refuse_if_changed(work, sheet, path, expected, typed=values.get(path, expected))
    was_secret = sheet.is_secret
    confidants = sheet.confidants
    apply_values(work, sheet, values)
    if was_secret and not sheet.is_secret:
        work.ledger.say(_news_of_reveal(sheet), "result")
    _tell_confidants(work, sheet, before=confidants)
    gains_readers = was_secret and (not sheet.is_secret or set(sheet.confidants) - set(confidants))
    event = log_edit(work, sheet, event_kinds.ENTRY_SHOWN if sheet.category and gains_readers else event_kinds.EDIT)
    close_decisions_of_removed(work, event)
    follow_up(work)


def _tell_confidants(work: UnitOfWork, sheet: Sheet, before: list[str]) -> None:
    """A line for each seat that gains or loses sight of a hidden sheet. No other player reads it."""
    if not sheet.is_secret:
        return
    for seat in sorted(set(before) ^ set(sheet.confidants)):
        code = "hidden_from" if seat in before else "shown_to"
        words = say(code, member=Name(sheet=seat))
        work.ledger.say(words, "result", about=((sheet.key, Sheet.shown_to.at(seat)),))


@player_action
def save_letter(work: UnitOfWork, key: str, text: str, expect: Mapping[str, Any]) -> None:
    """Keep an unsent letter. It is saved at each pause in typing, so this adds no card to the log."""
    path = Sheet.letter.path
    sheet = editable_sheet(work, key, {path})
    if path in expect:
        _refuse_if_changed(work, sheet, path, expect[path], typed=text)
    apply_values(work, sheet, {path: text})
    work.log(event_kinds.DRAFT, actor=key)


def _refuse_if_changed(work: UnitOfWork, sheet: Sheet, path: str, expected: Any, typed: Any) -> None:
    """Someone else's edit of a text is not overwritten, unless it is the same edit."""
    field = writable_field(work, sheet, path)
    acceptable = [read_value(work.snapshot.book, field, text) for text in (typed, expected)]
    now = work.viewer.filtered(sheet).text(path)
    if now not in acceptable:
        sentence = _("Someone changed this text meanwhile. Yours is kept here: merge the two and save again.")
        raise Denied("text_conflict", "rules", sentence, path=path, theirs=now)


@player_action
def adjust(work: UnitOfWork, key: str, path: str, by: int) -> None:
    """Add to a number as it is now, so that two taps from two tabs both count. Rollovers apply."""
    sheet = editable_sheet(work, key, {path})
    field = writable_field(work, sheet, path)
    edits.adjust_number(work.ledger, sheet, field, path, by)
    log_edit(work, sheet)


@player_action
def set_perk(work: UnitOfWork, key: str, perk: str, on: bool) -> None:
    """Unlike a plain edit, this also gives or takes back what the perk grants."""
    path = Sheet.perks.at(perk)
    writable_field(work, editable_sheet(work, key, {path}), path)
    command = Perform(actor=key, steps=[Bestow(perk=perk, on=on)], chain=work.chain)
    work.run(command, event_kinds.EDIT, actor=key)
