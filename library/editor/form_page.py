"""The form for one item, one general section, or the top-level keys of a rulebook."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language

from library import store
from library.editor import renaming
from library.editor.keys import FIRE_TABLE, GENERAL_SECTIONS, is_item, is_new, label_of, page_of
from library.editor.playbook_page import playbook_form
from library.editor.session import EditSession
from library.editor.target import EditTarget, Link
from library.editor.trial_text import DICE_FOR_BAND, trial_lines
from rules.authoring import items, words
from rules.authoring.deleting import opened_by
from rules.authoring.drafts import Draft, blank, put
from rules.authoring.impact import is_personal_item
from rules.authoring.items import NEW
from rules.loading import load
from rules.schema.introspection import Key, Shape, is_within, key_of, shape_at, value_at
from rules.schema.references import Fault

NEW_PROCEDURE = ("procedures", NEW)


@dataclass(frozen=True)
class Subject:
    """What a form edits."""

    key: Key
    playbook: str | None
    """For a new procedure: the playbook that gets it as a perk."""


def form(request: HttpRequest, target: EditTarget, dotted: str) -> HttpResponse:
    session = EditSession(request, target)
    key = key_of(dotted)
    shape = _shape_of_page(key, session.draft)
    _add_if_missing(session.draft, key, shape, is_posted=request.method == "POST")
    if key[:1] == ("playbooks",):
        return playbook_form(session, key, shape)
    playbook = request.GET.get("playbook") if key == NEW_PROCEDURE else None
    if playbook and playbook not in session.draft["playbooks"]:
        raise Http404
    subject = Subject(key, playbook)

    action = session.read_form({key: shape})
    trial = None
    saved_item = value_at(store.draft_of(session.digest), key) if is_item(key) else None
    old_names = _names_to_ask_about(session, key, saved_item)
    must_ask = bool(old_names) and "old_names" not in request.POST
    if action == "trial" or (action == "save" and not must_ask):
        draft, saved_key = _finish(session, subject)
        if action == "trial" and items.is_move(key):
            trial = _try_move(session, draft, move_id=str(saved_key[1]))
        elif response := session.save(draft, _next_url(target, subject)):
            renaming.report_mentions(request, saved_item, value_at(draft, key), load(session.checked_source))
            return response
        session.faults = list(_faults_on_form(session.faults, key, saved_key))

    controls = session.control_builder().control_list(key, shape, without=["perk"] if subject.playbook else [])
    is_personal = is_personal_item(session.draft, key)
    context = _context(session, subject) | {"old_names": old_names}
    return session.render("library/form.html", controls=controls, trial=trial, is_personal=is_personal, **context)


def _shape_of_page(key: Key, draft: Draft) -> Shape:
    shape = shape_at(key)
    has_page = key == () or key in GENERAL_SECTIONS or is_item(key)
    if not shape or not has_page or value_at(draft, key[:-1]) is None:
        raise Http404
    return replace(shape, optional=False)


def _add_if_missing(draft: Draft, key: Key, shape: Shape, is_posted: bool) -> None:
    """A form can edit a new item, a section that the rulebook lacks, or an item deleted since the form was opened."""
    if value_at(draft, key) is not None:
        return
    is_deleted_item = is_posted and is_item(key) and isinstance(key[-1], str)
    if is_new(key):
        put(draft, key, items.new_item(shape, key, draft))
    elif key == FIRE_TABLE:
        items.add_fire_table(draft)
    elif key in GENERAL_SECTIONS or is_deleted_item:
        put(draft, key, blank(shape))
    else:
        raise Http404


def _finish(session: EditSession, subject: Subject) -> tuple[Draft, Key]:
    """The draft as it would be saved, and the subject's key in it."""
    draft = deepcopy(session.draft)
    key = subject.key
    if key[:1] == ("procedures",):
        items.copy_words_to_perk(draft, store.book_of(session.digest), str(key[1]))
    if not is_new(key):
        return draft, key
    section = key[:-1]
    item_id = items.assign_id(draft, section, session.request.POST.get("id", "").strip())
    if subject.playbook:
        items.add_perk_for(draft, item_id, subject.playbook)
    return draft, (*section, item_id)


def _try_move(session: EditSession, draft: Draft, move_id: str) -> list[str] | None:
    if not session.check(draft, session.digest):
        return None
    return trial_lines(load(session.checked_source), move_id, session.request.POST.get("band", ""))


def _faults_on_form(faults: list[Fault], key: Key, saved_key: Key) -> Iterator[Fault]:
    """The form names a new item by its placeholder, and the faults name it by the id that it would have got."""
    for fault in faults:
        if key == NEW_PROCEDURE and is_within(fault.key, ("perks", saved_key[1])):
            # The perk only repeats the move's name and text, and so their faults.
            continue
        if is_within(fault.key, saved_key):
            yield replace(fault, key=(*key, *fault.key[len(key) :]))
        else:
            yield fault


def _names_to_ask_about(session: EditSession, key: Key, saved_item: Any) -> list[renaming.OldName]:
    """Once the author has answered, the names are cleared or kept, and the question stays only to carry a "keep"."""
    item = value_at(session.draft, key)
    names = renaming.names_left_behind(saved_item, item)
    if session.request.POST.get("old_names") == "clear":
        renaming.clear(item, names)
        return []
    return names


def _next_url(target: EditTarget, subject: Subject) -> str:
    if subject.key == FIRE_TABLE and not store.book_of(target.digest).fire:
        return f"{target.url}house-rules/"
    if subject.playbook:
        return target.edit_url(("playbooks", subject.playbook))
    return target.url


def _context(session: EditSession, subject: Subject) -> dict[str, Any]:
    draft = session.draft
    key = subject.key
    context: dict[str, Any] = {
        "heading": "",
        "within": "",
        "is_new": is_new(key),
        "adds_fire_table": key == FIRE_TABLE and not store.book_of(session.digest).fire,
        "is_move": items.is_move(key),
        "own_moves": _own_moves(session, subject),
    }
    if key and not is_new(key):
        context["heading"] = label_of(key, draft)
    if is_item(key):
        parent = ("playbooks", subject.playbook) if subject.playbook else key[:-1]
        context["within"] = label_of(parent, draft)
    if is_item(key) and not is_new(key):
        context["delete_url"] = session.target.delete_url(key)
    if items.is_move(key) and value_at(draft, (*key, "roll")):
        context["bands"] = [(band, words.for_choice("", band, get_language())) for band in DICE_FOR_BAND]
    return context


def _own_moves(session: EditSession, subject: Subject) -> list[Link]:
    """The moves and options that a perk opens."""
    if subject.key[:1] != ("perks",):
        return []
    opened = opened_by(session.draft, str(subject.key[1]))
    return [Link(label_of(key, session.draft), session.target.edit_url(page_of(key))) for key in opened]
