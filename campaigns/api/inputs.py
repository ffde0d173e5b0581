"""Reading and checking a request's body or query."""

from typing import IO, Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from pydantic_core import from_json
from rest_framework import exceptions, serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request

from campaigns.errors import Denied

MAX_IDS = 50
MAX_QUOTED_LENGTH = 60
"""How much of the caller's own text an error message repeats."""


class RequestSerializer(serializers.Serializer):
    """The fields of a body or a query."""

    # A new field of a released write takes `required=False` and no default. A default would enter the request's
    # fingerprint, and a retry from before the upgrade would be taken for another request.


class AnyObject(RequestSerializer):
    """A body whose fields depend on what it answers."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data) | dict(data)


class Upload(RequestSerializer):
    file = serializers.FileField(allow_empty_file=True)


class IdListField(serializers.ListField):
    child = serializers.CharField()

    def __init__(self, max_length: int = MAX_IDS, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)


class StrictJSONParser(JSONParser):
    """The standard parser recurses without a limit, and accepts lone surrogates, which no database can store."""

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            return from_json(stream.read().decode("utf-8-sig"), allow_inf_nan=False)
        except ValueError as error:
            raise exceptions.ParseError(_("The body is not JSON in UTF-8: %(why)s.") % {"why": error}) from None


def validated_input(serializer_class: type[RequestSerializer], request: Request) -> dict[str, Any]:
    given = _raw_input(request)
    # A QueryDict is a dict too, but holds a query or a form.
    is_json_object = isinstance(given, dict) and not isinstance(given, QueryDict)
    if is_json_object and serializer_class is not AnyObject:
        # Null means the same as leaving the field out.
        given = {name: value for name, value in given.items() if value is not None}
    serializer = serializer_class(data=given)
    serializer.is_valid(raise_exception=True)
    if is_json_object:
        _refuse_unknown_fields(given, serializer.validated_data)
    return dict(serializer.validated_data)


def _raw_input(request: Request) -> Any:
    try:
        given = request.query_params if request.method in ("GET", "HEAD") else request.data
    except exceptions.UnsupportedMediaType as error:
        raise exceptions.ParseError(error.detail) from None
    if isinstance(given, QueryDict) and not given:
        # An empty form would be read as "every flag off".
        return {}
    return given


def _refuse_unknown_fields(given: dict[str, Any], validated: dict[str, Any]) -> None:
    """A misspelt `secret` must not make a public roll."""
    unknown = given.keys() - validated.keys()
    if unknown:
        sentence = _("There is no field “%(name)s” here.") % {"name": min(unknown)[:MAX_QUOTED_LENGTH]}
        raise Denied("malformed", "malformed", sentence)
