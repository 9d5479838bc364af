"""A check gives on exact numbers what it gives on floats, or gives up."""

import math
from fractions import Fraction

import numpy as np
import pytest
from numpy import asarray
from numpy.linalg import inv
from scipy import linalg, special
from scipy.special import log_softmax, logsumexp, softmax

from claimbook.proving.algebra.workings import Workings
from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import rational, variable
from claimbook.proving.statements import GaveUp, Region, Variable
from claimbook.proving.symbolic import Infinite, as_expr, running, symbolic_array

VECTOR = np.array([[0.25, 0.5, 0.875]])
MATRIX = np.array([[[2, 0.5, -0.25], [0.5, 1.5, 0.125], [-0.25, 0.125, 1]]])


def exactly(floats):
    return symbolic_array(np.frompyfunc(lambda value: rational(Fraction(value)), 1, 1)(floats))


def as_float(number):
    try:
        return float(as_fraction(value_at(as_expr(number))))
    except Infinite as infinite:
        return infinite.sign * math.inf


def filled(x):
    out, total = np.zeros_like(x), np.ones(x.shape)
    out[:, 0] = x[:, 1]
    out[:, 1:] += 2
    total += out
    total[:, 1] = x[:, 0]
    return np.sqrt(total)


UNARY = """negative sqrt exp exp2 expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan sinh cosh tanh
arcsinh arctanh abs sign floor ceil square reciprocal deg2rad rad2deg sum prod mean var std min max cumsum
cumprod sort diff median nan_to_num argmax isfinite isinf isnan isneginf"""
BINARY = "minimum maximum hypot logaddexp power mod floor_divide vecdot kron outer inner isclose less"
SPECIAL_UNARY = "entr expit log_expit logit erf erfc ndtr gamma gammaln loggamma digamma"
SPECIAL_BINARY = "xlogy xlog1py rel_entr kl_div beta betaln poch"
CALLS = {
    **{name: lambda x, m, name=name: getattr(np, name)(x) for name in UNARY.split()},
    **{name: lambda x, m, name=name: getattr(np, name)(x, 1 - x) for name in BINARY.split()},
    **{name: lambda x, m, name=name: getattr(special, name)(x) for name in SPECIAL_UNARY.split()},
    **{name: lambda x, m, name=name: getattr(special, name)(x, 1 - x) for name in SPECIAL_BINARY.split()},
    "softmax": lambda x, m: softmax(x, axis=-1) + log_softmax(x, -1) + special.softmax(x),
    "logsumexp": lambda x, m: logsumexp(m, axis=(1, 2), b=2) + np.logaddexp.reduce(x, axis=-1),
    "clip": lambda x, m: np.clip(x, 0.3, 0.6) + x.clip(min=0.4),
    "where": lambda x, m: np.log(np.where(x > 0.3, x, 1.0)),
    "masks": lambda x, m: x[x > 0.3].sum() + x.sum(where=x < 0.6) + x[x > 5].sum() + x.all() + (~x.any()),
    "einsum": lambda x, m: np.log(np.einsum("ci,cij,cj->c", x, m, x)),
    "products": lambda x, m: x @ m @ np.eye(3) + np.dot(x, m[0]) + x.dot(np.arange(3)) + np.matvec(m, x),
    "trace": lambda x, m: np.trace(m, axis1=1, axis2=2) + np.linalg.trace(m) + np.diag(m[0]),
    "norm": lambda x, m: np.linalg.norm(x, axis=-1) + np.linalg.norm(m) + np.linalg.norm(x, 1, axis=-1),
    "inverse": lambda x, m: inv(m + np.tri(3)) + np.linalg.matrix_power(m, -3),
    "det": lambda x, m: np.linalg.det(m) + np.linalg.det(m[0]) + np.linalg.det(m[:, :0, :0]),
    "slogdet": lambda x, m: np.stack(np.linalg.slogdet(-m)),
    "solve": lambda x, m: np.linalg.solve(m, x[..., None]) + np.linalg.solve(m, x[0]),
    "solve a plain matrix": lambda x, m: np.linalg.solve(np.tri(3), x[0]),
    "cholesky": lambda x, m: np.linalg.cholesky(np.tril(m)) + np.linalg.cholesky(m, upper=True),
    "asarray": lambda x, m: np.isinf(asarray(x, dtype=float)) + np.asarray(x, np.float64).astype(float),
    "array": lambda x, m: np.linalg.det(np.array([[x[0, 0], 1], [0.1, x[0, 1]]])),
    "stack": lambda x, m: np.exp(np.concatenate([x, np.ones((1, 1))], axis=-1)),
    "filled": lambda x, m: filled(x),
    "scalars": lambda x, m: np.maximum(x.sum(), 2) ** -x.max()[..., None] + np.ones(2) * x.sum().sum(),
    "infinite divergence": lambda x, m: special.rel_entr(x, x - 0.25).sum() + (x * np.log(x / (x - 0.25))),
    "infinities": lambda x, m: np.stack([1 / -(x - 0.25), np.exp(np.log(x - 0.25)), np.minimum(x, np.inf)]),
    "zero times a ball": lambda x, m: np.log((x - 0.25) * np.exp(x) / np.exp(x).sum()),
    "zero weight": lambda x, m: special.xlogy(x - 0.25, x - 0.25),
}


