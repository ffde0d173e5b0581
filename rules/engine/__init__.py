"""The engine: (rulebook, sheets, caller, command, dice) gives changes, log entries and questions, or a refusal."""

# Importing a mechanism registers its steps.
from rules.engine.commands import Command, Correct, Outcome, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.effects import (
    advancement,  # noqa: F401
    counters,  # noqa: F401
    death,  # noqa: F401
    picks,  # noqa: F401
    talk,  # noqa: F401
    trade,  # noqa: F401
)
from rules.engine.effects.combat import (
    attacks,  # noqa: F401
    group_fire,  # noqa: F401
    harm,  # noqa: F401
)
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
