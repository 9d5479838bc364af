"""How each kind of input is made from free coordinates, each of which has a range of its own.

The same code builds floats, with cases along the leading axis, and exact expressions.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from claimbook.model.studies import Limit, Listed, Range
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import Relation, Variable

# Makes a constant that can be combined with the coordinates.
Constant = Callable[[Fraction], Any]

ZERO, ONE = Fraction(0), Fraction(1)


class Plain:
    """Reals or integers, each its own coordinate."""

    def __init__(self, range_: Range, listed: Listed) -> None:
        self.range = range_
        self.name, self.shape = range_.name, range_.shape(listed)
        self.variables = self._variables()

    def _variables(self) -> list[Variable]:
        return [self._variable(index, self.range.low, self.range.high) for index in np.ndindex(self.shape)]

    def _variable(self, index: tuple[int, ...], low: Limit | None, high: Limit | None) -> Variable:
        name = f"{self.name}[{', '.join(map(str, index))}]" if index else self.name
        if self.range.kind == "integer":
            least = low and Fraction(math.floor(low.value) + 1 if low.strict else math.ceil(low.value))
            most = high and Fraction(math.ceil(high.value) - 1 if high.strict else math.floor(high.value))
            return Variable(name, least, most, integer=True)
        return Variable(
            name, low and low.value, high and high.value, not (low and low.strict), not (high and high.strict)
        )

    def build(self, coordinates: np.ndarray, constant: Constant) -> np.ndarray:
        return coordinates.reshape(len(coordinates), *self.shape)

    def coordinates_of(self, values: np.ndarray) -> list[Fraction]:
        """The reverse of `build`, for one case in fractions."""
        return list(values.flat)

    def limited(self, values: np.ndarray) -> list[tuple[np.ndarray, Limit, int]]:
        """The entries that still have to be held to a limit, with 1 for a lower and -1 for an upper one."""
        return []

    def conditions(self, coordinates: np.ndarray) -> list[Relation]:
        """What must hold of one case's coordinates for it to be built at all."""
        return []


class Distribution(Plain):
    """Weights, divided by their sum. A lower limit is given to each entry first, and the rest shared out."""

    @cached_property
    def floor(self) -> Limit:
        low = self.range.low
        return low if low and low.value >= 0 else Limit(ZERO)

    @cached_property
    def rest(self) -> Fraction:
        return 1 - self.shape[-1] * self.floor.value

    def _variables(self) -> list[Variable]:
        return [
            self._variable(index, Limit(ZERO, self.floor.strict), None) for index in np.ndindex(self.shape)
        ]

    def build(self, coordinates: np.ndarray, constant: Constant) -> np.ndarray:
        weights = super().build(coordinates, constant)
        shares: np.ndarray = weights / weights.sum(axis=-1, keepdims=True)
        return shares * constant(self.rest) + constant(self.floor.value) if self.floor.value else shares

    def coordinates_of(self, values: np.ndarray) -> list[Fraction]:
        return [(value - self.floor.value) / (self.rest or 1) for value in values.flat]

    def limited(self, values: np.ndarray) -> list[tuple[np.ndarray, Limit, int]]:
        high = self.range.high
        limits = (
            [(values, high, -1)] if high and (high.value < 1 or (high.value == 1 and high.strict)) else []
        )
        if self.rest < 0 or (self.rest == 0 and self.floor.strict):
            limits.append((values, self.floor, 1))  # which nothing can meet
        return limits

    def conditions(self, coordinates: np.ndarray) -> list[Relation]:
        if self.floor.strict:
            return []
        return [Relation(total, ">") for total in coordinates.reshape(-1, self.shape[-1]).sum(axis=-1)]


class Covariance(Plain):
    """L D Lᵀ, with D diagonal and positive and L unit lower triangular. The coordinates fill one triangle."""

    def _variables(self) -> list[Variable]:
        indices = [index for index in np.ndindex(self.shape) if index[-1] <= index[-2]]
        positive = Limit(ZERO, strict=True)
        return [
            self._variable(index, positive if index[-1] == index[-2] else None, None) for index in indices
        ]

    def build(self, coordinates: np.ndarray, constant: Constant) -> np.ndarray:
        size = self.shape[-1]
        rows, columns = np.tril_indices(size)
        factors = np.empty((len(coordinates), *self.shape), dtype=coordinates.dtype)
        factors[..., rows, columns] = coordinates.reshape(*factors.shape[:-2], len(rows))
        diagonal = np.diagonal(factors, axis1=-2, axis2=-1)
        matrix = np.empty_like(factors)
        for i, j in zip(rows, columns, strict=True):
            entry = diagonal[..., j] if i == j else factors[..., i, j] * diagonal[..., j]
            if j:
                entry = entry + (factors[..., i, :j] * diagonal[..., :j] * factors[..., j, :j]).sum(axis=-1)
            matrix[..., i, j] = matrix[..., j, i] = entry
        return matrix

    def coordinates_of(self, values: np.ndarray) -> list[Fraction]:
        size = self.shape[-1]
        coordinates = []
        for matrix in values.reshape(-1, size, size):
            factors = matrix.copy()
            for i, j in zip(*np.tril_indices(size), strict=True):
                rest = matrix[i, j] - sum(factors[i, k] * factors[k, k] * factors[j, k] for k in range(j))
                factors[i, j] = rest if i == j else rest / (factors[j, j] or 1)
                coordinates.append(factors[i, j])
        return coordinates

    def limited(self, values: np.ndarray) -> list[tuple[np.ndarray, Limit, int]]:
        variances = np.diagonal(values, axis1=-2, axis2=-1)
        low, high = self.range.low, self.range.high
        limits = [(variances, low, 1)] if low and low.value > 0 else []
        return [*limits, (variances, high, -1)] if high else limits


def make_input(range_: Range, listed: Listed) -> Plain:
    kinds = {"distribution": Distribution, "covariance": Covariance}
    return kinds.get(range_.kind, Plain)(range_, listed)


def beyond(expression: Expr, limit: Limit, side: int) -> Relation:
    """That the expression is above a lower limit (`side` 1) or below an upper one (-1)."""
    if limit.value:
        expression = expression - rational(limit.value)
    return Relation(expression if side > 0 else -expression, ">" if limit.strict else ">=")
