"""A character's portrait: GET shows it, a POST with `image` sets it, and an empty POST removes it."""

from dataclasses import replace
from hashlib import sha256

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.cache import get_conditional_response

from campaigns.actions.portraits import set_portrait
from campaigns.errors import Denied, limit
from campaigns.views.decorators import campaign_write, is_htmx, no_content, shows_refusals, write_request
from campaigns.visibility import viewer_for
from sheets import portraits
from sheets.models import Portrait

UPLOADS_A_MINUTE = 10


def portrait(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    if request.method in ("GET", "HEAD"):
        return _picture(request, campaign_id=campaign_id, key=key)
    return _upload(request, campaign_id=campaign_id, key=key)


@login_required
@shows_refusals
def _picture(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    viewer = viewer_for(request.user.pk, campaign_id, request.GET.get("as", ""))
    digest = viewer.sheet(key).portrait
    # A browser may keep it, but asks each time whether it may still show it.
    headers = {"ETag": f'"{digest}"', "Cache-Control": "private, no-cache"}
    response = HttpResponse(get_object_or_404(Portrait, digest=digest).image, "image/jpeg", headers=headers)
    return get_conditional_response(request, etag=headers["ETag"], response=response) or response


@campaign_write
def _upload(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    # Decoding is slow, so it comes after a look at the rights and before the campaign's lock.
    viewer_for(request.user.pk, campaign_id).own_sheet(key)
    jpeg = _shrunk(request) if "image" in request.FILES else b""
    write = replace(write_request(request), content=[request.path, sha256(jpeg).hexdigest()])
    set_portrait(write, campaign_id, key, jpeg)
    return no_content() if is_htmx(request) else redirect("sheet", campaign_id, key)


def _shrunk(request: HttpRequest) -> bytes:
    limit("portrait", request.user.pk, UPLOADS_A_MINUTE)
    try:
        return portraits.shrink(request.FILES.getlist("image")[0].read(portraits.MAX_BYTES + 1))
    except portraits.BadPicture as error:
        raise Denied("bad_picture", "malformed", str(error)) from None


urlpatterns = [path("c/<slug:campaign_id>/sheets/<slug:key>/portrait/", portrait, name="portrait")]
