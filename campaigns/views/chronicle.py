"""The chronicle: reading, searching, writing posts, the fallen, dice, and sheets as they stood."""

from dataclasses import asdict, replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _

from campaigns.actions import talk
from campaigns.chronicle import chapters
from campaigns.chronicle.dice_stats import luck_of
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.past import neighbours, sheet_then
from campaigns.chronicle.search import KINDS, Query, find
from campaigns.events.description import ChangePart, Description, describe
from campaigns.events.narration import narration_html
from campaigns.events.queries import MAX_SEQ, events_of
from campaigns.rendering.chronicle import entry_html
from campaigns.views.decorators import campaign_page, campaign_write, is_htmx, redirect_to, write_request
from campaigns.views.readers import Reader, reader_paths
from campaigns.visibility import Viewer
from rules.sheet.fields import LINE_LENGTH, TEXT_LENGTH
from rules.sheet.values import read_text
from rules.state import FIGHTERS, TABLE

LONG_TEXTS = ("text", "members", "background", "notes", "letter", "gm_notes")


def _seq(reader: Reader, name: str) -> int:
    typed = reader.request.GET.get(name, "").strip().lstrip("№#")
    return int(typed) if typed.isdecimal() and len(typed) < 16 else 0


def _query(reader: Reader) -> Query:
    given = (reader.request.GET.get(name, "") for name in ("text", "sheet", "move", "kind"))
    query = Query(*(read_text(value, _("Search"), LINE_LENGTH) for value in given))
    return query if query.kind in KINDS else replace(query, kind="")


def _entries(reader: Reader, stories: list[Description]) -> list[dict[str, Any]]:
    entries = []
    for story in stories:
        changed = (part.sheet for part in story.parts if isinstance(part, ChangePart))
        key = next((key for key in (story.actor_key, *changed) if key not in ("", TABLE)), "")
        sheet = reader.url("sheet_at", key, story.seq) if reader.viewer.knows(key) else ""
        entries.append({"seq": story.seq, "html": entry_html(story), "sheet": sheet})
    return entries


def _choices(viewer: Viewer) -> dict[str, Any]:
    moves = ((key, viewer.words(move.name)) for key, move in viewer.book.all_moves.items())
    return {
        "sheets": [(key, viewer.name_of(key)) for kind in FIGHTERS for key in viewer.sheet_keys(kind)],
        "moves": sorted(moves, key=lambda move: move[1]),
        "kinds": KINDS.items(),
    }


def _link(reader: Reader, chapter: chapters.Chapter, current: chapters.Chapter | None) -> dict[str, Any]:
    url = reader.url("chronicle", **{"from": chapter.seq})
    return {"title": chapter.title, "url": url, "current": chapter is current}


def _contents(reader: Reader, seq: int) -> list[dict[str, Any]]:
    """Every operation, and the scenes of the one being read."""
    operations = chapters.operations_of(reader.viewer)
    current = chapters.chapter_at(operations, seq) or next(iter(operations), None)
    scene = chapters.chapter_at(current.scenes, seq) if current else None
    return [
        _link(reader, operation, current)
        | {"scenes": [_link(reader, each, scene) for each in operation.scenes if operation is current]}
        for operation in operations
    ]


def chronicle(reader: Reader) -> HttpResponse:
    viewer = reader.viewer
    if query := _query(reader):
        return _found(reader, query, "search.html", "chronicle", **_choices(viewer))
    start, end = _seq(reader, "from"), _seq(reader, "before") or MAX_SEQ
    page = chapters.page_from(viewer, start) if start else chapters.page_until(viewer, end)
    return reader.show(
        "read.html",
        "chronicle",
        entries=_entries(reader, page.stories),
        contents=_contents(reader, start or min(end - 1, viewer.seq)),
        first=reader.url("chronicle", **{"from": 1}),
        earlier=page.earlier and reader.url("chronicle", before=page.earlier),
        later=page.later and reader.url("chronicle", **{"from": page.later}),
        writers=[(key, viewer.name_of(key)) for key in viewer.own_characters()],
        post_length=TEXT_LENGTH,
        **_choices(viewer),
    )


