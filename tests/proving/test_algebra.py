"""Proofs by normal forms: true statements, false ones that come close, and certificates."""

from fractions import Fraction

import numpy as np
import pytest
from numpy import cosh, exp, log, sinh, sqrt, tanh
from proving.running_checks import proved
from scipy.special import binom, digamma, gamma, gammaln, logsumexp, xlogy

from claimbook import Certified, Divergence, Squares
from claimbook.proving import algebra
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import Expr, rational, variable
from claimbook.proving.statements import GaveUp, Region, Relation, Variable

# The kind of x, y and z, and what is said of them.
TRUE = [
    ("real", "==", lambda x, y, z: (x + y + z) ** 3 - x**3 - y**3 - z**3 - 3 * (x + y) * (y + z) * (z + x)),
    ("real", "==", lambda x, y, z: exp(x + y) * exp(z / 2) ** 2 - exp(x) * exp(y + z)),
    ("real", "==", lambda x, y, z: sqrt(x**2) - abs(x)),
    ("real", "==", lambda x, y, z: cosh(x) ** 2 - sinh(x) ** 2 - 1),
    ("real", "==", lambda x, y, z: tanh(x + y) * (1 + tanh(x) * tanh(y)) - tanh(x) - tanh(y)),
    ("real", "==", lambda x, y, z: np.logaddexp(x, y) - x - np.log1p(exp(y - x))),
    ("real", "==", lambda x, y, z: log(1 + (x - y) ** 2) + log(1 / (1 + x**2 - 2 * x * y + y**2))),
    ("real", "==", lambda x, y, z: 0.1 * (x + y) - 0.1 * x - 0.1 * y),
    ("positive", "==", lambda x, y, z: log(12 * x**y / z) - y * log(x) + log(z / 3) - 2 * log(0 * x + 2)),
    ("positive", "==", lambda x, y, z: (x * y) ** z - x**z * y**z),
    ("positive", "==", lambda x, y, z: x ** log(y) - y ** log(x)),
    ("positive", "==", lambda x, y, z: 2 ** np.log2(x) - x),
    ("positive", "==", lambda x, y, z: sqrt(x) * x ** (y / y / 3) - x ** (5 * y / y / 6)),
    ("positive", "==", lambda x, y, z: 1 / (sqrt(x + 1) + sqrt(x)) - sqrt(x + 1) + sqrt(x)),
    ("positive", "==", lambda x, y, z: gamma(x + 2) - x * (x + 1) * gamma(x)),
    ("positive", "==", lambda x, y, z: digamma(x + y + 1) - digamma(x + y) - 1 / (x + y)),
    ("positive", "==", lambda x, y, z: binom(x + y + 1, x + 1) - binom(x + y, x) - binom(x + y, x + 1)),
    ("weights", "==", lambda x, y, z: gammaln(x + 2) - gammaln(x + 1) - log(x + 1)),
    ("weights", "==", lambda x, y, z: xlogy(x * y, x * y) - y * xlogy(x, x) - x * xlogy(y, y)),
    ("weights", "==", lambda x, y, z: (x ** Fraction(1, 6)) ** 6 - x),
    ("real", ">=", lambda x, y, z: x**2 + y**2 + z**2 - x * y - y * z - z * x),
    ("real", ">=", lambda x, y, z: (x**2 + y**2) * (z**2 + 1) - (x * z + y) ** 2),
    ("real", ">=", lambda x, y, z: exp(x) - 1 - x),
    ("real", ">=", lambda x, y, z: np.maximum(np.maximum(x, y), z) - y),
    ("real", ">", lambda x, y, z: x**2 - x + 1),
    ("real", ">=", lambda x, y, z: 1 + 1e-9 - exp(-((x - y) ** 2) / 2)),
    ("real", ">=", lambda x, y, z: np.logaddexp(x, y) - x),
    ("positive", ">=", lambda x, y, z: x / y + y / x - 2),
    ("positive", ">=", lambda x, y, z: (x + y) / 2 - sqrt(x * y)),
    ("positive", ">=", lambda x, y, z: x - log(1 + x)),
    ("positive", ">=", lambda x, y, z: x * log(x / y) + z * log(z) - (x + z) * log((x + z) / (y + 1))),
    ("unit", ">=", lambda x, y, z: 1 - x * y * z),
    ("unit", ">=", lambda x, y, z: 1 - x * y - (1 - x) * z),
    ("unit", ">=", lambda x, y, z: log(0 * x + 2) + xlogy(x, x) + xlogy(1 - x, 1 - x)),
    ("inner", ">=", lambda x, y, z: x * log(x / y) + (1 - x) * log((1 - x) / (1 - y))),
]
# Most of these are true wherever they are defined, or on a slightly smaller domain.
FALSE = [
    ("real", "==", lambda x, y, z: x / x - 1),
    ("real", "==", lambda x, y, z: 0 * (1 / (x - y))),
    ("real", "==", lambda x, y, z: sqrt(x**2) - x),
    ("real", "==", lambda x, y, z: sqrt(x) ** 2 - x),
    ("real", "==", lambda x, y, z: (x**2) ** 0.5 * (y**2) ** 0.5 - x * y),
    ("real", "==", lambda x, y, z: exp(log(x)) - x),
    ("real", "==", lambda x, y, z: log(x**2) - 2 * log(abs(x))),
    ("real", "==", lambda x, y, z: x * (1 / 3) - x / 3),
    ("real", "==", lambda x, y, z: x * np.log(2) - x * log(0 * x + 2)),
    ("real", "==", lambda x, y, z: np.tan(x) - np.tan(x)),
    ("real", "==", lambda x, y, z: np.maximum(x, y) - np.minimum(x, y)),
    ("positive", "==", lambda x, y, z: (x**2 - y**2) / (x - y) - x - y),
    ("positive", "==", lambda x, y, z: gamma(x) - (x - 1) * gamma(x - 1)),
    ("positive", "==", lambda x, y, z: x / log(x) * log(x) - x),
    ("positive", "==", lambda x, y, z: log(x + y) - log(x) - log(y)),
    ("weights", "==", lambda x, y, z: gamma(x + 1) - x * gamma(x)),
    ("weights", "==", lambda x, y, z: xlogy(x, y) - xlogy(x, y)),
    ("weights", "==", lambda x, y, z: xlogy(x + y, x) * 0),
    ("weights", "==", lambda x, y, z: x ** (y - 1) * x - x**y),
    ("weights", "==", lambda x, y, z: exp(xlogy(x, x) / (1 + x)) * 0 + exp(xlogy(x, x)) - x),
    ("weights", ">", lambda x, y, z: x + y * z),
    ("weights", ">", lambda x, y, z: x / (1 + x ** Fraction(1, 6))),
    ("weights", "==", lambda x, y, z: 0 / (1 + x ** Fraction(3, 10)) + x / x - 1),
    ("weights", ">=", lambda x, y, z: xlogy(x, x) - xlogy(x, y) - x + y),
    ("real", ">", lambda x, y, z: x**2 * y**2 + z**2 - 2 * x * y * z),
    ("real", ">", lambda x, y, z: exp(x) - 1 - x),
    ("real", ">=", lambda x, y, z: x**2 * y - 2 * x * y + y),
    ("real", ">=", lambda x, y, z: x**2 + y**2 - (2 + 2**-20) * x * y),
    ("positive", ">=", lambda x, y, z: x * log(x / y)),
    ("positive", ">=", lambda x, y, z: (z - 1) * (x * log(x / y) - x + y)),
    ("unit", ">", lambda x, y, z: 1 - x * y * z),
    ("unit", ">=", lambda x, y, z: 1 / (1 - x * y)),
]


