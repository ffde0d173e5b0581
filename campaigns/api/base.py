"""What every route shares. An operation says what it takes and gives, once, for both the server and the schema."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponseBase, QueryDict
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import ConfigDict, Field
from pydantic_core import from_json
from rest_framework import exceptions, serializers
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.request import Request as HttpRequest
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.signed_in import user_of
from campaigns.actions.idempotency import WriteRequest
from campaigns.errors import Denied, status_of
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer, sentence_of, viewer_for
from rules.words import Refusal

CAMPAIGN = "campaigns/<slug:campaign_id>/"
MAX_IDS = 50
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


class Refused(Shape):
    model_config = ConfigDict(extra="allow")

    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="A sentence in the language of `Accept-Language`.")


class Created(Shape):
    id: str


class Listing(Shape):
    next: str | None = Field(description="The address of the next page.")


class RequestSerializer(serializers.Serializer):
    """The fields of a body or a query."""


class AnyObject(RequestSerializer):
    """A body whose fields depend on what it answers."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data) | dict(data)


class Ids(serializers.ListField):
    child = serializers.CharField()

    def __init__(self, max_length: int = MAX_IDS, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)


class Upload(RequestSerializer):
    file = serializers.FileField(allow_empty_file=True)


class BoundedJSON(JSONParser):
    """The standard parser recurses without a limit, and lets through halves of characters that nothing can store."""

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            return from_json(stream.read().decode("utf-8-sig"), allow_inf_nan=False)
        except ValueError as error:
            raise exceptions.ParseError(_("The body is not JSON in UTF-8: %(why)s.") % {"why": error}) from None


@dataclass
class Call:
    """One request, with its body or query already checked in `data`."""

    http: HttpRequest
    campaign_id: str
    data: dict[str, Any]

    @property
    def user(self) -> User:
        return user_of(self.http)

    @cached_property
    def viewer(self) -> Viewer:
        return viewer_for(self.user.pk, self.campaign_id)

    @property
    def request(self) -> WriteRequest:
        """What an action takes."""
        key = self.http.headers.get("Idempotency-Key", "")
        content = {name: _fingerprint(value) for name, value in self.data.items()} if key else None
        return WriteRequest(self.user, key, [self.http.method, self.http.path, content])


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
    work: Callable[..., Any]
    gives: Any
    takes: type[RequestSerializer] | None
    status: int
    media_type: str

    def serve(self, http: HttpRequest, campaign_id: str = "", **names: Any) -> HttpResponseBase:
        call = Call(http, campaign_id, {})
        try:
            if campaign_id:
                # Before the body is read, so that an outsider learns nothing from how it is refused.
                call.viewer  # noqa: B018
            call.data = _checked(self.takes, http) if self.takes else {}
            answer = self.work(call, **names)
        except Refusal as refusal:
            body = {"code": refusal.code, "detail": sentence_of(refusal, call.user.pk, campaign_id)}
            return Response(getattr(refusal, "details", {}) | body, status_of(refusal))
        if isinstance(answer, HttpResponseBase):
            return answer
        return Response(answer.as_json() if isinstance(answer, Shape) else answer, self.status)


def operation(
    gives: Any, takes: type[RequestSerializer] | None = None, status: int = 200, media_type: str = "application/json"
) -> Callable[[Callable[..., Any]], Operation]:
    """Declare `work(call, …)`, which returns a `gives` or a response. Its name and docstring go into the schema."""
    return lambda work: Operation(work, gives, takes, status, media_type)


def _checked(takes: type[RequestSerializer], http: HttpRequest) -> dict[str, Any]:
    try:
        given = http.query_params if http.method in ("GET", "HEAD") else http.data
    except exceptions.UnsupportedMediaType as error:
        raise exceptions.ParseError(error.detail) from None
    if isinstance(given, QueryDict) and not given:
        # An empty form would be read as "every flag off".
        given = {}
    if type(given) is dict and takes is not AnyObject:
        given = {name: value for name, value in given.items() if value is not None}
    serializer = takes(data=given)
    serializer.is_valid(raise_exception=True)
    # A misspelt `secret` must not make a public roll.
    if type(given) is dict and (unknown := given.keys() - serializer.validated_data.keys()):
        sentence = _("There is no field “%(name)s” here.") % {"name": min(unknown)[:60]}
        raise Denied("malformed", "malformed", sentence)
    return dict(serializer.validated_data)


def route(address: str, name: str, **operations: Operation) -> URLPattern:
    """`route(CAMPAIGN + "sheets/", "api_sheets", get=list_sheets, post=add_sheet)`."""
    uploads = any(each.takes and issubclass(each.takes, Upload) for each in operations.values())
    members: Mapping[str, Any] = {method: _handler(method, each) for method, each in operations.items()}
    view: type[APIView] = type(
        name, (APIView,), {"parser_classes": [MultiPartParser if uploads else BoundedJSON], **members}
    )
    return path(address, never_cache(view.as_view()), name=name)


def _handler(method: str, declared: Operation) -> Callable[..., HttpResponseBase]:
    def handle(view: APIView, http: HttpRequest, **names: Any) -> HttpResponseBase:
        return declared.serve(http, **names)

    work, reads = declared.work, method == "get"
    summary, _gap, description = (work.__doc__ or "").partition("\n\n")
    refusals = {status: OpenApiResponse(Refused, why) for status, why in REFUSALS.items()}
    return extend_schema(
        operation_id=work.__name__,
        tags=[work.__module__.rpartition(".")[2]],
        summary=summary,
        description=" ".join(description.split()),
        parameters=([declared.takes] if declared.takes else []) if reads else [IDEMPOTENCY_KEY],
        request=None if reads else dict if declared.takes is AnyObject else declared.takes,
        responses={(declared.status, declared.media_type): OpenApiResponse(declared.gives, "Done."), **refusals},
    )(handle)
