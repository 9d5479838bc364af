"""Whether two exact runs of one check gave the same values."""

import random
from contextlib import suppress
from fractions import Fraction

from claimbook.domains.subjects import Entry
from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import Region, Relation, Undefined, Variable

POINTS = 3


def differ(first: dict[str, list[Entry]], second: dict[str, list[Entry]], region: Region) -> bool:
    """True only if some point shows it, beyond the few roundings that any float is allowed."""
    if any(len(first[name]) != len(second[name]) for name in first):
        return True
    rng = random.Random(0)
    points = [{each.name: _inside(each, rng) for each in region.variables} for _ in range(POINTS)]
    pairs = (pair for name in first for pair in zip(first[name], second[name], strict=True))
    return any(_differ_at(one.value, other.value, points) for one, other in pairs if one.value != other.value)


def _differ_at(one: Expr | float, other: Expr | float, points: list[dict[str, Fraction]]) -> bool:
    if not isinstance(one, Expr) or not isinstance(other, Expr):
        return True
    for point in points:
        with suppress(Undefined):
            if holds_at(Relation(one - other, "=="), point, precisions=(512,)) is False:
                return True
    return False


def _inside(variable: Variable, rng: random.Random) -> Fraction:
    low, high = variable.low, variable.high
    if low is None:
        low = Fraction(0) if high is None else high - 10
    if high is None:
        high = low + 10
    value = low + (high - low) * Fraction(rng.randrange(1, 97), 97)
    return Fraction(round(value)) if variable.integer else value
