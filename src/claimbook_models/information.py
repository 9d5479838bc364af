"""Shannon's measures, in nats. Zero probabilities are exact: 0 ln 0 is 0, and p ln(p/0) is infinite."""

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array, as_distribution, as_weights, constant, is_exact


def expected_log(weights: ArrayLike, values: ArrayLike, axis: int | tuple[int, ...] = -1) -> Array:
    """The sum of `weights * ln(values)`, where a zero weight contributes nothing whatever its value."""
    return _expected_log(as_weights(weights), as_weights(values, "values"), axis)


def _expected_log(w: Array, v: Array, axis: int | tuple[int, ...] = -1) -> Array:
    """For arrays that have been checked, which takes longer than this does."""
    if is_exact(w) or is_exact(v):
        # A symbol cannot say whether it is zero. On floats the lines below are faster, and need no SciPy.
        from scipy.special import xlogy

        return np.asarray(xlogy(w, v).sum(axis=axis))
    with np.errstate(divide="ignore"):
        logs = np.log(np.where(w > 0, v, 1.0))
    total: Array = np.einsum("...i,...i->...", w, logs) if axis == -1 else (w * logs).sum(axis=axis)
    return total


def entropy(p: ArrayLike) -> Array:
    """H(p)."""
    return _entropy(as_distribution(p, "p"))


def _entropy(p: Array, axis: int | tuple[int, ...] = -1) -> Array:
    return 0.0 - _expected_log(p, p, axis)


def cross_entropy(p: ArrayLike, q: ArrayLike) -> Array:
    """The mean of -ln q under p."""
    return 0.0 - _expected_log(as_distribution(p, "p"), as_distribution(q, "q"))


def kl_divergence(p: ArrayLike, q: ArrayLike) -> Array:
    """KL(p || q)."""
    p, q = as_distribution(p, "p"), as_distribution(q, "q")
    return _expected_log(p, p) - _expected_log(p, q)


def joint_entropy(joint: ArrayLike) -> Array:
    """H(X, Y) of `joint[..., x, y]`."""
    return _entropy(as_distribution(joint, "joint", axes=2), axis=(-2, -1))


def conditional_entropy(joint: ArrayLike) -> Array:
    """H(Y|X) of `joint[..., x, y]`. Swap the last two axes for H(X|Y)."""
    p = as_distribution(joint, "joint", axes=2)
    return _entropy(p, axis=(-2, -1)) - _entropy(p.sum(axis=-1))


def mutual_information(joint: ArrayLike) -> Array:
    """I(X; Y) of `joint[..., x, y]`."""
    p = as_distribution(joint, "joint", axes=2)
    return _entropy(p.sum(axis=-2)) - (_entropy(p, axis=(-2, -1)) - _entropy(p.sum(axis=-1)))


def to_bits(nats: ArrayLike) -> Array:
    """An amount of information in nats, restated in bits."""
    amount = np.asarray(nats, dtype=np.float64)
    return amount / np.log(constant(2, like=amount))
