"""The identities of the gamma function, and its bounds."""

from fractions import Fraction
from itertools import permutations

from claimbook.proving.analysis.definedness import possible_fault
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.polynomials import atoms, coefficients
from claimbook.proving.analysis.spans import finite
from claimbook.proving.analysis.terms import (
    HALF,
    ONE,
    PI,
    TWO,
    log,
    names,
    power,
    product,
    replaced,
    scaled,
    total,
    whole,
)
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import Relation

STIRLING_FROM = 4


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
