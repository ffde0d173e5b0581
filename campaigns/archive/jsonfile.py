"""Reading a large JSON object piece by piece, so that it neither fills memory nor holds up other threads."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns.archive.faults import Place, bad_file, fault, repeated, unfit
from campaigns.errors import Denied

MAX_PIECE = 4_000_000
"""Characters in one event, sheet, rulebook or portrait."""
MAX_DEPTH = 60
MAX_NUMBER = 10**12
MAX_MEMBERS = 50
SPACE = re.compile(r"[ \t\r\n]*")
# No database stores a NUL or half of a surrogate pair.
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
DECODER = json.JSONDecoder()


def pieces(file: IO[bytes]) -> Iterator[tuple[Place, Any]]:
    """Each member of the object under `(name,)`. A list comes empty, and then its items under `(name, index)`."""
    text, names = _Text(file), set[str]()
    if not text.next_character():
        raise bad_file(_("The file is empty."))
    if not text.takes("{"):
        raise not_an_archive()
    for _number in text.items_until("}"):
        if text.next_character() != '"':
            raise text.broken()
        name = text.value(())
        if len(names) == MAX_MEMBERS or UNSTORABLE.search(name):
            raise not_an_archive()
        if name in names:
            raise repeated((name,))
        names.add(name)
        text.expect(":")
        if text.takes("["):
            yield (name,), []
            yield from (((name, index), text.value((name, index))) for index in text.items_until("]"))
        else:
            yield (name,), text.value((name,))
    if text.next_character():
        raise text.broken()


def not_an_archive() -> Denied:
    return bad_file(_("This is not a file exported from Muster. Choose the .json file itself, as it was downloaded."))


def check_storable(value: Any, place: Place) -> int:
    """Refuse what JSON allows and a database or a template does not. Returns how many values it holds."""
    held = 0
    if isinstance(value, str):
        if UNSTORABLE.search(value):
            raise fault(place, _("It holds a character that cannot be stored."))
    elif isinstance(value, dict | list):
        if len(place) > MAX_DEPTH:
            raise _too_deep(place[:3])
        if isinstance(value, dict):
            check_storable("".join(value), place)
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            held += 1 + (check_storable(item, (*place, step)) if item else 0)
    elif value and not abs(value) <= MAX_NUMBER:
        raise unfit(place)
    return held


def _too_deep(place: Place) -> Denied:
    return fault(place, _("It is nested too deeply."))


class _Text:
    """A window on the file that always reaches one piece ahead."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self.decoder = codecs.getincrementaldecoder("utf-8-sig")()
        self.file, self.window, self.at, self.lines_passed, self.ended = file, "", 0, 0, False

    def _slide(self) -> None:
        while not self.ended and len(self.window) - self.at < MAX_PIECE:
            content = self.file.read(MAX_PIECE)
            self.ended = not content
            self.lines_passed += self.window.count("\n", 0, self.at)
            try:
                self.window, self.at = self.window[self.at :] + self.decoder.decode(content, self.ended), 0
            except UnicodeError:
                raise bad_file(
                    _("The file is not whole text in UTF-8. Download it again, or save it as UTF-8.")
                ) from None

    def next_character(self) -> str:
        """The next one that is not a space, or nothing at the file's end."""
        while True:
            self._slide()
            space = SPACE.match(self.window, self.at)
            if not space or space.end() == self.at:
                return self.window[self.at : self.at + 1]
            self.at = space.end()

    def takes(self, character: str) -> bool:
        found = self.next_character() == character
        self.at += found
        return found

    def expect(self, character: str) -> None:
        if not self.takes(character):
            raise self.broken()

    def items_until(self, closing: str) -> Iterator[int]:
        index = 0
        while not self.takes(closing):
            if index:
                self.expect(",")
            yield index
            index += 1

    def value(self, place: Place) -> Any:
        self.next_character()
        start = self.at
        try:
            value, self.at = DECODER.raw_decode(self.window, start)
        except json.JSONDecodeError as error:
            self.at = len(self.window) if error.msg.startswith("Unterminated") else error.pos
            if self.at - start < MAX_PIECE:
                raise self.broken() from None
        except RecursionError:
            raise _too_deep(place) from None
        except ValueError:  # A number of thousands of digits.
            raise unfit(place) from None
        if self.at - start >= MAX_PIECE:
            raise fault(place, _("It is longer than %(most)d characters.") % {"most": MAX_PIECE})
        return value

    def broken(self) -> Denied:
        if self.at >= len(self.window):
            return bad_file(_("The file is cut short. Download it again."))
        line = self.lines_passed + self.window.count("\n", 0, self.at) + 1
        near = UNSTORABLE.sub("", self.window[self.at : self.at + 30].partition("\n")[0])
        return bad_file(
            _("The file is not valid JSON at line %(line)d, near “%(near)s”.") % {"line": line, "near": near}
        )
