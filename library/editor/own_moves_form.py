"""Reads and changes the moves on a playbook's page. Each is a card, with a pattern's short form or the full one.

Nothing is stored until the page is saved, so every card posts all that it needs to be drawn again.
"""

from dataclasses import dataclass, field

from django.http import QueryDict

from library.editor.keys import input_name
from library.editor.posted_form import read_value
from rules.authoring import deleting, own_moves, patterns
from rules.authoring.deleting import opened_by
from rules.authoring.drafts import Draft
from rules.authoring.patterns import PATTERNS, Answers, Pattern
from rules.authoring.recognising import recognise, shares_words
from rules.schema.introspection import Key, Shape, fields_of, key_of, shape_at, value_at

MAX_CARDS = 300


@dataclass
class OwnMove:
    """With no pattern and not in full, a card has only its name and text to change."""

    pattern: Pattern | None = None
    answers: Answers = field(default_factory=dict)
    in_full: bool = False


def card_key(perk_id: str) -> Key:
    """The inputs of a card that are no keys of the rulebook are named under this."""
    return ("cards", perk_id)


class OwnMovesForm:
    """The draft is changed in place. `prepare` comes before the session reads its form, and `read` after."""

    def __init__(self, draft: Draft, form: QueryDict) -> None:
        self._draft = draft
        self._form = form
        self._posted: dict[str, OwnMove] = {}
        self._sharing_words: dict[str, list[Key]] = {}
        self._opened: dict[str, list[Key]] = {}

    @property
    def posted_ids(self) -> list[str]:
        return list(self._posted)

    def card(self, perk_id: str) -> OwnMove:
        if perk_id in self._posted:
            return self._posted[perk_id]
        recognised = recognise(self._draft, perk_id)
        return OwnMove(*recognised) if recognised else OwnMove()

    def prepare(self) -> dict[Key, Shape]:
        """Add the unsaved moves to the draft. Returns the keys that are on full forms, for the session to read."""
        draft = self._draft
        keys: list[Key] = []
        for perk_id in dict.fromkeys(self._form.getlist("cards")[:MAX_CARDS]):
            if own_moves.is_unsaved(perk_id):
                own_moves.add_perk(draft, perk_id)
            if perk_id not in draft["perks"]:
                continue
            kind = self._form.get(input_name(card_key(perk_id)), "")
            self._posted[perk_id] = OwnMove(PATTERNS.get(kind), in_full=kind == "full")
            if kind == "full":
                self._restore_opened(perk_id)
                keys += [("perks", perk_id), *opened_by(draft, perk_id)]
            self._opened[perk_id] = opened_by(draft, perk_id)
            self._sharing_words[perk_id] = [key for key in self._opened[perk_id] if self._shares_words(perk_id, key)]
        return {key: shape for key in keys if (shape := shape_at(key))}

    def _restore_opened(self, perk_id: str) -> None:
        """A short form may have added or removed a move or an option before it was opened in full."""
        draft = self._draft
        posted = [key_of(dotted) for dotted in self._form.getlist(input_name((*card_key(perk_id), "opens")))]
        possible: list[Key] = [("procedures", perk_id)]
        possible += [(*patterns.move_key(draft, move), "options", perk_id) for move in self._moves_with_picks()]
        for key in opened_by(draft, perk_id):
            if key not in posted:
                deleting.remove(draft, key)
        for key in posted:
            if key in possible and value_at(draft, key) is None:
                own_moves.open_with(draft, perk_id, key, {})

    def _moves_with_picks(self) -> list[str]:
        return patterns.offered(patterns.NewOption, "move", self._draft)

    def _shares_words(self, perk_id: str, key: Key) -> bool:
        if self._posted[perk_id].in_full:
            return input_name((*key, "name", "ru")) not in self._form
        return shares_words(value_at(self._draft, key), self._draft["perks"][perk_id])

    def read(self) -> None:
        for perk_id, card in self._posted.items():
            saved = recognise(self._draft, perk_id) if card.pattern else None
            if card.in_full:
                # The full form has no control for the gate, so reading it has emptied that key.
                for key in self._opened[perk_id]:
                    value_at(self._draft, key)["perk"] = perk_id
            else:
                for name in ("name", "text"):
                    self._draft["perks"][perk_id][name] = read_value(
                        self._form, ("perks", perk_id, name), Shape("text")
                    )
            for key in self._sharing_words[perk_id]:
                own_moves.copy_words(self._draft, perk_id, key)
            if card.pattern:
                card.answers = self._read_answers(perk_id, card.pattern)
                if saved != (card.pattern, card.answers):
                    own_moves.set_rules(self._draft, perk_id, card.pattern.rules(card.answers, self._draft))

    def _read_answers(self, perk_id: str, pattern: Pattern) -> Answers:
        answers = patterns.first_answers(pattern, self._draft)
        for name, declared in fields_of(pattern.form).items():
            typed = read_value(self._form, (*card_key(perk_id), name), declared.shape)
            # An option can only be put into a move that is there.
            if name != "move" or typed in self._moves_with_picks():
                answers[name] = typed
        return answers

    def add(self, pattern: Pattern) -> str:
        perk_id = own_moves.add_perk(self._draft)
        answers = patterns.first_answers(pattern, self._draft)
        own_moves.set_rules(self._draft, perk_id, pattern.rules(answers, self._draft))
        self._posted[perk_id] = OwnMove(pattern, answers)
        return perk_id

    def press(self, action: str, perk_id: str) -> None:
        """Do what a card's button says. A perk gets a move of its own only if its id is free for one."""
        if action == "in_full":
            self._posted[perk_id] = OwnMove(in_full=True)
        elif action == "give_move" and value_at(self._draft, patterns.move_key(self._draft, perk_id)) is None:
            own_moves.open_with(self._draft, perk_id, ("procedures", perk_id), {})
