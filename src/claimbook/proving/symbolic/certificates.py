"""Turns the certificate that a check returned into expressions."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from claimbook.authoring.certificates import Certified, Divergence, Squares
from claimbook.proving.algebra.shapes import divergence
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import GaveUp
from claimbook.proving.symbolic.arrays import as_symbolic
from claimbook.proving.symbolic.attempt import Infinite
from claimbook.proving.symbolic.numbers import as_expr


def certificate_of(measured: Any) -> tuple[Any, NDArray[np.object_] | None]:
    """A measurement's values, and the expression that each is said to equal, if the check gave one."""
    if not isinstance(measured, Certified):
        return measured, None
    shape = np.shape(measured.value)
    sums = np.full(shape, rational(0), dtype=object)
    for part in measured.parts:
        try:
            arrays = np.broadcast_arrays(*(as_symbolic(array).view(np.ndarray) for array in part))
        except ValueError:
            raise GaveUp("the arrays of the certificate do not fit each other") from None
        if arrays[0].shape[: len(shape)] != shape:
            raise GaveUp("the certificate does not begin with the axes of its measurement")
        for index in np.ndindex(arrays[0].shape):
            try:
                *operands, weight = (as_expr(array[index]) for array in arrays)
            except Infinite:
                return measured.value, None
            sums[index[: len(shape)]] += weight * _term(part, *operands)
    return measured.value, sums


def _term(part: Squares | Divergence, *operands: Expr) -> Expr:
    if isinstance(part, Squares):
        return operands[0] * operands[0]
    return divergence(*operands)
