"""A change of variables after which some of them drop out, as when a bound is homogeneous."""

from collections.abc import Iterator

from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.polynomials import factors
from claimbook.proving.analysis.scopes import Range
from claimbook.proving.analysis.terms import (
    names,
    replaced,
    uses,
)
from claimbook.proving.expressions import Expr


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
