"""What can be asked of the engine. Each command is carried out by `resolve`, or tried by `rehearse`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.engine import reactions
from rules.engine.attack_math import Line
from rules.engine.effects.checks import help_line, is_help_from
from rules.engine.entries import Checked, Entry, Fired, Rolled
from rules.engine.exchange import Caller, Dice, Pending, Rehearsal, Waiting
from rules.engine.forms import Body
from rules.engine.kept_dice import dice_to_keep
from rules.engine.ledger import Card, Ledger
from rules.engine.modes.live import LivePlay
from rules.engine.modes.preview import Preview
from rules.engine.modes.replay import Replay
from rules.engine.modes.sent import DICE_FORM, SentAnswers
from rules.engine.run import Mode, Run
from rules.engine.steps import Begin, RollCheck, Step
from rules.engine.threads import Frame, Thread
from rules.schema.book import Book
from rules.state import World
from rules.words import Name, Refusal, Words, say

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
    """The GM lets the move be made without its costs and requirements."""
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
    """Added to a check's total, or to an attack's row."""
    dice: int = 0
    """Added to an attack's dice."""
    help_given: bool = False
    """The roll is a help that has raised a held check. If it still succeeds, it gives no second bonus."""
    without_help_of: str = ""
    """Instead of adding a modifier, take this sheet's help off the check."""
    help_left: int = 0
    """With `without_help_of`: what that help still adds."""


Command = Perform | Reply | Correct


@dataclass(frozen=True)
class Outcome:
    world: World
    cards: list[Card]
    waiting: list[Waiting]
    settled: list[str]
    """The ids of the other decisions that it has settled: a held result that was helped, a shot that was reacted to."""
    help_stands: int = 0
    """For a correction with `help_given`: what the help adds now. It is 0 if the help fails."""


def resolve(
    book: Book,
    world: World,
    caller: Caller,
    command: Command,
    dice: Dice,
    holds: Callable[[], Iterable[Pending]] = tuple,
) -> Outcome:
    """Carry out a command. Raises `Refusal`, and never changes `world`.

    `holds` loads the open decisions that a move can settle, which are those of `reactions.INTERRUPTIBLE_FORMS`.
    """
    if isinstance(command, Reply) and _asks_to_drop(command):
        return _drop(book, world, caller, command)
    start = _start_of(book, caller, command, holds)
    thread = start.thread
    mode = _with_replay(command, LivePlay(start.sent, dice))
    run = Run(_book_for(book, command), world, caller, thread, mode, holds)
    run.settled += start.settles
    run.play(thread)
    return Outcome(run.world, run.cards, run.waiting, run.settled, run.help_stands)


def rehearse(
    book: Book,
    world: World,
    caller: Caller,
    command: Command,
    follows_up: bool = True,
    holds: Callable[[], Iterable[Pending]] = tuple,
) -> Rehearsal:
    """What the command would ask and change, with answers read as unfinished drafts. No die is rolled."""
    try:
        start = _start_of(book, caller, command, holds)
    except Refusal as refusal:
        return Rehearsal(follows_up, refusal=refusal)
    thread = start.thread
    rehearsal = Rehearsal(follows_up)
    actor = thread.frames[-1].actor or None
    mode = _with_replay(command, Preview(start.sent, rehearsal, actor))
    run = Run(_book_for(book, command), world, caller, thread, mode, holds)
    try:
        run.play(thread)
    except Refusal as refusal:
        rehearsal.refusal = refusal
    for card in run.cards:
        rehearsal.entries += card.entries
    rehearsal.waiting = run.waiting
    return rehearsal


def suggestion(rehearsal: Rehearsal, form: str) -> dict[str, object]:
    """A complete, valid answer to a decision, from its rehearsal with no follow-ups."""
    if rehearsal.refusal:
        return {"drop": True}
    if form == DICE_FORM:
        return {"roll": True}
    asked = next((filled.form for filled in rehearsal.forms if filled.name == form), None)
    if asked is None:
        return {}
    if asked.kind == "pick":
        return {"pick": asked.suggested["pick"]}
    return asked.suggested


def _asks_to_drop(command: Reply) -> bool:
    body = command.answers.get(command.decision.form, {})
    return body.get("drop") is True


def _drop(book: Book, world: World, caller: Caller, command: Reply) -> Outcome:
    """Close a decision without an answer, which is allowed only once the rules refuse to go on with it."""
    refusal = rehearse(book, world, caller, Reply(command.decision), follows_up=False).refusal
    if not refusal:
        raise Refusal("still_open")
    thread = command.decision.thread
    ledger = Ledger(book, world)
    ledger.cards = [Card(thread.chain, thread.secret)]
    ledger.say(say("dropped", why=refusal.words), "warn")
    return Outcome(ledger.world, ledger.cards, waiting=[], settled=[])


