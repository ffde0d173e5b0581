"""Reading a large JSON object piece by piece, so that it neither fills memory nor holds up other threads.

Only the outer object and its lists are walked here. The standard `json` module parses each piece.

ijson is not used. Its C parser turns half of a surrogate pair into other text without an error, its Python parser is
several times slower, and neither gives the line of an error or limits the size of a value.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns.archive.faults import Place, bad_file, fault, not_an_archive, repeated, too_deep, wrong_value
from campaigns.archive.storable import UNSTORABLE
from campaigns.errors import Denied

MAX_PIECE = 4_000_000
"""Characters in one event, sheet, rulebook or picture."""
MAX_MEMBERS = 50
QUOTED_LENGTH = 30
SPACE = re.compile(r"[ \t\r\n]+")
DECODER = json.JSONDecoder()


def pieces(file: IO[bytes]) -> Iterator[tuple[Place, Any]]:
    """Each member of the object under `(name,)`. A list comes empty, and then its items under `(name, index)`."""
    scanner = _Scanner(file)
    if not scanner.peek():
        raise bad_file(_("The file is empty."))
    if not scanner.accept("{"):
        raise not_an_archive()
    names: set[str] = set()
    for _index in scanner.items_until("}"):
        name = scanner.read_name()
        if len(names) == MAX_MEMBERS or UNSTORABLE.search(name):
            raise not_an_archive()
        if name in names:
            raise repeated((name,))
        names.add(name)
        scanner.expect(":")
        yield from _pieces_of_member(scanner, name)
    if scanner.peek():
        raise scanner.syntax_error()


def _pieces_of_member(scanner: "_Scanner", name: str) -> Iterator[tuple[Place, Any]]:
    if not scanner.accept("["):
        yield (name,), scanner.read_value((name,))
        return
    yield (name,), []
    for index in scanner.items_until("]"):
        place = (name, index)
        yield place, scanner.read_value(place)


class _Scanner:
    """Keeps enough of the file in a buffer for the longest piece that may begin at the present position."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self.file = file
        self.decoder = codecs.getincrementaldecoder("utf-8-sig")()
        self.buffer = ""
        self.position = 0
        self.lines_before_buffer = 0
        self.file_ended = False

    def peek(self) -> str:
        """Skip spaces and return the next character, or an empty string at the file's end."""
        while True:
            self._fill_buffer()
            space = SPACE.match(self.buffer, self.position)
            if not space:
                return self.buffer[self.position : self.position + 1]
            self.position = space.end()

    def accept(self, character: str) -> bool:
        """Step over this character if it comes next."""
        if self.peek() != character:
            return False
        self.position += 1
        return True

    def expect(self, character: str) -> None:
        if not self.accept(character):
            raise self.syntax_error()

    def items_until(self, closing_bracket: str) -> Iterator[int]:
        """Yield each item's index, and step over the commas. The caller reads the item."""
        index = 0
        while not self.accept(closing_bracket):
            if index:
                self.expect(",")
            yield index
            index += 1

    def read_name(self) -> str:
        if self.peek() != '"':
            raise self.syntax_error()
        return str(self.read_value(()))

    def read_value(self, place: Place) -> Any:
        self.peek()
        start = self.position
        try:
            value, self.position = DECODER.raw_decode(self.buffer, start)
        except json.JSONDecodeError as error:
            is_open_string = error.msg.startswith("Unterminated")
            self.position = len(self.buffer) if is_open_string else error.pos
            self._check_length(start, place)
            raise self.syntax_error() from None
        except RecursionError:
            raise too_deep(place) from None
        except ValueError:  # A number of thousands of digits.
            raise wrong_value(place) from None
        self._check_length(start, place)
        return value

    def syntax_error(self) -> Denied:
        if self.position >= len(self.buffer):
            return bad_file(_("The file is cut short. Download it again."))
        line = self.lines_before_buffer + self.buffer.count("\n", 0, self.position) + 1
        following = self.buffer[self.position : self.position + QUOTED_LENGTH]
        near = UNSTORABLE.sub("", following.partition("\n")[0])
        sentence = _("The file is not valid JSON at line %(line)d, near “%(near)s”.")
        return bad_file(sentence % {"line": line, "near": near})

    def _check_length(self, start: int, place: Place) -> None:
        if self.position - start >= MAX_PIECE:
            raise fault(place, _("It is longer than %(most)d characters.") % {"most": MAX_PIECE})

    def _fill_buffer(self) -> None:
        while not self.file_ended and len(self.buffer) - self.position < MAX_PIECE:
            self.lines_before_buffer += self.buffer.count("\n", 0, self.position)
            self.buffer = self.buffer[self.position :] + self._read_text()
            self.position = 0

    def _read_text(self) -> str:
        content = self.file.read(MAX_PIECE)
        self.file_ended = not content
        try:
            return self.decoder.decode(content, final=self.file_ended)
        except UnicodeError:
            raise bad_file(_("The file is not whole text in UTF-8. Download it again, or save it as UTF-8.")) from None
