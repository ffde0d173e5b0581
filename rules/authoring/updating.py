"""Carries a table's house rules from the edition of a rulebook that they were made on to a newer one."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.authoring.drafts import Draft
from rules.authoring.items import item_sections
from rules.authoring.merging import Edit, edits_of, with_edits
from rules.loading import faults_of
from rules.schema.introspection import Key, value_at
from rules.schema.references import Fault


@dataclass(frozen=True)
class Updated:
    draft: Draft
    """The new edition with the house rules that are kept. It is always a valid rulebook."""
    house_rules: list[Edit]
    lost: dict[Key, Fault]
    """The house rules that cannot work in the new edition, each with what would be wrong."""


def update(edition: Draft, played: Draft, new_edition: Draft, given_up: Collection[Key] = ()) -> Updated:
    """`played` is `edition` with house rules. One wins over the new edition unless its key is in `given_up`."""
    house_rules = edits_of(edition, played, new_edition)
    kept = [rule for rule in house_rules if rule.key not in given_up]
    lost = {}
    while faults := faults_of(with_edits(new_edition, kept)):
        cause = _cause_of(faults[0], kept, new_edition)
        kept.remove(cause)
        lost[cause.key] = faults[0]
    return Updated(with_edits(new_edition, kept), house_rules, lost)


def is_made_from(played: Draft, edition: Draft) -> bool:
    """Whether a rulebook still has most of an edition's items. Two different games share far fewer ids."""
    keys = [(*section, item_id) for section in item_sections() for item_id in value_at(edition, section) or {}]
    still_there = [key for key in keys if value_at(played, key) is not None]
    return len(still_there) > len(keys) / 2


def _cause_of(fault: Fault, rules: list[Edit], new_edition: Draft) -> Edit:
    """The house rule without which the fault is gone. If no single one causes it, the one that is nearest to it."""
    nearest_first = sorted(rules, key=lambda rule: -_shared_length(rule.key, fault.key))
    for suspect in nearest_first:
        others = [rule for rule in rules if rule is not suspect]
        if not any(_is_same(fault, other) for other in faults_of(with_edits(new_edition, others))):
            return suspect
    return nearest_first[0]


def _shared_length(one: Key, other: Key) -> int:
    """How many names two keys have in common at their start."""
    return max(length for length in range(len(one) + 1) if one[:length] == other[:length])


def _is_same(one: Fault, other: Fault) -> bool:
    return (one.code, one.key, one.values.get("id")) == (other.code, other.key, other.values.get("id"))
