"""What each ufunc of NumPy and of `scipy.special` does to one value, by the ufunc's name."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from claimbook.proving.expressions import Expr, rational
from claimbook.proving.symbolic.arithmetic import (
    ONE,
    TWO,
    ZERO,
    Value,
    add,
    apply,
    compare,
    constant,
    divide,
    extreme,
    log,
    multiply,
    negative,
    power,
    require_finite,
    sign,
    subtract,
    xlogy,
)

_PI, _HALF = Expr("pi"), rational(Fraction(1, 2))
_exp, _sqrt, _erf = partial(apply, "exp"), partial(apply, "sqrt"), partial(apply, "erf")
_floor, _gamma = partial(apply, "floor"), partial(apply, "gamma")


def _square(x: Value) -> Value:
    return multiply(x, x)


def _sign(x: Value) -> Value:
    return math.nan if x != x else rational(int(max(-1.0, min(1.0, sign(x)))))


def _log_gamma(x: Value) -> Value:
    """SciPy's `gammaln` is that of the absolute value, and infinite at a pole."""
    number = constant(x)
    if number is not None and number <= 0:
        return math.inf if number.denominator == 1 else log(apply("abs", _gamma(x)))
    return apply("loggamma", x)


def _relative_entropy(x: Value, y: Value) -> Value:
    if compare(x, ZERO, -1) or compare(y, ZERO, -1):
        return math.inf
    return subtract(xlogy(x, x), xlogy(x, y))


def _expit(x: Value) -> Value:
    return divide(ONE, add(ONE, _exp(negative(x))))


def _is(test: Callable[[float], bool], x: Value) -> bool:
    require_finite(x)
    return test(x if isinstance(x, float) else 0.0)


NUMERIC: dict[str, Callable[..., Value]] = {
    "add": add,
    "subtract": subtract,
    "multiply": multiply,
    "divide": divide,
    "power": power,
    "float_power": power,
    "negative": negative,
    "positive": lambda x: x,
    "conjugate": lambda x: x,
    "reciprocal": partial(divide, ONE),
    "square": _square,
    "sqrt": _sqrt,
    "hypot": lambda x, y: _sqrt(add(_square(x), _square(y))),
    "absolute": partial(apply, "abs"),
    "fabs": partial(apply, "abs"),
    "sign": _sign,
    "minimum": partial(extreme, "min"),
    "maximum": partial(extreme, "max"),
    "clip": lambda x, low, high: extreme("min", extreme("max", x, low), high),
    "floor": _floor,
    "ceil": lambda x: negative(_floor(negative(x))),
    "floor_divide": lambda x, y: _floor(divide(x, y)),
    "remainder": partial(apply, "mod"),
    "exp": _exp,
    "exp2": partial(power, TWO),
    "expm1": lambda x: subtract(_exp(x), ONE),
    "log": log,
    "log2": lambda x: divide(log(x), log(TWO)),
    "log10": lambda x: divide(log(x), log(rational(10))),
    "log1p": lambda x: log(add(ONE, x)),
    "logaddexp": lambda x, y: log(add(_exp(x), _exp(y))),
    "sin": partial(apply, "sin"),
    "cos": partial(apply, "cos"),
    "tan": partial(apply, "tan"),
    "arcsin": partial(apply, "asin"),
    "arccos": partial(apply, "acos"),
    "arctan": partial(apply, "atan"),
    "sinh": partial(apply, "sinh"),
    "cosh": partial(apply, "cosh"),
    "tanh": partial(apply, "tanh"),
    "arcsinh": lambda x: log(add(x, _sqrt(add(_square(x), ONE)))),
    "arccosh": lambda x: log(add(x, _sqrt(subtract(_square(x), ONE)))),
    "arctanh": lambda x: multiply(_HALF, log(divide(add(ONE, x), subtract(ONE, x)))),
    "deg2rad": lambda x: divide(multiply(x, _PI), rational(180)),
    "radians": lambda x: divide(multiply(x, _PI), rational(180)),
    "rad2deg": lambda x: divide(multiply(x, rational(180)), _PI),
    "degrees": lambda x: divide(multiply(x, rational(180)), _PI),
    # From scipy.special.
    "xlogy": xlogy,
    "xlog1py": lambda x, y: xlogy(x, add(ONE, y)),
    "entr": lambda x: -math.inf if compare(x, ZERO, -1) else negative(xlogy(x, x)),
    "rel_entr": _relative_entropy,
    "kl_div": lambda x, y: add(subtract(_relative_entropy(x, y), x), y),
    "expit": _expit,
    "log_expit": lambda x: log(_expit(x)),
    "logit": lambda x: log(divide(x, subtract(ONE, x))),
    "erf": _erf,
    "erfc": lambda x: subtract(ONE, _erf(x)),
    "ndtr": lambda x: multiply(_HALF, add(ONE, _erf(divide(x, _sqrt(TWO))))),
    "gamma": _gamma,
    "gammaln": _log_gamma,
    "loggamma": partial(apply, "loggamma"),
    "psi": partial(apply, "digamma"),
    "beta": lambda x, y: divide(multiply(_gamma(x), _gamma(y)), _gamma(add(x, y))),
    "betaln": lambda x, y: subtract(add(_log_gamma(x), _log_gamma(y)), _log_gamma(add(x, y))),
    "poch": lambda x, steps: divide(_gamma(add(x, steps)), _gamma(x)),
    "binom": partial(apply, "binomial"),
}

LOGICAL: dict[str, Callable[..., bool]] = {
    "less": lambda x, y: compare(x, y, -1),
    "less_equal": lambda x, y: compare(x, y, -1, 0),
    "greater": lambda x, y: compare(x, y, 1),
    "greater_equal": lambda x, y: compare(x, y, 0, 1),
    "equal": lambda x, y: compare(x, y, 0),
    "not_equal": lambda x, y: not compare(x, y, 0),
    "isfinite": partial(_is, math.isfinite),
    "isinf": partial(_is, math.isinf),
    "isnan": partial(_is, math.isnan),
}
