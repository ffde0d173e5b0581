"""The one write path: lock the campaign, check rights, resolve, save, append events, commit, announce."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

from django.db import transaction

from campaigns.actions.idempotency import WriteRequest, once
from campaigns.actions.rows import insert, update
from campaigns.errors import forbidden
from campaigns.events.questions import pending
from campaigns.models import Campaign, Decision, Event, Role, Roster, Seat, new_key, new_secret
from campaigns.state.announce import announce
from campaigns.state.mentions import cast_of, mentioned_keys
from campaigns.state.snapshot import CampaignSnapshot, cache_snapshot, load_snapshot
from campaigns.visibility import Viewer, viewer_in
from rules.engine import Caller, Card, Command, Ledger, Pending, Waiting, resolve
from rules.engine.entries import ENTRIES, Began, Changed, Thrown
from rules.sheet.values import WORDS
from rules.state import TABLE
from sheets.models import Sheet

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
        reopened = {key for event in self.events for key in event.data.get("reopened", ())}
        return [
            decision for decision in self.viewer.decisions() if decision.chain in chains or decision.key in reopened
        ]


class UnitOfWork:
    """One request's work on a locked campaign. Change sheets through `ledger` or `run`, then `log` what was done."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.snapshot = viewer, viewer.snapshot
        self.ledger = Ledger(self.snapshot.book, self.snapshot.world)
        self.seats = dict(self.snapshot.seats)
        self.decisions = dict(self.snapshot.decisions)
        self.events: list[Event] = []
        self.chain = new_key()
        self._opened: list[Decision] = []

    @property
    def next_seq(self) -> int:
        return self.snapshot.seq + len(self.events) + 1

    def log(self, kind: str, actor: str = "", *, card: Card | None = None, **columns: Any) -> Event:
        """Append an event that holds what the ledger has recorded since the last one."""
        if card is None:
            card, self.ledger.cards = self.ledger.cards[-1], [Card()]
        entries, world = card.entries, self.ledger.world
        event = Event(campaign_id=self.snapshot.id, seq=self.next_seq, kind=kind, seat=self.viewer.key, actor=actor)
        event.request, event.chain, event.version = self.snapshot.seq + 1, self.chain, world[TABLE].text("rulebook")
        for name, value in columns.items():
            setattr(event, name, value)
        event.entries, event.logged = ENTRIES.dump_python(entries, mode="json"), entries
        self._add_to_cast(
            event, [actor, event.seat, *event.to, *(key for entry in entries for key in mentioned_keys(entry))]
        )
        concerned = {actor} | {e.sheet if isinstance(e, Changed) else getattr(e, "target", "") for e in entries}
        event.sheets = f" {' '.join(sorted(concerned - {''}))} "
        if not event.secret and any(isinstance(entry, Thrown) for entry in entries):
            event.proof = new_secret()
        self.events.append(event)
        return event

    def _add_to_cast(self, event: Event, keys: Iterable[str]) -> None:
        event.cast |= cast_of(replace(self.snapshot, seats=self.seats), self.ledger.world, keys)

    def run(self, command: Command, kind: str, *, caller: Caller | None = None, **columns: Any) -> None:
        """Carry out an engine command. `columns` describe its first event; `to` and `version` hold for its chain."""
        ledger, first = self.ledger, len(self.events)
        outcome = resolve(ledger.book, ledger.world, caller or self.viewer.caller, command, roll_die, self._holds)
        outcome.cards[0].entries[:0], ledger.cards = ledger.cards[-1].entries, [Card()]
        ledger.world = outcome.world
        inherited = {name: value for name, value in columns.items() if name in ("to", "version", "actor", "move")}
        for number, card in enumerate(outcome.cards):
            if card.entries or not number:
                self._log_card(card, "move" if number else kind, inherited if number else columns)
        for key in outcome.settled:
            self.close(self.decisions[key], self._last_in(self.decisions[key].chain, first))
        for waiting in outcome.waiting:
            self.open(waiting, self._last_in(waiting.thread.chain, first), columns.get("to", []))

    def _log_card(self, card: Card, kind: str, columns: dict[str, Any]) -> None:
        columns = columns | {"chain": card.chain or self.chain, "secret": card.secret}
        if began := next((entry for entry in card.entries if isinstance(entry, Began)), None):
            columns |= {"actor": began.actor, "move": began.move}
        if card.to:
            columns["to"] = [seat for key in card.to for seat in self.snapshot.keepers(self.ledger.world[key])]
        self.log(kind, card=card, **columns)

    def _last_in(self, chain: str, first: int) -> Event:
        """The event that a decision hangs on: its chain's last one that is not a whisper."""
        events = [event for event in self.events[first:] if event.chain == chain] or self.events[first:]
        return next((event for event in reversed(events) if not event.secret), events[-1])

    def _holds(self) -> list[Pending]:
        return [pending(decision) for decision in self.decisions.values() if decision.kind == "hold"]

    def open(self, waiting: Waiting, event: Event, to: list[str]) -> None:
        form, thread = waiting.form, waiting.thread
        decision = Decision(
            campaign_id=self.snapshot.id,
            kind=form.kind,
            form=form.name,
            title=WORDS.dump_python(form.title, mode="json"),
            owner=form.owner or "",
            actor=thread.frames[-1].actor,
            move=thread.frames[-1].move,
            chain=thread.chain,
            secret=thread.secret,
            to=to,
            version=self.snapshot.version if waiting.book is self.snapshot.book else event.version,
            thread=thread.model_dump(mode="json"),
            opened_by=event.seq,
        )
        self._opened.append(decision)
        self.decisions[decision.key] = decision
        event.data = event.data | {"awaits": [*event.data.get("awaits", ()), decision.owner]}
        self._add_to_cast(event, [decision.owner])

    def close(self, decision: Decision, event: Event) -> None:
        if decision.pk:
            Decision.objects.filter(pk=decision.pk).update(closed_by=event.seq)
        else:
            # This same request opened it, and has yet to store it.
            decision.closed_by = event.seq
        self.decisions.pop(decision.key, None)

    def amend(self, decision: Decision, **columns: Any) -> None:
        """Open a decision again, or hand it on. Rooms share their rows, so the row is replaced and not changed."""
        Decision.objects.filter(pk=decision.pk).update(**columns)
        if (fresh := Decision.objects.get(pk=decision.pk)).closed_by is None:
            self.decisions = dict(
                sorted((self.decisions | {fresh.key: fresh}).items(), key=lambda item: item[1].pk or 2**62)
            )

    def save_seat(self, seat: Seat, **columns: Any) -> Seat:
        """Add a seat or change one, in the same way."""
        fresh = Seat.objects.get(pk=seat.pk) if seat.pk else seat
        for name, value in columns.items():
            setattr(fresh, name, value)
        fresh.save()
        self.seats[fresh.key] = fresh
        return fresh

    def save(self) -> CampaignSnapshot:
        snapshot, world, rows = self.snapshot, self.ledger.world, dict(self.snapshot.rows)
        if not self.events:
            return snapshot
        seq = self.events[-1].seq
        for key, sheet in world.items():
            if key not in snapshot.world:
                row = Sheet.objects.create(kind=sheet.kind, values=sheet.values, revision=seq)
                Roster.objects.create(campaign_id=snapshot.id, key=key, sheet=row)
                rows[key] = (row.pk, seq)
            elif key != TABLE and sheet.values != snapshot.world[key].values:
                update(Sheet, rows[key][0], values=sheet.values, revision=seq)
                rows[key] = (rows[key][0], seq)
        table = {"table": world[TABLE].values} if world[TABLE] != snapshot.table else {}
        update(Campaign, snapshot.id, seq=seq, **table)
        for new in (*self.events, *self._opened):
            insert(new)
        after = CampaignSnapshot(snapshot.id, seq, world, rows, self.seats, self.decisions, tuple(self.events))
        transaction.on_commit(partial(cache_snapshot, after))
        transaction.on_commit(lambda: announce(snapshot.id, seq), robust=True)
        return after


