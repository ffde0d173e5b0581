"""Where combatants stand: conditions, suppression, cover, factors and range."""

from rules.engine.attack_math import fire_of
from rules.engine.forms import Choice, Flag, Form, Input, Option, one_of, so_far
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does
from rules.schema import effects
from rules.schema.fire import Fire
from rules.sheet.derived import conditions_of, range_between
from rules.state import Sheet
from rules.words import say


def cover_field(fire: Fire, name: str, level: int) -> Choice:
    levels = [Option("0", say("no_cover")), *(Option(str(n), cover.brief) for n, cover in enumerate(fire.cover, 1))]
    return one_of(name, say("field_cover"), levels, str(level))


def set_factor(ledger: Ledger, sheet: Sheet, name: str, on: bool) -> None:
    factors = fire_of(ledger.book).factors
    for other, factor in factors.items():
        if on and other != name and factor.exclusive and factor.exclusive == factors[name].exclusive:
            ledger.put(sheet, f"factors.{other}", None)
    ledger.put(sheet, f"factors.{name}", on)


def set_range(ledger: Ledger, one: Sheet, other: Sheet, band: str) -> None:
    """A range is kept once, on whichever of the two sheets has it already."""
    holder, towards = (other, one) if other.has(f"ranges.{one.key}") else (one, other)
    ledger.put(holder, f"ranges.{towards.key}", band)


def clear_scene(ledger: Ledger, sheet: Sheet) -> None:
    """Take off a sheet what lasts only as long as a scene."""
    for path in ("suppression", "cover", "reaction", "last_shot"):
        ledger.put(sheet, path, None)
    ledger.clear(sheet, "factors")
    ledger.clear(sheet, "ranges")
    for name, condition in conditions_of(ledger.book, sheet).items():
        if condition.ends == "scene":
            ledger.put(sheet, f"conditions.{name}", None)
    for key, bonus in sheet.under("forward").items():
        if bonus.get("scene"):
            ledger.put(sheet, f"forward.{key}", None)


@does
def mark(step: effects.Mark, run: Run) -> None:
    for sheet in run.whom(step.who):
        if not any(sheet.has(f"conditions.{name}") for name in step.unless):
            run.put(sheet, f"conditions.{step.condition}", step.on)


@does
def suppress(step: effects.Suppress, run: Run) -> None:
    for sheet in run.whom(step.who):
        now = sheet.number("suppression")
        run.put(
            sheet, "suppression", 0 if step.clear else max(now, step.at_least) if step.at_least else min(now + 1, 20)
        )


@does
def place(step: effects.Place, run: Run) -> None:
    fire, sheets = fire_of(run.book), run.whom(step.who)
    cover, applies = min(step.cover, len(fire.cover)), True
    if step.ask and sheets:
        fields: list[Input] = [cover_field(fire, "cover", max(cover, sheets[0].number("cover"), 1))]
        fields += [Flag("factor", fire.factors[step.factor].name, True)] if step.factor else []
        owner = sheets[0].key if step.ask == "actor" else None
        answer = run.ask(Form("position", say("ask_position", who=sheets[0].ref), owner, tuple(fields)))
        cover, applies = int(answer["cover"]), answer.get("factor", False)
    for sheet in sheets:
        run.put(sheet, "cover", 0 if step.expose else cover if step.ask else max(cover, sheet.number("cover")))
        if step.factor:
            set_factor(run, sheet, step.factor, applies)


@does
def distance(step: effects.Distance, run: Run) -> None:
    if not (other := run.target) or not run.whom("actor"):
        return
    ranges = fire_of(run.book).ranges
    bands, now = list(ranges), range_between(run.book, run.actor, other)
    here = bands.index(now) if now else len(bands) // 2
    reach = bands[max(here - 1, 0) : here + 2] if now else bands
    options = (Option(name, ranges[name].name, say("stay") if name == now else "") for name in reach)
    choice = one_of("range", say("field_range", other=other.ref), options, bands[max(here - 1, 0)])
    fields: list[Input] = [choice]
    if step.closest and so_far(choice, run.draft("distance")) == bands[0]:
        fields.append(Flag("follow", say("go_on_to", move=run.book.all_moves[step.closest].name)))
    answer = run.ask(Form("distance", run.move.name, run.frame.actor, tuple(fields)))
    set_range(run, run.actor, other, answer["range"])
    if step.closest and answer.get("follow"):
        run.then(effects.Chain(move=step.closest))
