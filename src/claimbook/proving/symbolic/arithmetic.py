"""Arithmetic on expressions and infinities, which meet each other as floats do.

Rational constants are combined at once, so that a zero is seen where it makes a logarithm infinite. Nothing
that may be undefined is ever dropped: `0 * x` stays a product.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from claimbook.proving.expressions import Expr, Operation, rational
from claimbook.proving.symbolic.attempt import count_operation, give_up, has_sign, is_positive_constant

# A float here is always inf, -inf or nan.
Value: TypeAlias = Expr | float

ZERO, ONE, TWO = rational(0), rational(1), rational(2)
# Floats have two zeros, and the sign of 1 / 0 depends on which it is.
MINUS_ZERO = ZERO - ZERO
MOST_BITS = 100_000

_LIMITS: dict[tuple[Operation, float], Value] = {
    ("abs", math.inf): math.inf,
    ("abs", -math.inf): math.inf,
    ("exp", math.inf): math.inf,
    ("exp", -math.inf): ZERO,
    ("log", math.inf): math.inf,
    ("log", -math.inf): math.nan,
    ("sqrt", math.inf): math.inf,
    ("sqrt", -math.inf): math.nan,
    ("tanh", math.inf): ONE,
    ("tanh", -math.inf): rational(-1),
    ("erf", math.inf): ONE,
    ("erf", -math.inf): rational(-1),
}


@lru_cache(maxsize=256)
def _from_nonzero_float(number: float) -> Expr:
    if Fraction(repr(number)) == Fraction(number):
        return rational(Fraction(number))
    return Expr("approximate", leaf=number)


def from_float(number: float) -> Value:
    """0.5 is exact. 0.1 and `1 / 3` are only near the numbers that they stand for."""
    if not math.isfinite(number):
        return number
    if number == 0:
        return ZERO if math.copysign(1, number) > 0 else MINUS_ZERO
    return _from_nonzero_float(number)


def constant(value: Value) -> Fraction | None:
    if value is MINUS_ZERO:
        return Fraction(0)
    if isinstance(value, Expr) and type(value.leaf) is Fraction:
        return value.leaf
    return None


def require_finite(value: Value) -> None:
    """An expression may have a pole in the region, at which floats would give an infinity or NaN."""
    if isinstance(value, Expr):
        has_sign(value, -1, 0, 1)


def sign(value: Value) -> float:
    """A float that behaves as `value` does when it is multiplied by an infinity."""
    if isinstance(value, float):
        return value
    if has_sign(value, 0):
        return 0.0
    return 1.0 if has_sign(value, 1) else -1.0


def compare(left: Value, right: Value, *wanted: int) -> bool:
    """Whether the sign of `left - right` is among those wanted."""
    if isinstance(left, float) and left == right:
        return 0 in wanted
    first, second = constant(left), constant(right)
    if first is not None and second is not None:
        return (0 if first == second else 1 if first > second else -1) in wanted
    difference = subtract(left, right)
    if isinstance(difference, Expr):
        return has_sign(difference, *wanted)
    return not math.isnan(difference) and math.copysign(1, difference) in wanted


def add(left: Value, right: Value) -> Value:
    if isinstance(left, float) or isinstance(right, float):
        return _infinite_part(left) + _infinite_part(right)
    if left is MINUS_ZERO and right is MINUS_ZERO:
        return MINUS_ZERO
    if left is ZERO and constant(right) is None:
        return right
    return _combine("add", operator.add, left, right)


def subtract(left: Value, right: Value) -> Value:
    if isinstance(left, float) or isinstance(right, float):
        return _infinite_part(left) - _infinite_part(right)
    if right is ZERO:
        return left
    return _combine("subtract", operator.sub, left, right)


def negative(value: Value) -> Value:
    return MINUS_ZERO if value is ZERO else subtract(ZERO, value)


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, float) or isinstance(right, float):
        return sign(left) * sign(right)
    if left is ONE or right is ONE:
        return right if left is ONE else left
    if _stays_zero(left, right) or _stays_zero(right, left):
        return ZERO
    return _signed(_combine("multiply", operator.mul, left, right), left, right)


def divide(left: Value, right: Value) -> Value:
    if constant(right) == 0:
        return multiply(left, math.inf if right is ZERO else -math.inf)
    if isinstance(right, float):
        return math.nan if math.isnan(right) else multiply(left, ZERO if right > 0 else MINUS_ZERO)
    if isinstance(left, float):
        if has_sign(right, 0):
            give_up("the check divides an infinity by a zero of unknown sign")
        return left * sign(right)
    if right is ONE or _stays_zero(left, right):
        return left
    return _signed(_combine("divide", operator.truediv, left, right), left, right)


def power(base: Value, exponent: Value) -> Value:
    number, times = constant(base), constant(exponent)
    if base == math.inf and times is not None:
        return from_float(math.inf ** sign(exponent))
    if base is ZERO and times is not None and times < 0:
        return math.inf
    if number is not None and times is not None and times.denominator == 1 and (number or times >= 0):
        _limit_size((_bits(number) - 1) * abs(times.numerator))
        result = number**times.numerator
        return base if result == 0 and times % 2 else rational(result)
    return apply("power", base, exponent)


def extreme(operation: Operation, left: Value, right: Value) -> Value:
    """The "min" or the "max" of two values."""
    if left != left or right != right:
        return math.nan
    if isinstance(left, float) or isinstance(right, float) or None not in (constant(left), constant(right)):
        return left if compare(left, right, 1 if operation == "max" else -1) else right
    return left if left is right else apply(operation, left, right)


def log(value: Value) -> Value:
    if constant(value) == 0:
        return -math.inf
    return ZERO if value is ONE else apply("log", value)


def xlogy(weight: Value, value: Value) -> Value:
    if value != value:
        return math.nan
    if isinstance(weight, Expr) and isinstance(value, Expr) and constant(value) != 0:
        if constant(weight) == 0 and constant(value) is not None:
            return ZERO
        return apply("xlogy", weight, value)
    return ZERO if compare(weight, ZERO, 0) else multiply(weight, log(value))


def apply(operation: Operation, *arguments: Value) -> Value:
    count_operation()
    finite = [argument for argument in arguments if isinstance(argument, Expr)]
    if len(finite) < len(arguments):
        first = arguments[0]
        if len(arguments) == 1 and first != first:
            return math.nan
        if isinstance(first, float) and (operation, first) in _LIMITS:
            return _LIMITS[operation, first]
        give_up(f"the check takes {operation} of a number that is not finite")
    number = constant(finite[0])
    if number is not None and operation == "abs":
        return rational(abs(number))
    if number == 0 and operation in ("exp", "sqrt"):
        return ONE if operation == "exp" else finite[0]
    return Expr(operation, *finite)


def _combine(operation: Operation, exactly: Callable[[Any, Any], Fraction], left: Expr, right: Expr) -> Expr:
    count_operation()
    first, second = constant(left), constant(right)
    if first is None or second is None:
        return Expr(operation, left, right)
    result = exactly(first, second)
    _limit_size(_bits(result))
    return rational(result)


def _stays_zero(value: Expr, factor: Expr) -> bool:
    return value is ZERO and constant(factor) is None and is_positive_constant(factor)


def _signed(product: Expr, left: Expr, right: Expr) -> Expr:
    """A product or quotient that is zero has the sign that floats would give it."""
    if product is not ZERO:
        return product
    negatives = sum(factor is MINUS_ZERO or (constant(factor) or 0) < 0 for factor in (left, right))
    return MINUS_ZERO if negatives == 1 else ZERO


def _infinite_part(value: Value) -> float:
    require_finite(value)
    return value if isinstance(value, float) else 0.0


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _limit_size(bits: int) -> None:
    if bits > MOST_BITS:
        give_up("the check's exact numbers grow too long")
