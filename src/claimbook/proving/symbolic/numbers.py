"""`Symbolic`, the number that a check gets in place of a float."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NoReturn

import numpy as np

from claimbook.proving.expressions import Expr, rational
from claimbook.proving.symbolic.arithmetic import ZERO, Value, compare, from_float
from claimbook.proving.symbolic.attempt import Infinite, give_up, unwatched
from claimbook.proving.symbolic.ufuncs import LOGICAL, NUMERIC


def _operator(ufunc: str, *, reflected: bool = False) -> Callable[..., Any]:
    @unwatched
    def method(self: "Symbolic", *others: object) -> Any:
        operands = (*others, self) if reflected else (self, *others)
        if not all(isinstance(other, _NUMBERS) for other in others):
            return getattr(np, ufunc)(*operands)
        values = map(value_of, operands)
        return np.bool_(LOGICAL[ufunc](*values)) if ufunc in LOGICAL else Symbolic(NUMERIC[ufunc](*values))

    return method


def _refusal(reason: str) -> Callable[..., NoReturn]:
    def method(*_: object) -> NoReturn:
        give_up(reason)

    return method


class Symbolic:
    """An expression, or an infinity, that behaves as a NumPy scalar does."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value

    __add__, __radd__ = _operator("add"), _operator("add", reflected=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", reflected=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", reflected=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", reflected=True)
    __floordiv__, __rfloordiv__ = _operator("floor_divide"), _operator("floor_divide", reflected=True)
    __mod__, __rmod__ = _operator("remainder"), _operator("remainder", reflected=True)
    __pow__, __rpow__ = _operator("power"), _operator("power", reflected=True)
    __neg__, __pos__, __abs__ = _operator("negative"), _operator("positive"), _operator("absolute")
    __floor__, __ceil__ = _operator("floor"), _operator("ceil")
    __lt__, __le__ = _operator("less"), _operator("less_equal")
    __gt__, __ge__ = _operator("greater"), _operator("greater_equal")
    __eq__, __ne__ = _operator("equal"), _operator("not_equal")

    __float__ = __complex__ = _refusal("the check converts a number to a float")
    __int__ = __trunc__ = __round__ = _refusal("the check converts a number to an integer")
    # `x in {0, 1}` would otherwise be false without a comparison.
    __hash__ = _refusal("the check looks a number up in a set or a dictionary")
    __iter__ = None

    @unwatched
    def __bool__(self) -> bool:
        return not compare(self.value, ZERO, 0)

    def __repr__(self) -> str:
        return "<exact number>"

    def __format__(self, _: str) -> str:
        return repr(self)

    def __deepcopy__(self, _: object) -> "Symbolic":
        return self

    def __getitem__(self, index: Any) -> Any:
        return self._as_array()[index]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "value":
            raise AttributeError(name)
        if name in NUMERIC:
            # On a plain array of objects, `np.log` calls each item's `log`.
            return _operator(name).__get__(self)
        return getattr(self._as_array(), name)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return self._as_array().__array_ufunc__(ufunc, method, *inputs, **options)

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        return self._as_array().__array_function__(function, types, arguments, options)

    def _as_array(self) -> Any:
        from claimbook.proving.symbolic.arrays import as_symbolic  # Arrays are made of these numbers.

        return as_symbolic(self)


_NUMBERS = (Symbolic, int, float, Fraction, np.integer, np.floating, np.bool_)


def value_of(number: object) -> Value:
    if isinstance(number, Symbolic):
        return number.value
    if isinstance(number, Expr):
        return number
    if isinstance(number, float):
        return from_float(float(number))
    if isinstance(number, int | np.integer | np.bool_):
        return rational(int(number))
    if isinstance(number, Fraction):
        return rational(number)
    if not isinstance(number, np.ndarray) or number.ndim:
        # Floats of other widths end here too, since their rounding is not that of an `approximate`.
        give_up(f"the check uses a {type(number).__name__} where a real number is needed")
    return value_of(number[()])


def as_expr(number: object) -> Expr:
    """The expression for a number that a check returned. NaN becomes 0 / 0, and an infinity is raised."""
    value = value_of(number)
    if isinstance(value, Expr):
        return value
    if math.isnan(value):
        return ZERO / ZERO
    raise Infinite(1 if value > 0 else -1)
