"""Asks Z3 for a point at which the goal fails, with each atom as a variable of which some facts are known."""

import math
from collections.abc import Iterable

from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.lemmas import Clause, above, meanings, tangents
from claimbook.proving.analysis.polynomials import Polynomial, Ring
from claimbook.proving.analysis.scopes import span_ends
from claimbook.proving.analysis.terms import PI, names, uses
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import Relation

# In Z3's own steps, for one question.
EFFORT, EFFORT_WITH_LEMMAS = 150_000, 30_000
STEPS_PER_EFFORT = 0.2
MAX_UNKNOWNS, MAX_MONOMIALS, MAX_DEGREE = 14, 400, 24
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
    return None if _is_transcendental(goal) else _ask(search, goal, with_tangents=False)


def by_z3_with_lemmas(search: Search, goal: Goal) -> bool | None:
    if not _is_transcendental(goal):
        return None
    return _ask(search, goal, with_tangents=False) or (
        goal.sign != "==" and _ask(search, goal, with_tangents=True)
    )


def _is_transcendental(goal: Goal) -> bool:
    parts = walk(goal.expr, *(expr for expr, _ in goal.scope.conditions))
    return any(node.operation in CALLS and names(node) for node in parts)


def _ask(search: Search, goal: Goal, *, with_tangents: bool) -> bool:
    if not search.first_try((_ask, with_tangents), goal):
        return False
    scope = goal.scope
    failing = {
        ">=": [above(-goal.expr)],
        ">": [Relation(-goal.expr, ">=")],
        "==": [above(goal.expr), above(-goal.expr)],
    }
    clauses = [failing[goal.sign], *([condition] for condition in scope.conditions)]
    clauses += [[end.relation(x)] for x, each in scope.ranges.items() for end in span_ends(each.span)]
    # The atoms within atoms have facts too.
    stated = [expr for clause in clauses for expr, _ in clause]
    inner = [
        node.arguments[0] for node in walk(*stated) if node.operation in (*CALLS, "floor") and names(node)
    ]
    waves = [PI] if any(uses(expr, "sin", "cos") and names(expr) for expr in stated) else []
    atoms = Ring(*stated, *inner, *waves).atoms
    if len(atoms) > MAX_UNKNOWNS:
        return False
    clauses += meanings([atom for atom in atoms if atom.operation != "variable"], scope)
    clauses += tangents([atom for atom in atoms if names(atom)]) if with_tangents else []
    ring = Ring(*(expr for clause in clauses for expr, _ in clause))
    search.spend(500 + 40 * len(clauses))
    return _has_no_solution(search, ring, clauses, [atom for atom in ring.atoms if scope.is_whole(atom)])


def _has_no_solution(search: Search, ring: Ring, clauses: list[Clause], wholes: list[Expr]) -> bool:
    import z3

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
    if degree > MAX_DEGREE or max(map(len, polynomials)) > MAX_MONOMIALS:
        return False
    # Z3's usual strategy for real polynomials gives each of its tactics a time, and so is not repeatable.
    solver = z3.Tactic("smt" if wholes or degree <= 1 else "qfnra-nlsat", z3.Context()).solver()
    effort = (
        EFFORT_WITH_LEMMAS if any(atom.operation in CALLS and names(atom) for atom in ring.atoms) else EFFORT
    )
    solver.set(rlimit=effort)
    solver.from_string("\n".join(lines))
    answer = solver.check()
    search.spend(int(min(solver.statistics().get_key_value("rlimit count"), effort) * STEPS_PER_EFFORT))
    return bool(answer == z3.unsat)


def _text(polynomial: Polynomial) -> str:
    """A positive multiple of the polynomial, with whole coefficients."""
    polynomial *= math.lcm(*(int(coefficient.q) for coefficient in polynomial.coeffs()))
    return f"(+ 0 {' '.join(_term(*term) for term in polynomial.terms())})"


def _term(degrees: Iterable[int], coefficient: object) -> str:
    number = str(coefficient)
    unknowns = "".join(f" a{i}" * int(degree) for i, degree in enumerate(degrees))
    return f"(* {f'(- {number[1:]})' if number.startswith('-') else number} 1{unknowns})"
