"""Arrays of `Symbolic` numbers, which take over the NumPy calls that are made on them."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.ma import MaskedArray
from numpy.typing import NDArray

from claimbook.proving.symbolic.attempt import give_up, remembered, unwatched
from claimbook.proving.symbolic.functions import REPLACED
from claimbook.proving.symbolic.numbers import Symbolic, value_of
from claimbook.proving.symbolic.ufuncs import LOGICAL, NUMERIC

# NumPy's own loops for objects serve here, since they only add and multiply.
_PRODUCTS = ("matmul", "vecdot", "matvec", "vecmat")
_CONNECTIVES = ("logical_and", "logical_or", "logical_xor", "logical_not")
_lift = np.frompyfunc(lambda number: number if type(number) is Symbolic else Symbolic(value_of(number)), 1, 1)
# Taken before `stand_ins` replaces it with one that calls this module.
_as_plain_array = np.asarray


class SymbolicArray(np.ndarray[Any, np.dtype[np.object_]]):
    @unwatched
    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        name = ufunc.__name__
        (target,) = options.pop("out", (None,))[:1]
        if name in _CONNECTIVES:
            truths = [_plain(operand).astype(bool) for operand in inputs]
            return getattr(ufunc, method)(*truths, out=target, **options)
        if method in ("at", "reduceat") or not (name in NUMERIC or name in LOGICAL or name in _PRODUCTS):
            give_up(f"the check uses {name}, which has no exact form here")
        if not keeps_value(options.pop("dtype", None)):
            give_up("the check converts a number to another type")
        # A product or a reduction may hand an item back without calling anything of ours on it.
        lift = _operand if method == "__call__" and name not in _PRODUCTS else _lifted
        if name in LOGICAL:
            result = getattr(_elementwise(name, ufunc.nin), method)(*map(lift, inputs), **options)
            if target is not None or "where" in options:
                give_up(f"the check uses {name} with `out` or `where`")
            return np.asarray(result).astype(bool)[()]

        if target is not None:
            if target.dtype != object:
                give_up("the check stores a number in an array of floats; make that with np.zeros")
            options["out"] = _plain(target)
        if method == "reduce" and ufunc.identity is not None and _needs_start(inputs[0], options):
            options.setdefault("initial", ufunc.identity)
        function = ufunc if name in _PRODUCTS else _elementwise(name, ufunc.nin)
        result = getattr(function, method)(*map(lift, inputs), **options)
        return _wrapped(result) if target is None else target

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        name = f"{function.__module__}.{function.__name__}"
        try:
            if function in REPLACED:
                first, *others = arguments
                return _wrapped(REPLACED[function](as_symbolic(first), *others, **options))
            arguments = list(map(_as_argument, arguments))
            return _wrapped(super().__array_function__(function, (np.ndarray,), tuple(arguments), options))
        except (TypeError, AttributeError):
            give_up(f"the check uses {name}, which has no exact form here")

    def astype(self, dtype: Any, *arguments: Any, **options: Any) -> Any:
        if keeps_value(dtype):
            return super().astype(object, *arguments, **options)
        if np.dtype(dtype) != bool:
            give_up(f"the check converts a number to {np.dtype(dtype).name}")
        return _plain(self).astype(bool)


@unwatched
def symbolic_array(expressions: NDArray[np.object_]) -> NDArray[Any]:
    """The array that a check gets for these expressions."""
    return _lifted(expressions).view(SymbolicArray)


def as_symbolic(values: Any) -> Any:
    return values if isinstance(values, SymbolicArray) else symbolic_array(values)


def keeps_value(dtype: Any) -> bool:
    """Whether asking for this type leaves a real number as it is. Floats stand for the reals."""
    return dtype is None or np.dtype(dtype) in (np.dtype(object), np.dtype(float))


@cache
def _elementwise(name: str, inputs: int) -> Any:
    function = LOGICAL[name] if name in LOGICAL else lambda *values: Symbolic(NUMERIC[name](*values))

    def call(*numbers: object) -> object:
        return remembered(function, *[n.value if type(n) is Symbolic else value_of(n) for n in numbers])

    # Naming an identity, even None, lets the function reduce over several axes at once.
    orderless = name in ("add", "multiply", "minimum", "maximum", "logaddexp")
    make: Callable[..., Any] = np.frompyfunc
    return make(call, inputs, 1, identity=None) if orderless else make(call, inputs, 1)


def _as_argument(item: Any) -> Any:
    """A whole number may be a count, as in `np.repeat`."""
    return as_symbolic(item) if type(item) is Symbolic else item


def _needs_start(operand: Any, options: dict[str, Any]) -> bool:
    return _plain(operand).size == 0 or options.get("where", True) is not True


def _plain(values: Any) -> NDArray[Any]:
    plain: NDArray[Any] = _as_plain_array(values)
    return plain


def _operand(values: Any) -> NDArray[Any]:
    return _plain(values) if type(values) is SymbolicArray else _lifted(values)


def _lifted(values: Any) -> NDArray[Any]:
    """A plain array in which every item is `Symbolic`."""
    plain = _plain(values)
    if plain.dtype.kind == "f" and plain.dtype != float:
        give_up(f"the check uses numbers of type {plain.dtype.name}")
    if isinstance(values, MaskedArray):
        give_up("the check uses a masked array")
    lifted = np.empty(plain.shape, dtype=object)
    _lift(plain, out=lifted)
    return lifted


def _wrapped(result: Any) -> Any:
    if type(result) is np.ndarray and result.dtype == object:
        return result.view(SymbolicArray)
    if type(result) in (list, tuple):
        return type(result)(map(_wrapped, result))
    return result
