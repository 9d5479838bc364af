"""Restates a goal about weights over their sum, as in a distribution, in the shares themselves."""

from collections import defaultdict

from claimbook.proving.analysis.goals import Goal
from claimbook.proving.analysis.scopes import Range, Scope
from claimbook.proving.analysis.spans import Span
from claimbook.proving.analysis.terms import ONE, ZERO, names, replaced, total
from claimbook.proving.arithmetic import exact
from claimbook.proving.expressions import Expr, variable, walk
from claimbook.proving.statements import Relation


def in_shares(goal: Goal, written_conditions: tuple[Relation, ...]) -> Goal | None:
    """If the new goal is defined and holds on all of its scope, so does the original."""
    scope = goal.scope
    shares: dict[Expr, Expr] = {}
    ranges, conditions = list(scope.ranges.values()), list(written_conditions)
    for whole_sum in _sums(goal.expr):
        weights = list(map(variable, sorted(names(whole_sum))))
        if scope.signs(whole_sum) != {1} or any(-1 in scope.signs(weight) for weight in weights):
            continue
        positive = [weight for weight in weights if scope.signs(weight) == {1}]
        own = {
            weight / whole_sum: variable(f"share of {weight.leaf} in {len(conditions)}") for weight in weights
        }
        for weight, share in zip(weights, own.values(), strict=True):
            leaves_room = any(other is not weight for other in positive)
            ranges.append(Range(share, Span(exact(0), exact(1), weight in positive, leaves_room)))
        conditions.append(Relation(total(list(own.values())) - ONE, "=="))
        shares |= own
    expr = replaced(goal.expr, shares)
    if not shares or any(not names(expr).isdisjoint(names(quotient)) for quotient in shares):
        return None
    restated = [Relation(replaced(condition, shares), sign) for condition, sign in conditions]
    return goal.about(expr).on(Scope.of(ranges, restated))


def _sums(expr: Expr) -> list[Expr]:
    """Each sum of distinct variables by which one of them is divided."""
    counts: dict[Expr, int] = defaultdict(int)
    found = []
    for node in walk(expr):
        if node.operation == "variable":
            counts[node] = 1
        elif node.operation == "add" and all(part is ZERO or counts[part] for part in node.arguments):
            counts[node] = sum(counts[part] for part in node.arguments)
        elif node.operation == "divide":
            weight, whole_sum = node.arguments
            if weight.leaf in names(whole_sum) and 1 < counts[whole_sum] == len(names(whole_sum)):
                found.append(whole_sum)
    return list(dict.fromkeys(found))
