"""A sum whose terms have their own variables, term by term.

Where the variables have a fixed sum, as a distribution's entries do, a multiple of that sum may first be
taken from the terms: each then lies above a tangent or a chord.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from claimbook.proving.analysis.definedness import Show, possible_fault
from claimbook.proving.analysis.goals import Goal
from claimbook.proving.analysis.polynomials import terms
from claimbook.proving.analysis.scopes import Range, Scope
from claimbook.proving.analysis.terms import ONE, ZERO, derivative, names, product, replaced, scaled, total
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import GaveUp

MAX_TERMS = 500


class FixedSum(NamedTuple):
    variables: list[Expr]
    value: Expr


class Block(NamedTuple):
    names: frozenset[str]
    expr: Expr


def term_by_term(show: Show, goal: Goal) -> bool:
    """On the expression as it was written."""
    fixed = _fixed_sums(goal.scope)
    parts = _terms(goal.expr)
    constant = total([part for part in parts if not names(part)])
    blocks = _blocks([Block(frozenset([str(x.leaf)]), ZERO) for each in fixed for x in each.variables], parts)
    if goal.sign == "==" or len(blocks) < 2:
        return False
    for slopes, floor_of in _plans(goal, fixed, constant, len(blocks)):
        needed, left = (
            [],
            [constant, *(slope * each.value for slope, each in zip(slopes, fixed, strict=True))],
        )
        for block in blocks:
            own = [total([x for x in each.variables if x.leaf in block.names]) for each in fixed]
            tilted = block.expr - total([product(pair) for pair in zip(slopes, own, strict=True)])
            left.append(floor_of(tilted))
            needed.append(_renamed(goal.about(tilted - left[-1], ">=")))
        remainder = goal.about(total(left))
        if not possible_fault(show, remainder) and show(remainder, *dict.fromkeys(needed)):
            return True
    return False


def _plans(
    goal: Goal, fixed: list[FixedSum], constant: Expr, count: int
) -> Iterator[tuple[list[Expr], Callable[[Expr], Expr]]]:
    """A slope for each fixed sum, and the constant that a term is then to stay above."""
    yield [ZERO] * len(fixed), lambda _: -constant / rational(count)
    if not fixed:
        return
    yield [-constant / scaled(len(fixed), each.value) for each in fixed], lambda _: ZERO
    even = {x: each.value / rational(len(each.variables)) for each in fixed for x in each.variables}
    if names(replaced(goal.expr, even)):
        return
    try:
        slopes = [
            goal.scope.simplified(replaced(derivative(_plain(goal.expr), each.variables[0]), even))
            for each in fixed
        ]
    except GaveUp:
        return
    yield slopes, lambda tilted: replaced(tilted, even)


def _plain(expr: Expr) -> Expr:
    """With x*log(y) for xlogy(x, y), which serves for finding a slope."""
    calls = [node for node in walk(expr) if node.operation == "xlogy"]
    return replaced(expr, {call: call.arguments[0] * Expr("log", call.arguments[1]) for call in calls})


def _fixed_sums(scope: Scope) -> list[FixedSum]:
    found = []
    for expr in [expr for expr, sign in scope.conditions if sign == "=="]:
        moving = {unit: c for c, unit in terms(expr) if names(unit)}
        if all(unit in scope.ranges for unit in moving) and len(set(moving.values())) == 1:
            value = -replaced(expr, dict.fromkeys(moving, ZERO)) / rational(min(moving.values()))
            found.append(FixedSum(list(moving), value))
    return found


def _terms(expr: Expr) -> list[Expr]:
    """Those of a sum, with constant factors multiplied in."""
    found: list[Expr] = []
    waiting = [(ONE, expr)]
    while waiting and len(found) + len(waiting) < MAX_TERMS:
        factor, node = waiting.pop()
        u, v = node.arguments if len(node.arguments) == 2 and names(node) else (None, None)
        if u is None or v is None:
            found.append(product([factor, node]))
        elif node.operation in ("add", "subtract"):
            waiting += [(factor if node.operation == "add" else -factor, v), (factor, u)]
        elif node.operation in ("multiply", "divide") and not names(v):
            waiting.append((Expr(node.operation, factor, v), u))
        elif node.operation == "multiply" and not names(u):
            waiting.append((factor * u, v))
        else:
            found.append(product([factor, node]))
    return found + [product(pair) for pair in waiting]


def _blocks(blocks: list[Block], parts: list[Expr]) -> list[Block]:
    """Adds up the terms that share a variable."""
    merged: list[Block] = []
    for new in blocks + [Block(names(part), part) for part in parts if names(part)]:
        joined = [block for block in merged if block.names & new.names] + [new]
        merged = [block for block in merged if not block.names & new.names]
        merged.append(
            Block(frozenset().union(*(each.names for each in joined)), total([each.expr for each in joined]))
        )
    return merged


def _renamed(goal: Goal) -> Goal:
    """On a box, and with standard names, so that terms of one form are proved once."""
    new = {
        x: variable(f"x{i}")
        for i, x in enumerate(node for node in walk(goal.expr) if node in goal.scope.ranges)
    }
    box = Scope.of(Range(new[x], goal.scope.known[x], goal.scope.ranges[x].integer) for x in new)
    return goal.about(replaced(goal.expr, new)).on(box)
