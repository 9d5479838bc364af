"""The general identities: reduced evidence, reduced posterior, and the first of them written with Q."""

import numpy as np

from checks.friston2018.fixtures import nested, refit
from claimbook import control
from claimbook_models.probability import normalise, posterior
from claimbook_models.reduction.discrete import reduce_categorical
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.linear import fit_linear, mean_field
from claimbook_models.reduction.normal import Gaussian


def exponential_of_mean_log(q, ratio):
    return (ratio**q).prod(axis=-1)


@control("logarithm taken inside the average", average=exponential_of_mean_log)
@control("reduced prior outside the full prior's support", restrict=lambda prior, reduced: reduced)
def evidence_ratio(prior, likelihood, reduced, average=np.vecdot, restrict=nested):
    """The posterior mean of the prior ratio, against each evidence summed from its own prior."""
    reduced = restrict(prior, reduced)
    prior_ratio = reduced / np.where(prior > 0, prior, 1)
    direct = np.vecdot(reduced, likelihood) / np.vecdot(prior, likelihood)
    return {"relative error": average(posterior(prior, likelihood), prior_ratio) / direct - 1}


def reweighted(prior, q, reduced):
    return reduce_categorical(prior, q, reduced).posterior


def not_divided(prior, q, reduced):
    return normalise(q * reduced)


@control("full prior not divided out", reweight=not_divided)
def reweighted_posterior(prior, likelihood, reduced, reweight=reweighted):
    """The reweighted posterior, against Bayes' rule applied afresh to the reduced prior."""
    reduced = nested(prior, reduced)
    errors = reweight(prior, posterior(prior, likelihood), reduced) - posterior(reduced, likelihood)
    return {"largest error": np.abs(errors).max(axis=-1)}


def exact(fit):
    return fit


@control("Q is the best mean-field posterior", approximate=mean_field)
def log_evidence_with_q(rows, n, fixed, design, y, variances, approximate=exact):
    """ln E_Q[reduced prior / prior], against the log ratio of two evidences computed from the data.

    The reduced prior fixes the first parameters at zero and leaves the rest alone.
    """
    prior = Gaussian.independent(0, variances)
    reduced = Gaussian.independent(0, variances * (np.arange(n) >= fixed))
    q = approximate(fit_linear(design, y, prior)).posterior
    before, after = (refit(design, y, p, np.eye(rows)).log_evidence for p in (prior, reduced))
    return {"error": reduce_gaussian(prior, q, reduced).log_bayes_factor - (after - before)}
