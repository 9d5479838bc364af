"""The closed forms beyond the Gaussian, each against evidences computed without it.

The evidence for a sequence is the product of its draws' predictive probabilities. So a formula for ΔF is
right for every sequence if it starts at 0, and each further draw adds the log ratio of its two predictive
probabilities.
"""

from itertools import product

import numpy as np

from checks.friston2018.fixtures import nested, tally
from claimbook import control
from claimbook_models.probability import normalise, posterior
from claimbook_models.reduction.conjugate import log_beta, reduce_beta, reduce_dirichlet, reduce_gamma
from claimbook_models.reduction.discrete import reduce_categorical, reduce_multinomial
from claimbook_models.reduction.result import Reduction

POISSON_COUNTS = np.arange(13)


def errors_of_induction(reduce, prior, reduced, seen, additions, log_ratios):
    """ΔF before any draw, and then the error in its step for each draw that may follow the data `seen`.

    Each such draw adds a row of `additions` to the parameters, and should add one of `log_ratios` to ΔF.
    """
    start = reduce(prior, prior, reduced).log_bayes_factor
    now = reduce(prior, prior + seen, reduced).log_bayes_factor
    following = reduce(prior[:, None], (prior + seen)[:, None] + additions, reduced[:, None])
    steps = following.log_bayes_factor - now[:, None]
    return np.concatenate([start[:, None], steps - log_ratios], axis=-1)


def errors_against_the_urn(reduce, prior, reduced, counts):
    """The predictive probabilities of a Dirichlet prior are those of Pólya's urn."""
    log_ratios = np.log(normalise(reduced + counts) / normalise(prior + counts))
    additions = np.eye(counts.shape[-1], dtype=int)
    return errors_of_induction(reduce, prior, reduced, counts, additions, log_ratios)


def opposite_sign(prior, full, reduced):
    found = reduce_dirichlet(prior, full, reduced)
    return Reduction(-found.log_bayes_factor, found.posterior)


def prior_not_subtracted(prior, full, reduced):
    """The four log beta functions, with `full + reduced` for the reduced posterior."""
    terms = log_beta(prior) - log_beta(reduced) + log_beta(full + reduced) - log_beta(full)
    return Reduction(terms, full + reduced)


@control("full minus reduced", reduce=opposite_sign)
@control("full prior left in the reduced posterior", reduce=prior_not_subtracted)
def dirichlet(prior, reduced, counts, reduce=reduce_dirichlet):
    """The formula in beta functions, draw by draw, and its posterior against counting afresh."""
    found = reduce(prior, prior + counts, reduced)
    return {
        "error in ΔF": errors_against_the_urn(reduce, prior, reduced, counts),
        "relative error in the posterior": found.posterior / (reduced + counts) - 1,
    }


def rate_read_as_scale(prior, full, reduced):
    misread = prior ** [1.0, -1.0]
    return reduce_gamma(misread, misread + (full - prior), reduced ** [1.0, -1.0])


def log_negative_binomial(parameters):
    """The log probability that the next Poisson count is 0, 1, 2 and so on, under Gamma(shape, rate)."""
    shape, rate = parameters[:, :1], parameters[:, 1:]
    of_zero = shape * np.log(rate / (rate + 1))
    counts = POISSON_COUNTS[1:]
    over_the_last = np.log((shape + counts - 1) / (counts * (rate + 1)))
    return np.concatenate([of_zero, over_the_last], axis=-1).cumsum(axis=-1)


@control("beta: full minus reduced", beta=opposite_sign)
@control("gamma: rate read as a scale", gamma=rate_read_as_scale)
def beta_and_gamma(prior, reduced, counts, beta=reduce_beta, gamma=reduce_gamma):
    """Both closed forms, draw by draw.

    For the beta, `counts` are the successes and failures so far. For the gamma they are the total of the
    Poisson counts, and how many there were.
    """
    additions = np.array([[count, 1] for count in POISSON_COUNTS])
    direct = log_negative_binomial(reduced + counts) - log_negative_binomial(prior + counts)
    return {
        "beta: error in ΔF": errors_against_the_urn(beta, prior, reduced, counts),
        "gamma: error in ΔF": errors_of_induction(gamma, prior, reduced, counts, additions, direct),
    }


def as_one_trial(prior, full, reduced, trials):
    return reduce_categorical(prior, full, reduced)


def posterior_not_reweighted(prior, full, reduced, trials):
    return Reduction(reduce_multinomial(prior, full, reduced, trials).log_bayes_factor, full)


@control("number of trials left out", reduce=as_one_trial)
@control("full posterior kept", reduce=posterior_not_reweighted)
def categorical_and_multinomial(n, trials, prior, likelihood, reduced, reduce=reduce_multinomial):
    """The closed form against a sum over every sequence of trials. One trial is the categorical case."""
    reduced = nested(prior, reduced)
    found = reduce(prior, posterior(prior, likelihood), reduced, trials)
    sequences = np.array(list(product(range(n), repeat=trials)))
    before, after = ((p * likelihood)[:, sequences].prod(axis=-1) for p in (prior, reduced))
    shares = after @ tally(sequences, n) / (trials * after.sum(axis=-1, keepdims=True))
    return {
        "error in ΔF": found.log_bayes_factor - np.log(after.sum(axis=-1) / before.sum(axis=-1)),
        "error in the posterior": np.abs(found.posterior - shares).max(axis=-1),
    }
