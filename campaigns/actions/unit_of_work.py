"""The one write path: lock the campaign, check rights, resolve, save, append events, commit, announce."""

import math
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest, once
from campaigns.actions.quotas import check_growth, text_length
from campaigns.audience import EVERYONE, Audience
from campaigns.errors import forbidden
from campaigns.event_kinds.declaration import EventKind, PayloadType
from campaigns.event_kinds.payloads import Undone
from campaigns.events.calls import seats_called_in
from campaigns.events.columns import concerned_sheets, fill_lookup_columns
from campaigns.events.questions import interruptible
from campaigns.events.turns import follow_turns
from campaigns.models import Campaign, Decision, Event, Roster, Seat, new_key, new_secret
from campaigns.roles import Role
from campaigns.state import statements
from campaigns.state.announce import announce
from campaigns.state.mentions import cast_of, keys_mentioned_in
from campaigns.state.snapshot import CampaignSnapshot, cache_snapshot, length_of, load_snapshot
from campaigns.visibility import Viewer, viewer_in
from rules.engine import Caller, Card, Command, Ledger, Outcome, Pending, Waiting, resolve
from rules.engine.entries import ENTRIES, Began
from rules.sheet.values import WORDS
from rules.state import TABLE, Sheet
from sheets.models import Sheet as SheetRow

Arguments = ParamSpec("Arguments")


def roll_die() -> int:
    return secrets.randbelow(6) + 1


@dataclass(frozen=True)
class WriteResult:
    """What came of an action. The events are unfiltered: show them through `viewer`."""

    viewer: Viewer
    events: list[Event]
    result: Any = None

    @property
    def decisions(self) -> list[Decision]:
        """The open ones of its chains, and those that it opened again, as far as the viewer may know of them."""
        chains = {event.chain for event in self.events}
        reopened: set[str] = set()
        for event in self.events:
            if isinstance(event.payload, Undone):
                reopened.update(event.payload.reopened)
        known = self.viewer.decisions()
        return [decision for decision in known if decision.chain in chains or decision.key in reopened]