def of_three(kind, sign, function):
    return proved(function, sign, x=(kind,), y=(kind,), z=(kind,))


@pytest.mark.parametrize(("kind", "sign", "function"), TRUE)
def test_true_statements_are_proved(kind, sign, function):
    assert of_three(kind, sign, function)


@pytest.mark.parametrize(("kind", "sign", "function"), FALSE)
def test_false_statements_are_not(kind, sign, function):
    with pytest.raises(GaveUp):
        of_three(kind, sign, function)


def test_many_variables():
    def cauchy_schwarz(a, b):
        return np.vecdot(a, a) * np.vecdot(b, b) - np.vecdot(a, b) ** 2

    assert proved(cauchy_schwarz, ">=", a=("real", 6), b=("real", 6))
    assert proved(
        lambda p, x: np.vecdot(p, x**2) - np.vecdot(p, x) ** 2, ">=", p=("sparse", 5), x=("real", 5)
    )
    assert proved(lambda p, t: 1 - np.vecdot(p, t), ">=", p=("sparse", 16), t=("unit", 16))
    assert proved(lambda x: logsumexp(x + 1) - logsumexp(x) - 1, "==", x=("real", 20))


def test_conditions_count():
    x, y = variable("x"), variable("y")
    goal = Relation(Expr("log", x - y) + rational(1) / (x - y) - rational(1), ">=")
    variables = Variable("x"), Variable("y")
    assert algebra.prove(goal, Workings(Region(variables, (Relation(x - y, ">"),))))
    with pytest.raises(GaveUp, match="logarithm"):
        algebra.prove(goal, Workings(Region(variables, (Relation(x - y, ">="),))))


