"""Variational Bayesian EM for Gaussian mixtures, which keeps a distribution over the parameters too."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, gammaln

from claimbook_models.information import expected_log
from claimbook_models.mixtures.fitting import Step, Trace, require_count
from claimbook_models.mixtures.gaussian import GaussianMixture
from claimbook_models.mixtures.state import State
from claimbook_models.probability import Array, normalise


@dataclass(frozen=True)
class Belief:
    """A conjugate distribution over a mixture's parameters. Each field is a number, or one per component.

    The weights are Dirichlet(`concentration`). A component's precision τ is Gamma(`shape`, `rate`), and its
    mean is normal about `centre` with precision `strength` times τ.
    """

    concentration: Array | float
    centre: Array | float
    strength: Array | float
    shape: Array | float
    rate: Array | float

    def __post_init__(self) -> None:
        for field in fields(self):
            if field.name != "centre" and not np.all(getattr(self, field.name) > 0):
                raise ValueError(f"{field.name} must be positive, but is {getattr(self, field.name)}")

    def updated(self, counts: Array, sample: GaussianMixture) -> Belief:
        """The posterior after `counts[..., y]` data with the means and deviations of `sample`."""
        strength = self.strength + counts
        spread = sample.deviations**2 + self.strength / strength * (sample.means - self.centre) ** 2
        return Belief(
            concentration=self.concentration + counts,
            centre=(self.strength * self.centre + counts * sample.means) / strength,
            strength=strength,
            shape=self.shape + counts / 2,
            rate=self.rate + counts * spread / 2,
        )

    def fitted(self, points: Array, state: State, size: Array | float) -> tuple[Belief, Array]:
        """The posterior after `size` data labelled by the state's channel, and its free energy per datum."""
        sample = GaussianMixture.matching(points, state.posteriors, state.marginal)
        posterior = self.updated(np.expand_dims(size, -1) * sample.weights, sample)
        components = sample.weights.shape[-1]
        gained = posterior.log_normaliser(components) - self.log_normaliser(components)
        log_evidence = gained / size - np.log(2 * np.pi) / 2
        return posterior, expected_log(state.joint, state.channel, axis=(-2, -1)) - log_evidence

    def log_scores(self, points: Array) -> Array:
        """The expectation of ln P(x, y|θ) as `[..., y, x]`, short of a constant."""
        height = (
            digamma(self.concentration) + (digamma(self.shape) - np.log(self.rate) - 1 / self.strength) / 2
        )
        offsets = points - np.expand_dims(self.centre, -1)
        scores: Array = height[..., None] - np.expand_dims(self.shape / self.rate, -1) * offsets**2 / 2
        return scores

    def log_normaliser(self, components: int) -> Array:
        """The logarithm of the density's normalising constant, short of the factors of 2π."""
        concentration = self.concentration * np.ones(components)
        each = gammaln(self.shape) - self.shape * np.log(self.rate) - np.log(self.strength) / 2
        total: Array = (gammaln(concentration) + each).sum(axis=-1) - gammaln(concentration.sum(axis=-1))
        return total


@dataclass(frozen=True)
class VariationalFit:
    """The outcome of `vbem`."""

    belief: Belief
    trace: Trace
    """One M2 state per iteration, whose model has the expected weights, means and precisions."""
    free_energy: Array
    """VBEM's own objective per datum after each iteration. It includes the divergence from the prior."""


def vbem(
    points: ArrayLike,
    source: ArrayLike,
    start: GaussianMixture,
    iterations: int,
    *,
    size: float,
    prior: Belief,
) -> VariationalFit:
    """Fit Gaussians to a sample of `size` data whose frequencies are `source`."""
    require_count(iterations=iterations)
    if not size > 0:
        raise ValueError(f"size must be positive, not {size}")
    x = np.asarray(points, dtype=np.float64)
    state, steps, free_energy = start.state(x, source), [], []
    components = start.weights.shape[-1]
    for _ in range(iterations):
        belief, bound = prior.fitted(x, state, size)
        free_energy.append(bound)

        model = GaussianMixture(
            belief.centre, np.sqrt(belief.rate / belief.shape), normalise(belief.concentration)
        )
        steps.append(
            Step("M2", replace(state, weights=model.weights, log_likelihoods=model.log_likelihoods(x)))
        )
        # The scores already hold the weights' part.
        state = State.from_model(state.source, np.ones(components), belief.log_scores(x))
    return VariationalFit(belief, Trace(steps), np.stack(free_energy))
