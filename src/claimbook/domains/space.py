"""The cases of a domain for one choice of its listed values, each a point with one number a coordinate."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from claimbook.domains import plainness
from claimbook.domains.equations import PROBES, Equation, choose_equations, roots_of
from claimbook.domains.inputs import Constant, beyond, make_input
from claimbook.domains.irrationals import Irrational, as_expression
from claimbook.domains.subjects import as_rows
from claimbook.formulas.formula import Formula
from claimbook.model.studies import Case, Domain, Listed
from claimbook.proving.evaluating import as_fraction, holds_at, value_at
from claimbook.proving.expressions import Expr, rational, variable
from claimbook.proving.statements import GaveUp, Region, Relation, Undefined, Variable

Point = tuple[Fraction, ...]
# A case that breaks a condition by nothing at all, as on a strict bound, still has to count as outside.
LEAST_VIOLATION, MOST_VIOLATION = 1e-300, 1000.0


class Space:
    def __init__(self, domain: Domain, listed: Listed, conditions: Sequence[Formula]) -> None:
        self.listed, self.conditions = listed, conditions
        self.inputs = [make_input(range_, listed) for range_ in domain.ranges]
        self.variables = [variable_ for input_ in self.inputs for variable_ in input_.variables]
        self.columns: dict[str, slice] = {}
        start = 0
        for input_ in self.inputs:
            self.columns[input_.name] = slice(start, start + len(input_.variables))
            start += len(input_.variables)
        self.dimension = start
        self.low = np.array([_float(v.low, -np.inf) for v in self.variables])
        self.high = np.array([_float(v.high, np.inf) for v in self.variables])
        self.is_integer = np.array([v.integer for v in self.variables], dtype=bool)
        self.open_low = np.array([not v.low_included for v in self.variables], dtype=bool)
        self.open_high = np.array([not v.high_included for v in self.variables], dtype=bool)
        self._least = np.where(self.open_low | np.isinf(self.low), np.nextafter(self.low, np.inf), self.low)
        self._most = np.where(
            self.open_high | np.isinf(self.high), np.nextafter(self.high, -np.inf), self.high
        )

    @property
    def label(self) -> str:
        return ", ".join(f"{name} = {value}" for name, value in self.listed.items())

    def arrays(self, coordinates: np.ndarray, constant: Constant = float) -> dict[str, np.ndarray]:
        """The inputs of these cases, one a row."""
        # With the cases side by side in memory, NumPy sums over a short axis ten times as fast.
        by_column = np.asfortranarray(coordinates)
        return {i.name: i.build(by_column[:, self.columns[i.name]], constant) for i in self.inputs}

    # In floats, for many cases at once.

    def clipped(self, coordinates: np.ndarray) -> np.ndarray:
        """Within each coordinate's own range, and whole where it has to be."""
        if self.is_integer.any():
            coordinates = np.where(self.is_integer, np.rint(coordinates), coordinates)
        clipped: np.ndarray = np.fmin(np.fmax(coordinates, self._least), self._most)
        return clipped

    def solved(self, coordinates: np.ndarray) -> np.ndarray:
        """With each coordinate that an equation decides moved to its nearest root."""
        for equation in self.equations:
            coordinates = coordinates.copy()
            column = coordinates[:, equation.coordinate].copy()
            at_probes = []
            for probe in PROBES:
                coordinates[:, equation.coordinate] = probe
                left, right = self.conditions[equation.condition].on_floats(
                    self.listed, self.arrays(coordinates)
                )
                at_probes.append(as_rows(left - right, len(column))[:, 0])
            roots = np.array(roots_of(equation, at_probes))
            nearest = roots[abs(roots - column).argmin(axis=0), range(len(column))]
            # Any y meets x * y == 0 where x is zero.
            is_free = ~np.any(at_probes, axis=0)
            coordinates[:, equation.coordinate] = np.where(is_free, column, nearest)
        return coordinates

    def violation(self, coordinates: np.ndarray, arrays: dict[str, np.ndarray]) -> np.ndarray:
        """For each case, zero if it lies in the domain, and otherwise about how far outside."""
        count = len(coordinates)
        total = np.zeros(count)
        for input_ in self.inputs:
            values = arrays[input_.name]
            if input_.range.kind != "real":
                total += ~np.isfinite(as_rows(values, count)).all(axis=1)
            for entries, limit, side in input_.limited(values):
                total += _shortfall(side * (as_rows(entries, count) - float(limit.value)), limit.strict)
        for equation in self.equations:
            index = equation.coordinate
            column = coordinates[:, [index]]
            total += _shortfall(column - max(self.low[index], -1e308), bool(self.open_low[index]))
            total += _shortfall(min(self.high[index], 1e308) - column, bool(self.open_high[index]))
        for condition in self._unsolved:
            left, right = condition.on_floats(self.listed, arrays)
            difference = as_rows(left - right, count)
            margins = {"==": -abs(difference), "!=": abs(difference), "<": -difference, "<=": -difference}
            strict = condition.relation in ("<", ">", "!=")
            total += _shortfall(margins.get(condition.relation, difference), strict)
        return total

    # Without rounding, for one case.

    @cached_property
    def symbols(self) -> list[Expr]:
        return [variable(variable_.name) for variable_ in self.variables]

    def expressions(self, coordinates: Sequence[Expr]) -> dict[str, np.ndarray]:
        """The inputs of one case, without a leading axis."""
        row = np.array([list(coordinates)], dtype=object)
        return {name: array[0, ...] for name, array in self.arrays(row, rational).items()}

    def region(self, coordinates: Sequence[Expr], variables: Sequence[Variable]) -> Region:
        return Region(tuple(variables), tuple(self._relations(coordinates, self.conditions)))

    @cached_property
    def whole(self) -> Region:
        return self.region(self.symbols, self.variables)

    def values_at(self, point: Point) -> dict[str, Fraction]:
        return {variable_.name: value for variable_, value in zip(self.variables, point, strict=True)}

    def exactly(self, point: Point) -> list[Expr] | None:
        """The coordinates of this case, or None unless it surely lies in the domain."""
        coordinates = list(map(as_expression, point))
        decided = {equation.coordinate for equation in self.equations}
        if not all(_allows(v, point[i]) for i, v in enumerate(self.variables) if i not in decided):
            return None
        try:
            if not decided and not any(isinstance(value, Irrational) for value in point):
                at = self.values_at(point)
                return coordinates if all(holds_at(r, at) for r in self.whole.conditions) else None
            for equation in self.equations:
                coordinates[equation.coordinate] = self._exact_root(equation, coordinates, point)
            relations = [r for i in decided for r in _range_of(self.variables[i], coordinates[i])]
            relations += self._relations(coordinates, self._unsolved)
            return coordinates if all(map(holds_at, relations)) else None
        except (Undefined, GaveUp):
            return None

    def is_decided(self, point: Point) -> bool:
        """Whether the point surely lies in the domain or surely outside. For a space without equations."""
        for relation in self._relations([rational(value) for value in point], self.conditions):
            try:
                holds = holds_at(relation)
            except Undefined:
                return True
            if not holds:
                return holds is False
        return True

    def point_of(self, case: Case) -> Point | None:
        """The point of a case that was kept, if it has this space's listed values and shapes."""
        try:
            if any(Fraction(case[name]) != value for name, value in self.listed.items()):
                return None
            arrays = [np.vectorize(Fraction, otypes=[object])(case[input_.name]) for input_ in self.inputs]
        except (KeyError, TypeError, ValueError):
            return None
        if any(array.shape != input_.shape for array, input_ in zip(arrays, self.inputs, strict=True)):
            return None
        return tuple(
            c for array, input_ in zip(arrays, self.inputs, strict=True) for c in input_.coordinates_of(array)
        )

    @cached_property
    def equations(self) -> list[Equation]:
        differences: dict[int, Expr] = {}
        for index, condition in enumerate(self.conditions):
            if condition.relation == "==":
                entries = self._differences(condition, self.expressions(self.symbols))
                differences |= {index: entries[0]} if len(entries) == 1 else {}
        unknowns = {index: v.name for index, v in enumerate(self.variables) if not v.integer}
        return choose_equations(differences, unknowns)

    @cached_property
    def _unsolved(self) -> list[Formula]:
        solved = {equation.condition for equation in self.equations}
        return [condition for index, condition in enumerate(self.conditions) if index not in solved]

    def _exact_root(self, equation: Equation, coordinates: list[Expr], near: Point) -> Expr:
        at_probes = []
        for probe in PROBES:
            coordinates[equation.coordinate] = rational(probe)
            at_probes += self._differences(self.conditions[equation.condition], self.expressions(coordinates))
        if all(holds_at(Relation(value, "==")) for value in at_probes):
            return as_expression(near[equation.coordinate])
        roots: list[Expr] = roots_of(equation, at_probes)
        return min(roots, key=lambda root: abs(as_fraction(value_at(root)) - near[equation.coordinate]))

    def _differences(self, condition: Formula, arrays: dict[str, np.ndarray]) -> list[Expr]:
        return [left - right for left, right in np.broadcast(*condition.as_expressions(self.listed, arrays))]

    def _relations(self, coordinates: Sequence[Expr], conditions: Sequence[Formula]) -> list[Relation]:
        arrays = self.expressions(coordinates)
        relations = []
        for input_ in self.inputs:
            relations += input_.conditions(np.array(coordinates[self.columns[input_.name]], dtype=object))
            for entries, limit, side in input_.limited(arrays[input_.name]):
                relations += [beyond(entry, limit, side) for entry in entries.flat]
        for condition in conditions:
            relations += [_relation(d, condition.relation) for d in self._differences(condition, arrays)]
        return relations


