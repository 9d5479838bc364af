"""Several variables: finds where along one of them the expression is least, and goes on there."""

from collections.abc import Iterator
from fractions import Fraction

from claimbook.proving.analysis.definedness import has_corner, possible_fault, smooth
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.limits import Limits, near_zero, toward
from claimbook.proving.analysis.methods.cases import at_corners, substituted
from claimbook.proving.analysis.polynomials import atoms, coefficients, factors, is_root, quotient
from claimbook.proving.analysis.scopes import End, Scope, Sign
from claimbook.proving.analysis.terms import (
    HALF,
    ONE,
    ZERO,
    derivative,
    exp,
    fraction,
    log,
    names,
    power,
    replaced,
    scaled,
    size,
    uses,
)
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp


def by_slope(search: Search, goal: Goal) -> bool | None:
    if goal.depth < 1 or has_corner(goal.expr):
        return None
    slopes = {
        x: goal.scope.simplified(derivative(goal.expr, x))
        for x, each in goal.scope.ranges.items()
        if not each.integer
    }
    for x in sorted(slopes, key=lambda x: size(slopes[x])):
        for start in _starts(goal, x, slopes[x]):
            try:
                if _rises_from(search, goal, x, start):
                    return True
            except GaveUp:
                continue
    return any(_is_concave(search, goal, x) for x in slopes)


def by_slope_of_a_quotient(search: Search, goal: Goal) -> bool | None:
    """Before denominators are cleared, since a quotient such as tanh(x) has the plainer derivative."""
    below = [factor for factor, count in factors(goal.expr)[1] if count < 0]
    if goal.depth < 2 or len(names(goal.expr)) < 2 or not any(uses(part, "exp", "sin") for part in below):
        return None
    return at_corners(search, goal) if has_corner(goal.expr) else by_slope(search, goal)


def _starts(goal: Goal, x: Expr, slope: Expr) -> Iterator[End | int]:
    """Where the expression may be least. A number is an infinite end; an `End` with no side lies within."""
    scope, ends, seen = goal.scope, goal.scope.ends(x), goal.scope.seen(slope)
    plain = [End(at, 0, False) for at in (ZERO, ONE, HALF, -ONE)]
    if goal.sign == "==":
        if seen <= {0}:
            yield from [*(end for end in ends if not end.is_open), *plain, *ends]
            yield from (1, -1)
        return
    for side in 1, -1:
        if -side not in seen:
            on_this_side: list[End | int] = [end for end in ends if end.side == side]
            yield from on_this_side or [side]
    others = [End(y, 0, False) for y in scope.ranges if y is not x]
    roots = [
        End(root, 0, False)
        for factor, count in factors(slope)[1]
        if count > 0 and (root := _solved(factor, x, scope))
    ]
    for start in dict.fromkeys(roots + others + plain):
        if -1 not in scope.seen(slope * (x - start.at)) and not scope.seen(replaced(slope, {x: start.at})) - {
            0
        }:
            yield start


def _solved(expr: Expr, x: Expr, scope: Scope, level: Expr = ZERO) -> Expr | None:
    """A guess at the value of x that brings the expression to the level."""
    if expr is x:
        return scope.simplified(level)
    moving = [atom for atom in atoms(expr) if x.leaf in names(atom)]
    if len(moving) != 1:
        return None
    [atom] = moving
    ring, top, _ = quotient(scope.simplified(expr - level))
    parts = coefficients(ring.written(top), atom)
    if len(parts) < 2 or any(part is not ZERO for part in parts[1:-1]):
        return None
    value = power(-parts[0] / parts[-1], Fraction(1, len(parts) - 1))
    if is_root(atom) and (exponent := fraction(atom.arguments[1])):
        return _solved(atom.arguments[0], x, scope, power(value, 1 / exponent))
    if atom.operation in ("exp", "log"):
        return _solved(atom.arguments[0], x, scope, exp(value) if atom.operation == "log" else log(value))
    return scope.simplified(value) if atom is x else None


def _rises_from(search: Search, goal: Goal, x: Expr, start: End | int) -> bool:
    """Each point of the scope is reached from the start along x, on a path on which the expression rises."""
    scope, rest = goal.scope, goal.scope.without(x)
    # Not as simplified on the scope, which the path may leave.
    slope = derivative(goal.expr, x)
    side = start.side if isinstance(start, End) else start
    paths = {way: _path(scope, x, start, way) for way in ([side] if side else [1, -1])}
    at_start = [substituted(goal, x, start.at)] if isinstance(start, End) and not start.is_open else []
    # A strict bound needs room at the start, or else a strict rise.
    plans: list[tuple[Sign, Sign]] = (
        [(">", ">="), (">=", ">")] if goal.sign == ">" else [(goal.sign, goal.sign)]
    )
    rising = [goal.deeper().about(scaled(way, slope), plans[0][1]).on(path) for way, path in paths.items()]
    if not all(each.plausible for each in rising + at_start):
        return False
    values = _values_at(search, goal.on(rest), x, start)
    for value_sign, slope_sign in plans:
        needed = [goal.about(value, value_sign).on(rest) for value in values]
        slopes = [each.about(each.expr, slope_sign) for each in rising]
        if search.show(*at_start, *needed, *slopes):
            return all(smooth(search.show, goal.on(path), x) for path in paths.values())
    return False


def _path(scope: Scope, x: Expr, start: End | int, way: int) -> Scope:
    """Holds all that lies between the start and a point of the scope on that side of it."""
    ahead = [end for end in scope.ends(x) if end.side == -way]
    behind = [End(start.at, way, True)] if isinstance(start, End) else []
    return scope.between(x, ahead + behind).where(*scope.without(x).conditions)


def _values_at(search: Search, rest: Goal, x: Expr, start: End | int) -> list[Expr]:
    """What the expression tends to at the start, or what has that sign."""
    if isinstance(start, End):
        value = replaced(rest.expr, {x: start.at})
        if not possible_fault(search.show, rest.about(value)):
            return [value]
        if not start.side:
            raise GaveUp("the expression may be undefined where it is least")
    nearby = rest.scope.having(near_zero(Fraction(1, 2**64)))
    return [Limits(nearby).of(toward(start, rest.expr, x))]


def _is_concave(search: Search, goal: Goal, x: Expr) -> bool:
    """A concave function is least at an end."""
    ends = {end.side: end for end in goal.scope.ends(x)}
    if goal.sign == "==" or len(ends) < 2:
        return False
    rest = goal.on(goal.scope.without(x))
    inside = goal.on(goal.scope.between(x, [end._replace(is_open=True) for end in ends.values()]))
    inside = inside.on(inside.scope.where(*rest.scope.conditions))
    bent = inside.deeper().about(-derivative(derivative(goal.expr, x), x), ">=")
    if not bent.plausible:
        return False
    needed = [substituted(goal, x, end.at) for end in ends.values() if not end.is_open]
    needed += [rest.about(value) for end in ends.values() for value in _values_at(search, rest, x, end)]
    return search.show(bent, *needed) and smooth(search.show, inside, x)
