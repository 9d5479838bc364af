"""A variational mixture of Gaussians with identity covariance, in any dimension, and its pruning.

The weights have a flat Dirichlet prior, and each mean has the prior N(0, `prior_variance` I).
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, softmax

from claimbook_models.probability import Array, as_distribution
from claimbook_models.reduction.conjugate import reduce_dirichlet


@dataclass(frozen=True)
class Mixture:
    """A mean-field posterior: over each point's component, the weights, and the components' means."""

    responsibilities: Array  # [..., point, component]
    concentrations: Array  # [..., component]
    means: Array  # [..., component, dimension]
    variances: Array  # [..., component]


def scattered_start(points: ArrayLike, components: int, rng: np.random.Generator) -> Array:
    """Responsibilities that give each of `points[point, dimension]` to the nearest of k-means++ centres."""
    x = _one_data_set(points)
    if not 1 <= components <= len(np.unique(x, axis=0)):
        raise ValueError(f"components must be from 1 to the number of distinct points, but is {components}")
    centres = [int(rng.integers(len(x)))]
    while len(centres) < components:
        nearest = _squared_distances(x[centres], x).min(axis=0)
        centres.append(rng.choice(len(x), p=nearest / nearest.sum()))
    start: Array = np.eye(components)[_squared_distances(x[centres], x).argmin(axis=0)]
    return start


def fit_mixture(points: ArrayLike, start: ArrayLike, *, prior_variance: float, sweeps: int) -> Mixture:
    """Run `sweeps` rounds of coordinate ascent from the responsibilities `start`."""
    x, responsibilities = np.asarray(points, dtype=np.float64), as_distribution(start, "start")
    if x.ndim < 2 or x.shape[-2:-1] != responsibilities.shape[-2:-1]:
        raise ValueError(f"points of shape {x.shape} do not fit a start of shape {responsibilities.shape}")
    if not prior_variance > 0:
        raise ValueError(f"prior_variance must be positive, but is {prior_variance}")
    fit = _update_parameters(x, responsibilities, prior_variance)
    for _ in range(sweeps):
        second_moments = np.square(fit.means).sum(axis=-1) + x.shape[-1] * fit.variances
        offsets = digamma(fit.concentrations) - second_moments / 2
        responsibilities = softmax(fit.means @ x.mT + offsets[..., None], axis=-2).mT
        fit = _update_parameters(x, responsibilities, prior_variance)
    return fit


def prune_mixture(
    points: ArrayLike,
    start: ArrayLike,
    *,
    prior_variance: float,
    sweeps: int,
    reduced_concentration: float,
    threshold: float = 0.0,
    merge_below: float = 0.0,
) -> Mixture:
    """Fit one data set, take away a component, and fit again, until none can go.

    A component is dropped if lowering its prior concentration to `reduced_concentration` gains over
    `threshold` nats. Failing that, the closest two merge if their KL divergence is under `merge_below`.
    """
    x = _one_data_set(points)
    while True:
        fit = fit_mixture(x, start, prior_variance=prior_variance, sweeps=sweeps)
        size = len(fit.means)
        if size == 1:
            return fit
        alone = np.eye(size, dtype=np.bool_)
        candidates = np.where(alone, reduced_concentration, 1.0)
        gains = reduce_dirichlet(np.ones(size), fit.concentrations, candidates).log_bayes_factor
        divergences = np.where(alone, np.inf, _squared_distances(fit.means, fit.means) / 2)
        if gains.max() > threshold:
            gone = int(gains.argmax())
        elif divergences.min() < merge_below:
            gone = int(divergences.min(axis=1).argmin())
        else:
            return fit
        # Either way its points pass to its nearest neighbour, until the next sweep reassigns them.
        heirs = np.eye(size)
        heirs[gone, divergences[gone].argmin()] = 1
        start = fit.responsibilities @ np.delete(heirs, gone, axis=1)


def _update_parameters(points: Array, responsibilities: Array, prior_variance: float) -> Mixture:
    counts = responsibilities.sum(axis=-2)
    variances = 1 / (1 / prior_variance + counts)
    return Mixture(
        responsibilities, 1 + counts, variances[..., None] * (responsibilities.mT @ points), variances
    )


def _squared_distances(left: Array, right: Array) -> Array:
    distances: Array = np.square(left[:, None] - right).sum(axis=-1)
    return distances


def _one_data_set(points: ArrayLike) -> Array:
    x = np.asarray(points, dtype=np.float64)
    if x.ndim != 2 or not np.isfinite(x).all():
        raise ValueError(f"points must be a finite array [point, dimension]; the shape is {x.shape}")
    return x
