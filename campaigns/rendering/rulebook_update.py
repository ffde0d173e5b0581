"""What taking a new edition would do to a campaign's rules, in words, for its page and for the API."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import get_language

from campaigns.actions.rulebook_update import Offer
from library import store
from library.editor.keys import input_name
from rules.authoring.changes import Change, changes, order_in_words, place_of, value_in_words
from rules.authoring.drafts import Draft, draft_of
from rules.authoring.faults import cause
from rules.authoring.merging import Edit
from rules.authoring.updating import Updated
from rules.schema.book import Book
from rules.schema.introspection import Key, value_at

Fate = Literal["kept", "overrides", "given_up", "lost"]


@dataclass(frozen=True)
class HouseRule:
    key: str
    place: str
    yours: str
    edition: str
    """What the new edition has there. Either value is empty for nothing."""
    fate: Fate
    reason: str
    """Why a lost one cannot be kept."""


@dataclass(frozen=True)
class UpdatePreview:
    book: Book
    changes: tuple[Change, ...]
    house_rules: tuple[HouseRule, ...]


def preview_update(offer: Offer, give_up: Collection[str]) -> UpdatePreview:
    played = store.draft_of(offer.version)
    edition = draft_of(offer.new_source)
    updated = offer.updated(give_up)
    return UpdatePreview(
        book=Book.model_validate(updated.draft),
        changes=tuple(changes(played, updated.draft, get_language())),
        house_rules=tuple(_house_rule(rule, played, edition, updated, give_up) for rule in updated.house_rules),
    )


def _house_rule(rule: Edit, played: Draft, edition: Draft, updated: Updated, give_up: Collection[str]) -> HouseRule:
    language = get_language()
    key = rule.key
    fate: Fate = "overrides" if rule.conflicts else "kept"
    reason = ""
    if input_name(key) in give_up:
        fate = "given_up"
    elif fault := updated.lost.get(key):
        fate = "lost"
        reason = f"{place_of(fault.key, _draft_with(fault.key, edition, played), language)}: {cause(fault, language)}"
    in_words = order_in_words if rule.reorders else value_in_words
    return HouseRule(
        key=input_name(key),
        place=place_of(key, _draft_with(key, played, edition), language),
        yours=in_words(key, played, language),
        edition=in_words(key, edition, language),
        fate=fate,
        reason=reason,
    )


def _draft_with(key: Key, preferred: Draft, other: Draft) -> Draft:
    return other if value_at(preferred, key) is None else preferred
