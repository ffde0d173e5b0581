"""A replay, for a correction: earlier answers, and the dice that its thread keeps, are used where they still fit."""

from collections.abc import Sequence

from rules.engine.entries import Answered, Entry, Tone
from rules.engine.exchange import RollRequest, RollResult
from rules.engine.forms import Answer, Body, Form
from rules.engine.kept_dice import use_up, waiting_dice
from rules.engine.run import Mode, NeedsAnswer, Run
from rules.words import Refusal, Words


class Replay:
    def __init__(self, entries: Sequence[Entry], otherwise: Mode) -> None:
        self.answers = [entry for entry in entries if isinstance(entry, Answered)]
        self.otherwise = otherwise
        """Serves whatever the entries and the thread do not hold."""

    def is_answering(self, form_name: str) -> bool:
        return self.otherwise.is_answering(form_name)

    def draft(self, run: Run, form_name: str) -> Body:
        earlier = self._earlier_answer(run, form_name)
        if earlier is None:
            return self.otherwise.draft(run, form_name)
        return earlier.answer

    def answer(self, run: Run, form: Form) -> Answer:
        earlier = self._earlier_answer(run, form.name)
        if earlier is None:
            return self.otherwise.answer(run, form)
        self.answers.remove(earlier)
        try:
            return form.read(earlier.answer)
        except Refusal:
            # The old answer no longer fits, so the person is asked again.
            raise NeedsAnswer(form) from None

    def throw(self, run: Run, request: RollRequest) -> RollResult:
        kept = waiting_dice(run.thread, request.blank)
        if kept is None:
            return self.otherwise.throw(run, request)
        use_up(run.thread, kept)
        if kept.only_sum:
            return RollResult((), kept.only_sum, kept.typed, again=True)
        faces = kept.dice[: request.count]
        if len(faces) < request.count:
            self.expect_roll(request.blank)
            faces += self.new_dice(request.count - len(faces))
        return RollResult(faces, sum(faces), kept.typed, again=True)

    def new_dice(self, count: int) -> tuple[int, ...]:
        return self.otherwise.new_dice(count)

    def expect_roll(self, roll: Entry) -> None:
        self.otherwise.expect_roll(roll)

    def acknowledge(self, run: Run, words: Words, tone: Tone) -> None:
        self.otherwise.acknowledge(run, words, tone)

    def _earlier_answer(self, run: Run, form_name: str) -> Answered | None:
        for entry in self.answers:
            if entry.form == form_name and entry.branch == run.thread.branch:
                return entry
        return None
