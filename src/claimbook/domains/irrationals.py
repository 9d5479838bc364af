"""Coordinates such as π/2 and √2, at which alone a strict bound may fail or a pole lie."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice, product

from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import Expr, rational

# An optimiser finds a flat minimum to about half of a float's digits.
NEARNESS = 1e-6
LARGEST_PART = 24
MOST_POINTS = 8


class Irrational(Fraction):
    """As a fraction it is a close approximation, and `expression` is the number itself."""

    expression: Expr
    text: str


def as_expression(coordinate: Fraction) -> Expr:
    return coordinate.expression if isinstance(coordinate, Irrational) else rational(coordinate)


def near(point: tuple[Fraction, ...]) -> Iterator[tuple[Fraction, ...]]:
    """Points close to this one, in each of which some coordinate is a well-known irrational."""
    choices = [[*_recognised(float(value)), value.limit_denominator(LARGEST_PART)] for value in point]
    for candidate in islice(product(*choices), MOST_POINTS):
        if any(isinstance(value, Irrational) for value in candidate):
            yield candidate


def _recognised(value: float) -> Iterator[Irrational]:
    size = abs(value)
    if not 1e-2 < size < 1e2:
        return
    # How to get the fraction from the value, how to get the value back, and how that is written.
    forms: list[tuple[float, Callable[[Expr], Expr], str]] = [
        (size / math.pi, lambda ratio: Expr("pi") * ratio, "pi * {}"),
        (size**2, lambda ratio: Expr("sqrt", ratio), "sqrt({})"),
        (math.log(size), lambda ratio: Expr("exp", ratio), "exp({})"),
        (math.exp(size), lambda ratio: Expr("log", ratio), "log({})"),
    ]
    for inner, build, form in forms:
        ratio = Fraction(inner).limit_denominator(LARGEST_PART)
        if abs(ratio.numerator) > 4 * LARGEST_PART or abs(ratio - inner) > NEARNESS * max(1, abs(inner)):
            continue
        expression = build(rational(ratio)) if value > 0 else -build(rational(ratio))
        if not isinstance(ball := value_at(expression), Fraction):
            number = Irrational(as_fraction(ball))
            number.expression = expression
            number.text = ("" if value > 0 else "-") + form.format(ratio).replace(" * 1/", "/").removesuffix(
                " * 1"
            )
            yield number
