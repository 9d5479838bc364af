"""Tries each method of proof, the cheapest first."""

from contextlib import suppress

from claimbook.proving import algebra
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.analysis import strategy
from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import GaveUp, Proof, Relation, Undefined


def prove(goal: Relation, workings: Workings, certificate: Expr | None = None) -> Proof:
    """Shows that the goal is defined and holds at every point of the region, or raises `GaveUp`."""
    if not any(node.operation == "variable" for node in walk(goal.expression)):
        try:
            holds = holds_at(goal)
        except Undefined as fault:
            raise GaveUp(f"it is undefined: {fault}") from None
        if holds:
            return Proof("in exact or ball arithmetic")
        if holds is False:
            raise GaveUp("it is false")
    try:
        return algebra.prove(goal, workings, certificate)
    except GaveUp as reason:
        first_reason = reason
    with suppress(GaveUp):
        return _by_logarithms(goal, workings)
    try:
        return strategy.prove(goal, workings.region)
    except GaveUp:
        if certificate is None:
            raise
        # An author who wrote a certificate wants to know what is wrong with it.
        raise first_reason from None


def _by_logarithms(goal: Relation, workings: Workings) -> Proof:
    """For a product of powers. It shows both logarithms to be defined, and so both sides to be positive."""
    exponents = (node.arguments[1] for node in walk(goal.expression) if node.operation == "power")
    if goal.expression.operation != "subtract" or all(each.operation == "rational" for each in exponents):
        raise GaveUp("it compares no powers")
    left, right = goal.expression.arguments
    if left is rational(0) and right.operation == "subtract":
        right, left = right.arguments  # `a <= b` comes as 0 - (a - b)
    proof = algebra.prove(Relation(Expr("log", left) - Expr("log", right), goal.sign), workings)
    return Proof(f"{proof.method}, after taking logarithms")
