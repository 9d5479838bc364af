"""Numbers, witnesses and counts as people read them."""

import math
import re
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from typing import Any

from claimbook.model.receipts import Measurement, Real
from claimbook.model.redaction import without_paths

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
USUAL_DIGITS = 6
# A fraction is written out while both its parts are below this.
SHORT = 10**15


def harmless(text: str) -> str:
    """With the characters that a terminal would obey, or XML refuse, spelled out."""
    return CONTROL_CHARACTERS.sub(lambda found: ascii(found[0])[1:-1], text)


def public_path(path: str) -> str:
    """A record's path or command, with only the last part of any path that is absolute."""
    return without_paths(f"'{path}'", "")[1:-1]


def as_float(value: Real) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def rounded(value: int | Fraction, digits: int) -> Decimal:
    context = Context(prec=digits, Emax=MAX_EMAX, Emin=MIN_EMIN)
    return context.divide(value.numerator, value.denominator)


def number(value: Real, digits: int = USUAL_DIGITS) -> str:
    """Whole if it is exact and short, and otherwise to `digits` significant digits."""
    if isinstance(value, float):
        return f"{value + 0.0:.{digits}g}"
    if max(abs(value.numerator), value.denominator) < SHORT:
        return str(value)
    return f"≈{rounded(value, digits):g}"


def span(measurement: Measurement, digits: int = USUAL_DIGITS) -> str:
    low, high = number(measurement.lowest.value, digits), number(measurement.highest.value, digits)
    numbers = low if low == high else f"{low} to {high}"
    return f"{numbers} {measurement.units}" if measurement.units else numbers


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def witness_value(value: Any) -> str:
    """In full, so that it can be pasted into Python."""
    if isinstance(value, list):
        return f"[{', '.join(map(witness_value, value))}]"
    return str(value)


def witness(inputs: dict[str, Any]) -> str:
    return "; ".join(f"{name} = {witness_value(value)}" for name, value in inputs.items())
