"""A replay, for a correction: earlier answers and dice are used again where they still fit."""

from collections.abc import Sequence

from rules.engine.entries import Answered, Checked, Entry, Thrown, Tone
from rules.engine.exchange import RollRequest, RollResult
from rules.engine.forms import Answer, Body, Form
from rules.engine.run import Mode, NeedsAnswer, Run
from rules.words import Refusal, Words


class Replay:
    def __init__(self, entries: Sequence[Entry], otherwise: Mode) -> None:
        self.answers = [entry for entry in entries if isinstance(entry, Answered)]
        self.rolls: list[Thrown] = [entry for entry in entries if isinstance(entry, Thrown)]
        self.otherwise = otherwise
        """Serves whatever the entries do not hold: live play for a correction, or a preview for its preview."""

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
        earlier = self._earlier_roll(run, request.blank)
        if earlier is None:
            return self.otherwise.throw(run, request)
        self.rolls.remove(earlier)
        if isinstance(earlier, Checked) and not earlier.dice:
            # A forum gave only the sum.
            modifier = sum(line.value for line in earlier.lines)
            return RollResult((), earlier.total - modifier, earlier.typed, again=True)
        faces = earlier.dice[: request.count]
        if len(faces) < request.count:
            faces += self.new_dice(request.count - len(faces))
        return RollResult(faces, sum(faces), earlier.typed, again=True)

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

    def _earlier_roll(self, run: Run, blank: Thrown) -> Thrown | None:
        for entry in self.rolls:
            if type(entry) is type(blank) and entry.branch == run.thread.branch:
                return entry
        return None
