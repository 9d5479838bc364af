"""Stands for a NumPy array of integers, which cuts off a fraction that is stored in it."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claimbook.proving.expressions import Expr
from claimbook.proving.symbolic.arrays import SymbolicArray, symbolic_array
from claimbook.proving.symbolic.attempt import give_up, unwatched
from claimbook.proving.symbolic.numbers import value_of

# Of integers, NumPy makes integers with these.
_CLOSED = {np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.power, np.matmul}
_CLOSED |= {np.negative, np.absolute, np.square, np.sign, np.minimum, np.maximum}
# These store their last argument in their first. `np.full_like` calls `np.copyto`.
_STORING = {np.copyto, np.put, np.putmask, np.place, np.fill_diagonal}


class IntegerArray(SymbolicArray):
    """Its slices and copies are of this type too, and so is what `np.zeros_like` makes of it."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        result = super().__array_ufunc__(ufunc, method, *inputs, **options)
        stays_whole = (
            ufunc in _CLOSED and options.get("dtype") is None and all(map(_has_integer_type, inputs))
        )
        return result.view(IntegerArray) if stays_whole and type(result) is SymbolicArray else result

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        if function in _STORING and arguments and arguments[0] is self:
            _require_whole(arguments[-1])
        return super().__array_function__(function, types, arguments, options)

    def __setitem__(self, place: Any, values: Any) -> None:
        _require_whole(values)
        super().__setitem__(place, values)

    def astype(self, dtype: Any, *arguments: Any, **options: Any) -> Any:
        return self.view(SymbolicArray).astype(dtype, *arguments, **options)


def integer_array(expressions: NDArray[np.object_]) -> NDArray[Any]:
    """The array that a check gets for an input of `kind: integer`."""
    return symbolic_array(expressions).view(IntegerArray)


def _has_integer_type(values: Any) -> bool:
    if isinstance(values, IntegerArray | int):
        return True
    return isinstance(values, np.ndarray | np.generic) and values.dtype.kind in "biu"


@unwatched
def _require_whole(values: Any) -> None:
    if _has_integer_type(values):
        return
    for value in map(value_of, np.asarray(values, dtype=object).flat):
        number = value.leaf if isinstance(value, Expr) else value
        if not (isinstance(number, Fraction) and number.denominator == 1):
            give_up(
                "the check stores what may be a fraction in an array of integers; make that with np.zeros"
            )
