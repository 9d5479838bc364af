"""Statements in which whole numbers appear only through their remainders, checked on one full period."""

import itertools
import math
from collections.abc import Iterable
from fractions import Fraction

from claimbook.proving.analysis.goals import Goal
from claimbook.proving.analysis.polynomials import in_powers_of
from claimbook.proving.analysis.scopes import ALLOWED, Scope, sign_at
from claimbook.proving.analysis.spans import finite
from claimbook.proving.analysis.terms import fraction, names, size, uses, whole
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import Relation

MAX_STEPS = 500_000
MAX_MODULUS = 100_000
# From how many steps past its lowest value a variable repeats, and with what period.
Cycles = dict[str, tuple[int, int]]


def by_residues(goal: Goal, written_conditions: Iterable[Relation]) -> bool:
    """On the expression as it was written."""
    scope = goal.scope
    if not uses(goal.expr, "mod") or (cycles := _cycles(goal.expr, scope)) is None:
        return False
    modulus = math.lcm(
        *(whole(node.arguments[1]) or 1 for node in walk(goal.expr) if node.operation == "mod")
    )
    conditions = []
    for expr, sign in written_conditions:
        if sign == "==" and not uses(expr, "mod"):
            # What is zero leaves no remainder.
            expr = Expr("mod", expr, rational(modulus))
        if (own := _cycles(expr, scope)) is not None:
            conditions.append(Relation(expr, sign))
            cycles = _joined(cycles, own)
    ranges = {}
    for name, (lead_in, period) in cycles.items():
        low = scope.ranges[variable(name)].span.low
        start = int(low.p) if finite(low) else 0
        ranges[name] = range(start, start + lead_in + period)
    if math.prod(len(each) for each in ranges.values()) * size(goal.expr) > MAX_STEPS:
        return False
    for values in itertools.product(*ranges.values()):
        point = dict(zip(ranges, map(Fraction, values), strict=True))
        if sign_at(goal.expr, point) not in ALLOWED[goal.sign]:
            ruled_out = ({-1, 0, 1} - ALLOWED[sign] for _, sign in conditions)
            if not any(
                sign_at(expr, point) in signs for (expr, _), signs in zip(conditions, ruled_out, strict=True)
            ):
                return False
    return True


def _joined(first: Cycles, second: Cycles) -> Cycles:
    joined = dict(first)
    for name, (lead_in, period) in second.items():
        known = joined.get(name, (0, 1))
        joined[name] = max(known[0], lead_in), math.lcm(known[1], period)
    return joined


def _cycles(expr: Expr, scope: Scope) -> Cycles | None:
    """None unless the expression's value repeats in each of its variables."""
    repeating: dict[Expr, Cycles] = {}
    for node in walk(expr):
        if node.operation != "variable" and all(argument in repeating for argument in node.arguments):
            repeating[node] = {}
            for argument in node.arguments:
                repeating[node] = _joined(repeating[node], repeating[argument])
        elif node.operation == "mod" and (modulus := whole(node.arguments[1])):
            found = _cycles_modulo(node.arguments[0], abs(modulus), scope, repeating)
            if found is not None:
                repeating[node] = found
    return repeating.get(expr)


def _cycles_modulo(expr: Expr, modulus: int, scope: Scope, repeating: dict[Expr, Cycles]) -> Cycles | None:
    """For a polynomial with rational coefficients in whole numbers and in powers such as 3**(2*n + 1)."""
    # For each part, a number that makes it such a polynomial with whole coefficients.
    denominators: dict[Expr, int] = {}
    leaves: dict[Expr, set[Expr]] = {}
    for node in walk(expr):
        inner = [denominators.get(argument, 0) for argument in node.arguments]
        constant = fraction(node.arguments[-1] if node.arguments else node)
        leaves[node] = set().union(*(leaves[argument] for argument in node.arguments))
        if node.operation == "rational" and constant is not None:
            denominators[node] = constant.denominator
        elif node.operation in ("add", "subtract", "multiply"):
            denominators[node] = math.prod(inner) if node.operation == "multiply" else math.lcm(*inner)
        elif node.operation == "divide" and constant:
            denominators[node] = inner[0] * abs(constant.numerator)
        elif (
            node.operation == "power" and constant is not None and constant.denominator == 1 and constant > 0
        ):
            denominators[node] = inner[0] ** int(constant) if inner[0] <= 1 or constant < 64 else 0
        elif scope.is_whole(node):
            denominators[node], leaves[node] = 1, {node}
        if denominators.get(node, 0) > MAX_MODULUS:
            return None
    modulus *= denominators.get(expr, 0)
    if not 0 < modulus <= MAX_MODULUS:
        return None
    cycles: Cycles = {}
    for leaf in leaves[expr]:
        own = repeating[leaf] if leaf in repeating else _cycle_of(leaf, modulus, scope)
        if own is None:
            return None
        cycles = _joined(cycles, own)
    return cycles


def _cycle_of(leaf: Expr, modulus: int, scope: Scope) -> Cycles | None:
    if isinstance(leaf.leaf, str):
        return {leaf.leaf: (0, modulus)}
    if leaf.operation != "power" or len(names(leaf)) != 1 or names(leaf.arguments[0]):
        return None
    n = variable(min(names(leaf)))
    line = [whole(part) for part in in_powers_of(leaf.arguments[1], n)]
    base = whole(scope.simplified(leaf.arguments[0]))
    if (
        base is None
        or len(line) != 2
        or line[1] is None
        or line[1] < 0
        or not finite(scope.ranges[n].span.low)
    ):
        return None
    # Each step of n multiplies the power by this ratio, whose own powers come round in the end.
    ratio, value = pow(base, line[1], modulus), 1 % modulus
    first_seen: dict[int, int] = {}
    while value not in first_seen:
        first_seen[value] = len(first_seen)
        value = value * ratio % modulus
    return {str(n.leaf): (first_seen[value], len(first_seen) - first_seen[value])}
