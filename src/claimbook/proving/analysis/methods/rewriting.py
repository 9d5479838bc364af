"""Steps to a plainer statement that says the same, or more."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from claimbook.proving.analysis.definedness import possible_fault
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.methods.slopes import by_slope
from claimbook.proving.analysis.polynomials import MAX_MULTIPLE, atoms, coefficients, factors, terms
from claimbook.proving.analysis.scopes import Range
from claimbook.proving.analysis.spans import finite
from claimbook.proving.analysis.terms import (
    HALF,
    ONE,
    PI,
    TWO,
    ZERO,
    exp,
    log,
    names,
    power,
    product,
    replaced,
    scaled,
    total,
    uses,
    whole,
)
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import Relation

STIRLING_FROM = 4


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


def by_new_variables(search: Search, goal: Goal) -> bool | None:
    """Changes the variables, if each factor then has fewer of them."""
    scope = goal.scope
    if len(scope.ranges) < 2 or any(each.integer for each in scope.ranges.values()):
        return None
    if goal[:3] not in search.restated:
        search.restated[goal[:3]] = _in_fewer_variables(goal)
    new = search.restated[goal[:3]]
    return new and search.show(new._replace(depth=goal.depth))


def _in_fewer_variables(goal: Goal) -> Goal | None:
    for values in _changes(goal):
        scope = goal.scope.changed(values, *map(Range, values))
        expr = scope.simplified(replaced(goal.expr, values))
        undecided = [factor for factor, _ in factors(expr)[1] if len(scope.signs(factor)) > 1]
        if all(len(names(factor)) < len(names(goal.expr)) for factor in undecided):
            return goal.about(expr).on(scope)
    return None


def _changes(goal: Goal) -> Iterator[dict[Expr, Expr]]:
    """Ratios to one variable, distances from it, and for two variables their mean and half their gap."""
    variables = [x for x in goal.scope.ranges if x.leaf in names(goal.expr)]
    for y in reversed(variables):
        others = [x for x in variables if x is not y]
        # One that is left out may be a weight or an exponent.
        for left_out in [None, *others] if 1 < len(others) <= 3 else [None]:
            moved = [x for x in others if x is not left_out]
            if goal.scope.signs(y) == {1}:
                yield {x: y * x for x in moved}
            if uses(goal.expr, "exp", "sin", "cos") or goal.scope.conditions:
                yield {x: y + x for x in moved}
    if len(variables) == 2 and uses(goal.expr, "exp", "sin", "cos"):
        x, y = variables
        yield {x: x + y, y: x - y}


def by_gamma_rules(search: Search, goal: Goal) -> bool | None:
    """Euler's reflection formula, and Gauss's multiplication formula."""
    gammas = [node for node in walk(goal.expr) if node.operation == "gamma"]
    for first, second in permutations(gammas if goal.sign == "==" else [], 2):
        other = _gamma_by(goal, first.arguments[0], second.arguments[0])
        if other is None or possible_fault(search.show, goal.about(other)):
            continue
        if search.show(goal.about(replaced(goal.expr, {first: other}))):
            return True
    return None


def _gamma_by(goal: Goal, u: Expr, v: Expr) -> Expr | None:
    """gamma(u), written so that gamma(v) or a shift of it appears."""
    if whole(goal.scope.simplified(u + v)) is not None:
        return PI / (Expr("sin", PI * u) * Expr("gamma", ONE - u))
    for k in 2, 3, 4:
        if whole(goal.scope.simplified(u - scaled(k, v))) is not None:
            pieces = product(Expr("gamma", (u + rational(j)) / rational(k)) for j in range(k))
            return power(TWO * PI, Fraction(1 - k, 2)) * Expr("power", rational(k), u - HALF) * pieces
    return None


def by_stirling(search: Search, goal: Goal) -> bool | None:
    """For u > 0, the partial sums of Stirling's series lie in turn above and below log gamma and digamma."""
    if goal.sign == "==" or goal.depth < 1:
        return None
    for count in 0, 1:
        bound = goal.expr
        for atom in atoms(goal.expr):
            if found := _stirling(atom, count):
                u, lower, upper = found
                parts = coefficients(bound, atom)
                direction = search.direction(goal.about(parts[1], ">=")) if len(parts) == 2 else None
                if not direction or not search.show(goal.about(u, ">")):
                    return None
                bound = parts[0] + parts[1] * (lower if direction > 0 else upper)
        if bound is not goal.expr and search.show(goal.about(bound)):
            return True
    return bound is not goal.expr and _small_values_apart(search, goal)


def _small_values_apart(search: Search, goal: Goal) -> bool:
    """The series is too rough for a small argument, where intervals do well."""
    (x, each), *others = goal.scope.ranges.items()
    if others or finite(each.span.high) or each.span.low >= STIRLING_FROM:
        return False
    beyond = x - rational(STIRLING_FROM)
    return search.show(*(goal.on(goal.scope.where(Relation(side, ">="))) for side in (-beyond, beyond)))


def _stirling(atom: Expr, count: int) -> tuple[Expr, Expr, Expr] | None:
    """The argument, and a lower and an upper bound, which are closer for a higher count."""
    call = atom.arguments[0] if atom.operation == "log" else atom
    if not names(atom) or call.operation != ("gamma" if atom.operation == "log" else "digamma"):
        return None
    u = call.arguments[0]
    if call.operation == "gamma":
        start = (u - HALF) * log(u) - u + log(TWO * PI) / TWO
        series = [ONE / scaled(c, power(u, 2 * k + 1)) for k, c in enumerate((12, -360, 1260, -1680))]
    else:
        start = log(u) - HALF / u
        series = [ONE / scaled(c, power(u, 2 * k + 2)) for k, c in enumerate((-12, 120, -252, 240))]
    odd, even = (start + total(series[: 2 * count + extra]) for extra in (1, 2))
    return (u, even, odd) if call.operation == "gamma" else (u, odd, even)
