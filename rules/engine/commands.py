"""What can be asked of the engine. Each command is carried out by `resolve`, or tried by `rehearse`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rules.engine.attack_math import Line
from rules.engine.entries import Answered, Checked, Entry, Fired, Thrown
from rules.engine.exchange import Caller, Pending, Rehearsal, Waiting
from rules.engine.forms import Body
from rules.engine.ledger import Card
from rules.engine.run import Dice, Run
from rules.engine.steps import Begin, Check, Frame, Step, Thread
from rules.schema.book import Book
from rules.state import World
from rules.words import Refusal, Words, say

Answers = Mapping[str, Body]


@dataclass(frozen=True)
class Perform:
    """Start a chain: a move, or these steps with no move around them."""

    move: str = ""
    actor: str = ""
    target: str = ""
    steps: Sequence[Step] = (Begin(),)
    answers: Answers = field(default_factory=dict)
    faces: tuple[int, ...] = ()
    external: bool = False
    """Ask for each roll's dice instead of rolling them."""
    secret: bool = False
    waived: bool = False
    chain: str = ""


@dataclass(frozen=True)
class Reply:
    """Answer a decision. `answers` may hold the same person's next questions too."""

    decision: Pending
    answers: Answers = field(default_factory=dict)
    external: bool = False


@dataclass(frozen=True)
class Correct:
    """Read a roll's dice again under one more modifier, on sheets that have had its results taken back."""

    roll: Checked | Fired
    later: Sequence[Entry] = ()
    """What followed from it: answers and dice are used again where they still fit."""
    label: Words = ""
    modifier: int = 0
    """To a check's total, or to an attack's row."""
    dice: int = 0


Command = Perform | Reply | Correct


@dataclass(frozen=True)
class Outcome:
    world: World
    cards: list[Card]
    waiting: list[Waiting]
    settled: list[str]
    """The ids of held results that help has settled."""


def resolve(
    book: Book,
    world: World,
    caller: Caller,
    command: Command,
    dice: Dice,
    holds: Callable[[], Iterable[Pending]] = tuple,
) -> Outcome:
    """Raises `Refusal`. Never changes `world`."""
    run = Run(book, world, caller, dice)
    run.holds = holds
    if isinstance(command, Reply) and command.answers.get(command.decision.form, {}).get("drop") is True:
        _drop(run, command)
    else:
        _carry_out(run, command)
    return Outcome(run.world, run.cards, run.waiting, run.settled)


def rehearse(book: Book, world: World, caller: Caller, command: Command, follows_up: bool = True) -> Rehearsal:
    """What the command would ask and change, with answers read as unfinished drafts. No die is rolled."""
    run = Run(book, world, caller, _no_dice)
    rehearsal = run.rehearsal = Rehearsal(follows_up)
    try:
        _carry_out(run, command)
    except Refusal as refusal:
        rehearsal.refusal = refusal
    rehearsal.entries = [entry for card in run.cards for entry in card.entries]
    rehearsal.waiting = run.waiting
    return rehearsal


def suggestion(rehearsal: Rehearsal, form: str) -> dict[str, object]:
    """A complete, valid answer to a decision, from its rehearsal with no follow-ups."""
    if rehearsal.refusal:
        return {"drop": True}
    if form == "dice":
        return {"roll": True}
    asked = next((filled.form for filled in rehearsal.forms if filled.name == form), None)
    if asked and asked.kind == "pick":
        return {"pick": asked.suggested["pick"]}
    return asked.suggested if asked else {}


def _no_dice() -> int:
    raise AssertionError("A rehearsal stops before the dice")


def _drop(run: Run, command: Reply) -> None:
    """A decision that the rules no longer allow can be let go."""
    refusal = rehearse(run.book, run.world, run.caller, Reply(command.decision), follows_up=False).refusal
    if not refusal:
        raise Refusal("still_open")
    run.cards[-1].chain, run.cards[-1].secret = command.decision.thread.chain, command.decision.thread.secret
    run.say(say("dropped", why=refusal.words), "warn")


def _carry_out(run: Run, command: Command) -> None:
    match command:
        case Perform():
            _check_rights(run, command)
            frame = Frame(move=command.move, actor=command.actor, target=command.target, steps=list(command.steps))
            thread = Thread(chain=command.chain, secret=command.secret, waived=command.waived, faces=command.faces)
            thread.external, thread.frames = command.external or bool(command.faces), [frame]
            run.given = command.answers
        case Reply():
            thread = command.decision.thread.snapshot()
            thread.external |= command.external
            run.book, run.given, run.resumed = command.decision.book, command.answers, command.decision.form
        case Correct():
            thread = _amended(command)
            run.replay = [command.roll, *(entry for entry in command.later if isinstance(entry, Answered | Thrown))]
    run.start(thread)


def _check_rights(run: Run, command: Perform) -> None:
    caller, move = run.caller, run.book.all_moves.get(command.move)
    if command.move and not move:
        raise Refusal("unknown_move", "malformed")
    if move and move.actors and not command.actor:
        raise Refusal("needs_actor", "malformed")
    if (command.faces or command.external) and not caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    if move and move.roll and len(command.faces) not in (0, 2):
        raise Refusal("wrong_dice", "malformed", count=2)
    if not caller.gm and (command.waived or (move and (move.gm_only or not move.actors))):
        raise Refusal("gm_only", "forbidden")
    if command.actor and not caller.answers_for(command.actor):
        raise Refusal("not_your_sheet", "forbidden")


def _amended(command: Correct) -> Thread:
    if not command.roll.resume:
        raise Refusal("cannot_correct")
    thread, label = command.roll.resume.snapshot(), command.label or say("correction")
    steps = thread.frames[-1].steps
    if isinstance(steps[0], Check):
        steps[0] = Check(lines=(*steps[0].lines, Line(label=label, value=command.modifier)))
    else:
        steps[0] = steps[0].model_copy(
            update={"reckoning": steps[0].reckoning.plus(label, command.modifier, command.dice)}
        )
    thread.faces = ()
    return thread
