"""How a check says why a measurement is never negative. The engine verifies all of it."""

from typing import Any, NamedTuple


class Squares(NamedTuple):
    """The sum of `weight * terms**2`."""

    terms: Any
    weight: Any = 1


class Divergence(NamedTuple):
    """The sum of `weight * (p log(p / q) - p + q)`, which is KL(p || q) if both sum to 1."""

    p: Any
    q: Any
    weight: Any = 1


class Certified:
    """A measured value, and parts that add up to it: `Certified(gap, Divergence(q, posterior))`.

    The arrays of a part are broadcast together. They begin with the axes of the value, and any further axes
    are summed. No weight may be negative. On floats only the value is used.
    """

    def __init__(self, value: Any, /, *parts: Squares | Divergence) -> None:
        for part in parts:
            if not isinstance(part, Squares | Divergence):
                raise TypeError(f"a certificate is made of Squares and Divergence, not {type(part).__name__}")
        self.value = value
        self.parts = parts

    def __repr__(self) -> str:
        return f"Certified({self.value!r}, {len(self.parts)} parts)"
