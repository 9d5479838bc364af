"""Stand-ins for the few functions that NumPy lets no array take over, such as `np.asarray(x, dtype=float)`.

They are in place only while a check runs on symbols, and pass every other library's calls on floats through.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from claimbook.proving.symbolic.arrays import SymbolicArray, as_symbolic, keeps_value
from claimbook.proving.symbolic.attempt import is_authors
from claimbook.proving.symbolic.numbers import Symbolic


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
    if array.dtype != float or not is_authors(sys._getframe(1).f_code.co_filename):
        return array
    return as_symbolic(np.full(array.shape, filling))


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
}


@contextmanager
def standing_in() -> Iterator[None]:
    swaps = []
    for (home, name), stand_in in _STAND_INS.items():
        if home in sys.modules:
            original = getattr(sys.modules[home], name)
            swaps.append((name, original, partial(stand_in, original)))
    # The libraries' own insides count on the originals.
    homes = {home for home, _ in _STAND_INS}
    users = [name for name in sys.modules if name in homes or not name.startswith(("numpy.", "scipy."))]
    try:
        _rebind(users, swaps)
        yield
    finally:
        # Every module, since one that was first imported meanwhile has taken a stand-in by name.
        _rebind(list(sys.modules), [(name, stand_in, original) for name, original, stand_in in swaps])


def _rebind(modules: list[str], swaps: list[tuple[str, Any, Any]]) -> None:
    for module in modules:
        names = getattr(sys.modules.get(module), "__dict__", {})
        for name, old, new in swaps:
            if names.get(name) is old:
                names[name] = new


def _holds_symbols(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(map(_holds_symbols, values))
    if type(values) is np.ndarray and values.dtype == object:
        return any(isinstance(item, Symbolic) for item in values.flat)
    return isinstance(values, Symbolic | SymbolicArray)
