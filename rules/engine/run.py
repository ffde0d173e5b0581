"""The loop that takes steps until each thread ends or waits for a person.

A step asks one question at most, and changes nothing before it asks: when the answer comes, the step starts over on
the sheets as they are by then. That is how a decision is checked again, and how its form is rebuilt for a page.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, get_type_hints

from rules.engine.entries import Answered, Began, Entry, Thrown
from rules.engine.exchange import Caller, Filled, Pending, Rehearsal, Waiting
from rules.engine.forms import Answer, Body, Form, so_far
from rules.engine.ledger import Card, Ledger
from rules.engine.steps import Frame, Step, Thread
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.effects import Who
from rules.schema.moves import Move
from rules.sheet.derived import is_present, party
from rules.state import Sheet, World
from rules.words import Refusal

MAX_STEPS = 2000
MAX_DEPTH = 30
NO_MOVE = Move(name=Text(en="Effect", ru="Эффект"))
"""Stands in where effects run outside any move, as a critical's do."""

Dice = Callable[[], int]
Handler = TypeVar("Handler", bound=Callable[[Any, "Run"], None])
HANDLERS: dict[type, Callable[[Any, "Run"], None]] = {}
ASIDE: set[type] = set()
PERSONAL: set[type] = set()


def does(handler: Handler) -> Handler:
    """Register what a step does. The step is the type of the function's first parameter."""
    HANDLERS[get_type_hints(handler)["step"]] = handler
    return handler


def does_aside(handler: Handler) -> Handler:
    """The same, for a step whose question must not hold up the rest of the move."""
    ASIDE.add(get_type_hints(handler)["step"])
    return does(handler)


def does_for_character(handler: Handler) -> Handler:
    """The same, for a step that is skipped unless the actor is a character."""
    PERSONAL.add(get_type_hints(handler)["step"])
    return does(handler)


class Stop(Exception):
    """Ends a thread's turn: it waits for this form or, in a rehearsal, has reached the dice."""

    def __init__(self, form: Form | None = None) -> None:
        self.form = form


