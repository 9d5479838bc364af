import math

import numpy as np
import pytest
from scipy.special import entr, rel_entr, softmax

from claimbook_models.expected_free_energy import (
    ambiguity,
    epistemic_value,
    expected_free_energy,
    outcome_posteriors,
    policy_distribution,
    pragmatic_value,
    risk,
)


@pytest.mark.parametrize(("n", "m"), [(2, 2), (3, 5), (6, 2)])
def test_every_term_matches_scipy(n, m):
    rng = np.random.default_rng(0)
    states, sensor = rng.dirichlet(np.ones(n), 50), rng.dirichlet(np.ones(m), n)
    preferences = rng.dirichlet(np.ones(m))
    outcomes = states @ sensor
    expected_risk, expected_ambiguity = (
        rel_entr(outcomes, preferences).sum(axis=1),
        states @ entr(sensor).sum(axis=1),
    )
    information = rel_entr(states[..., None] * sensor, states[..., None] * outcomes[:, None]).sum(axis=(1, 2))
    assert risk(states, sensor, preferences) == pytest.approx(expected_risk)
    assert ambiguity(states, sensor) == pytest.approx(expected_ambiguity)
    assert expected_free_energy(states, sensor, preferences) == pytest.approx(
        expected_risk + expected_ambiguity
    )
    assert epistemic_value(states, sensor) == pytest.approx(information)
    assert pragmatic_value(states, sensor, preferences) == pytest.approx(outcomes @ np.log(preferences))


def test_an_impossible_outcome_leaves_the_belief_alone():
    assert outcome_posteriors([0.25, 0.75], [[1, 0, 0], [0, 1, 0]]).tolist() == [[1, 0], [0, 1], [0.25, 0.75]]


def test_a_forbidden_outcome_costs_infinity_only_if_it_can_happen():
    assert expected_free_energy([[1, 0], [0.5, 0.5]], np.eye(2), [1, 0]).tolist() == [0, math.inf]


def test_policy_distribution_is_a_softmax_that_does_not_overflow():
    scores = np.random.default_rng(0).normal(1000, 3, (20, 4))
    assert policy_distribution(scores, 2.5) == pytest.approx(softmax(-2.5 * scores, axis=-1))
    assert policy_distribution([1, 1, math.inf], 1).tolist() == [0.5, 0.5, 0]


@pytest.mark.parametrize(
    ("scores", "precision", "message"),
    [([1, 2], 0, "precision"), ([1, math.nan], 1, "NaN"), ([math.inf, math.inf], 1, "finite")],
)
def test_policy_distribution_refuses(scores, precision, message):
    with pytest.raises(ValueError, match=message):
        policy_distribution(scores, precision)


def test_policy_distribution_takes_a_precision_for_each_row():
    probabilities = policy_distribution([0, math.log(2)], [1, 2])
    assert probabilities[:, 0] == pytest.approx([2 / 3, 4 / 5])
