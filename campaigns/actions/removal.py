"""What becomes of open decisions when a sheet is taken off the table."""

from campaigns.actions.unit_of_work import UnitOfWork
from campaigns.models import Decision, Event
from rules.state import World


def waits_on_removed_sheet(decision: Decision, world: World) -> bool:
    """Whether the sheet that answers it, or the one that acts in it, is off the table."""
    return _is_removed(decision.owner, world) or (_is_removed(decision.actor, world) and decision.kind != "harm")


def close_decisions_of_removed(work: UnitOfWork, event: Event, spare_harm: bool = False) -> None:
    """Close the decisions of the sheets that this event removed. Undoing the event opens them again.

    With `spare_harm`, a victim still places the harm that such a sheet has already dealt.
    """
    world = work.ledger.world
    removed = {key for key in world if world[key].removed and not _is_removed(key, work.snapshot.world)}
    for decision in list(work.decisions.values()):
        is_spared = spare_harm and decision.kind == "harm"
        if decision.owner in removed or (decision.actor in removed and not is_spared):
            work.close(decision, event)


def _is_removed(key: str, world: World) -> bool:
    return key in world and world[key].removed
