"""A rulebook's contents page, and the form for each thing on it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from library import store
from library.controls import Builder, Control
from library.edit_session import EditSession, EditTarget
from library.preview import FACES, trial_lines
from library.reference import mentions
from library.submitted import LISTED, name_of
from rules.authoring import items, words
from rules.authoring.drafts import Draft, blank, put
from rules.authoring.items import NEW
from rules.loading import load
from rules.schema.book import Book
from rules.schema.introspection import Key, Shape, fields_of, key_of, shape_at, value_at
from rules.schema.references import MOVE_TABLES

MAX_MENTIONS = 12
FIRST = ("stats", "counters", "playbooks", "perks", "moves", "procedures", "weapons", "tags", "presets")
SECTIONS = [(name,) for name, field in fields_of(Book).items() if field.shape.kind == "part"]


def contents(
    request: HttpRequest, bench: EditTarget, template: str = "library/contents.html", **context: Any
) -> HttpResponse:
    draft = store.draft_of(bench.digest)
    # A fire table needs rows, and moves that need the table, so it cannot be built one form at a time.
    sections = [key for key in SECTIONS if key != ("fire",) or draft["fire"]]
    links = [{"label": _label(key, draft), "url": _url(bench, key), "absent": not draft[key[0]]} for key in sections]
    return bench.page(request, template, tables=list(_tables(bench, draft)), sections=links, **context)


def form(request: HttpRequest, bench: EditTarget, dotted: str, personal: bool = False) -> HttpResponse:
    """`personal` makes a new procedure the move of a perk that only the GM gives."""
    sitting, key = EditSession(request, bench), key_of(dotted)
    shape = _open(sitting.draft, key, request.method == "POST")
    playbook = request.GET.get("playbook") if key == ("procedures", NEW) else None
    if playbook and playbook not in sitting.draft["playbooks"]:
        raise Http404
    action, trial = sitting.take({key: shape}), None
    if action in ("save", "trial", "save_and_add_move"):
        draft, saved_at = _finished(sitting, key, playbook, personal)
        if action == "trial" and key[:1] and key[0] in MOVE_TABLES:
            if source := sitting.checked(draft, sitting.digest):
                trial = trial_lines(load(source), str(saved_at[1]), request.POST.get("band", ""))
        elif response := sitting.save(draft, _next_url(bench, saved_at, action, playbook)):
            _tell_of_old_name(sitting, key)
            return response
        # The form knows a new item by its placeholder, and not by the id that it would have got.
        sitting.faults = [
            replace(fault, key=(*key, *fault.key[len(key) :])) if fault.key[: len(key)] == saved_at else fault
            for fault in sitting.faults
            if not (key[-1:] == (NEW,) and saved_at[0] == "procedures" and fault.key[:2] == ("perks", saved_at[1]))
        ]
    root = Control(key, "fields", "", children=Builder(sitting.draft, get_language()).fields(key, shape))
    if playbook or personal:
        root.children = [child for child in root.children if child.key[-1] != "perk"]
    return sitting.page("library/form.html", [root], control=root, trial=trial, **_about(sitting, key, playbook))


def delete(request: HttpRequest, bench: EditTarget, dotted: str) -> HttpResponse:
    sitting, key = EditSession(request, bench), key_of(dotted)
    if key[:-1] not in LISTED or value_at(sitting.draft, key) is None:
        raise Http404
    uses, draft = items.uses_of(store.book_of(sitting.digest), key), sitting.copy()
    items.remove(draft, key, uses)
    if sitting.take({}) == "save":
        if response := sitting.save(draft, bench.url):
            return response
    else:
        sitting.checked(draft, sitting.digest)
    blocked = {fault.key for fault in sitting.faults}
    places = [
        {"label": " › ".join(words.trail(use, sitting.draft, get_language())), "url": bench.url_of(use)}
        | {"blocks": any(use[: len(fault)] == fault for fault in blocked)}
        for use in uses
    ]
    name = _label(key, sitting.draft)
    context = {"places": places, "name": name, "item_id": key[-1], "back": _url(bench, key), "blocked": bool(blocked)}
    sitting.faults = [fault for fault in sitting.faults if fault.key not in uses]
    return sitting.page("library/delete.html", [], **context)


def _open(draft: Draft, key: Key, posted: bool) -> Shape:
    """The shape of the page's subject. It is put in the draft if it is new, or was deleted under a posted form."""
    shape = shape_at(key)
    if not shape or not (key == () or key in SECTIONS or key[:-1] in LISTED) or value_at(draft, key[:-1]) is None:
        raise Http404
    if value_at(draft, key) is None:
        if key == ("fire",) or not (key in SECTIONS or key[-1] == NEW or (posted and isinstance(key[-1], str))):
            raise Http404
        put(draft, key, items.item_of(shape, key, draft) if key[-1] == NEW else blank(shape))
    return replace(shape, optional=False)


