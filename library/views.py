"""A user's shelf of rulebooks."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.signed_in import user_of
from library import editor, reference, store
from library.edit_session import EditTarget
from library.house_rules import house_rules
from library.models import Rulebook
from rules.authoring.editing import with_value
from rules.authoring.items import free_id
from rules.loading import MAX_BYTES, BadBook, load, shipped


@login_required
def library(request: HttpRequest) -> HttpResponse:
    return _shelf(request)


@login_required
@require_POST
def fork(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    source = _source(request, rulebook_id)
    name = request.POST.get("name", "").strip() or _("%s, my version") % _name(source)
    try:
        rulebook = store.add(user_of(request), with_value(source, ("name",), {get_language(): name[:200]}))
    except BadBook as error:
        return _shelf(request, store.sentences(error))
    return redirect("rulebook", rulebook.id)


@login_required
@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    try:
        rulebook = store.add(user_of(request), _uploaded(request))
    except BadBook as error:
        return _shelf(request, store.sentences(error))
    messages.success(request, _("The rulebook is in your library."))
    return redirect("rulebook", rulebook.id)


@login_required
def rulebook(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    """The contents page. A file posted to it replaces the rulebook's text."""
    bench = _bench(request, rulebook_id)
    if request.method == "POST":
        try:
            if response := bench.save(_uploaded(request), bench.url):
                return response
            bench.context["file_faults"] = [_("Another edit was saved at the same moment. Save again.")]
        except BadBook as error:
            bench.context["file_faults"] = store.sentences(error)
    return editor.contents(request, bench)


@login_required
@require_POST
def discard(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    _own(request, rulebook_id).delete()
    messages.success(request, _("The rulebook is deleted. Campaigns that use it keep their copy."))
    return redirect("library")


@login_required
def edit(request: HttpRequest, rulebook_id: str, dotted: str = "") -> HttpResponse:
    return editor.form(request, _bench(request, rulebook_id), dotted)


@login_required
def delete(request: HttpRequest, rulebook_id: str, dotted: str) -> HttpResponse:
    return editor.delete(request, _bench(request, rulebook_id), dotted)


@login_required
def rulings(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    return house_rules(request, _bench(request, rulebook_id))


def download(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    return attachment(_source(request, rulebook_id))


def book_reference(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    context = reference.context_for(load(_source(request, rulebook_id)), request.GET.get("q", ""))
    return render(request, "library/reference.html", context | {"layout": "base.html"})


def attachment(source: str) -> HttpResponse:
    file_name = f"{free_id(_name(source), ()).replace('_', '-')}.toml"
    headers = {"Content-Disposition": content_disposition_header(True, file_name)}
    return HttpResponse(source, "application/toml; charset=utf-8", headers=headers)


def _shelf(request: HttpRequest, faults: list[str] | None = None) -> HttpResponse:
    language = get_language()
    books: list[dict[str, Any]] = [
        {"id": key, "name": book.name.in_language(language), "text": book.text.in_language(language), "book": book}
        for key, book in store.choices(user_of(request))
    ]
    context = {
        "shipped": books[: len(shipped())],
        "own": books[len(shipped()) :],
        "file_faults": faults,
        "layout": "base.html",
    }
    return render(request, "library/shelf.html", context, status=422 if faults else 200)


def _bench(request: HttpRequest, rulebook_id: str) -> EditTarget:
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
