"""An operation declares its request and its response once, for both the server and the OpenAPI schema.

Clients are generated from the schema, so these names are public: an operation's function is its `operationId`, its
module is its tag, and its request and response classes are components.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponseBase
from django.urls import URLPattern, path
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.signed_in import user_of
from campaigns.actions.idempotency import WriteRequest
from campaigns.api.inputs import AnyObject, RequestSerializer, StrictJSONParser, Upload, validated_input
from campaigns.api.responses import Refused
from campaigns.errors import status_of
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer, sentence_of, viewer_for
from rules.words import Refusal

CAMPAIGN = "campaigns/<slug:campaign_id>/"
REFUSALS = {
    400: "The request is malformed.",
    401: "There is no valid token.",
    403: "The caller's role does not allow it.",
    404: "Nothing is there, or the caller may not know of it.",
    409: "The rules or the state refuse it. Nothing has changed.",
    413: "The body is too large.",
    429: "Too many requests in one minute.",
}
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="Any text. A repeat with the same key gets the first outcome."
)


@dataclass
class Call:
    """One request, with its body or query already checked in `data`."""

    request: Request
    campaign_id: str
    data: dict[str, Any]

    @property
    def user(self) -> User:
        return user_of(self.request)

    @cached_property
    def viewer(self) -> Viewer:
        return viewer_for(self.user.pk, self.campaign_id)

    @property
    def write_request(self) -> WriteRequest:
        """The first argument of every action."""
        key = self.request.headers.get("Idempotency-Key", "")
        content = {name: _fingerprint(value) for name, value in self.data.items()} if key else None
        return WriteRequest(self.user, key, [self.request.method, self.request.path, content])


def _fingerprint(value: Any) -> Any:
    if not isinstance(value, UploadedFile):
        return value
    digest = hashlib.sha256()
    for chunk in value.chunks():
        digest.update(chunk)
    value.seek(0)
    return digest.hexdigest()


@dataclass(frozen=True)
class Operation:
    function: Callable[..., Any]
    response_type: Any
    serializer: type[RequestSerializer] | None
    status: int
    media_type: str

    @property
    def takes_upload(self) -> bool:
        return self.serializer is not None and issubclass(self.serializer, Upload)

    def serve(self, request: Request, campaign_id: str = "", **url_arguments: Any) -> HttpResponseBase:
        call = Call(request, campaign_id, data={})
        try:
            if campaign_id:
                # Before the body is read, so that an outsider learns nothing from how it is refused.
                call.viewer = viewer_for(call.user.pk, campaign_id)
            if self.serializer:
                call.data = validated_input(self.serializer, request)
            result = self.function(call, **url_arguments)
        except Refusal as refusal:
            body = {"code": refusal.code, "detail": sentence_of(refusal, call.user.pk, campaign_id)}
            return Response(getattr(refusal, "details", {}) | body, status_of(refusal))
        if isinstance(result, HttpResponseBase):
            return result
        return Response(result.as_json() if isinstance(result, Shape) else result, self.status)


def operation(
    response_type: Any,
    serializer: type[RequestSerializer] | None = None,
    status: int = 200,
    media_type: str = "application/json",
) -> Callable[[Callable[..., Any]], Operation]:
    """Declare `function(call, …)`, which returns a `response_type` or a response. Its docstring is published."""
    return lambda function: Operation(function, response_type, serializer, status, media_type)


def route(address: str, name: str, **operations: Operation) -> URLPattern:
    """`route(CAMPAIGN + "sheets/", "api_sheets", get=list_sheets, post=add_sheet)`."""
    takes_upload = any(declared.takes_upload for declared in operations.values())
    attributes: dict[str, Any] = {"parser_classes": [MultiPartParser if takes_upload else StrictJSONParser]}
    for method, declared in operations.items():
        attributes[method] = _view_method(method, declared)
    view: type[APIView] = type(name, (APIView,), attributes)
    return path(address, never_cache(view.as_view()), name=name)


def _view_method(method: str, declared: Operation) -> Callable[..., HttpResponseBase]:
    function = declared.function
    summary, _blank_line, description = (function.__doc__ or "").partition("\n\n")
    success = {(declared.status, declared.media_type): OpenApiResponse(declared.response_type, "Done.")}
    refusals = {status: OpenApiResponse(Refused, reason) for status, reason in REFUSALS.items()}

    @extend_schema(
        operation_id=function.__name__,
        tags=[function.__module__.rpartition(".")[2]],
        summary=summary,
        description=" ".join(description.split()),
        responses=success | refusals,
        **_input_schema(method, declared.serializer),
    )
    def handle(view: APIView, request: Request, **url_arguments: Any) -> HttpResponseBase:
        return declared.serve(request, **url_arguments)

    return handle


def _input_schema(method: str, serializer: type[RequestSerializer] | None) -> dict[str, Any]:
    if method == "get":
        return {"parameters": [serializer] if serializer else [], "request": None}
    return {"parameters": [IDEMPOTENCY_KEY], "request": dict if serializer is AnyObject else serializer}
