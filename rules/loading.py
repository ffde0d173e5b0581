"""From a rulebook's TOML to a `Book`, or to the list of what is wrong with it."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.schema.book import FORMAT, Book
from rules.schema.references import Fault, faults_in

MAX_BYTES = 512 * 1024
MAX_FAULTS = 50


class BadBook(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults[:MAX_FAULTS]


@cache
def shipped() -> dict[str, str]:
    """The TOML of each rulebook that comes with Muster, by id."""
    paths = sorted(files("rules").joinpath("books").iterdir(), key=lambda path: path.name)
    return {path.name.removesuffix(".toml"): path.read_text("utf-8") for path in paths if path.name.endswith(".toml")}


@lru_cache(maxsize=64)
def load(source: str) -> Book:
    if len(source.encode()) > MAX_BYTES:
        raise BadBook(Fault("book_too_big", values={"limit": MAX_BYTES // 1024}))
    data = _parse(source)
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise BadBook(Fault("book_newer_format", ("format",), {"found": version, "known": FORMAT}))
    try:
        book = Book.model_validate(data)
    except ValidationError as error:
        raise BadBook(*map(_fault, error.errors())) from None
    if faults := list(faults_in(book)):
        raise BadBook(*faults)
    return book


def _parse(source: str) -> dict[str, object]:
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise BadBook(Fault("book_syntax", values={"cause": str(error)}, line=int(line[1]) if line else None)) from None
    except RecursionError:
        raise BadBook(Fault("book_too_deep")) from None


def _fault(error: ErrorDetails) -> Fault:
    return Fault("book_bad_value", error["loc"], {"cause": error["msg"]})
