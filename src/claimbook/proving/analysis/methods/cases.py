"""Splits a scope so that each part is plainer: at corners and edges, and along the conditions."""

from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.polynomials import factors, in_powers_of, is_arithmetic, normal
from claimbook.proving.analysis.scopes import Scope, span_ends
from claimbook.proving.analysis.spans import EVERYTHING
from claimbook.proving.analysis.terms import ZERO, names, outline, power, replaced, scaled
from claimbook.proving.expressions import Expr, variable, walk
from claimbook.proving.statements import Relation


def substituted(goal: Goal, x: Expr, value: Expr) -> Goal:
    """The goal on that part of its scope on which the variable has this value."""
    return goal.about(replaced(goal.expr, {x: value})).on(goal.scope.changed({x: value}))


def by_elimination(search: Search, goal: Goal) -> bool | None:
    """Solves an equation among the conditions for one variable."""
    scope = goal.scope
    for x, each in scope.ranges.items():
        if each.span.low == each.span.high:
            return search.show(substituted(goal, x, span_ends(each.span)[0].at))
    for expr in [expr for expr, sign in scope.conditions if sign == "=="]:
        for x in map(variable, sorted(names(expr), reverse=True)):
            line = in_powers_of(expr, x)
            if len(line) == 2 and 0 not in scope.signs(line[1]):
                value = scope.simplified(-line[0] / line[1])
                if scope.is_whole(value) or not scope.ranges[x].integer:
                    return search.show(substituted(goal, x, value))
    return None


def by_reflection(search: Search, goal: Goal) -> bool | None:
    """A variable that stands only in |x| and x² is taken not to be negative."""
    scope = goal.scope
    for x, each in scope.ranges.items():
        size = Expr("abs", x)
        if each.span == EVERYTHING and not scope.conditions and size in walk(goal.expr):
            others = replaced(goal.expr, dict.fromkeys([size, power(x, 2)], variable("even")))
            if x.leaf not in names(others):
                return search.show(goal.on(scope.where(Relation(x, ">="))))
    return None


def at_corners(search: Search, goal: Goal) -> bool | None:
    """Splits on the sign of what is inside an abs, a root, an xlogy, or the base of a power."""
    scope = goal.scope
    for node in walk(goal.expr, *(expr for expr, _ in scope.conditions)):
        for inside in _deciders(node):
            if len(scope.signs(inside)) > 1 and (
                cases := _cases(search, goal, inside, node.operation in ("abs", "binomial"))
            ):
                return search.show(*map(goal.on, cases))
    for expr, _ in scope.conditions:
        parts = factors(expr)[1]
        if len(parts) > 1 or any(count > 1 for _, count in parts):
            factor = min((part for part, _ in parts), key=lambda part: outline(part).depth)
            if len(scope.signs(factor)) > 1 and (cases := _cases(search, goal, factor, False)):
                return search.show(*map(goal.on, cases))
    return None


def _deciders(node: Expr) -> tuple[Expr, ...]:
    if node.operation in ("abs", "xlogy"):
        return node.arguments[:1]
    if node.operation == "binomial":
        n, k = node.arguments
        return k, normal(n - k)
    if node.operation == "power" and not is_arithmetic(node):
        return node.arguments if node.arguments[0] is ZERO else node.arguments[:1]
    return ()


def _cases(search: Search, goal: Goal, inside: Expr, closed: bool) -> list[Scope]:
    """None of them is the scope itself, so that splitting comes to an end."""
    scope = goal.scope
    direction = search.direction(goal.about(inside, ">"))
    if direction or (closed and (direction := search.direction(goal.about(inside, ">=")))):
        relations = [Relation(scaled(direction, inside), ">=" if closed else ">")]
    elif closed:
        relations = [Relation(inside, ">="), Relation(-inside, ">")]
    else:
        relations = [Relation(inside, "=="), Relation(inside, ">")]
        if not search.show(goal.about(inside, ">=")):
            relations.append(Relation(-inside, ">"))
    cases = [scope.where(relation) for relation in relations]
    return [] if scope in cases else cases


def by_forgetting(search: Search, goal: Goal) -> bool | None:
    """Drops a variable that only the conditions mention."""
    for x in goal.scope.ranges:
        if x.leaf not in names(goal.expr):
            return search.show(goal.on(goal.scope.without(x)))
    return None
