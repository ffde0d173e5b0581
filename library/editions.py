"""An edition is the text of a shipped rulebook as one release of Muster had it."""

from dataclasses import dataclass

from library import store
from rules import caching
from rules.authoring.drafts import draft_of, reordered
from rules.authoring.updating import is_made_from, update
from rules.loading import shipped

FIRST_EDITIONS = {
    "bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903": "burning-waters",
    "5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c": "filthy-huns",
    "329d1eb68fa6bad21db619e64c77c47854d11555219dfd1972af9cf416146355": "starter",
}
"""Those of 0.1.0, whose log did not say that a campaign had switched to a shipped text. Later logs do."""


@dataclass(frozen=True)
class Edition:
    rulebook: str
    digest: str


def present_edition(rulebook_id: str) -> Edition:
    return Edition(rulebook_id, store.digest_of(shipped()[rulebook_id]))


def edition_with(digest: str) -> Edition | None:
    """The edition that has exactly this text, if this server knows of one."""
    if digest in FIRST_EDITIONS:
        return Edition(FIRST_EDITIONS[digest], digest)
    present = (present_edition(rulebook_id) for rulebook_id in shipped())
    return next((edition for edition in present if edition.digest == digest), None)


@caching.summaries.memoise
def is_version_of(digest: str, edition: Edition) -> bool:
    return digest == edition.digest or is_made_from(store.draft_of(digest), store.draft_of(edition.digest))


@caching.summaries.memoise
def has_news(digest: str, edition: Edition, new_source: str) -> bool:
    """Whether a new text changes a rule that this version of the edition does not have already."""
    played = store.draft_of(digest)
    updated = update(store.draft_of(edition.digest), played, draft_of(new_source))
    differs = updated.draft != played or any(reordered(played, updated.draft))
    return differs or any(rule.conflicts for rule in updated.house_rules)
