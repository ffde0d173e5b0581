"""Scenes and operations: the chapters of the log."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns.actions.moves import request_move
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import needs_name
from rules.engine import Perform
from rules.engine.effects.healing import renew_span
from rules.engine.effects.positions import clear_scene
from rules.schema.effects import Refill
from rules.sheet.derived import fighters
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_text


def _title(text: str) -> str:
    if not (title := read_text(text, _("Title"), LINE_LENGTH)):
        raise needs_name()
    return title


@gm_action
def start_scene(work: UnitOfWork, title: str, mission: str = "", present: Collection[str] | None = None) -> None:
    """With `present`, everyone else is out of the scene."""
    ledger = work.ledger
    ledger.put(ledger.table, "scene", title := _title(title))
    ledger.put(ledger.table, "mission", read_text(mission, _("Mission"), LINE_LENGTH))
    for sheet in fighters(ledger.world) if present is not None else ():
        ledger.put(sheet, "absent", sheet.key not in (present or ()))
    work.log("scene", data={"name": title})


@gm_action
def end_scene(work: UnitOfWork, clear: Collection[str] = (), completed: bool = False) -> None:
    """`clear` may hold `positions`, `enemies` and `pins`. A completed mission counts towards the operation."""
    ledger, table = work.ledger, work.ledger.table
    if completed:
        ledger.put(table, "missions", min(table.number("missions") + 1, 20))
    for sheet in fighters(ledger.world):
        if "enemies" in clear and sheet.has("enemy") and not sheet.has("absent") and not sheet.has("hidden"):
            ledger.put(sheet, "removed", True)
        elif "positions" in clear:
            clear_scene(ledger, sheet)
    if "pins" in clear:
        ledger.clear(table, "pins")
    ledger.put(table, "scene", None)
    ledger.put(table, "mission", None)
    work.log("scene_end")


@gm_action
def start_operation(work: UnitOfWork, title: str) -> None:
    ledger = work.ledger
    ledger.put(ledger.table, "operation", title := _title(title))
    ledger.put(ledger.table, "missions", None)
    renew_span(ledger, "operation")
    work.log("operation", data={"name": title})


@gm_action
def end_operation(work: UnitOfWork, refill: bool = False) -> None:
    """Every player's character, living or fallen, is asked for the rulebook's closing move."""
    ledger, move_id = work.ledger, work.snapshot.book.operations.closing_move
    ledger.put(ledger.table, "operation", None)
    work.run(Perform(steps=[Refill()] if refill else [], chain=work.chain), "operation_end")
    if not move_id:
        return
    asked = {decision.actor for decision in work.decisions.values() if decision.move == move_id}
    for sheet in ledger.world.values():
        barred = any(map(sheet.has, ("npc", "enemy", "hidden", "removed", f"used.{move_id}"))) or sheet.key in asked
        unsent = (
            sheet.text("status") == "dead" and sheet.has("letter") and work.snapshot.book.all_moves[move_id].posthumous
        )
        if sheet.kind == "character" and not barred and (sheet.in_play or unsent):
            request_move(work, move_id, sheet.key)
