"""A form acts once, however often it is sent: a repeat waits for the first, and gets its answer with its cookies."""

import hashlib
import json
import time
from base64 import b64decode, b64encode, urlsafe_b64encode
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import IntegrityError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CsrfViewMiddleware
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Submission
from accounts.request_keys import fingerprint, sent_key

KEPT_FOR = timedelta(days=7)
ABANDONED_AFTER = timedelta(minutes=2)
"""By then a request with no answer is taken to have died with its server, and a repeat is carried out."""
LONGEST_WAIT_SECONDS = 30
POLL_SECONDS = 0.05

View = Callable[..., HttpResponse]
AnyView = TypeVar("AnyView", bound=View)


def safe_to_repeat(view: AnyView) -> AnyView:
    """Spare a busy view the two commits that keep its answer. It must only read, or keep a receipt of its own."""
    view.safe_to_repeat = True  # type: ignore[attr-defined]
    return view


class AnswerStore:
    """The place of one request's answer.

    An answer may hold a new token or a session's cookie. So it is encrypted with the request's fingerprint, which is
    not stored: only a repeat of the request can read it.
    """

    def __init__(self, request: HttpRequest) -> None:
        secret = fingerprint(request)
        self._cipher = Fernet(urlsafe_b64encode(secret))
        self._digest = hashlib.sha256(secret).hexdigest()
        self._row = Submission.objects.filter(digest=self._digest)

    def claim(self) -> HttpResponse | None:
        """Returns None if this request is the one to act, and otherwise what to answer it."""
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while time.monotonic() < deadline:
            try:
                submission, is_first = Submission.objects.get_or_create(digest=self._digest)
            except IntegrityError:
                # The first request held the row when this one tried to make it, and has let go since.
                continue
            if is_first:
                return None
            if submission.answer:
                return _response_from(self._cipher.decrypt(submission.answer))
            if submission.at < timezone.now() - ABANDONED_AFTER:
                self._row.filter(at=submission.at, answer="").delete()
            if settings.POSTGRESQL:
                # The first request may need this connection from the pool.
                connection.close()
            time.sleep(POLL_SECONDS)
        sentence = _("The server is still working on this. Try again: nothing will be done twice.")
        return HttpResponse(sentence, status=503, content_type="text/plain; charset=utf-8")

    def keep(self, response: HttpResponse) -> None:
        self._row.update(answer=self._cipher.encrypt(_json_of(response)).decode())
        Submission.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()

    def release(self) -> None:
        self._row.delete()


class Attempt:
    """One POST on its way through the middleware."""

    def __init__(self) -> None:
        self._claimed: AnswerStore | None = None
        self._earlier_answer: HttpResponse | None = None
        self._has_written = False

    def begin(self, request: HttpRequest) -> HttpResponse | None:
        """Returns None if the view is to run."""
        store = AnswerStore(request)
        self._earlier_answer = store.claim()
        if self._earlier_answer is None:
            self._claimed = store
            return None
        # The inner middleware would add its own cookies to the earlier answer, so it is given a blank one.
        return HttpResponse()

    def watch_query(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if self._claimed and sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self._has_written = True
        return execute(sql, *arguments)

    def finish(self, response: HttpResponse) -> HttpResponse:
        """A refusal is not kept, nor an answer that wrote nothing, so a repeat of either is judged afresh."""
        if self._claimed is None:
            return self._earlier_answer or response
        if self._has_written and response.status_code < 400:
            self._claimed.keep(response)
        else:
            self._claimed.release()
        return response


class OnceMiddleware:
    """It stands outside the session's middleware, so that the answer that it keeps has its cookies."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response
        self.csrf = CsrfViewMiddleware(get_response)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return self.get_response(request)
        attempt = request.attempt = Attempt()  # type: ignore[attr-defined]
        with connection.execute_wrapper(attempt.watch_query):
            response = self.get_response(request)
        return attempt.finish(response)

    def process_view(self, request: HttpRequest, view: View, args: Any, kwargs: Any) -> HttpResponse | None:
        # The API, which is exempt from the CSRF check, has receipts of its own.
        is_exempt = hasattr(view, "csrf_exempt") or hasattr(view, "safe_to_repeat")
        if request.method != "POST" or is_exempt:
            return None
        refusal = self.csrf.process_view(request, view, args, kwargs)
        if refusal or not sent_key(request):
            return refusal
        return request.attempt.begin(request)  # type: ignore[attr-defined]


def _json_of(response: HttpResponse) -> bytes:
    answer = {
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "body": b64encode(response.content).decode(),
    }
    return json.dumps(answer).encode()


def _response_from(stored: bytes) -> HttpResponse:
    answer = json.loads(stored)
    location = answer["headers"].get("Location")
    response = HttpResponseRedirect(location) if location else HttpResponse(b64decode(answer["body"]))
    response.status_code = answer["status"]
    for name, value in answer["headers"].items():
        response[name] = value
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    return response
