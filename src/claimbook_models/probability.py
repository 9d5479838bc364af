"""Distributions: checking that an array is one, normalising, and Bayes' rule."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]

# Far above the rounding of a sum of a million terms, and far below any slip in typing a table.
SUM_TOLERANCE = 1e-9


def is_exact(array: Array) -> bool:
    """Whether the array holds objects that do not round, in place of floats."""
    return array.dtype.kind == "O"


def constant(value: int, like: Array) -> Array:
    """`value` as the kind of number that `like` holds, so that its logarithm is exact if they are."""
    return np.full_like(like, value, shape=())


def as_weights(values: ArrayLike, name: str = "weights") -> Array:
    """`values` as a float array, or a ValueError if one is negative or not finite."""
    array = np.asarray(values, dtype=np.float64)
    if array.size and not (array.min() >= 0 and array.max() < np.inf):
        bad = array[~((array >= 0) & (array < np.inf))].flat[0]
        raise ValueError(f"{name} must be finite and not negative, but holds {bad}")
    return array


def as_distribution(values: ArrayLike, name: str = "p", *, axes: int = 1) -> Array:
    """`values` as a float array, or a ValueError unless it sums to 1 over its last `axes` axes."""
    array = np.asarray(values, dtype=np.float64)
    if array.ndim < axes:
        raise ValueError(f"{name} needs at least {axes} axes, but has shape {array.shape}")
    # Several times faster than `sum` over axes as short as these.
    totals = np.einsum(f"...{'ijkl'[:axes]}->...", array)
    is_whole = np.abs(totals - 1) <= SUM_TOLERANCE
    if not is_whole.all() or (array.size and array.min() < 0):
        as_weights(array, name)  # a bad entry is the plainer fault
        raise ValueError(f"{name} is not a distribution: it sums to {np.extract(~is_whole, totals)[0]:.12g}")
    return array


def normalise(weights: ArrayLike, axis: int = -1) -> Array:
    """Scale `weights` to sum to 1 along `axis`."""
    array = as_weights(weights)
    totals: Array = array.sum(axis=axis, keepdims=True)
    if not totals.all():
        raise ValueError("weights that are all zero cannot be normalised")
    return array / totals


def joint_distribution(source: ArrayLike, channel: ArrayLike) -> Array:
    """p(x, y) from p(x) and p(y|x)."""
    return as_distribution(source, "source")[..., None] * as_distribution(channel, "channel")


def posterior(prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """p(s|o) from p(s) and the likelihood p(o|s) of the one outcome observed."""
    joint = as_distribution(prior, "prior") * as_weights(likelihood, "likelihood")
    if not np.einsum("...i->...", joint).all():
        raise ValueError("the observation has probability zero, so it has no posterior")
    return normalise(joint)
