"""Reduction when the unknown is discrete: categorical and multinomial priors."""

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array, as_distribution
from claimbook_models.reduction.result import Reduction


def reduce_categorical(prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike) -> Reduction[Array]:
    """Reweight the posterior by the ratio of the priors. The mean weight is the Bayes factor."""
    p, q = as_distribution(prior, "prior"), as_distribution(posterior, "posterior")
    reduced = as_distribution(reduced_prior, "reduced_prior")
    if np.where(p == 0, reduced + q, 0).any():
        raise ValueError("neither the reduced prior nor the posterior may have mass where the prior has none")
    weights = q * reduced / np.where(p > 0, p, 1.0)
    bayes_factor = weights.sum(axis=-1)
    if not bayes_factor.all():
        raise ValueError("the data are impossible under the reduced prior, so it has no posterior")
    return Reduction(np.log(bayes_factor), weights / bayes_factor[..., None])


def reduce_multinomial(
    prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike, trials: int
) -> Reduction[Array]:
    """The unknown is the counts in `trials` draws, and each distribution is given by that of one draw."""
    if trials < 1:
        raise ValueError(f"trials must be at least 1, but is {trials}")
    one = reduce_categorical(prior, posterior, reduced_prior)
    return Reduction(trials * one.log_bayes_factor, one.posterior)
