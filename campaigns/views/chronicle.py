"""The chronicle: reading, searching, writing posts, the fallen, dice, and sheets as they stood."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _

from accounts import lanes
from campaigns.actions import talk
from campaigns.chronicle.dice_stats import dice_stats_of
from campaigns.chronicle.search import GROUPS, Query
from campaigns.events.pictures import pictures_for_preview
from campaigns.events.prose import prose_html
from campaigns.events.queries import MAX_SEQ
from campaigns.rendering.chronicle_pages import (
    ResultsPage,
    memorials,
    past_sheet_page,
    results_page,
    search_form,
    story_page,
)
from campaigns.rendering.dossier import found_tiles
from campaigns.views.decorators import campaign_page, campaign_write, is_htmx, redirect_to, write_request
from campaigns.views.readers import Reader, reader_paths
from campaigns.visibility import Viewer
from rules.sheet.fields import LINE_LENGTH, TEXT_LENGTH
from rules.sheet.values import read_text

MAX_SEQ_DIGITS = 15


def _seq_parameter(reader: Reader, name: str) -> int:
    """0 if it is absent or not a number."""
    typed = reader.request.GET.get(name, "").strip().lstrip("№#")
    if typed.isdecimal() and len(typed) <= MAX_SEQ_DIGITS:
        return int(typed)
    return 0


def _text_parameter(reader: Reader, name: str) -> str:
    return read_text(reader.request.GET.get(name, ""), _("Search"), LINE_LENGTH)


def _search_query(reader: Reader) -> Query:
    group = _text_parameter(reader, "kind")
    return Query(
        text=_text_parameter(reader, "text"),
        sheet=_text_parameter(reader, "sheet"),
        move=_text_parameter(reader, "move"),
        kind=group if group in GROUPS else "",
    )


def _search(reader: Reader, query: Query, url_name: str) -> ResultsPage:
    before = _seq_parameter(reader, "before") or MAX_SEQ
    found_earlier = bool(reader.request.GET.get("any"))
    return results_page(reader.viewer, reader.url, url_name, query, before, found_earlier)


@lanes.reading
def chronicle(reader: Reader) -> HttpResponse:
    query = _search_query(reader)
    form = search_form(reader.viewer, query)
    if query:
        template = "results.html" if is_htmx(reader.request) else "search.html"
        page = _search(reader, query, "chronicle")
        return reader.show(template, "chronicle", page=page, search_form=form, tiles=found_tiles(reader.viewer, query))
    start = _seq_parameter(reader, "from")
    end = _seq_parameter(reader, "before") or MAX_SEQ
    story = story_page(reader.viewer, reader.url, start, end)
    return reader.show("story.html", "chronicle", page=story, search_form=form)


@lanes.reading
def letters(reader: Reader) -> HttpResponse:
    template = "results.html" if is_htmx(reader.request) else "letters.html"
    page = _search(reader, Query(kind="letters"), "chronicle_letters")
    return reader.show(template, "chronicle_letters", page=page)


@lanes.reading
def fallen(reader: Reader) -> HttpResponse:
    return reader.show("fallen.html", "chronicle_fallen", memorials=memorials(reader.viewer, reader.url))


@lanes.reading
def dice(reader: Reader) -> HttpResponse:
    return reader.show("dice.html", "chronicle_dice", stats=dice_stats_of(reader.viewer))


@lanes.reading
def sheet_at(reader: Reader, key: str, seq: int) -> HttpResponse:
    typed_seq = _seq_parameter(reader, "at")
    if typed_seq:
        return redirect(reader.url("sheet_at", key, typed_seq))
    return reader.show("sheet.html", "", page=past_sheet_page(reader.viewer, reader.url, key, seq))


@campaign_write
def write_post(request: HttpRequest, campaign_id: str) -> HttpResponse:
    text = request.POST.get("text", "")
    actor = request.POST.get("actor", "")
    result = talk.post(write_request(request), campaign_id, text, actor, narration=True)
    seq = result.events[0].seq
    # The query makes it another address, so that the browser loads it and does not only scroll.
    url = f"{reverse('chronicle', args=[campaign_id])}?before={seq + 1}#e{seq}"
    return redirect_to(request, url)


@campaign_page
def preview_post(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    text = read_text(request.POST.get("text", ""), _("Message"), TEXT_LENGTH)
    html = prose_html(text, pictures=pictures_for_preview(viewer, text))
    return render(request, "chronicle/preview.html", {"post": html})


urlpatterns = [
    *reader_paths("", chronicle, "chronicle"),
    *reader_paths("letters/", letters, "chronicle_letters"),
    *reader_paths("fallen/", fallen, "chronicle_fallen"),
    *reader_paths("dice/", dice, "chronicle_dice"),
    *reader_paths("sheets/<slug:key>/<int:seq>/", sheet_at, "sheet_at"),
    path("c/<slug:campaign_id>/chronicle/posts/", write_post, name="write_post"),
    path("c/<slug:campaign_id>/chronicle/posts/preview/", preview_post, name="preview_post"),
]
