"""Asks Z3 for a point at which the goal fails, with each atom as a variable of which some facts are known."""

import math
from collections.abc import Iterable

from claimbook.proving.analysis.budget import Spent, spend
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.lemmas import Clause, above, at_least, meanings, tangents
from claimbook.proving.analysis.polynomials import Polynomial, Ring, atoms
from claimbook.proving.analysis.scopes import Range, Scope, span_ends
from claimbook.proving.analysis.terms import PI, names, uses
from claimbook.proving.expressions import Expr, walk

# In Z3's own steps, for one question.
EFFORT, EFFORT_WITH_LEMMAS = 150_000, 30_000
# Z3 counts a product of huge numbers as one step, so that on rare occasions only a clock stops it.
LAST_RESORT_SECONDS = 8
STEPS_PER_EFFORT = 4
MAX_UNKNOWNS, MAX_MONOMIALS, MAX_DEGREE = 14, 400, 24
MAX_DEGREE_TIMES_UNKNOWNS = 72
CALLS = "exp", "log", "sin", "cos", "asin", "atan", "erf", "gamma", "digamma"


def by_z3_if_linear(search: Search, goal: Goal) -> bool | None:
    """Z3 is much the quickest with many absolute values or floors of linear terms."""
    parts = walk(goal.expr, *(expr for expr, _ in goal.scope.conditions))
    products = [node for node in parts if node.operation == "multiply" and all(map(names, node.arguments))]
    if products or uses(goal.expr, "power", "divide", "pi") or not uses(goal.expr, "abs", "floor"):
        return None
    return by_z3(search, goal)


def by_z3(search: Search, goal: Goal) -> bool | None:
    """Where the atoms are algebraic, so that their meanings say all that there is to say."""
    if _calls_in(goal.expr, *(expr for expr, _ in goal.scope.conditions)):
        return None
    return _ask(search, goal, with_tangents=False)


def by_z3_on_circles(search: Search, goal: Goal) -> bool | None:
    """A polynomial in sines and cosines may keep its sign for all angles, whatever the scope."""
    moving = {atom.operation for atom in atoms(goal.expr) if names(atom)}
    anywhere = goal.on(Scope.of(map(Range, goal.scope.ranges)))
    if not moving <= {"sin", "cos"} or not anywhere.plausible or not search.first_try(by_z3, anywhere):
        return None
    constants = [atom for atom in Ring(goal.expr).atoms if not names(atom)]
    return _has_no_solution([_failure(goal), *meanings(constants, goal.scope)], goal.scope, EFFORT)


def by_z3_with_lemmas(search: Search, goal: Goal) -> bool | None:
    if not _calls_in(goal.expr, *(expr for expr, _ in goal.scope.conditions)):
        return None
    if _ask(search, goal, with_tangents=False):
        return True
    return goal.sign != "==" and _ask(search, goal, with_tangents=True)


def _calls_in(*exprs: Expr) -> list[Expr]:
    return [node for node in walk(*exprs) if node.operation in CALLS and names(node)]


def _failure(goal: Goal) -> Clause:
    if goal.sign == "==":
        return [above(goal.expr), above(-goal.expr)]
    return [above(-goal.expr) if goal.sign == ">=" else at_least(-goal.expr)]


def _ask(search: Search, goal: Goal, *, with_tangents: bool) -> bool:
    if not search.first_try((_ask, with_tangents), goal):
        return False
    scope = goal.scope
    clauses = [_failure(goal), *([condition] for condition in scope.conditions)]
    clauses += [[end.relation(x)] for x, each in scope.ranges.items() for end in span_ends(each.span)]
    stated = [expr for clause in clauses for expr, _ in clause]
    # The atoms within atoms have facts too, and those of a sine speak of π.
    calls = _calls_in(*stated)
    stated += [node.arguments[0] for node in walk(*stated) if node in calls or node.operation == "floor"]
    stated += [PI for call in calls if call.operation in ("sin", "cos")]
    unknowns = Ring(*stated).atoms
    if len(unknowns) > MAX_UNKNOWNS:
        return False
    clauses += meanings(unknowns, scope)
    clauses += tangents([atom for atom in unknowns if names(atom)]) if with_tangents else []
    return _has_no_solution(clauses, scope, EFFORT_WITH_LEMMAS if calls else EFFORT)


def _has_no_solution(clauses: list[Clause], scope: Scope, effort: int) -> bool:
    import z3

    spend(10_000 + 150 * len(clauses))
    ring = Ring(*(expr for clause in clauses for expr, _ in clause))
    wholes = [atom for atom in ring.atoms if scope.is_whole(atom)]
    lines = [
        f"(declare-const a{i} {'Int' if atom in wholes else 'Real'})" for i, atom in enumerate(ring.atoms)
    ]
    # The lemma for abs is linear, unlike its relation.
    polynomials = [relation for atom, relation in ring.relations.items() if atom.operation != "abs"]
    lines += [f"(assert (= {_text(relation)} 0))" for relation in polynomials]
    for clause in clauses:
        options = []
        for expr, sign in clause:
            # Where a quotient is defined it has the sign of this product, so Z3's own division is not needed.
            top, bottom = ring.unreduced(expr)
            polynomials.append(top if sign == "==" else top * bottom)
            options.append(f"({sign.replace('==', '=')} {_text(polynomials[-1])} 0)")
        lines.append(f"(assert (or {' '.join(options)}))")
    degree = max(polynomial.total_degree() for polynomial in polynomials)
    if degree > MAX_DEGREE or degree * len(ring.atoms) > MAX_DEGREE_TIMES_UNKNOWNS:
        return False
    if max(map(len, polynomials)) > MAX_MONOMIALS:
        return False
    # Z3's usual strategy for real polynomials gives each of its tactics a time, and so is not repeatable.
    solver = z3.Tactic("smt" if wholes or degree <= 1 else "qfnra-nlsat", z3.Context()).solver()
    solver.set(rlimit=effort, timeout=LAST_RESORT_SECONDS * 1000)
    solver.from_string("\n".join(lines))
    answer = solver.check()
    steps = solver.statistics().get_key_value("rlimit count")
    if answer == z3.unknown and steps < effort and solver.reason_unknown() in ("timeout", "canceled"):
        # The clock stopped it, and would probably have to stop the next question too.
        raise Spent
    spend(min(steps, effort) * STEPS_PER_EFFORT)
    return bool(answer == z3.unsat)


def _text(polynomial: Polynomial) -> str:
    """A positive multiple of the polynomial, with whole coefficients."""
    polynomial *= math.lcm(*(int(coefficient.q) for coefficient in polynomial.coeffs()))
    return f"(+ 0 {' '.join(_term(*term) for term in polynomial.terms())})"


def _term(degrees: Iterable[int], coefficient: object) -> str:
    number = str(coefficient)
    unknowns = "".join(f" a{i}" * int(degree) for i, degree in enumerate(degrees))
    return f"(* {f'(- {number[1:]})' if number.startswith('-') else number} 1{unknowns})"