@pytest.mark.parametrize("name", CALLS)
def test_exact_numbers_agree_with_floats(name):
    with np.errstate(all="ignore"):
        expected = np.asarray(CALLS[name](VECTOR, MATRIX), dtype=float)
    with running(Workings(Region())):
        result = CALLS[name](exactly(VECTOR), exactly(MATRIX))
    found = np.vectorize(as_float, otypes=[float])(np.asarray(result, dtype=object))
    np.testing.assert_allclose(found, expected, rtol=1e-12, atol=1e-15, strict=True)


def swallowing(x):
    try:
        return float(x[0])
    except Exception:
        return 0


def falling_back(x):
    try:
        return linalg.eigh(x[:, None])
    except Exception:
        return 0 * x


def accumulating(x):
    total = np.arange(1.0)
    total += x
    return total


@pytest.mark.parametrize(
    ("check", "reason"),
    [
        (lambda x: math.log(x[0]), r"converts a number to a float \(test_symbolic.py:\d+\)"),
        (swallowing, "converts a number to a float"),
        (falling_back, r"does not run on exact numbers \(test_symbolic.py:\d+\)"),
        (lambda x: int(x[0]), "to an integer"),
        (lambda x: x.astype(int), "to int64"),
        (lambda x: np.asarray(x, dtype=np.float32), "to float32"),
        (lambda x: x[0] in {0, 1}, "in a set"),
        (lambda x: np.where(x > 0.5, x, 0), "branches on something that the domain does not decide"),
        (lambda x: max(x[0], 0.5), "branches"),
        (lambda x: np.isfinite(np.log(x)), "branches"),
        (lambda x: np.minimum(np.log(x - 0.5), -np.inf), "branches"),
        (lambda x: inv(x[:, None]), "branches"),
        (lambda x: np.linalg.cholesky(x[:, None]), "branches"),
        (lambda x: np.linalg.eigh(x[:, None]), "eigh, which has no exact form"),
        (lambda x: special.j0(x), "j0, which has no exact form"),
        (accumulating, "array of floats"),
        (lambda x: x[5], "does not run on exact numbers.*IndexError"),
    ],
)
def test_what_cannot_be_followed_ends_the_attempt(check, reason):
    region = Region((Variable("x", Fraction(0), Fraction(1)),))
    with pytest.raises(GaveUp, match=reason), running(Workings(region)):
        check(symbolic_array(np.array([variable("x")])))


@pytest.mark.parametrize(("number", "exact"), [(0.5, True), (1e22, True), (0.1, False), (2.0**70, False)])
def test_a_float_is_exact_only_if_it_is_what_was_written(number, exact):
    assert as_expr(number).operation == ("rational" if exact else "approximate")


def test_nothing_stays_replaced():
    before = np.zeros, np.array, np.asarray, asarray, logsumexp, special.softmax
    with pytest.raises(GaveUp), running(Workings(Region())):
        assert np.asarray([1, 2], dtype=float).dtype == float
        raise KeyError
    assert (np.zeros, np.array, np.asarray, asarray, logsumexp, special.softmax) == before
