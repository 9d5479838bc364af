"""The order in which the methods are tried, and the budgets."""

from contextlib import suppress
from functools import partial

from flint import ctx

from claimbook.proving.analysis.budget import Spent, allowing
from claimbook.proving.analysis.definedness import possible_fault
from claimbook.proving.analysis.goals import Goal, Method, Search
from claimbook.proving.analysis.methods import (
    cases,
    factoring,
    gamma,
    integers,
    line,
    polynomial,
    rewriting,
    slopes,
    solver,
    variables,
)
from claimbook.proving.analysis.methods.boxes import by_boxes
from claimbook.proving.analysis.methods.residues import by_residues
from claimbook.proving.analysis.methods.sums import term_by_term
from claimbook.proving.analysis.scopes import Scope, start_afresh
from claimbook.proving.analysis.shares import in_shares
from claimbook.proving.analysis.terms import names, size, uses
from claimbook.proving.statements import GaveUp, Proof, Region, Relation

BITS = 320
MAX_PARTS, MAX_VARIABLES = 2000, 24
# In steps. Subdivision comes last, with a reserve that the other methods cannot use up.
BUDGET, RESERVE = 4_000_000, 1_500_000
DEPTHS = 0, 1, 3, 5
FEW_BOXES, MANY_BOXES = 4_000, 100_000
# How many methods a proof's wording names.
NAMED = 3

DERIVATIVES, SUBDIVISION = "the signs of derivatives", "interval subdivision"
METHODS = [
    Method(factoring.constant_sign, final=True),
    Method(cases.by_elimination, final=True),
    Method(cases.by_reflection, "symmetry", final=True),
    Method(slopes.by_slope_of_a_quotient, DERIVATIVES),
    Method(factoring.by_factors, final=True),
    Method(rewriting.as_equation),
    Method(integers.by_remainders, "remainders", final=True),
    Method(rewriting.by_sine, "trigonometric identities"),
    Method(rewriting.by_exponentials),
    Method(gamma.by_gamma_rules, "the gamma function's identities"),
    Method(solver.by_z3_if_linear, "Z3"),
    Method(line.by_widening),
    Method(line.on_a_line, "Taylor's theorem on intervals"),
    Method(polynomial.by_ordering, "ordering the variables"),
    Method(polynomial.by_discriminant, "discriminants"),
    Method(polynomial.by_raising, "raising to a power"),
    Method(solver.by_z3, "Z3"),
    Method(solver.by_z3_on_circles, "Z3"),
    Method(cases.at_corners, "cases"),
    Method(factoring.by_sign_of_a_factor, "cases"),
    Method(rewriting.by_one_logarithm),
    Method(rewriting.by_logarithms),
    Method(variables.by_new_variables, "a change of variables"),
    Method(solver.by_z3_with_lemmas, "Z3 with known bounds"),
    Method(cases.by_forgetting, final=True),
    Method(gamma.by_stirling, "Stirling's series"),
    Method(integers.from_the_first),
    Method(slopes.by_slope, DERIVATIVES),
    Method(rewriting.by_isolating, DERIVATIVES),
]


def prove(relation: Relation, region: Region) -> Proof:
    """Shows that the relation is defined and holds at every point of the region, or raises `GaveUp`."""
    parts = sum(size(expr) for expr, _ in (relation, *region.conditions))
    if parts > MAX_PARTS or len(names(relation.expression)) > MAX_VARIABLES:
        raise GaveUp("it is too large for the analytic methods")
    start_afresh()
    try:
        with ctx.workprec(BITS):
            return _prove_in_some_form(relation, region)
    except Spent:
        raise GaveUp("no method found a proof within the budget") from None


def _prove_in_some_form(relation: Relation, region: Region) -> Proof:
    with allowing(BUDGET):
        goal = Goal(*relation, Scope.of_region(region))
        if by_residues(goal, region.conditions):
            _require_defined(Search(METHODS), goal)
            return Proof("by trying every remainder")
        restated = in_shares(goal, region.conditions)
    if restated is None:
        return _prove(goal, BUDGET)
    if uses(goal.expr, "log", "xlogy", "exp", "abs", "min", "max"):
        return _prove(restated, BUDGET)
    with suppress(GaveUp, Spent):
        return _prove(restated, BUDGET // 2)
    # A homogeneous polynomial may be easier than one with a condition.
    return _prove(goal, BUDGET // 2)


def _prove(goal: Goal, budget: int) -> Proof:
    search = Search(METHODS)
    with allowing(budget):
        _require_defined(search, goal)
        with suppress(Spent):
            search.used.clear()
            if term_by_term(partial(_show, search), goal):
                return Proof(f"term by term, {_wording(search.used)}")
            search.used.clear()
            if _show(search, goal):
                return Proof(_wording(search.used))
    with allowing(RESERVE):
        if by_boxes(goal, MANY_BOXES):
            return Proof(_wording([SUBDIVISION]))
    raise GaveUp("no method found a proof within the budget")


def _require_defined(search: Search, goal: Goal) -> None:
    if fault := possible_fault(partial(_show, search), goal):
        raise GaveUp(f"{fault} could not be ruled out")


def _show(search: Search, *goals: Goal) -> bool:
    undecided = [goal for goal in goals if not goal.evident]
    return all(goal.plausible for goal in undecided) and all(_in_rounds(search, goal) for goal in undecided)


def _in_rounds(search: Search, goal: Goal) -> bool:
    """Searches a little deeper each round, so that a wrong turn does not take the whole budget."""
    for depth in DEPTHS:
        if search.show(goal._replace(depth=depth)):
            return True
        if depth == 0 and by_boxes(goal, FEW_BOXES):
            search.used.append(SUBDIVISION)
            return True
    return False


def _wording(used: list[str]) -> str:
    """The outermost methods, which finish last."""
    *others, last = list(dict.fromkeys(reversed(used)))[:NAMED] or ["simplifying"]
    return f"by {', '.join(others)} and {last}" if others else f"by {last}"
