"""Steps to a plainer statement that says the same, or more."""

import math
from fractions import Fraction

from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.methods.slopes import by_slope
from claimbook.proving.analysis.polynomials import MAX_MULTIPLE, atoms, coefficients, terms
from claimbook.proving.analysis.terms import (
    ONE,
    PI,
    ZERO,
    exp,
    log,
    names,
    power,
    scaled,
    uses,
)
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import Relation


def by_logarithms(search: Search, goal: Goal) -> bool | None:
    """a·E - b has the sign of log(a·E) - log(b), which is plainer if E is an exponential or a gamma."""
    for atom in atoms(goal.expr):
        if atom.operation in ("exp", "gamma") and search.first_try((by_logarithms, goal.depth, atom), goal):
            lowest, *others = coefficients(goal.expr, atom) or [ZERO]
            if lowest is ZERO or sum(part is not ZERO for part in others) != 1:
                continue
            with_atom = others[-1] * power(atom, len(others))
            for larger, smaller in (with_atom, -lowest), (lowest, -with_atom):
                positive = goal.about(larger, ">"), goal.about(smaller, ">")
                if search.show(*positive):
                    scope = goal.scope.where(Relation(larger, ">"), Relation(smaller, ">"))
                    scope = goal.scope if goal.scope.signs(larger * smaller) == {1} else scope
                    return search.show(goal.about(log(larger) - log(smaller)).on(scope))
    return None


def by_exponentials(search: Search, goal: Goal) -> bool | None:
    """A sum of logarithms with rational coefficients has the sign of a product, less one."""
    parts = terms(goal.expr)
    if not parts or not all(unit.operation == "log" for _, unit in parts):
        return None
    multiple = math.lcm(*(c.denominator for c, _ in parts)) / Fraction(
        math.gcd(*(c.numerator for c, _ in parts))
    )
    if max(abs(c) for c, _ in parts) * multiple > MAX_MULTIPLE:
        return None
    return search.show(goal.about(exp(scaled(multiple, goal.expr)) - ONE))


def by_one_logarithm(search: Search, goal: Goal) -> bool | None:
    """log(u) - v has the sign of u - exp(v), which helps where u is a sum of exponentials."""
    logs = [(c, unit) for c, unit in terms(goal.expr) if uses(unit, "log") and names(unit)]
    if len(logs) != 1 or logs[0][1].operation != "log" or not uses(logs[0][1], "exp"):
        return None
    return search.show(goal.about(exp(goal.expr / rational(abs(logs[0][0]))) - ONE))


def by_isolating(search: Search, goal: Goal) -> bool | None:
    """Divides by the coefficient of a logarithm or its like, which the next derivative then removes."""
    if goal.depth < 1:
        return None
    for atom in atoms(goal.expr):
        if atom.operation in ("log", "atan", "asin", "erf") and names(atom):
            parts = coefficients(goal.expr, atom)
            if (
                len(parts) == 2
                and names(parts[1])
                and (direction := search.direction(goal.about(parts[1], ">")))
            ):
                return by_slope(
                    search, goal.about(goal.scope.simplified(scaled(direction, goal.expr / parts[1])))
                )
    return None


def by_sine(search: Search, goal: Goal) -> bool | None:
    """An angle within ±π is zero if its sine is, as in Machin's formula."""
    angles = [c for c, unit in terms(goal.expr) if unit.operation in ("atan", "asin")]
    if goal.sign != "==" or not angles:
        return None
    angle = scaled(math.lcm(*(c.denominator for c in angles)), goal.expr)
    if uses(goal.scope.simplified(Expr("sin", angle)), "atan", "asin"):
        return None
    return search.show(
        goal.about(Expr("sin", angle)), goal.about(PI - angle, ">"), goal.about(PI + angle, ">")
    )


def as_equation(search: Search, goal: Goal) -> bool | None:
    """A bound that has no room at any sample may be an identity."""
    if goal.sign != ">=" or not goal.scope.samples or goal.scope.seen(goal.expr) - {0}:
        return None
    return search.show(goal.about(goal.expr, "=="))
