"""The page that deletes an item of a rulebook, after showing where the item is used."""

from copy import deepcopy
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse

from library.editor.keys import is_item, label_of, page_of, place_of
from library.editor.session import EditSession
from library.editor.target import EditTarget, Link
from rules.authoring import deleting
from rules.authoring.drafts import Draft
from rules.schema.introspection import Key, is_within, key_of, value_at


@dataclass(frozen=True)
class Use:
    label: str
    url: str
    blocks: bool
    """The author must change it before the item can be deleted."""


def delete(request: HttpRequest, target: EditTarget, dotted: str) -> HttpResponse:
    session = EditSession(request, target)
    key = key_of(dotted)
    if not is_item(key) or value_at(session.draft, key) is None:
        raise Http404
    going = deleting.going_with(session.draft, key)
    used_at = _uses_that_stay(session.draft, [key, *going])
    without_item = deepcopy(session.draft)
    deleting.delete(without_item, key)

    if session.read_form({}) != "save":
        session.check(without_item, session.digest)
    elif response := session.save(without_item, target.url):
        return response

    uses = []
    for use in used_at:
        blocks = any(is_within(use, fault.key) for fault in session.faults)
        uses.append(Use(place_of(use, session.draft), target.edit_url(page_of(use)), blocks))
    blocked = bool(session.faults)
    # The list of uses shows these faults already.
    session.faults = [fault for fault in session.faults if fault.key not in used_at]
    return session.render(
        "library/delete.html",
        name=label_of(key, session.draft),
        item_id=key[-1],
        uses=uses,
        going=[Link(place_of(other, session.draft), target.edit_url(page_of(other))) for other in going],
        blocked=blocked,
        cancel_url=target.edit_url(key),
    )


def _uses_that_stay(draft: Draft, deleted: list[Key]) -> list[Key]:
    uses = [use for item in deleted for use in deleting.uses_of(draft, item)]
    return [use for use in uses if not any(is_within(use, item) for item in deleted)]
