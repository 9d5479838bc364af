"""Limits as a variable t falls to zero, from leading terms and l'Hôpital's rule."""

from fractions import Fraction
from typing import NamedTuple

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.polynomials import atoms, normal
from claimbook.proving.analysis.scopes import End, Range, Scope
from claimbook.proving.analysis.spans import Span
from claimbook.proving.analysis.terms import (
    ONE,
    PI,
    TWO,
    ZERO,
    derivative,
    exp,
    fraction,
    log,
    names,
    power,
    product,
    replaced,
    scaled,
    uses,
)
from claimbook.proving.arithmetic import exact
from claimbook.proving.expressions import Expr, variable
from claimbook.proving.statements import GaveUp

# No formula can name it.
T = variable("distance to an end")
MAX_REFINEMENTS = 30
UNKNOWN = "a limit was not found"


def toward(end: End | int, expr: Expr, x: Expr) -> Expr:
    """The expression at a distance t inside an end. 1 stands for a lower end at -∞, and -1 for +∞."""
    position = end.at + scaled(end.side, T) if isinstance(end, End) else scaled(-end, ONE / T)
    return replaced(expr, {x: position})


def near_zero(reach: Fraction) -> Range:
    return Range(T, Span(exact(0), exact(reach), low_open=True))


class Lead(NamedTuple):
    """(coefficient + o(1)) · exp(rate) · t**degree · (-log t)**logs. The coefficient may be zero.

    A rate is zero, or outgrows every multiple of log t.
    """

    coefficient: Expr
    rate: Expr = ZERO
    degree: Fraction = Fraction(0)
    logs: Fraction = Fraction(0)


