"""Decides every case in a box of integers without rounding."""

import math

import numpy as np

from claimbook.domains import enumerating, plainness
from claimbook.domains.confirming import Confirmer
from claimbook.domains.exact import Exact, Miss, relations
from claimbook.model.studies import Goal
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp, Relation, Undefined

# For cases that have to be taken one by one, each of which costs this many times as much.
SINGLE_COST = 20
TOO_MANY = "there are too many cases to go through without rounding"


def exhaust(confirmer: Confirmer, goal: Goal, box: list[range], steps: int) -> Miss | None:
    """The first miss, or None if there surely is none. Raises `GaveUp` if a case stays undecided."""
    exact = confirmer.exact
    needed = _needed(exact, goal) if box else None
    if needed and math.prod(map(len, box)) * cost_of_a_case(exact, goal) > steps:
        raise GaveUp(TOO_MANY)
    taken_singly = 0
    for rows in enumerating.chunks(box):
        doubtful = _not_cleared(exact, needed, rows) if needed else rows
        for row in doubtful:
            point = plainness.as_point(row)
            try:
                meets = exact.meets(goal, point)
            except Undefined:
                meets = False
            if meets is False and (miss := confirmer.at(goal, point)):
                return miss
            if not meets or not exact.space.is_decided(point):
                raise GaveUp("one case is too close to a bound to decide")
            taken_singly += 1
            left = len(doubtful) if not needed else taken_singly
            if max(left, taken_singly) > exact.affordable(steps // SINGLE_COST, steps):
                raise GaveUp(TOO_MANY)
    return None


def cost_of_a_case(exact: Exact, goal: Goal) -> int:
    needed = _needed(exact, goal)
    return enumerating.cost([*needed, *exact.space.whole.conditions]) if needed else 0


def _needed(exact: Exact, goal: Goal) -> list[Relation] | None:
    """What has to hold in each case, if the subject could be traced."""
    if isinstance(exact.trace, GaveUp):
        return None
    values = [entry.value for entry in exact.trace[goal.name]]
    expressions = [value for value in values if isinstance(value, Expr)]
    if len(expressions) < len(values):
        return None
    return [relation for expression in expressions for relation in relations(expression, goal.bounds)]


def _not_cleared(exact: Exact, needed: list[Relation], rows: np.ndarray) -> np.ndarray:
    """Those that may lie in the domain and miss, with the sure misses first."""

    def columns() -> dict[str, np.ndarray]:
        return {variable.name: rows[:, index] for index, variable in enumerate(exact.space.variables)}

    for condition in exact.space.whole.conditions:
        _, fails = enumerating.surely(condition, columns())
        rows = rows[~fails]
    cleared, failed = np.ones(len(rows), dtype=bool), np.zeros(len(rows), dtype=bool)
    for relation in needed:
        holds, fails = enumerating.surely(relation, columns())
        cleared &= holds
        failed |= fails
    return np.vstack([rows[failed], rows[~cleared & ~failed]])
