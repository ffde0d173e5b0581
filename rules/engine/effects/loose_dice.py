"""Dice that no rule reads."""

from rules.engine.entries import Rolled
from rules.engine.run import Run, does
from rules.engine.steps import Loose


@does
def roll_loose(step: Loose, run: Run) -> None:
    blank = Rolled(actor=run.frame.actor, dice=(), label=step.label)
    rolled, _total = run.throw(blank, step.count, step.label or "d6")
    run.log(rolled)