def _relation(difference: Expr, sign: str) -> Relation:
    if sign == "!=":
        return Relation(difference * difference, ">")
    if sign == "==":
        return Relation(difference, "==")
    return Relation(difference if sign[0] == ">" else -difference, ">=" if "=" in sign else ">")


def _allows(variable_: Variable, value: Fraction) -> bool:
    low, high = variable_.low, variable_.high
    if low is not None and (value < low or (value == low and not variable_.low_included)):
        return False
    if high is not None and (value > high or (value == high and not variable_.high_included)):
        return False
    return (value.denominator == 1 and not isinstance(value, Irrational)) or not variable_.integer


def _range_of(variable_: Variable, value: Expr) -> list[Relation]:
    # Its square is there to show that it is defined, also where its range has no end.
    relations = [Relation(value * value + rational(1), ">")]
    if variable_.low is not None:
        relations.append(Relation(value - rational(variable_.low), ">=" if variable_.low_included else ">"))
    if variable_.high is not None:
        relations.append(Relation(rational(variable_.high) - value, ">=" if variable_.high_included else ">"))
    return relations


def _shortfall(margins: np.ndarray, strict: bool) -> Any:
    is_met = margins > 0 if strict else margins >= 0
    missing = np.fmin(np.arcsinh(-margins), MOST_VIOLATION) + LEAST_VIOLATION
    return np.where(is_met, 0.0, missing).sum(axis=1)


def _float(end: Fraction | None, infinite: float) -> float:
    return infinite if end is None else plainness.as_float(end)
