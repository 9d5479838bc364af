"""Where each operation is defined, and what the signs of its arguments say of its own."""

from collections.abc import Mapping
from typing import Protocol

from flint import fmpq

from claimbook.proving.algebra import sign_sets
from claimbook.proving.algebra.sign_sets import ANY, NOT_NEGATIVE, NOT_ZERO, POSITIVE, ZERO, SignSet
from claimbook.proving.evaluating import value_at
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import GaveUp, Variable

_ONE = rational(1)
_LOGARITHM = "the logarithm of a number that is not positive"
_GAMMA = "a pole of the gamma function"


def divergence(p: Expr, q: Expr) -> Expr:
    """p log(p / q) - p + q, in the shape in which it is known at sight not to be negative."""
    return Expr("xlogy", p, p) - Expr("xlogy", p, q) - p + q


class Knowledge(Protocol):
    """The questions that the shape of an expression does not answer."""

    def span_of(self, variable: Expr) -> Variable: ...
    def has_sign(self, expression: Expr, wanted: SignSet) -> bool: ...
    def rational_value(self, expression: Expr) -> fmpq | None: ...
    def vanishes_only_with(self, value: Expr, weight: Expr) -> bool: ...


class Shapes:
    """`signs` holds what is known so far, and is sharpened by each question put to `knowledge`."""

    def __init__(self, signs: Mapping[Expr, SignSet], knowledge: Knowledge) -> None:
        self._signs, self._knowledge = signs, knowledge

    def signs(self, node: Expr) -> SignSet:
        """Of a node whose arguments have theirs. Raises `GaveUp` unless it is shown to be defined."""
        first, second = (*node.arguments, node, node)[:2]
        left, right = self._signs.get(first, ANY), self._signs.get(second, ANY)
        match node.operation:
            case "rational":
                return sign_sets.of_number(node.leaf)
            case "approximate":
                return sign_sets.of_number(value_at(node))
            case "pi":
                return POSITIVE
            case "variable":
                return sign_sets.of_span(self._knowledge.span_of(node))
            case "add":
                return NOT_NEGATIVE if self._is_divergence(node) else sign_sets.total([left, right])
            case "subtract":
                return ZERO if first is second else sign_sets.total([left, sign_sets.negated(right)])
            case "multiply":
                return sign_sets.raised(left, 2) if first is second else sign_sets.product([left, right])
            case "divide" | "mod":
                self._require(second, NOT_ZERO, "division by zero")
                return sign_sets.product([left, self._signs[second]]) if node.operation == "divide" else ANY
            case "power":
                return self._signs_of_power(first, second)
            case "min" | "max":
                return sign_sets.extreme(min if node.operation == "min" else max, [left, right])
            case "abs":
                return sign_sets.raised(left, 2)
            case "sqrt":
                self._require(first, NOT_NEGATIVE, "the square root of a negative number")
                return self._signs[first]
            case "log":
                self._require(first, POSITIVE, _LOGARITHM)
                return ANY
            case "xlogy":
                self._require_xlogy(first, second)
                return ZERO if left == ZERO else ANY
            case "exp" | "cosh":
                return POSITIVE
            case "sinh" | "tanh" | "atan" | "erf":
                return left
            case "sin" | "cos":
                return ANY
            case "floor":
                return left | ZERO if 1 in left else left
            case "asin" | "acos":
                self._require(_ONE - first * first, NOT_NEGATIVE, "asin or acos of a number beyond ±1")
                return left if node.operation == "asin" else NOT_NEGATIVE
            case "tan":
                self._require(Expr("cos", first), NOT_ZERO, "a pole of tan")
                return ANY
            case "gamma" | "loggamma" | "digamma":
                self._require(first, POSITIVE, _GAMMA)
                return POSITIVE if node.operation == "gamma" else ANY
            case "factorial" | "binomial":
                self._require(first + _ONE, POSITIVE, _GAMMA)
                return POSITIVE if node.operation == "factorial" else ANY

    def _signs_of_power(self, base: Expr, exponent: Expr) -> SignSet:
        times = self._knowledge.rational_value(exponent)
        if times is not None and times.q == 1:
            if times < 0:
                self._require(base, NOT_ZERO, "division by zero")
            # Only the parity and the sign of the exponent matter.
            return sign_sets.raised(self._signs[base], 2 + int(times.p % 2)) if times else POSITIVE
        if not self._knowledge.has_sign(base, POSITIVE):
            self._require(base, NOT_NEGATIVE, "a fractional power of a negative number")
            self._require(exponent, POSITIVE, "division by zero")
        return self._signs[base]

    def _require(self, expression: Expr, wanted: SignSet, fault: str) -> None:
        if not self._knowledge.has_sign(expression, wanted):
            raise GaveUp(f"{fault} could not be ruled out")

    def _require_xlogy(self, weight: Expr, value: Expr) -> None:
        if self._signs[weight] == ZERO or self._signs[value] == POSITIVE:
            return
        self._require(value, NOT_NEGATIVE, _LOGARITHM)
        if weight is value or self._signs[value] == POSITIVE:
            return
        if not self._knowledge.vanishes_only_with(value, weight):
            raise GaveUp(f"{_LOGARITHM} could not be ruled out")

    def _is_divergence(self, node: Expr) -> bool:
        rest, q = node.arguments
        if rest.operation != "subtract" or rest.arguments[0].operation != "subtract":
            return False
        p = rest.arguments[1]
        return (
            node is divergence(p, q)
            and self._knowledge.has_sign(p, NOT_NEGATIVE)
            and self._knowledge.has_sign(q, NOT_NEGATIVE)
        )
