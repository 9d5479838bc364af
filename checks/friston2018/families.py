"""The closed forms beyond the Gaussian, each against evidences computed without it."""

from fractions import Fraction
from itertools import product

import numpy as np

from checks.friston2018.fixtures import discrete_models, tally, urn
from checks.sampling import pooled
from claimbook import Cases, control
from claimbook_models.probability import posterior
from claimbook_models.reduction.conjugate import reduce_beta, reduce_dirichlet, reduce_gamma
from claimbook_models.reduction.discrete import reduce_categorical, reduce_multinomial
from claimbook_models.reduction.result import Reduction


def opposite_sign(prior, full, reduced):
    found = reduce_dirichlet(prior, full, reduced)
    return Reduction(-found.log_bayes_factor, found.posterior)


def prior_not_subtracted(prior, full, reduced):
    return Reduction(reduce_dirichlet(prior, full, reduced).log_bayes_factor, full + reduced)


def against_the_urn(rng, reduce, count, size, length):
    """A Dirichlet reduction's errors, with concentrations from e^-16 to e^4.

    The evidence for a sequence is the product of its draws' predictive probabilities, and the posterior mean
    of an outcome's probability is the predictive probability that it comes next.
    """
    prior, reduced = np.exp(rng.uniform(-16, 4, (2, count, size)))
    draws = rng.integers(size, size=(count, length + 1))
    counts, following = tally(draws[:, :-1], size), draws[:, -1]
    found = reduce(prior, prior + counts, reduced)
    before, after = urn(prior, draws), urn(reduced, draws)
    mean = found.posterior[np.arange(count), following] / found.posterior.sum(axis=-1)
    inputs = {"prior": prior, "reduced_prior": reduced, "counts": counts}
    return {
        "error in ΔF": Cases(found.log_bayes_factor - np.log(after / before)[:, :-1].sum(axis=-1), **inputs),
        "relative error in the posterior mean": Cases(mean / after[:, -1] - 1, **inputs),
    }


@control("full minus reduced", reduce=opposite_sign)
@control("full prior left in the reduced posterior", reduce=prior_not_subtracted)
def dirichlet(rng, reduce=reduce_dirichlet):
    """The formula in beta functions, against products of predictive probabilities (Pólya's urn)."""
    prior, reduced = np.array([[Fraction(1)] * 3]), np.array([[Fraction(1), Fraction(1), Fraction(1, 8)]])
    draws = np.array([[0] * 5 + [1] * 3])
    exact = (urn(reduced, draws) / urn(prior, draws)).prod()
    found = np.exp(reduce(prior, prior + tally(draws, 3), reduced).log_bayes_factor[0])
    shapes = ((2, 1), (3, 8), (4, 3), (10, 30))
    return {
        **pooled(against_the_urn(rng, reduce, 3000, *shape) for shape in shapes),
        "exact Bayes factor in the example": exact,
        "relative error in the example": found / exact - 1,
    }


def rate_read_as_scale(prior, full, reduced):
    misread = prior ** [1.0, -1.0]
    return reduce_gamma(misread, misread + (full - prior), reduced ** [1.0, -1.0])


def poisson_log_evidence(prior, data):
    """The sum of the log negative-binomial probabilities of each count, given those before it."""
    (shape, rate), total = prior.T, 0
    for count in data.T:
        steps = np.arange(count.max())
        rising = np.log((shape[:, None] + steps) / (steps + 1)).sum(axis=-1, where=steps < count[:, None])
        total += rising + shape * np.log(rate / (rate + 1)) - count * np.log1p(rate)
        shape, rate = shape + count, rate + 1
    return total


def poisson_evidence_by_quadrature(shape, rate, data):
    """The evidence, up to a constant, integrated over the log of the Poisson mean with no gamma function."""
    mean = np.exp(np.linspace(-25, 5, 601))
    prior = mean**shape * np.exp(-rate * mean)
    return np.average(mean ** sum(data) * np.exp(-len(data) * mean), weights=prior)


@control("beta: full minus reduced", beta=opposite_sign)
@control("gamma: rate read as a scale", gamma=rate_read_as_scale)
def beta_and_gamma(rng, beta=reduce_beta, gamma=reduce_gamma):
    """Both closed forms against products of predictive probabilities, and one gamma against quadrature."""

    def gamma_batch(length):
        prior, reduced = np.exp(rng.uniform(-8, 4, (2, 4000, 2)))
        data = rng.poisson(2, (4000, length))
        full = prior + np.stack([data.sum(axis=-1), np.full(4000, length)], axis=-1)
        direct = poisson_log_evidence(reduced, data) - poisson_log_evidence(prior, data)
        error = gamma(prior, full, reduced).log_bayes_factor - direct
        return {"gamma: error in ΔF": Cases(error, prior=prior, reduced_prior=reduced, data=data)}

    coins = pooled(against_the_urn(rng, beta, 4000, 2, length) for length in (1, 7, 30))
    change = gamma(*np.array([[2, 1], [8, 5], [6, 4]])).log_bayes_factor
    after, before = (poisson_evidence_by_quadrature(*prior, data=(2, 0, 3, 1)) for prior in ((6, 4), (2, 1)))
    return {
        "beta: error in ΔF": coins["error in ΔF"],
        "beta: Bayes factor in the example": np.exp(beta([1, 1], [2, 7], [2, 8]).log_bayes_factor),
        **pooled(map(gamma_batch, (1, 4, 10))),
        "gamma: ΔF in the example": change,
        "gamma: error against quadrature": change - np.log(after / before),
    }


def as_one_trial(prior, full, reduced, trials):
    return reduce_categorical(prior, full, reduced)


def posterior_not_reweighted(prior, full, reduced, trials):
    return Reduction(reduce_multinomial(prior, full, reduced, trials).log_bayes_factor, full)


@control("number of trials left out", reduce=as_one_trial)
@control("full posterior kept", reduce=posterior_not_reweighted)
def categorical_and_multinomial(rng, reduce=reduce_multinomial):
    """The closed form against a sum over every sequence of trials. One trial is the categorical case."""

    def batch(size, trials):
        prior, likelihood, reduced = discrete_models(rng, 2000, size)
        found = reduce(prior, posterior(prior, likelihood), reduced, trials)
        sequences = np.array(list(product(range(size), repeat=trials)))
        before, after = ((p * likelihood)[:, sequences].prod(axis=-1) for p in (prior, reduced))
        shares = after @ tally(sequences, size) / (trials * after.sum(axis=-1, keepdims=True))
        direct = np.log(after.sum(axis=-1) / before.sum(axis=-1))
        inputs = {
            "prior": prior,
            "likelihood": likelihood,
            "reduced_prior": reduced,
            "trials": [trials] * 2000,
        }
        return {
            "error in ΔF": Cases(found.log_bayes_factor - direct, **inputs),
            "error in the posterior": Cases(np.abs(found.posterior - shares).max(axis=-1), **inputs),
        }

    example = reduce([1 / 2, 1 / 3, 1 / 6], [6 / 25, 2 / 5, 9 / 25], [1 / 10, 1 / 5, 7 / 10], 3)
    return {
        **pooled(batch(*shape) for shape in ((2, 1), (3, 1), (8, 1), (2, 6), (3, 3), (5, 2))),
        "Bayes factor in the example": np.exp(example.log_bayes_factor),
    }
