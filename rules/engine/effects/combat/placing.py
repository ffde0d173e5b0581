"""A character places harm on their boxes. This builds the form, and what its answer would do to the sheet."""

from dataclasses import dataclass, field, replace
from functools import cache

from rules.engine.effects.healing import boxes_of
from rules.engine.forms import Body, Choice, FormOption, Input, Number, one_of, so_far
from rules.engine.steps import Strike
from rules.schema.book import Book
from rules.schema.sheet import Defence
from rules.sheet.counters import has_own
from rules.sheet.field_types import NumberGroup
from rules.state import CROSSED, EMPTY, SLASHED, Sheet
from rules.words import Words, say


def defences_against(book: Book, strike: Strike) -> dict[str, Defence]:
    """By the harm that each one stops, which is the name of a field of `Strike`."""
    defences = {}
    for harm, defence in (("wounds", book.harm.wound_defence), ("stress", book.harm.stress_defence)):
        if defence and getattr(strike, harm) and (strike.attack or not defence.attacks_only):
            defences[harm] = defence
    return defences


def own_points(book: Book, victim: Sheet, defence: Defence) -> int:
    """A defence counts only on the victim's own sheet."""
    return max(victim.counters[defence.counter], 0) if has_own(book, victim, defence.counter) else 0


def reduced(strike: Strike, harm: str, by: int) -> Strike:
    return strike.model_copy(update={harm: getattr(strike, harm) - by})


@cache
def _survivable(empty: int, slashed: int, wounds: int, criticals: int) -> bool:
    """Whether boxes in this state can take this harm in some way that is not fatal."""
    if not wounds:
        return empty >= criticals
    if not empty:
        return False
    if _survivable(empty - 1, slashed + 1, wounds - 1, criticals):
        return True
    return slashed > 0 and _survivable(empty, slashed - 1, wounds - 1, criticals)


def _best_marks_for_wound(marks: list[int], wounds: int, criticals: int) -> tuple[int, ...]:
    """Which boxes should take the next of these wounds, best first.

    An empty box is best, unless the victim survives only by keeping it for the harm that is still to come.
    """
    empty = marks.count(EMPTY)
    slashed = marks.count(SLASHED)
    can_survive = _survivable(empty, slashed, wounds, criticals)
    if can_survive and not _survivable(empty - 1, slashed + 1, wounds - 1, criticals):
        return SLASHED, EMPTY, CROSSED
    return EMPTY, SLASHED, CROSSED


@dataclass
class Placing:
    """Harm marked point by point: stress, then wounds, then criticals."""

    book: Book
    victim: Sheet
    """A copy, which takes the marks."""
    draft: Body
    """The answer so far."""
    proposal: Body
    """The player's answer, when a GM is asked to confirm it."""
    fields: list[Input] = field(default_factory=list)
    needs_answer: bool = False
    """Some field is not covered by a standing order."""
    critical: bool = False
    fatal: bool = False

    def place(self, strike: Strike) -> Strike:
        """Returns the harm that is left after the points spent against it."""
        for harm, defence in defences_against(self.book, strike).items():
            if defence.spent:
                strike = reduced(strike, harm, self._spend(harm, defence, strike))
        self._place_stress(strike.stress)
        new_criticals = self._place_wounds(strike.wounds, strike.criticals)
        self._place_criticals(strike.criticals + new_criticals)
        return strike

    def _add_field(self, offered: Number | Choice, standing_order: str) -> Number | Choice:
        proposed = replace(offered, suggested=so_far(offered, self.proposal))
        self.fields.append(proposed)
        if not self.victim.orders[standing_order]:
            self.needs_answer = True
        return proposed

    def _spend(self, harm: str, defence: Defence, strike: Strike) -> int:
        held = own_points(self.book, self.victim, defence)
        most = min(held, getattr(strike, harm))
        if not most:
            return 0
        label = say("spend_against", counter=self.book.counters[defence.counter].name, what=say(harm))
        amount = self._add_field(Number(f"spend_{harm}", label, most, most=most), f"spend_{harm}")
        spent: int = so_far(amount, self.draft)
        self.victim.values[Sheet.counters.at(defence.counter)] = held - spent
        return spent

    def _marks(self, group: NumberGroup) -> dict[str, int]:
        held = group.read(self.victim.values)
        return {box: held[box] for box in boxes_of(self.book, group.path)}

    def _choose_box(self, name: str, label: Words, group: NumberGroup, allowed: tuple[int, ...]) -> str:
        """`allowed` holds the marks of the boxes that can take the harm, best first."""
        marks = self._marks(group)
        options = []
        for box, rule in boxes_of(self.book, group.path).items():
            off: Words = "" if marks[box] in allowed else say("box_taken")
            options.append(FormOption(box, rule.brief, off=off, mark=marks[box]))
        open_boxes = [box for box, mark in marks.items() if mark in allowed]
        if group is Sheet.wounds:
            # The head is first on the sheet, and should not be the usual suggestion.
            open_boxes.reverse()
        safest = min(open_boxes, key=lambda box: allowed.index(marks[box]))
        choice = self._add_field(one_of(name, label, options, safest, style="boxes"), "accept_boxes")
        chosen: str = so_far(choice, self.draft)
        return chosen

    def _place_stress(self, count: int) -> None:
        reactions: dict[str, FormOption] = {}
        for number in range(1, count + 1):
            lightest = min(self._marks(Sheet.stress).values(), default=CROSSED)
            if lightest == CROSSED:
                break
            label = say("place_stress" if lightest == EMPTY else "place_critical_stress")
            box = self._choose_box(f"stress_{number}", label, Sheet.stress, (lightest,))
            reaction = self.book.stress_boxes[box]
            reactions[reaction] = FormOption(reaction, self.book.harm.stress[reaction].name)
            self.victim.values[Sheet.stress.at(box)] = lightest + 1
            self.victim.values[Sheet.reaction.path] = reaction
        if len(reactions) > 1:
            choice = one_of("reaction", say("field_reaction"), reactions.values(), self.victim.reaction)
            self.victim.values[Sheet.reaction.path] = so_far(self._add_field(choice, "accept_boxes"), self.draft)

    def _place_wounds(self, count: int, criticals: int) -> int:
        """Returns how many fell on crossed boxes, each of which is a new critical."""
        new_criticals = 0
        for number in range(1, count + 1):
            marks = self._marks(Sheet.wounds)
            if self.fatal or not marks:
                break
            wounds_left = count - number + 1
            allowed = _best_marks_for_wound(list(marks.values()), wounds_left, criticals + new_criticals)
            box = self._choose_box(f"wound_{number}", say("place_wound"), Sheet.wounds, allowed)
            if marks[box] == CROSSED:
                new_criticals += 1
            if marks[box] != EMPTY:
                self.critical = True
                self.fatal = EMPTY not in marks.values()
            self.victim.values[Sheet.wounds.at(box)] = min(marks[box] + 1, CROSSED)
        return new_criticals

    def _place_criticals(self, count: int) -> None:
        for number in range(1, count + 1):
            self.critical = True
            if EMPTY not in self._marks(Sheet.wounds).values():
                self.fatal = True
            if self.fatal:
                return
            box = self._choose_box(f"critical_{number}", say("place_critical"), Sheet.wounds, (EMPTY,))
            self.victim.values[Sheet.wounds.at(box)] = CROSSED
