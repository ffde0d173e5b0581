"""Uploading pictures and portraits, and serving them to those who may see them."""

from dataclasses import replace
from hashlib import sha256

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.tokens import token_from_header
from campaigns.actions import pictures
from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.uploads import uploaded_picture, uploaded_portrait
from campaigns.errors import Denied, not_found
from campaigns.views.decorators import campaign_write, is_htmx, no_content, shows_refusals, write_request
from campaigns.views.readers import public_viewer
from campaigns.visibility import Viewer, viewer_for
from campaigns.visibility.pictures import image_of, visible_pictures
from sheets.pictures import Jpeg


@require_safe
@shows_refusals
def picture(request: HttpRequest, campaign_id: str, picture_id: str) -> HttpResponse:
    """It takes a session or a token. Someone who has neither is told that nothing is there."""
    return _serve(request, _viewer_of(request, campaign_id), picture_id)


def _viewer_of(request: HttpRequest, campaign_id: str) -> Viewer:
    token = token_from_header(request.headers.get("Authorization", ""))
    user_id = token.user_id if token else request.user.pk
    return viewer_for(user_id, campaign_id, request.GET.get("as", ""))


@require_safe
@shows_refusals
def public_picture(request: HttpRequest, public_key: str, picture_id: str) -> HttpResponse:
    response = _serve(request, public_viewer(request, public_key), picture_id)
    response["X-Robots-Tag"] = "noindex"
    return response


def _serve(request: HttpRequest, viewer: Viewer, picture_id: str) -> HttpResponse:
    found = visible_pictures(viewer, [picture_id])
    if not found:
        raise not_found()
    etag = f'"{picture_id}"'
    response = get_conditional_response(request, etag=etag) or HttpResponse(image_of(found[0]), "image/jpeg")
    # A browser may keep it, but asks each time whether it may still show it.
    response["Cache-Control"] = "private, no-cache"
    response["ETag"] = etag
    return response


@campaign_write
def upload_picture(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_for(request.user.pk, campaign_id)
    if "file" not in request.FILES:
        raise Denied("bad_picture", "malformed", _("Choose a picture first."))
    jpeg = uploaded_picture(viewer, request.FILES.getlist("file")[0])
    added = pictures.add_picture(write_request_with(request, jpeg), campaign_id, jpeg)
    return JsonResponse({"id": added.result})


def portrait(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """GET shows it, a POST with `image` sets it, and an empty POST removes it."""
    if request.method in ("GET", "HEAD"):
        return _show_portrait(request, campaign_id=campaign_id, key=key)
    return _set_portrait(request, campaign_id=campaign_id, key=key)


@login_required
@shows_refusals
def _show_portrait(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    viewer = _viewer_of(request, campaign_id)
    return _serve(request, viewer, viewer.sheet(key).portrait)


@campaign_write
def _set_portrait(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    viewer_for(request.user.pk, campaign_id).own_sheet(key)
    jpeg = sent_portrait(request, campaign_id)
    pictures.set_portrait(write_request_with(request, jpeg), campaign_id, key, jpeg)
    return no_content() if is_htmx(request) else redirect("sheet", campaign_id, key)


def sent_portrait(request: HttpRequest, campaign_id: str) -> Jpeg | None:
    """From a form's file `image`, if one was chosen."""
    if "image" not in request.FILES:
        return None
    return uploaded_portrait(viewer_for(request.user.pk, campaign_id), request.FILES.getlist("image")[0])


def write_request_with(request: HttpRequest, jpeg: Jpeg | None) -> WriteRequest:
    """The same form with another picture is another request."""
    write = write_request(request)
    if not jpeg:
        return write
    return replace(write, content=[write.content, sha256(jpeg.content).hexdigest()])


urlpatterns = [
    path("c/<slug:campaign_id>/images/", upload_picture, name="upload_picture"),
    path("c/<slug:campaign_id>/images/<slug:picture_id>/", picture, name="picture"),
    path("chronicle/<slug:public_key>/images/<slug:picture_id>/", public_picture, name="public_picture"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/portrait/", portrait, name="portrait"),
]
