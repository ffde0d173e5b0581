"""The check: its modifiers, its 2d6, waiting for late help, and its band."""

from rules.engine.attack_math import Line
from rules.engine.effects.counters import count_line
from rules.engine.entries import Checked
from rules.engine.exchange import Pending
from rules.engine.forms import Form
from rules.engine.kept_dice import waiting_dice
from rules.engine.late_moves import LateMove, late_moves
from rules.engine.ledger import Ledger
from rules.engine.modifiers import applied
from rules.engine.odds import band_of
from rules.engine.run import Run, does
from rules.engine.steps import Hold, Resolve, RollCheck, Tally
from rules.engine.threads import Thread
from rules.schema.book import Book
from rules.schema.moves import Band, BandId, Roll
from rules.state import CROSSED, Bonus, Sheet, World
from rules.words import Name, say


@does
def tally(step: Tally, run: Run) -> None:
    roll = run.move.roll
    assert roll
    lines = []
    if run.frame.stat:
        lines.append(_stat_line(run))
    added = _added_line(run, roll)
    if added:
        lines.append(added)
    if roll.count:
        lines.append(count_line(run, roll.count))
    lines += run.frame.lines
    if roll.takes_bonuses:
        lines += _use_bonuses(run)
    run.then(RollCheck(lines=tuple(lines)))


def _stat_line(run: Run) -> Line:
    """The stat that the terms chose. Version 0.1.0 stored its terms without a perk's swap, which is made here."""
    actor = run.actor
    is_chosen = run.frame.applied is not None
    alternatives = [] if is_chosen else [modifier.stat for modifier in applied(run) if modifier.stat]
    best = max([run.frame.stat, *alternatives], key=lambda stat_id: actor.stats[stat_id])
    source = (actor.key, Sheet.stats.at(best))
    return Line(label=run.book.stats[best].name, value=actor.stats[best], about=(source,))


def _added_line(run: Run, roll: Roll) -> Line | None:
    book = run.book
    if roll.add == "bond" and book.bonds and run.target:
        return Line(label=book.bonds.name, value=run.actor.bonds[run.target.key])
    if roll.add == "wounds":
        marks = [run.actor.wounds[box] for box in book.harm.wounds]
        total = sum(book.harm.critical_counts if mark == CROSSED else mark for mark in marks)
        return Line(label=say("wounds"), value=total)
    if roll.add == "rating" and (units := run.whom("unit")):
        unit = units[0]
        source = (unit.key, Sheet.rating.path)
        return Line(label=book.units.rating or say("field_rating"), value=unit.rating, about=(source,))
    return None


def _use_bonuses(run: Run) -> list[Line]:
    """Take the actor's bonuses to the next check off their sheet, and return them as modifiers."""
    lines = []
    for key, stored in run.actor.forward.items():
        bonus = Bonus.model_validate(stored)
        label = say("forward_from", other=Name(sheet=bonus.source)) if bonus.source else say("field_forward")
        lines.append(Line(label=label, value=bonus.value))
        run.put(run.actor, Sheet.forward.at(key), None)
    return lines


def _bands(run: Run) -> dict[BandId, Band]:
    if run.frame.way:
        return run.move.bands | run.move.ways[run.frame.way].bands
    return run.move.bands


def _check_entry(run: Run, lines: tuple[Line, ...], dice_sum: int) -> Checked:
    """The log entry of a check whose dice come to this sum. It does not hold their faces."""
    total = dice_sum + sum(line.value for line in lines)
    has_crit = "crit" in _bands(run)
    return Checked(
        actor=run.frame.actor,
        dice=(),
        lines=lines,
        total=total,
        band=band_of(total, has_crit),
        has_crit=has_crit,
        inverted=bool(run.move.roll and run.move.roll.inverted),
    )


@does
def roll_check(step: RollCheck, run: Run) -> None:
    lines = step.lines + _added_since(run, step)
    blank = _check_entry(run, lines, dice_sum=0)
    rolled, dice_sum = run.throw(blank, 2, run.move.name, modifier=blank.total)
    result = _check_entry(run, lines, dice_sum)
    held = not rolled.again and bool(_late_moves(run, result))
    outcome = {"total": result.total, "band": result.band, "held": held, "resume": _resume_at_check(run, lines)}
    run.log(rolled.model_copy(update=outcome))
    if held:
        run.then(Hold(lines=lines, dice=rolled.dice, thrown=dice_sum, typed=rolled.typed))
    else:
        run.then(Resolve(total=result.total))


