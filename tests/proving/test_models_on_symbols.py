"""The library's own code is proved as it stands, and a slip in each statement is not."""

import numpy as np
import pytest
from proving.running_checks import proved

from claimbook.proving.statements import GaveUp
from claimbook_models import blankets, channels, semantic, thermodynamics
from claimbook_models import expected_free_energy as efe
from claimbook_models.automata import markov, tsetlin
from claimbook_models.free_energy import accuracy, complexity, surprisal, variational_free_energy
from claimbook_models.information import (
    conditional_entropy,
    entropy,
    kl_divergence,
    mutual_information,
    to_bits,
)
from claimbook_models.mixtures import State
from claimbook_models.probability import joint_distribution, normalise, posterior
from claimbook_models.reduction.conjugate import reduce_dirichlet
from claimbook_models.reduction.discrete import reduce_categorical
from claimbook_models.reduction.gaussian import reduce_gaussian, savage_dickey
from claimbook_models.reduction.linear import fit_linear
from claimbook_models.reduction.mean_field import update_factor
from claimbook_models.reduction.normal import Gaussian, matvec

STATEMENTS = {}


def statement(sign, **inputs):
    """The function returns two sides, the second of which is positive somewhere."""

    def register(function):
        STATEMENTS[function.__name__] = function, sign, inputs
        return function

    return register


OBSERVATION = {"q": ("sparse", 8), "prior": ("distribution", 8), "likelihood": ("share", 8)}
MIXTURE = {
    "p": ("distribution", 4),
    "w": ("distribution", 4),
    "l": ("distribution", 4, 4),
    "c": ("distribution", 4, 4),
}
LABELS = {"source": ("distribution", 3), "channel": ("distribution", 3, 3), "truth": ("share", 3, 3)}
LEVELS = {"p": ("sparse", 4), "energies": ("real", 4), "temperature": ("positive",)}


@statement("==", **OBSERVATION)
def divergence_plus_surprisal(q, prior, likelihood):
    gap = kl_divergence(q, posterior(prior, likelihood))
    return variational_free_energy(q, prior, likelihood), gap + surprisal(prior, likelihood)


@statement("==", **OBSERVATION)
def complexity_minus_accuracy(q, prior, likelihood):
    return variational_free_energy(q, prior, likelihood), complexity(q, prior) - accuracy(q, likelihood)


@statement(">=", **OBSERVATION)
def bound_on_surprisal(q, prior, likelihood):
    return to_bits(variational_free_energy(q, prior, likelihood)), to_bits(surprisal(prior, likelihood))


@statement("==", p=("distribution", 3))
def bits(p):
    return to_bits(entropy(p)), -(p * np.log2(p)).sum(axis=-1)


@statement(">=", p=("sparse", 6))
def greatest_entropy(p):
    return np.log(np.ones_like(p).sum(axis=-1)), entropy(p)


@statement(">=", p=("sparse", 9))
def conditioning_lowers_entropy(p):
    joint = p.reshape(-1, 3, 3)
    return entropy(joint.sum(axis=-2)), conditional_entropy(joint)


@statement(">=", p=("sparse", 3), channel=("sparse", 3, 3))
def information_is_below_entropy(p, channel):
    return entropy(p), mutual_information(joint_distribution(p, channel))


@statement(">=", p=("sparse", 3), q=("distribution", 3), channel=("distribution", 3, 3))
def data_processing(p, q, channel):
    return kl_divergence(p, q), kl_divergence(matvec(channel.mT, p), matvec(channel.mT, q))


@statement("==", **MIXTURE)
def rate_minus_fidelity(source, weights, likelihoods, channel):
    state = State.of(source, weights, likelihoods, channel).m1_step()
    return state.difference, state.lu_f - conditional_entropy(state.joint.mT)


@statement(">=", **MIXTURE)
def mixture_bound(source, weights, likelihoods, channel):
    state = State.of(source, weights, likelihoods, channel)
    return state.free_energy, state.surprisal


@statement("==", p=("distribution", 3), w=("distribution", 3), l=("distribution", 3, 3))
def bound_is_tight_after_an_e_step(source, weights, likelihoods):
    state = State.of(source, weights, likelihoods)
    return state.free_energy, state.surprisal


@statement(">=", **LABELS)
def semantic_below_shannon(source, channel, truth):
    joint = joint_distribution(source, channel)
    return mutual_information(joint), semantic.semantic_information(joint, truth)


@statement("==", source=("distribution", 3), channel=("distribution", 3, 2))
def matched_truth(source, channel):
    joint = joint_distribution(source, channel)
    return mutual_information(joint), semantic.semantic_information(joint, semantic.learn_truth(joint))


@statement("==", s=("distribution", 3), a=("distribution", 3, 3), c=("distribution", 3))
def two_forms_of_expected_free_energy(states, likelihood, preferences):
    value = efe.epistemic_value(states, likelihood) + efe.pragmatic_value(states, likelihood, preferences)
    return -value, efe.expected_free_energy(states, likelihood, preferences)


@statement("==", g=("real", 4), precision=("positive",), shift=("real",))
def policies_ignore_a_shift(g, precision, shift):
    return efe.policy_distribution(g + shift, precision), efe.policy_distribution(g, precision)


