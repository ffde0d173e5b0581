"""The page that puts the items of one section in another order."""

from django.http import Http404, HttpRequest, HttpResponse

from library.editor.keys import ITEM_SECTIONS, input_name, label_of
from library.editor.posted_form import pressed_button, rearrange
from library.editor.session import EditSession
from library.editor.target import EditTarget
from rules.authoring.drafts import put_in_order
from rules.schema.introspection import key_of, value_at


def order(request: HttpRequest, target: EditTarget, dotted: str) -> HttpResponse:
    session = EditSession(request, target)
    draft = session.draft
    section = key_of(dotted)
    if section not in ITEM_SECTIONS or not value_at(draft, section):
        raise Http404
    put_in_order(draft, section, request.POST.getlist("order"))
    action = session.read_form({})
    if action == "save" and (response := session.save(draft, target.url)):
        return response
    moved = pressed_button(request.POST)[1]
    if action in ("up", "down") and moved[:-1] == section:
        rearrange(draft, request.POST, action, moved)
    keys = [(*section, item_id) for item_id in value_at(session.draft, section)]
    items = [{"id": key[-1], "name": input_name(key), "label": label_of(key, session.draft)} for key in keys]
    return session.render("library/order.html", within=label_of(section, draft), items=items)
