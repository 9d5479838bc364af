"""What each operation means on real numbers: a fraction where that is cheap, and otherwise a ball."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from flint import arb, fmpq, fmpz

from claimbook.proving.statements import GaveUp, Undefined

# An `fmpq` or an `arb`. They mix freely, which flint's own annotations do not say.
Number = Any

# A longer fraction becomes a ball, so that no power or factorial runs away.
MAX_EXACT_BITS = 2**17
MAX_EXACT_FACTORIAL = 5000
ZERO, HALF, ONE = fmpq(0), fmpq(1, 2), fmpq(1)


def exact(value: Fraction | int) -> fmpq:
    return fmpq(value.numerator, value.denominator)


def is_whole(x: Number) -> bool:
    return type(x) is fmpq and x.q == 1


def _require(holds: bool, fails: bool, fault: str) -> None:
    """A comparison of balls is true only if it is certain, so both `holds` and `fails` may be false."""
    if fails:
        raise Undefined(fault)
    if not holds:
        raise GaveUp(f"{fault} could not be ruled out")


def _divide(x: Number, y: Number) -> Number:
    _require(y != 0, y == 0, "division by zero")
    return x / y


def _floor(x: Number) -> Number:
    return fmpq(x.floor()) if type(x) is fmpq else x.floor()


def _mod(x: Number, y: Number) -> Number:
    return x - y * _floor(_divide(x, y))


def _min(x: Number, y: Number) -> Number:
    if x <= y:
        return x
    return y if y <= x else arb(x).min(arb(y))


def _max(x: Number, y: Number) -> Number:
    return -_min(-x, -y)


def _exact_root(x: fmpq, degree: int) -> fmpq | None:
    if degree > x.height_bits():
        return ONE if x == 1 else None
    root = fmpq(x.p.root(degree), x.q.root(degree))
    return root if root**degree == x else None


def _whole_power(x: Number, n: int) -> Number:
    if n < 0:
        return _whole_power(_divide(ONE, x), -n)
    if n == 0:
        return ONE
    if type(x) is fmpq:
        if x.height_bits() * n <= MAX_EXACT_BITS:
            return x**n
        if x in (-1, 0, 1):
            return x if n % 2 else x * x
    return arb(x) ** fmpz(n)


def _power(x: Number, y: Number) -> Number:
    if is_whole(y):
        return _whole_power(x, int(y.p))
    if x == 0:
        _require(y > 0, y < 0, "division by zero")
        return ZERO
    fractional = type(y) is fmpq or not y.contains_integer()
    _require(x > 0, x < 0 and fractional, "a fractional power of a negative number")
    if type(x) is fmpq and type(y) is fmpq and (root := _exact_root(x, int(y.q))) is not None:
        return _whole_power(root, int(y.p))
    return arb(x) ** arb(y)


def _sqrt(x: Number) -> Number:
    _require(x >= 0, x < 0, "the square root of a negative number")
    root = _exact_root(x, 2) if type(x) is fmpq else None
    return arb(x).sqrt() if root is None else root


def _log(x: Number) -> Number:
    _require(x > 0, x <= 0, "the logarithm of a number that is not positive")
    return arb(x).log()


def _xlogy(x: Number, y: Number) -> Number:
    if x == 0:
        return ZERO
    _require(y > 0, y <= 0 and x != 0, "the logarithm of a number that is not positive")
    return x * arb(y).log()


def _within_one(x: Number) -> arb:
    _require(abs(x) <= 1, abs(x) > 1, "asin or acos of a number beyond ±1")
    return arb(x)


def _sin_pi(x: Number) -> Number:
    """sin(πx), which is exact where it is rational."""
    return arb.sin_pi_fmpq(x) if type(x) is fmpq else x.sin_pi()


def _cos_pi(x: Number) -> Number:
    return _sin_pi(x + HALF)


def _tangent(sine: Number, cosine: Number) -> Number:
    _require(cosine != 0, cosine == 0, "a pole of tan")
    return sine / cosine


def _tan_pi(x: Number) -> Number:
    if is_whole(2 * x - HALF):
        return ONE if is_whole(x - fmpq(1, 4)) else -ONE
    return _tangent(_sin_pi(x), _cos_pi(x))


def _off_the_poles(x: Number) -> arb:
    clear = not is_whole(x) if type(x) is fmpq else not x.contains_integer()
    _require(x > 0 or clear, x <= 0 and is_whole(x), "a pole of the gamma function")
    return arb(x)


def _gamma(x: Number) -> Number:
    if is_whole(x) and 0 < x <= MAX_EXACT_FACTORIAL:
        return fmpq(fmpz.fac_ui(x.p - 1))
    return _off_the_poles(x).gamma()


def _loggamma(x: Number) -> Number:
    ball = _off_the_poles(x)
    if not x > 0:
        # SciPy's `gammaln` and `loggamma` differ there.
        raise GaveUp("loggamma is taken of a number that may be negative")
    return ball.lgamma()


def _binomial(n: Number, k: Number) -> Number:
    _off_the_poles(n + 1)
    if any(is_whole(part) and part < 0 for part in (k, n - k)):
        return ZERO
    counts = [int(part.p) for part in (k, n - k) if is_whole(part)]
    if counts and type(n) is fmpq and (count := min(counts)) * n.height_bits() <= MAX_EXACT_BITS:
        if is_whole(n):
            return fmpq((n.p - count + 1).rising(count) // fmpz.fac_ui(fmpz(count)))
        product = ONE
        for i in range(count):
            product = product * (n - i) / (i + 1)
        return product
    return arb(n + 1).gamma() * arb(k + 1).rgamma() * arb(n - k + 1).rgamma()


OPERATIONS: dict[str, Callable[..., Number]] = {
    "pi": arb.pi,
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": _divide,
    "power": _power,
    "mod": _mod,
    "min": _min,
    "max": _max,
    "xlogy": _xlogy,
    "binomial": _binomial,
    "abs": abs,
    "floor": _floor,
    "sqrt": _sqrt,
    "exp": lambda x: arb(x).exp(),
    "log": _log,
    "sin": lambda x: arb(x).sin(),
    "cos": lambda x: arb(x).cos(),
    "tan": lambda x: _tangent(*arb(x).sin_cos()),
    "asin": lambda x: _within_one(x).asin(),
    "acos": lambda x: _within_one(x).acos(),
    "atan": lambda x: arb(x).atan(),
    "sinh": lambda x: arb(x).sinh(),
    "cosh": lambda x: arb(x).cosh(),
    "tanh": lambda x: arb(x).tanh(),
    "erf": lambda x: arb(x).erf(),
    "gamma": _gamma,
    "loggamma": _loggamma,
    "digamma": lambda x: _off_the_poles(x).digamma(),
    "factorial": lambda x: _gamma(x + 1),
}
# The same functions of π times their argument.
OF_HALF_TURNS: dict[str, Callable[..., Number]] = {"sin": _sin_pi, "cos": _cos_pi, "tan": _tan_pi}


def settled(value: Number, longest: int = MAX_EXACT_BITS) -> Number:
    """A ball without a radius becomes a fraction, and a fraction that is too long a ball."""
    if type(value) is fmpq:
        return value if value.height_bits() <= longest else arb(value)
    if not value.is_finite():
        raise GaveUp("a number is too large to work with")
    if value.is_exact() and abs(value.man_exp()[1]) <= MAX_EXACT_BITS // 2:
        return value.fmpq()
    return value