def _found(reader: Reader, query: Query, template: str, tab: str, **context: Any) -> HttpResponse:
    found = find(reader.viewer, query, _seq(reader, "before") or MAX_SEQ)
    entries = _entries(reader, found.stories)
    for entry in entries:
        entry["context"] = reader.url("chronicle", **{"from": entry["seq"]})
    any_yet = bool(entries or reader.request.GET.get("any"))
    more = found.before and reader.url(tab, **asdict(query), before=found.before, any=int(any_yet))
    context |= {"query": query, "entries": entries, "more": more, "found": found, "any_yet": any_yet}
    return reader.show("found.html" if is_htmx(reader.request) else template, tab, **context)


def letters(reader: Reader) -> HttpResponse:
    return _found(reader, Query(kind="letters"), "letters.html", "chronicle_letters")


def fallen(reader: Reader) -> HttpResponse:
    listed = [
        {"one": one, "url": reader.url("sheet_at", one.sheet.key, one.death.seq) if one.death else ""}
        for one in fallen_of(reader.viewer)
    ]
    return reader.show("fallen.html", "chronicle_fallen", fallen=listed)


def dice(reader: Reader) -> HttpResponse:
    luck, counted = luck_of(reader.viewer)
    return reader.show("dice.html", "chronicle_dice", luck=luck, counted=counted, total=reader.viewer.seq)


def sheet_at(reader: Reader, key: str, seq: int) -> HttpResponse:
    viewer = reader.viewer
    if asked := _seq(reader, "at"):
        return redirect(reader.url("sheet_at", key, asked))
    seq = min(seq, viewer.seq)
    sheet = sheet_then(viewer, key, seq)
    earlier, later = (near and reader.url("sheet_at", key, near) for near in neighbours(viewer, key, seq))
    others = [other for kind in FIGHTERS for other in viewer.sheet_keys(kind)]
    return reader.show(
        "sheet.html",
        "",
        sheet=sheet,
        texts=[sheet.item(path) for path in LONG_TEXTS if path in sheet.values] if sheet else [],
        name=viewer.name_of(key),
        seq=seq,
        last=viewer.seq,
        cards=[entry_html(describe(seen)) for seen in viewer.see_all(events_of(viewer).filter(seq=seq))],
        earlier=earlier,
        later=later,
        context=reader.url("chronicle", **{"from": seq}),
        others=[(viewer.name_of(other), reader.url("sheet_at", other, seq), other == key) for other in others],
    )


@campaign_write
def write_post(request: HttpRequest, campaign_id: str) -> HttpResponse:
    text, actor = request.POST.get("text", ""), request.POST.get("actor", "")
    done = talk.post(write_request(request), campaign_id, text, actor, narration=True)
    # The query makes it another address, so that the browser loads it and does not only scroll.
    seq = done.events[0].seq
    url = f"{reverse('chronicle', args=[campaign_id])}?before={seq + 1}#e{seq}"
    return redirect_to(request, url)


@campaign_page
def preview_post(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    text = read_text(request.POST.get("text", ""), _("Message"), TEXT_LENGTH)
    return render(request, "chronicle/preview.html", {"post": narration_html(text)})


urlpatterns = [
    *reader_paths("", chronicle, "chronicle"),
    *reader_paths("letters/", letters, "chronicle_letters"),
    *reader_paths("fallen/", fallen, "chronicle_fallen"),
    *reader_paths("dice/", dice, "chronicle_dice"),
    *reader_paths("sheets/<slug:key>/<int:seq>/", sheet_at, "sheet_at"),
    path("c/<slug:campaign_id>/chronicle/posts/", write_post, name="write_post"),
    path("c/<slug:campaign_id>/chronicle/posts/preview/", preview_post, name="preview_post"),
]
