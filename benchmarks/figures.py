"""Taking measurements in turns, and setting them against their targets."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

Result = TypeVar("Result")
Trial = Callable[[], Awaitable[float]]
WARM_UP_RUNS = 10
RUNS_IN_A_TURN = 20


@dataclass(frozen=True)
class Figure:
    """A row of the printed table."""

    measure: str
    found: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = "met" if self.met else "MISSED"
        target = f"{self.target}: {verdict}" if self.target else ""
        return f"| {self.measure} | {self.found} | {target} |"


def ms(seconds: float) -> str:
    milliseconds = seconds * 1000
    decimals = 1 if milliseconds > 1 else 2
    return f"{milliseconds:.{decimals}f} ms"


def compare_times(measure: str, seconds: float, base_seconds: float, max_ratio: float) -> Figure:
    ratio = seconds / base_seconds
    found = f"{ms(seconds)} against {ms(base_seconds)}: {ratio:.2f}×"
    return Figure(measure, found, target=f"at most {max_ratio}×", met=ratio <= max_ratio)


def compare_sizes(measure: str, size: float, base_size: float, max_ratio: float) -> Figure:
    ratio = size / base_size
    found = f"{size / 1000:.1f} KB against {base_size / 1000:.1f} KB: {ratio:.2f}×"
    return Figure(measure, found, target=f"at most {max_ratio}×", met=ratio <= max_ratio)


async def run_in_turns(
    trials: Sequence[Callable[[], Awaitable[Result]]], turns: int, runs_in_a_turn: int
) -> list[list[Result]]:
    """Each trial's results. The trials take turns, so that whatever else the machine is doing falls on all alike."""
    results: list[list[Result]] = [[] for _ in trials]
    for _ in range(turns):
        for trial, own_results in zip(trials, results, strict=True):
            for _ in range(runs_in_a_turn):
                own_results.append(await trial())
    return results


async def timings(*trials: Trial, turns: int) -> list[list[float]]:
    """Each trial's results after a warm-up."""
    await run_in_turns(trials, turns=1, runs_in_a_turn=WARM_UP_RUNS)
    return await run_in_turns(trials, turns, RUNS_IN_A_TURN)


async def medians(*trials: Trial, turns: int) -> list[float]:
    return [median(results) for results in await timings(*trials, turns=turns)]
