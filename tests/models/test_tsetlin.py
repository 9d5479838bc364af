"""Tsetlin's automaton, against a matrix written by hand, exact balance and SciPy."""

from fractions import Fraction as F

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import xlogy

from claimbook_models.automata.markov import stationary_law
from claimbook_models.automata.tsetlin import Automaton, free_energy

EXAMPLE = Automaton(3, F(1, 5), F(3, 5))


def test_matrix_of_depth_two():
    chain = Automaton(2, F(1, 5), F(3, 5)).transitions
    assert (5 * chain).tolist() == [[4, 1, 0, 0], [4, 0, 1, 0], [0, 3, 0, 2], [0, 0, 3, 2]]


def test_certain_outcomes_are_exact():
    assert Automaton(1, 0, 1).transitions.tolist() == [[1, 0], [1, 0]]


def test_boltzmann_factors_are_exactly_stationary():
    rng = np.random.default_rng(0)
    for depth, a, b in rng.integers(1, [12, 97, 97], size=(50, 3)).tolist():
        automaton = Automaton(depth, F(a, 97), F(b, 97))
        factors = automaton.boltzmann_factors
        assert factors[0] == 1
        assert (factors @ automaton.transitions == factors).all()


def test_worked_example():
    law = stationary_law(EXAMPLE.transitions)
    assert (586 * law).tolist() == [432, 108, 27, 9, 6, 4]
    assert EXAMPLE.mean_penalty(law) == F(312, 1465)
    assert_allclose(EXAMPLE.levels, np.log([1, 4, 16, 48, 72, 108]), rtol=1e-14)


def test_environments_broadcast():
    batch = Automaton(2, [[0.1], [0.2]], [0.3, 0.4, 0.5])
    assert batch.transitions.shape == (2, 3, 4, 4)
    assert (batch.levels[1, 2] == Automaton(2, 0.2, 0.5).levels).all()


def test_deep_memory_is_not_optimal_when_both_actions_are_mostly_penalised():
    automaton = Automaton(100, 0.6, 0.8)
    assert automaton.mean_penalty(stationary_law(automaton.transitions)) == pytest.approx(13 / 20)


def test_jumping_to_the_deepest_state_learns_without_detailed_balance():
    chain = EXAMPLE.transitions
    for state, shallower, deepest in (2, 1, 0), (3, 4, 5):
        chain[state, [shallower, deepest]] = chain[state, [deepest, shallower]]
    law = stationary_law(chain)
    assert (law[2] * chain[2, 0], law[0] * chain[0, 2]) == (F(27, 875), 0)
    assert EXAMPLE.mean_penalty(law) < F(2, 5)


def test_free_energy_matches_scipy_with_zeros():
    rng = np.random.default_rng(0)
    laws, levels = rng.multinomial(5, [1 / 6] * 6, size=100) / 5, rng.normal(size=6)
    assert_allclose(free_energy(laws, levels), laws @ levels + xlogy(laws, laws).sum(axis=-1), atol=1e-14)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Automaton(0, 0.1, 0.2), "depth must be at least 1"),
        (lambda: Automaton(1, 0.1, F(6, 5)), "p2 must lie between 0 and 1, but holds 6/5"),
        (lambda: Automaton(2, 0, 0.5).levels, "strictly between 0 and 1"),
        (lambda: EXAMPLE.mean_penalty([1] * 6), "law is not a distribution"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
