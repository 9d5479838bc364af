"""Gaussian reduction in regressions of any rank, alone and in a hierarchy."""

from dataclasses import replace

import numpy as np

from checks.friston2018.fixtures import NOISE_VARIANCE, moment_error, refit
from checks.friston2018.gaussian import keeping_the_full_mean
from claimbook import control
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.hierarchy import cascade
from claimbook_models.reduction.linear import fit_linear
from claimbook_models.reduction.normal import Gaussian


def random_covariance(rng, variances):
    """A covariance with these principal variances, along random axes."""
    rotation = np.linalg.qr(rng.normal(size=(*variances.shape, variances.shape[-1]))).Q
    return rotation * variances[..., None, :] @ rotation.mT


@control("full prior's mean kept in the reduced model", reduce=keeping_the_full_mean)
def exact_fit(rng, rows, design, y, means, variances, reduced_variances, reduce=reduce_gaussian):
    """The reduced free energy and posterior, against a refit in the space of the data."""
    prior = Gaussian(means[:, 0], random_covariance(rng, variances))
    reduced = Gaussian(means[:, 1], random_covariance(rng, reduced_variances))
    fit = fit_linear(design, y, prior, NOISE_VARIANCE)
    found = reduce(prior, fit.posterior, reduced)
    afresh = refit(design, y, reduced, NOISE_VARIANCE * np.eye(rows))
    return {
        "error in the free energy": fit.free_energy + found.log_bayes_factor - afresh.log_evidence,
        "error in the moments": moment_error(found.posterior, afresh.posterior),
    }


def stacked_inversion(design, y, between, group_prior):
    """Fit the group mean and all subjects' parameters as one linear model, from the data of all of them."""
    count, subjects, rows, size = design.shape
    own = np.diag([0] + [1] * subjects)
    covariance = np.kron(np.ones_like(own), group_prior.covariance) + np.kron(own, between)
    stacked = np.einsum("csrp,st->csrtp", design, own[1:]).reshape(count, subjects * rows, -1)
    prior = Gaussian(np.tile(group_prior.mean, subjects + 1), covariance)
    noise = NOISE_VARIANCE * np.eye(subjects * rows)
    log_evidence, joint = refit(stacked, y.reshape(count, -1), prior, noise)
    blocks = joint.covariance.reshape(count, subjects + 1, size, subjects + 1, size)
    means, covariances = joint.mean.reshape(count, -1, size), np.einsum("cspsq->cspq", blocks)
    return log_evidence, Gaussian(means[:, 0], covariances[:, 0]), Gaussian(means[:, 1:], covariances[:, 1:])


@control("subjects' posteriors taken for their likelihoods", divide_out_prior=False)
def hierarchical_cascade(rng, n, design, y, means, variances, divide_out_prior=True):
    """The cascade, from subjects fitted under a provisional prior, against one joint inversion."""
    of_group, provisional, between = random_covariance(rng, variances).swapaxes(0, 1)
    group_prior = Gaussian(means[:, 0], of_group)
    fits = fit_linear(design, y, Gaussian(means[:, 1:], provisional[:, None]), NOISE_VARIANCE)
    if not divide_out_prior:
        fits = replace(fits, prior=Gaussian.independent(0, np.full(n, 1e12)))
    found = cascade(fits, between, group_prior)
    log_evidence, group, members = stacked_inversion(design, y, between, group_prior)
    return {
        "error in the log evidence": found.free_energy - log_evidence,
        "error in the group's moments": moment_error(found.group, group),
        "error in the subjects' moments": moment_error(found.subjects, members),
    }
