"""Lu's semantic information G theory, in nats: truth functions, logical probability and the G measure.

A truth table `truth[..., x, y]` says how true label y is of instance x, from 0 to 1. It is laid out like a
channel, but its rows need not sum to 1. Likelihoods are distributions over instances, so they lie as
`likelihoods[..., y, x]`. Equation numbers are those of Lu, Entropy 23(8), 1050 (2021).
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.information import expected_log
from claimbook_models.probability import SUM_TOLERANCE, Array, as_distribution, as_weights, normalise


def as_truth(values: ArrayLike) -> Array:
    """`values` as a float array, or a ValueError unless it is a table `[..., x, y]` of truth values."""
    truth = as_weights(values, "truth")
    if truth.ndim < 2:
        raise ValueError(f"truth needs an axis of instances and one of labels, but has shape {truth.shape}")
    if (truth > 1 + SUM_TOLERANCE).any():
        raise ValueError(f"a truth value cannot exceed 1, but one is {truth.max()}")
    return truth


def gaussian_truth(points: ArrayLike, centres: ArrayLike, widths: ArrayLike) -> Array:
    """Bell-shaped truth functions that peak at 1, for `points[..., x]` and a centre and width per label."""
    spread = np.atleast_1d(as_weights(widths, "widths"))
    if not spread.all():
        raise ValueError("widths must be positive")
    offsets = np.asarray(points, dtype=np.float64)[..., None] - np.atleast_1d(centres)[..., None, :]
    truth: Array = np.exp(-((offsets / spread[..., None, :]) ** 2) / 2)
    return truth


def logical_probability(source: ArrayLike, truth: ArrayLike) -> Array:
    """T(y), the mean truth value of each label under the source (Eq 18)."""
    p, table = as_distribution(source, "source"), as_truth(truth)
    if p.shape[-1] != table.shape[-2]:
        raise ValueError(f"the source has {p.shape[-1]} instances, but truth has {table.shape[-2]} rows")
    logical: Array = (p[..., None] * table).sum(axis=-2)
    return logical


def truth_ratio(source: ArrayLike, truth: ArrayLike) -> Array:
    """T(y|x) / T(y) as `[..., x, y]`: the factor by which hearing y raises the probability of x."""
    logical = logical_probability(source, truth)
    if not logical.all():
        raise ValueError("a label is false wherever the source has weight, so it predicts nothing")
    return np.asarray(truth, dtype=np.float64) / logical[..., None, :]


def semantic_bayes(source: ArrayLike, truth: ArrayLike) -> Array:
    """The likelihoods P(x|θ_y) = P(x) T(y|x) / T(y), as `[..., y, x]` (Eq 19)."""
    return truth_ratio(source, truth).mT * np.asarray(source, dtype=np.float64)[..., None, :]


def truth_from_likelihoods(source: ArrayLike, likelihoods: ArrayLike, *, per_label: bool = False) -> Array:
    """The truth table that gives these `likelihoods[..., y, x]` (Eq 20).

    It is fixed up to a factor per label. The whole table is scaled to peak at 1, or with `per_label` each
    truth function is. An instance of probability zero gets the truth value 0.
    """
    p = as_distribution(source, "source")[..., None]
    predicted = as_distribution(likelihoods, "likelihoods").mT
    if np.where(p == 0, predicted, 0).any():
        raise ValueError("a likelihood has weight where the source has none, so no truth function gives it")
    ratio = predicted / np.where(p > 0, p, 1.0)
    truth: Array = ratio / ratio.max(axis=-2 if per_label else (-2, -1), keepdims=True)
    return truth


def learn_truth(joint: ArrayLike, *, per_label: bool = False) -> Array:
    """The truth table whose likelihoods are the posteriors P(x|y) of `joint[..., x, y]` (Eq 23)."""
    p = as_distribution(joint, "joint", axes=2)
    if not p.sum(axis=-2).all():
        raise ValueError("a label is never used, so its truth function cannot be learned")
    return truth_from_likelihoods(p.sum(axis=-1), normalise(p.mT), per_label=per_label)


def truth_distortion(truth: ArrayLike) -> Array:
    """The distortion -ln T(y|x), which is infinite where a label is false (Eq 32)."""
    with np.errstate(divide="ignore"):
        return 0.0 - np.log(as_truth(truth))


def pointwise_information(source: ArrayLike, truth: ArrayLike) -> Array:
    """ln[T(y|x) / T(y)] as `[..., x, y]`, which is minus infinity where a label is false (Eq 21)."""
    with np.errstate(divide="ignore"):
        return np.log(truth_ratio(source, truth))


def semantic_entropy(joint: ArrayLike, truth: ArrayLike, prior: ArrayLike | None = None) -> Array:
    """H(Y_θ), the mean of -ln T(y) (Eq 27). T(y) is taken under `prior`, by default the joint's own P(x)."""
    p = as_distribution(joint, "joint", axes=2)
    logical = logical_probability(p.sum(axis=-1) if prior is None else prior, truth)
    return 0.0 - expected_log(p.sum(axis=-2), logical)


def fuzzy_entropy(joint: ArrayLike, truth: ArrayLike) -> Array:
    """H(Y_θ|X), the mean of -ln T(y|x) (Eq 28)."""
    return 0.0 - expected_log(as_distribution(joint, "joint", axes=2), as_truth(truth), axis=(-2, -1))


def semantic_information(joint: ArrayLike, truth: ArrayLike, prior: ArrayLike | None = None) -> Array:
    """G = I(X; Y_θ), what the labels say about the instances (Eq 26). `prior` is as in `semantic_entropy`."""
    gained = semantic_entropy(joint, truth, prior)
    if np.isinf(gained).any():
        raise ValueError("a label in use has logical probability zero, so its information is undefined")
    return gained - fuzzy_entropy(joint, truth)


def reverse_semantic_information(joint: ArrayLike, truth: ArrayLike, prior: ArrayLike | None = None) -> Array:
    """I(Y; X_θ): G with the roles exchanged, so that `prior` is a distribution over labels (Eq 31)."""
    return semantic_information(as_distribution(joint, "joint", axes=2).mT, as_truth(truth).mT, prior)


def label_distortion(
    sample: ArrayLike, pair: ArrayLike, conjunction: Callable[[Array, Array], Array] = np.minimum
) -> Array:
    """The distortion between two labels (Eq 50).

    `pair[..., x, 2]` holds their truth functions, and `sample[..., x]` is the distribution of the instances
    that were given both labels.
    """
    truth = as_truth(pair)
    if truth.shape[-1] != 2:
        raise ValueError(f"pair must hold two truth functions, but holds {truth.shape[-1]}")
    return 0.0 - expected_log(as_distribution(sample, "sample"), conjunction(truth[..., 0], truth[..., 1]))


def label_information(
    source: ArrayLike,
    sample: ArrayLike,
    pair: ArrayLike,
    conjunction: Callable[[Array, Array], Array] = np.minimum,
) -> Array:
    """The semantic information between two labels (Eq 48), with arguments as in `label_distortion`."""
    logical = logical_probability(source, pair)
    if not logical.all():
        raise ValueError("a label has logical probability zero, so its information is undefined")
    information: Array = -np.log(logical).sum(axis=-1) - label_distortion(sample, pair, conjunction)
    return information
