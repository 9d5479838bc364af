"""Whatever the normal form says of a random expression, mpmath must find at every point tried."""

import itertools
import operator
import random
from fractions import Fraction

import mpmath
import pytest

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import GaveUp, Region, Relation, Variable

ENDS = [(None, None), (0, None), (0, None), (0, 1), (-1, 1), (None, 0), (1, 3)]
PLACES = [Fraction(n) for n in ("-3", "-1", "-1/2", "-1/8", "0", "1/8", "1/2", "1", "3/2", "2", "3", "5")]
UNARY = ["log", "log", "exp", "sqrt", "abs", "tanh", "gamma", "loggamma", "digamma", "floor", "sin"]
BINARY = [*["add", "subtract", "multiply"] * 3, "divide", "divide", "power", "xlogy", "xlogy", "min", "max"]
MEANINGS = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "power": operator.pow,
    "xlogy": lambda x, y: x * mpmath.log(y) if x else x,
    "min": min,
    "max": max,
    "abs": abs,
}
X, Y, ONE, TWO = variable("x"), variable("y"), rational(1), rational(2)
# Each is zero on some domains only, or never negative on some.
LAWS = [
    lambda a, b: a - b,
    lambda a, b: Expr("log", a * b) - Expr("log", a) - Expr("log", b),
    lambda a, b: Expr("sqrt", a * a * b) - a * Expr("sqrt", b),
    lambda a, b: Expr("power", a * a, b) - Expr("power", a, TWO * b),
    lambda a, b: Expr("exp", a + b) - Expr("exp", a) * Expr("exp", b),
    lambda a, b: Expr("exp", Expr("xlogy", b, a)) - Expr("power", a, b),
    lambda a, b: Expr("gamma", a + TWO) - a * (a + ONE) * Expr("gamma", a),
    lambda a, b: Expr("xlogy", a, a) - Expr("xlogy", a, b) - a + b,
    lambda a, b: Expr("xlogy", a, a + b) - Expr("xlogy", a, a),
    lambda a, b: a * a + b * b - a * b,
    lambda a, b: a * a * X - TWO * a * b + b * b * Y,
    lambda a, b: (ONE - X) * a * a + (TWO + Y) * b * b + X * Y,
    lambda a, b: Expr("xlogy", X, a) + Expr("xlogy", ONE - X, b) - Expr("log", X * a + (ONE - X) * b),
    lambda a, b: a * b / (a + b) + b * b / (a + b) - b,
    lambda a, b: Expr("max", a, b) - Expr("min", b, a * b),
    lambda a, b: Expr("abs", a * b) - a * Expr("abs", b),
]


def drawn(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        number = rational(chance.choice(PLACES))
        return chance.choice([X, Y, X, Y, number, number, chance.choice([X, Y]) / (X + Y)])
    if chance.random() < 0.3:
        return Expr(chance.choice(UNARY), drawn(chance, depth - 1))
    return Expr(chance.choice(BINARY), drawn(chance, depth - 1), drawn(chance, depth - 1))


def value(expression, point):
    """None if it is undefined. Raises OverflowError where rounding could hide its sign."""
    values = {}
    for node in walk(expression):
        if node.arguments:
            function = MEANINGS.get(node.operation) or getattr(mpmath, node.operation)
            try:
                result = function(*(values[argument] for argument in node.arguments))
            except (ZeroDivisionError, ValueError):
                return None
        else:
            number = point.get(node.leaf, node.leaf)
            result = mpmath.mpf(number.numerator) / number.denominator
        if not isinstance(result, mpmath.mpf) or not mpmath.isfinite(result):
            return None
        if abs(result - mpmath.nint(result)) < 1e-100:
            result = mpmath.nint(result)
        if result and not 1e-9 < abs(result) < 100:
            raise OverflowError
        values[node] = result
    return values[expression]


def places(span):
    above = [x for x in PLACES if span.low is None or x > span.low or (x == span.low and span.low_included)]
    return [x for x in above if span.high is None or x < span.high or (x == span.high and span.high_included)]


@pytest.mark.parametrize("seed", range(2))
def test_signs_and_definedness_agree_with_mpmath(seed):
    chance, decided = random.Random(seed), 0
    for _ in range(150):
        spans = [
            Variable(n, *chance.choice(ENDS), chance.random() < 0.5, chance.random() < 0.5) for n in "xy"
        ]
        conditions = [Relation(drawn(chance, 2), chance.choice([">", ">=", "=="]))] * (chance.random() < 0.3)
        expression = chance.choice(LAWS)(drawn(chance, 2), drawn(chance, 2))
        try:
            normaliser = Normaliser(Region(tuple(spans), tuple(conditions)), in_shares=chance.random() < 0.7)
            signs = normaliser.signs(expression, lambda _: False)
        except GaveUp:
            continue
        decided += len(signs) < 3
        for x, y in itertools.product(*map(places, spans)):
            point = {"x": x, "y": y}
            try:
                with mpmath.workdps(150):
                    limits = [(value(condition, point), sign) for condition, sign in conditions]
                    found = value(expression, point)
            except OverflowError:
                continue
            if all(v is not None and {">": v > 0, ">=": v >= 0, "==": v == 0}[sign] for v, sign in limits):
                assert found is not None, (expression, spans, conditions, point)
                assert int(mpmath.sign(found)) in signs, (expression, spans, conditions, point)
    assert decided > 10
