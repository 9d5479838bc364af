"""Numbers as a record writes them: exact, and remembering their digits."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

MAX_DIGITS = 1000
MAX_EXPONENT = 1000

DECIMAL = re.compile(r"[+-]?(?=\.?\d)\d*(?:\.(?P<places>\d*))?(?:[eE](?P<exponent>[+-]?\d+))?", re.ASCII)
FRACTION = re.compile(r"[+-]?\d+/\d+", re.ASCII)
TYPESET = str.maketrans(dict.fromkeys("\u2212\u2010\u2011\u2012\u2013", "-") | {"\u2044": "/"})
COMMA = "a comma in a number: write a decimal point (0.5) and no thousands separator (1000)"


@dataclass(frozen=True)
class Number:
    """Equal by value. `unit` is the size of the last digit written, which a fraction lacks."""

    value: Fraction
    text: str = field(compare=False)
    unit: Fraction | None = field(compare=False)

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=4096)
def parse_number(written: str) -> Number:
    text = "/".join(part.strip() for part in written.translate(TYPESET).split("/"))
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise ValueError(f"the number has more than the limit of {MAX_DIGITS:,} digits")
    if match := DECIMAL.fullmatch(text):
        exponent = int(match["exponent"] or 0)
        if abs(exponent) > MAX_EXPONENT:
            raise ValueError(f"the exponent is beyond the limit of ±{MAX_EXPONENT:,}")
        return Number(Fraction(text), text, Fraction(10) ** (exponent - len(match["places"] or "")))
    if FRACTION.fullmatch(text):
        if int(text.partition("/")[2]) == 0:
            raise ValueError(f"{text!r} divides by zero; a number must be finite")
        return Number(Fraction(text), text, None)
    if re.search(r"\d,\d", text):
        raise ValueError(f"{text[:40]!r} has {COMMA}")
    if text.lower().lstrip("+-.") in {"inf", "infinity", "nan", "∞"}:
        raise ValueError(f"{text!r} is not finite; give a finite number, or leave that side unbounded")
    raise ValueError(f"{text[:40]!r} is not a number; write a decimal (0.25, 1e-9) or a fraction (216/293)")
