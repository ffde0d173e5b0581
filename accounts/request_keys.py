"""Telling a form that is sent again from a new one."""

import hashlib
import json

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac

KEY_HEADER = "Idempotency-Key"
KEY_FIELD = "request_key"
CSRF_FIELD = "csrfmiddlewaretoken"


def sent_key(request: HttpRequest) -> str:
    """htmx sends its key in a header, and a plain form in a field that static/js/request_keys.js adds.

    Until that script has loaded, the form's CSRF token serves: Django masks it anew for each page that it draws.
    """
    key = request.headers.get(KEY_HEADER) or request.POST.get(KEY_FIELD)
    if key:
        return key
    token = request.POST.get(CSRF_FIELD, "")
    return token if len(token) == CSRF_TOKEN_LENGTH else ""


def fields_of(request: HttpRequest) -> list[tuple[str, list[str]]]:
    return [(name, values) for name, values in request.POST.lists() if name not in (KEY_FIELD, CSRF_FIELD)]


def fingerprint(request: HttpRequest) -> bytes:
    """The same only for the same key, cookies, address, fields and files. Nobody else can work it out."""
    cookies = [request.COOKIES.get(name) for name in (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)]
    parts = [sent_key(request), cookies, request.get_full_path(), fields_of(request), _file_digests(request)]
    return salted_hmac("request fingerprint", json.dumps(parts), algorithm="sha256").digest()


def receipt_key(request: HttpRequest) -> str:
    """A key for this request alone, or empty. All the plain forms of a page send one key, so theirs will not do."""
    if KEY_HEADER in request.headers or not sent_key(request):
        return request.headers.get(KEY_HEADER, "")
    return fingerprint(request).hex()


def _file_digests(request: HttpRequest) -> list[str]:
    digests = []
    for _name, uploads in request.FILES.lists():
        for upload in uploads:
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            digests.append(digest.hexdigest())
    return digests
