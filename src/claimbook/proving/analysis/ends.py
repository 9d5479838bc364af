"""The sign of a function of t just above zero, and how far it keeps that sign.

A function that tends to zero has the sign of its derivative, and one that is monotone lies between its limit
and any later value. Dividing first makes the derivative drop a logarithm or an exponential.
"""

from fractions import Fraction
from typing import NamedTuple

from claimbook.proving.analysis.limits import Limits, T, near_zero
from claimbook.proving.analysis.polynomials import atoms, coefficients, factors
from claimbook.proving.analysis.scopes import Scope, sign_at
from claimbook.proving.analysis.spans import span_of
from claimbook.proving.analysis.terms import ONE, ZERO, derivative
from claimbook.proving.evaluating import value_at
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import GaveUp, Undefined

HALVINGS = 0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128
MAX_DERIVATIVES = 24
WORN_DOWN = "exp", "log", "atan", "erf", "asin"
UNKNOWN = "the sign near an end was not found"


class Stretch(NamedTuple):
    """The function has this sign for 0 < t <= reach."""

    sign: int
    reach: Fraction


class Ends:
    def __init__(self, reach: Fraction) -> None:
        """For functions that are smooth for 0 < t <= reach."""
        self._reach = reach
        self._scope = Scope.of([near_zero(reach)])
        self._reaches = [reach / 2**halvings for halvings in HALVINGS]
        self._derivatives = 0

    def stretch(self, expr: Expr) -> Stretch:
        expr = self._scope.simplified(expr)
        constant, parts = factors(expr)
        sign, reach = (constant > 0) - (constant < 0), self._reach
        for factor, count in parts:
            found = self._at_a_glance(factor) or self._by_derivative(factor)
            sign, reach = sign * found.sign ** abs(count), min(reach, found.reach)
        return Stretch(sign, reach)

    def _at_a_glance(self, expr: Expr) -> Stretch | None:
        if len(signs := span_of(expr, {T: near_zero(self._reaches[-1]).span}).signs) > 1:
            return None
        reaches = (
            reach for reach in self._reaches if span_of(expr, {T: near_zero(reach).span}).signs == signs
        )
        return Stretch(min(signs), next(reaches))

    def _by_derivative(self, expr: Expr) -> Stretch:
        self._derivatives += 1
        if self._derivatives > MAX_DERIVATIVES:
            raise GaveUp(UNKNOWN)
        divisor = _divisor(expr)
        below = self.stretch(divisor)
        if not below.sign:
            raise GaveUp(UNKNOWN)
        # The quotient is smooth only as far as the divisor keeps its sign, so no reach goes beyond that.
        quotient = self._scope.simplified(expr / divisor)
        limit = self._scope.signs(Limits(self._scope).of(quotient))
        if len(limit) > 1:
            raise GaveUp(UNKNOWN)
        slope, sign = self.stretch(derivative(quotient, T)), min(limit)
        furthest = min(below.reach, slope.reach)
        if sign in (0, slope.sign):
            return Stretch(below.sign * slope.sign, furthest)
        for reach in self._reaches:
            if reach <= furthest and sign_at(quotient, {str(T.leaf): reach}) == sign:
                return Stretch(below.sign * sign, reach)
        raise GaveUp(UNKNOWN)


def _divisor(expr: Expr) -> Expr:
    """The coefficient to divide by, so that differentiating wears down an atom that is singular at zero."""
    singular = [atom for atom in atoms(expr) if atom.operation in WORN_DOWN and _is_singular(atom)]
    inner = set(walk(*(atom.arguments[0] for atom in singular)))
    for atom in sorted(singular, key=lambda atom: (atom in inner, atom.operation == "exp")):
        found = [coefficient for coefficient in coefficients(expr, atom) if coefficient is not ZERO]
        if len(found) > 1:
            return found[0 if atom.operation == "exp" else -1]
    return ONE


def _is_singular(atom: Expr) -> bool:
    try:
        value_at(atom, {str(T.leaf): 0})
    except (GaveUp, Undefined):
        return True
    return False
