"""The cards of a playbook's moves, for templates/library/own_move.html."""

from dataclasses import dataclass, replace

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from library.editor.builder import ControlBuilder
from library.editor.control_groups import ControlList
from library.editor.keys import input_name, label_of
from library.editor.own_moves_form import OwnMove, card_key
from rules.authoring import patterns, words
from rules.authoring.changes import settings_in_words
from rules.authoring.deleting import opened_by
from rules.authoring.drafts import Draft
from rules.authoring.faults import cause
from rules.authoring.patterns import Pattern
from rules.authoring.recognising import shares_words
from rules.schema.introspection import BOOK, Key, Shape, fields_of, is_within, shape_at, value_at
from rules.schema.sheet import Perk
from sheets.controls import Control, OptionGroup, OptionsControl

TEXT = Shape("text")


@dataclass(frozen=True)
class OpenedForm:
    """The full form of a move or an option that the perk opens."""

    name: str
    heading: str
    controls: ControlList


@dataclass(frozen=True)
class OwnMoveCard:
    id: str
    label: str
    kind: str
    """A pattern's name, `full`, or empty."""
    caption: words.Caption
    open: bool
    errors: tuple[str, ...]
    also_in: tuple[str, ...]
    """The other playbooks that offer it."""
    can_be_tried: bool
    name_and_text: tuple[Control, ...] = ()
    answers: tuple[tuple[str, Control], ...] = ()
    rules: str = ""
    """What it does, in words, if it has no pattern."""
    perk_controls: ControlList | None = None
    opened_forms: tuple[OpenedForm, ...] = ()
    can_get_move: bool = False


def pattern_choices(draft: Draft) -> list[tuple[str, words.Caption]]:
    return [(pattern.name, words.for_pattern(pattern.name, get_language())) for pattern in patterns.patterns_for(draft)]


def own_move_card(builder: ControlBuilder, perk_id: str, move: OwnMove, playbook_id: object) -> OwnMoveCard:
    draft = builder.draft
    perk_key = ("perks", perk_id)
    opened = opened_by(draft, perk_id)
    keys = [perk_key, *opened]
    faults = [fault for fault in builder.faults if any(is_within(fault.key, key) for key in keys)]
    others = [other for other, playbook in draft["playbooks"].items() if perk_id in playbook["perks"]]
    card = OwnMoveCard(
        id=perk_id,
        label=label_of(perk_key, draft),
        kind="",
        caption=words.Caption(""),
        open=bool(faults) or any(is_within(builder.focus, key) for key in keys),
        errors=(),
        also_in=tuple(label_of(("playbooks", other), draft) for other in others if other != playbook_id),
        can_be_tried=any(len(key) == 2 for key in opened),
    )
    if move.in_full:
        return _in_full(card, builder, opened)
    name = builder.control((*perk_key, "name"), TEXT, words.for_field(Perk, "name", builder.language).label)
    text = builder.control((*perk_key, "text"), TEXT, _("What the player reads"))
    unseen = [fault for fault in faults if fault.key[:3] not in ((*perk_key, "name"), (*perk_key, "text"))]
    errors = tuple(f"{label_of(fault.key, draft)}: {cause(fault, builder.language)}" for fault in unseen)
    card = replace(card, name_and_text=(name, text), errors=errors)
    if move.pattern is None:
        return replace(card, rules="\n".join(filter(None, (_rules_in_words(builder, key) for key in keys))))
    return replace(
        card,
        kind=move.pattern.name,
        caption=words.for_pattern(move.pattern.name, builder.language),
        answers=_answer_controls(builder, perk_id, move.pattern, move.answers),
    )


def _rules_in_words(builder: ControlBuilder, key: Key) -> str:
    settings = settings_in_words(key, builder.draft, builder.language, without=("perk", "group"))
    if key[0] == "perks":
        return settings
    return f"{_heading(builder, key)}. {settings}"


def _heading(builder: ControlBuilder, key: Key) -> str:
    if len(key) > 2:
        return _("Its option in the move “%s”") % label_of(key[:2], builder.draft)
    return _("The move that the player makes")


def _in_full(card: OwnMoveCard, builder: ControlBuilder, opened: list[Key]) -> OwnMoveCard:
    draft = builder.draft
    perk_key = ("perks", card.id)
    forms = []
    for key in opened:
        has_same_words = shares_words(value_at(draft, key), value_at(draft, perk_key))
        without = ("perk", "name", "text") if has_same_words else ("perk",)
        controls = builder.control_list(key, shape_at(key) or BOOK, without)
        forms.append(OpenedForm(input_name(key), _heading(builder, key), controls))
    return replace(
        card,
        kind="full",
        # A move's own perk rarely does anything else, so its other keys are tucked away.
        perk_controls=builder.control_list(perk_key, shape_at(perk_key) or BOOK, tuck_defaults=bool(opened)),
        opened_forms=tuple(forms),
        can_get_move=not card.can_be_tried and value_at(draft, patterns.move_key(draft, card.id)) is None,
    )


def _answer_controls(
    builder: ControlBuilder, perk_id: str, pattern: Pattern, answers: patterns.Answers
) -> tuple[tuple[str, Control], ...]:
    with_answers = replace(builder, draft=builder.draft | {"cards": {perk_id: answers}})
    controls = []
    for name, declared in fields_of(pattern.form).items():
        key = (*card_key(perk_id), name)
        caption = words.for_field(pattern.form, name, builder.language)
        control = with_answers.control(key, declared.shape, caption.label, caption.hint)
        if isinstance(control, OptionsControl):
            control = _as_chips(control, patterns.offered(pattern.form, name, builder.draft), declared.shape)
        controls.append((name, control))
    return tuple(controls)


def _as_chips(control: OptionsControl, offered: list[str], shape: Shape) -> OptionGroup:
    """One tap chooses a chip, where a select takes two."""
    by_value = {option.value: option for option in control.options}
    chosen = [option.value for option in control.chosen]
    return OptionGroup(
        name=control.name,
        label=control.label,
        hint=control.hint,
        options=tuple(by_value[value] for value in dict.fromkeys([*offered, *chosen])),
        input_type="checkbox" if shape.kind == "list" else "radio",
    )
