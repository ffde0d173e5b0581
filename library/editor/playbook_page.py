"""A playbook with all its moves on one page, saved at once."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from django.http import HttpResponse

from library import store
from library.editor import renaming
from library.editor.keys import input_name, is_new, label_of
from library.editor.own_move_cards import own_move_card, pattern_choices
from library.editor.own_moves_form import OwnMovesForm
from library.editor.posted_form import pressed_button
from library.editor.session import EditSession
from library.editor.trial_text import trial_lines
from rules.authoring import deleting, items, own_moves, patterns
from rules.authoring.drafts import Draft
from rules.authoring.recognising import shares_words
from rules.loading import load
from rules.schema.introspection import Key, Shape, value_at
from rules.schema.references import Fault
from sheets.controls import ControlOption


def playbook_form(session: EditSession, key: Key, shape: Shape) -> HttpResponse:
    request = session.request
    moves = OwnMovesForm(session.draft, request.POST)
    listed_before = list(value_at(session.draft, key)["perks"])
    action = session.read_form({key: shape} | moves.prepare())
    moves.read()
    listed = value_at(session.draft, key)["perks"]
    listed[:] = [perk_id for perk_id in dict.fromkeys(listed) if perk_id in session.draft["perks"]]
    pressed = _press(session, moves, key, action)
    dropped = _dropped(session.draft, [*listed_before, *moves.posted_ids])

    trial = None
    if action in ("save", "trial"):
        draft, ids = _finish(session, key, dropped)
        if action == "trial":
            trial = try_move(session, draft, ids.get(pressed, pressed))
        elif response := session.save(draft, session.target.url):
            _report_old_names(session, [key, *(("perks", perk_id) for perk_id in listed)])
            return response
        session.faults = list(faults_on_form(session, ids))

    draft = session.draft
    builder = session.control_builder()
    listed = value_at(draft, key)["perks"]
    offered_elsewhere = [perk_id for perk_id, perk in draft["perks"].items() if not perk["personal"]]
    return session.render(
        "library/playbook.html",
        heading="" if is_new(key) else label_of(key, draft),
        within=label_of(key[:-1], draft),
        is_new=is_new(key),
        delete_url="" if is_new(key) else session.target.delete_url(key),
        controls=builder.control_list(key, shape, without=["perks"]),
        list_name=input_name((*key, "perks")),
        cards=[own_move_card(builder, perk_id, moves.card(perk_id), key[-1]) for perk_id in listed],
        patterns=pattern_choices(draft),
        others=[
            ControlOption(perk_id, label_of(("perks", perk_id), draft))
            for perk_id in offered_elsewhere
            if perk_id not in listed and not own_moves.is_unsaved(perk_id)
        ],
        dropped=[label_of(("perks", perk_id), draft) for perk_id in dropped if not own_moves.is_unsaved(perk_id)],
        added=pressed if action == "add_move" else "",
        tried=pressed if action == "trial" else "",
        trial=trial,
    )


def _press(session: EditSession, moves: OwnMovesForm, key: Key, action: str) -> str:
    """Do what a button of the moves says. Returns the perk that it was about."""
    draft = session.draft
    form = session.request.POST
    listed = value_at(draft, key)["perks"]
    named = input_name(pressed_button(form)[1])
    if action == "add_move" and named in patterns.PATTERNS:
        pattern = patterns.PATTERNS[named]
        if pattern not in patterns.patterns_for(draft):
            return ""
        named = moves.add(pattern)
        listed.append(named)
    elif action == "offer" and form.get("other") in draft["perks"].keys() - listed:
        named = form["other"]
        listed.append(named)
    elif named not in listed:
        return ""
    else:
        moves.press(action, named)
    session.focus = ("perks", named)
    return named


def _dropped(draft: Draft, perk_ids: list[str]) -> list[str]:
    """The moves that were taken off this page and that no playbook offers. Saving deletes them."""
    offered = {perk_id for playbook in draft["playbooks"].values() for perk_id in playbook["perks"]}
    return [perk_id for perk_id in dict.fromkeys(perk_ids) if perk_id not in offered]


def _finish(session: EditSession, key: Key, dropped: list[str]) -> tuple[Draft, dict[str, str]]:
    """The draft as it would be saved, and the id that each placeholder has in it."""
    draft = deepcopy(session.draft)
    for perk_id in dropped:
        deleting.delete(draft, ("perks", perk_id))
    ids = own_moves.assign_ids(draft)
    if is_new(key):
        ids[items.NEW] = items.assign_id(draft, key[:-1], session.request.POST.get("id", "").strip())
    return draft, ids


def _report_old_names(session: EditSession, keys: list[Key]) -> None:
    before = store.draft_of(session.digest)
    book = load(session.checked_source)
    for key in keys:
        renaming.report_mentions(session.request, value_at(before, key), value_at(session.draft, key), book)


def try_move(session: EditSession, draft: Draft, perk_id: str) -> list[str] | None:
    moves = [key for key in deleting.opened_by(draft, perk_id) if len(key) == 2]
    if not moves or not session.check(draft, session.digest):
        return None
    return trial_lines(load(session.checked_source), str(moves[0][1]), "hit")


def faults_on_form(session: EditSession, ids: dict[str, str]) -> Iterator[Fault]:
    """The form names what is new by its placeholder, and the faults name it by the id that it would have got."""
    for fault in session.faults:
        key = _with_placeholders(fault.key, ids, session.draft)
        if not _repeats_its_perk(key, session.draft):
            yield replace(fault, key=key)


def _with_placeholders(key: Key, ids: dict[str, str], draft: Draft) -> Key:
    on_form: Key = ()
    for name in key:
        placeholders = [placeholder for placeholder, given in ids.items() if given == name]
        there = [placeholder for placeholder in placeholders if value_at(draft, (*on_form, placeholder)) is not None]
        on_form = (*on_form, there[0] if there else name)
    return on_form


def _repeats_its_perk(key: Key, draft: Draft) -> bool:
    """Whether the key is in a name or text that was copied from a perk, which has the same fault."""
    for length, name in enumerate(key):
        perk = draft["perks"].get(value_at(draft, (*key[:length], "perk")))
        if name in ("name", "text") and perk:
            return shares_words(value_at(draft, key[:length]), perk)
    return False
