"""Markov chains, against SciPy's null space and hand-solved cases."""

from fractions import Fraction as F

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import null_space

from claimbook_models.automata.markov import ladder, spectral_gap, stationary_law


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_stationary_law_spans_the_left_null_space(size):
    rng = np.random.default_rng(size)
    # Each chain of the batch has its own zeros, and a cycle to keep it irreducible.
    chains = rng.random((3, 10, size, size)) * (rng.random((3, 10, size, size)) < 0.3)
    chains += np.roll(np.eye(size), 1, axis=1)
    chains /= chains.sum(axis=-1, keepdims=True)
    before = chains.copy()
    laws = stationary_law(chains)
    assert (chains == before).all()
    for index in np.ndindex(3, 10):
        (kernel,) = null_space(chains[index].T - np.eye(size), rcond=1e-10).T
        assert_allclose(laws[index], kernel / kernel.sum(), rtol=1e-10)


def test_fractions_stay_exact_without_detailed_balance():
    law = stationary_law([[0, 1, 0], [0, 0, 1], [F(1, 3), F(2, 3), 0]])
    assert law.tolist() == [F(1, 7), F(3, 7), F(3, 7)]


def test_an_exact_chain_of_plain_integers_gives_fractions():
    assert stationary_law(np.roll(np.eye(3, dtype=object), 1, axis=1)).tolist() == [F(1, 3)] * 3


def test_a_transient_state_has_weight_zero():
    assert stationary_law([[1, 0], [F(1, 2), F(1, 2)]]).tolist() == [1, 0]


def test_tiny_weights_keep_their_relative_accuracy():
    law = stationary_law(ladder(20, 5e-11, 0.5))
    assert_allclose(law[1:] / law[:-1], 1e-10, rtol=1e-14)


def test_ladder_holds_back_steps_off_its_ends():
    assert (ladder(3, F(1, 4), F(1, 2)) * 4).tolist() == [[3, 1, 0], [2, 1, 1], [0, 2, 2]]


def test_gap_of_two_states_is_known_in_closed_form():
    up, down = np.random.default_rng(0).random((2, 100))
    chains = np.moveaxis([[1 - up, up], [down, 1 - down]], -1, 0)
    assert_allclose(spectral_gap(chains), 1 - np.abs(1 - up - down), atol=1e-14)


@pytest.mark.parametrize("chain", [np.eye(2), np.roll(np.eye(3), 1, axis=1)], ids=["reducible", "periodic"])
def test_a_chain_that_does_not_converge_has_no_gap(chain):
    assert spectral_gap(chain) == pytest.approx(0, abs=1e-14)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: stationary_law(np.eye(2)), "state 1 never reaches state 0"),
        (lambda: stationary_law([[0.5, 0.5]]), "must be square"),
        (lambda: stationary_law([[0.5, 0.4], [0.5, 0.5]]), "sums to 0.9"),
        (lambda: spectral_gap([[1]]), "no second eigenvalue"),
        (lambda: ladder(3, 0.7, 0.7), "1 - up - down must lie between 0 and 1"),
        (lambda: ladder(3, np.nan, 0.1), "up must lie between 0 and 1"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
