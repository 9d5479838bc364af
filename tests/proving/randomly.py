"""Random expressions and regions, and their values by mpmath, which shares no code with the prover."""

import operator
from fractions import Fraction

import mpmath

from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import Region, Relation, Variable

DIGITS = 120
NOISE = mpmath.mpf(10) ** -80
PLAIN = [
    Fraction(n, d)
    for n, d in [(0, 1), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2), (-1, 2), (3, 1), (1, 3), (3, 2)]
]
UNARY = ["abs", "sqrt", "exp", "log", "sin", "cos", "atan"] * 3
UNARY += [
    "floor",
    "tan",
    "asin",
    "acos",
    "sinh",
    "cosh",
    "tanh",
    "erf",
    "gamma",
    "factorial",
    "digamma",
    "loggamma",
]
BINARY = (
    ["add", "subtract", "multiply"] * 5 + ["divide", "power"] * 3 + ["mod", "min", "max", "xlogy", "binomial"]
)
ARITHMETIC = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
}


class Unsure(Exception):
    """Rounding decides the value, or it is too large."""


def expression(rng, names, depth):
    if depth == 0 or rng.random() < 0.1:
        return rng.choice([*map(variable, names * 4), Expr("pi"), *map(rational, rng.sample(PLAIN, 3))])
    if rng.random() < 0.4:
        return Expr(rng.choice(UNARY), expression(rng, names, depth - 1))
    operation, left = rng.choice(BINARY), expression(rng, names, depth - 1)
    plain = operation in ("power", "mod") and rng.random() < 0.7
    return Expr(operation, left, rational(rng.choice(PLAIN)) if plain else expression(rng, names, depth - 1))


def region(rng, names):
    variables = []
    for name in names:
        low, high = sorted(rng.sample(PLAIN, 2))
        ends = rng.choice(
            [(low, high), (low, high), (low, None), (Fraction(0), None), (None, high), (None, None)]
        )
        variables.append(Variable(name, *ends, rng.random() < 0.5, rng.random() < 0.5, rng.random() < 0.15))
    conditions = [
        Relation(expression(rng, names, 1) - expression(rng, names, 1), rng.choice([">=", ">", ">=", "=="]))
        for _ in range(rng.choice([0, 0, 1, 2]))
    ]
    return Region(tuple(variables), tuple(conditions))


def points(rng, within, count):
    """Ends and plain fractions, points just beside them, and others on every scale."""
    for _ in range(count):
        point = {}
        for name, low, high, low_included, high_included, integer in within.variables:
            step = Fraction(rng.randrange(-999, 1000), 1000) * rng.choice(
                [0, 0, Fraction(1, 10**9), 1, 1, 5, 200]
            )
            x = rng.choice([*PLAIN, *(end for end in (low, high) * 3 if end is not None)]) + step
            x = Fraction(round(x)) if integer else x
            if (low is None or x > low or (x == low and low_included)) and (
                high is None or x < high or (x == high and high_included)
            ):
                point[name] = x
        if len(point) == len(within.variables) and all(_meets(each, point) for each in within.conditions):
            yield point


def _meets(condition, point):
    try:
        found = value(condition.expression, point)
    except Unsure:
        return False
    if found is None:
        return False
    is_rational = all(
        node.operation in ("rational", "variable", *ARITHMETIC) for node in walk(condition.expression)
    )
    return (found > NOISE and condition.sign != "==") or (
        found == 0 and is_rational and condition.sign != ">"
    )


def value(expr, point):
    """None where the expression is undefined."""
    values = {}
    with mpmath.workdps(DIGITS):
        for node in walk(expr):
            leaf = point[node.leaf] if node.operation == "variable" else node.leaf
            try:
                result = (
                    leaf
                    if leaf is not None
                    else _applied(node.operation, *(values[part] for part in node.arguments))
                )
            except (ZeroDivisionError, ValueError):
                return None
            if isinstance(result, mpmath.mpc) or not mpmath.isfinite(_real(result)):
                return None
            if result and not 1e-30 < abs(result) < 1e30 and node is not expr:
                raise Unsure
            values[node] = result
        return _real(values[expr])


def _real(x):
    return mpmath.mpf(x.numerator) / x.denominator if isinstance(x, Fraction) else +x


def _applied(operation, *arguments):
    exact = ARITHMETIC | {
        "mod": operator.mod,
        "min": min,
        "max": max,
        "abs": abs,
        "floor": lambda x: Fraction(x // 1),
    }
    if operation in exact and all(isinstance(x, Fraction) for x in arguments):
        return exact[operation](*arguments)
    reals = [_real(x) for x in arguments]
    # A rounded argument that is close to a plain number may lie on either side of an edge or a pole.
    rounded = [x for x, given in zip(reals, arguments, strict=True) if not isinstance(given, Fraction)]
    rounded += [reals[0] / mpmath.pi] if operation == "tan" and rounded else []
    rounded += [reals[0] / reals[1]] if operation == "mod" else []
    if operation not in ("add", "subtract", "multiply") and any(
        abs(2 * x - mpmath.nint(2 * x)) < NOISE for x in rounded
    ):
        raise Unsure
    if operation in ("power", "gamma", "factorial", "binomial") and max(map(abs, reals)) > 1e6:
        raise Unsure
    if operation == "xlogy":
        return reals[0] and reals[0] * mpmath.log(reals[1])
    if operation == "binomial":
        n, k = reals
        return (
            mpmath.gamma(n + 1)
            * mpmath.rgamma(k + 1)
            * mpmath.rgamma(_real(arguments[0] - arguments[1] if not rounded else n - k) + 1)
        )
    if operation == "floor" or operation not in exact:
        return getattr(mpmath, operation)(*reals) if reals else +mpmath.pi
    return exact[operation](*reals)
