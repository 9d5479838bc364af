"""The reduced free energy when the fit is only approximate."""

import numpy as np

from checks.friston2018.fixtures import refit
from checks.friston2018.identity import exact
from claimbook import Figure, control
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.linear import fit_linear, mean_field
from claimbook_models.reduction.normal import Gaussian

SMOOTH, POINT_NULL = 1 / 4, 0


def laplace_fit(trials):
    """The Gaussian at the posterior mode of a logit with the prior N(0, 1), after 70% successes."""
    mode = 0.0
    for _ in range(20):
        p = 1 / (1 + np.exp(-mode))
        precision = 1 + trials * p * (1 - p)
        mode += (trials * (0.7 - p) - mode) / precision
    return Gaussian.independent(mode, 1 / precision)


def log_evidence_by_quadrature(trials, variance):
    """That of the same data under the prior N(0, `variance`), up to a constant."""
    z = np.linspace(-9, 9, 18001)
    logit = np.sqrt(variance) * z
    return np.logaddexp.reduce(trials * (0.7 * logit - np.logaddexp(0, logit)) - z**2 / 2)


def laplace_error(trials, variance):
    """The error in the change of free energy, on reducing the logit's prior to N(0, `variance`)."""
    prior, reduced = Gaussian.independent(0, 1), Gaussian.independent(0, variance)
    change = reduce_gaussian(prior, laplace_fit(trials), reduced).log_bayes_factor
    truth = log_evidence_by_quadrature(trials, variance) - log_evidence_by_quadrature(trials, 1)
    return abs(change - truth)


def excess(approximate):
    """How far the reduced free energy lies above the reduced log evidence, in the record's example."""
    design, data = np.ones((1, 2)), np.array([3.0])
    fit = approximate(fit_linear(design, data, Gaussian.independent(0, [1, 1])))
    reduced = Gaussian.independent(0, [0, 0])
    free_energy = fit.free_energy + reduce_gaussian(fit.prior, fit.posterior, reduced).log_bayes_factor
    return free_energy - refit(design, data, reduced, np.eye(1)).log_evidence


def draw_errors(axes):
    trials = np.logspace(1, 5, 13)
    for label, variance in (("reduced prior N(0, 1/4)", SMOOTH), ("point null at 0", POINT_NULL)):
        axes.loglog(trials, [laplace_error(n, variance) for n in trials], "o-", label=label)
    axes.set(xlabel="number of trials", ylabel="error in the change of free energy (nats)")
    axes.legend()


@control("the error is to vanish for a point null too", variance=POINT_NULL)
@control("the exact posterior in place of the mean field", approximate=exact)
def reduced_free_energy(variance=SMOOTH, approximate=mean_field):
    """The reduced free energy against the reduced log evidence, for a Laplace and a mean-field Q."""
    return {
        "order of the Laplace error": np.log10(laplace_error(1e4, variance) / laplace_error(1e5, variance)),
        "mean-field excess": excess(approximate),
        "Laplace error": Figure(
            "With more data the Laplace posterior improves, and so does the reduction to a smooth prior. "
            "A point null moves ever further into the posterior's tail, and its error grows.",
            draw_errors,
        ),
    }
