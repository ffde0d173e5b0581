"""Pages that have no socket and keep themselves up to date by asking: see `static/js/refresh.js`.

Such a page has a version, a digest of whatever moves when its content does. An open page sends its version back every
few seconds, and is drawn again only if that differs.
"""

import hashlib

from django.http import HttpRequest


def version_of(*sources: object) -> str:
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:16]


def already_shows(request: HttpRequest, version: str) -> bool:
    return request.GET.get("shown") == version
