"""Routes to a model's evidence and posterior that use no model reduction."""

from typing import NamedTuple

import numpy as np

from claimbook_models.probability import normalise
from claimbook_models.reduction.normal import Gaussian, matvec, symmetrised

NOISE_VARIANCE = 0.3  # In the regressions. Not 1, where a variance and a precision look alike.


class Refit(NamedTuple):
    log_evidence: np.ndarray
    posterior: Gaussian


def nested(prior, reduced):
    """The reduced prior, confined to the values that the full prior allows."""
    return normalise(np.where(prior > 0, reduced, 0))


def refit(design, data, prior, noise):
    """Fit a linear model afresh, by conditioning the joint Gaussian of parameters and data on the data.

    `noise` is the covariance of the data about `design` times the parameters.
    """
    cross = prior.covariance @ design.mT
    predicted = Gaussian(matvec(design, prior.mean), design @ cross + noise)
    gain = cross @ predicted.precision
    mean = prior.mean + matvec(gain, data - predicted.mean)
    covariance = symmetrised(prior.covariance - gain @ cross.mT)
    return Refit(predicted.log_density(data), Gaussian(mean, covariance))


def observe(data, prior, noise):
    """Refit a model whose data are the parameters themselves, plus noise."""
    return refit(np.eye(prior.size), data, prior, noise)


def moment_error(found, expected):
    """The largest difference between two Gaussians' means or covariances, for each of a batch."""
    of_means = np.abs(found.mean - expected.mean).max(axis=-1)
    of_covariances = np.abs(found.covariance - expected.covariance).max(axis=(-2, -1))
    return np.maximum(of_means, of_covariances)


def urn(concentrations, draws):
    """The probability of each of `draws[case, time]` given those before it, under a Dirichlet prior."""
    balls, cases = np.array(concentrations), np.arange(len(draws))
    total, probabilities = balls.sum(axis=-1), []
    for drawn in draws.T:
        probabilities.append(balls[cases, drawn] / total)
        balls[cases, drawn] += 1
        total = total + 1
    return np.stack(probabilities, axis=-1)


def tally(draws, size):
    """How often each of `size` outcomes occurs along the last axis of `draws`."""
    return np.eye(size, dtype=int)[draws].sum(axis=-2)
