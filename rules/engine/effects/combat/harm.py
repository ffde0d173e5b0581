"""Harm on its way to a sheet, and a character placing it on their boxes."""

from dataclasses import dataclass, field, replace
from functools import cache

from rules.engine.effects.combat.forces import strike_unit, strike_vehicle
from rules.engine.effects.healing import boxes_of, unsettle
from rules.engine.forms import Body, Choice, Form, Input, Number, Option, one_of, so_far
from rules.engine.run import Run, does
from rules.engine.steps import Doom, Frame, Strike, Wound
from rules.schema import effects
from rules.schema.sheet import Defence
from rules.state import CROSSED, EMPTY, SLASHED, Sheet
from rules.words import Words, say, series


def tally_of(strike: Strike) -> Words:
    counts = (("stress", strike.stress), ("wounds", strike.wounds), ("criticals", strike.criticals))
    return series(series([say(name), count], " ") for name, count in counts if count)


@does
def hurt(step: effects.Hurt, run: Run) -> None:
    victims = run.whom(step.who)
    owed = run.actor.number(f"bonds.{run.frame.target}") if step.bond_stress else 0
    amounts = {"stress": step.stress + owed, "wounds": step.wounds, "criticals": step.criticals}
    if step.ask and victims:
        fields = tuple(Number(name, say(name), min(amount, 20)) for name, amount in amounts.items())
        amounts = run.ask(Form("hurt", say("ask_hurt", who=series(victim.ref for victim in victims)), None, fields))
    for victim in victims if any(amounts.values()) else ():
        run.fork(run.scope(Strike(pierces=True, attack=step.ask, **amounts), target=victim.key))


@does
def strike(step: Strike, run: Run) -> None:
    victim = run.target
    if not (step.stress or step.wounds or step.criticals):
        run.say(say("no_harm"))
    elif not victim or not victim.in_play:
        run.say(tally_of(step), "result")
    else:
        run.say(say("takes", who=victim.ref, what=tally_of(step)), "result")
        if victim.kind == "character":
            run.then(Wound(strike=_after_standing_defences(run, victim, step)))
        elif landed := (strike_vehicle if victim.kind == "vehicle" else strike_unit)(run, victim, step):
            _tag_effects(run, landed, wounded=bool(landed.wounds or landed.criticals))


def _defences(run: Run, strike: Strike) -> dict[str, Defence]:
    both = {"wounds": run.book.harm.wound_defence, "stress": run.book.harm.stress_defence}
    return {
        harm: d for harm, d in both.items() if d and getattr(strike, harm) and (strike.attack or not d.attacks_only)
    }


def _after_standing_defences(run: Run, victim: Sheet, strike: Strike) -> Strike:
    for harm, defence in _defences(run, strike).items():
        path = f"counters.{defence.counter}"
        if not defence.spent and (stopped := min(victim.number(path), getattr(strike, harm))):
            counter = run.book.counters[defence.counter].name
            run.say(say("stopped", defence=counter, what=say(harm), count=stopped), about=((victim.key, path),))
            strike = strike.model_copy(update={harm: getattr(strike, harm) - stopped})
    return strike


def _tag_effects(run: Run, strike: Strike, wounded: bool) -> None:
    for tag in (run.book.tags[name] for name in strike.tags):
        run.then(*tag.on_hit, *(tag.on_wound if wounded else ()))


@cache
def _survivable(empty: int, slashed: int, wounds: int, criticals: int) -> bool:
    """Whether boxes in this state can take this harm in some way that is not fatal."""
    if not wounds or not empty:
        return not wounds and empty >= criticals
    on_empty = _survivable(empty - 1, slashed + 1, wounds - 1, criticals)
    return on_empty or (slashed > 0 and _survivable(empty, slashed - 1, wounds - 1, criticals))


