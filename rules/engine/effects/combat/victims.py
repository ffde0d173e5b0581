"""Who takes harm that is meant for several."""

from rules.engine.effects.picks import chooser
from rules.engine.forms import Choices, Form, Number, one_of, sheet_options
from rules.engine.run import Run, does
from rules.engine.steps import Allot, Strike
from rules.schema import effects
from rules.state import Sheet
from rules.words import Refusal, Words, say, series

HARMS = ("stress", "wounds", "criticals")


def tally_of(strike: Strike) -> Words:
    return series(say(f"count_{harm}", count=getattr(strike, harm)) for harm in HARMS if getattr(strike, harm))


def victims_field(run: Run, who: effects.Who, sheets: list[Sheet]) -> Choices:
    """A choice of any of these. Of everyone in the scene, it suggests the target and whoever is in the same zone."""
    centre = run.target or run.actor
    likely = sheets
    if who == "everyone":
        likely = [sheet for sheet in sheets if sheet is run.target or (centre.zone and sheet.zone == centre.zone)]
    suggested = tuple(sheet.key for sheet in likely)
    return Choices("victims", say("who_is_hit"), sheet_options(sheets), suggested, most=len(sheets))


@does
def allot(step: Allot, run: Run) -> None:
    sheets = run.whom(step.who)
    if step.by != "gm":
        sheets = run.known(sheets)
    if not sheets:
        run.say(tally_of(step.strike), "result")
        return
    strikes = _ask_split(step, run, sheets) if step.share == "split" else _ask_victims(step, run, sheets)
    if not strikes:
        run.say(say("no_harm"))
    for key, strike in strikes.items():
        run.fork(run.scope(strike, target=key))


def _ask_victims(step: Allot, run: Run, sheets: list[Sheet]) -> dict[str, Strike]:
    title = say("ask_victims", what=tally_of(step.strike))
    owner = chooser(run, step.by)
    if step.share == "some":
        answer = run.ask(Form("victims", title, owner, (victims_field(run, step.who, sheets),)))
        return dict.fromkeys(answer["victims"], step.strike)
    choice = one_of("victim", say("who_is_hit"), sheet_options(sheets))
    answer = run.ask(Form("victims", title, owner, (choice,), auto=len(sheets) == 1))
    return {answer["victim"]: step.strike}


def _ask_split(step: Allot, run: Run, sheets: list[Sheet]) -> dict[str, Strike]:
    totals = {harm: getattr(step.strike, harm) for harm in HARMS if getattr(step.strike, harm)}
    fields = []
    for place, sheet in enumerate(sheets):
        for harm, total in totals.items():
            each, left_over = divmod(total, len(sheets))
            suggested = each + 1 if place < left_over else each
            fields.append(Number(f"{harm}_{sheet.key}", series([sheet.ref, say(harm)], ": "), suggested, most=total))
    title = say("ask_split", what=tally_of(step.strike))
    answer = run.ask(Form("split", title, chooser(run, step.by), tuple(fields), auto=len(sheets) == 1))

    for harm, total in totals.items():
        if sum(answer[f"{harm}_{sheet.key}"] for sheet in sheets) != total:
            raise Refusal("split_exactly", "malformed", what=say(harm), count=total)
    strikes = {}
    for sheet in sheets:
        amounts = {harm: answer[f"{harm}_{sheet.key}"] for harm in totals}
        if any(amounts.values()):
            strikes[sheet.key] = step.strike.model_copy(update=amounts)
    return strikes
