"""Filtering an event. The result depends only on the event and an `EventAccess`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from campaigns.event_kinds.maps import MapState, SceneEnded
from campaigns.event_kinds.turns import Turn
from campaigns.models import Event
from campaigns.state.mentions import Exposure, Mention
from campaigns.visibility.fields import UNKNOWN, field_in, may_see, names_hidden_sheet, without_hidden_source
from rules.engine.attack_math import Line
from rules.engine.entries import Answered, Began, Changed, Checked, Entry, Fired, Said, Thrown
from rules.sheet.entry_links import without_links_to
from rules.sheet.fields import Field
from rules.sheet.model import SECRECY_PATHS
from rules.state import TABLE, Sheet
from rules.words import Phrase, Words, named_in


class EventAccess(NamedTuple):
    """Everything that the filter knows of a reader when it filters one event."""

    gm: bool
    keeps: frozenset[str] = frozenset()
    """Of the sheets that the event mentions, those that the reader owned or had borrowed at the time."""
    hidden: frozenset[str] = frozenset()
    """Of the sheets that the event mentions or links to, those that were hidden then or are hidden now."""
    knows_move: bool = True
    """False for a personal move that is on no sheet which the reader can read now."""
    withdrawn: bool = False
    """Its words are withdrawn, and are not the reader's own."""
    awaited_as: str = ""
    """The reader's seat, if the event has a turn for it."""
    confided: frozenset[tuple[str, str]] = frozenset()
    """The hidden notes that the reader was shown then and sees now, each with the path that showed it."""


@dataclass(frozen=True)
class VisibleEvent:
    """An event after the filter."""

    event: Event
    """For its plain columns only: its entries, cast, actor, move and proof are not filtered."""
    entries: list[Entry]
    places: list[int]
    """For each of `entries`, its index among the event's unfiltered entries."""
    cast: dict[str, Mention]
    actor: str
    move: str
    post: Said | None = None
    """Its post as last edited, if the reader may read it. `entries` has it as first sent."""
    turns: tuple[Turn, ...] = ()
    last_map: MapState | None = None

    @property
    def chain(self) -> str:
        return self.event.chain

    @property
    def stream(self) -> str:
        return self.event.stream

    @property
    def is_withdrawn(self) -> bool:
        return self.event.is_withdrawn

    @property
    def proof(self) -> str:
        """The address of its roll's page, if the reader is shown a roll."""
        return self.event.proof if any(isinstance(entry, Thrown) for entry in self.entries) else ""

    def name_of(self, key: str) -> str:
        return self.cast[key].name if key in self.cast else _("Someone unseen")


def filter_event(event: Event, access: EventAccess) -> VisibleEvent | None:
    """None if nothing of the event is left for this reader."""
    cast = {key: Mention(*mention) for key, mention in event.cast.items() if key not in access.hidden}
    for key, _path in access.confided:
        # Who else sees it is the GM's secret.
        cast[key] = cast[key]._replace(exposure="detail", keepers=[])
    entry_filter = EntryFilter(event, access, cast)
    entries = []
    places = []
    for place, entry in enumerate(event.logged):
        if visible := entry_filter.filter(entry):
            entries.append(visible)
            places.append(place)
    if entry_filter.hides_actors_deeds and not any(map(_affects_a_known_sheet, entries)):
        return None
    if event.logged and not entries and event.declaration.needs_entries:
        return None
    if access.withdrawn and event.is_wholly_withdrawn:
        seats = {key: mention for key, mention in cast.items() if mention.kind == "seat"}
        return VisibleEvent(event, [placeholder()], [0], seats, actor="", move="")

    post = event.latest_post if 0 in places else None
    if post and access.withdrawn:
        entries[0] = placeholder()
        post = None
    if post:
        post = without_hidden_links(post, access.hidden)
    move = event.move if entry_filter.names_move else ""
    actor = entry_filter.key_or_unknown(event.actor)
    last_map = _visible_map(event, access, cast)
    return VisibleEvent(event, entries, places, cast, actor, move, post, _visible_turns(event, access), last_map)


def _visible_map(event: Event, access: EventAccess, cast: dict[str, Mention]) -> MapState | None:
    if not isinstance(event.payload, SceneEnded) or not event.payload.map:
        return None
    return event.payload.map if access.gm else event.payload.map.for_player(cast)


def without_hidden_links(said: Said, hidden: frozenset[str]) -> Said:
    if not hidden or not isinstance(said.words, str):
        return said
    return said.model_copy(update={"words": without_links_to(said.words, hidden)})


def _visible_turns(event: Event, access: EventAccess) -> tuple[Turn, ...]:
    turns = event.standing_turns
    return tuple(turn if access.gm or turn.seat == access.awaited_as else turn.for_others() for turn in turns)


def placeholder() -> Said:
    """Stands for withdrawn words, because programs expect a line of text in a message."""
    return Said(words=_("Taken back."), tone="aside")


def _affects_a_known_sheet(entry: Entry) -> bool:
    key = entry.sheet if isinstance(entry, Changed) else getattr(entry, "target", "")
    return key not in ("", UNKNOWN, TABLE)


