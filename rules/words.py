"""What the engine says, kept as data until a reader's language and rights are known."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Literal

from rules.schema.base import Part, Text


class Name(Part):
    """A sheet's name, which a reader may not be allowed to know."""

    sheet: str


class Phrase(Part):
    """A sentence of phrases.toml. Logs store its code, so a code is never removed or given another meaning."""

    code: str
    values: "dict[str, Words]" = {}


class Series(Part):
    items: "tuple[Words, ...]"
    gap: str = ", "


Words = str | int | Name | Phrase | Series | Text
Phrase.model_rebuild()
Series.model_rebuild()

Cause = Literal["malformed", "forbidden", "missing", "rules"]


class Refusal(Exception):
    """Why something cannot be done. Nothing has changed."""

    def __init__(self, code: str, cause: Cause = "rules", /, **values: Words) -> None:
        super().__init__(code)
        self.code = code
        self.cause = cause
        self.words: Words = say(code, **values)


def say(code: str, /, **values: Words) -> Phrase:
    return Phrase(code=code, values=values)


def series(items: Iterable[Words], gap: str = ", ") -> Series:
    """The items with a gap between them. Empty ones are left out, but a 0 stays."""
    return Series(items=tuple(item for item in items if item or item == 0), gap=gap)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


@cache
def phrases() -> dict[str, Text]:
    pairs = tomllib.loads(files("rules").joinpath("phrases.toml").read_text("utf-8"))
    return {code: Text(en=en, ru=ru) for code, (en, ru) in pairs.items()}


class _Value(str):
    """In a phrase, `{count:one|other}` or `{count:one|few|many}` gives the form of a word that agrees with `count`."""

    def __format__(self, forms: str) -> str:
        return _agreeing_form(self, forms.split("|")) if forms else self


def _agreeing_form(number: str, forms: list[str]) -> str:
    """Two forms are English, and three are Russian."""
    if len(forms) == 2:
        return forms[0] if number == "1" else forms[1]
    one, few, many = forms
    is_teen = number[-2:-1] == "1"
    if number.endswith("1") and not is_teen:
        return one
    if number.endswith(("2", "3", "4")) and not is_teen:
        return few
    return many


def render(words: Words, language: str, name_of: Callable[[str], str] = str) -> str:
    """Plain text, which whoever shows it must escape."""
    match words:
        case Text():
            return words.in_language(language)
        case Name():
            return name_of(words.sheet)
        case Phrase():
            values = {name: _Value(render(value, language, name_of)) for name, value in words.values.items()}
            return phrases()[words.code].in_language(language).format_map(values)
        case Series():
            return words.gap.join(render(item, language, name_of) for item in words.items)
    return str(words)


def named_in(words: Words) -> Iterator[str]:
    """The keys of the sheets that these words name."""
    if isinstance(words, Name):
        yield words.sheet
    elif isinstance(words, Phrase):
        for value in words.values.values():
            yield from named_in(value)
    elif isinstance(words, Series):
        for item in words.items:
            yield from named_in(item)


# Stress marks, a soft hyphen, and marks of no width.
UNREAD_MARKS = re.compile("[\u0300\u0301\u00ad\u200b-\u200f\u2060\ufeff]")


def fold(text: str) -> str:
    """Text in the form in which searches and typed names are compared, the same on every database.

    Events store their words in this form, so a change to it needs a migration that clears `Event.folded`.
    """
    unmarked = UNREAD_MARKS.sub("", unicodedata.normalize("NFKD", text))
    normal = unicodedata.normalize("NFC", unmarked)
    return " ".join(normal.casefold().replace("ё", "е").split())
