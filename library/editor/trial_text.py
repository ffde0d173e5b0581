"""The trial roll under a move's form, in words."""

import secrets
from collections.abc import Iterator

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.authoring.trial import SHEET_KINDS, trial
from rules.authoring.words import for_choice
from rules.engine.entries import Began, Changed, Checked, Entry, Fired, Rolled, Said
from rules.schema.book import Book
from rules.sheet.fields import field_at
from rules.sheet.values import shown
from rules.words import Words, render, signed

DICE_FOR_BAND = {"miss": (2, 3), "partial": (4, 4), "hit": (4, 6), "crit": (6, 6)}
"""The first two dice of a trial that is asked to end in a given band."""


def trial_lines(book: Book, move_id: str, band: str) -> list[str]:
    dice = _dice(band)
    entries = trial(book, move_id, lambda: next(dice))
    lines = [_line(book, entry) for entry in entries]
    return [line for line in lines if line is not None]


def _dice(band: str) -> Iterator[int]:
    yield from DICE_FOR_BAND.get(band, ())
    while True:
        yield secrets.randbelow(6) + 1


def _line(book: Book, entry: Entry) -> str | None:
    match entry:
        case Began():
            return _in_words(entry.title)
        case Checked(again=False):
            return _check_line(entry)
        case Fired():
            return _dice_line(entry.weapon, entry.dice)
        case Rolled():
            return _dice_line(entry.label or "d6", entry.dice)
        case Said():
            return _in_words(entry.words)
        case Changed():
            return _change_line(book, entry)
    return None


def _check_line(check: Checked) -> str:
    dice = " + ".join(map(str, check.dice))
    modifiers = "".join(f" {signed(line.value)} ({_in_words(line.label)})" for line in check.lines if line.value)
    band = for_choice("", check.band, get_language())
    return f"{dice}{modifiers} = {check.total} ({band})"


def _dice_line(label: Words, dice: tuple[int, ...]) -> str:
    faces = ", ".join(map(str, dice))
    return f"{_in_words(label)}: {faces}"


def _change_line(book: Book, change: Changed) -> str | None:
    field = field_at(book, SHEET_KINDS.get(change.sheet, "table"), change.path)
    if not field or field.quiet:
        return None
    before = _in_words(shown(book, field, change.before))
    after = _in_words(shown(book, field, change.after))
    return f"{_sheet_name(change.sheet)} · {_in_words(field.label)}: {before} → {after}"


def _in_words(words: Words) -> str:
    return render(words, get_language(), _sheet_name)


def _sheet_name(key: str) -> str:
    names = {
        "hero": _("Hero"),
        "comrade": _("Comrade"),
        "allies": _("Allies"),
        "enemy": _("Enemy"),
        "vehicle": _("Vehicle"),
    }
    return names.get(key, _("Scene"))