@statement(">=", **LEVELS)
def boltzmann_law_has_least_free_energy(p, energies, temperature):
    best = thermodynamics.boltzmann(energies, temperature)
    return tuple(np.vecdot(law, energies) - temperature * entropy(law) for law in (p, best))


@statement(">=", **LABELS, s=("positive",))
def channel_of_greatest_entropy(source, channel, truth, s):
    best = channels.max_entropy_channel(np.log(truth), s)
    return tuple(entropy(law) + s * np.vecdot(law, np.log(truth)) for law in (best, channel))


@statement("==", p=("distribution", 2), score=("real", 2, 2), s=("positive",), q=("distribution", 2))
def rate_of_a_coding(source, score, s, q):
    coding = channels.iterate(source, score, s, steps=1, start=q)[0]
    parametric = s * coding.fidelity - np.vecdot(source, coding.log_partition)
    return parametric - kl_divergence(coding.marginal, q), coding.rate


@statement("==", p1=("inner",), p2=("inner",))
def automaton_follows_gibbs(p1, p2):
    automaton = tsetlin.Automaton(4, p1, p2)
    return markov.stationary_law(automaton.transitions), normalise(np.exp(-automaton.levels))


@statement("==", joint=("positive", 2, 2), a=("distribution", 2), b=("distribution", 2))
def mean_field_update(joint, a, b):
    return update_factor(joint, [a, b], 0), normalise((joint ** b[:, None]).prod(axis=-1))


@statement("==", prior=("distribution", 5), likelihood=("share", 5), reduced=("sparse", 5))
def categorical_reduction(prior, likelihood, reduced):
    found = reduce_categorical(prior, posterior(prior, likelihood), reduced)
    return found.log_bayes_factor, surprisal(prior, likelihood) - surprisal(reduced, likelihood)


@statement("==", prior=("positive", 4), reduced=("positive", 4))
def dirichlet_reduction(prior, reduced):
    draws = [0, 1, 0, 3, 0, 1, 2, 0]

    def urn(balls):
        balls, evidence = np.array(balls), 1
        for drawn in draws:
            evidence = evidence * balls[:, drawn] / balls.sum(axis=-1)
            balls[:, drawn] += 1
        return np.log(evidence)

    return reduce_dirichlet(prior, prior + np.bincount(draws), reduced).log_bayes_factor, urn(reduced) - urn(
        prior
    )


def gaussians(size, *names):
    return {f"{name}{kind}": (kind, size) for name in names for kind in ("real", "covariance")}


@statement("==", **gaussians(3, "prior", "reduced", "data"))
def gaussian_reduction(mean, covariance, reduced_mean, reduced_covariance, data, noise):
    def evidence(prior):
        return Gaussian(prior.mean, prior.covariance + noise).log_density(data)

    prior, reduced = Gaussian(mean, covariance), Gaussian(reduced_mean, reduced_covariance)
    gain = covariance @ np.linalg.inv(covariance + noise)
    full = Gaussian(mean + matvec(gain, data - mean), covariance - gain @ covariance)
    return reduce_gaussian(prior, full, reduced).log_bayes_factor, evidence(reduced) - evidence(prior)


@statement("==", **gaussians(2, "prior", "reduced"), design=("real", 2, 2), data=("real", 2))
def reduction_of_a_regression(mean, covariance, reduced_mean, reduced_covariance, design, data):
    full = fit_linear(design, data, Gaussian(mean, covariance), 0.25)
    reduced = fit_linear(design, data, Gaussian(reduced_mean, reduced_covariance), 0.25)
    found = reduce_gaussian(full.prior, full.posterior, reduced.prior)
    return found.log_bayes_factor, reduced.free_energy - full.free_energy


@statement("==", variances=("positive", 2), design=("real", 2, 2), data=("real", 2))
def point_null(variances, design, data):
    full = fit_linear(design, data, Gaussian.independent(0, variances))
    found = reduce_gaussian(full.prior, full.posterior, Gaussian.independent(0, variances * [0, 1]))
    return found.log_bayes_factor, savage_dickey(full.prior, full.posterior, [0])


@statement("==", covariance=("covariance", 3))
def information_of_a_partial_correlation(covariance):
    correlation = blankets.partial_correlations(covariance)[:, 0, 1]
    return blankets.conditional_information(covariance, [0], [1], [2]), -np.log(1 - correlation**2) / 2


@pytest.mark.parametrize("name", STATEMENTS)
def test_the_statement_is_proved(name):
    sides, sign, inputs = STATEMENTS[name]
    assert proved(lambda *arrays: np.subtract(*sides(*arrays)), sign, **inputs)


def test_a_large_channel_does_not_multiply_out():
    inputs = {"source": ("distribution", 7), "channel": ("distribution", 7, 7), "truth": ("share", 7, 7)}
    assert proved(lambda *arrays: np.subtract(*semantic_below_shannon(*arrays)), ">=", **inputs)


@pytest.mark.parametrize("name", STATEMENTS)
def test_its_slip_is_not(name):
    sides, sign, inputs = STATEMENTS[name]

    def slip(*arrays):
        left, right = sides(*arrays)
        return left - right * 1025 / 1024

    with pytest.raises(GaveUp, match=r"normal form|too large"):
        proved(slip, sign, **inputs)
