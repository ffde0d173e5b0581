"""Today's OpenAPI schema may only add to the released one, and may ask no more of a request."""

import json
from math import inf

import pytest
from django.test import Client

from tests.release.released import read

RELEASED = json.loads(read("openapi.json"))
PROSE = {"description", "title", "summary"}
LOWER_LIMITS = ("minimum", "minLength", "minItems")
UPPER_LIMITS = ("maximum", "maxLength", "maxItems")


@pytest.fixture(scope="module")
def today():
    return Client().get("/api/v1/schema/").json()


def schema_breaks(old, new, place, is_request):
    """How a program that relies on the `old` JSON Schema would fail with the `new` one."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        if old != new:
            yield f"{place} was {old!r}, and is {new!r}"
        return
    yield from required_breaks(old, new, place, is_request)
    if is_request:
        yield from limit_breaks(old, new, place)
    for keyword in old.keys() - PROSE - {"required", *LOWER_LIMITS, *UPPER_LIMITS}:
        if keyword in new:
            yield from keyword_breaks(keyword, old[keyword], new[keyword], f"{place}.{keyword}", is_request)
        else:
            yield f"{place}.{keyword} is gone"


def required_breaks(old, new, place, is_request):
    was_required = set(old.get("required", []))
    is_required = set(new.get("required", []))
    if is_request and is_required - was_required:
        yield f"{place} now requires {sorted(is_required - was_required)}"
    if not is_request and was_required - is_required:
        yield f"{place} no longer promises {sorted(was_required - is_required)}"


def limit_breaks(old, new, place):
    for limit in LOWER_LIMITS:
        if new.get(limit, -inf) > old.get(limit, -inf):
            yield f"{place}.{limit} has risen"
    for limit in UPPER_LIMITS:
        if new.get(limit, inf) < old.get(limit, inf):
            yield f"{place}.{limit} has fallen"


def keyword_breaks(keyword, old, new, place, is_request):
    if keyword == "properties":
        for name, field in old.items():
            yield from schema_breaks(field, new.get(name, "gone"), f"{place}.{name}", is_request)
    elif keyword in ("enum", "anyOf", "oneOf", "allOf"):
        for choice in old:
            if all(list(schema_breaks(choice, other, place, is_request)) for other in new):
                yield f"{place} has lost {choice!r}"
    else:
        yield from schema_breaks(old, new, place, is_request)


def content_breaks(old, new, place, is_request):
    for media_type, content in old.get("content", {}).items():
        schema = new.get("content", {}).get(media_type, {}).get("schema", "gone")
        yield from schema_breaks(content["schema"], schema, f"{place} {media_type}", is_request)


def parameter_breaks(old, new, place):
    was = {(parameter["in"], parameter["name"]): parameter for parameter in old.get("parameters", [])}
    now = {(parameter["in"], parameter["name"]): parameter for parameter in new.get("parameters", [])}
    for key, parameter in was.items():
        yield from schema_breaks(parameter["schema"], now.get(key, {}).get("schema", "gone"), f"{place} {key}", True)
    for key, parameter in now.items():
        if parameter.get("required") and not was.get(key, {}).get("required"):
            yield f"{place} now requires {key}"


def operation_breaks(old, new, place):
    # A generated client takes its method's name from the id, and its class's from the tags.
    for name in ("operationId", "tags", "security"):
        if old.get(name) != new.get(name):
            yield f"{place} {name} was {old.get(name)}, and is {new.get(name)}"
    yield from parameter_breaks(old, new, place)
    old_body = old.get("requestBody", {})
    new_body = new.get("requestBody", {})
    if new_body.get("required") and not old_body.get("required"):
        yield f"{place} now requires a body"
    yield from content_breaks(old_body, new_body, place, True)
    for status, response in old["responses"].items():
        if status in new["responses"]:
            yield from content_breaks(response, new["responses"][status], f"{place} {status}", False)
        else:
            yield f"{place} {status} is gone"


def test_every_released_operation_is_kept(today):
    breaks = []
    for path, operations in RELEASED["paths"].items():
        for method, old in operations.items():
            if new := today["paths"].get(path, {}).get(method):
                breaks += operation_breaks(old, new, f"{method} {path}")
            else:
                breaks.append(f"{method} {path} is gone")
    assert not breaks, "\n".join(breaks)


def test_every_released_component_and_field_is_kept(today):
    breaks = []
    for name, old in RELEASED["components"]["schemas"].items():
        new = today["components"]["schemas"].get(name, "gone")
        breaks += schema_breaks(old, new, name, is_request=name.endswith("Request"))
    for name, old in RELEASED["components"]["securitySchemes"].items():
        breaks += schema_breaks(old, today["components"]["securitySchemes"].get(name, "gone"), name, is_request=True)
    assert not breaks, "\n".join(breaks)


@pytest.mark.parametrize(
    ("old", "new", "is_request", "breaks"),
    [
        ({"properties": {"a": {}}}, {"properties": {"a": {}, "b": {}}}, True, False),
        ({"properties": {"title": {}}}, {"properties": {}}, False, True),
        ({"properties": {"a": {"type": "string"}}}, {"properties": {"a": {"type": "integer"}}}, False, True),
        ({}, {"required": ["a"]}, True, True),
        ({}, {"required": ["a"]}, False, False),
        ({"required": ["a"]}, {}, False, True),
        ({"enum": ["a"]}, {"enum": ["b", "a"]}, True, False),
        ({"enum": ["a", "b"]}, {"enum": ["a"]}, True, True),
        ({"maximum": 5}, {"maximum": 6}, True, False),
        ({}, {"maximum": 6}, True, True),
    ],
)
def test_the_comparison_tells_an_addition_from_a_break(old, new, is_request, breaks):
    assert bool(list(schema_breaks(old, new, "", is_request))) == breaks
