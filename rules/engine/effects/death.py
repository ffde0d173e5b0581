"""Leaving play. A death is always somebody's decision: no standing order or timeout reaches it."""

from rules.engine.effects.healing import end_holds_on, let_go
from rules.engine.forms import Form, Option, one_of
from rules.engine.run import Run, does
from rules.engine.steps import Doom, LastStand
from rules.schema import effects
from rules.state import Sheet
from rules.words import say, series


def _leave(run: Run, sheet: Sheet, status: str) -> None:
    run.put(sheet, "status", status)
    let_go(run, sheet)
    end_holds_on(run, sheet)


@does
def die(step: effects.Die, run: Run) -> None:
    for sheet in run.characters(step.who):
        run.fork(run.scope(Doom(), actor=sheet.key))


@does
def doom(step: Doom, run: Run) -> None:
    if not run.actor.in_play:
        return
    options = (Option("die", say("dies", who=run.actor.ref)), Option("live", say("lives", who=run.actor.ref)))
    choice = one_of("fate", "", options, "die" if step.lethal else "live", style="list")
    notes = () if step.lethal else (say("not_lethal"),)
    if run.ask(Form("death", say("ask_death", who=run.actor.ref), None, (choice,), "death", notes))["fate"] == "live":
        run.say(say("lives", who=run.actor.ref), "result")
        run.then(*(run.book.harm.on_critical if step.from_harm else ()))
    elif (cinematic := run.book.harm.cinematic_death) and cinematic.on:
        run.then(LastStand())
    else:
        _leave(run, run.actor, "dead")


@does
def last_stand(step: LastStand, run: Run) -> None:
    book, actor, rule = run.book, run.actor, run.book.harm.cinematic_death
    if not rule or not actor.in_play:
        return
    playbook = book.playbooks.get(actor.text("playbook"))
    last = playbook.last_move if playbook else None
    farewell = series([last.name, last.text], ": ") if last else ""
    maimings = [Option(stat, say("maimed", stat=book.stats[stat].name)) for stat in rule.stats]
    choice = one_of("fate", "", [Option("_die", say("last_move"), farewell), *maimings], style="list")
    chosen = run.ask(Form("last_stand", say("ask_last_stand"), actor.key, (choice,), "death"))["fate"]
    if chosen == "_die":
        run.say(farewell or say("last_move"), "result")
        _leave(run, actor, "dead")
        return
    maiming = say("maimed", stat=book.stats[chosen].name)
    run.say(maiming, "result")
    run.put(actor, f"stats.{chosen}", max(actor.number(f"stats.{chosen}") - 1, book.stats[chosen].min))
    end_holds_on(run, actor)
    run.then(*rule.survive)


@does
def retire(step: effects.Retire, run: Run) -> None:
    for sheet in run.characters("actor"):
        if step.as_npc:
            run.put(sheet, "npc", True)
            run.put(sheet, "owner", None)
            run.put(sheet, "deputy", None)
        else:
            _leave(run, sheet, "retired")
