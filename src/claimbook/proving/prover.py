"""Tries each method of proof, the cheapest first."""

from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import GaveUp, Proof, Region, Relation, Undefined


def prove(goal: Relation, region: Region, certificate: Expr | None = None) -> Proof:
    """Shows that the goal is defined and holds at every point of the region, or raises `GaveUp`."""
    if not any(node.operation == "variable" for node in walk(goal.expression)):
        try:
            if holds_at(goal):
                return Proof("in exact or ball arithmetic")
        except Undefined as fault:
            raise GaveUp(f"it is undefined: {fault}") from None
    raise GaveUp("no method applies")
