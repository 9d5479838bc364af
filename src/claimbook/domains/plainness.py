"""Which numbers a reader finds plain, and how they are written."""

import math
from collections.abc import Iterable
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

import numpy as np

# A float that is this close to a small fraction is taken to stand for it.
SMALL_DENOMINATOR = 10_000
LARGEST_FLOAT = Fraction(10**308)
SHORT_NUMERATOR, SHORT_DENOMINATOR = 10_000, 20


@lru_cache(maxsize=4096)
def as_exact(value: float) -> Fraction:
    """The plainest number that rounds to this float."""
    if value.is_integer() and abs(value) < 2**53:
        return Fraction(int(value))
    small = Fraction(value).limit_denominator(SMALL_DENOMINATOR)
    return small if float(small) == value and abs(value) < 1e6 else Fraction(repr(value))


def as_float(value: Fraction | float) -> float:
    """The nearest finite float. A number too small for floats keeps its side of zero."""
    nearest = float(max(-LARGEST_FLOAT, min(LARGEST_FLOAT, value)))
    return nearest or math.ulp(0) * ((value > 0) - (value < 0))


def as_point(coordinates: np.ndarray) -> tuple[Fraction, ...]:
    return tuple(map(as_exact, coordinates.tolist()))


def to_digits(value: Fraction, digits: int, rounding: str = ROUND_HALF_EVEN) -> Fraction:
    return Fraction(Context(prec=digits, rounding=rounding).divide(value.numerator, value.denominator))


def text(value: Fraction) -> str:
    """Exactly: a short fraction, or else a decimal if there is one."""
    if abs(value.numerator) < SHORT_NUMERATOR and value.denominator < SHORT_DENOMINATOR:
        return str(value)
    digits = math.ceil(value.numerator.bit_length() / 3 + value.denominator.bit_length()) + 1
    context = Context(prec=digits)
    decimal = context.divide(value.numerator, value.denominator).normalize(context)
    if Fraction(decimal) != value:
        return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"
    return min(
        f"{decimal:f}", f"{decimal:e}".replace("+", ""), key=lambda form: len(form) + 4 * ("e" in form)
    )


@lru_cache(maxsize=4096)
def intricacy(value: Fraction) -> tuple[int, float, bool]:
    """Lower for a plainer number: shorter to write, then smaller in its parts, then positive."""
    written = text(abs(value))
    # Between a decimal and a fraction of one length, the decimal is easier to work with.
    return (
        len(written) + (len(written) > 3 and "/" in written),
        math.log(abs(value.numerator) + value.denominator),
        value < 0,
    )


def total_intricacy(point: Iterable[Fraction]) -> tuple[float, ...]:
    return tuple(map(sum, zip(*map(intricacy, point), strict=True)))


def plainer_than(value: Fraction) -> list[Fraction]:
    """Numbers that might serve in its place, plainest first."""
    candidates = {Fraction(n) for n in (0, 1, -1, 2, -2, 3)} | {Fraction(1, 2), -value}
    candidates |= {Fraction(math.floor(value)), Fraction(math.ceil(value))}
    candidates |= {value.limit_denominator(denominator) for denominator in (2, 3, 5, 10, 100)}
    candidates |= {
        to_digits(value, digits, way) for digits in (1, 2, 3, 4, 6, 8, 12) for way in (ROUND_DOWN, ROUND_UP)
    }
    if value:
        sign = 1 if value > 0 else -1
        decade = round(math.log10(abs(value.numerator)) - math.log10(value.denominator))
        # Powers of ten, on the way from this one to 1.
        exponents = {decade * share // 8 for share in range(9)} | {decade - 1, decade + 1}
        candidates |= {sign * Fraction(10) ** exponent for exponent in exponents}
    return sorted((c for c in candidates if intricacy(c) < intricacy(value)), key=intricacy)


def snapped(point: tuple[Fraction, ...]) -> list[tuple[Fraction, ...]]:
    """The point with all its coordinates rounded alike, coarsely first."""
    by_denominator = [tuple(v.limit_denominator(d) for v in point) for d in (1, 2, 4, 10, 100, 1000, 10**5)]
    by_digits = [tuple(to_digits(v, digits) for v in point) for digits in (1, 2, 3, 4, 6, 9, 12)]
    return sorted(dict.fromkeys(by_denominator + by_digits), key=total_intricacy)
