"""Refuses constants that are too large to work with, from a rough value that is quick to get."""

import decimal
import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction

from claimbook.formulas.limits import MAX_DIGITS, MAX_TERMS, FormulaError
from claimbook.formulas.tree import LOOPS, Node, inside_let, quoted

# NaN stands for a value that is not known here, and spreads to all that is made of it.
UNKNOWN = Decimal("NaN")
ROUGH = decimal.Context(
    prec=30, Emax=MAX_DIGITS, Emin=-MAX_DIGITS, traps=[decimal.Overflow, decimal.Underflow]
)


def _log_factorial(x: Decimal) -> Decimal:
    # The cap keeps the argument a float, and is itself far over the limit.
    return Decimal(math.lgamma(min(x, Decimal("1e300")) + 1)) if x >= 0 else UNKNOWN


def _binomial(n: Decimal, k: Decimal) -> Decimal:
    k = min(k, n - k)
    if n > 10**12 and k > 0:
        # Here the logarithms of n! and (n - k)! would cancel to noise.
        return (k * n.ln() - _log_factorial(k)).exp()
    return (_log_factorial(n) - _log_factorial(k) - _log_factorial(n - k)).exp()


OPERATIONS: dict[str, Callable[..., Decimal]] = {
    "add": Decimal.__add__,
    "subtract": Decimal.__sub__,
    "multiply": Decimal.__mul__,
    "divide": Decimal.__truediv__,
    "mod": Decimal.__mod__,
    "power": Decimal.__pow__,
    "negate": Decimal.__neg__,
    "abs": Decimal.__abs__,
    "floor": lambda x: x.to_integral_value(decimal.ROUND_FLOOR),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "sqrt": Decimal.sqrt,
    "log": Decimal.ln,
    # A far tail is never written out in digits, so it may be as small as it likes.
    "exp": lambda x: x.exp() if x > -MAX_DIGITS else UNKNOWN,
    "factorial": lambda x: _log_factorial(x).exp(),
    "gamma": lambda x: _log_factorial(x - 1).exp(),
    "binomial": _binomial,
    "pi": lambda: Decimal(math.pi),
}


def check_sizes(node: Node, listed: Mapping[str, Fraction]) -> None:
    """The terms of a sum are tried at both ends of its range."""
    with decimal.localcontext(ROUGH):
        known = {name: Decimal(value.numerator) / value.denominator for name, value in listed.items()}
        _rough(node, known, at_end=False)
        _rough(node, known, at_end=True)


def _rough(node: Node, known: Mapping[str, Decimal], at_end: bool) -> Decimal:
    if node.kind == "number":
        return Decimal(node.word)
    if node.kind in ("input", "counter"):
        return known.get(node.word, UNKNOWN)
    if node.kind == "let":
        with inside_let(node.word):
            return _rough(node.parts[0], known, at_end)
    try:
        if node.kind in LOOPS:
            return _rough_loop(node, known, at_end)
        values = [_rough(part, known, at_end) for part in node.parts]
        if node.kind in OPERATIONS and all(value.is_finite() for value in values):
            return OPERATIONS[node.kind](*values)
    except (decimal.Overflow, decimal.Underflow):
        raise FormulaError(f"{quoted(node)} is too large: the limit is {MAX_DIGITS:,} digits") from None
    return UNKNOWN


def _rough_loop(node: Node, known: Mapping[str, Decimal], at_end: bool) -> Decimal:
    start, stop, step = (_rough(end, known, at_end) for end in node.parts[1:])
    terms = ((stop - start) / step).to_integral_value(decimal.ROUND_CEILING)
    if not terms.is_finite() or terms < 1:
        terms = UNKNOWN
    elif terms > MAX_TERMS:
        raise too_many_terms(node)
    counter = start + step * (terms - 1 if at_end else 0)
    term = _rough(node.parts[0], {**known, node.word: counter}, at_end)
    if node.kind == "prod_over" and term.is_finite() and terms.is_finite():
        digits = max(term.adjusted(), 0) * terms
        if digits > MAX_DIGITS:
            raise decimal.Overflow
    return UNKNOWN


def too_many_terms(loop: Node) -> FormulaError:
    return FormulaError(f"{quoted(loop)} is too large: the limit is {MAX_TERMS:,} terms in all")
