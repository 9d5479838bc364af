"""A two-level Gaussian hierarchy, inverted from its subjects' fits without their data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.linear import Fit
from claimbook_models.reduction.normal import Gaussian, matvec, symmetrised


@dataclass(frozen=True)
class Hierarchy:
    """The marginal posteriors of the group mean and of each subject, and the free energy of the whole."""

    group: Gaussian
    subjects: Gaussian
    free_energy: Array


def cascade(subjects: Fit, between: ArrayLike, group_prior: Gaussian) -> Hierarchy:
    """Replace each subject's provisional prior by N(group mean, `between`), and infer the group mean.

    The subjects lie along the last batch axis of their fit. Their summed reduced free energy is quadratic in
    the group mean, and serves as its log likelihood.
    """
    if subjects.posterior.mean.ndim < 2:
        raise ValueError("the fit needs an axis of subjects, even if there is only one")
    spread = np.asarray(between, dtype=np.float64)[..., None, :, :]
    empirical = Gaussian(group_prior.mean[..., None, :], spread)
    first = reduce_gaussian(subjects.prior, subjects.posterior, empirical).posterior
    # How far a subject's posterior mean follows a change in the group mean. Subjects who share a design
    # share one covariance, which must still count once for each.
    pull = np.broadcast_to(first.covariance @ empirical.precision, (*first.mean.shape, first.size))
    slope = -empirical.score(first.mean).sum(axis=-2)
    curvature = (empirical.precision - empirical.precision @ pull).sum(axis=-3)
    covariance = symmetrised(np.linalg.inv(group_prior.precision + curvature))
    group = Gaussian(group_prior.mean + matvec(covariance, slope), covariance)

    final = reduce_gaussian(subjects.prior, subjects.posterior, Gaussian(group.mean[..., None, :], spread))
    log_likelihood = (subjects.free_energy + final.log_bayes_factor).sum(axis=-1)
    inherited = pull @ covariance[..., None, :, :] @ pull.mT
    return Hierarchy(
        group,
        Gaussian(final.posterior.mean, final.posterior.covariance + inherited),
        log_likelihood + group_prior.log_density(group.mean) - group.log_density(group.mean),
    )
