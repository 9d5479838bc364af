"""The general identities: reduced evidence, reduced posterior, and their variational forms."""

from fractions import Fraction

import numpy as np

from checks.friston2018.fixtures import (
    NOISE_VARIANCE,
    discrete_models,
    random_gaussians,
    random_regressions,
    refit,
)
from checks.sampling import distributions, pooled
from claimbook import Cases, Figure, control
from claimbook_models.probability import normalise, posterior
from claimbook_models.reduction.discrete import reduce_categorical
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.linear import fit_linear, mean_field
from claimbook_models.reduction.normal import Gaussian

# The worked example, in rationals: full prior, likelihood, reduced prior.
EXAMPLE = np.array(
    [[Fraction(x) for x in row.split()] for row in ("1/2 1/3 1/6", "1/5 1/2 9/10", "1/10 1/5 7/10")]
)
SMOOTH, POINT_NULL = 1 / 4, 0


def mean_ratio(q, ratio):
    return (q * ratio).sum(axis=-1)


def exponential_of_mean_log_ratio(q, ratio):
    return (ratio**q).prod(axis=-1)


@control("logarithm taken inside the average", average=exponential_of_mean_log_ratio)
@control("reduced prior outside the full prior's support", nested=False)
def evidence_ratio(rng, average=mean_ratio, nested=True):
    """The posterior mean of the prior ratio, against each evidence summed from its own prior."""

    def by_identity(prior, likelihood, reduced):
        q = prior * likelihood / (prior * likelihood).sum(axis=-1, keepdims=True)
        return average(q, reduced / np.where(prior > 0, prior, 1))

    def batch(size):
        prior, likelihood, reduced = discrete_models(rng, 4000, size)
        if not nested:
            reduced = (reduced + distributions(rng, 4000, size)) / 2
        direct = np.vecdot(reduced, likelihood) / np.vecdot(prior, likelihood)
        error = by_identity(prior, likelihood, reduced) / direct - 1
        return {"relative error": Cases(error, prior=prior, likelihood=likelihood, reduced_prior=reduced)}

    return {**pooled(map(batch, (2, 3, 5, 12, 40))), "ratio in the example": by_identity(*EXAMPLE)}


def reweighted(prior, q, reduced):
    return reduce_categorical(prior, q, reduced).posterior


def not_divided(prior, q, reduced):
    return normalise(q * np.asarray(reduced, dtype=float))


@control("full prior not divided out", reweight=not_divided)
def reweighted_posterior(rng, reweight=reweighted):
    """The reweighted posterior, against Bayes' rule applied afresh to the reduced prior."""

    def error(prior, likelihood, reduced):
        afresh = reduced * likelihood / (reduced * likelihood).sum(axis=-1, keepdims=True)
        return np.abs(reweight(prior, posterior(prior, likelihood), reduced) - afresh).max(axis=-1)

    def batch(size):
        prior, likelihood, reduced = model = discrete_models(rng, 4000, size)
        return {
            "largest error": Cases(error(*model), prior=prior, likelihood=likelihood, reduced_prior=reduced)
        }

    return {**pooled(map(batch, (2, 3, 5, 12, 40))), "error in the example": error(*EXAMPLE)}


def exact(fit):
    return fit


@control("Q is the best mean-field posterior", approximate=mean_field)
def log_evidence_with_q(rng, approximate=exact):
    """ln E_Q[reduced prior / prior], against the log ratio of two evidences computed from the data.

    The reduced prior fixes some parameters at zero and leaves the rest alone.
    """

    def error(design, data, variances, on, noise_variance):
        prior, reduced = Gaussian.independent(0, variances), Gaussian.independent(0, variances * on)
        q = approximate(fit_linear(design, data, prior, noise_variance)).posterior
        truth = [refit(design, data, p, noise_variance).log_evidence for p in (reduced, prior)]
        return reduce_gaussian(prior, q, reduced).log_bayes_factor - (truth[0] - truth[1])

    def batch(rows, size):
        design, data = random_regressions(rng, 3400, rows, size)
        variances, on = 10 ** rng.uniform(-1, 1, (3400, size)), rng.random((3400, size)) < 0.5
        errors = error(design, data, variances, on, NOISE_VARIANCE)
        return {"error": Cases(errors, design=design, data=data, prior_variances=variances, kept=on)}

    return {
        **pooled(batch(*shape) for shape in ((1, 2), (4, 2), (3, 4))),
        "error in the example": error(np.ones((1, 2)), np.zeros(1), np.ones(2), [1, 0], 1),
    }