def test_a_runaway_expansion_ends():
    with pytest.raises(GaveUp, match="too large"):
        proved(lambda x: (x.sum() + 1) ** 200 - x.sum() ** 200, ">=", x=("real", 9))


def gaussian_divergence(a, b):
    """Twice the divergence between two centred Gaussians, with the Cholesky factor that explains it."""
    factor = np.linalg.solve(np.linalg.cholesky(b), np.linalg.cholesky(a))
    value = np.linalg.trace(np.linalg.solve(b, a)) - 3 + log(np.linalg.det(b) / np.linalg.det(a))
    return value, np.linalg.diagonal(factor) ** 2, np.tril(factor, -1)


def test_a_certificate_proves_what_is_not_found_unaided():
    def certified(a, b):
        value, diagonal, rest = gaussian_divergence(a, b)
        return Certified(value, Divergence(1, diagonal), Squares(rest))

    inputs = {"a": ("covariance", 3), "b": ("covariance", 3)}
    assert proved(certified, ">=", **inputs) == {"by a verified certificate"}
    with pytest.raises(GaveUp):
        proved(lambda a, b: certified(a, b).value, ">=", **inputs)


@pytest.mark.parametrize(
    ("sign", "check", "reason"),
    [
        (">=", lambda x, y: Certified(x**2 - y, Squares(x)), "do not add up"),
        (">=", lambda x, y: Certified(x * y**2, Squares(y, weight=x)), "may be negative"),
        (">=", lambda x, y: Certified(-y, Divergence(0, -y)), "may be negative"),
        (">=", lambda x, y: Certified(-y, Squares(sqrt(-y))), "square root"),
        (">=", lambda x, y: Certified(x**-2, Squares(1 / x)), "division by zero"),
        (">", lambda x, y: Certified(x**2, Squares(x)), "do not add up"),
        ("==", lambda x, y: Certified(x**2, Squares(x)), "different normal forms"),
        (">=", lambda x, y: Certified(x, Squares(np.ones(3))), "axes of its measurement"),
    ],
)
def test_a_wrong_certificate_proves_nothing(sign, check, reason):
    with pytest.raises(GaveUp, match=reason):
        proved(check, sign, x=("real",), y=("positive",))
