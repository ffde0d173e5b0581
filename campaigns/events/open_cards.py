"""How the card of a move or a decision follows the table while it is open.

A card carries a record of what it showed, and posts it back with its controls. A control that differs from the record
was changed by the reader. A preview that differs from the record's token was changed by the table.
"""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from campaigns.events.preview_tokens import preview_changed, rehearsal_token
from campaigns.events.questions import rehearse_at_table, rehearse_card
from campaigns.visibility import Viewer
from rules.engine import Caller, Perform, Rehearsal, Reply
from rules.engine.forms import Choices, Flag, Input, Writing

Posted = str | list[str]
"""A field's value as its control posts it."""
Answers = dict[str, dict[str, Any]]
TARGET_FIELDS = {"target", "targets"}


class ShownField(BaseModel):
    value: Posted
    suggested: Posted
    touched: bool = False
    """The reader has changed it, or it is free text."""

    @property
    def follows_table(self) -> bool:
        return not self.touched and _same(self.value, self.suggested)


class ShownCard(BaseModel):
    token: str
    forms: dict[str, dict[str, ShownField]]
    secret: bool = False
    waived: bool = False

    def field(self, form_name: str, field_name: str) -> ShownField | None:
        return self.forms.get(form_name, {}).get(field_name)

    def with_targets_kept(self) -> "ShownCard":
        """The same record, in which a suggested target counts as the reader's own choice."""
        kept = self.model_copy(deep=True)
        for fields in kept.forms.values():
            for name in fields.keys() & TARGET_FIELDS:
                fields[name].touched = True
        return kept


@dataclass(frozen=True)
class CardState:
    rehearsal: Rehearsal
    answers: Answers
    """As they were sent, so a number that could not be read is still as it was typed."""
    shown: ShownCard


@dataclass(frozen=True)
class OpenCard:
    """A move or an answer that has yet to be confirmed."""

    viewer: Viewer
    caller: Caller
    command: Perform | Reply
    actor: str
    version: str

    def state(self, before: ShownCard | None = None) -> CardState:
        """The card as it was shown before, with the table's changes since, and then the reader's."""
        changes = self._changes_since(before)
        if before is None:
            answers = changes
            rehearsal = self._rehearse(self.command, answers)
        else:
            rehearsal, kept = self._follow_table(before)
            held = {filled.name: filled.answer for filled in rehearsal.forms}
            answers = _merged(held, kept, changes)
            if changes or self._as_shown(before) != self.command:
                rehearsal = self._rehearse(self.command, answers)
        return CardState(rehearsal, answers, self._record(rehearsal, before, changes))

    def check(self, seen: ShownCard | str) -> None:
        """Refuse if the table has changed the preview since it was seen. A program sends the token alone.

        What the reader has changed on a card since it was drawn does not count, so they need not wait for a preview.
        """
        if isinstance(seen, ShownCard):
            rehearsal, _kept = self._follow_table(seen)
            token = seen.token
        else:
            rehearsal = rehearse_at_table(self.viewer, self.caller, self.command)
            token = seen
        if self._token(rehearsal) != token:
            # The rules' own reason says more.
            raise rehearsal.refusal or preview_changed()

    def _token(self, rehearsal: Rehearsal) -> str:
        return rehearsal_token(self.viewer, rehearsal, self.actor, self.version)

    def _rehearse(self, command: Perform | Reply, answers: Answers) -> Rehearsal:
        return rehearse_card(self.viewer, self.caller, replace(command, answers=answers))

    def _as_shown(self, shown: ShownCard) -> Perform | Reply:
        """A card is drawn for the server's dice."""
        if isinstance(self.command, Reply):
            return replace(self.command, external=False)
        return replace(self.command, secret=shown.secret, waived=shown.waived, faces=(), external=False)

    def _follow_table(self, shown: ShownCard) -> tuple[Rehearsal, Answers]:
        """Rehearse a shown card on the present table. Also returns the answers that were kept from it."""
        kept: Answers = {}
        for form_name, fields in shown.forms.items():
            kept[form_name] = {name: field.value for name, field in fields.items() if not field.follows_table}
        command = self._as_shown(shown)
        rehearsal = self._rehearse(command, kept)
        updated = _merged(kept, _updated_lists(rehearsal, shown))
        if updated != kept:
            rehearsal = self._rehearse(command, updated)
        return rehearsal, updated

    def _changes_since(self, shown: ShownCard | None) -> Answers:
        changes: Answers = {}
        for form_name, answer in self.command.answers.items():
            for name, value in answer.items():
                field = shown.field(form_name, name) if shown else None
                if field is None or not _same(value, field.value):
                    changes.setdefault(form_name, {})[name] = value
        return changes

    def _record(self, rehearsal: Rehearsal, before: ShownCard | None, changes: Answers) -> ShownCard:
        record = ShownCard(token=self._token(rehearsal), forms={})
        if isinstance(self.command, Perform):
            record.secret = self.command.secret
            record.waived = self.command.waived
        for filled in rehearsal.forms:
            fields = record.forms.setdefault(filled.name, {})
            for field in filled.form.fields:
                if isinstance(field, Flag) and field.as_button:
                    continue
                earlier = before.field(filled.name, field.name) if before else None
                was_touched = earlier is not None and earlier.touched
                is_changed = field.name in changes.get(filled.name, {})
                fields[field.name] = ShownField(
                    value=_as_posted(filled.answer[field.name]),
                    suggested=_as_posted(field.suggested),
                    touched=was_touched or is_changed or isinstance(field, Writing),
                )
        return record


def _updated_lists(rehearsal: Rehearsal, shown: ShownCard) -> Answers:
    updated: Answers = {}
    for filled in rehearsal.forms:
        for field in filled.form.fields:
            earlier = shown.field(filled.name, field.name)
            if earlier and not earlier.follows_table:
                updated.setdefault(filled.name, {})[field.name] = _kept_value(field, earlier)
    return updated


def _kept_value(field: Input, earlier: ShownField) -> Posted:
    """A list loses the options that are gone. In a list of facts, each option follows the table by itself."""
    if not isinstance(field, Choices):
        return earlier.value
    ticked = list(earlier.value)
    if field.are_facts:
        ended = set(earlier.suggested) - set(field.suggested)
        begun = [fact for fact in field.suggested if fact not in earlier.suggested and fact not in ticked]
        ticked = [fact for fact in ticked if fact not in ended] + begun
    available = {option.id for option in field.options if not option.off}
    return [option_id for option_id in ticked if option_id in available]


def _merged(*layers: Answers) -> Answers:
    """A later layer's field replaces an earlier one's."""
    merged: Answers = {}
    for layer in layers:
        for form_name, answer in layer.items():
            merged.setdefault(form_name, {}).update(answer)
    return merged


def _as_posted(value: Any) -> Posted:
    if isinstance(value, bool):
        return "1" if value else ""
    if isinstance(value, tuple):
        return [str(item) for item in value]
    return str(value)


def _same(one: Any, other: Posted) -> bool:
    """A page posts ticked options in its own order."""
    if isinstance(one, list) and isinstance(other, list):
        return sorted(one) == sorted(other)
    return bool(one == other)