def _added_since(run: Run, step: RollCheck) -> tuple[Line, ...]:
    """When a check is replayed, the help and the corrections that it got after its dice fell still count."""
    kept = waiting_dice(run.thread, _check_entry(run, step.lines, dice_sum=0))
    return kept.added if kept else ()


def _resume_at_check(run: Run, lines: tuple[Line, ...]) -> Thread:
    """The thread as it would stand just before a check with these modifiers."""
    resume = run.thread.snapshot()
    resume.frames[-1].steps.insert(0, RollCheck(lines=lines))
    return resume


def help_line(helper: str, value: int = 1) -> Line:
    return Line(label=say("help_from" if value > 0 else "hindered_by", other=Name(sheet=helper)), value=value)


def is_help_from(line: Line, helper: str) -> bool:
    return line == help_line(helper, line.value)


def _late_moves(run: Run, result: Checked) -> list[LateMove]:
    roll = run.move.roll
    if not roll or not roll.can_be_helped or run.thread.secret:
        return []
    return _not_yet_made(late_moves(run, run.actor, result.total, result.has_crit), result.lines)


def _not_yet_made(possible: list[LateMove], lines: tuple[Line, ...]) -> list[LateMove]:
    """Each character changes a check once at most."""
    return [late for late in possible if not any(is_help_from(line, late.maker) for line in lines)]


def late_moves_for(book: Book, world: World, held: Pending) -> list[LateMove]:
    """What can still change a check that is being held. `book` is today's, and the check keeps its own."""
    frame = held.thread.frames[-1]
    step = frame.steps[0]
    move = held.book.all_moves[frame.move]
    total = step.thrown + sum(line.value for line in step.lines)
    has_crit = "crit" in move.bands or bool(frame.way and "crit" in move.ways[frame.way].bands)
    return _not_yet_made(late_moves(Ledger(book, world), world[frame.actor], total, has_crit), step.lines)


@does
def hold(step: Hold, run: Run) -> None:
    if step.helper:
        _add_help(step, run)
    else:
        _wait_for_help(step, run)


def _wait_for_help(step: Hold, run: Run) -> None:
    """The player answers this form to accept the result as it is."""
    result = _check_entry(run, step.lines, step.thrown)
    others = [late for late in _late_moves(run, result) if late.move != run.book.late_help]
    if others or not run.book.late_help:
        title = say("ask_hold_for_move", total=result.total)
        note = say("hold_for_move_note")
    else:
        title = say("ask_hold", total=result.total)
        note = say("hold_note")
    run.ask(Form("hold", title, run.frame.actor, kind="hold", notes=(note,)))
    run.say(say("settled", total=result.total))
    run.then(Resolve(total=result.total))


def _add_help(step: Hold, run: Run) -> None:
    """Log the same dice again, with the helper's bonus. If the band is the same, somebody else may still change it."""
    lines = (*step.lines, help_line(step.helper, step.help))
    result = _check_entry(run, lines, step.thrown)
    held = result.band == _check_entry(run, step.lines, step.thrown).band and bool(_late_moves(run, result))
    again = {"dice": step.dice, "typed": step.typed, "again": True, "held": held}
    run.announce()
    run.log(result.model_copy(update=again | {"resume": _resume_at_check(run, lines)}))
    if held:
        run.then(Hold(lines=lines, dice=step.dice, thrown=step.thrown, typed=step.typed))
    else:
        run.then(Resolve(total=result.total))


@does
def resolve_band(step: Resolve, run: Run) -> None:
    roll = run.move.roll
    bands = _bands(run)
    band_id = band_of(step.total, "crit" in bands)
    band = bands.get(band_id, Band())
    if band.text:
        run.say(band.text, "result")
    elif band_id == "miss" and roll and not roll.inverted:
        run.say(say("gm_decides"), "result")
    if band_id == "miss" and roll and roll.miss_xp:
        run.mark_xp(run.actor)
    run.then(*band.effects)
