"""The geometry of a bar chart of dice, in the units of `templates/chronicle/chart.html`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

WIDTH = 330
TOP = 16
BASELINE = 116
BAR_MARGIN = 3


@dataclass(frozen=True)
class Bar:
    value: int
    count: int
    expected: float
    x: int
    width: int
    y: int
    expected_y: int

    @property
    def height(self) -> int:
        return BASELINE - self.y

    @property
    def top(self) -> int:
        return min(self.y, self.expected_y)

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


def bars_of(counts: Counter[int], chances: Mapping[int, float]) -> tuple[Bar, ...]:
    """One bar for each value in `chances`."""
    expected = {value: chance * counts.total() for value, chance in chances.items()}
    tallest = max(1, *counts.values(), *expected.values())
    scale = (BASELINE - TOP) / tallest
    column_width = WIDTH // len(chances)
    return tuple(
        Bar(
            value=value,
            count=counts[value],
            expected=expected[value],
            x=column * column_width + BAR_MARGIN,
            width=column_width - 2 * BAR_MARGIN,
            y=BASELINE - round(counts[value] * scale),
            expected_y=BASELINE - round(expected[value] * scale),
        )
        for column, value in enumerate(chances)
    )
