"""A move for one character: a pattern is chosen, and its card is the same as on a playbook's page."""

from copy import deepcopy

from django.http import HttpRequest, HttpResponse

from library.editor.own_move_cards import own_move_card, pattern_choices
from library.editor.own_moves_form import OwnMovesForm
from library.editor.playbook_page import faults_on_form, try_move
from library.editor.session import EditSession
from library.editor.target import EditTarget
from rules.authoring import own_moves, patterns

TEMPLATE = "library/personal_move.html"


def personal_move(request: HttpRequest, target: EditTarget) -> HttpResponse:
    """Saving adds one personal perk. The target gives it to its character."""
    session = EditSession(request, target)
    moves = OwnMovesForm(session.draft, request.POST)
    action = session.read_form(moves.prepare())
    moves.read()
    offered = {pattern.name: pattern for pattern in patterns.patterns_for(session.draft)}
    perk_id = next(filter(own_moves.is_unsaved, moves.posted_ids), "")
    if not perk_id:
        pattern = offered.get(request.GET.get("pattern", ""))
        if not pattern:
            return session.render(TEMPLATE, patterns=pattern_choices(session.draft))
        perk_id = moves.add(pattern)
        action = ""
    session.draft["perks"][perk_id]["personal"] = True
    session.focus = session.focus or ("perks", perk_id)

    moves.press(action, perk_id)
    trial = None
    if action in ("save", "trial"):
        draft = deepcopy(session.draft)
        ids = own_moves.assign_ids(draft)
        if action == "trial":
            trial = try_move(session, draft, ids[perk_id])
        elif response := session.save(draft, target.url):
            return response
        session.faults = list(faults_on_form(session, ids))
    card = own_move_card(session.control_builder(), perk_id, moves.card(perk_id), playbook_id=None)
    return session.render(TEMPLATE, card=card, tried=perk_id, trial=trial)