class UnitOfWork:
    """One request's work on a locked campaign. Change sheets through `ledger` and then `log`, or `run` a command."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.snapshot = viewer.snapshot
        self._first_book = self.snapshot.book
        self.ledger = Ledger(self._first_book, self.snapshot.world)
        self.seats = dict(self.snapshot.seats)
        self.decisions = dict(self.snapshot.decisions)
        self.events: list[Event] = []
        self.chain = new_key()
        self._opened: list[Decision] = []

    @property
    def next_seq(self) -> int:
        return self.snapshot.seq + len(self.events) + 1

    def log(
        self,
        kind: EventKind[PayloadType],
        payload: PayloadType | None = None,
        *,
        actor: str = "",
        move: str = "",
        chain: str = "",
        audience: Audience = EVERYONE,
        version: str = "",
        seat: str = "",
        card: Card | None = None,
    ) -> Event:
        """Append an event. Without `card`, it holds what the ledger has recorded since the last one."""
        card = card or self._take_card()
        entries = card.entries
        payload = payload or kind.payload()
        if card.assigned:
            payload = payload.model_copy(update={"assigned": tuple(card.assigned)})
        event = Event(
            campaign_id=self.snapshot.id,
            seq=self.next_seq,
            kind=kind.name,
            seat=seat or self.viewer.key,
            actor=actor,
            move=move,
            request=self.snapshot.seq + 1,
            chain=chain or self.chain,
            version=version or self.ledger.table.rulebook,
            entries=ENTRIES.dump_python(entries, mode="json"),
            sheets=concerned_sheets(actor, entries),
        )
        event.logged = entries
        event.set_audience(audience)
        if event.post and not kind.repeats_entries:
            called = seats_called_in(self.viewer, str(event.post.words), audience)
            if called:
                payload = payload.model_copy(update={"called": called})
        event.set_payload(payload)
        fill_lookup_columns(event)
        self.add_to_cast(event, [actor, event.seat, *audience.seats, *keys_mentioned_in(entries)])
        if event.has_roll and not audience.secret:
            event.proof = new_secret()
        self.events.append(event)
        return event

    def _take_card(self) -> Card:
        card = self.ledger.cards[-1]
        self.ledger.cards = [Card()]
        return card

    def add_to_cast(self, event: Event, keys: Iterable[str]) -> None:
        event.cast |= cast_of(replace(self.snapshot, seats=self.seats), self.ledger.world, keys)

    def run(
        self,
        command: Command,
        kind: EventKind[PayloadType],
        payload: PayloadType | None = None,
        *,
        caller: Caller | None = None,
        actor: str = "",
        move: str = "",
        audience: Audience = EVERYONE,
        version: str = "",
    ) -> Event:
        """Carry out an engine command, and return its first event, which is of this kind. Later ones are moves."""
        ledger = self.ledger
        outcome = resolve(ledger.book, ledger.world, caller or self.viewer.caller, command, roll_die, self._holds)
        return self.record(outcome, kind, payload, actor=actor, move=move, audience=audience, version=version)

    def record(
        self,
        outcome: Outcome,
        kind: EventKind[PayloadType],
        payload: PayloadType | None = None,
        *,
        actor: str = "",
        move: str = "",
        audience: Audience = EVERYONE,
        version: str = "",
    ) -> Event:
        """The second half of `run`: take over the engine's sheets, log its cards, and open and close its decisions."""
        self.ledger.world = outcome.world
        first_card, *later_cards = outcome.cards
        first_card.prepend(self._take_card())

        log_card = partial(self._log_card, actor=actor, move=move, audience=audience, version=version)
        rollers = self._rollers_of(outcome.settled)
        events = [log_card(first_card, kind, payload)]
        for card in later_cards:
            if card.entries:
                events.append(log_card(card, event_kinds.MOVE, None, seat=rollers.get(card.chain, "")))

        for key in outcome.settled:
            decision = self.decisions[key]
            self.close(decision, _last_of_chain(events, decision.chain))
        for waiting in outcome.waiting:
            self.open(waiting, _last_of_chain(events, waiting.thread.chain), audience)
        return events[0]

    def _rollers_of(self, settled: Iterable[str]) -> dict[str, str]:
        """A roll that was held for help stays its roller's. Returns their seat by the roll's chain."""
        decisions = (self.decisions[key] for key in settled)
        seqs = [decision.opened_by for decision in decisions if decision.kind == "hold"]
        if not seqs:
            return {}
        return dict(Event.objects.filter(campaign=self.snapshot.id, seq__in=seqs).values_list("chain", "seat"))

    def _log_card(
        self,
        card: Card,
        kind: EventKind[Any],
        payload: Any,
        actor: str,
        move: str,
        audience: Audience,
        version: str,
        seat: str = "",
    ) -> Event:
        """What the card itself says of its actor, move and readers comes before the command's."""
        began = next((entry for entry in card.entries if isinstance(entry, Began)), None)
        if began:
            actor = began.actor
            move = began.move
        if card.to:
            keepers = (seat for key in card.to for seat in self.snapshot.keepers(self.ledger.world[key]))
            audience = Audience.whisper(keepers)
        return self.log(
            kind,
            payload,
            actor=actor,
            move=move,
            chain=card.chain,
            audience=audience.if_secret(card.secret),
            version=version,
            seat=seat,
            card=card,
        )

    def _holds(self) -> list[Pending]:
        return interruptible(self.decisions.values())

    def open(self, waiting: Waiting, event: Event, audience: Audience = EVERYONE) -> None:
        form = waiting.form
        thread = waiting.thread
        decision = Decision(
            campaign_id=self.snapshot.id,
            kind=form.kind,
            form=form.name,
            title=WORDS.dump_python(form.title, mode="json"),
            owner=form.owner or "",
            actor=thread.frames[-1].actor,
            move=thread.frames[-1].move,
            chain=thread.chain,
            version=self.snapshot.version if waiting.book is self._first_book else event.version,
            thread=thread.model_dump(mode="json"),
            opened_by=event.seq,
        )
        decision.set_audience(audience.if_secret(thread.secret))
        self._opened.append(decision)
        self.decisions[decision.key] = decision
        awaits = (*event.payload.awaits, decision.owner)
        event.set_payload(event.payload.model_copy(update={"awaits": awaits}))
        self.add_to_cast(event, [decision.owner])

    def close(self, decision: Decision, event: Event) -> None:
        if decision.pk:
            Decision.objects.filter(pk=decision.pk).update(closed_by=event.seq)
        else:
            # This same request opened it, and has yet to store it.
            decision.closed_by = event.seq
        self.decisions.pop(decision.key, None)

    def amend(self, decision: Decision, **columns: Any) -> None:
        """Open a decision again, or hand it on. Snapshots share their rows, so the row is read anew, not changed."""
        Decision.objects.filter(pk=decision.pk).update(**columns)
        fresh = Decision.objects.get(pk=decision.pk)
        if fresh.closed_by is None:
            self.decisions[fresh.key] = fresh
            oldest_first = sorted(self.decisions.values(), key=lambda each: each.pk or math.inf)
            self.decisions = {each.key: each for each in oldest_first}

    def save_seat(self, seat: Seat, **columns: Any) -> Seat:
        """Add a seat or change one. As with a decision, a stored row is read anew."""
        fresh = Seat.objects.get(pk=seat.pk) if seat.pk else seat
        for name, value in columns.items():
            setattr(fresh, name, value)
        fresh.save()
        self.seats[fresh.key] = fresh
        return fresh

    def save(self) -> CampaignSnapshot:
        if not self.events:
            return self.snapshot
        campaign_id = self.snapshot.id
        seq = self.events[-1].seq
        world = self.ledger.world

        changed = [sheet for key, sheet in world.items() if key != TABLE and self._has_changed(sheet)]
        sheets_growth = sum(length_of(sheet) - length_of(self.snapshot.world.get(sheet.key)) for sheet in changed)
        rows = self._save_sheets(changed, seq)
        log_length = self.snapshot.log_length + text_length(self.events)
        statements.store_seq(campaign_id, seq, log_length)
        if world[TABLE] != self.snapshot.table:
            Campaign.objects.filter(id=campaign_id).update(table=world[TABLE].values)
        awaiting = follow_turns(self.snapshot, self.seats, self.events)
        Event.objects.bulk_create(self.events)
        Decision.objects.bulk_create(self._opened)

        after = CampaignSnapshot(
            campaign_id,
            seq,
            # Unchanged sheets stay the same objects, which is how the caches know them.
            self.snapshot.world | {sheet.key: sheet for sheet in (world[TABLE], *changed)},
            rows,
            self.seats,
            self.decisions,
            tuple(self.events),
            awaiting,
            self.snapshot.sheets_length + sheets_growth,
            log_length,
            self.snapshot.sheet_contents,
        )
        check_growth(self.snapshot, after)
        import_string(settings.STORE_NOTICES)(self.viewer, after)
        transaction.on_commit(partial(cache_snapshot, after))
        transaction.on_commit(lambda: announce(campaign_id, seq), robust=True)
        return after

    def _has_changed(self, sheet: Sheet) -> bool:
        before = self.snapshot.world.get(sheet.key)
        return before is None or sheet.values != before.values

    def _save_sheets(self, changed: list[Sheet], seq: int) -> dict[str, tuple[int, int]]:
        """Returns each sheet's row id and revision."""
        rows = dict(self.snapshot.rows)
        for sheet in changed:
            if sheet.key in rows:
                row_id, _revision = rows[sheet.key]
                statements.store_values(row_id, sheet.values, seq)
            else:
                row_id = SheetRow.objects.create(kind=sheet.kind, values=sheet.values, revision=seq).pk
                Roster.objects.create(campaign_id=self.snapshot.id, key=sheet.key, sheet_id=row_id)
            rows[sheet.key] = (row_id, seq)
        return rows