class Run(Ledger):
    def __init__(self, book: Book, world: World, caller: Caller, dice: Dice) -> None:
        super().__init__(book, world)
        self.caller, self.dice = caller, dice
        self.given: Mapping[str, Body] = {}
        """Answers that came with the request. They serve its own thread, and only until dice fall."""
        self.resumed = ""
        """The form of the decision being answered, whose rights the caller has already checked."""
        self.replay: list[Answered | Thrown] = []
        """In a correction: earlier answers and dice, to be used again where they still fit."""
        self.holds: Callable[[], Iterable[Pending]] = tuple
        """Loads the results that are being held for help."""
        self.rehearsal: Rehearsal | None = None
        self.waiting: list[Waiting] = []
        self.settled: list[str] = []
        """Other decisions that this run has answered."""
        self.dice_fell = False
        self.thread = self.main = Thread()
        self.step: Step = None
        self._lead: str | None = None
        self._asked: Counter[str] = Counter()
        self._taken = 0
        self._depth = 0

    # Where the run stands

    @property
    def frame(self) -> Frame:
        return self.thread.frames[-1]

    @property
    def move(self) -> Move:
        return self.book.all_moves.get(self.frame.move, NO_MOVE)

    @property
    def actor(self) -> Sheet:
        """Whoever acts; the table itself for a move that is nobody's."""
        return self.world.get(self.frame.actor) or self.table

    @property
    def target(self) -> Sheet | None:
        return self.sheet(self.frame.target)

    def sheet(self, key: str) -> Sheet | None:
        sheet = self.world.get(key)
        return sheet if sheet and not sheet.has("removed") else None

    def known(self, sheets: Iterable[Sheet]) -> list[Sheet]:
        """Those that a form may offer to this caller."""
        return [sheet for sheet in sheets if self.caller.gm or not sheet.has("hidden")]

    def comrades(self) -> list[Sheet]:
        return [sheet for sheet in party(self.world) if sheet is not self.actor and not self.actor.has("enemy")]

    def whom(self, who: Who) -> list[Sheet]:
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
                units = [self.actor, self.target, self.sheet(self.actor.text("unit"))]
                found = [sheet for sheet in units if sheet and sheet.kind == "unit" and self._is_ally(sheet)][:1]
            case "ride":
                found = [self.actor if self.actor.kind == "vehicle" else self.sheet(self.actor.text("ride"))]
        return [sheet for sheet in found if sheet and sheet.in_play]

    def _is_ally(self, sheet: Sheet) -> bool:
        return sheet.has("enemy") == self.actor.has("enemy") or (self.frame.vouched and sheet is self.target)

    def characters(self, who: Who) -> list[Sheet]:
        return [sheet for sheet in self.whom(who) if sheet.kind == "character"]

    def charge(self, sheet: Sheet, cost: dict[str, int]) -> None:
        if not self.thread.waived:
            self.pay(sheet, cost)

    # What happens next

    def then(self, *steps: Step) -> None:
        self.frame.steps[:0] = steps

    def within(self, frame: Frame) -> None:
        """Take this frame's steps before the current one goes on."""
        self.thread.frames.append(frame)

    def scope(self, *steps: Step, **changes: Any) -> Frame:
        """The current move with other steps, and perhaps another actor or target."""
        return self.frame.model_copy(update={"steps": list(steps), **changes})

    def fork(self, frame: Frame, takes_dice: bool = False) -> None:
        """Take this frame's steps now, in a thread that can wait by itself."""
        parent = self.thread
        parent.forks += 1
        changes = {"branch": f"{parent.branch}{parent.forks}.", "forks": 0, "frames": [frame]}
        child = parent.model_copy(update=changes | {"faces": parent.faces if takes_dice else ()})
        parent.faces = () if takes_dice else parent.faces
        self.play(child)

    def new_card(self, to: tuple[str, ...] = ()) -> None:
        self.cards.append(Card(self.thread.chain, self.thread.secret or bool(to), to))

    def announce(self) -> None:
        """Head a card with the frame's move, on a fresh card unless this one shows nothing yet."""
        if not all(isinstance(entry, Answered) for entry in self.cards[-1].entries):
            self.new_card()
        self.log(Began(move=self.frame.move, title=self.move.name, actor=self.frame.actor, target=self.frame.target))

    def aim_at(self, key: str) -> bool:
        """Settle the frame's target. Returns whether the card's heading now names it."""
        self.frame.target, entries = key, self.cards[-1].entries
        for place, entry in reversed(list(enumerate(entries))):
            if isinstance(entry, Began) and (entry.move, entry.actor) == (self.frame.move, self.frame.actor):
                entries[place] = entry.model_copy(update={"target": key})
                return True
        return False

    def log(self, entry: Entry) -> None:
        super().log(entry.model_copy(update={"branch": self.thread.branch}) if self.thread.branch else entry)

    def resume_point(self) -> Thread:
        """The thread as it would stand just before the current step."""
        thread = self.thread.snapshot()
        thread.frames[-1].steps.insert(0, self.step)
        return thread

    def start(self, thread: Thread) -> None:
        self.main = thread
        self._lead = thread.frames[-1].actor or None
        self.cards[-1].chain, self.cards[-1].secret = thread.chain, thread.secret
        self.play(thread)

    def play(self, thread: Thread) -> None:
        outer, step = self.thread, self.step
        self.thread = thread
        self._depth += 1
        try:
            for self.step in self._steps():  # noqa: B020
                self._take_step()
        except Stop as stop:
            if stop.form:
                self.waiting.append(Waiting(stop.form, self.resume_point(), self.book))
        finally:
            self.thread, self.step = outer, step
            self._depth -= 1

    def _steps(self) -> Iterator[Step]:
        frames = self.thread.frames
        while frames:
            if frames[-1].steps:
                yield frames[-1].steps.pop(0)
            else:
                frames.pop()

    def _take_step(self) -> None:
        self._taken += 1
        try:
            if self._taken > MAX_STEPS or max(self._depth, len(self.thread.frames)) > MAX_DEPTH:
                self.thread.frames[:] = [self.scope()]
                raise Refusal("too_many_steps")
            if type(self.step) in ASIDE and any(frame.steps for frame in self.thread.frames):
                self.fork(self.scope(self.step))
            elif type(self.step) not in PERSONAL or self.actor.kind == "character":
                HANDLERS[type(self.step)](self.step, self)
        except Refusal as refusal:
            # Dice that have fallen stay in the log: a refusal after them must not offer a second roll.
            if (self.thread is self.main or refusal.cause == "malformed") and not self.dice_fell:
                raise
            self.say(refusal.words, "warn")
            self.frame.steps.clear()

    # Questions

    def draft(self, form: str) -> Body:
        """The answer in hand for a form that is about to be asked, for fields that depend on one another."""
        replayed = self._replayed(form)
        return replayed.answer if replayed else self._in_hand(self._name_for(form)) or {}

    def ask(self, form: Form) -> Answer:
        answer = self._answer(form)
        if form.fields:
            self.log(Answered(form=form.name, answer=answer))
        return answer

    def _answer(self, form: Form) -> Answer:
        if replayed := self._replayed(form.name):
            self.replay.remove(replayed)
            try:
                return form.read(replayed.answer)
            except Refusal:
                raise Stop(form) from None
        if self.thread is self.main and not self.dice_fell:
            name = self._name_for(form.name)
            self._asked[form.name] += 1
            first = name == self.resumed
            self._lead = form.owner if first else self._lead
            if self.rehearsal and (first or (self.rehearsal.follows_up and self._same_card(form))):
                return self._fill(self.rehearsal, name, form)
            body = self._in_hand(name)
            if body is not None and (first or self.caller.answers_for(form.owner)):
                return form.read(body)
        if form.auto:
            return form.suggested
        raise Stop(form)

    def _fill(self, rehearsal: Rehearsal, name: str, form: Form) -> Answer:
        draft = self._in_hand(name) or {}
        answer = {field.name: so_far(field, draft) for field in form.fields}
        rehearsal.forms.append(Filled(name, replace(form, auto=False) if name == self.resumed else form, answer))
        return answer

    def _same_card(self, form: Form) -> bool:
        """A GM who acts for one character is not handed another player's choice as well."""
        owner = self.sheet(form.owner or "")
        own = form.owner == self._lead or not owner or owner.kind != "character"
        return own and form.kind != "dice" and self.caller.answers_for(form.owner)

    def _name_for(self, form: str) -> str:
        return f"{form}{self._asked[form] + 1}" if self._asked[form] else form

    def _in_hand(self, name: str) -> Body | None:
        return self.given.get(name) if self.thread is self.main and not self.dice_fell else None

    def _replayed(self, form: str) -> Answered | None:
        answers = (entry for entry in self.replay if isinstance(entry, Answered))
        return next((entry for entry in answers if (entry.form, entry.branch) == (form, self.thread.branch)), None)
