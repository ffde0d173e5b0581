"""Settling whom a move is made on."""

from rules.engine.effects.chases import changes_range
from rules.engine.effects.combat.aiming import is_foe
from rules.engine.forms import Choice, Form, sheet_options
from rules.engine.run import Run
from rules.schema import effects
from rules.schema.moves import Move, Target
from rules.sheet.derived import fighters, range_between
from rules.state import Sheet
from rules.words import Name, Refusal, Words, say


def fits_target(wanted: Target, sheet: Sheet) -> bool:
    """Whether the sheet is of a kind that the move can be made on."""
    match wanted.kind:
        case "comrade":
            return sheet.is_character
        case "vehicle":
            return sheet.is_vehicle
        case "unit":
            return sheet.is_unit
        case "foe" | "anyone":
            return True


def has_attack_card(move: Move) -> bool:
    """Whether the move shows an attack card before its check. That card has its own choice of targets."""
    for effect in (*move.declare, *move.before):
        if isinstance(effect, effects.Aim | effects.GroupAttack):
            return True
        if isinstance(effect, effects.Attack) and effect.damage is None:
            return True
    return False


def settle_target(run: Run, wanted: Target) -> None:
    """Check the target that the move was declared with, or else ask for one."""
    if run.frame.target:
        _check_declared_target(run, wanted)
    elif not has_attack_card(run.move):
        _ask_target(run, wanted)


def _possible_targets(run: Run, wanted: Target) -> list[Sheet]:
    sheets = [sheet for sheet in fighters(run.world) if fits_target(wanted, sheet)]
    if wanted.kind in ("unit", "vehicle"):
        # A unit or a vehicle can make such a move on itself.
        return sheets
    return [sheet for sheet in sheets if sheet is not run.actor]


def _check_declared_target(run: Run, wanted: Target) -> None:
    if run.target not in _possible_targets(run, wanted):
        raise Refusal("wrong_target", move=run.move.name)
    run.frame.vouched = run.caller.gm
    if wanted.kind == "unit" and not run.actor.is_unit and run.target not in run.whom("unit"):
        run.say(say("not_your_unit", unit=Name(sheet=run.frame.target)), "warn")


def _ask_target(run: Run, wanted: Target) -> None:
    offered = _offered_targets(run, wanted)
    if not offered:
        if wanted.optional:
            return
        raise Refusal("no_target", move=run.move.name)
    answer = run.ask(_target_form(run, wanted, offered))
    named_in_heading = run.aim_at(answer["target"])
    if run.target and not named_in_heading:
        run.say(say("targeting", other=run.target.ref))


def _target_form(run: Run, wanted: Target, offered: list[Sheet]) -> Form:
    likeliest = offered[0]
    if wanted.optional and not _is_likely(run, wanted, likeliest):
        suggested = ""
        obvious = True
    else:
        suggested = likeliest.key
        obvious = wanted.kind == "unit" and (len(offered) == 1 or likeliest in run.whom("unit"))
    nobody: Words = ""
    if wanted.optional:
        nobody = say({"comrade": "to_nobody", "unit": "without_unit"}.get(wanted.kind, "no_sheet"))
    choice = Choice("target", say(f"target_{wanted.kind}"), sheet_options(offered), suggested, optional=nobody)
    return Form("target", run.move.name, run.frame.actor or None, (choice,), auto=obvious)


def _offered_targets(run: Run, wanted: Target) -> list[Sheet]:
    """The targets to choose among, the likeliest first."""
    sheets = run.known(_possible_targets(run, wanted))
    if not _is_friendly(wanted):
        return sorted(sheets, key=lambda sheet: _unlikeliness(run, wanted, sheet))
    same_side = [sheet for sheet in sheets if sheet.enemy == run.actor.enemy]
    own_unit = run.whom("unit")
    return sorted(same_side, key=lambda sheet: sheet not in own_unit)


def _unlikeliness(run: Run, wanted: Target, sheet: Sheet) -> tuple[bool, ...]:
    """In a chase, the likeliest is whoever the actor has a range to."""
    is_quarry = changes_range(run.move) and range_between(run.book, run.actor, sheet)
    return not _is_likely(run, wanted, sheet), sheet.absent, not is_quarry


def _is_friendly(wanted: Target) -> bool:
    return wanted.kind in ("comrade", "unit")


def _is_likely(run: Run, wanted: Target, sheet: Sheet) -> bool:
    if _is_friendly(wanted):
        return True
    if wanted.kind == "anyone" and sheet.is_character:
        return not sheet.hidden
    return is_foe(run, sheet) and not sheet.absent
