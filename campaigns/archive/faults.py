"""The refusals of an imported file. Most name the place in the file where the fault is."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.errors import Denied

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value in the file."""
Valid = TypeVar("Valid")


def bad_file(sentence: str, code: str = "bad_archive", **details: Any) -> Denied:
    return Denied(code, "malformed", sentence, **details)


def not_an_archive() -> Denied:
    return bad_file(_("This is not a file exported from Muster. Choose the .json file itself, as it was downloaded."))


def fault(place: Place, why: str) -> Denied:
    """`place` is printed as a path into the file, such as `sheets[2].values.stats.luck`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in place)
    field = "".join(steps).removeprefix(".")[:300]
    return bad_file(_("The file has a fault at %(field)s: %(why)s") % {"field": field, "why": why}, field=field)


def unknown(place: Place, name: object) -> Denied:
    return fault(place, _("“%(name)s” is not in the file or its rulebook.") % {"name": str(name)[:60]})


def wrong_value(place: Place) -> Denied:
    return fault(place, _("This value does not belong here."))


def too_many(place: Place, most: int) -> Denied:
    return fault(place, _("There may be at most %(most)d of these.") % {"most": most})


def too_deep(place: Place) -> Denied:
    return fault(place, _("It is nested too deeply."))


def no_such_field(place: Place) -> Denied:
    return fault(place, _("There is no such field."))


def repeated(place: Place) -> Denied:
    return fault(place, _("It is there twice."))


def missing(place: Place) -> Denied:
    return fault(place, _("It is missing."))


def validated(validate: Callable[[Any], Valid], value: Any, place: Place = ()) -> Valid:
    """Run a pydantic validator, and turn its first error into a refusal."""
    try:
        return validate(value)
    except ValidationError as errors:
        error = errors.errors(include_url=False)[0]
    place += _place_in(value, error["loc"])
    match error["type"]:
        case "missing":
            raise missing((*place, error["loc"][-1]))
        case "union_tag_invalid" | "union_tag_not_found":
            tag_field = error["ctx"]["discriminator"].strip("'")
            raise wrong_value((*place, tag_field))
        case "too_long":
            raise too_many(place, error["ctx"]["max_length"])
        case "extra_forbidden":
            raise no_such_field(place)
    raise wrong_value(place)


def _place_in(value: Any, steps: tuple[Any, ...]) -> Place:
    """pydantic's path also names the members of unions, which a reader would not find in the file."""
    found = []
    for step in steps:
        is_key = isinstance(value, dict) and step in value
        is_index = isinstance(value, list) and step in range(len(value))
        if is_key or is_index:
            found.append(step)
            value = value[step]
    return tuple(found)
