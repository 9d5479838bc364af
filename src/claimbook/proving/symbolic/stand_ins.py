"""Stand-ins for the few functions that NumPy lets no array take over, such as `np.asarray(x, dtype=float)`.

They are in place only while a check runs on symbols, and pass every call without a symbol to the original.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from claimbook.proving.symbolic.arrays import SymbolicArray, as_symbolic, keeps_value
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


_EXACT_FORMS: dict[tuple[str, str], Callable[..., Any]] = {
    ("numpy", "array"): _convert,
    ("numpy", "asarray"): _convert,
    ("numpy", "asanyarray"): _convert,
    ("scipy.special", "logsumexp"): _logsumexp,
    ("scipy.special", "softmax"): _softmax,
    ("scipy.special", "log_softmax"): _log_softmax,
}


@contextmanager
def standing_in() -> Iterator[None]:
    swaps = []
    for (home, name), exact_form in _EXACT_FORMS.items():
        if home in sys.modules:
            original = getattr(sys.modules[home], name)
            swaps.append((name, original, partial(_stand_in, original, exact_form)))
    # The libraries' own insides count on the originals.
    homes = {home for home, _ in _EXACT_FORMS}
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


def _stand_in(original: Any, exact_form: Any, /, *arguments: Any, **options: Any) -> Any:
    if arguments and _holds_symbols(arguments[0]):
        return exact_form(original, *arguments, **options)
    return original(*arguments, **options)


def _holds_symbols(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(map(_holds_symbols, values))
    if type(values) is np.ndarray and values.dtype == object:
        return any(isinstance(item, Symbolic) for item in values.flat)
    return isinstance(values, Symbolic | SymbolicArray)
