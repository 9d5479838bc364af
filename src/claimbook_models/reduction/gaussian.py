"""Reduction of a Gaussian prior, and its limit, the Savage-Dickey ratio."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array
from claimbook_models.reduction.normal import Gaussian, matvec
from claimbook_models.reduction.result import Reduction


def reduce_gaussian(prior: Gaussian, posterior: Gaussian, reduced_prior: Gaussian) -> Reduction[Gaussian]:
    """Average posterior / prior, the likelihood up to a constant, over the reduced prior.

    The reduced covariance is never inverted, so a variance of exactly zero is allowed, and one of e^-16 costs
    no accuracy.
    """
    if not prior.size == posterior.size == reduced_prior.size:
        raise ValueError(f"the sizes differ: {prior.size}, {posterior.size} and {reduced_prior.size}")
    centre, root = reduced_prior.mean, reduced_prior.root
    height = posterior.log_density(centre) - prior.log_density(centre)
    slope = posterior.score(centre) - prior.score(centre)
    curvature = posterior.precision - prior.precision
    try:
        factor = np.linalg.cholesky(np.eye(prior.size) + root.mT @ curvature @ root)
    except np.linalg.LinAlgError:
        raise ValueError("the reduced prior is too wide for this posterior: the average diverges") from None
    half = np.linalg.solve(factor, root.mT)
    covariance = half.mT @ half
    shift = matvec(covariance, slope)
    narrowing = np.log(np.linalg.diagonal(factor)).sum(axis=-1)
    return Reduction(height + np.vecdot(slope, shift) / 2 - narrowing, Gaussian(centre + shift, covariance))


def savage_dickey(
    prior: Gaussian, posterior: Gaussian, indices: Sequence[int], point: ArrayLike = 0
) -> Array:
    """The log Bayes factor for fixing the parameters in `indices` at `point`, from marginal densities.

    In the reduced model the other parameters have the full prior conditioned on that point.
    """
    return posterior.marginal(indices).log_density(point) - prior.marginal(indices).log_density(point)
