"""Step 3 of the loop: the two forms of expected free energy, and what their terms mean."""

import numpy as np

from checks.na02.fixtures import difference, random_policies
from checks.sampling import distributions, pooled
from claimbook import Cases, control
from claimbook_models.expected_free_energy import (
    ambiguity,
    epistemic_value,
    expected_free_energy,
    outcome_posteriors,
    pragmatic_value,
    predicted_outcomes,
    risk,
)
from claimbook_models.information import (
    conditional_entropy,
    entropy,
    expected_log,
    kl_divergence,
    to_bits,
)
from claimbook_models.probability import joint_distribution


def reversed_risk(states, likelihood, preferences):
    return kl_divergence(preferences, predicted_outcomes(states, likelihood))


def entropy_of_states(states, likelihood):
    return conditional_entropy(joint_distribution(states, likelihood).mT)


def expected_log_likelihood(states, likelihood):
    return -ambiguity(states, likelihood)


@control("risk taken as KL(preferred ‖ predicted)", risk=reversed_risk)
@control("ambiguity taken as the entropy of the states given the outcome", ambiguity=entropy_of_states)
@control("minus sign of the entropy lost", ambiguity=expected_log_likelihood)
def risk_plus_ambiguity(rng, risk=risk, ambiguity=ambiguity):
    """The two terms, against one expectation over states and outcomes of ln q(o) - ln p(o|C) - ln p(o|s)."""

    def measure(states, likelihood, preferences):
        joint = joint_distribution(states, likelihood)
        predicted, preferred, sensed = (
            expected_log(joint, values, axis=(-2, -1))
            for values in (joint.sum(axis=-2, keepdims=True), preferences[:, None], likelihood)
        )
        terms = risk(states, likelihood, preferences), ambiguity(states, likelihood)
        inputs = {"states": states, "likelihood": likelihood, "preferences": preferences}
        return {
            "residual": Cases(difference(sum(terms), predicted - preferred - sensed), **inputs),
            "smaller term": Cases(np.minimum(*terms), **inputs),
        }

    return pooled(measure(**batch) for batch in random_policies(rng, 20_000))


@control("sign of the epistemic term flipped", sign=+1)
def two_forms(rng, sign=-1):
    """Risk plus ambiguity, which needs no posterior, less the form built from one posterior per outcome."""

    def measure(**model):
        by_value = sign * epistemic_value(model["states"], model["likelihood"]) - pragmatic_value(**model)
        return {"residual": Cases(difference(expected_free_energy(**model), by_value), **model)}

    return pooled(measure(**batch) for batch in random_policies(rng, 20_000))


@control("q(s|o,π) is the exact conditional of the stated joint", updated=1.0)
def poor_posterior(rng, updated=0.5):
    """The two forms of G, when the agent's posterior goes only part of the way from prediction to Bayes."""

    def measure(states, likelihood, preferences):
        before = states[:, None]
        after = updated * outcome_posteriors(states, likelihood) + (1 - updated) * before
        gain = np.vecdot(predicted_outcomes(states, likelihood), kl_divergence(after, before))
        by_value = -gain - pragmatic_value(states, likelihood, preferences)
        apart = np.abs(expected_free_energy(states, likelihood, preferences) - by_value)
        return {"difference between the forms": Cases(apart, states=states, likelihood=likelihood)}

    return pooled(measure(**batch) for batch in random_policies(rng, 10_000, zero_preferences=False))


@control("high means above 2 nats", high=lambda ambiguity, outcome_entropy: ambiguity > 2)
def ambiguous_sensors(rng, high=lambda ambiguity, outcome_entropy: ambiguity > outcome_entropy - 0.1):
    """What sensors of high ambiguity tell about two equally likely states, from explicit posteriors.

    The sensors have 16 symbols. One gives each state 8 symbols of its own, one always shows the same symbol,
    and the rest are random, blurred to a random degree.
    """
    private, constant = np.kron(np.eye(2), np.full(8, 1 / 8)), np.eye(16)[[0, 0]]
    sharp, blur = distributions(rng, 20_000, 2, 16), rng.random((20_000, 1, 1))
    sensors = np.concatenate([[private, constant], (1 - blur) * sharp + blur * sharp[:, :1]])
    states = np.array([0.5, 0.5])
    ambiguities = ambiguity(states, sensors)
    chosen = high(ambiguities, entropy(predicted_outcomes(states, sensors)))
    gain = epistemic_value(states, sensors[chosen])
    return {"information gain": Cases(gain, ambiguity=ambiguities[chosen], sensor=sensors[chosen])}


@control("information gain counted in bits", unit=to_bits)
def exchange_rate(rng, unit=np.asarray):
    """Fit risk plus ambiguity by least squares, with a free weight on each of the two values."""
    scores, values = [], []
    for model in random_policies(rng, 10_000, zero_preferences=False):
        scores.append(expected_free_energy(**model))
        values.append([unit(epistemic_value(model["states"], model["likelihood"])), pragmatic_value(**model)])
    minus_g, values = -np.hstack(scores), np.hstack(values).T
    weights = np.linalg.lstsq(values, minus_g)[0]
    return {
        "fitted weights": Cases(weights, term=["epistemic", "pragmatic"]),
        "misfit": values @ weights - minus_g,
    }