@dataclass
class EntryFilter:
    event: Event
    access: EventAccess
    cast: dict[str, Mention]
    """Without the hidden sheets."""

    def filter(self, entry: Entry) -> Entry | None:
        match entry:
            case Began():
                return self._heading(entry)
            case Changed():
                return self._change(entry)
            case Said():
                return self._saying(entry)
            case Checked():
                return self._check(entry)
            case Fired():
                return self._fire(entry)
            case Answered():
                return None
        if entry.actor in self.access.hidden and not self.event.payload.addressed:
            return None
        return entry.model_copy(update={"actor": self.key_or_unknown(entry.actor)})

    @property
    def hides_actors_deeds(self) -> bool:
        """What a hidden sheet does is secret, unless the GM has addressed it to readers."""
        return self.event.actor in self.access.hidden and not self.event.payload.addressed

    def key_or_unknown(self, key: str) -> str:
        return UNKNOWN if key in self.access.hidden else key

    @cached_property
    def names_move(self) -> bool:
        """A personal move that has since been taken off a sheet keeps its name for those who could read that sheet."""
        makers = (entry.actor for entry in self.event.logged if isinstance(entry, Began))
        return self.access.knows_move or any(map(self._saw_detail, makers))

    def _saw_detail(self, key: str) -> bool:
        return key in self.cast and (key in self.access.keeps or self.cast[key].exposure == "detail")

    def _heading(self, entry: Began) -> Began:
        heading = entry.model_copy(update=self._actor_and_target(entry))
        return heading if self.names_move else heading.model_copy(update={"move": "", "title": ""})

    def _actor_and_target(self, entry: Began | Fired) -> dict[str, str]:
        return {"actor": self.key_or_unknown(entry.actor), "target": self.key_or_unknown(entry.target)}

    def _field(self, key: str, path: str) -> Field | None:
        return field_in(self.event.version, self.cast[key].kind, path)

    def _may_see(self, key: str, path: str) -> bool:
        if self.access.gm:
            return True
        if key not in self.cast:
            return False
        return may_see(self._field(key, path), self.cast[key].exposure, key in self.access.keeps)

    def _may_read(self, words: Words, about: Iterable[tuple[str, str]]) -> bool:
        """`about` lists the sheets and paths whose values the words give away."""
        if not self.access.hidden.isdisjoint(named_in(words)):
            return False
        secrets = (value for value in about if value not in self.access.confided)
        return all(self._is_a_characters_size(key, path) or self._may_see(key, path) for key, path in secrets)

    def _is_a_characters_size(self, key: str, path: str) -> bool:
        """All characters are of one size, so it has no field and is no secret."""
        return path == Sheet.size.path and key in self.cast and self.cast[key].kind == "character"

    def _saying(self, entry: Said) -> Said | None:
        is_actors_own = entry.tone == "quote" or entry is self.event.post
        if is_actors_own and self.hides_actors_deeds:
            return None
        return without_hidden_links(entry, self.access.hidden) if self._may_read(entry.words, entry.about) else None

    @cached_property
    def _exposures_before(self) -> dict[str, Exposure]:
        """For each sheet that this event reveals, how much of it could be seen before."""
        exposures: dict[str, Exposure] = {}
        for entry in self.event.logged:
            if not isinstance(entry, Changed):
                continue
            is_confided = entry.after and (entry.sheet, entry.path) in self.access.confided
            if is_confided or (entry.path in SECRECY_PATHS and entry.before):
                exposures[entry.sheet] = "hidden"
            elif (entry.path == Sheet.shown.path and entry.after) or (entry.path == Sheet.enemy.path and entry.before):
                exposures.setdefault(entry.sheet, "face")
        return exposures

    def _change(self, entry: Changed) -> Changed | None:
        if self.access.gm:
            return entry
        if not self._may_see(entry.sheet, entry.path):
            return None
        field = self._field(entry.sheet, entry.path)
        # A sheet that is renamed and revealed at once must not give away its secret name.
        exposure_before = self._exposures_before.get(entry.sheet, "detail")
        if not field or not may_see(field, exposure_before, entry.sheet in self.access.keeps):
            return None
        hidden = self.access.hidden
        if names_hidden_sheet(field, entry.before, hidden) or names_hidden_sheet(field, entry.after, hidden):
            return None
        before = without_hidden_source(entry.before, hidden)
        after = without_hidden_source(entry.after, hidden)
        return entry.model_copy(update={"before": before, "after": after})

    def _check(self, entry: Checked) -> Checked:
        if entry.actor in self.access.hidden:
            lines = _with_the_rest_summed(entry.lines, shown=())
        else:
            lines = self._lines(entry.lines)
        return entry.model_copy(update={"actor": self.key_or_unknown(entry.actor), "lines": lines, "resume": None})

    def _fire(self, entry: Fired) -> Fired:
        rows = self._lines(entry.reckoning.rows)
        dice = self._lines(entry.reckoning.dice)
        reckoning = entry.reckoning.model_copy(update={"rows": rows, "dice": dice})
        shows_weapon = entry.actor in ("", TABLE) or self._may_see(entry.actor, Sheet.weapons.at(1))
        weapon = entry.weapon if shows_weapon else ""
        changes = {"weapon": weapon, "reckoning": reckoning, "resume": None}
        return entry.model_copy(update=self._actor_and_target(entry) | changes)

    def _lines(self, lines: tuple[Line, ...]) -> tuple[Line, ...]:
        shown = tuple(line for line in lines if self._may_read(line.label, line.about))
        return _with_the_rest_summed(lines, shown)


def _with_the_rest_summed(lines: tuple[Line, ...], shown: tuple[Line, ...]) -> tuple[Line, ...]:
    """Modifiers that the reader may not know become one line, so that the sum still adds up."""
    rest = sum(line.value for line in lines) - sum(line.value for line in shown)
    if not rest:
        return shown
    return (*shown, Line(label=Phrase(code="other_modifiers"), value=rest))