def _last_of_chain(events: list[Event], chain: str) -> Event:
    """The event that opens or closes a decision: its chain's last one, and a public one if there is any."""
    candidates = [event for event in events if event.chain == chain] or events
    public = [event for event in candidates if not event.secret]
    return (public or candidates)[-1]


def write(
    request: WriteRequest,
    campaign_id: str,
    perform: Callable[[UnitOfWork], Any],
    authorise: Callable[[CampaignSnapshot], Viewer],
) -> WriteResult:
    """`authorise` finds who acts in the locked campaign, or refuses. What `perform` returns must be JSON."""
    performed: WriteResult | None = None

    def perform_locked() -> dict[str, Any]:
        nonlocal performed
        work = UnitOfWork(authorise(load_snapshot(campaign_id, lock=True)))
        result = perform(work)
        snapshot = work.save()
        performed = WriteResult(Viewer(snapshot, snapshot.seat_of(request.user.pk)), work.events, result)
        return {"seqs": [event.seq for event in work.events], "result": result}

    receipt = once(request, perform_locked)
    if performed:
        return performed
    # A repeated request gets the events of the first one.
    viewer = viewer_in(load_snapshot(campaign_id), request.user.pk)
    events = Event.objects.filter(campaign=campaign_id, seq__in=receipt["seqs"])
    return WriteResult(viewer, list(events), receipt["result"])


Action = Callable[Concatenate[WriteRequest, str, Arguments], WriteResult]


def action(*roles: Role) -> Callable[[Callable[Concatenate[UnitOfWork, Arguments], Any]], Action[Arguments]]:
    """Make `function(work, …)` into `function(request, campaign_id, …)`, open to these roles."""

    def decorate(perform: Callable[Concatenate[UnitOfWork, Arguments], Any]) -> Action[Arguments]:
        @wraps(perform)
        def act(
            request: WriteRequest, campaign_id: str, /, *args: Arguments.args, **kwargs: Arguments.kwargs
        ) -> WriteResult:
            def authorise(snapshot: CampaignSnapshot) -> Viewer:
                viewer = viewer_in(snapshot, request.user.pk)
                if not viewer.seat or viewer.seat.role not in roles:
                    raise forbidden()
                return viewer

            return write(request, campaign_id, lambda work: perform(work, *args, **kwargs), authorise)

        return act

    return decorate


gm_action = action(Role.GM)
player_action = action(Role.GM, Role.PLAYER)
