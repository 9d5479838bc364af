"""Lays out a few reported values on one axis, for the template to draw."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from claimbook.records.formats.values import Value

WIDTH, MARGIN, ROW_HEIGHT, AXIS_HEIGHT = 420, 28, 42, 24
MOST_STEPS = 5


class Bar(NamedTuple):
    centre: float | None
    low: float
    high: float
    y: int


class Tick(NamedTuple):
    x: float
    label: str


class Plot(NamedTuple):
    bars: list[Bar]
    ticks: list[Tick]
    axis_y: int
    width: int
    height: int


def plot(values: Sequence[Value]) -> Plot:
    # In decimal, so that a tick is labelled 0.3 and not 0.30000000000000004.
    ticks = _ticks(Decimal(str(min(v.low for v in values))), Decimal(str(max(v.high for v in values))))

    def x(number: float | Decimal) -> float:
        share = (Decimal(number) - ticks[0]) / (ticks[-1] - ticks[0])
        return round(MARGIN + float(share) * (WIDTH - 2 * MARGIN), 1)

    bars = []
    for row, value in enumerate(values, 1):
        centre = None if value.centre is None else x(value.centre)
        bars.append(Bar(centre, x(value.low), x(value.high), row * ROW_HEIGHT - 14))
    axis_y = len(values) * ROW_HEIGHT
    labelled = [Tick(x(tick), f"{float(tick):.12g}") for tick in ticks]
    return Plot(bars, labelled, axis_y, WIDTH, axis_y + AXIS_HEIGHT)


def _ticks(low: Decimal, high: Decimal) -> list[Decimal]:
    """Round numbers, evenly spaced, from at or below `low` to at or above `high`."""
    if low == high:
        padding = abs(low) / 10 or 1
        low, high = low - padding, high + padding
    least_step = (high - low) / (MOST_STEPS - 1)
    steps = (Decimal(digit).scaleb(least_step.adjusted()) for digit in (1, 2, 5, 10))
    step = next(step for step in steps if step >= least_step)
    return [count * step for count in range(math.floor(low / step), math.ceil(high / step) + 1)]
