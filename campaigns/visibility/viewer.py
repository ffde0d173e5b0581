"""One reader of one campaign: what they may see, and what they may change."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.audience import Audience
from campaigns.errors import Denied, forbidden, not_found
from campaigns.models import Decision, Event, Seat
from campaigns.roles import Role
from campaigns.state.contents import without_counters
from campaigns.state.mentions import Mention
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility.directory import Directory, shared_directory
from campaigns.visibility.events import EventAccess, VisibleEvent, filter_event, without_hidden_links
from campaigns.visibility.sheets import SheetAccess, VisibleSheet, filter_sheet, shows_detail, visible_sheet
from library import store
from rules.caching import interned
from rules.engine import Caller
from rules.engine.entries import Said
from rules.engine.preparation import members_of, scenes_in_order
from rules.schema.book import Book
from rules.schema.moves import Move
from rules.sheet.entry_links import linked_entries
from rules.sheet.model import SECRECY_PATHS
from rules.state import Sheet, World
from rules.words import Words, render


@dataclass(frozen=True, eq=False)
class Viewer:
    snapshot: CampaignSnapshot
    seat: Seat | None = None
    """None for the public, who see what a spectator does."""
    borrowed: bool = False
    """A GM is looking at the campaign as this seat sees it."""

    @property
    def key(self) -> str:
        return self.seat.key if self.seat else ""

    @property
    def campaign_id(self) -> str:
        return self.snapshot.id

    @property
    def campaign_name(self) -> str:
        return self.snapshot.name

    @property
    def seq(self) -> int:
        """The number of the campaign's last event."""
        return self.snapshot.seq

    @cached_property
    def version(self) -> str:
        """The digest of the campaign's rulebook."""
        return self.snapshot.version

    @property
    def book(self) -> Book:
        return self.snapshot.book

    @property
    def seats(self) -> Mapping[str, Seat]:
        return self.snapshot.seats

    @cached_property
    def gm(self) -> bool:
        return bool(self.seat and self.seat.role == Role.GM)

    def require_gm(self) -> None:
        if not self.gm:
            raise forbidden()

    @property
    def plays(self) -> bool:
        return bool(self.seat and self.seat.role != Role.SPECTATOR)

    @cached_property
    def keeps(self) -> frozenset[str]:
        """The keys of the sheets that this seat owns or has borrowed, and of the notes that it wrote."""
        if not self.plays:
            return frozenset()
        seat = self.key
        kept = (key for key, contents in self.snapshot.sheet_contents.items() if seat in contents.seats)
        return frozenset(kept) - self._hidden

    @cached_property
    def _hidden(self) -> frozenset[str]:
        if self.gm:
            return frozenset()
        confided = self.snapshot.confided.get(self.key)
        return interned(self.snapshot.hidden - confided if confided else self.snapshot.hidden)

    @property
    def caller(self) -> Caller:
        types_dice = self.gm or self.snapshot.table.typed_dice
        return Caller(self.gm, self.keeps, types_dice)

    def differs_only_in_log(self, other: "Viewer") -> bool:
        """Both are the same seat, and have the same sheets, seats and decisions to filter."""
        return self.key == other.key and self.snapshot.contents == other.snapshot.contents

    def member_names(self, seat_keys: frozenset[str]) -> tuple[str, ...]:
        return tuple(self.name_of(key) for key, seat in self.seats.items() if key in seat_keys and not seat.left)

    def address(self, chosen: Audience) -> Audience:
        """The audience of what this viewer writes. Refuses a whisper that would not reach someone who was chosen."""
        if not all(key in self.seats for key in chosen.seats):
            raise not_found()
        for key in chosen.seats:
            if self.seats[key].left:
                sentence = _("%(name)s is no longer in the campaign. Nothing was sent.")
                raise Denied("recipient_left", "rules", sentence % {"name": self.seats[key].name})
        return self.with_self(chosen)

    def with_self(self, audience: Audience) -> Audience:
        return audience if self.gm else audience.including(self.key)

    # Sheets

    def knows(self, key: str) -> bool:
        return key in self.snapshot.world and key not in self._hidden

    def is_confided(self, key: str) -> bool:
        """The sheet is hidden, but shown to this seat."""
        return key in self.snapshot.confided.get(self.key, ())

    def name_of(self, key: str) -> str:
        if self.knows(key):
            return self.snapshot.world[key].name
        if key in self.seats:
            return self.snapshot.seat_names[key]
        return _("Someone unseen")

    def words(self, words: Words) -> str:
        return render(words, get_language(), self.name_of)

    def sheets(self, *kinds: str) -> list[Sheet]:
        return [visible.sheet for visible in self.visible_sheets(*kinds)]

    def sheet_keys(self, *kinds: str) -> list[str]:
        """What is on the table. Even a GM's lists leave out what waits for its scene."""
        return [sheet.key for sheet in self.directory.of_kind(*kinds)]

    def keys_with_prepared(self, *kinds: str) -> list[str]:
        return [sheet.key for sheet in self.directory.with_prepared(*kinds)]

    def scenes(self) -> list[Sheet]:
        """In the order of play."""
        return [self._visible[scene.key].sheet for scene in scenes_in_order(self._unfiltered("scene"))]

    def scene_members(self, scene_key: str, *kinds: str) -> list[VisibleSheet]:
        return [self._visible[sheet.key] for sheet in members_of(self._unfiltered(*kinds), scene_key)]

    def _unfiltered(self, *kinds: str) -> World:
        return {key: self.snapshot.world[key] for key in self.keys_with_prepared(*kinds)}

    def names(self, *kinds: str, but: str = "") -> dict[str, str]:
        return {key: self.name_of(key) for key in self.sheet_keys(*kinds) if key != but}

    def names_taken(self, kind: str, scene_key: str = "") -> set[str]:
        """What a new sheet is numbered among. A prepared scene counts by itself, so that no number tells of it."""
        if self.knows(scene_key) and self.snapshot.world[scene_key].prepared:
            return {visible.listed.name for visible in self.scene_members(scene_key, kind)}
        return set(self.names(kind).values())

    def own_characters(self) -> list[str]:
        """Borrowed ones come last."""
        kept = [sheet for key, sheet in self.snapshot.world.items() if key in self.keeps]
        kept.sort(key=lambda sheet: sheet.owner != self.key)
        return [sheet.key for sheet in kept if sheet.is_character and not sheet.removed and not sheet.prepared]

    def sheet(self, key: str) -> Sheet:
        """The sheet with only what this viewer may see. Refuses one that is hidden or was removed."""
        self._require_sheet(key)
        return self.filtered(self.snapshot.world[key])

    def has_sheet(self, key: str) -> bool:
        """It is neither hidden from this viewer nor removed."""
        return self.knows(key) and not self.snapshot.world[key].removed

    def _require_sheet(self, key: str) -> None:
        if not self.has_sheet(key):
            raise not_found()

    def filtered(self, sheet: Sheet) -> Sheet:
        """Filter any sheet of this campaign, even one as it stood at another time."""
        return filter_sheet(sheet, self._sheet_access(sheet))

    def without_gm_secrets(self, key: str) -> Sheet:
        """The sheet for passing on: a GM gets no more of it than its own player would."""
        sheet = self.sheet(key)
        if not self.gm:
            return sheet
        unhidden = sheet.copy()
        for path in SECRECY_PATHS:
            unhidden.values.pop(path, None)
        return filter_sheet(unhidden, SheetAccess(self.version, gm=False, keeps=True, hidden=self.snapshot.hidden))

    def _sheet_access(self, sheet: Sheet) -> SheetAccess:
        confided = sheet.kind == "note" and self.key in sheet.confidants
        return SheetAccess(self.version, self.gm, not self.gm and sheet.key in self.keeps, self._hidden, confided)

    def sees_detail(self, key: str) -> bool:
        sheet = self.snapshot.world[key]
        return shows_detail(sheet, self._sheet_access(sheet))

    def fate_of(self, key: str) -> Words:
        """Why a known sheet is out of the fight."""
        return self._visible[key].fate if self.knows(key) else ""

    def edits(self, key: str) -> bool:
        return self.gm or key in self.keeps

    def own_sheet(self, key: str) -> Sheet:
        sheet = self.sheet(key)
        if not self.edits(key):
            raise forbidden()
        return sheet

    # Sheets in the form that readers share, from which view-models are built

    def visible_sheet(self, key: str) -> VisibleSheet:
        """Refuses a sheet that is hidden or was removed."""
        self._require_sheet(key)
        return self._shared_sheet(key)

    def uncounted_sheet(self, key: str) -> VisibleSheet:
        """Without its counters, which change most often. What is built from it outlasts their changes."""
        self._require_sheet(key)
        contents = without_counters(self.snapshot.sheet_contents[key])
        return visible_sheet(contents, self._sheet_access(contents.sheet))

    def visible_sheets(self, *kinds: str) -> list[VisibleSheet]:
        visible = self._visible
        return [visible[sheet.key] for sheet in self.directory.of_kind(*kinds)]

    def visible_with_prepared(self, *kinds: str) -> list[VisibleSheet]:
        visible = self._visible
        return [visible[sheet.key] for sheet in self.directory.with_prepared(*kinds)]

    def _shared_sheet(self, key: str) -> VisibleSheet:
        if key not in self._asked_for:
            contents = self.snapshot.sheet_contents[key]
            self._asked_for[key] = visible_sheet(contents, self._sheet_access(contents.sheet))
        return self._asked_for[key]

    @cached_property
    def _asked_for(self) -> dict[str, VisibleSheet]:
        """A page asks for the table and for its reader's own sheets many times."""
        return {}

    @cached_property
    def _visible(self) -> dict[str, VisibleSheet]:
        """Most sheets have the same access. The few that this seat keeps or is shown are then filtered again."""
        hidden = self._hidden
        access = SheetAccess(self.version, self.gm, keeps=False, hidden=hidden)
        contents = self.snapshot.sheet_contents
        visible = {key: visible_sheet(each, access) for key, each in contents.items() if key not in hidden}
        if not self.gm:
            for key in (*self.keeps, *self.snapshot.confided.get(self.key, ())):
                visible[key] = self._shared_sheet(key)
        return visible

    @cached_property
    def directory(self) -> Directory:
        sheets = tuple(visible.listed for visible in self._visible.values())
        return shared_directory(self.campaign_id, self.version, self.gm, sheets, self.snapshot.listed_seats)

    # The rulebook

    def knows_perk(self, book: Book, perk_id: str | None) -> bool:
        """A personal perk, and the move that it gives, are known only to those who can read a sheet that has it."""
        perk = book.perks.get(perk_id or "")
        return self.gm or not perk or not perk.personal or perk_id in self._perks_in_sight

    @cached_property
    def _perks_in_sight(self) -> frozenset[str]:
        readable = [sheet for key, sheet in self.snapshot.world.items() if self.knows(key) and self.sees_detail(key)]
        return frozenset(perk_id for sheet in readable for perk_id in sheet.perks)

    def known_moves(self) -> dict[str, Move]:
        return {key: move for key, move in self.book.all_moves.items() if self.knows_perk(self.book, move.perk)}

    def known_move(self, move_id: str, version: str) -> Move | None:
        """None if that version of the rulebook has no such move, or the reader may not know of it."""
        book = store.book_of(version)
        move = book.all_moves.get(move_id)
        return move if move and self.knows_perk(book, move.perk) else None

    # Events

    def access_to(self, event: Event) -> EventAccess | None:
        """None if the event is not for this viewer at all."""
        if self.gm:
            return EventAccess(gm=True)
        if not event.audience.includes(self.key):
            return None
        keeps = set()
        hidden = set(self._hidden & _linked_from(event)) if self._hidden else set()
        confided = set()
        for key, stored in event.cast.items():
            mention = Mention(*stored)
            if mention.kind == "note" and self.key in mention.keepers and self.knows(key):
                confided.add((key, Sheet.shown_to.at(self.key)))
                continue
            if self.key in mention.keepers:
                keeps.add(key)
            if mention.exposure == "hidden" or key in self._hidden:
                hidden.add(key)
            if mention.kind == "scene" and key in hidden:
                # If a scene's start is undone, its title and its text become secret again with it.
                return None
        return EventAccess(
            gm=False,
            keeps=frozenset(keeps),
            hidden=frozenset(hidden),
            confided=frozenset(confided),
            knows_move=not event.move or bool(self.known_move(event.move, event.version)),
            withdrawn=event.is_withdrawn and not self.wrote(event),
            awaited_as=self.key if any(turn.seat == self.key for turn in event.standing_turns) else "",
        )

    def without_hidden_links(self, post: Said) -> Said:
        return without_hidden_links(post, self._hidden)

    def wrote(self, event: Event) -> bool:
        return bool(self.key) and event.author == self.key

    def see(self, event: Event) -> VisibleEvent | None:
        access = self.access_to(event)
        return filter_event(event, access) if access else None

    def see_all(self, events: Iterable[Event]) -> Iterator[VisibleEvent]:
        return filter(None, map(self.see, events))

    # Decisions

    def knows_of(self, decision: Decision) -> bool:
        if self.gm or (self.key and decision.seat == self.key):
            return True
        if not decision.audience.includes(self.key):
            return False
        return decision.subject not in self._hidden

    def is_awaited(self, decision: Decision) -> bool:
        """It is this viewer's own to answer. A GM may answer the others too."""
        seats = awaited_seats(self.snapshot, decision)
        return self.key in seats if seats else self.gm

    def answers(self, decision: Decision) -> bool:
        return self.gm or self.is_awaited(decision)

    def decisions(self) -> list[Decision]:
        return [decision for decision in self.snapshot.decisions.values() if self.knows_of(decision)]


def _linked_from(event: Event) -> set[str]:
    return event.linked_notes | linked_entries(str(event.edited_post))


def awaited_seats(snapshot: CampaignSnapshot, decision: Decision) -> list[str]:
    """The seats whose answer a decision waits for. If there are none, the GM answers."""
    handed_to = snapshot.seats.get(decision.seat)
    if handed_to and handed_to.plays:
        return [handed_to.key]
    sheet = snapshot.world.get(decision.owner)
    if not sheet or sheet.is_secret:
        return []
    keepers = [key for key in snapshot.keepers(sheet) if snapshot.seats[key].user_id]
    return [key for key in keepers if decision.audience.includes(key)]
