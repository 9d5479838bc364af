"""Mixtures of Gaussians on a grid of points."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.mixtures.state import State
from claimbook_models.probability import Array, as_distribution


class GaussianMixture:
    """Components with `means[..., y]`, standard `deviations[..., y]` and `weights[..., y]`.

    Each component is normalised on the grid it is given. The grid must be even, reach far into the tails and
    have steps below the smallest deviation. Otherwise matching moments is not maximum likelihood, and an
    objective that should only fall can rise.
    """

    def __init__(self, means: ArrayLike, deviations: ArrayLike, weights: ArrayLike) -> None:
        self.means = np.asarray(means, dtype=np.float64)
        self.deviations = np.asarray(deviations, dtype=np.float64)
        self.weights = as_distribution(weights, "weights")
        if not self.means.shape[-1:] == self.deviations.shape[-1:] == self.weights.shape[-1:]:
            raise ValueError("means, deviations and weights must each have one entry per component")
        if not (np.isfinite(self.means).all() and (self.deviations > 0).all()):
            raise ValueError(f"means must be finite and deviations positive, but this is {self}")

    def __repr__(self) -> str:
        return f"GaussianMixture(means={self.means}, deviations={self.deviations}, weights={self.weights})"

    @classmethod
    def matching(cls, points: Array, components: Array, weights: ArrayLike) -> GaussianMixture:
        """The Gaussians with the means and variances of the distributions `components[..., y, x]`."""
        means = components @ points
        variances = (components * (points - means[..., None]) ** 2).sum(axis=-1)
        return cls(means, np.sqrt(variances), weights)

    def log_likelihoods(self, points: ArrayLike) -> Array:
        """ln P(x|θ_y) as `[..., y, x]`."""
        exponent = -(((np.asarray(points) - self.means[..., None]) / self.deviations[..., None]) ** 2) / 2
        exponent -= exponent.max(axis=-1, keepdims=True)
        logs: Array = exponent - np.log(np.exp(exponent).sum(axis=-1, keepdims=True))
        return logs

    def distribution(self, points: ArrayLike) -> Array:
        """P_θ(x)."""
        mixture: Array = (self.weights[..., None] * np.exp(self.log_likelihoods(points))).sum(axis=-2)
        return mixture

    def state(self, points: ArrayLike, source: ArrayLike) -> State:
        """This model set against the data `source[..., x]`, just after an E-step."""
        p, logs = as_distribution(source, "source"), self.log_likelihoods(points)
        if p.shape[-1] != logs.shape[-1]:
            raise ValueError(f"the source has {p.shape[-1]} entries, but there are {logs.shape[-1]} points")
        return State.from_model(p, self.weights, logs)
