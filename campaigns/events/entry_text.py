"""Putting an event's entries into words: one part for each roll, change and line."""

from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.event_kinds import PREPARATION
from campaigns.events.parts import (
    BANDS,
    INVERTED,
    RANGES,
    ChangePart,
    CheckPart,
    DescriptionPart,
    DicePart,
    FirePart,
    Modifier,
    PostPart,
    TextPart,
)
from campaigns.events.pictures import for_members
from campaigns.visibility import VisibleEvent, field_in, placeholder
from library import store
from rules.engine.attack_math import Line
from rules.engine.entries import Changed, Checked, Entry, Fired, Rolled, Said
from rules.schema.cells import Cell, results_in
from rules.sheet.fields import Field
from rules.sheet.values import shown
from rules.state import TABLE, Sheet
from rules.words import Words, render, say, signed


class EntryDescriber:
    def __init__(self, seen: VisibleEvent) -> None:
        self.seen = seen
        self.book = store.book_of(seen.event.version)

    def words(self, words: Words) -> str:
        return render(words, get_language(), self.seen.name_of)

    def name(self, key: str) -> str:
        return "" if key in ("", TABLE) else self.seen.name_of(key)

    def parts(self) -> tuple[DescriptionPart, ...]:
        """A path that changed more than once is described once, from its first value to its last."""
        changes = [entry for entry in self.seen.entries if isinstance(entry, Changed)]
        first = {(change.sheet, change.path): change for change in reversed(changes)}
        last = {(change.sheet, change.path): change for change in changes}
        # A scene that comes or goes needs no word of its place in the list.
        untold = {(change.sheet, Sheet.order.path) for change in changes if change.path == Sheet.removed.path}
        parts: list[DescriptionPart | None] = []
        for place, entry in zip(self.seen.places, self.seen.entries, strict=True):
            if not isinstance(entry, Changed):
                parts.append(self._part(place, entry))
            elif last[entry.sheet, entry.path] is entry and (entry.sheet, entry.path) not in untold:
                parts.append(self._change(entry, before=first[entry.sheet, entry.path].before))
        return tuple(part for part in parts if part)

    def _part(self, place: int, entry: Entry) -> DescriptionPart | None:
        match entry:
            case Said() if place == 0 and self.seen.event.post:
                return self._post()
            case Said():
                return TextPart(self.words(entry.words), entry.tone, entry.is_markdown)
            case Rolled():
                return DicePart(place, entry.dice, self.words(entry.label), entry.typed, entry.again)
            case Checked():
                return self._check(place, entry)
            case Fired():
                return self._fire(place, entry)
        return None

    def _post(self) -> PostPart:
        """Those who may still read a withdrawn post find it in its history."""
        event = self.seen.event
        post = self.seen.post
        if not post or event.withdrawn_by:
            stand_in = placeholder()
            return PostPart(self.words(stand_in.words), stand_in.tone, withdrawn=True)
        return PostPart(
            text=self.words(post.words),
            tone=post.tone,
            markdown=post.is_markdown,
            pictures=for_members(event.campaign_id, post.pictures),
            edited_by=event.edited_by,
            withdrawn=event.is_withdrawn,
        )

    def _check(self, place: int, entry: Checked) -> CheckPart:
        return CheckPart(
            place=place,
            dice=entry.dice,
            label=RANGES[entry.band] if entry.inverted else str(BANDS[entry.band]),
            typed=entry.typed,
            again=entry.again,
            modifiers=self._modifiers(entry.lines),
            total=entry.total,
            band=entry.band,
            tone=INVERTED[entry.band] if entry.inverted else entry.band,
            held=entry.held,
        )

    def _modifiers(self, lines: tuple[Line, ...]) -> tuple[Modifier, ...]:
        return tuple(Modifier(self.words(line.label), line.value) for line in lines)

    def _fire(self, place: int, entry: Fired) -> FirePart:
        attack = entry.reckoning
        solution = entry.solution
        row = self._row_name(solution.row)
        row_terms = [str(modifier) for modifier in self._modifiers(attack.rows)]
        dice_modifiers = list(self._modifiers(attack.dice))
        if solution.overflow:
            dice_modifiers.append(Modifier(_("past the table's end"), solution.overflow))
        dice_terms = [f"{signed(modifier.value)}d {modifier.label}" for modifier in dice_modifiers]
        results = tuple(self._results(solution.results[face - 1]) for face in entry.dice)
        dice_left = attack.damage + sum(modifier.value for modifier in dice_modifiers)
        was_raised_to_one = dice_left < solution.pool and solution.pool == 1
        pool = _("1d, the least") if was_raised_to_one else f"{solution.pool}d"
        return FirePart(
            place=place,
            dice=entry.dice,
            label=row,
            typed=entry.typed,
            again=entry.again,
            shooter=self.name(entry.actor),
            target=self.name(entry.target),
            weapon=self.words(entry.weapon),
            row=solution.row,
            pool=solution.pool,
            results=tuple(of_die[0] for of_die in results),
            all_results=results,
            row_sum=_sum(self._row_name(attack.start), row_terms, row),
            dice_sum=_sum(f"{attack.damage}d", dice_terms, pool),
        )

    def _results(self, cell: Cell) -> tuple[tuple[str, str], ...]:
        return tuple((result, self.words(say(f"result_{result}"))) for result in results_in(cell))

    def _row_name(self, row: str) -> str:
        rows = self.book.fire.rows if self.book.fire else {}
        return self.words(rows[row].name) if row in rows else row

    def _change(self, change: Changed, before: Any) -> ChangePart | None:
        sheet = self.seen.cast.get(change.sheet)
        field = field_in(self.seen.event.version, sheet.kind, change.path) if sheet else None
        if not sheet or not field or field.quiet or before == change.after:
            return None
        return ChangePart(
            sheet=change.sheet,
            path=change.path,
            before=before,
            after=change.after,
            name="" if change.sheet == self.seen.actor else self.name(change.sheet),
            text=self._change_text(sheet.kind, field, change.path, before, change.after),
            box=self.words(field.label) if field.shape == "box" else "",
        )

    def _change_text(self, kind: str, field: Field, path: str, before: Any, after: Any) -> str:
        label = self.words(field.label)
        if path == Sheet.removed.path and (kind == "zone" or self.seen.event.kind == PREPARATION.name):
            return _("is deleted") if after else _("is added")
        if path == Sheet.removed.path:
            return _("is taken off the table") if after else _("is on the table")
        if path == Sheet.hidden.path:
            return _("is hidden from players") if after else _("is shown to players")
        if field.shape in ("record", "picture") or field.is_long_text:
            return _("%(field)s: changed") % {"field": label}
        if field.shape == "flag":
            return f"+ {label}" if after else f"− {label}"
        old = self.words(shown(self.book, field, before))
        new = self.words(shown(self.book, field, after))
        if field.shape == "bonus":
            return _("%(bonus)s forward") % {"bonus": new} if after else _("%(bonus)s is used up") % {"bonus": old}
        if field.shape in ("modifier", "loan"):
            return new if after else _("No longer in force: %(modifier)s") % {"modifier": old}
        if path in (Sheet.suppression.path, Sheet.cover.path):
            return f"+ {new}" if after else f"− {old}"
        if field.shape not in ("number", "signed", "box") and None in (before, after):
            return f"{label}: {new}" if after else f"− {label}: {old}"
        return f"{label} {old} → {new}"


def _sum(start: str, terms: list[str], result: str) -> str:
    return f"{start} ({', '.join(terms)}) = {result}" if terms else result
