"""A preview: answers are unfinished drafts, each form is collected for the page, and no die is rolled."""

from dataclasses import replace

from rules.engine.entries import Entry, Tone
from rules.engine.exchange import Filled, Rehearsal, RollRequest, RollResult
from rules.engine.forms import Answer, Body, Form, so_far
from rules.engine.modes.sent import DICE_FORM, SentAnswers, ask_for_dice
from rules.engine.run import NeedsDice, Run
from rules.words import Words


class Preview:
    def __init__(self, sent: SentAnswers, rehearsal: Rehearsal, person: str | None) -> None:
        self.sent = sent
        self.rehearsal = rehearsal
        """Where the forms and rolls are collected."""
        self.person = person
        """The sheet whose questions are shown: the actor, or the owner of the decision that is being answered."""

    def is_answering(self, form_name: str) -> bool:
        return form_name == self.sent.decision_form

    def draft(self, run: Run, form_name: str) -> Body:
        return self.sent.draft(run, form_name)

    def answer(self, run: Run, form: Form) -> Answer:
        key = self.sent.take_key(run, form)
        if key == self.sent.decision_form:
            self.person = form.owner
            # An open decision is shown even if it could now go on without an answer.
            return self._collect(key, replace(form, auto=False))
        if key and self.rehearsal.follows_up and self._belongs_on_card(run, form):
            return self._collect(key, form)
        return self.sent.answer(run, form, key)

    def throw(self, run: Run, request: RollRequest) -> RollResult:
        typed = self.sent.take_dice(run, request)
        if typed is None and run.thread.external and self.is_answering(DICE_FORM):
            ask_for_dice(run, request)
        self.expect_roll(request.blank)
        raise NeedsDice

    def new_dice(self, count: int) -> tuple[int, ...]:
        raise NeedsDice

    def expect_roll(self, roll: Entry) -> None:
        self.rehearsal.rolls.append(roll)

    def acknowledge(self, run: Run, words: Words, tone: Tone) -> None:
        """Nothing has been sent yet, so there is nothing to acknowledge."""

    def _collect(self, key: str, form: Form) -> Answer:
        draft = self.sent.bodies.get(key) or {}
        answer = {field.name: so_far(field, draft) for field in form.fields}
        self.rehearsal.forms.append(Filled(key, form, answer))
        return answer

    def _belongs_on_card(self, run: Run, form: Form) -> bool:
        """Whether the same person answers this form too. A GM who acts for one character gets no other's choices."""
        if form.kind == "dice" or not run.caller.answers_for(form.owner):
            return False
        owner = run.sheet(form.owner or "")
        if owner and owner.is_character:
            return owner.key == self.person
        return True
