import math

import numpy as np
import pytest
from scipy.linalg import solve_continuous_lyapunov

from claimbook_models.blankets import (
    conditional_information,
    markov_blanket,
    network_covariance,
    partial_correlations,
    stationary_covariance,
)


def test_the_covariance_of_one_arrow():
    assert network_covariance([[0, 0], [2, 0]]) == pytest.approx(np.array([[1, 2], [2, 5]]))


@pytest.mark.parametrize("seed", range(10))
def test_a_blanket_is_parents_children_and_co_parents(seed):
    rng = np.random.default_rng(seed)
    arrows = np.tril(rng.random((7, 7)) < 0.3, -1)
    covariance = network_covariance(arrows * rng.uniform(0.3, 1, (7, 7)))
    moral = (arrows | arrows.T | arrows.T @ arrows) & ~np.eye(7, dtype=bool)
    assert [markov_blanket(covariance, node) for node in range(7)] == [
        np.flatnonzero(r).tolist() for r in moral
    ]


@pytest.mark.parametrize("size", [1, 2, 5])
def test_a_batch_of_steady_states_matches_scipy(size):
    rng = np.random.default_rng(0)
    drifts, noise = rng.uniform(-1, 1, (6, size, size)) - size * np.eye(size), rng.normal(size=(size, size))
    expected = [solve_continuous_lyapunov(drift, -2 * noise @ noise.T) for drift in drifts]
    assert stationary_covariance(drifts, noise @ noise.T) == pytest.approx(np.array(expected))


def test_partial_correlation_is_the_correlation_of_regression_residuals():
    data = np.random.default_rng(0).normal(size=(8, 4))
    residuals = data[:, :2] - data[:, 2:] @ np.linalg.lstsq(data[:, 2:], data[:, :2])[0]
    first, second = (residuals / np.linalg.norm(residuals, axis=0)).T
    assert partial_correlations(data.T @ data)[0, 1] == pytest.approx(first @ second)
    information = conditional_information(data.T @ data, [0], [1], [2, 3])
    assert information == pytest.approx(-math.log(1 - (first @ second) ** 2) / 2)


def test_information_given_nothing_is_mutual_information():
    assert conditional_information([[1, 0.6], [0.6, 1]], [0], [1], []) == pytest.approx(-math.log(0.8))


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="no steady state"):
        stationary_covariance([[-1, 2], [2, -1]], np.eye(2))
    with pytest.raises(ValueError, match="positive definite"):
        partial_correlations([[1, 2], [2, 1]])
    with pytest.raises(ValueError, match="square"):
        network_covariance(np.zeros((2, 3)))
    with pytest.raises(ValueError, match="disjoint"):
        conditional_information(np.eye(3), [0], [1], [1])
    with pytest.raises(ValueError, match="not a batch"):
        markov_blanket([np.eye(2), np.eye(2)], 0)
