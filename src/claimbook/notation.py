"""Numbers, witnesses and counts as people read them."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from claimbook.receipts import Measurement, Real

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def harmless(text: str) -> str:
    """With the characters that a terminal would obey, or XML refuse, spelled out."""
    return CONTROL_CHARACTERS.sub(lambda found: ascii(found[0])[1:-1], text)


def as_float(value: Real) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def number(value: Real, digits: int = 6) -> str:
    """Whole if it is exact and short, and otherwise to `digits` significant digits."""
    if isinstance(value, float):
        return f"{value + 0.0:.{digits}g}"
    if max(abs(value.numerator), value.denominator) < 10**15:
        return str(value)
    shift = int((value.numerator.bit_length() - value.denominator.bit_length()) * math.log10(2))
    return f"≈{Decimal(float(value / Fraction(10) ** shift)).scaleb(shift):.{digits}g}"


def span(measurement: Measurement, digits: int = 6) -> str:
    low, high = number(measurement.lowest.value, digits), number(measurement.highest.value, digits)
    return low if low == high else f"{low} to {high}"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def witness_value(value: Any) -> str:
    """In full, so that it can be pasted into Python."""
    if isinstance(value, list):
        return f"[{', '.join(map(witness_value, value))}]"
    return str(value)


def witness(inputs: dict[str, Any]) -> str:
    return "; ".join(f"{name} = {witness_value(value)}" for name, value in inputs.items())
