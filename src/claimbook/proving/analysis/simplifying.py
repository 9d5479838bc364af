"""Rewrites each function in a few plain ones, so that equal expressions mostly get one normal form.

What is left: roots and other powers, abs, floor, exp, log, sin, cos, asin, atan, erf, gamma and digamma, and
xlogy and binomial where the signs of their arguments are not known.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

from flint import arb, fmpz

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.polynomials import (
    MAX_COEFFICIENT_BITS,
    MAX_MULTIPLE,
    factors,
    is_arithmetic,
    is_root,
    normal,
    quotient,
    terms,
)
from claimbook.proving.analysis.spans import Signs
from claimbook.proving.analysis.terms import (
    HALF,
    ONE,
    PI,
    TWO,
    ZERO,
    exp,
    fraction,
    log,
    names,
    power,
    product,
    scaled,
    sqrt,
    total,
    whole,
)
from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import Expr, Operation, rational, walk
from claimbook.proving.statements import GaveUp, Undefined

MAX_ANGLES = 6
MAX_FACTORED_BITS = 64
MAX_SHIFT = 24
# Where nothing is known of x, gamma(x), gamma(x + 1) and so on are all written with gamma(x + this).
USUAL_SHIFT = 4
CLEAR_OF_POLE = Fraction(1, 8)
COSINES = {Fraction(1, 4): sqrt(TWO) / TWO, Fraction(1, 6): sqrt(rational(3)) / TWO}
# A sine and a cosine.
Angle = tuple[Expr, Expr]


class Knowledge(Protocol):
    def signs(self, expr: Expr) -> Signs: ...
    def is_whole(self, expr: Expr) -> bool: ...


class Simplifier:
    def __init__(self, knowledge: Knowledge) -> None:
        self._signs, self._is_whole = knowledge.signs, knowledge.is_whole
        self._done: dict[Expr, Expr] = {}

    def __call__(self, expr: Expr) -> Expr:
        """Equal to the expression, and defined, wherever that is defined."""
        if expr not in self._done:
            for node in walk(expr):
                if node not in self._done:
                    spend(15)
                    self._done[node] = self._rewritten(node)
        return normal(self._done[expr])

    def _rewritten(self, node: Expr) -> Expr:
        arguments = [self._done[argument] for argument in node.arguments]
        if not arguments:
            return node
        if is_arithmetic(node):
            return Expr(node.operation, *arguments)
        arguments = [normal(argument) for argument in arguments]
        arguments = [ZERO if self._signs(argument) == {0} else argument for argument in arguments]
        if all(fraction(argument) is not None for argument in arguments):
            value = _rational_value(Expr(node.operation, *arguments))
            if value is not None:
                return value
        rule: Callable[..., Expr] = getattr(self, f"_{node.operation}")
        return rule(*arguments)

    def _direction(self, expr: Expr) -> int | None:
        """1 if it is never negative, and -1 if it is never positive."""
        signs = self._signs(expr)
        return 1 if -1 not in signs else -1 if 1 not in signs else None

    def _abs(self, u: Expr) -> Expr:
        if direction := self._direction(u):
            return scaled(direction, u)
        constant, parts = factors(u)
        sizes = [power(factor if count % 2 == 0 else self._size(factor), count) for factor, count in parts]
        return scaled(abs(constant), product(sizes))

    def _size(self, factor: Expr) -> Expr:
        direction = self._direction(factor)
        return normal(scaled(direction, factor)) if direction else Expr("abs", factor)

    def _min(self, u: Expr, v: Expr) -> Expr:
        return (u + v - self._abs(normal(u - v))) / TWO

    def _max(self, u: Expr, v: Expr) -> Expr:
        return u + v - self._min(u, v)

    def _floor(self, u: Expr) -> Expr:
        wholes = total([scaled(math.floor(c), unit) for c, unit in terms(u) if self._is_whole(unit)])
        rest = normal(u - wholes)
        if not names(rest) and (value := _rational_value(Expr("floor", rest))):
            return wholes + value
        if -1 not in self._signs(rest) and self._signs(normal(ONE - rest)) == {1}:
            return wholes
        return wholes + Expr("floor", rest)

    def _mod(self, u: Expr, v: Expr) -> Expr:
        return u - v * self._floor(normal(u / v))

    def _split(self, u: Expr, *, may_vanish: bool) -> list[tuple[Expr, int]]:
        """Factors that are not negative, with their powers, of an expression that is not negative."""
        constant, parts = factors(u)
        unknown = [(factor, count) for factor, count in parts if count % 2 and not self._direction(factor)]
        if unknown and may_vanish:
            # Where one factor is zero the others may have any sign, as in sqrt(x*y) with x >= 0.
            unknown = [
                part for part in parts if part in unknown or (part[1] > 0 and 0 in self._signs(part[0]))
            ]
        known = [(self._size(factor), count) for factor, count in parts if (factor, count) not in unknown]
        known += _primes(abs(constant))
        if unknown:
            known.append((normal(u / product(power(factor, count) for factor, count in known)), 1))
        return known

    def _log(self, u: Expr) -> Expr:
        if u is ZERO:
            raise GaveUp("it takes the logarithm of zero")
        return total(
            [scaled(count, self._log_of_factor(part)) for part, count in self._split(u, may_vanish=False)]
        )

    def _log_of_factor(self, u: Expr) -> Expr:
        if u.operation == "exp":
            return u.arguments[0]
        return u.arguments[1] * self._log(u.arguments[0]) if is_root(u) else log(u)

    def _xlogy(self, u: Expr, v: Expr) -> Expr:
        if u is ZERO:
            return ZERO
        return u * self._log(v) if self._signs(v) == {1} or 0 not in self._signs(u) else Expr("xlogy", u, v)

    def _sqrt(self, u: Expr) -> Expr:
        return self._power(u, HALF)

    def _power(self, u: Expr, v: Expr) -> Expr:
        plain = Expr("power", u, v)
        if is_arithmetic(plain):
            return plain
        if u is ZERO:
            return ZERO if 0 not in self._signs(v) else plain
        if is_root(plain) and (exponent := fraction(v)):
            return product(_root(part, count * exponent) for part, count in self._split(u, may_vanish=True))
        if self._signs(u) == {1}:
            return self._exp(normal(v * self._log(u)))
        if self._signs(u) == {-1}:
            return self._alternating(v) * self._exp(normal(v * self._log(normal(-u))))
        return plain

    def _alternating(self, n: Expr) -> Expr:
        """(-1)**n for a whole n."""
        return ONE - TWO * self._mod(n, TWO)

    def _exp(self, u: Expr) -> Expr:
        parts = []
        for multiple, unit in terms(u):
            plain = power(unit.arguments[0], multiple) if unit.operation == "log" else None
            short = plain and (multiple == 1 or is_arithmetic(plain) or is_root(plain))
            parts.append(plain if plain and short else exp(scaled(multiple, unit)))
        return product(parts)

    def _sinh(self, u: Expr) -> Expr:
        return (self._exp(u) - ONE / self._exp(u)) / TWO

    def _cosh(self, u: Expr) -> Expr:
        return self._exp(u) - self._sinh(u)

    def _tanh(self, u: Expr) -> Expr:
        return self._sinh(u) / self._cosh(u)

    def _sin(self, u: Expr) -> Expr:
        return self._angle(u)[0]

    def _cos(self, u: Expr) -> Expr:
        return self._angle(u)[1]

    def _tan(self, u: Expr) -> Expr:
        return self._sin(u) / self._cos(u)

    def _angle(self, u: Expr) -> Angle:
        parts = terms(u)
        if len(parts) > MAX_ANGLES:
            return Expr("sin", u), Expr("cos", u)
        angle = ZERO, ONE
        for multiple, unit in parts:
            sine, cosine = self._multiple(abs(multiple), unit)
            angle = _turned(angle, (sine if multiple > 0 else -sine, cosine))
        return angle

    def _multiple(self, multiple: Fraction, unit: Expr) -> Angle:
        if unit is PI:
            return _cos_pi(multiple - Fraction(1, 2)), _cos_pi(multiple)
        half_turns = normal(scaled(multiple, unit) / PI)
        if self._is_whole(half_turns):
            return ZERO, self._alternating(half_turns)
        if unit.operation in ("asin", "atan") and multiple.denominator == 1 and multiple <= MAX_MULTIPLE:
            return self._inverse_angle(unit, int(multiple))
        return Expr("sin", scaled(multiple, unit)), Expr("cos", scaled(multiple, unit))

    def _inverse_angle(self, call: Expr, multiple: int) -> Angle:
        u = call.arguments[0]
        if call.operation == "asin":
            single = u, self._sqrt(normal(ONE - u * u))
        else:
            cosine = ONE / self._sqrt(normal(ONE + u * u))
            single = u * cosine, cosine
        angle = ZERO, ONE
        for _ in range(multiple):
            sine, cosine = _turned(angle, single)
            angle = normal(sine), normal(cosine)
        return angle

    def _asin(self, u: Expr) -> Expr:
        return self._known_angle("asin", "sin", u) or _odd("asin", u)

    def _acos(self, u: Expr) -> Expr:
        return PI / TWO - self._asin(u)

    def _atan(self, u: Expr) -> Expr:
        return self._known_angle("atan", "tan", u) or _odd("atan", u)

    def _known_angle(self, inverse: Operation, function: Operation, u: Expr) -> Expr | None:
        """The angle, if it is a simple share of π, as for asin(1/2). The guess is checked exactly."""
        if names(u):
            return None
        try:
            share = as_fraction(value_at(Expr(inverse, u) / PI)).limit_denominator(24)
            angle = scaled(share, PI)
            return angle if self(Expr(function, angle) - u) is ZERO else None
        except (GaveUp, Undefined):
            return None

    def _erf(self, u: Expr) -> Expr:
        return _odd("erf", u)

    def _shift(self, u: Expr) -> tuple[Expr, list[Expr], int]:
        """The plainest argument that differs from u by a whole number, the steps between, and which way."""
        offset = math.floor(sum(c for c, unit in terms(u) if unit is ONE))
        shifts = (
            shift
            for shift in range(USUAL_SHIFT)
            if self._signs(normal(u + rational(shift - offset - CLEAR_OF_POLE))) == {1}
        )
        # A step down could land on a pole unless the argument stays positive. A step up never does.
        move = next(shifts, max(USUAL_SHIFT, offset)) - offset
        if abs(move) > MAX_SHIFT:
            return u, [], 1
        steps = [u + rational(step) for step in range(min(move, 0), max(move, 0))]
        return normal(u + rational(move)), steps, -1 if move > 0 else 1

    def _gamma(self, u: Expr) -> Expr:
        base, steps, way = self._shift(u)
        return (sqrt(PI) if base is HALF else Expr("gamma", base)) * power(product(steps), way)

    def _digamma(self, u: Expr) -> Expr:
        base, steps, way = self._shift(u)
        return Expr("digamma", base) + scaled(way, total([ONE / step for step in steps]))

    def _loggamma(self, u: Expr) -> Expr:
        return self._log(normal(self._gamma(u))) if self._signs(u) == {1} else Expr("loggamma", u)

    def _factorial(self, u: Expr) -> Expr:
        return self._gamma(normal(u + ONE))

    def _binomial(self, n: Expr, k: Expr) -> Expr:
        parts = k, normal(n - k)
        for part in parts:
            if self._is_whole(part) and self._signs(part) == {-1}:
                return ZERO
            if (count := whole(part)) is not None and count <= MAX_SHIFT:
                return product((n - rational(i)) / rational(i + 1) for i in range(count))
        first, second = map(self._over_factorial, parts)
        return self._factorial(n) * first * second if first and second else Expr("binomial", n, k)

    def _over_factorial(self, u: Expr) -> Expr | None:
        """1 / gamma(v) is v / gamma(v + 1) even at a pole, where both are zero."""
        steps = [normal(u + rational(step)) for step in range(1, USUAL_SHIFT + 1)]
        for count, step in enumerate(steps):
            if self._signs(step) == {1}:
                return product(steps[:count]) / self._gamma(step)
        return None


def _rational_value(constant: Expr) -> Expr | None:
    try:
        value = value_at(constant)
    except Undefined as fault:
        raise GaveUp(f"it is undefined: {fault}") from None
    except GaveUp:
        return None
    if (
        isinstance(value, arb)
        or max(abs(value.numerator), value.denominator).bit_length() > MAX_COEFFICIENT_BITS
    ):
        return None
    return rational(value)


def _primes(value: Fraction) -> list[tuple[Expr, int]]:
    found = []
    for number, way in (value.numerator, 1), (value.denominator, -1):
        parts = fmpz(number).factor() if number.bit_length() <= MAX_FACTORED_BITS else [(fmpz(number), 1)]
        found += [(rational(int(prime)), way * int(count)) for prime, count in parts]
    return found


def _root(base: Expr, exponent: Fraction) -> Expr:
    """A power of a base that is not negative."""
    if base.operation == "exp":
        return product(exp(scaled(multiple * exponent, unit)) for multiple, unit in terms(base.arguments[0]))
    if is_root(base):
        return power(base.arguments[0], exponent * (fraction(base.arguments[1]) or 1))
    return power(base, exponent)


def _odd(function: Operation, u: Expr) -> Expr:
    _, top, _ = quotient(u)
    return -Expr(function, normal(-u)) if top.leading_coefficient() < 0 else Expr(function, u)


def _turned(first: Angle, second: Angle) -> Angle:
    (a, b), (c, d) = first, second
    return total([product([a, d]), product([b, c])]), total([product([b, d]), scaled(-1, product([a, c]))])


def _cos_pi(share: Fraction) -> Expr:
    share = abs((share + 1) % 2 - 1)
    if share > Fraction(1, 2):
        return -_cos_pi(1 - share)
    plain = Expr("cos", scaled(share, PI))
    return _rational_value(plain) or COSINES.get(share, plain)
