"""`Whole`, an integer that can count and index, but never turns into a float.

It is no `int`, so a check may take another path on it. Nothing is proved or refuted by such a run.
"""

import operator
from collections.abc import Callable
from numbers import Integral
from typing import Any

import numpy as np

from claimbook.proving.expressions import rational
from claimbook.proving.symbolic.arithmetic import constant
from claimbook.proving.symbolic.attempt import give_up
from claimbook.proving.symbolic.numbers import Symbolic

# What counts or indexes is a plain integer again. So it has to be small, like a size.
LARGEST_COUNT = 1000


def _staying_whole(name: str) -> Callable[..., Any]:
    def method(self: "Whole", *others: object) -> Any:
        if any(isinstance(other, list | tuple | str) for other in others):
            return NotImplemented  # `[0] * n` repeats the list
        result = getattr(Symbolic, name)(self, *others)
        if not all(isinstance(other, Whole | Integral) for other in others):
            return result
        number = constant(result.value)
        return Whole(int(number)) if number is not None and number.denominator == 1 else result

    return method


def _dividing(divide: Callable[[int, int], int], *, reflected: bool, otherwise: Any) -> Callable[..., Any]:
    def method(self: "Whole", other: object) -> Any:
        if not isinstance(other, Whole | Integral):
            return otherwise(self, other)
        number = other.number if isinstance(other, Whole) else int(other)
        return Whole(divide(number, self.number) if reflected else divide(self.number, number))

    return method


def _comparing(name: str) -> Callable[..., Any]:
    def method(self: "Whole", other: object) -> Any:
        answer = getattr(Symbolic, name)(self, other)
        return bool(answer) if isinstance(answer, np.bool_) else answer  # NumPy's would not add up to 2

    return method


class Whole(Symbolic):
    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        super().__init__(rational(number))
        self.number = number

    __add__, __radd__ = _staying_whole("__add__"), _staying_whole("__radd__")
    __sub__, __rsub__ = _staying_whole("__sub__"), _staying_whole("__rsub__")
    __mul__, __rmul__ = _staying_whole("__mul__"), _staying_whole("__rmul__")
    __pow__, __rpow__ = _staying_whole("__pow__"), _staying_whole("__rpow__")
    __neg__, __abs__ = _staying_whole("__neg__"), _staying_whole("__abs__")
    __lt__, __le__, __eq__ = _comparing("__lt__"), _comparing("__le__"), _comparing("__eq__")
    __gt__, __ge__, __ne__ = _comparing("__gt__"), _comparing("__ge__"), _comparing("__ne__")
    # Or it would share the entries of a check's cache with the run on floats.
    __hash__ = None  # type: ignore[assignment]
    __floordiv__ = _dividing(operator.floordiv, reflected=False, otherwise=Symbolic.__floordiv__)
    __rfloordiv__ = _dividing(operator.floordiv, reflected=True, otherwise=Symbolic.__rfloordiv__)
    __mod__ = _dividing(operator.mod, reflected=False, otherwise=Symbolic.__mod__)
    __rmod__ = _dividing(operator.mod, reflected=True, otherwise=Symbolic.__rmod__)

    def __index__(self) -> int:
        if abs(self.number) > LARGEST_COUNT:
            give_up(f"the check counts or indexes with a number beyond {LARGEST_COUNT:,}")
        return self.number

    def __int__(self) -> int:  # type: ignore[override]
        return self.__index__()

    def __repr__(self) -> str:
        return repr(self.number)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        indices = _in_integers(getattr(ufunc, method), inputs, options)
        return super().__array_ufunc__(ufunc, method, *inputs, **options) if indices is None else indices

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        indices = _in_integers(function, arguments, options)
        return super().__array_function__(function, types, arguments, options) if indices is None else indices


def _in_integers(function: Callable[..., Any], arguments: Any, options: dict[str, Any]) -> Any:
    """NumPy's own result, if it goes from counts to an array of integers, as `np.arange(n) % n` does."""
    if not all(map(_is_count, arguments)) or any(isinstance(option, Whole) for option in options.values()):
        return None
    result = function(*(n.number if isinstance(n, Whole) else n for n in arguments), **options)
    # A single number is better kept exact, since NumPy's integers overflow.
    return result if _is_count(result) and np.ndim(result) else None


def _is_count(value: object) -> bool:
    if isinstance(value, Whole):
        return abs(value.number) <= LARGEST_COUNT
    if isinstance(value, np.ndarray | np.generic):
        return value.dtype.kind in "biu"
    return isinstance(value, int)
