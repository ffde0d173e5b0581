"""Live play: answers must be complete, and dice are rolled."""

from rules.engine.entries import Entry, Tone
from rules.engine.exchange import Dice, RollRequest, RollResult
from rules.engine.forms import Answer, Body, Form
from rules.engine.modes.sent import DICE_FORM, SentAnswers, ask_for_dice
from rules.engine.run import Run
from rules.words import Refusal, Words


class LivePlay:
    def __init__(self, sent: SentAnswers, roll_die: Dice) -> None:
        self.sent = sent
        self.roll_die = roll_die

    def is_answering(self, form_name: str) -> bool:
        return form_name == self.sent.decision_form

    def draft(self, run: Run, form_name: str) -> Body:
        return self.sent.draft(run, form_name)

    def answer(self, run: Run, form: Form) -> Answer:
        key = self.sent.take_key(run, form)
        return self.sent.answer(run, form, key)

    def throw(self, run: Run, request: RollRequest) -> RollResult:
        typed = self.sent.take_dice(run, request)
        if typed is None and run.thread.external:
            typed = self._ask_for_dice(run, request)
        if typed is not None:
            return typed
        faces = self.new_dice(request.count)
        return RollResult(faces, sum(faces))

    def new_dice(self, count: int) -> tuple[int, ...]:
        return tuple(self.roll_die() for _ in range(count))

    def expect_roll(self, roll: Entry) -> None:
        """Live play shows no odds."""

    def acknowledge(self, run: Run, words: Words, tone: Tone) -> None:
        run.say(words, tone)

    def _ask_for_dice(self, run: Run, request: RollRequest) -> RollResult | None:
        """None means that the person asked the server to roll."""
        wants_server_roll = run.draft(DICE_FORM).get("roll")
        typed = ask_for_dice(run, request)
        if typed is None and not wants_server_roll:
            raise Refusal("wrong_dice", "malformed", count=request.count)
        return typed
