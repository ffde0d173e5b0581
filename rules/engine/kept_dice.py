"""Dice that fell before a correction. They travel with the corrected thread until the same roll comes up again."""

from collections.abc import Sequence

from rules.engine.entries import Checked, Fired, Rolled
from rules.engine.threads import KeptDice, Thread

Roll = Checked | Fired | Rolled


def dice_to_keep(rolls: Sequence[Roll]) -> tuple[KeptDice, ...]:
    """The dice of these rolls, each once however often it was read, and those that earlier corrections left over."""
    kept: list[KeptDice] = []
    first_readings: list[Roll] = []
    for roll in rolls:
        dice = _dice_of(roll)
        index = _index_of(dice, kept) if roll.again else None
        if index is None:
            kept.append(dice)
            first_readings.append(roll)
        else:
            kept[index] = _read_again(kept[index], first_readings[index], roll)
    for earlier in _kept_earlier(rolls):
        index = _index_of(earlier, kept)
        if index is not None:
            kept[index] = _with_longer_dice(kept[index], earlier.dice)
        elif not earlier.used:
            kept.append(earlier)
    return tuple(kept)


def waiting_dice(thread: Thread, blank: Roll) -> KeptDice | None:
    """The unused dice, if there are any, of the roll that the thread is about to make."""
    purpose = _purpose(blank, thread)
    return next((kept for kept in thread.kept_dice if kept.purpose == purpose and not kept.used), None)


def use_up(thread: Thread, dice: KeptDice) -> None:
    """Used dice stay on the thread, since another correction may need those of them that were left over."""
    used = dice.model_copy(update={"used": True})
    thread.kept_dice = tuple(used if kept is dice else kept for kept in thread.kept_dice)


def _purpose(roll: Roll, thread: Thread | None) -> tuple[str, str, str, str]:
    target = roll.target if isinstance(roll, Fired) else ""
    move = thread.frames[-1].move if thread and not isinstance(roll, Rolled) else ""
    return roll.type, roll.actor, target, move


def _resume_of(roll: Roll) -> Thread | None:
    return None if isinstance(roll, Rolled) else roll.resume


def _dice_of(roll: Roll) -> KeptDice:
    only_sum = 0
    if isinstance(roll, Checked) and not roll.dice:
        only_sum = roll.total - sum(line.value for line in roll.lines)
    return KeptDice(purpose=_purpose(roll, _resume_of(roll)), dice=roll.dice, only_sum=only_sum, typed=roll.typed)


def _kept_earlier(rolls: Sequence[Roll]) -> list[KeptDice]:
    threads = filter(None, map(_resume_of, rolls))
    return [kept for thread in threads for kept in thread.kept_dice]


def _index_of(dice: KeptDice, among: list[KeptDice]) -> int | None:
    """Where the same roll is, though one of the two readings may have more dice."""
    for index, other in enumerate(among):
        shared = min(len(dice.dice), len(other.dice))
        if other.purpose == dice.purpose and other.dice[:shared] == dice.dice[:shared]:
            return index
    return None


def _read_again(kept: KeptDice, first: Roll, again: Roll) -> KeptDice:
    if isinstance(first, Checked) and isinstance(again, Checked):
        return kept.model_copy(update={"added": again.lines[len(first.lines) :]})
    return _with_longer_dice(kept, again.dice)


def _with_longer_dice(kept: KeptDice, dice: tuple[int, ...]) -> KeptDice:
    return kept.model_copy(update={"dice": max(kept.dice, dice, key=len)})
