"""The order in which the methods are tried, and the budgets."""

from functools import partial

from flint import ctx

from claimbook.proving.analysis.definedness import possible_fault
from claimbook.proving.analysis.goals import Goal, Method, Search, Spent
from claimbook.proving.analysis.methods import (
    cases,
    factoring,
    integers,
    line,
    polynomial,
    rewriting,
    slopes,
    solver,
)
from claimbook.proving.analysis.methods.boxes import by_boxes
from claimbook.proving.analysis.methods.residues import by_residues
from claimbook.proving.analysis.scopes import Scope, forget_scopes
from claimbook.proving.analysis.terms import names, size
from claimbook.proving.statements import GaveUp, Proof, Region, Relation

BITS = 320
MAX_PARTS, MAX_VARIABLES = 2000, 24
BUDGET = 200_000
DEPTHS = 0, 1, 2, 3, 4
FEW_BOXES, MANY_BOXES = 4_000, 100_000

DERIVATIVES, SUBDIVISION = "the signs of derivatives", "interval subdivision"
METHODS = [
    Method(factoring.constant_sign, final=True),
    Method(cases.by_elimination, final=True),
    Method(slopes.by_slope_of_a_quotient, DERIVATIVES),
    Method(factoring.by_factors, final=True),
    Method(rewriting.as_equation),
    Method(integers.by_remainders, "remainders", final=True),
    Method(rewriting.by_sine, "trigonometric identities"),
    Method(rewriting.by_exponentials, final=True),
    Method(rewriting.by_gamma_rules, "the gamma function's identities"),
    Method(rewriting.by_shares, "a change of variables", final=True),
    Method(solver.by_z3_if_linear, "Z3"),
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
    Method(rewriting.by_new_variables, "a change of variables"),
    Method(solver.by_z3_with_lemmas, "Z3 with known bounds"),
    Method(cases.by_forgetting, final=True),
    Method(rewriting.by_stirling, "Stirling's series"),
    Method(integers.from_the_first),
    Method(slopes.by_slope, DERIVATIVES),
    Method(rewriting.by_isolating, DERIVATIVES),
]


def prove(relation: Relation, region: Region) -> Proof:
    parts = sum(size(expr) for expr, _ in (relation, *region.conditions))
    if parts > MAX_PARTS or len(names(relation.expression)) > MAX_VARIABLES:
        raise GaveUp("it is too large for the analytic methods")
    forget_scopes()
    search = Search(METHODS, BUDGET)
    with ctx.workprec(BITS):
        goal = Goal(*relation, Scope.of_region(region))
        if fault := possible_fault(partial(_show, search), goal):
            raise GaveUp(f"{fault} could not be ruled out")
        search.used.clear()
        if by_residues(goal, region.conditions):
            return Proof("by trying every remainder")
        if not goal.plausible:
            raise GaveUp("it fails at some point")
        if not _show(search, goal):
            raise GaveUp("no method found a proof" + (" within the budget" if search.budget < 0 else ""))
    *others, last = list(dict.fromkeys(reversed(search.used)))[:3] or [
        "simplifying and the signs of its parts"
    ]
    return Proof(f"by {', '.join(others)} and {last}" if others else f"by {last}")


def _show(search: Search, *goals: Goal) -> bool:
    return all(goal.plausible for goal in goals) and all(_show_one(search, goal) for goal in goals)


def _show_one(search: Search, goal: Goal) -> bool:
    """Goes a little deeper each round, so that a wrong turn does not take the whole budget."""
    start = len(search.used)
    try:
        for depth in DEPTHS:
            if search.show(goal._replace(depth=depth)):
                return True
            if depth == 0 and by_boxes(search, goal, FEW_BOXES):
                search.used.append(SUBDIVISION)
                return True
    except Spent:
        del search.used[start:]
    if not search.first_try(by_boxes, goal) or not by_boxes(Search([], MANY_BOXES), goal, MANY_BOXES):
        return False
    search.used.append(SUBDIVISION)
    return True