def write(
    request: WriteRequest,
    campaign_id: str,
    perform: Callable[[UnitOfWork], Any],
    sit: Callable[[CampaignSnapshot], Viewer],
) -> WriteResult:
    """`sit` finds who acts in the locked room, or refuses. What `work` returns must be JSON."""
    fresh: list[tuple[CampaignSnapshot, list[Event]]] = []

    def locked() -> dict[str, Any]:
        work = UnitOfWork(sit(load_snapshot(campaign_id, lock=True)))
        result = perform(work)
        fresh.append((work.save(), work.events))
        return {"seqs": [event.seq for event in work.events], "result": result}

    receipt = once(request, locked)
    if fresh:
        snapshot, events = fresh[0]
        return WriteResult(Viewer(snapshot, snapshot.seat_of(request.user.pk)), events, receipt["result"])
    viewer = viewer_in(load_snapshot(campaign_id), request.user.pk)
    return WriteResult(
        viewer, list(Event.objects.filter(campaign=campaign_id, seq__in=receipt["seqs"])), receipt["result"]
    )


Action = Callable[Concatenate[WriteRequest, str, Arguments], WriteResult]


def action(*roles: Role) -> Callable[[Callable[Concatenate[UnitOfWork, Arguments], Any]], Action[Arguments]]:
    """Make `work(desk, …)` into `work(request, campaign_id, …)`, open to these roles."""

    def decorate(perform: Callable[Concatenate[UnitOfWork, Arguments], Any]) -> Action[Arguments]:
        @wraps(perform)
        def act(
            request: WriteRequest, campaign_id: str, /, *args: Arguments.args, **kwargs: Arguments.kwargs
        ) -> WriteResult:
            def sit(snapshot: CampaignSnapshot) -> Viewer:
                viewer = viewer_in(snapshot, request.user.pk)
                if not viewer.seat or viewer.seat.role not in roles:
                    raise forbidden()
                return viewer

            return write(request, campaign_id, lambda work: perform(work, *args, **kwargs), sit)

        return act

    return decorate


gm_action = action(Role.GM)
player_action = action(Role.GM, Role.PLAYER)
