"""The form for one item, one general section, or the top-level keys of a rulebook."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from library import store
from library.editor.keys import FIRE_TABLE, GENERAL_SECTIONS, is_item, is_new, label_of
from library.editor.session import EditSession
from library.editor.target import EditTarget, Link
from library.editor.trial_text import DICE_FOR_BAND, trial_lines
from library.reference import articles_mentioning
from rules.authoring import items, words
from rules.authoring.drafts import Draft, blank, put
from rules.authoring.impact import is_personal_item
from rules.authoring.items import NEW
from rules.loading import load
from rules.schema.introspection import Key, Shape, is_within, key_of, shape_at, value_at
from rules.schema.references import Fault

MAX_MENTIONS = 12
NEW_PROCEDURE = ("procedures", NEW)


@dataclass(frozen=True)
class Subject:
    """What a form edits."""

    key: Key
    playbook: str | None
    """For a new procedure: the playbook that gets it as a perk."""
    personal: bool

    @property
    def gets_perk(self) -> bool:
        return bool(self.playbook) or self.personal

    @property
    def is_playbook(self) -> bool:
        return self.key[:1] == ("playbooks",)


def form(request: HttpRequest, target: EditTarget, dotted: str, personal: bool = False) -> HttpResponse:
    """`personal` makes a new procedure the move of a perk that only the GM gives."""
    session = EditSession(request, target)
    key = key_of(dotted)
    shape = _shape_of_page(key, session.draft)
    _add_if_missing(session.draft, key, shape, is_posted=request.method == "POST")
    playbook = request.GET.get("playbook") if key == NEW_PROCEDURE else None
    if playbook and playbook not in session.draft["playbooks"]:
        raise Http404
    subject = Subject(key, playbook, personal)

    action = session.read_form({key: shape})
    trial = None
    if action in ("save", "trial", "save_and_add_move"):
        draft, saved_key = _finish(session, subject)
        if action == "trial" and items.is_move(key):
            trial = _try_move(session, draft, move_id=str(saved_key[1]))
        elif response := session.save(draft, _next_url(target, subject, saved_key, action)):
            _report_old_name(session, key)
            return response
        session.faults = list(_faults_on_form(session.faults, key, saved_key))

    controls = session.control_builder().control_list(key, shape, without=["perk"] if subject.gets_perk else [])
    is_personal = personal or is_personal_item(session.draft, key)
    context = _context(session, subject)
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
    is_absent_section = key in GENERAL_SECTIONS and key != FIRE_TABLE
    is_deleted_item = is_posted and is_item(key) and isinstance(key[-1], str)
    if is_new(key):
        put(draft, key, items.new_item(shape, key, draft))
    elif is_absent_section or is_deleted_item:
        put(draft, key, blank(shape))
    else:
        raise Http404


def _finish(session: EditSession, subject: Subject) -> tuple[Draft, Key]:
    """The draft as it would be saved, and the subject's key in it."""
    draft = deepcopy(session.draft)
    key = subject.key
    if items.is_move(key):
        items.drop_unused_bands(value_at(draft, key))
    if key[:1] == ("procedures",):
        items.copy_words_to_perk(draft, store.book_of(session.digest), str(key[1]))
    if not is_new(key):
        return draft, key
    section = key[:-1]
    item_id = items.assign_id(draft, section, session.request.POST.get("id", "").strip())
    if subject.gets_perk:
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


def _report_old_name(session: EditSession, key: Key) -> None:
    """Rules written in prose do not follow a new name, so the author is told where the old one remains."""
    if not is_item(key):
        return
    old_name = words.name_of(value_at(store.draft_of(session.digest), key), get_language())
    new_name = words.name_of(value_at(session.draft, key), get_language())
    if old_name in new_name:
        return
    if places := articles_mentioning(load(session.checked_source), old_name):
        message = _("The old name “%(name)s” is still in the text of: %(places)s.")
        messages.info(session.request, message % {"name": old_name, "places": ", ".join(places[:MAX_MENTIONS])})


def _next_url(target: EditTarget, subject: Subject, saved_key: Key, action: str) -> str:
    if action == "save_and_add_move" and subject.is_playbook:
        return f"{target.edit_url(NEW_PROCEDURE)}?playbook={saved_key[1]}"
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
        "is_playbook": subject.is_playbook,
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
    """The procedures that a perk gives, or that a playbook's perks give."""
    draft = session.draft
    if subject.is_playbook:
        perks = value_at(draft, subject.key)["perks"]
    elif subject.key[:1] == ("perks",):
        perks = [subject.key[1]]
    else:
        return []
    return [
        session.target.edit_link(("procedures", move_id), draft)
        for move_id, move in draft["procedures"].items()
        if move["perk"] in perks
    ]
