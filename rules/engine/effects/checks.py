"""The check: its modifiers, its 2d6, waiting for late help, and its band."""

from rules.engine.attack_math import Line
from rules.engine.effects.terms import knacks
from rules.engine.entries import Checked
from rules.engine.exchange import Pending
from rules.engine.forms import Form
from rules.engine.kept_dice import waiting_dice
from rules.engine.odds import band_of
from rules.engine.run import Run, does
from rules.engine.steps import Hold, Resolve, RollCheck, Tally, Thread
from rules.schema import effects
from rules.schema.moves import Band, BandId, Roll
from rules.sheet.derived import conditions_of
from rules.state import CROSSED, Bonus, Sheet
from rules.words import Name, say

HELP_BONUS = 1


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
    lines += run.frame.lines
    if roll.takes_bonuses:
        lines += _use_bonuses(run)
    run.then(RollCheck(lines=tuple(lines)))


def _stat_line(run: Run) -> Line:
    """The move's stat, or a higher one that a perk allows in its place."""
    actor = run.actor
    alternatives = [knack.stat for knack in knacks(run).values() if knack.stat]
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
    held = not rolled.again and _help_could_matter(run, result)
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


def help_line(helper: str) -> Line:
    return Line(label=say("help_from", other=Name(sheet=helper)), value=HELP_BONUS)


def _help_could_matter(run: Run, result: Checked) -> bool:
    roll = run.move.roll
    if not run.book.late_help or not roll or not roll.can_be_helped:
        return False
    if run.thread.secret or not run.actor.is_character:
        return False
    if band_of(result.total + HELP_BONUS, result.has_crit) == result.band:
        return False
    return any(_may_help(run, ally) for ally in run.whom("allies"))


def _may_help(run: Run, ally: Sheet) -> bool:
    conditions = conditions_of(run.book, ally).values()
    return not any(run.book.late_help in condition.forbids for condition in conditions)


@does
def hold(step: Hold, run: Run) -> None:
    result = _add_help(step, run) if step.helper else _wait_for_help(step, run)
    run.then(Resolve(total=result.total))


def _wait_for_help(step: Hold, run: Run) -> Checked:
    """The player answers this form to accept the result as it is."""
    result = _check_entry(run, step.lines, step.thrown)
    title = say("ask_hold", total=result.total)
    run.ask(Form("hold", title, run.frame.actor, kind="hold", notes=(say("hold_note"),)))
    run.say(say("settled", total=result.total))
    return result


def _add_help(step: Hold, run: Run) -> Checked:
    """Log the same dice again, with the helper's bonus."""
    lines = (*step.lines, help_line(step.helper))
    result = _check_entry(run, lines, step.thrown)
    resume = _resume_at_check(run, lines)
    run.announce()
    run.log(result.model_copy(update={"dice": step.dice, "typed": step.typed, "again": True, "resume": resume}))
    return result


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


@does
def forward(step: effects.Forward, run: Run) -> None:
    for sheet in run.characters(step.who):
        source = "" if sheet is run.actor else run.frame.actor
        bonus = Bonus(value=step.value, source=source, scene=step.scene)
        run.put(sheet, sheet.free_path(Sheet.forward.path), bonus.model_dump())


@does
def assist(step: effects.Assist, run: Run) -> None:
    if run.thread.help_given:
        run.help_stands = True
        return
    held = _targets_held_check(run)
    if held is None:
        run.then(effects.Forward(who="target"))
        return
    # The help changes the band, so the held move has nothing left to wait for.
    thread = held.thread.snapshot()
    steps = thread.frames[-1].steps
    steps[0] = steps[0].model_copy(update={"helper": run.frame.actor})
    run.settle(held, thread)


def _targets_held_check(run: Run) -> Pending | None:
    """The latest check of the target's that is still being held for help."""
    for held in reversed(list(run.holds())):
        frame = held.thread.frames[-1]
        if isinstance(frame.steps[0], Hold) and frame.actor == run.frame.target and held.id not in run.settled:
            return held
    return None
