"""The check: its modifiers, its 2d6, waiting for late help, and its band."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.attack_math import Line
from rules.engine.entries import Checked
from rules.engine.exchange import Pending
from rules.engine.forms import Answer, Flag, Form, Input, Number, Option, Writing, one_of, so_far
from rules.engine.odds import band_of
from rules.engine.run import Run, does
from rules.engine.steps import Hold, Resolve, RollCheck, Tally
from rules.schema import effects
from rules.schema.moves import Band, BandId, Roll
from rules.schema.sheet import Knack, Perk
from rules.sheet.derived import perks_of
from rules.sheet.fields import TEXT_LENGTH
from rules.state import CROSSED, Bonus
from rules.words import Name, Words, say, series, signed

STAKE = "_stake"


def knacks(run: Run) -> Iterator[tuple[str, Perk, Knack]]:
    for name, perk in perks_of(run.book, run.actor).items():
        if perk.knack and run.frame.move in perk.knack.moves:
            yield name, perk, perk.knack


def price_of(run: Run, cost: dict[str, int]) -> Words:
    return series(say("amount", count=amount, what=run.book.counters[name].name) for name, amount in cost.items())


def ask_terms(run: Run, notes: tuple[Words, ...]) -> None:
    """One form for all that shapes the roll: the question, the stat or stake, circumstances and perks."""
    move, roll = run.move, run.move.roll
    needed = list(_roll_fields(run, roll)) if roll else []
    optional: list[Input] = [Writing("question", move.question, most=TEXT_LENGTH // 10)] if move.question else []
    if roll:
        optional += _perk_fields(run)
        optional += [Number("modifier", say("other_modifier"), least=-20, tucked=True)]
        optional += [Writing("why", say("modifier_reason"), tucked=True)]
    fields = (*needed, *optional)
    answer = run.ask(Form("terms", move.name, run.frame.actor or None, fields, notes=notes, auto=not needed))
    if answer.get("question"):
        run.say(answer["question"], "quote")
    if roll:
        _keep_terms(run, roll, answer)


def _roll_fields(run: Run, roll: Roll) -> Iterator[Input]:
    actor, stats = run.actor, run.book.stats
    options = [
        Option(name, series([stats[name].name, signed(actor.number(f"stats.{name}"))], " "), hint)
        for name, hint in roll.stats.items()
    ]
    held = actor.number(f"counters.{roll.stake.counter}") if roll.stake else 0
    if roll.stake:
        counter = run.book.counters[roll.stake.counter].name
        off = "" if held or run.thread.waived else say("none_left")
        options.append(Option(STAKE, say("spend", counter=counter), off=off))
    stat = one_of("stat", say("ask_stat"), options, style="list" if any(roll.stats.values()) else "chips")
    if len(options) > 1:
        yield stat
    if roll.stake and so_far(stat, run.draft("terms")) == STAKE:
        most = roll.stake.most if run.thread.waived else min(roll.stake.most, held)
        yield Number("stake", say("spend", counter=counter), 1, 1, max(most, 1))
    for name, asked in roll.circumstances.items():
        usual = run.table.has("intel") if asked.intel else asked.yes == 0
        hint = say("yes_no", yes=signed(asked.yes), no=signed(asked.no))
        yield Flag(f"is_{name}", asked.text or asked.name, usual, hint)


def _perk_fields(run: Run) -> Iterator[Input]:
    for name, perk, knack in knacks(run):
        if knack.cost and not run.shortfall(run.actor, knack.cost):
            yield Flag(
                f"perk_{name}",
                perk.name,
                hint=say("for_price", what=signed(knack.bonus), price=price_of(run, knack.cost)),
            )


def _keep_terms(run: Run, roll: Roll, answer: Answer) -> None:
    lines: list[Line] = []
    due: Counter[str] = Counter()
    if roll.stake and "stake" in answer:
        due[roll.stake.counter] += answer["stake"]
        lines.append(Line(label=run.book.counters[roll.stake.counter].name, value=min(answer["stake"], roll.stake.cap)))
    else:
        run.frame.stat = answer.get("stat") or next(iter(roll.stats), "")
    for name, asked in roll.circumstances.items():
        lines.append(Line(label=asked.name, value=asked.yes if answer[f"is_{name}"] else asked.no))
        if asked.intel and answer[f"is_{name}"]:
            run.put(run.table, "intel", max(run.table.number("intel") - 1, 0))
    for name, perk, knack in knacks(run):
        if not knack.cost or answer.get(f"perk_{name}"):
            due.update(knack.cost)
            lines.append(Line(label=perk.name, value=knack.bonus))
    lines.append(Line(label=answer["why"] or say("by_hand"), value=answer["modifier"]))
    run.frame.lines, run.frame.due = tuple(line for line in lines if line.value), dict(due)


@does
def tally(step: Tally, run: Run) -> None:
    roll, actor = run.move.roll, run.actor
    assert roll
    lines = [*_stat_line(run), *_added_line(run, roll), *run.frame.lines]
    for key, value in actor.under("forward").items() if roll.takes_bonuses else ():
        bonus = Bonus.model_validate(value)
        label = say("forward_from", other=Name(sheet=bonus.source)) if bonus.source else say("field_forward")
        lines.append(Line(label=label, value=bonus.value))
        run.put(actor, f"forward.{key}", None)
    run.then(RollCheck(lines=tuple(lines)))


def _stat_line(run: Run) -> Iterator[Line]:
    if run.frame.stat:
        stats = [run.frame.stat, *(knack.stat for _, _, knack in knacks(run) if knack.stat)]
        best = max(stats, key=lambda stat: run.actor.number(f"stats.{stat}"))
        path = f"stats.{best}"
        yield Line(label=run.book.stats[best].name, value=run.actor.number(path), about=((run.actor.key, path),))


def _added_line(run: Run, roll: Roll) -> Iterator[Line]:
    book, actor = run.book, run.actor
    if roll.add == "bond" and book.bonds and run.target:
        yield Line(label=book.bonds.name, value=actor.number(f"bonds.{run.target.key}"))
    elif roll.add == "wounds":
        marks = [actor.number(f"wounds.{box}") for box in book.harm.wounds]
        yield Line(label=say("wounds"), value=sum(book.harm.critical_counts if m == CROSSED else m for m in marks))
    elif roll.add == "rating":
        for unit in run.whom("unit"):
            yield Line(
                label=book.units.rating or say("field_rating"),
                value=unit.number("rating"),
                about=((unit.key, "rating"),),
            )


def _bands(run: Run) -> dict[BandId, Band]:
    return run.move.bands | (run.move.ways[run.frame.way].bands if run.frame.way else {})


def _entry(run: Run, lines: tuple[Line, ...], thrown: int) -> Checked:
    total, has_crit = thrown + sum(line.value for line in lines), "crit" in _bands(run)
    inverted = bool(run.move.roll and run.move.roll.inverted)
    band = band_of(total, has_crit)
    return Checked(
        actor=run.frame.actor, dice=(), lines=lines, total=total, band=band, has_crit=has_crit, inverted=inverted
    )


@does
def check(step: RollCheck, run: Run) -> None:
    blank = _entry(run, step.lines, 0)
    rolled, thrown = run.throw(blank, 2, run.move.name, blank.total)
    read = _entry(run, step.lines, thrown)
    held = not rolled.again and _help_could_matter(run, read)
    run.log(
        rolled.model_copy(update={"total": read.total, "band": read.band, "held": held, "resume": run.resume_point()})
    )
    run.then(
        Hold(lines=step.lines, dice=rolled.dice, thrown=thrown, typed=rolled.typed)
        if held
        else Resolve(total=read.total)
    )


def _help_could_matter(run: Run, read: Checked) -> bool:
    if not run.book.late_help or not run.move.roll or not run.move.roll.can_be_helped or run.thread.secret:
        return False
    helpers = [s for s in run.whom("allies") if not _barred(run, s.key)] if run.actor.kind == "character" else []
    return bool(helpers) and band_of(read.total + 1, read.has_crit) != read.band


def _barred(run: Run, key: str) -> bool:
    conditions = run.book.conditions.items()
    return any(run.book.late_help in c.forbids and run.world[key].has(f"conditions.{name}") for name, c in conditions)


@does
def hold(step: Hold, run: Run) -> None:
    read = _entry(run, step.lines, step.thrown)
    if not step.helper:
        run.ask(
            Form("hold", say("ask_hold", total=read.total), run.frame.actor, kind="hold", notes=(say("hold_note"),))
        )
        run.say(say("settled", total=read.total))
    else:
        lines = (*step.lines, Line(label=say("help_from", other=Name(sheet=step.helper)), value=1))
        read = _entry(run, lines, step.thrown)
        resume = run.thread.snapshot()
        resume.frames[-1].steps.insert(0, RollCheck(lines=lines))
        run.announce()
        run.log(read.model_copy(update={"dice": step.dice, "typed": step.typed, "again": True, "resume": resume}))
    run.then(Resolve(total=read.total))


@does
def resolve(step: Resolve, run: Run) -> None:
    bands = _bands(run)
    name = band_of(step.total, "crit" in bands)
    band = bands.get(name, Band())
    if band.text or (name == "miss" and run.move.roll and not run.move.roll.inverted):
        run.say(band.text or say("gm_decides"), "result")
    if name == "miss" and run.move.roll and run.move.roll.miss_xp:
        run.mark_xp(run.actor)
    run.then(*band.effects)


@does
def forward(step: effects.Forward, run: Run) -> None:
    for sheet in run.characters(step.who):
        bonus = Bonus(value=step.value, source="" if sheet is run.actor else run.frame.actor, scene=step.scene)
        run.put(sheet, sheet.free_path("forward"), bonus.model_dump())


@does
def assist(step: effects.Assist, run: Run) -> None:
    held = [h for h in run.holds() if h.thread.frames[-1].actor == run.frame.target and h.id not in run.settled]
    if held:
        _help_held(run, held[-1])
    else:
        run.then(effects.Forward(who="target"))


def _help_held(run: Run, held: Pending) -> None:
    """The +1 has changed the band, so nothing is left to wait for: the other chain goes on at once."""
    thread = held.thread.snapshot()
    steps = thread.frames[-1].steps
    steps[0] = steps[0].model_copy(update={"helper": run.frame.actor})
    run.settle(held, thread)
