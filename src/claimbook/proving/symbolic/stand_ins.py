"""Stand-ins for the few functions that NumPy lets no array take over, such as `np.asarray(x, dtype=float)`.

They are in place only while a check runs on symbols, and pass every other library's calls on floats through.
"""

import operator
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial, update_wrapper
from typing import Any

import numpy as np

from claimbook.proving.symbolic.arrays import SymbolicArray, as_symbolic, keeps_value
from claimbook.proving.symbolic.attempt import is_attempting, is_authors
from claimbook.proving.symbolic.numbers import Symbolic, value_of
from claimbook.proving.symbolic.ufuncs import NUMERIC
from claimbook.proving.symbolic.wholes import Whole


def _convert(original: Any, values: Any, dtype: Any = None, **options: Any) -> Any:
    if not keeps_value(dtype):
        return as_symbolic(values).astype(dtype)
    return original(values, dtype=object, **options).view(SymbolicArray)


def _logsumexp(_: Any, a: Any, axis: Any = None, b: Any = 1, keepdims: bool = False) -> Any:
    return np.log((b * np.exp(as_symbolic(a))).sum(axis=axis, keepdims=keepdims))


def _softmax(_: Any, x: Any, axis: Any = None) -> Any:
    weights = np.exp(as_symbolic(x))
    return weights / weights.sum(axis=axis, keepdims=True)


def _log_softmax(original: Any, x: Any, axis: Any = None) -> Any:
    return x - _logsumexp(original, x, axis, keepdims=True)


def _on_symbols(exact_form: Any, original: Any, /, *arguments: Any, **options: Any) -> Any:
    if arguments and _holds_symbols(arguments[0]):
        return exact_form(original, *arguments, **options)
    return original(*arguments, **options)


def _blank(filling: int, original: Any, /, *arguments: Any, **options: Any) -> Any:
    """An array of floats that a check makes in order to fill it must be able to take symbols."""
    array = original(*arguments, **options)
    if array.dtype != float or not is_attempting() or not is_authors(sys._getframe(1).f_code.co_filename):
        return array
    return as_symbolic(np.full(array.shape, filling))


def _arange(original: Any, /, *arguments: Any, **options: Any) -> Any:
    return original(*(operator.index(n) if isinstance(n, Whole) else n for n in arguments), **options)


def _from_math(ufunc: str, original: Any, /, *numbers: Any) -> Any:
    if not _holds_symbols(numbers):
        return original(*numbers)
    if ufunc == "log" and len(numbers) == 2:
        number, base = (Symbolic(value_of(each)) for each in numbers)
        return np.log(number) / np.log(base)
    return Symbolic(NUMERIC[ufunc](*map(value_of, numbers)))


# The functions of `math`, each with the ufunc that does the same.
_MATH = {
    **{
        name: name
        for name in ("sqrt", "exp", "expm1", "log", "log2", "log10", "log1p", "erf", "erfc", "gamma")
    },
    **{name: name for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    **{"asin": "arcsin", "acos": "arccos", "atan": "arctan", "lgamma": "gammaln", "pow": "power"},
}
_STAND_INS: dict[tuple[str, str], Callable[..., Any]] = {
    ("numpy", "array"): partial(_on_symbols, _convert),
    ("numpy", "asarray"): partial(_on_symbols, _convert),
    ("numpy", "asanyarray"): partial(_on_symbols, _convert),
    ("numpy", "empty"): partial(_blank, 0),
    ("numpy", "zeros"): partial(_blank, 0),
    ("numpy", "ones"): partial(_blank, 1),
    ("scipy.special", "logsumexp"): partial(_on_symbols, _logsumexp),
    ("scipy.special", "softmax"): partial(_on_symbols, _softmax),
    ("scipy.special", "log_softmax"): partial(_on_symbols, _log_softmax),
    ("numpy", "arange"): _arange,
    **{("math", name): partial(_from_math, ufunc) for name, ufunc in _MATH.items()},
}

# The insides of NumPy and SciPy count on the originals, and the others never get a check's symbols.
_LEFT_ALONE = ("numpy.", "scipy.", "claimbook.", "flint.", "matplotlib.", "PIL.", "sympy.")

# A module's variables, and the name of one that holds such a function.
Holder = tuple[dict[str, Any], str]
# A check may be run thousands of times, so each module is looked through only once.
_looked_through: set[str] = set()
_holders: list[Holder] = []


@contextmanager
def standing_in(*, with_math: bool) -> Iterator[None]:
    originals, stand_ins = _originals(), {}
    for (home, name), stand_in in _STAND_INS.items():
        if name in originals:
            is_wanted = with_math or home != "math"
            stand_ins[name] = _in_place_of(originals[name], stand_in) if is_wanted else originals[name]
    find_holders()
    try:
        _rebind(_holders, originals, stand_ins)
        yield
    finally:
        # A module that was first imported meanwhile has taken a stand-in by name.
        _rebind(_holders + _holders_in(_new_modules(), stand_ins), stand_ins, originals)


def find_holders() -> None:
    """Looks through the modules that are new since the last time."""
    if new := _new_modules():
        _holders.extend(_holders_in(filter(_takes_stand_ins, new), _originals()))
        _looked_through.update(new)


def _originals() -> dict[str, Any]:
    return {name: getattr(sys.modules[home], name) for home, name in _STAND_INS if home in sys.modules}


@cache
def _in_place_of(original: Any, stand_in: Callable[..., Any]) -> Any:
    """With the original's name and text, which a library that is imported meanwhile may read."""
    return update_wrapper(partial(stand_in, original), original)


def _takes_stand_ins(module: str) -> bool:
    return module == "scipy.special" or not module.startswith(_LEFT_ALONE)


def _new_modules() -> set[str]:
    return set() if len(sys.modules) == len(_looked_through) else sys.modules.keys() - _looked_through


def _holders_in(modules: Iterable[str], functions: dict[str, Any]) -> list[Holder]:
    namespaces = (getattr(sys.modules[module], "__dict__", {}) for module in modules)
    return [
        (namespace, name)
        for namespace in namespaces
        for name in functions.keys() & namespace.keys()
        if namespace[name] is functions[name]
    ]


def _rebind(holders: list[Holder], old: dict[str, Any], new: dict[str, Any]) -> None:
    for namespace, name in holders:
        if namespace.get(name) is old[name]:
            namespace[name] = new[name]


def _holds_symbols(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(map(_holds_symbols, values))
    if type(values) is np.ndarray and values.dtype == object:
        return any(isinstance(item, Symbolic) for item in values.flat)
    return isinstance(values, Symbolic | SymbolicArray)