def _finished(sitting: EditSession, key: Key, playbook: str | None, personal: bool) -> tuple[Draft, Key]:
    draft = sitting.copy()
    if key[:1] and key[0] in MOVE_TABLES:
        items.drop_unused_bands(value_at(draft, key))
    if key[:1] == ("procedures",):
        items.describe_perk(draft, store.book_of(sitting.digest), str(key[1]))
    if key[-1:] != (NEW,):
        return draft, key
    item_id = items.name_new(draft, key[:-1], sitting.request.POST.get("id", "").strip())
    if playbook or personal:
        items.reserve(draft, item_id, playbook)
    return draft, (*key[:-1], item_id)


def _tell_of_old_name(sitting: EditSession, key: Key) -> None:
    """Rules written in prose do not follow a new name, so the author is told where the old one remains."""
    before = value_at(store.draft_of(sitting.digest), key) if key[:-1] in LISTED else None
    old, new = (words.name_of(item, get_language()) for item in (before, value_at(sitting.draft, key)))
    if old and old not in new and (places := mentions(load(sitting.source), old)):
        told = _("The old name “%(name)s” is still in the text of: %(places)s.")
        messages.info(sitting.request, told % {"name": old, "places": ", ".join(places[:MAX_MENTIONS])})


def _next_url(bench: EditTarget, key: Key, action: str, playbook: str | None) -> str:
    if action == "save_and_add_move" and key[:1] == ("playbooks",):
        return f"{_url(bench, ('procedures', NEW))}?playbook={key[1]}"
    return _url(bench, ("playbooks", playbook)) if playbook else bench.url


def _about(sitting: EditSession, key: Key, playbook: str | None) -> dict[str, Any]:
    draft, is_item, table = sitting.draft, key[:-1] in LISTED, key[0] if key else ""
    move = value_at(draft, key) if table in MOVE_TABLES else None
    own_moves = [("procedures", name) for name, other in draft["procedures"].items() if _owns(draft, key, other)]
    return {
        "heading": _label(key, draft) if key and key[-1] != NEW else "",
        "within": _label(("playbooks", playbook) if playbook else key[:-1], draft) if is_item else "",
        "is_new": key[-1:] == (NEW,),
        "is_playbook": table == "playbooks",
        "is_move": bool(move),
        "bands": [(band, words.for_choice("", band, get_language())) for band in FACES]
        if move and move["roll"]
        else [],
        "own_moves": [{"label": _label(own, draft), "url": _url(sitting.bench, own)} for own in own_moves],
        "delete_url": f"{sitting.bench.url}delete/{name_of(key)}/" if is_item and key[-1] != NEW else "",
    }


def _owns(draft: Draft, key: Key, move: Any) -> bool:
    if key[:1] == ("playbooks",):
        return move["perk"] in value_at(draft, key)["perks"]
    return key == ("perks", move["perk"])


def _tables(bench: EditTarget, draft: Draft) -> Iterator[dict[str, Any]]:
    ordered = sorted(items.listed_tables(), key=lambda key: FIRST.index(key[0]) if key[0] in FIRST else len(FIRST))
    for key in ordered:
        table = value_at(draft, key)
        if table is None or (key[0] in ("weapons", "tags") and not table and not draft["fire"]):
            continue
        links = [{"label": _label((*key, name), draft), "url": _url(bench, (*key, name))} for name in table]
        yield {"id": name_of(key), "label": _label(key, draft), "links": links, "new_url": _url(bench, (*key, NEW))}


def _label(key: Key, draft: Draft) -> str:
    return words.trail(key, draft, get_language())[-1]


def _url(bench: EditTarget, key: Key) -> str:
    return f"{bench.url}edit/{name_of(key)}/"
