"""Meets a condition such as `a * b * c == 1`, which no drawn case would, by solving it for one coordinate."""

import math
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import Relation

# The coordinate is set to each of these, which gives the coefficients of a line or a parabola.
PROBES = (-1, 0, 1)


class Equation(NamedTuple):
    """Which condition is solved for which coordinate, in which it has degree 1 or 2."""

    condition: int
    coordinate: int
    degree: int


def choose_equations(differences: dict[int, Expr], unknowns: dict[int, str]) -> list[Equation]:
    """For as many conditions as possible. None is solved for a coordinate that an earlier one holds."""
    equations: list[Equation] = []
    held: set[Expr] = set()
    for condition, difference in differences.items():
        parts = set(walk(difference))
        free = {index: variable(name) for index, name in unknowns.items()}
        degrees = {
            i: _degree(difference, v) for i, v in reversed(free.items()) if v in parts and v not in held
        }
        if solvable := [index for index, degree in degrees.items() if degree in (1, 2)]:
            coordinate = min(solvable, key=degrees.__getitem__)
            equations.append(Equation(condition, coordinate, int(degrees[coordinate])))
            held |= parts
    return equations


def _degree(expression: Expr, unknown: Expr) -> float:
    """An upper bound, and infinite if the expression is no polynomial in the unknown."""
    degrees: dict[Expr, float] = {}
    for node in walk(expression):
        inner = [degrees[argument] for argument in node.arguments]
        if not any(inner):
            degrees[node] = int(node is unknown)
        elif node.operation in ("add", "subtract"):
            degrees[node] = max(inner)
        elif node.operation == "multiply" or (node.operation == "divide" and not inner[1]):
            degrees[node] = sum(inner)
        elif node.operation == "power" and node.arguments[1] is rational(2):
            degrees[node] = 2 * inner[0]
        else:
            degrees[node] = math.inf
    return degrees[expression]


def roots_of(equation: Equation, at_probes: Collection[Any]) -> list[Any]:
    """From the difference at each of `PROBES`, as arrays of floats or as expressions."""
    below, constant, above = at_probes
    if equation.degree == 1:
        return [_crossing(constant, above)]
    # Twice the coefficients of x² and of x, which spares dividing by two.
    a, b = above + below - constant - constant, above - below
    four_c = constant + constant + constant + constant
    discriminant = b * b - (a + a) * four_c
    # Where the other coordinates make `a` zero, the parabola is a line.
    if not isinstance(discriminant, Expr):
        root = np.sqrt(discriminant)
        return [np.where(a == 0, _crossing(constant, above), (r - b) / (a + a)) for r in (root, -root)]
    if holds_at(Relation(a, "==")):
        return [_crossing(constant, above)]
    root = Expr("sqrt", discriminant)
    return [(r - b) / (a + a) for r in (root, -root)]


def _crossing(at_zero: Any, at_one: Any) -> Any:
    """The root of a line."""
    return at_zero / (at_zero - at_one)
