"""Where a roll's faces come from: the server, a forum, or the roll that is being corrected."""

from typing import TypeVar

from rules.engine.entries import Checked, Fired, Rolled, Thrown
from rules.engine.forms import Faces, Form, Input, Number
from rules.engine.run import Run, Stop, does
from rules.engine.steps import Loose
from rules.words import Refusal, Words, say

Roll = TypeVar("Roll", Checked, Fired, Rolled)


def throw(run: Run, blank: Roll, count: int, label: Words, modifier: int = 0) -> tuple[Roll, int]:
    """Fill in an entry's dice, and return it with their sum. It counts as the step's question."""
    earlier = _earlier(run, blank)
    if earlier:
        faces = earlier.dice[:count] + _fresh(run, count - len(earlier.dice)) if earlier.dice else ()
        summed = earlier.total - sum(line.value for line in earlier.lines) if isinstance(earlier, Checked) else 0
    else:
        faces, summed = _from_elsewhere(run, blank, count, label, modifier)
    if run.rehearsal and not earlier:
        run.rehearsal.rolls.append(blank)
        raise Stop
    typed = earlier.typed if earlier else bool(faces or summed)
    faces = faces if faces or summed else _fresh(run, count)
    run.dice_fell = True
    return blank.model_copy(update={"dice": faces, "typed": typed, "again": bool(earlier)}), sum(faces) or summed


def _fresh(run: Run, count: int) -> tuple[int, ...]:
    if run.rehearsal and count > 0:
        raise Stop
    return tuple(run.dice() for _ in range(count))


def _earlier(run: Run, blank: Thrown) -> Thrown | None:
    for entry in run.replay:
        if isinstance(entry, Thrown) and type(entry) is type(blank) and entry.branch == run.thread.branch:
            run.replay.remove(entry)
            return entry
    return None


def _from_elsewhere(run: Run, blank: Thrown, count: int, label: Words, modifier: int) -> tuple[tuple[int, ...], int]:
    thread = run.thread
    faces, thread.faces = thread.faces, ()
    if len(faces) == count:
        return faces, 0
    if faces and not run.resumed:
        raise Refusal("wrong_dice", "malformed", count=count)
    if not thread.external or (run.rehearsal and run.resumed != "dice"):
        return (), 0
    fields: list[Input] = [Faces("dice", label, count, modifier)]
    if isinstance(blank, Checked):
        fields.append(Number("sum", say("dice_sum"), most=12, tucked=True))
    draft = run.draft("dice")
    answer = run.ask(Form("dice", say("ask_dice", what=label), blank.actor or None, tuple(fields), "dice"))
    if answer.get("sum") == 1 or not (answer["dice"] or answer.get("sum") or draft.get("roll") or run.rehearsal):
        raise Refusal("wrong_dice", "malformed", count=count)
    if (answer["dice"] or answer.get("sum")) and not run.caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    return answer["dice"], answer.get("sum", 0)


@does
def roll_loose(step: Loose, run: Run) -> None:
    rolled, _ = throw(run, Rolled(actor=run.frame.actor, dice=(), label=step.label), step.count, step.label or "d6")
    run.log(rolled)
