"""The answers and typed dice that a person sends, which live play and previews read in the same way."""

from collections import Counter
from collections.abc import Mapping

from rules.engine.entries import Checked
from rules.engine.exchange import RollRequest, RollResult
from rules.engine.forms import Answer, Body, Faces, Form, Input, Number
from rules.engine.run import NeedsAnswer, Run
from rules.words import Refusal, say

DICE_FORM = "dice"


class SentAnswers:
    """The answers that came with a command, by key. A form's key is its name: `pick`, and `pick2` the second time."""

    def __init__(self, bodies: Mapping[str, Body], decision_form: str = "", typed_for: str | None = None) -> None:
        self.bodies = bodies
        self.decision_form = decision_form
        """The form of the decision that the command answers, if any. The right to answer it was checked earlier."""
        self.typed_for = typed_for
        """The chain whose dice came with the command, if any. Any other chain's were typed in an earlier request."""
        self._times_asked: Counter[str] = Counter()

    def draft(self, run: Run, form_name: str) -> Body:
        if not run.accepts_sent_answers:
            return {}
        return self.bodies.get(self._next_key(form_name)) or {}

    def take_key(self, run: Run, form: Form) -> str | None:
        """Count the form as asked, and return its key. None means that no sent answer can serve it."""
        if not run.accepts_sent_answers:
            return None
        key = self._next_key(form.name)
        self._times_asked[form.name] += 1
        return key

    def answer(self, run: Run, form: Form, key: str | None) -> Answer:
        """The answer sent under this key, or else the suggestions of a form that need not wait."""
        body = self.bodies.get(key) if key else None
        may_answer = key == self.decision_form or run.caller.answers_for(form.owner)
        if body is not None and may_answer:
            return form.read(body)
        if form.auto:
            return form.suggested
        raise NeedsAnswer(form)

    def take_dice(self, run: Run, request: RollRequest) -> RollResult | None:
        """Use up the dice that were typed when the move was declared, if they are for this roll."""
        typed_earlier = run.thread.chain != self.typed_for
        if typed_earlier and run.frame.actor != run.thread.frames[0].actor:
            # Someone else's roll has come between, such as the target's to take cover. The dice wait for their own.
            return None
        faces = run.thread.faces
        run.thread.faces = ()
        if not faces:
            return None
        if len(faces) == request.count:
            return RollResult(faces, sum(faces), typed=True)
        if typed_earlier:
            # That request cannot be refused now. The roll asks for other dice.
            return None
        raise Refusal("wrong_dice", "malformed", count=request.count)

    def _next_key(self, form_name: str) -> str:
        times = self._times_asked[form_name]
        return f"{form_name}{times + 1}" if times else form_name


def ask_for_dice(run: Run, request: RollRequest) -> RollResult | None:
    """Ask for dice that were rolled elsewhere. None means that the answer holds neither faces nor a sum."""
    fields: list[Input] = [Faces("dice", request.label, request.count, request.modifier)]
    if isinstance(request.blank, Checked):
        fields.append(Number("sum", say("dice_sum"), most=12, tucked=True))
    title = say("ask_dice", what=request.label)
    answer = run.ask(Form(DICE_FORM, title, request.blank.actor or None, tuple(fields), "dice"))
    faces = answer["dice"]
    typed_sum = answer.get("sum", 0)
    if typed_sum == 1:
        raise Refusal("wrong_dice", "malformed", count=request.count)
    if not faces and not typed_sum:
        return None
    if not run.caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    return RollResult(faces, sum(faces) or typed_sum, typed=True)