def _book_for(book: Book, command: Command) -> Book:
    """A decision is finished under the rulebook that opened it."""
    return command.decision.book if isinstance(command, Reply) else book


@dataclass(frozen=True)
class _Start:
    thread: Thread
    sent: SentAnswers
    settles: tuple[str, ...] = ()
    """The id of the decision whose thread the command takes over."""


def _start_of(book: Book, caller: Caller, command: Command, holds: Callable[[], Iterable[Pending]]) -> _Start:
    """A reaction that is made while a shot waits for its maker goes into that shot's thread."""
    thread = _thread_for(book, caller, command)
    if not isinstance(command, Perform) or not reactions.is_reaction(book, command.move):
        return _Start(thread, _sent_answers(command))
    shot = reactions.oldest_shot_at(book, thread, holds())
    if not shot:
        return _Start(thread, _sent_answers(command))
    if command.faces and book.all_moves[command.move].roll:
        # The thread's own typed dice are the shooter's.
        command = replace(command, answers={**command.answers, DICE_FORM: {"dice": command.faces}}, faces=())
    return _Start(reactions.before_shot(thread, shot), _sent_answers(command), settles=(shot.id,))


def _sent_answers(command: Command) -> SentAnswers:
    match command:
        case Perform():
            return SentAnswers(command.answers, typed_for=command.chain if command.faces else None)
        case Reply():
            return SentAnswers(command.answers, command.decision.form)
        case Correct():
            return SentAnswers({})


def _with_replay(command: Command, mode: Mode) -> Mode:
    if isinstance(command, Correct):
        return Replay(command.later, otherwise=mode)
    if isinstance(command, Reply) and command.decision.thread.kept_dice:
        return Replay((), otherwise=mode)
    return mode


def _thread_for(book: Book, caller: Caller, command: Command) -> Thread:
    match command:
        case Perform():
            _check_perform(book, caller, command)
            return _new_thread(command)
        case Reply():
            return _resumed_thread(command)
        case Correct():
            return _corrected_thread(command)


def _check_perform(book: Book, caller: Caller, command: Perform) -> None:
    move = book.all_moves.get(command.move)
    if command.move and not move:
        raise Refusal("unknown_move", "malformed")
    if move and move.actors and not command.actor:
        raise Refusal("needs_actor", "malformed")
    if (command.faces or command.external) and not caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    if move and move.roll and len(command.faces) not in (0, 2):
        raise Refusal("wrong_dice", "malformed", count=2)
    is_gms_move = move and (move.gm_only or not move.actors)
    if (is_gms_move or command.waived) and not caller.gm:
        raise Refusal("gm_only", "forbidden")
    if command.actor and not caller.answers_for(command.actor):
        raise Refusal("not_your_sheet", "forbidden")


def _new_thread(command: Perform) -> Thread:
    frame = Frame(move=command.move, actor=command.actor, target=command.target, steps=list(command.steps))
    return Thread(
        chain=command.chain,
        secret=command.secret,
        waived=command.waived,
        external=command.external or bool(command.faces),
        faces=command.faces,
        frames=[frame],
    )


def _resumed_thread(command: Reply) -> Thread:
    thread = command.decision.thread.snapshot()
    if command.external:
        thread.external = True
    return thread


def _corrected_thread(command: Correct) -> Thread:
    """The thread as it stood at the roll, with the correction's modifier added to the step that rolls."""
    if not command.roll.resume:
        raise Refusal("cannot_correct")
    thread = command.roll.resume.snapshot()
    thread.faces = ()
    thread.help_given = command.help_given
    later_rolls = [entry for entry in command.later if isinstance(entry, Checked | Fired | Rolled)]
    thread.kept_dice = dice_to_keep([command.roll, *later_rolls])
    label = command.label or say("correction")
    steps = thread.frames[-1].steps
    rolling_step = steps[0]
    if isinstance(rolling_step, RollCheck):
        steps[0] = RollCheck(lines=_corrected_lines(command, rolling_step.lines, label))
    else:
        attack_sum = rolling_step.reckoning.plus(label, command.modifier, command.dice)
        steps[0] = rolling_step.model_copy(update={"reckoning": attack_sum})
    return thread


def _corrected_lines(command: Correct, lines: tuple[Line, ...], label: Words) -> tuple[Line, ...]:
    helper = command.without_help_of
    if not helper:
        return (*lines, Line(label=label, value=command.modifier))
    failed = Line(label=say("help_failed", other=Name(sheet=helper)), value=0)
    now = help_line(helper, command.help_left) if command.help_left else failed
    return tuple(now if is_help_from(line, helper) else line for line in lines)
