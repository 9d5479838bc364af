"""The end of a search, without rounding: what lies at a single point, or where floats cannot see."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

import numpy as np

from claimbook.domains import drawing, irrationals, plainness, searching
from claimbook.domains.confirming import Confirmer
from claimbook.domains.exact import Miss
from claimbook.domains.space import Point, Space
from claimbook.model.studies import Goal
from claimbook.proving.evaluating import value_at
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import GaveUp, Undefined

SNAPPING_STEPS, MOST_SNAPPED = 5000, 20
POLISHING_STEPS, MOST_POLISHED, POLISHING_BITS = 40_000, 500, 256
MAX_POLISHED_DIMENSION = 8
MOST_DIVISORS = 3
FAR_CASES, MOST_BITS = 30, 2**15
# Keeps a relative margin defined where both sides are zero.
TINY = rational(Fraction(1, 10**1000))


def near(confirmer: Confirmer, goal: Goal, point: Point) -> Miss | None:
    """A strict bound may fail, or a pole lie, at a single point, which is likely to be a plain one."""
    miss = confirmer.among(goal, [*plainness.snapped(point), point], SNAPPING_STEPS, MOST_SNAPPED)
    if miss or not confirmer.subject.is_formula or len(point) > MAX_POLISHED_DIMENSION:
        return miss
    return confirmer.among(goal, irrationals.near(point), SNAPPING_STEPS, MOST_SNAPPED)


def near_in_floats(confirmer: Confirmer, goal: Goal, point: Point) -> Miss | None:
    """The same for a check that needs floats, which can take all the points at once."""
    rows = np.array(plainness.snapped(point), dtype=float)
    is_in_range = (confirmer.space.clipped(rows) == rows).all(axis=1)
    if is_in_range.any():
        confirmer.sampler.run(rows[is_in_range])
    return confirmer.among_suspects(goal)


def below_floats_notice(confirmer: Confirmer, goal: Goal, starts: list[np.ndarray]) -> Miss | None:
    """Descends on a formula's margin, and towards the zeros of what it divides by, in ball arithmetic."""
    exact, space = confirmer.exact, confirmer.space
    if isinstance(exact.trace, GaveUp) or space.equations:
        return None
    if space.dimension > MAX_POLISHED_DIMENSION or space.is_integer.all():
        return None
    for target in _worth_minimising(goal, *exact.trace[goal.name][0].sides):
        score = partial(_score, space, target)
        best = starts[int(np.argmin([score(plainness.as_point(start)) for start in starts]))]
        for start in (best, starts[0]):
            calls = exact.affordable(POLISHING_STEPS, MOST_POLISHED)
            if miss := near(confirmer, goal, searching.polish(space, start, score, calls)):
                return miss
    return None


def beyond_floats(confirmer: Confirmer, goal: Goal, cases: np.ndarray) -> Miss | None:
    """Numbers too large or too small for floats, and differences too small for the usual precision."""
    exact = confirmer.exact
    undecided = sorted(set(exact.undecided), key=lambda point: sum(map(abs, point)))
    starts = map(plainness.as_point, cases[:FAR_CASES])
    far = (drawing.draw_beyond_floats(confirmer.space, confirmer.rng, start) for start in starts)
    if miss := confirmer.among(goal, far, SNAPPING_STEPS, FAR_CASES):
        return miss
    usual = exact.precisions
    exact.precisions = (*usual, MOST_BITS)
    smallest_and_largest = undecided[:1] + undecided[-2:]
    miss = confirmer.among(goal, smallest_and_largest, SNAPPING_STEPS, len(smallest_and_largest))
    # A miss that needed so many bits needs them to be simplified too.
    if not miss:
        exact.precisions = usual
    return miss


def _worth_minimising(goal: Goal, left: Expr, right: Expr) -> Iterator[Expr]:
    low, high = goal.bounds
    margin = left - right if low else right - left
    if low and high:
        margin = -Expr("abs", margin)
    yield margin / (Expr("abs", left) + Expr("abs", right) + TINY)
    yield margin
    divisors = [node.arguments[-1] for node in walk(left, right) if node.operation in ("divide", "log")]
    varying = [part for part in dict.fromkeys(divisors) if part.arguments and _has_variables(part)]
    yield from (Expr("abs", part) for part in varying[:MOST_DIVISORS])


def _has_variables(expression: Expr) -> bool:
    return any(node.operation == "variable" for node in walk(expression))


def _score(space: Space, target: Expr, point: Point) -> float:
    """The target's value, kept within floats' range."""
    if space.conditions and space.exactly(point) is None:
        return math.inf
    at = space.values_at(point)
    try:
        value = value_at(target, at, bits=POLISHING_BITS)
    except Undefined:
        return -math.inf
    except GaveUp:
        return math.inf
    return float(max(-1e300, min(1e300, value if isinstance(value, Fraction) else float(value))))
