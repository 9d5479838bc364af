"""Step 3 of the loop: the two forms of expected free energy, and what their terms mean."""

import numpy as np

from checks.na02.fixtures import difference
from claimbook import Certified, Divergence, Squares, control
from claimbook_models.expected_free_energy import (
    ambiguity,
    epistemic_value,
    expected_free_energy,
    outcome_posteriors,
    pragmatic_value,
    predicted_outcomes,
    risk,
)
from claimbook_models.information import conditional_entropy, expected_log, kl_divergence
from claimbook_models.probability import constant, joint_distribution, normalise, posterior


def reversed_risk(states, likelihood, preferences):
    return kl_divergence(preferences, predicted_outcomes(states, likelihood))


def entropy_of_states(states, likelihood):
    return conditional_entropy(joint_distribution(states, likelihood).mT)


def expected_log_likelihood(states, likelihood):
    return -ambiguity(states, likelihood)


def parts_of_each_term(joint, likelihood, preferences):
    """Risk is a divergence. Ambiguity is a mean of -ln p, which is the sum of p - 1 - ln p and 1 - p."""
    in_risk, in_ambiguity = np.eye(2, dtype=int)[:, None, :, None]
    weights, p = in_ambiguity[..., None] * joint[:, None], likelihood[:, None]
    return (
        Divergence(joint.sum(axis=-2)[:, None], preferences[:, None], in_risk),
        Divergence(1, p, weights),
        Squares(1, weights * (1 - p)),
    )


@control("risk taken as KL(preferred ‖ predicted)", risk=reversed_risk)
@control("ambiguity taken as the entropy of the states given the outcome", ambiguity=entropy_of_states)
@control("minus sign of the entropy lost", ambiguity=expected_log_likelihood)
def risk_plus_ambiguity(states, likelihood, preferences, risk=risk, ambiguity=ambiguity):
    """The two terms, against one expectation over states and outcomes of ln q(o) - ln p(o|C) - ln p(o|s)."""
    joint = joint_distribution(states, likelihood)
    predicted, preferred, sensed = (
        expected_log(joint, values, axis=(-2, -1))
        for values in (joint.sum(axis=-2, keepdims=True), preferences[:, None], likelihood)
    )
    terms = np.stack([risk(states, likelihood, preferences), ambiguity(states, likelihood)], axis=-1)
    return {
        "residual": difference(terms.sum(axis=-1), predicted - preferred - sensed),
        "each term": Certified(terms, *parts_of_each_term(joint, likelihood, preferences)),
    }


@control("sign of the epistemic term flipped", sign=+1)
def two_forms(states, likelihood, preferences, sign=-1):
    """Risk plus ambiguity, which needs no posterior, less the form built from one posterior per outcome."""
    by_value = sign * epistemic_value(states, likelihood) - pragmatic_value(states, likelihood, preferences)
    return {"residual": difference(expected_free_energy(states, likelihood, preferences), by_value)}


@control("q(s|o,π) is the exact conditional of the stated joint", updated=1.0)
def poor_posterior(states, likelihood, preferences, updated=0.5):
    """The two forms of G, when the agent's posterior goes only part of the way from prediction to Bayes."""
    before = states[:, None]
    after = updated * outcome_posteriors(states, likelihood) + (1 - updated) * before
    gain = np.vecdot(predicted_outcomes(states, likelihood), kl_divergence(after, before))
    by_value = -gain - pragmatic_value(states, likelihood, preferences)
    return {
        "difference between the forms": abs(expected_free_energy(states, likelihood, preferences) - by_value)
    }


def below_the_greatest(nats, symbols):
    return np.log(constant(symbols, like=nats)) - nats


@control("high means 2 nats or more", shortfall=lambda nats, symbols: np.maximum(2 - nats, 0))
def ambiguous_sensors(m, states, likelihood, shortfall=below_the_greatest):
    """What a sensor of m symbols tells, against how far its ambiguity is from being high."""
    gain = epistemic_value(states, likelihood)
    return {"information gain less the shortfall": gain - shortfall(ambiguity(states, likelihood), m)}


def sharpened(preferences, weight):
    return normalise(preferences ** weight[:, None])


@control("the preferences may be tuned", tuned=sharpened)
def exchange_rate(
    first, second, likelihood, preferences, weight, tuned=lambda preferences, weight: preferences
):
    """The lead of one policy over another, by a score with a weight on pragmatic value and by G."""

    def weighted(states):
        return -epistemic_value(states, likelihood) - weight * pragmatic_value(
            states, likelihood, preferences
        )

    def g(states):
        return expected_free_energy(states, likelihood, tuned(preferences, weight))

    return {"lead that G cannot match": abs(weighted(first) - weighted(second) - (g(first) - g(second)))}


def binary_sensor(reliability):
    row = np.stack([reliability, 1 - reliability], axis=-1)
    return np.stack([row, row[:, ::-1]], axis=-2)


@control("a cue that is never certain", blur=lambda reliability: (reliability + 0.5) / 2)
def gain_after_a_look(reliability, payout, blur=lambda reliability: reliability):
    """Read the T-maze's cue once, from even odds. Then take the most that it or an arm can still tell."""
    cue, arm = binary_sensor(blur(reliability)), binary_sensor(payout)
    belief = posterior([0.5, 0.5], cue[..., 0])
    return {"best information gain": np.maximum(epistemic_value(belief, cue), epistemic_value(belief, arm))}
