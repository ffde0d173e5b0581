"""The trial roll under a move's form, in words."""

import secrets
from collections.abc import Iterator
from itertools import chain

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.authoring.trial import CAST, trial
from rules.authoring.words import for_choice
from rules.engine.entries import Began, Changed, Checked, Entry, Fired, Rolled, Said
from rules.schema.book import Book
from rules.sheet.fields import field_at
from rules.sheet.values import shown
from rules.words import Words, render, signed

# The first two dice of a trial that is asked to end in a given band.
FACES = {"miss": (2, 3), "partial": (4, 4), "hit": (4, 6), "crit": (6, 6)}


def trial_lines(book: Book, move_id: str, band: str) -> list[str]:
    faces = chain(FACES.get(band, ()), iter(lambda: secrets.randbelow(6) + 1, 0))
    return list(_lines(book, trial(book, move_id, lambda: next(faces))))


def _lines(book: Book, entries: list[Entry]) -> Iterator[str]:
    for entry in entries:
        match entry:
            case Began():
                yield _words(entry.title)
            case Checked(again=False):
                modifiers = "".join(
                    f" {signed(line.value)} ({_words(line.label)})" for line in entry.lines if line.value
                )
                band = for_choice("", entry.band, get_language())
                yield f"{' + '.join(map(str, entry.dice))}{modifiers} = {entry.total} ({band})"
            case Fired() | Rolled():
                label = entry.weapon if isinstance(entry, Fired) else entry.label or "d6"
                yield f"{_words(label)}: {', '.join(map(str, entry.dice))}"
            case Said():
                yield _words(entry.words)
            case Changed() if (field := field_at(book, CAST.get(entry.sheet, "table"), entry.path)) and not field.quiet:
                before, after = (_words(shown(book, field, entry.path, v)) for v in (entry.before, entry.after))
                yield f"{_name(entry.sheet)} · {_words(field.label)}: {before} → {after}"


def _words(words: Words) -> str:
    return render(words, get_language(), _name)


def _name(sheet: str) -> str:
    names = {"hero": _("Hero"), "comrade": _("Comrade"), "allies": _("Allies"), "enemy": _("Enemy")}
    return (names | {"vehicle": _("Vehicle")}).get(sheet, _("Scene"))
