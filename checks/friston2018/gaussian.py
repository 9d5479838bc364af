"""Gaussian reduction: the closed form, and its Savage-Dickey limit."""

import numpy as np

from checks.friston2018.fixtures import moment_error, observe
from claimbook import Figure, control
from claimbook_models.reduction.gaussian import reduce_gaussian, savage_dickey
from claimbook_models.reduction.linear import fit_linear
from claimbook_models.reduction.normal import Gaussian, matvec, symmetrised

# The figure's example: a line through four points, with unit noise.
LINE_DESIGN = np.array([[1.0, 0], [1, 1], [1, 2], [1, 3]])
LINE_DATA = np.array([1.0, 2, 2, 4])


def keeping_the_full_mean(prior, posterior, reduced):
    return reduce_gaussian(prior, posterior, Gaussian(prior.mean, reduced.covariance))


@control("full prior's mean kept in the reduced model", reduce=keeping_the_full_mean)
def closed_form(mean, covariance, reduced_mean, reduced_covariance, y, noise, reduce=reduce_gaussian):
    """The closed form, which never sees the data, against a fit of them under each prior."""
    prior, reduced = Gaussian(mean, covariance), Gaussian(reduced_mean, reduced_covariance)
    before, after = observe(y, prior, noise), observe(y, reduced, noise)
    found = reduce(prior, before.posterior, reduced)
    return {
        "error in ΔF": found.log_bayes_factor - (after.log_evidence - before.log_evidence),
        "error in the moments": moment_error(found.posterior, after.posterior),
    }


def conditioned(prior, fixed, point):
    """The prior given that its first `fixed` parameters equal `point`."""
    pinned = prior.marginal(range(fixed))
    gain = prior.covariance[..., :fixed] @ pinned.precision
    free = np.arange(prior.size) >= fixed
    covariance = (prior.covariance - gain @ prior.covariance[..., :fixed, :]) * np.outer(free, free)
    return Gaussian(prior.mean + matvec(gain, point - pinned.mean), symmetrised(covariance))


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
def savage_dickey_limit(fixed, mean, covariance, point, y, noise, restrict=conditioned):
    """The log density ratio, against reduction to a point prior and against a refit under that prior."""
    prior = Gaussian(mean, covariance)
    null = restrict(prior, fixed, point)
    before, after = observe(y, prior, noise), observe(y, null, noise)
    ratio = savage_dickey(prior, before.posterior, range(fixed), point)
    reduction = reduce_gaussian(prior, before.posterior, null).log_bayes_factor
    refitted = after.log_evidence - before.log_evidence
    return {
        "reduction and refit, each minus the ratio": np.stack([reduction - ratio, refitted - ratio], axis=-1),
        "approach to the limit": Figure(
            "A line is fitted to (0, 1), (1, 2), (2, 2) and (3, 4), with unit noise and prior N(0, I), and "
            "its slope is switched off. The gap shrinks with the variance. The dotted line marks e⁻¹⁶.",
            draw_limit,
        ),
    }
