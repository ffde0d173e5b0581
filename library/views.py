"""The pages of a user's library of rulebooks."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import lanes
from accounts.signed_in import user_of
from library import editor, reference, store
from library.editor import EditTarget
from library.models import Rulebook
from rules.authoring.editing import with_value
from rules.authoring.items import free_id
from rules.loading import MAX_BYTES, BadBook, load, shipped


@login_required
@never_cache
def library(request: HttpRequest) -> HttpResponse:
    return _library_page(request)


@login_required
@require_POST
@lanes.editing
def fork(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    source = _source(request, rulebook_id)
    name = request.POST.get("name", "").strip() or _("%s, my version") % _name(source)
    renamed = with_value(source, ("name",), {get_language(): name[: store.MAX_NAME]})
    try:
        rulebook = store.add(user_of(request), renamed)
    except BadBook as error:
        return _library_page(request, store.sentences(error))
    return redirect("rulebook", rulebook.id)


@login_required
@require_POST
@lanes.editing
def upload(request: HttpRequest) -> HttpResponse:
    try:
        rulebook = store.add(user_of(request), _uploaded(request))
    except BadBook as error:
        return _library_page(request, store.sentences(error))
    messages.success(request, _("The rulebook is in your library."))
    return redirect("rulebook", rulebook.id)


@login_required
@never_cache
@lanes.editing
def rulebook(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    """The contents page. A file posted to it replaces the rulebook's text."""
    target = _edit_target(request, rulebook_id)
    if request.method != "POST":
        return editor.contents(request, target)
    try:
        response = target.save(_uploaded(request), target.url)
    except BadBook as error:
        return editor.contents(request, target, file_faults=store.sentences(error))
    if response:
        return response
    return editor.contents(request, target, file_faults=[_("Another edit was saved at the same moment. Save again.")])


@login_required
@require_POST
def discard(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    _own(request, rulebook_id).delete()
    messages.success(request, _("The rulebook is deleted. Campaigns that use it keep their copy."))
    return redirect("library")


@login_required
@never_cache
@lanes.editing
def edit(request: HttpRequest, rulebook_id: str, dotted: str = "") -> HttpResponse:
    return editor.form(request, _edit_target(request, rulebook_id), dotted)


@login_required
@never_cache
@lanes.editing
def delete(request: HttpRequest, rulebook_id: str, dotted: str) -> HttpResponse:
    return editor.delete(request, _edit_target(request, rulebook_id), dotted)


@login_required
@never_cache
@lanes.editing
def order(request: HttpRequest, rulebook_id: str, dotted: str) -> HttpResponse:
    return editor.order(request, _edit_target(request, rulebook_id), dotted)


@login_required
@never_cache
@lanes.editing
def house_rules(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    return editor.house_rules(request, _edit_target(request, rulebook_id))


def download(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    return attachment(_source(request, rulebook_id))


def book_reference(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    context = reference.context_for(load(_source(request, rulebook_id)), request.GET.get("q", ""))
    return render(request, "library/reference.html", context | {"layout": "base.html"})


def attachment(source: str) -> HttpResponse:
    stem = free_id(_name(source), taken=()).replace("_", "-")
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=f"{stem}.toml")}
    return HttpResponse(source, "application/toml; charset=utf-8", headers=headers)


def _library_page(request: HttpRequest, faults: list[str] | None = None) -> HttpResponse:
    context = {
        "shipped": _entries(store.shipped_books()),
        "own": _entries(store.own_books(user_of(request))),
        "file_faults": faults,
        "layout": "base.html",
    }
    return render(request, "library/library.html", context, status=422 if faults else 200)


def _entries(books: list[tuple[str, store.Summary]]) -> list[dict[str, str]]:
    language = get_language()
    return [
        {
            "id": rulebook_id,
            "name": book.name.in_language(language),
            "text": book.text.in_language(language),
            "accent": book.accent,
        }
        for rulebook_id, book in books
    ]


def _edit_target(request: HttpRequest, rulebook_id: str) -> EditTarget:
    own = _own(request, rulebook_id)

    def save(source: str, next_url: str) -> HttpResponse | None:
        if not store.replace(own, source):
            return None
        messages.success(request, _("Saved."))
        return redirect(next_url)

    return EditTarget(own.version_id, reverse("rulebook", args=[own.id]), save, {"layout": "base.html", "own": own})


def _own(request: HttpRequest, rulebook_id: str) -> Rulebook:
    return get_object_or_404(user_of(request).rulebooks, id=rulebook_id)


def _source(request: HttpRequest, rulebook_id: str) -> str:
    """Anyone may read a shipped rulebook."""
    if rulebook_id in shipped():
        return shipped()[rulebook_id]
    if not request.user.is_authenticated:
        raise Http404
    return store.source_of(_own(request, rulebook_id).version_id)


def _uploaded(request: HttpRequest) -> str:
    file = request.FILES.get("file")
    return store.read_upload(file.read(MAX_BYTES + 1) if file else b"")


def _name(source: str) -> str:
    return load(source).name.in_language(get_language())
