"""Gaussian reduction: the closed form, its Savage-Dickey limit, and the hierarchical cascade."""

from dataclasses import replace

import numpy as np

from checks.friston2018.fixtures import (
    LINE_DATA,
    LINE_DESIGN,
    NOISE_VARIANCE,
    moment_error,
    random_gaussians,
    random_regressions,
    refit,
)
from checks.sampling import pooled
from claimbook import Cases, Figure, control
from claimbook_models.reduction.gaussian import reduce_gaussian, savage_dickey
from claimbook_models.reduction.hierarchy import cascade
from claimbook_models.reduction.linear import fit_linear
from claimbook_models.reduction.normal import Gaussian, matvec


def keeping_the_full_mean(prior, posterior, reduced):
    return reduce_gaussian(prior, posterior, Gaussian(prior.mean, reduced.covariance))


def line_evidence_by_quadrature(prior):
    """The log evidence of the worked example, up to a constant, on a 401 by 401 grid over [-8, 8]^2."""
    grid = np.stack(np.meshgrid(*[np.linspace(-8, 8, 401)] * 2), axis=-1)
    misfit = np.square(LINE_DATA - grid @ LINE_DESIGN.T).sum(axis=-1)
    return np.log(np.exp(prior.log_density(grid) - misfit / 2).sum())


@control("full prior's mean kept in the reduced model", reduce=keeping_the_full_mean)
def closed_form(rng, reduce=reduce_gaussian):
    """The closed form against refits in the space of the data, and in one example against quadrature."""

    def batch(rows, size):
        design, data = random_regressions(rng, 2500, rows, size)
        prior, reduced = random_gaussians(rng, 2500, size), random_gaussians(rng, 2500, size, collapsing=True)
        found = reduce(prior, fit_linear(design, data, prior, NOISE_VARIANCE).posterior, reduced)
        before, after = (refit(design, data, p, NOISE_VARIANCE) for p in (prior, reduced))
        inputs = {"design": design, "data": data, "prior_mean": prior.mean, "reduced_mean": reduced.mean}
        return {
            "error in ΔF": Cases(
                found.log_bayes_factor - (after.log_evidence - before.log_evidence), **inputs
            ),
            "error in the moments": Cases(moment_error(found.posterior, after.posterior), **inputs),
        }

    prior, reduced = Gaussian([0.5, -0.5], [[2, 0.5], [0.5, 1]]), Gaussian.independent([0, 1], [0.5, 0.25])
    change = reduce(prior, fit_linear(LINE_DESIGN, LINE_DATA, prior).posterior, reduced).log_bayes_factor
    integrated = line_evidence_by_quadrature(reduced) - line_evidence_by_quadrature(prior)
    return {
        **pooled(batch(*shape) for shape in ((3, 1), (1, 2), (4, 3), (3, 5))),
        "ΔF in the example": change,
        "error against quadrature": change - integrated,
    }


def conditioned(prior, fixed, point):
    """The prior given that its first `fixed` parameters equal `point`."""
    pinned = prior.marginal(range(fixed))
    gain = prior.covariance[..., :fixed] @ pinned.precision
    free = np.arange(prior.size) >= fixed
    covariance = (prior.covariance - gain @ prior.covariance[..., :fixed, :]) * np.outer(free, free)
    return Gaussian(prior.mean + matvec(gain, point - pinned.mean), covariance)


def not_conditioned(prior, fixed, point):
    free = np.arange(prior.size) >= fixed
    mean = np.concatenate([point, prior.mean[..., fixed:]], axis=-1)
    return Gaussian(mean, prior.covariance * np.outer(free, free))


def draw_limit(axes):
    prior, log_variances = Gaussian.independent(0, [1, 1]), np.linspace(0, -24, 25)
    posterior = fit_linear(LINE_DESIGN, LINE_DATA, prior).posterior
    reduced = Gaussian.independent(0, np.exp(np.outer(log_variances, [0, 1])))
    gap = reduce_gaussian(prior, posterior, reduced).log_bayes_factor - savage_dickey(prior, posterior, [1])
    axes.semilogy(log_variances, gap, "o-")
    axes.axvline(-16, color="grey", linestyle=":")
    axes.set(
        xlabel="ln of the slope's reduced prior variance", ylabel="ΔF minus the log density ratio (nats)"
    )
    axes.invert_xaxis()


