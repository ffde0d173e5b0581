"""Bonuses to the next check, and changing a check that is being held."""

from rules.engine.effects.checks import is_help_from
from rules.engine.exchange import Pending
from rules.engine.modifiers import with_help
from rules.engine.run import Run, does
from rules.engine.steps import Hold, Step, Tally
from rules.schema import effects
from rules.schema.references import parts_of
from rules.state import Bonus, Sheet

MAX_BONUS = 20


@does
def forward(step: effects.Forward, run: Run) -> None:
    for sheet in run.subjects(step.who):
        is_own = sheet is run.actor
        value = step.value if is_own else with_help(run, step.value)
        bonus = Bonus(value=value, source="" if is_own else run.frame.actor, scene=step.scene)
        run.put(sheet, sheet.free_path(Sheet.forward.path), bonus.model_dump())


@does
def assist(step: effects.Assist, run: Run) -> None:
    roller = run.frame.actor if step.who == "actor" else run.frame.target
    held = _held_check_of(run, roller)
    if not held and not run.thread.help_given:
        run.then(effects.Forward(who=step.who, value=step.value))
        return
    if _waits_for_another_assist(step, run):
        return
    value = _with_later_assists(step, run)
    if step.who == "target":
        value = with_help(run, value)
    if run.thread.help_given:
        run.help_stands += value
    elif held:
        thread = held.thread.snapshot()
        steps = thread.frames[-1].steps
        steps[0] = steps[0].model_copy(update={"helper": run.frame.actor, "help": value})
        run.settle(held, thread)


def _waits_for_another_assist(step: effects.Assist, run: Run) -> bool:
    """A check is read again only once, so this step goes after any roll or pick that can bring another assist."""
    steps = run.frame.steps
    places = [place for place, later in enumerate(steps) if _can_bring_assist(later, run)]
    if places:
        steps.insert(places[-1] + 1, step)
    return bool(places)


def _can_bring_assist(step: Step, run: Run) -> bool:
    if isinstance(step, Tally):
        sources: object = (run.move.bands, run.move.ways, run.move.options)
    elif isinstance(step, effects.Pick):
        sources = run.move.options
    else:
        return False
    return any(isinstance(part, effects.Assist) for _key, part in parts_of(sources))


def _with_later_assists(step: effects.Assist, run: Run) -> int:
    """Take the frame's other assists of the same check off its steps, and return the sum."""
    later = [other for other in run.frame.steps if isinstance(other, effects.Assist) and other.who == step.who]
    run.frame.steps[:] = [other for other in run.frame.steps if other not in later]
    total = step.value + sum(other.value for other in later)
    return min(max(total, -MAX_BONUS), MAX_BONUS)


def _held_check_of(run: Run, roller: str) -> Pending | None:
    """The latest check of this sheet's that is still being held, unless the actor has already changed it."""
    for held in reversed(list(run.holds())):
        frame = held.thread.frames[-1]
        step = frame.steps[0]
        if isinstance(step, Hold) and frame.actor == roller and held.id not in run.settled:
            has_helped = any(is_help_from(line, run.frame.actor) for line in step.lines)
            return None if has_helped else held
    return None
