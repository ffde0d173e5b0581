"""A field's value on its way in from a person and on its way out to one."""

import re
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.schema.base import Part, Text
from rules.schema.book import Book
from rules.schema.introspection import fields_of
from rules.schema.references import parts_of, section_of
from rules.sheet.derived import weapon_from
from rules.sheet.fields import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Field
from rules.sheet.model import LastingModifier, Loan
from rules.sheet.modifiers import lasting_terms, lasting_title, loan_title
from rules.state import Bonus, CarriedWeapon
from rules.words import Name, Refusal, Words, say, series, signed

WORDS: TypeAdapter[Words] = TypeAdapter(Words)
BOX_MARKS = ("[ ]", "[ / ]", "[ X ]")
# What keyboards and word processors put for a minus.
DASH = re.compile(r"[\u2010-\u2015\u2212]")
# PostgreSQL stores neither NUL nor half a surrogate pair.
UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff]")


def read_number(value: Any, label: Words, least: int, most: int) -> int:
    if isinstance(value, str):
        typed = DASH.sub("-", re.sub(r"\s", "", value))
        if re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
            value = int(typed)
    if type(value) is not int or not least <= value <= most:
        raise Refusal("out_of_range", "malformed", field=label, least=least, most=most)
    return value


def clean_text(text: str) -> str:
    # A line break may be CRLF, or the vertical tab that Word uses.
    return UNSTORABLE.sub("", "\n".join(text.splitlines())).strip()


def read_text(value: Any, label: Words, most: int) -> str:
    if not isinstance(value, str):
        raise Refusal("bad_value", "malformed", field=label)
    text = clean_text(value)
    if len(text) > most:
        raise Refusal("too_long", "malformed", field=label, most=most)
    return text if most >= TEXT_LENGTH else " ".join(text.split())


def read_flag(value: Any, label: Words) -> bool:
    if value not in (True, False, "1", "0", ""):
        raise Refusal("bad_value", "malformed", field=label)
    return value in (True, "1")


def read_value(book: Book, field: Field, value: Any) -> Any:
    """The value to store, from JSON or from what was typed. Whether a sheet or seat exists is the caller's to check."""
    if value is None and field.least <= 0:
        return None
    match field.shape:
        case "number" | "signed" | "box":
            return read_number(value, field.label, field.least, field.most)
        case "flag":
            return read_flag(value, field.label)
        case "text" | "sheet" | "seat" | "picture":
            return read_text(value, field.label, field.most)
        case "choice" if value == "" or (isinstance(value, str) and value in field.choices):
            return value
        case "arm" if value != "":
            return _read_weapon(book, value, field.label)
        case "bonus" if value != "":
            return _read_bonus(value, field.label)
        case "modifier" if value != "":
            return _read_modifier(book, value, field.label)
    if value == "":
        return None
    raise Refusal("bad_value", "malformed", field=field.label)


def _read_weapon(book: Book, value: Any, label: Words) -> dict[str, Any]:
    try:
        weapon = CarriedWeapon.model_validate({"base": value} if isinstance(value, str) else value)
    except ValidationError:
        raise Refusal("bad_value", "malformed", field=label) from None
    weapon = weapon.model_copy(update={"name": read_text(weapon.name, label, NAME_LENGTH)})
    is_identified = weapon.base in book.weapons if weapon.base else bool(weapon.name)
    if not is_identified or any(tag not in book.tags for tag in weapon.tags):
        raise Refusal("bad_value", "malformed", field=label)
    return weapon.model_dump(mode="json", exclude_defaults=True)


def _read_bonus(value: Any, label: Words) -> dict[str, Any]:
    try:
        return {"value": Bonus.model_validate(value).value}
    except ValidationError:
        raise Refusal("bad_value", "malformed", field=label) from None


def _read_modifier(book: Book, value: Any, label: Words) -> dict[str, Any]:
    try:
        lasting = LastingModifier.model_validate(value)
    except ValidationError:
        raise Refusal("bad_value", "malformed", field=label) from None
    if any(_has_unknown_id(book, part) for _key, part in parts_of(lasting)):
        raise Refusal("bad_value", "malformed", field=label)
    if lasting.does_nothing:
        raise Refusal("modifier_is_empty", "malformed")
    texts = {"label": _read_both(lasting.label, label, LINE_LENGTH), "text": _read_both(lasting.text, label, 4000)}
    return lasting.model_copy(update=texts).stored


def _has_unknown_id(book: Book, part: Part) -> bool:
    for name, declared in fields_of(type(part)).items():
        value = getattr(part, name)
        if declared.shape.referred and value:
            ids = [value] if isinstance(value, str) else value
            if any(item_id not in section_of(book, declared.shape.referred) for item_id in ids):
                return True
    return False


def _read_both(text: Text, label: Words, most: int) -> Text:
    return Text(ru=read_text(text.ru, label, most), en=read_text(text.en, label, most))


def shown(book: Book, field: Field, value: Any) -> Words:
    """A value as the log prints it. A seat is shown as a name, like a sheet."""
    if field.level_name:
        return field.level_name(book, value or 0)
    match field.shape:
        case "number":
            return value or 0
        case "signed":
            return signed(value or 0)
        case "box":
            return BOX_MARKS[value or 0]
        case "flag":
            return say("yes" if value else "no")
        case _ if not value:
            return "—"
        case "choice":
            return field.choices.get(value, value)
        case "sheet" | "seat":
            return Name(sheet=value)
        case "arm":
            carried = CarriedWeapon.model_validate(value)
            name = weapon_from(book, carried).name
            return series([name, say(f"until_{carried.until}")], " · ") if carried.until else name
        case "modifier":
            lasting = LastingModifier.model_validate(value)
            return series([lasting_title(book, lasting), lasting_terms(book, lasting)], " · ")
        case "loan":
            loan = Loan.model_validate(value)
            return series([loan_title(book, loan), say(f"until_{loan.until}")], " · ")
        case "bonus":
            return signed(Bonus.model_validate(value).value)
        case "words":
            return WORDS.validate_python(value)
        case "text":
            return value
    return "…"
