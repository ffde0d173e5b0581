"""The engine: (rulebook, sheets, caller, command, dice) gives changes, log entries and questions, or a refusal."""

from rules.engine import effects
from rules.engine.commands import Command, Correct, Outcome, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.exchange import Caller, Filled, Pending, Rehearsal, Waiting
from rules.engine.ledger import Card, Ledger
from rules.engine.threads import Thread

effects.register_handlers()

__all__ = [
    "Caller",
    "Card",
    "Command",
    "Correct",
    "Filled",
    "Ledger",
    "Outcome",
    "Pending",
    "Perform",
    "Rehearsal",
    "Reply",
    "Thread",
    "Waiting",
    "rehearse",
    "resolve",
    "suggestion",
]
