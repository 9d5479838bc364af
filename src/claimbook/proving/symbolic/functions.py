"""The NumPy functions that need another form for exact numbers. Most are those of `np.linalg`.

No pivot is chosen, since that would be a branch. A matrix lies along the last two axes.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from claimbook.proving.symbolic.attempt import give_up

# A determinant by minors takes 2ⁿ steps.
LARGEST_MATRIX = 10


class SignAndLog(NamedTuple):
    sign: Any
    logabsdet: Any


def det(matrix: Any) -> Any:
    everything = tuple(range(_size(matrix)))
    return _minors(matrix)(everything, everything)[()]


def slogdet(matrix: Any) -> SignAndLog:
    determinant = det(matrix)
    sign = np.sign(determinant)
    return SignAndLog(sign, np.log(sign * determinant))


def inv(matrix: Any) -> Any:
    everything = tuple(range(_size(matrix)))
    minor = _minors(matrix)
    determinant = minor(everything, everything)
    if np.any(determinant == 0):
        raise np.linalg.LinAlgError("Singular matrix")
    inverse = np.empty_like(matrix)
    for row in everything:
        for column in everything:
            cofactor = (-1) ** (row + column) * minor(_without(everything, column), _without(everything, row))
            inverse[..., row, column] = cofactor / determinant
    return inverse


def solve(matrix: Any, right: Any) -> Any:
    return inv(matrix) @ right


def cholesky(matrix: Any, *, upper: bool = False) -> Any:
    """Like NumPy's, it reads one triangle only. Each entry is a ratio of minors, times one square root."""
    if upper:
        return cholesky(matrix.mT).mT
    size = _size(matrix)
    minor = _minors(np.where(np.tri(size, dtype=bool), matrix, matrix.mT))
    factor = np.zeros_like(matrix)
    for column in range(size):
        before, through = tuple(range(column)), tuple(range(column + 1))
        leading = minor(through, through)
        if not np.all(leading > 0):
            raise np.linalg.LinAlgError("Matrix is not positive definite")
        root = np.sqrt(leading / minor(before, before))
        factor[..., column, column] = root
        for row in range(column + 1, size):
            factor[..., row, column] = root * (minor((*before, row), through) / leading)
    return factor


def matrix_power(matrix: Any, n: int) -> Any:
    if n < 0:
        return matrix_power(inv(matrix), -n)
    if n == 0:
        return np.zeros_like(matrix) + np.eye(_size(matrix))
    if n == 1:
        return matrix
    half = matrix_power(matrix, n // 2)
    return half @ half @ matrix if n % 2 else half @ half


def nan_to_num(values: Any, *_: Any, **__: Any) -> Any:
    """NumPy's own would hand back an array of objects unread."""
    if not np.isfinite(values).all():
        give_up("the check replaces numbers that are not finite")
    return values.copy()


def _size(matrix: Any) -> int:
    if matrix.ndim < 2 or matrix.shape[-1] != matrix.shape[-2]:
        raise np.linalg.LinAlgError("Last 2 dimensions of the array must be square")
    if matrix.shape[-1] > LARGEST_MATRIX:
        give_up(f"the check has a matrix of more than {LARGEST_MATRIX} rows")
    return int(matrix.shape[-1])


def _minors(matrix: Any) -> Callable[[tuple[int, ...], tuple[int, ...]], Any]:
    @cache
    def minor(rows: tuple[int, ...], columns: tuple[int, ...]) -> Any:
        if not rows:
            return np.ones_like(matrix, shape=matrix.shape[:-2])
        total = 0
        for place, column in enumerate(columns):
            term = matrix[..., rows[0], column] * minor(rows[1:], _without(columns, column))
            total = total - term if place % 2 else total + term
        return total

    return minor


def _without(indices: tuple[int, ...], dropped: int) -> tuple[int, ...]:
    return tuple(index for index in indices if index != dropped)


REPLACED: dict[Any, Callable[..., Any]] = {
    np.linalg.det: det,
    np.linalg.slogdet: slogdet,
    np.linalg.inv: inv,
    np.linalg.solve: solve,
    np.linalg.cholesky: cholesky,
    np.linalg.matrix_power: matrix_power,
    np.nan_to_num: nan_to_num,
    np.isposinf: lambda values: values == np.inf,
    np.isneginf: lambda values: values == -np.inf,
}
