"""Changes of the rulebook in the log: telling one, and reversing one while the later ones stay."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.writes import Write
from library import store
from rules.authoring.change_log import log_lines
from rules.authoring.drafts import Draft, differences, reordered
from rules.authoring.merging import merge
from rules.authoring.writing import write_draft
from rules.engine import Ledger
from rules.loading import BadBook, load
from rules.schema.book import Book
from rules.schema.introspection import Key, is_within


def tell_changes(ledger: Ledger, old: Book, new: Book) -> None:
    for line in log_lines(old, new):
        ledger.say(line)


def source_without_change(before: str, after: str, present: str, later: Iterable[Write]) -> str:
    """The text of the version `present`, without what changed from `before` to `after`. Refuses if it cannot."""
    old = store.draft_of(before)
    new = store.draft_of(after)
    changed = _changed_keys(new, old)
    for write in later:
        changed_later = _changed_keys(store.draft_of(write.before), store.draft_of(write.value))
        if any(_overlap(key, other) for other in changed_later for key in changed):
            sentence = _("The same rule was changed again in №%(seq)d. Undo that first, or edit the rules.")
            raise _refusal(sentence % {"seq": write.seq})

    entangled = _("Later changes of the rules depend on this one. Undo them first, or edit the rules.")
    merged, conflicts = merge(new, old, store.draft_of(present))
    if conflicts:
        raise _refusal(entangled)
    source = write_draft(store.source_of(present), merged)
    try:
        load(source)
    except BadBook:
        raise _refusal(entangled) from None
    return source


def _changed_keys(old: Draft, new: Draft) -> list[Key]:
    """A section's order gets a key beside its items', so that it overlaps with none of them."""
    orders = [(*section, "#order") for section in reordered(old, new)]
    return [*differences(old, new), *orders]


def _overlap(one: Key, other: Key) -> bool:
    return is_within(one, other) or is_within(other, one)


def _refusal(sentence: str) -> Denied:
    return Denied("conflicts", "rules", sentence, conflicts=[])
