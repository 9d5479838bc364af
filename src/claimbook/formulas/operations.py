"""The two tables of operations: on floats, and on expressions. Each works on whole arrays."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, get_args

import numpy as np

from claimbook.formulas.shapes import Array
from claimbook.proving.expressions import Expr, Operation, rational


class Table(NamedTuple):
    """`numbers` converts exact ones. Of the operations, add, multiply, min and max must be ufuncs."""

    dtype: type
    numbers: Callable[[Array], Array]
    operations: Mapping[str, Any]


def _float(value: Fraction) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def _floats(values: Array) -> Array:
    return np.array([_float(value) for value in values]) if values.dtype == object else values.astype(float)


# NumPy gives an infinity at a pole, which a later step could turn into a number. NaN stays.
def _divide(a: Array, b: Array) -> Array:
    return np.where(b == 0, np.nan, a / b)


def _log(x: Array) -> Array:
    return np.where(x > 0, np.log(x), np.nan)


def _power(base: Array, exponent: Array) -> Array:
    undefined = np.isnan(base) | np.isnan(exponent) | ((base == 0) & (exponent < 0))
    return np.where(undefined, np.nan, base**exponent)


def _xlogy(x: Array, y: Array) -> Array:
    return np.where((x == 0) & ~np.isnan(y), 0.0, x * _log(y))


def _special(name: str, *arguments: Array) -> Array:
    from scipy import special

    return np.asarray(getattr(special, name)(*arguments))


def _gamma(x: Array) -> Array:
    return np.where(x == 0, np.nan, _special("gamma", x))


FLOATS = Table(
    float,
    _floats,
    {
        "add": np.add, "subtract": np.subtract, "multiply": np.multiply, "divide": _divide, "mod": np.mod,
        "power": _power, "negate": np.negative, "min": np.minimum, "max": np.maximum, "abs": np.abs,
        "floor": np.floor, "sqrt": np.sqrt, "exp": np.exp, "log": _log, "xlogy": _xlogy,
        "sin": np.sin, "cos": np.cos, "tan": np.tan, "asin": np.arcsin, "acos": np.arccos, "atan": np.arctan,
        "sinh": np.sinh, "cosh": np.cosh, "tanh": np.tanh, "erf": partial(_special, "erf"),
        "gamma": _gamma, "factorial": lambda x: _gamma(x + 1), "binomial": partial(_special, "binom"),
        "pi": lambda: np.full((1, 1), np.pi),
    },
)  # fmt: skip

PAIRED = {"add", "subtract", "multiply", "divide", "power", "mod", "min", "max", "xlogy", "binomial"}
EXPRESSIONS = Table(
    object,
    np.frompyfunc(rational, 1, 1),
    {
        **{
            name: np.frompyfunc(partial(Expr, name), 2 if name in PAIRED else 1, 1)
            for name in get_args(Operation)
        },
        "negate": np.negative,
        "pi": lambda: np.array([[Expr("pi")]], dtype=object),
    },
)