def laplace_error(trials, variance):
    """The error in the change of free energy, for a Laplace fit of a logit to data with 70% successes.

    The full prior is N(0, 1) and the reduced one N(0, `variance`). The truth comes from quadrature.
    """

    def log_evidence(prior_variance):
        z = np.linspace(-9, 9, 18001)
        logit = np.sqrt(prior_variance) * z
        return np.logaddexp.reduce(trials * (0.7 * logit - np.logaddexp(0, logit)) - z**2 / 2)

    mode = 0.0
    for _ in range(20):
        p = 1 / (1 + np.exp(-mode))
        precision = 1 + trials * p * (1 - p)
        mode += (trials * (0.7 - p) - mode) / precision
    q = Gaussian.independent(mode, 1 / precision)
    change = reduce_gaussian(
        Gaussian.independent(0, 1), q, Gaussian.independent(0, variance)
    ).log_bayes_factor
    return abs(change - (log_evidence(variance) - log_evidence(1)))


def reduced_minus_full(prior, q, reduced):
    return reduce_gaussian(prior, q, reduced).log_bayes_factor


def full_minus_reduced(prior, q, reduced):
    return -reduced_minus_full(prior, q, reduced)


@control("reduced prior in the tail of Q (a point null)", variance=POINT_NULL)
@control("change in free energy with the opposite sign", change=full_minus_reduced)
def reduced_free_energy(rng, variance=SMOOTH, change=reduced_minus_full):
    """The reduced free energy against the reduced log evidence, for exact, Laplace and mean-field Q."""

    def excess(fit, design, data, reduced, noise_variance):
        free_energy = fit.free_energy + change(fit.prior, fit.posterior, reduced)
        return free_energy - refit(design, data, reduced, noise_variance).log_evidence

    def batch(rows, size):
        design, data = random_regressions(rng, 3400, rows, size)
        fit = fit_linear(design, data, random_gaussians(rng, 3400, size), NOISE_VARIANCE)
        reduced = random_gaussians(rng, 3400, size, collapsing=True)
        errors = excess(fit, design, data, reduced, NOISE_VARIANCE)
        return {"error with exact Q": Cases(errors, design=design, data=data, reduced_mean=reduced.mean)}

    def draw(axes):
        trials = np.logspace(1, 5, 13)
        for label, v in (("reduced prior N(0, 1/4)", SMOOTH), ("point null at 0", POINT_NULL)):
            axes.loglog(trials, [laplace_error(n, v) for n in trials], "o-", label=label)
        axes.set(xlabel="number of trials", ylabel="error in the change of free energy (nats)")
        axes.legend()

    design, data = np.ones((1, 2)), np.array([3.0])
    factorised = mean_field(fit_linear(design, data, Gaussian.independent(0, [1, 1])))
    return {
        **pooled(batch(*shape) for shape in ((2, 1), (4, 2), (2, 3))),
        "order of the Laplace error": np.log10(laplace_error(1e4, variance) / laplace_error(1e5, variance)),
        "mean-field excess": excess(factorised, design, data, Gaussian.independent(0, [0, 0]), 1),
        "Laplace error": Figure(
            "With more data the Laplace posterior improves, and so does the reduction to a smooth prior. "
            "A point null moves ever further into the posterior's tail, and its error grows.",
            draw,
        ),
    }