class Limits:
    """For expressions that are smooth for small t. Other variables range over the scope, and stay fixed."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._leads: dict[Expr, Lead] = {}
        self._refinements = 0

    def of(self, expr: Expr) -> Expr:
        """The limit, or where that is infinite, something of the same sign."""
        expr = self._scope.simplified(expr)
        # log(exp(1/t) + 1) is written as 1/t + log(1 + exp(-1/t)), so that the 1/t can cancel.
        for atom in atoms(expr):
            if atom.operation == "log" and uses(atom, "exp") and T.leaf in names(atom):
                rate = self._sharp(atom.arguments[0]).rate
                rest = self._scope.simplified(atom.arguments[0] / exp(rate))
                expr = normal(replaced(expr, {atom: rate + log(rest)}))
        return self._limit(expr)[0]

    def _limit(self, expr: Expr) -> tuple[Expr, bool]:
        """The limit or its sign, and whether it is finite."""
        lead = self._lead(expr)
        while self._growth(lead) > 0 and lead.coefficient is ZERO:
            lead = self._refined(expr, lead)
        if self._growth(lead) > 0:
            return scaled(self._sign(lead.coefficient), ONE), False
        return lead.coefficient if self._growth(lead) == 0 else ZERO, True

    def _sign(self, coefficient: Expr) -> int:
        if (signs := self._scope.signs(coefficient)) not in ({1}, {-1}):
            raise GaveUp(UNKNOWN)
        return min(signs)

    def _growth(self, lead: Lead) -> int:
        """1 if the scale grows without bound, -1 if it vanishes, and 0 if it is constant."""
        if lead.rate is not ZERO:
            return self._sign(self._sharp(lead.rate).coefficient)
        order = -lead.degree or lead.logs
        return (order > 0) - (order < 0)

    def _sharp(self, expr: Expr) -> Lead:
        """The leading term, with a coefficient that is not zero."""
        lead = self._lead(expr)
        while lead.coefficient is ZERO:
            lead = self._refined(expr, lead)
        self._sign(lead.coefficient)
        return lead

    def _refined(self, expr: Expr, lead: Lead) -> Lead:
        """Divided by the scale it tends to zero, and so is the integral of its derivative."""
        self._refinements += 1
        if self._refinements > MAX_REFINEMENTS:
            raise GaveUp(UNKNOWN)
        scale = product([exp(lead.rate), power(T, lead.degree), power(-log(T), lead.logs)])
        slope = self._sharp(self._slope(expr / scale))
        if slope.rate is not ZERO:
            integral = self._times(slope, self._power(self._sharp(self._slope(slope.rate)), Fraction(-1)))
        elif slope.degree > -1:
            integral = self._times(slope, Lead(scaled(1 / (slope.degree + 1), ONE), degree=Fraction(1)))
        else:
            raise GaveUp(UNKNOWN)
        self._leads[expr] = self._times(integral, lead._replace(coefficient=ONE))
        return self._leads[expr]

    def _slope(self, expr: Expr) -> Expr:
        slope = self._scope.simplified(derivative(self._scope.simplified(expr), T))
        if slope is ZERO:
            raise GaveUp(UNKNOWN)
        return slope

    def _times(self, a: Lead, b: Lead) -> Lead:
        return self._settled(
            Lead(a.coefficient * b.coefficient, a.rate + b.rate, a.degree + b.degree, a.logs + b.logs)
        )

    def _power(self, a: Lead, n: Fraction) -> Lead:
        return self._settled(Lead(power(a.coefficient, n), scaled(n, a.rate), n * a.degree, n * a.logs))

    def _settled(self, lead: Lead) -> Lead:
        """Moves a rate that is too slow into the coefficient and the degree."""
        simplified = self._scope.simplified
        lead = lead._replace(coefficient=simplified(lead.coefficient), rate=simplified(lead.rate))
        if lead.rate is ZERO:
            return lead
        value, finite = self._limit(lead.rate)
        if finite:
            return lead._replace(coefficient=simplified(lead.coefficient * exp(value)), rate=ZERO)
        rate = self._sharp(lead.rate)
        if rate.rate is not ZERO or rate.degree < 0:
            return lead
        if rate.logs != 1 or (multiple := fraction(rate.coefficient)) is None:
            raise GaveUp(UNKNOWN)
        return self._settled(
            lead._replace(rate=lead.rate + scaled(multiple, log(T)), degree=lead.degree - multiple)
        )

    def _sum(self, a: Lead, b: Lead) -> Lead:
        ratio = self._times(a, self._power(b._replace(coefficient=ONE), Fraction(-1)))
        if growth := self._growth(ratio):
            return a if growth > 0 else b
        return b._replace(coefficient=self._scope.simplified(ratio.coefficient + b.coefficient))

    def _lead(self, expr: Expr) -> Lead:
        if expr not in self._leads:
            spend(100)
            self._leads[expr] = self._new_lead(expr)
        return self._leads[expr]

    def _new_lead(self, expr: Expr) -> Lead:
        if T.leaf not in names(expr):
            return Lead(self._scope.simplified(expr))
        if expr is T:
            return Lead(ONE, degree=Fraction(1))
        u, v = expr.arguments[0], expr.arguments[-1]
        match expr.operation:
            case "add":
                return self._sum(self._lead(u), self._lead(v))
            case "multiply":
                return self._times(self._lead(u), self._lead(v))
            case "divide":
                return self._times(self._lead(u), self._power(self._sharp(v), Fraction(-1)))
            case "power" if exponent := fraction(v):
                return self._power(self._lead(u) if exponent > 0 else self._sharp(u), exponent)
            case "exp":
                return self._settled(Lead(ONE, u))
            case "log":
                return self._log(self._sharp(u))
        return self._function(expr, *self._limit(u))

    def _log(self, lead: Lead) -> Lead:
        if lead.rate is not ZERO:
            return self._sharp(lead.rate)
        if lead.degree:
            return Lead(scaled(-lead.degree, ONE), logs=Fraction(1))
        if lead.logs:
            raise GaveUp(UNKNOWN)
        return Lead(self._scope.simplified(log(lead.coefficient)))

    def _function(self, expr: Expr, limit: Expr, finite: bool) -> Lead:
        operation = expr.operation
        within = operation in ("gamma", "digamma") and self._scope.signs(limit) == {1}
        if finite and (within or operation in ("sin", "cos", "asin", "atan", "erf", "abs")):
            return Lead(self._scope.simplified(Expr(operation, limit)))
        if not finite and operation in ("atan", "erf"):
            return Lead(self._scope.simplified(limit * PI / TWO if operation == "atan" else limit))
        if operation in ("sin", "cos"):
            # Bounded, and so o(log t).
            return Lead(ZERO, logs=Fraction(1))
        raise GaveUp(UNKNOWN)
