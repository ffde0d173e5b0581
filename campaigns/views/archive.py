"""Files: the chronicle to read elsewhere, a campaign's archive, one character, and the chronicle's public link."""

import json
from dataclasses import dataclass
from typing import IO, Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.signed_in import user_of
from campaigns.archive import character_import, importing
from campaigns.archive.characters import character_file
from campaigns.archive.downloads import Download
from campaigns.archive.export import Export
from campaigns.archive.faults import bad_file
from campaigns.chronicle import sharing
from campaigns.errors import not_found
from campaigns.rendering.chronicle import FILE_WRITERS
from campaigns.views.decorators import (
    campaign_page,
    campaign_write,
    redirect_to,
    render_page,
    shows_refusals,
    visitor_of,
    write_request,
)
from campaigns.views.readers import Reader, reader_paths
from campaigns.visibility import Viewer


@dataclass(frozen=True)
class FilesPage:
    html_url: str
    markdown_url: str
    with_talk: bool
    public_key: str
    public_url: str
    """Both are empty unless there is a public link and the reader is a GM."""
    last_seq: int
    characters: tuple[tuple[str, str], ...]
    """Keys and names."""


def files(reader: Reader) -> HttpResponse:
    with_talk = reader.request.GET.get("talk") == "1"
    talk = "1" if with_talk else "0"
    public_key = sharing.public_key_of(reader.viewer.campaign_id) if reader.viewer.gm else ""
    page = FilesPage(
        html_url=reader.url("chronicle_file", "html", talk=talk),
        markdown_url=reader.url("chronicle_file", "md", talk=talk),
        with_talk=with_talk,
        public_key=public_key,
        public_url=_public_url(reader, public_key) if public_key else "",
        last_seq=reader.viewer.seq,
        characters=tuple(reader.viewer.names("character").items()),
    )
    return reader.show("files.html", "chronicle_files", page=page)


def _public_url(reader: Reader, key: str) -> str:
    return reader.request.build_absolute_uri(reverse("public_chronicle", args=[key]))


def chronicle_file(reader: Reader, ending: str) -> Any:
    if ending not in FILE_WRITERS:
        raise not_found()
    viewer = reader.viewer
    write = FILE_WRITERS[ending]
    # The bare address gives the whole log, as it did in version 0.1.0.
    with_talk = reader.request.GET.get("talk") != "0"
    return Download(write(viewer, with_talk), viewer.campaign_name, str(viewer.seq), ending, visitor_of(reader.request))


@campaign_write
def share(request: HttpRequest, campaign_id: str) -> HttpResponse:
    sharing.share(write_request(request), campaign_id, request.POST.get("on") == "1", request.POST.get("seen", ""))
    return redirect("chronicle_files", campaign_id)


@campaign_page
def archive(request: HttpRequest, viewer: Viewer) -> Any:
    return Download(Export(viewer).text(), viewer.campaign_name, viewer.campaign_id, "json", visitor_of(request))


@campaign_page
def export_character(request: HttpRequest, viewer: Viewer, key: str) -> Any:
    character = character_file(viewer, key, secrets=request.GET.get("secrets") == "1")
    text = json.dumps(character, ensure_ascii=False, indent=2)
    return Download([text, "\n"], viewer.name_of(key), key, "json", visitor_of(request))


def uploaded_file(request: HttpRequest) -> IO[bytes]:
    upload = request.FILES.get("file")
    if not upload or not upload.file:
        raise bad_file(_("Choose a file first."))
    return upload.file


@campaign_page
def import_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return render_page(request, viewer, "chronicle/import_character.html")
    return _import_character(request, campaign_id=viewer.campaign_id)


@campaign_write
def _import_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    imported = character_import.import_character(write_request(request), campaign_id, uploaded_file(request))
    return redirect_to(request, "sheet", campaign_id, imported.result)


@login_required
@shows_refusals
def import_campaign(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        max_bytes = max(settings.UPLOAD_CAPS.values())
        context = {"max_bytes": max_bytes, "megabytes": max_bytes // settings.MEGABYTE}
        return render(request, "chronicle/import_campaign.html", context)
    campaign_id = importing.import_campaign(write_request(request), uploaded_file(request))
    messages.success(request, _("The campaign is imported. Send each player the link that hands over their seat."))
    return redirect_to(request, "members", campaign_id)


@login_required
@never_cache
def import_progress(request: HttpRequest) -> HttpResponse:
    return render(request, "chronicle/progress.html", {"progress": importing.progress_of(user_of(request))})


urlpatterns = [
    *reader_paths("files/", files, "chronicle_files"),
    *reader_paths("files/chronicle.<slug:ending>", chronicle_file, "chronicle_file"),
    path("c/<slug:campaign_id>/chronicle/share/", share, name="share_chronicle"),
    path("c/<slug:campaign_id>/archive/", archive, name="archive"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/export/", export_character, name="export_character"),
    path("c/<slug:campaign_id>/import-character/", import_character, name="import_character"),
    path("campaigns/import/", import_campaign, name="import_campaign"),
    path("campaigns/import/progress/", import_progress, name="import_progress"),
]
