"""The engine: (rulebook, sheets, caller, command, dice) gives changes, log entries and questions, or a refusal."""

# Importing a mechanism registers its steps.
from rules.engine import attacks, death, goods, group_fire, growth, harm, picks, talk, trade  # noqa: F401
from rules.engine.commands import Command, Correct, Outcome, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.exchange import Caller, Filled, Pending, Rehearsal, Waiting
from rules.engine.ledger import Card, Ledger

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
    "Waiting",
    "rehearse",
    "resolve",
    "suggestion",
]
