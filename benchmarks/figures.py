"""Taking measurements in turns, and setting them against their targets."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import median

Trial = Callable[[], Awaitable[float]]
WARM_UP = 10


@dataclass(frozen=True)
class Figure:
    measure: str
    found: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"{self.target}: {'met' if self.met else 'MISSED'}" if self.target else ""
        return f"| {self.measure} | {self.found} | {verdict} |"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds > 0.001 else 2}f} ms"


def against(measure: str, seconds: float, base: float, most: float) -> Figure:
    found = f"{ms(seconds)} against {ms(base)}: {seconds / base:.2f}×"
    return Figure(measure, found, f"at most {most}×", seconds <= most * base)


async def in_turns(trials: Sequence[Trial], rounds: int, each: int = 1) -> list[list[float]]:
    """They take turns, so that whatever else the machine is doing falls on all alike."""
    results: list[list[float]] = [[] for _ in trials]
    for _ in range(rounds):
        for trial, taken in zip(trials, results, strict=True):
            taken += [await trial() for _ in range(each)]
    return results


async def medians(*trials: Trial, rounds: int = 15) -> list[float]:
    await in_turns(trials, 1, WARM_UP)
    return [median(taken) for taken in await in_turns(trials, rounds, 20)]
