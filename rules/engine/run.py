"""The loop that takes steps until each thread ends or waits for a person.

A step asks one question at most, and changes nothing before it asks. When the answer comes, the step starts over on the
sheets as they are by then. That is how a decision is checked again, and how its form is rebuilt for a page.
"""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, get_type_hints

from rules.engine.entries import Answered, Began, Checked, Entry, Fired, Rolled, Tone
from rules.engine.exchange import Caller, Pending, RollRequest, RollResult, Waiting
from rules.engine.forms import Answer, Body, Form
from rules.engine.ledger import Card, Ledger
from rules.engine.steps import Step
from rules.engine.threads import Frame, Thread
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.effects import Who
from rules.schema.moves import Move
from rules.sheet.derived import fate, fighters, is_present, party, riders_of
from rules.state import FIGHTERS, Sheet, World
from rules.words import Refusal, Words, say

MAX_STEPS = 2000
MAX_DEPTH = 30
NO_MOVE = Move(name=Text(en="Effect", ru="Эффект"))
"""Stands in for the move where effects run outside any move, such as those of a critical wound."""

RollEntry = TypeVar("RollEntry", Checked, Fired, Rolled)
StepFunction = TypeVar("StepFunction", bound=Callable[[Any, "Run"], None])


@dataclass(frozen=True)
class Handler:
    function: Callable[[Any, "Run"], None]
    in_own_thread: bool = False
    characters_only: bool = False


HANDLERS: dict[type, Handler] = {}


def does(function: StepFunction) -> StepFunction:
    """Register the handler of a step. The type of the function's `step` parameter says which step."""
    _register(Handler(function))
    return function


def does_aside(function: StepFunction) -> StepFunction:
    """Like `does`, for a step whose question must not hold up the rest of the move."""
    _register(Handler(function, in_own_thread=True))
    return function


def does_for_character(function: StepFunction) -> StepFunction:
    """Like `does`, for a step that is skipped unless the actor is a character."""
    _register(Handler(function, characters_only=True))
    return function


def _register(handler: Handler) -> None:
    step_type = get_type_hints(handler.function)["step"]
    if step_type in HANDLERS:
        raise TypeError(f"{step_type.__name__} already has a handler")
    HANDLERS[step_type] = handler


class NeedsAnswer(Exception):
    """Stops a thread until a person answers this form."""

    def __init__(self, form: Form) -> None:
        self.form = form


class NeedsDice(Exception):
    """Stops a thread of a preview, which rolls no dice."""


class Mode(Protocol):
    """Where a run gets its answers and dice: live play, a preview or a replay. See `rules.engine.modes`."""

    def is_answering(self, form_name: str) -> bool: ...

    def draft(self, run: "Run", form_name: str) -> Body: ...

    def answer(self, run: "Run", form: Form) -> Answer: ...

    def throw(self, run: "Run", request: RollRequest) -> RollResult: ...

    def new_dice(self, count: int) -> tuple[int, ...]: ...

    def expect_roll(self, roll: Entry) -> None: ...

    def acknowledge(self, run: "Run", words: Words, tone: Tone) -> None: ...


