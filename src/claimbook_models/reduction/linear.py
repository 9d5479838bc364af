"""Fits of the linear model with Gaussian noise of known variance: exact, and mean-field."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array, constant
from claimbook_models.reduction.normal import Gaussian, log_two_pi, matvec, symmetrised


@dataclass(frozen=True)
class Fit:
    """All that reduction needs of a fitted model. An exact fit's free energy is the log evidence."""

    prior: Gaussian
    posterior: Gaussian
    free_energy: Array


def fit_linear(design: ArrayLike, data: ArrayLike, prior: Gaussian, noise_variance: float = 1.0) -> Fit:
    """Fit `data[..., row]` as `design[..., row, i]` times the parameters, plus noise."""
    x, y = np.asarray(design, dtype=np.float64), np.asarray(data, dtype=np.float64)
    if not y.ndim or x.shape[-2:] != (y.shape[-1], prior.size):
        raise ValueError(
            f"a design of shape {x.shape} does not map {prior.size} parameters to {y.shape} data"
        )
    if not noise_variance > 0:
        raise ValueError(f"noise_variance must be positive, but is {noise_variance}")
    covariance = symmetrised(np.linalg.inv(prior.precision + x.mT @ x / noise_variance))
    mean = matvec(covariance, prior.score(0) + matvec(x.mT, y) / noise_variance)
    posterior = Gaussian(mean, covariance)
    misfit = np.square(y - matvec(x, mean)) / noise_variance
    log_scale = log_two_pi(like=misfit) + np.log(noise_variance * constant(1, like=misfit))
    log_likelihood = -(misfit + log_scale).sum(axis=-1) / 2
    # Bayes' rule, solved for the evidence, holds at any point; the mean is the best conditioned.
    return Fit(prior, posterior, log_likelihood + prior.log_density(mean) - posterior.log_density(mean))


def mean_field(exact: Fit) -> Fit:
    """The best fully factorised approximation to an exact fit, with its lower free energy."""
    posterior = exact.posterior
    factorised = Gaussian.independent(posterior.mean, 1 / np.linalg.diagonal(posterior.precision))
    divergence = (posterior.log_determinant - factorised.log_determinant) / 2
    return Fit(exact.prior, factorised, exact.free_energy - divergence)
