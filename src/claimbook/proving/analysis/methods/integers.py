"""Whole numbers: by remainders, as real numbers, and by induction."""

import math

from claimbook.proving.analysis.definedness import possible_fault
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.methods.cases import substituted
from claimbook.proving.analysis.polynomials import terms
from claimbook.proving.analysis.scopes import Range
from claimbook.proving.analysis.spans import finite
from claimbook.proving.analysis.terms import ONE, names, replaced, scaled, uses
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import Relation

MAX_MODULUS = 12
# How many of the first values may be tried singly, before the rest are taken together.
HEADS = 0, 1, 4, 16, 64


def by_remainders(search: Search, goal: Goal) -> bool | None:
    """Writes n as m·k + r for each r, which takes n out of floor(n / m)."""
    floors = [
        node
        for node in walk(goal.expr, *(expr for expr, _ in goal.scope.conditions))
        if node.operation == "floor"
    ]
    parts = [
        (c, unit) for node in floors for c, unit in terms(node.arguments[0]) if goal.scope.is_whole(unit)
    ]
    for n, each in goal.scope.ranges.items():
        denominators = [c.denominator for c, unit in parts if n.leaf in names(unit)]
        if each.integer and 1 < (modulus := math.lcm(*denominators)) <= MAX_MODULUS:
            cases = []
            for remainder in range(modulus):
                value = {n: scaled(modulus, n) + rational(remainder)}
                cases.append(
                    goal.about(replaced(goal.expr, value)).on(
                        goal.scope.changed(value, Range(n, integer=True))
                    )
                )
            return search.show(*cases)
    return None


def from_the_first(search: Search, goal: Goal) -> bool | None:
    """Tries the first few values one by one, and the rest as real numbers or by induction."""
    for n, each in goal.scope.ranges.items():
        if not each.integer:
            continue
        low = each.span.low
        for head in HEADS if finite(low) and goal.depth else [0]:
            first = [rational(int(low.p) + step) for step in range(head)]
            rest = goal.on(goal.scope.having(each._replace(span=each.span._replace(low=low + head))))
            as_real = rest.on(rest.scope.having(rest.scope.ranges[n]._replace(integer=False)))
            if (not uses(goal.expr, "floor") and search.show(as_real)) or _by_induction(search, rest, n):
                return search.show(*(substituted(goal, n, value) for value in first))
            if len(goal.scope.ranges) > 1 and head:
                break
    return None


def _by_induction(search: Search, goal: Goal, n: Expr) -> bool:
    each = goal.scope.ranges[n]
    if goal.depth < 2 or not finite(each.span.low):
        return False
    # Each value from the first must be in the scope, and the expression defined there.
    whole_range = goal.on(goal.scope.between(n, []).having(each)).deeper().deeper()
    if possible_fault(search.show, whole_range):
        return False
    step = whole_range.on(whole_range.scope.where(Relation(goal.expr, goal.sign)))
    following = step.about(replaced(goal.expr, {n: n + ONE}))
    return search.show(substituted(whole_range, n, rational(int(each.span.low.p))), following)
