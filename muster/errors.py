"""Error answers: {"code", "detail"} under /api/, a bare sentence for htmx to show beside a control, else a page."""

import sys

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from muster.database import is_storage_failure
from muster.health import write_check


def _error_response(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    if request.headers.get("HX-Request"):
        return HttpResponse(detail, status=status, content_type="text/plain; charset=utf-8")
    # The bar's account link needs the database, which may be the very thing that failed.
    request_for_bar = request if status in (403, 404, 429) else None
    page = render_to_string("error.html", {"status": status, "title": title, "detail": detail}, request_for_bar)
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_response(request, 400, "malformed", _("Bad request"), _("The server could not read this request."))


def signed_out(request: HttpRequest) -> HttpResponse:
    return _error_response(request, 401, "unauthenticated", _("Not allowed"), _("Sign in first."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_response(request, 403, "forbidden", _("Not allowed"), _("Your role does not allow this."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("Nothing was changed. Reload the page and try again, with cookies allowed for this site.")
    return _error_response(request, 403, "csrf", _("This page has expired"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("There is nothing at this address, or you have no access to it.")
    return _error_response(request, 404, "not_found", _("Not found"), detail)


def too_large(request: HttpRequest, cap: int) -> HttpResponse:
    detail = _("This is too large to send: the limit is %(size)d MB.") % {"size": cap // settings.MEGABYTE}
    return _error_response(request, 413, "too_large", _("Too large"), detail)


def too_many(request: HttpRequest) -> HttpResponse:
    detail = _("Too many tries. Wait a minute and try again.")
    return _error_response(request, 429, "rate_limited", _("Not so fast"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_storage_failure(sys.exception()):
        write_check.note_failure()
        detail = _("The server cannot save anything now: its disk may be full. Tell whoever runs it, then try again.")
        return _error_response(request, 507, "storage_full", _("Cannot save"), detail)
    detail = _("Something broke on the server. Try again; if it keeps happening, tell whoever runs it.")
    return _error_response(request, 500, "server_error", _("Server error"), detail)
