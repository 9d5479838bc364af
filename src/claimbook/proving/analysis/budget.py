"""Counts steps, so that a proof is found, or given up, alike on every machine.

The counting is done where the work is, in spans, samples and polynomials, which is why the count is kept
here and not passed along. The weights make the steps about equally long.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

_left = math.inf


class Spent(Exception):
    """The budget has run out. Unlike `GaveUp`, it ends the whole search."""


def spend(steps: float) -> None:
    global _left
    _left -= steps
    if _left < 0:
        raise Spent


@contextmanager
def allowing(steps: int) -> Iterator[None]:
    global _left
    _left = steps
    try:
        yield
    finally:
        _left = math.inf
