"""Random models, and routes to their evidence that use no model reduction."""

from typing import NamedTuple

import numpy as np

from checks.sampling import distributions
from claimbook_models.reduction.normal import Gaussian, matvec

# The worked example of a Gaussian model: a line through four points, with unit noise.
LINE_DESIGN = np.array([[1.0, 0], [1, 1], [1, 2], [1, 3]])
LINE_DATA = np.array([1.0, 2, 2, 4])
NOISE_VARIANCE = 0.3  # In the random models. Not 1, where a variance and a precision look alike.


class Refit(NamedTuple):
    log_evidence: np.ndarray
    posterior: Gaussian


def discrete_models(rng, count, size):
    """Full priors, likelihoods, and reduced priors inside their support, with exact zeros in all three.

    The data are possible under both priors.
    """
    prior = distributions(rng, count, size)
    reduced = distributions(rng, count, size) * (prior > 0)
    reduced = np.where(reduced.any(axis=-1, keepdims=True), reduced, prior)
    spared = reduced == reduced.max(axis=-1, keepdims=True)
    likelihood = rng.random((count, size)) * (spared | (rng.random((count, size)) < 0.8))
    return prior, likelihood, reduced / reduced.sum(axis=-1, keepdims=True)


def random_gaussians(rng, count, size, collapsing=False):
    """Correlated Gaussians with non-zero means and principal variances from 0.1 to 10.

    With `collapsing`, a quarter of the principal variances are e^-16 and another quarter are zero.
    """
    axes = np.linalg.qr(rng.normal(size=(count, size, size))).Q
    variances = 10 ** rng.uniform(-1, 1, (count, 1, size))
    if collapsing:
        variances = np.choose(rng.integers(4, size=variances.shape), [variances, variances, np.exp(-16), 0])
    return Gaussian(rng.normal(size=(count, size)), axes * variances @ axes.mT)


def random_regressions(rng, *shape):
    """Designs `[..., row, parameter]`, a tenth of whose columns are all zero, and data for them."""
    design = rng.normal(size=shape) * (rng.random((*shape[:-2], 1, shape[-1])) < 0.9)
    return design, rng.normal(scale=2, size=shape[:-1])


def refit(design, data, prior, noise_variance=1.0):
    """Fit a linear model afresh, by conditioning the joint Gaussian of parameters and data on the data."""
    cross = prior.covariance @ design.mT
    predicted = Gaussian(matvec(design, prior.mean), design @ cross + noise_variance * np.eye(data.shape[-1]))
    gain = cross @ predicted.precision
    mean = prior.mean + matvec(gain, data - predicted.mean)
    return Refit(predicted.log_density(data), Gaussian(mean, prior.covariance - gain @ cross.mT))


def moment_error(found, expected):
    """The largest difference between two Gaussians' means or covariances, for each case on the first axis."""
    gaps = (found.mean - expected.mean, found.covariance - expected.covariance)
    return np.maximum(*(np.abs(gap).reshape(len(gap), -1).max(axis=1) for gap in gaps))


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
