"""Expected free energy G of one time step, its two decompositions, and the softmax over policies.

`states` is the prediction q(s|π), `likelihood[..., s, o]` is p(o|s), and `preferences` is p(o|C).
"""

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.information import cross_entropy, entropy, kl_divergence
from claimbook_models.probability import Array, as_distribution, joint_distribution, normalise


def predicted_outcomes(states: ArrayLike, likelihood: ArrayLike) -> Array:
    """q(o|π)."""
    outcomes: Array = joint_distribution(states, likelihood).sum(axis=-2)
    return outcomes


def outcome_posteriors(states: ArrayLike, likelihood: ArrayLike) -> Array:
    """q(s|o, π) as `[..., o, s]`. An outcome that cannot happen leaves the belief as it was."""
    joint = joint_distribution(states, likelihood).mT
    possible = joint.sum(axis=-1, keepdims=True) > 0
    return normalise(np.where(possible, joint, np.asarray(states)[..., None, :]))


def risk(states: ArrayLike, likelihood: ArrayLike, preferences: ArrayLike) -> Array:
    """KL(q(o|π) || p(o|C))."""
    return kl_divergence(predicted_outcomes(states, likelihood), as_distribution(preferences, "preferences"))


def ambiguity(states: ArrayLike, likelihood: ArrayLike) -> Array:
    """The entropy of p(o|s), averaged over the predicted states."""
    return np.asarray(np.vecdot(as_distribution(states, "states"), entropy(likelihood)))


def expected_free_energy(states: ArrayLike, likelihood: ArrayLike, preferences: ArrayLike) -> Array:
    """G, as risk plus ambiguity."""
    return risk(states, likelihood, preferences) + ambiguity(states, likelihood)


def epistemic_value(states: ArrayLike, likelihood: ArrayLike) -> Array:
    """The information gain: how far the belief will move, averaged over the predicted outcomes."""
    moves = kl_divergence(outcome_posteriors(states, likelihood), np.asarray(states)[..., None, :])
    return np.asarray(np.vecdot(predicted_outcomes(states, likelihood), moves))


def pragmatic_value(states: ArrayLike, likelihood: ArrayLike, preferences: ArrayLike) -> Array:
    """The mean of ln p(o|C) over the predicted outcomes."""
    return -cross_entropy(predicted_outcomes(states, likelihood), as_distribution(preferences, "preferences"))


def policy_distribution(scores: ArrayLike, precision: ArrayLike) -> Array:
    """softmax(-γG) over the policies along the last axis. A policy of infinite G gets probability 0.

    `precision` has no axis of policies: an array of precisions gives one distribution for each.
    """
    gamma = np.asarray(precision, dtype=np.float64)
    if not ((gamma > 0) & (gamma < np.inf)).all():
        raise ValueError(f"precision must be positive and finite, but is {gamma}")
    g = np.asarray(scores, dtype=np.float64)
    best = g.min(axis=-1, keepdims=True)
    if not np.isfinite(best).all():
        raise ValueError("the lowest score must be finite, and none may be NaN")
    return normalise(np.exp(-gamma[..., None] * (g - best)))
