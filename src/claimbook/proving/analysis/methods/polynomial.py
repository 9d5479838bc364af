"""Polynomial inequalities in more variables than Z3 manages."""

import math
from itertools import accumulate, permutations, product

from flint import fmpq_mpoly_ctx

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.polynomials import (
    Polynomial,
    atoms,
    coefficients,
    is_root,
    quotient,
    root_degree,
)
from claimbook.proving.analysis.spans import finite
from claimbook.proving.analysis.terms import ZERO, names, power, scaled, uses
from claimbook.proving.expressions import walk

MAX_STEPS, MAX_MONOMIALS, MAX_SIGNS = 25_000, 60_000, 64


def by_ordering(search: Search, goal: Goal) -> bool | None:
    """With the atoms in order of size, each is a sum of gaps. No negative coefficient may be left."""
    ring, top, bottom = quotient(goal.expr)
    count, degree = len(ring.atoms), int(top.total_degree())
    if (
        goal.sign != ">="
        or not bottom.is_one()
        or count < 3
        or math.comb(count + degree, degree) > MAX_MONOMIALS
    ):
        return None
    if ring.relations:
        return None
    # Each atom as one that is not negative: measured from its lowest value, or else with either sign.
    lows = [goal.scope.span(atom).low for atom in ring.atoms]
    choices = [
        [x + min(low, 0)] if finite(low) else [x, -x]
        for x, low in zip(ring.context.gens(), lows, strict=True)
    ]
    if math.prod(map(len, choices)) > MAX_SIGNS or not search.first_try(by_ordering, goal):
        return None
    waiting, steps = [], 0
    for choice in product(*choices):
        if (form := _homogeneous(top.compose(*choice))) not in waiting:
            waiting.append(form)
    while waiting:
        form = waiting.pop()
        if _negative_at_a_corner(form):
            return False
        if min(form.coeffs(), default=0) >= 0:
            continue
        gaps = form.context().gens()
        for sums in [list(accumulate(gaps))] if _is_symmetric(form) else permutations(accumulate(gaps)):
            ordered = form.compose(*sums)
            steps += (cost := 30 + len(ordered) // 4)
            spend(10 * cost)
            if steps > MAX_STEPS:
                return False
            if ordered not in waiting and min(ordered.coeffs()) < 0:
                waiting.insert(0, ordered)
    return True


def _homogeneous(polynomial: Polynomial) -> Polynomial:
    """If need be with one more variable, at whose value 1 it is the polynomial."""
    degree, terms = polynomial.total_degree(), polynomial.to_dict()
    if all(sum(degrees) == degree for degrees in terms):
        return polynomial
    context = fmpq_mpoly_ctx.get(("a", polynomial.context().nvars() + 1), "lex")
    return context.from_dict({(*degrees, degree - sum(degrees)): value for degrees, value in terms.items()})


def _negative_at_a_corner(form: Polynomial) -> bool:
    degree = form.total_degree()
    return any(value < 0 and max(degrees) == degree for degrees, value in form.terms())


def _is_symmetric(form: Polynomial) -> bool:
    """One swap and one rotation generate every order."""
    first, second, *rest = form.context().gens()
    return bool(form == form.compose(second, first, *rest) == form.compose(second, *rest, first))


def by_discriminant(search: Search, goal: Goal) -> bool | None:
    """a·x² + b·x + c is never negative if a, c and 4ac - b² are not."""
    if goal.sign == "==":
        return None
    for x in atoms(goal.expr):
        if len(parts := coefficients(goal.expr, x)) == 3 and names(x):
            c, b, a = parts
            needed = goal.about(a, ">="), goal.about(c), goal.about(scaled(4, a * c) - b * b)
            if all(each.plausible for each in needed):
                return search.show(*needed)
    return None


def by_raising(search: Search, goal: Goal) -> bool | None:
    """Frees a + b·r of the root or absolute value r, by raising both terms to a power."""
    for r in atoms(goal.expr):
        # Beside other functions, an absolute value is better split into cases.
        is_plain_size = r.operation == "abs" and not uses(goal.expr, "exp", "log", "sin", "cos", "atan")
        parts = coefficients(goal.expr, r) if is_plain_size or is_root(r) else []
        if len(parts) < 2 or any(part is not ZERO for part in parts[1:-1]) or r in walk(*parts):
            continue
        a, b = parts[0], parts[-1] * power(r, len(parts) - 1)
        degree = 2 if r.operation == "abs" else root_degree(r)
        excess = power(b, degree) - power(-a, degree)
        if degree % 2:
            ways = [[goal.about(excess)]]
        elif goal.sign == "==":
            ways = [[goal.about(excess), goal.about(-a * parts[-1], ">=")]]
        else:
            ways = [
                [goal.about(parts[-1], ">="), goal.about(excess)],
                [goal.about(a, ">="), goal.about(-excess)],
            ]
        for way in ways:
            if a is not ZERO and all(each.plausible for each in way):
                return search.show(*way)
    return None