class Run(Ledger):
    """One command being carried out. It is all that a step's handler sees, and is the same in every mode."""

    def __init__(
        self,
        book: Book,
        world: World,
        caller: Caller,
        thread: Thread,
        mode: Mode,
        holds: Callable[[], Iterable[Pending]] = tuple,
    ) -> None:
        super().__init__(book, world)
        self.caller = caller
        self.thread = thread
        """The thread whose steps are being taken."""
        self.holds = holds
        """Loads the open decisions that a move can settle, such as the checks that are being held for help."""
        self.waiting: list[Waiting] = []
        self.settled: list[str] = []
        """The ids of the decisions that this run has settled."""
        self.help_stands = 0
        """What a replayed help adds to the check that it had changed."""
        self.cards = [Card(thread.chain, thread.secret)]
        self._mode = mode
        self._main_thread = thread
        self._step: Step = None
        self._dice_fell = False
        self._steps_taken = 0
        self._depth = 0

    # Who acts on whom

    @property
    def frame(self) -> Frame:
        return self.thread.frames[-1]

    @property
    def move(self) -> Move:
        return self.book.all_moves.get(self.frame.move, NO_MOVE)

    @property
    def actor(self) -> Sheet:
        """Whoever acts. For a move that is nobody's, it is the table."""
        return self.world.get(self.frame.actor) or self.table

    @property
    def target(self) -> Sheet | None:
        return self.sheet(self.frame.target)

    def sheet(self, key: str) -> Sheet | None:
        """The sheet with this key, unless it has been removed or waits for its scene."""
        sheet = self.world.get(key)
        if sheet is None or sheet.removed or sheet.prepared:
            return None
        return sheet

    def known(self, sheets: Iterable[Sheet]) -> list[Sheet]:
        """Those of the sheets that a form may offer to this caller."""
        return [sheet for sheet in sheets if self.caller.gm or not sheet.is_secret]

    def comrades(self) -> list[Sheet]:
        """The rest of the party. An enemy has no comrades."""
        if self.actor.enemy:
            return []
        return [sheet for sheet in party(self.world) if sheet is not self.actor]

    def whom(self, who: Who) -> list[Sheet]:
        """The sheets in play that an effect's `who` stands for."""
        found: Iterable[Sheet | None]
        match who:
            case "actor":
                found = [self.sheet(self.frame.actor)]
            case "target":
                found = [self.target]
            case "allies":
                found = [sheet for sheet in self.comrades() if is_present(self.world, sheet)]
            case "party":
                found = party(self.world)
            case "unit":
                found = [self._actors_unit()]
            case "ride":
                found = [self._actors_vehicle()]
            case "crew":
                vehicle = self._actors_vehicle()
                found = riders_of(self.world, vehicle) if vehicle else []
            case "everyone":
                present = [sheet for sheet in fighters(self.world) if is_present(self.world, sheet)]
                found = [sheet for sheet in present if not fate(self.book, sheet)]
        acts_in_death = who == "actor" and self.move.posthumous
        return [sheet for sheet in found if sheet and (sheet.in_play or acts_in_death)]

    def subjects(self, who: Who, kinds: Container[str] = FIGHTERS) -> list[Sheet]:
        """Those that an effect can act on, if it is for these kinds. If there are none, the log says why."""
        sheets = self.whom(who)
        fitting = [sheet for sheet in sheets if sheet.kind in kinds]
        named = {"actor": self.sheet(self.frame.actor), "target": self.target}.get(who)
        if sheets and not fitting:
            self.explain(say("does_not_apply", who=sheets[0].ref))
        elif not sheets and named:
            self.explain(say("not_in_play", who=named.ref, why=fate(self.book, named)))
        elif not sheets:
            self.explain(say(f"nobody_{who}"))
        return fitting

    def characters(self, who: Who) -> list[Sheet]:
        return [sheet for sheet in self.whom(who) if sheet.is_character]

    def _actors_unit(self) -> Sheet | None:
        is_made_on_a_unit = self.move.target and self.move.target.kind == "unit"
        for sheet in (self.actor, self.target if is_made_on_a_unit else None, self.sheet(self.actor.unit)):
            if sheet and sheet.is_unit and self._is_ally(sheet):
                return sheet
        return None

    def _actors_vehicle(self) -> Sheet | None:
        if self.actor.is_vehicle:
            return self.actor
        return self.sheet(self.actor.ride)

    def _is_ally(self, sheet: Sheet) -> bool:
        if self.frame.vouched and sheet is self.target:
            return True
        return sheet.enemy == self.actor.enemy

    def charge(self, sheet: Sheet, cost: dict[str, int]) -> None:
        """Pay a cost, unless the GM has waived the move's costs."""
        if not self.thread.waived:
            self.pay(sheet, cost)

    # Questions and dice

    def ask(self, form: Form) -> Answer:
        """The form's answer. If there is none yet, the thread stops here, and the step starts over when it comes."""
        answer = self._mode.answer(self, form)
        if form.fields:
            self.log(Answered(form=form.name, answer=answer))
        return answer

    def draft(self, form_name: str) -> Body:
        """What is filled in so far of a form that is about to be asked, for fields that depend on one another."""
        return self._mode.draft(self, form_name)

    def is_answering(self, form_name: str) -> bool:
        """Whether the command answers an open decision that has this form."""
        return self._mode.is_answering(form_name)

    def throw(self, blank: RollEntry, count: int, label: Words, modifier: int = 0) -> tuple[RollEntry, int]:
        """Fill in an entry's dice, and return it with their sum. A roll counts as the step's one question."""
        result = self._mode.throw(self, RollRequest(blank, count, label, modifier))
        self._dice_fell = True
        entry = blank.model_copy(update={"dice": result.faces, "typed": result.typed, "again": result.again})
        return entry, result.total

    def expect_roll(self, blank: Entry) -> None:
        """Name a roll that a later step may make, so that its odds can be shown beforehand."""
        self._mode.expect_roll(blank)

    def acknowledge(self, words: Words, tone: Tone = "plain") -> None:
        """Log a line that is true only once the answer has been sent, such as that it now waits for the GM."""
        self._mode.acknowledge(self, words, tone)

    @property
    def accepts_sent_answers(self) -> bool:
        """Answers that came with the command serve only its own thread, and only until dice fall."""
        return self.thread is self._main_thread and not self._dice_fell

    # The log

    @property
    def branch(self) -> str:
        return self.thread.branch

    def new_card(self, to: tuple[str, ...] = ()) -> None:
        """Begin another event. With `to`, only the GM and those sheets' players read it."""
        secret = self.thread.secret or bool(to)
        self.cards.append(Card(self.thread.chain, secret, to))

    def announce(self) -> None:
        """Head a card with the frame's move. If the present card already shows something, begin a new one."""
        if any(not isinstance(entry, Answered) for entry in self.cards[-1].entries):
            self.new_card()
        self.log(Began(move=self.frame.move, title=self.move.name, actor=self.frame.actor, target=self.frame.target))

    def aim_at(self, key: str) -> bool:
        """Set the frame's target. Returns whether the card's heading now names it."""
        self.frame.target = key
        entries = self.cards[-1].entries
        for index in reversed(range(len(entries))):
            entry = entries[index]
            if isinstance(entry, Began) and entry.move == self.frame.move and entry.actor == self.frame.actor:
                entries[index] = entry.model_copy(update={"target": key})
                return True
        return False

    # What happens next

    def then(self, *steps: Step) -> None:
        """Take these steps next, before the rest of the frame's."""
        self.frame.steps[:0] = steps

    def within(self, frame: Frame) -> None:
        """Take all of this frame's steps before the present frame goes on."""
        self.thread.frames.append(frame)

    def scope(self, *steps: Step, **changes: Any) -> Frame:
        """A copy of the present frame with other steps, and perhaps another actor or target."""
        return self.frame.model_copy(update={"steps": list(steps), **changes})

    def fork(self, frame: Frame, takes_dice: bool = False) -> None:
        """Take this frame's steps now, in a thread that can wait without holding up this one."""
        parent = self.thread
        parent.forks += 1
        branch = f"{parent.branch}{parent.forks}."
        child = parent.model_copy(update={"branch": branch, "forks": 0, "frames": [frame], "faces": ()})
        if takes_dice:
            child.faces = parent.faces
            parent.faces = ()
        self.play(child)
        parent.kept_dice = child.kept_dice

    def settle(self, decision: Pending, thread: Thread) -> None:
        """Close another chain's decision, and play this thread in its place, on that chain's own card and rulebook."""
        own_book = self.book
        self.settled.append(decision.id)
        self.cards.append(Card(thread.chain, thread.secret))
        self.book = decision.book
        self.play(thread)
        self.book = own_book
        self.new_card()

    def resume_point(self) -> Thread:
        """The thread as it would stand just before the present step."""
        thread = self.thread.snapshot()
        thread.frames[-1].steps.insert(0, self._step)
        return thread

    # The loop

    def play(self, thread: Thread) -> None:
        """Take a thread's steps until it ends or has to wait."""
        outer_thread = self.thread
        outer_step = self._step
        self.thread = thread
        self._depth += 1
        try:
            while thread.frames:
                if self.frame.steps:
                    self._take(self.frame.steps.pop(0))
                else:
                    thread.frames.pop()
        except NeedsAnswer as stop:
            self.waiting.append(Waiting(stop.form, self.resume_point(), self.book))
        except NeedsDice:
            pass
        finally:
            self.thread = outer_thread
            self._step = outer_step
            self._depth -= 1

    def _take(self, step: Step) -> None:
        self._step = step
        try:
            self._count_step()
            self._call_handler(step)
        except Refusal as refusal:
            if self._refuses_command(refusal):
                raise
            self.say(refusal.words, "warn")
            self.frame.steps.clear()

    def _count_step(self) -> None:
        """End a thread that goes on without end, as it does when two moves lead to each other."""
        self._steps_taken += 1
        depth = max(self._depth, len(self.thread.frames))
        if self._steps_taken > MAX_STEPS or depth > MAX_DEPTH:
            self.thread.frames = [self.scope()]
            raise Refusal("too_many_steps")

    def _call_handler(self, step: Step) -> None:
        handler = HANDLERS[type(step)]
        if handler.characters_only and not self.actor.is_character:
            self.explain(say("for_characters_only"))
            return
        if handler.in_own_thread and any(frame.steps for frame in self.thread.frames):
            self.fork(self.scope(step))
        else:
            handler.function(step, self)

    def _refuses_command(self, refusal: Refusal) -> bool:
        """Whether a refusal undoes the whole command. Otherwise it ends its frame with a line in the log."""
        if self._dice_fell:
            # The dice must stay in the log, or causing a refusal would be a way to roll again.
            return False
        return self.thread is self._main_thread or refusal.cause == "malformed"
