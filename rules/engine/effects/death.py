"""Leaving play. A death is always a person's decision: no standing order or timeout makes it."""

from rules.engine.effects.healing import end_holds_on, let_go
from rules.engine.effects.lasting import expire
from rules.engine.forms import Form, FormOption, one_of
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does
from rules.engine.steps import Doom, LastStand
from rules.schema import effects
from rules.sheet.derived import conditions_of
from rules.sheet.fields import scene_paths
from rules.state import Sheet
from rules.words import Words, say, series

LAST_MOVE = "_die"
"""The option to die with a last move. The others are the ids of stats."""


def leave_play(ledger: Ledger, sheet: Sheet, status: str) -> None:
    """The sheet keeps its boxes and belongings, and loses what was true only of the moment."""
    ledger.put(sheet, Sheet.status.path, status)
    # The last letter and the next character are the owner's.
    ledger.put(sheet, Sheet.deputy.path, None)
    let_go(ledger, sheet)
    end_holds_on(ledger, sheet)
    for path in scene_paths(ledger.book, sheet):
        ledger.put(sheet, path, None)
    ledger.clear(sheet, Sheet.forward.path)
    expire(ledger, sheet, "scene", "rest", "operation")
    for condition_id, condition in conditions_of(ledger.book, sheet).items():
        if condition.ends:
            ledger.put(sheet, Sheet.conditions.at(condition_id), None)
    closing_move = ledger.book.operations.closing_move
    if closing_move and status == "dead":
        # The last letter goes home even if this operation's has been written.
        ledger.put(sheet, Sheet.used.at(closing_move), None)


@does
def die(step: effects.Die, run: Run) -> None:
    for sheet in run.subjects(step.who, ("character",)):
        run.fork(run.scope(Doom(), actor=sheet.key))


@does
def rule_on_death(step: Doom, run: Run) -> None:
    actor = run.actor
    if not actor.in_play:
        return
    options = (FormOption("die", say("dies", who=actor.ref)), FormOption("live", say("lives", who=actor.ref)))
    choice = one_of("fate", "", options, prefer="die" if step.lethal else "live", style="list")
    notes = () if step.lethal else (say("not_lethal"),)
    answer = run.ask(Form("death", say("ask_death", who=actor.ref), None, (choice,), kind="death", notes=notes))
    cinematic = run.book.harm.cinematic_death
    if answer["fate"] == "live":
        run.say(say("lives", who=actor.ref), "result")
        if step.from_harm:
            run.then(*run.book.harm.on_critical)
    elif cinematic and cinematic.on:
        run.then(LastStand())
    else:
        leave_play(run, actor, "dead")


@does
def last_stand(step: LastStand, run: Run) -> None:
    actor = run.actor
    rule = run.book.harm.cinematic_death
    if not rule or not actor.in_play:
        return
    last_move = _last_move_text(run)
    options = [FormOption(LAST_MOVE, say("last_move"), last_move)]
    for stat_id in rule.stats:
        options.append(FormOption(stat_id, say("maimed", stat=run.book.stats[stat_id].name)))
    choice = one_of("fate", "", options, style="list")
    chosen = run.ask(Form("last_stand", say("ask_last_stand"), actor.key, (choice,), kind="death"))["fate"]
    if chosen == LAST_MOVE:
        run.say(last_move or say("last_move"), "result")
        leave_play(run, actor, "dead")
        return
    stat = run.book.stats[chosen]
    run.say(say("maimed", stat=stat.name), "result")
    run.put(actor, Sheet.stats.at(chosen), max(actor.stats[chosen] - 1, stat.min))
    end_holds_on(run, actor)
    run.then(*rule.survive)


def _last_move_text(run: Run) -> Words:
    playbook = run.book.playbooks.get(run.actor.playbook)
    if not playbook or not playbook.last_move:
        return ""
    return series([playbook.last_move.name, playbook.last_move.text], ": ")


@does
def retire(step: effects.Retire, run: Run) -> None:
    for sheet in run.subjects("actor", ("character",)):
        if sheet.status:
            run.explain(say("not_in_play", who=sheet.ref, why=say(f"status_{sheet.status}")))
        elif step.as_npc:
            run.put(sheet, Sheet.npc.path, True)
            run.put(sheet, Sheet.owner.path, None)
            run.put(sheet, Sheet.deputy.path, None)
        else:
            leave_play(run, sheet, "retired")
