"""What a study tests. The same subject is run on floats and on expressions."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import numpy as np

from claimbook.formulas.formula import Formula
from claimbook.model.studies import DIFFERENCE, Listed
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp

Arrays = Mapping[str, np.ndarray]


class Floats(NamedTuple):
    """One measurement, with a row for each case."""

    values: np.ndarray
    # The size of the terms whose difference it is, where that is known.
    scale: np.ndarray | None = None


class Entry(NamedTuple):
    """One number of a measurement, without rounding."""

    # A float is an infinity.
    value: Expr | float
    sides: tuple[Expr, ...] = ()
    certificate: Expr | None = None


class Rounded(GaveUp):
    """A check may have rounded its listed whole numbers. `unrounded` is from a run in which it could not."""

    def __init__(self, unrounded: dict[str, list[Entry]], reason: str) -> None:
        super().__init__(reason)
        self.unrounded = unrounded


class Subject(Protocol):
    is_formula: bool

    @property
    def is_random(self) -> bool:
        """Whether it draws numbers of its own, so that no case can be repeated."""

    def on_floats(
        self, listed: Listed, arrays: Arrays, count: int, whole_type: type = int
    ) -> dict[str, Floats]:
        """Each array has a leading axis of `count` cases. A check gets its integers as `whole_type`."""

    def on_expressions(self, listed: Listed, arrays: Arrays, workings: Workings) -> dict[str, list[Entry]]:
        """For one case, whose inputs are expressions over their region. Raises `GaveUp` if it cannot."""


class FormulaSubject:
    is_formula = True
    is_random = False

    def __init__(self, formula: Formula) -> None:
        self.formula = formula

    def on_floats(
        self, listed: Listed, arrays: Arrays, count: int, whole_type: type = int
    ) -> dict[str, Floats]:
        left, right = (as_rows(side, count) for side in self.formula.on_floats(listed, arrays))
        difference = left - right
        # An infinity is an overflow or a pole, and only exact arithmetic can tell which.
        return {
            DIFFERENCE: Floats(np.where(np.isinf(difference), np.nan, difference), abs(left) + abs(right))
        }

    def on_expressions(self, listed: Listed, arrays: Arrays, workings: Workings) -> dict[str, list[Entry]]:
        sides = np.broadcast(*self.formula.as_expressions(listed, arrays))
        return {DIFFERENCE: [Entry(left - right, (left, right)) for left, right in sides]}


def as_rows(values: np.ndarray, count: int) -> np.ndarray:
    """With all the entries of a case in one row. A single row stands for every case."""
    rows = values.reshape(len(values), -1)
    return rows if len(rows) == count else np.broadcast_to(rows, (count, rows.shape[1]))
