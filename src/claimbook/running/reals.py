"""Reads a real number of any type without changing its value."""

import math
import numbers
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.errors import Refusal
from claimbook.model.receipts import Arithmetic, Real

# A value is kept as a fraction, which takes about as many bits as its exponent.
MAX_BINARY_EXPONENT = 400_000
# More than a bound in a record can have.
SYMBOLIC_DIGITS = 1100
RAGGED = "has rows of different lengths; join them into one array"


def read_real(item: Any) -> tuple[Real, Arithmetic]:
    """The value, and the arithmetic that its type stands for."""
    if isinstance(item, float | np.float32 | np.float16):
        return float(item), "rounded"
    if isinstance(item, bool | np.bool_):
        raise Refusal("is a bool; return the number that was compared, and bound it in the record")
    if isinstance(item, np.timedelta64):
        raise Refusal("is a timedelta64; divide it by one of the predicted unit")
    if isinstance(item, np.ndarray) and not item.ndim:
        return read_real(item[()])
    if isinstance(item, list | tuple | np.ndarray):
        raise Refusal(RAGGED)
    if hasattr(item, "evalf"):
        return _symbolic(item)
    if hasattr(item, "__index__"):
        return int(item), "whole"
    if hasattr(item, "denominator"):
        return Fraction(int(item.numerator), int(item.denominator)), "exact"
    if hasattr(item, "_mpf_"):
        return _binary(item), "rounded"
    if hasattr(item, "as_integer_ratio"):
        return _ratio(item), "rounded"
    if isinstance(item, numbers.Real):
        return float(item), "rounded"
    raise Refusal(f"holds a {type(item).__name__}, not a real number")


def _binary(item: Any) -> Real:
    """An mpmath number, or one of SymPy's or gmpy2's floats."""
    negative, mantissa, exponent, _ = item._mpf_
    if not mantissa:
        return float(item)  # zero, infinite or NaN
    _check_exponent(exponent)
    size = int(mantissa) * Fraction(2) ** int(exponent)
    return -size if negative else size


def _ratio(item: Any) -> Real:
    """A `Decimal`, or a float wider than Python's."""
    if isinstance(item, Decimal):
        if item.is_nan():
            return math.nan
        _check_exponent(item.adjusted() * math.log2(10))
    try:
        return Fraction(*map(int, item.as_integer_ratio()))
    except (OverflowError, ValueError):
        return float(item)  # infinite or NaN


def _check_exponent(exponent: float) -> None:
    if abs(exponent) > MAX_BINARY_EXPONENT:
        raise Refusal(f"is beyond 2 to the power ±{MAX_BINARY_EXPONENT:,}; return its logarithm")


def _symbolic(expression: Any) -> tuple[Real, Arithmetic]:
    import sympy

    if not getattr(expression, "is_number", False):
        raise Refusal(f"holds {expression}, which is not a number")
    if not expression.is_Number:
        expression = sympy.simplify(expression)
    if expression.is_Rational:
        return Fraction(int(expression.p), int(expression.q)), "exact"
    if expression.is_Float:
        return _binary(expression), "rounded"
    if expression.is_Number:
        return float(expression), "rounded"  # infinite or NaN
    # It may lie nearer to a short fraction, such as a bound, than any fixed precision would show.
    # So it is taken as that fraction plus a remainder whose own digits are known.
    nearest = Fraction(_evaluated(expression)).limit_denominator(10 ** (SYMBOLIC_DIGITS // 3))
    return nearest + _evaluated(expression - sympy.Rational(nearest)), "rounded"


def _evaluated(expression: Any) -> Real:
    from sympy.core.evalf import PrecisionExhausted

    try:
        value = expression.evalf(SYMBOLIC_DIGITS, maxn=4 * SYMBOLIC_DIGITS, strict=True)
    except PrecisionExhausted:
        raise Refusal("is an expression that SymPy cannot tell from a fraction; simplify it first") from None
    if not value.is_Float:
        raise Refusal(f"holds {expression}, which is not a real number")
    return _binary(value)
