"""Effects on bonds."""

from rules.engine.forms import Choice, Flag, Form, sheet_options
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Reciprocate
from rules.schema import effects
from rules.state import Sheet
from rules.words import Refusal, say, signed


@does
def bond(step: effects.Bond, run: Run) -> None:
    if not (other := run.target):
        return
    pairs = {"actor": [(run.actor, other)], "target": [(other, run.actor)]}
    for owner, towards in pairs.get(step.of, pairs["actor"] + pairs["target"]):
        run.shift_bond(owner, towards, -owner.number(f"bonds.{towards.key}") if step.zero else step.by)
    if step.mutual:
        offer_back(run, other, step.by)


def offer_back(run: Run, other: Sheet, by: int) -> None:
    run.fork(run.scope(Reciprocate(by=by), actor=other.key, target=run.frame.actor))


@does
def reciprocate(step: Reciprocate, run: Run) -> None:
    if run.actor.in_play and (other := run.target):
        flag = Flag("accept", say("bond_too", other=other.ref, by=signed(step.by)), True)
        if run.ask(Form("reciprocate", say("ask_reciprocate", other=other.ref), run.frame.actor, (flag,)))["accept"]:
            run.shift_bond(run.actor, other, step.by)
        else:
            run.say(say("declined", who=run.actor.ref))


@does_for_character
def first_bonds(step: effects.FirstBonds, run: Run) -> None:
    actor, given = run.actor, run.actor.under("first_bonds")
    left = {str(place): value for place, value in enumerate(step.values) if str(place) not in given}
    free = sheet_options(sheet for sheet in run.comrades() if sheet.key not in given.values())
    if not left or not free:
        run.say(say("first_bonds_later" if left else "first_bonds_done"))
        return
    likely = dict(zip(left, (option.id for option in free), strict=False))
    fields = [Choice(f"bond_{n}", signed(value), free, likely.get(n, ""), say("later")) for n, value in left.items()]
    answer = run.ask(Form("first_bonds", say("ask_first_bonds"), actor.key, tuple(fields)))
    named = {place: key for place in left if (key := answer[f"bond_{place}"])}
    if len(set(named.values())) < len(named):
        raise Refusal("repeated", "malformed", field=say("ask_first_bonds"))
    for place, key in named.items():
        run.put(actor, f"first_bonds.{place}", key)
        run.shift_bond(actor, run.world[key], left[place])