@control("other parameters keep their marginal prior", restrict=not_conditioned)
def savage_dickey_limit(rng, restrict=conditioned):
    """The log density ratio, against reduction to a very narrow prior and a refit with a point prior."""

    def batch(rows, size, fixed):
        design, data = random_regressions(rng, 2500, rows, size)
        prior, point = random_gaussians(rng, 2500, size), rng.normal(size=(2500, fixed))
        full, null = fit_linear(design, data, prior, NOISE_VARIANCE), restrict(prior, fixed, point)
        ratio = savage_dickey(prior, full.posterior, range(fixed), point)
        narrow = Gaussian(null.mean, null.covariance + np.exp(-40) * np.diag(np.arange(size) < fixed))
        limit = reduce_gaussian(prior, full.posterior, narrow).log_bayes_factor
        refitted = refit(design, data, null, NOISE_VARIANCE).log_evidence - full.free_energy
        inputs = {"design": design, "data": data, "prior_covariance": prior.covariance, "point": point}
        return {
            "narrow reduction minus ratio": Cases(limit - ratio, **inputs),
            "refit minus ratio": Cases(refitted - ratio, **inputs),
        }

    return {
        **pooled(batch(*shape) for shape in ((2, 1, 1), (4, 2, 1), (2, 3, 1), (3, 4, 2))),
        "approach to the limit": Figure(
            "A line is fitted to (0, 1), (1, 2), (2, 2) and (3, 4), with unit noise and prior N(0, I), and "
            "its slope is switched off. The gap shrinks with the variance. The dotted line marks e⁻¹⁶.",
            draw_limit,
        ),
    }


def stacked_inversion(design, data, between, group_prior):
    """Fit the group mean and all subjects' parameters as one linear model, from the data of all of them."""
    count, subjects, rows, size = design.shape
    own = np.diag([0] + [1] * subjects)
    covariance = np.kron(np.ones_like(own), group_prior.covariance) + np.kron(own, between)
    stacked = np.einsum("csrp,st->csrtp", design, own[1:]).reshape(count, subjects * rows, -1)
    prior = Gaussian(np.tile(group_prior.mean, subjects + 1), covariance)
    log_evidence, joint = refit(stacked, data.reshape(count, -1), prior, NOISE_VARIANCE)
    blocks = joint.covariance.reshape(count, subjects + 1, size, subjects + 1, size)
    means, covariances = joint.mean.reshape(count, -1, size), np.einsum("cspsq->cspq", blocks)
    return log_evidence, Gaussian(means[:, 0], covariances[:, 0]), Gaussian(means[:, 1:], covariances[:, 1:])


@control("subjects' posteriors taken for their likelihoods", divide_out_prior=False)
def hierarchical_cascade(rng, divide_out_prior=True):
    """The cascade, from subjects fitted under a random provisional prior, against one joint inversion."""

    def batch(count, subjects, rows, size):
        design, data = random_regressions(rng, count, subjects, rows, size)
        group_prior, between, start = (random_gaussians(rng, count, size) for _ in range(3))
        provisional = Gaussian(start.mean[:, None], start.covariance[:, None])
        fits = fit_linear(design, data, provisional, NOISE_VARIANCE)
        if not divide_out_prior:
            fits = replace(fits, prior=Gaussian.independent(0, np.full(size, 1e12)))
        found = cascade(fits, between.covariance, group_prior)
        log_evidence, group, members = stacked_inversion(design, data, between.covariance, group_prior)
        inputs = {"design": design, "data": data, "between_subject_covariance": between.covariance}
        return {
            "error in the log evidence": Cases(found.free_energy - log_evidence, **inputs),
            "error in the group's moments": Cases(moment_error(found.group, group), **inputs),
            "error in the subjects' moments": Cases(moment_error(found.subjects, members), **inputs),
        }

    shapes = ((4000, 1, 2, 1), (3000, 3, 1, 1), (2500, 2, 2, 2), (400, 3, 2, 3), (100, 6, 8, 2))
    return pooled(batch(*shape) for shape in shapes)