@dataclass
class Placing:
    """Harm marked point by point on a copy of the victim: stress, then wounds, then criticals."""

    run: Run
    victim: Sheet
    draft: Body
    proposal: Body
    fields: list[Input] = field(default_factory=list)
    open_choices: int = 0
    critical: bool = False
    fatal: bool = False

    def place(self, strike: Strike) -> Strike:
        """Returns what is left after the points spent."""
        for harm, defence in _defences(self.run, strike).items():
            if defence.spent:
                strike = strike.model_copy(update={harm: getattr(strike, harm) - self._spend(harm, defence, strike)})
        self._stress(strike.stress)
        self._criticals(strike.criticals + self._wounds(strike.wounds, strike.criticals))
        return strike

    def _add(self, offered: Number | Choice, order: str) -> Number | Choice:
        proposed = replace(offered, suggested=so_far(offered, self.proposal))
        self.fields.append(proposed)
        self.open_choices += not self.victim.has(f"orders.{order}")
        return proposed

    def _spend(self, harm: str, defence: Defence, strike: Strike) -> int:
        path = f"counters.{defence.counter}"
        if not (most := min(self.victim.number(path), getattr(strike, harm))):
            return 0
        label = say("spend_against", counter=self.run.book.counters[defence.counter].name, what=say(harm))
        spent: int = so_far(self._add(Number(f"spend_{harm}", label, most, most=most), f"spend_{harm}"), self.draft)
        self.victim.values[path] = self.victim.number(path) - spent
        return spent

    def _marks(self, group: str) -> dict[str, int]:
        return {box: self.victim.number(f"{group}.{box}") for box in boxes_of(self.run.book, group)}

    def _choose(self, name: str, label: Words, group: str, allowed: tuple[int, ...]) -> str:
        """`allowed` holds the marks of the boxes that can take it, the one to suggest first."""
        marks = self._marks(group)
        names = {box: part.brief for box, part in boxes_of(self.run.book, group).items()}
        options = [Option(b, names[b], off="" if m in allowed else say("box_taken"), mark=m) for b, m in marks.items()]
        # Wounds from the end of the sheet, so that the head is not the usual one.
        order = reversed(marks) if group == "wounds" else iter(marks)
        safest = min((box for box in order if marks[box] in allowed), key=lambda box: allowed.index(marks[box]))
        box: str = so_far(self._add(one_of(name, label, options, safest, style="boxes"), "accept_boxes"), self.draft)
        return box

    def _stress(self, count: int) -> None:
        kinds: dict[str, Option] = {}
        for number in range(1, count + 1):
            lightest = min(self._marks("stress").values(), default=CROSSED)
            if lightest == CROSSED:
                break
            label = say("place_stress" if lightest == EMPTY else "place_critical_stress")
            box = self._choose(f"stress_{number}", label, "stress", (lightest,))
            kind = self.run.book.stress_boxes[box]
            kinds[kind] = Option(kind, self.run.book.harm.stress[kind].name)
            self.victim.values |= {f"stress.{box}": lightest + 1, "reaction": kind}
        if len(kinds) > 1:
            choice = one_of("reaction", say("field_reaction"), kinds.values(), self.victim.text("reaction"))
            self.victim.values["reaction"] = so_far(self._add(choice, "accept_boxes"), self.draft)

    def _wounds(self, count: int, criticals: int) -> int:
        """Returns how many fell on crossed boxes, each of which is a new critical."""
        fresh = 0
        for number in range(1, count + 1):
            marks = self._marks("wounds")
            if self.fatal or not marks:
                break
            empty, slashed = (list(marks.values()).count(mark) for mark in (EMPTY, SLASHED))
            rest = (count - number, criticals + fresh)
            # Doubling a wound is worse than taking a new one, unless it leaves free the box that saves a life.
            saves = _survivable(empty, slashed, rest[0] + 1, rest[1]) and not _survivable(empty - 1, slashed + 1, *rest)
            order = (SLASHED, EMPTY, CROSSED) if saves else (EMPTY, SLASHED, CROSSED)
            box = self._choose(f"wound_{number}", say("place_wound"), "wounds", order)
            fresh += marks[box] == CROSSED
            self.critical |= marks[box] != EMPTY
            self.fatal |= marks[box] != EMPTY and EMPTY not in marks.values()
            self.victim.values[f"wounds.{box}"] = min(marks[box] + 1, CROSSED)
        return fresh

    def _criticals(self, count: int) -> None:
        for number in range(1, count + 1):
            self.critical = True
            self.fatal |= EMPTY not in self._marks("wounds").values()
            if self.fatal:
                return
            box = self._choose(f"critical_{number}", say("place_critical"), "wounds", (EMPTY,))
            self.victim.values[f"wounds.{box}"] = CROSSED


@does
def wound(step: Wound, run: Run) -> None:
    if not (victims := run.characters("target")):
        return
    victim, tags = victims[0], [run.book.tags[name] for name in step.strike.tags]
    placing = Placing(run, victim.copy(), run.draft("harm"), step.proposal or {})
    landed = placing.place(step.strike)
    notes: list[Words] = [series([tag.name, tag.text], ": ") for tag in tags if tag.shown_with_harm]
    if landed.stress and (kind := run.book.harm.stress.get(placing.victim.text("reaction"))):
        notes.append(series([kind.name, kind.text], ": "))
    notes += [say("would_be_fatal")] if placing.fatal else [say("would_be_critical")] if placing.critical else []
    owner = victim.key if step.proposal is None else None
    ordered = not placing.open_choices and not placing.fatal
    title = say("ask_harm" if owner else "ask_fatal_harm", who=victim.ref, what=tally_of(step.strike))
    answer = run.ask(
        Form("harm", title, owner, tuple(placing.fields), "harm", tuple(notes), ordered or not placing.fields)
    )
    if placing.fatal and placing.fields and not run.caller.gm and step.proposal is None:
        run.acknowledge(say("fatal_placing", who=victim.ref), "warn")
        run.then(Wound(strike=step.strike, proposal=answer))
        return
    if ordered and placing.fields:
        run.say(say("by_standing_order"))
    for path, value in placing.victim.values.items():
        run.put(victim, path, value)
    if landed.stress or landed.wounds or landed.criticals:
        _tag_effects(run, landed, wounded=bool(landed.wounds or landed.criticals))
    if placing.critical:
        unsettle(run, victim)
    if placing.fatal:
        run.within(Frame(actor=victim.key, steps=[Doom(lethal=all(tag.lethal for tag in tags), from_harm=True)]))
    elif placing.critical:
        run.within(Frame(actor=victim.key, steps=list(run.book.harm.on_critical)))
