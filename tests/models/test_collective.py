"""The collective, against brute force and SciPy, and its simulation against its exact chain."""

from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from claimbook_models.automata.collective import Collective, geometric_law, simulate
from claimbook_models.automata.markov import stationary_law


@pytest.mark.parametrize(("size", "energy"), list(product([2, 3, 5], [0, 1, 4])))
def test_microstates_and_rates_match_brute_force(size, energy):
    collective = Collective(size, energy)
    states = [list(s) for s in product(range(energy + 1), repeat=size) if sum(s) == energy]
    assert collective.microstates().tolist() == states
    assert collective.count() == len(states)
    assert collective.count(-1) == collective.count(energy + 1) == 0
    for level in range(energy + 1):
        partners = [state[1] for state in states if state[0] == level]
        assert collective.count(level) == len(partners)
        assert collective.step_up(level) == F(sum(map(bool, partners)), 2 * len(partners))


def test_matrix_of_two_automata():
    assert (2 * Collective(2, 2).transitions()).tolist() == [[1, 1, 0], [1, 0, 1], [0, 1, 1]]


def test_levels_are_anticorrelated_at_finite_size():
    collective = Collective(3, 4)
    first, second, _ = collective.microstates().astype(object).T
    law = stationary_law(collective.transitions())
    assert law @ (first * second) - (law @ first) * (law @ second) == F(-7, 9)


@pytest.mark.parametrize(("size", "energy"), [(2, 3), (7, 20), (1000, 1000)])
def test_marginal_is_beta_binomial(size, energy):
    law = Collective(size, energy).marginal(range(30)).astype(float)
    assert_allclose(law, stats.betabinom.pmf(range(30), energy, 1, size - 1), rtol=1e-9)


def test_geometric_law_matches_scipy():
    means, levels = np.array([0.1, 1, 7]), np.arange(20)
    assert_allclose(geometric_law(means, levels), stats.geom.pmf(levels + 1, 1 / (1 + means[:, None])))
    assert geometric_law(0, [0, 1]).tolist() == [1, 0]


def test_simulated_steps_follow_the_exact_chain():
    collective = Collective(3, 2)
    index = {tuple(state): row for row, state in enumerate(collective.microstates().tolist())}
    path = [
        index[tuple(state)] for state in simulate(np.random.default_rng(0), [2, 0, 0], 1, 20_000).tolist()
    ]
    counts = np.zeros((len(index), len(index)))
    np.add.at(counts, (path[:-1], path[1:]), 1)
    chain, visits = collective.transitions().astype(float), counts.sum(axis=-1, keepdims=True)
    assert visits.all()
    assert (np.abs(counts - visits * chain) <= 6 * np.sqrt(visits * chain * (1 - chain))).all()


def test_simulation_conserves_energy_and_leaves_its_start_alone():
    start = np.arange(50)
    history = simulate(np.random.default_rng(0), start, 1000, 5)
    assert history.min() == 0
    assert (history.sum(axis=-1) == start.sum()).all()
    assert (start == np.arange(50)).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Collective(1, 3), "size >= 2"),
        (lambda: Collective(3, -1), "energy >= 0"),
        (lambda: Collective(3, 2).step_up(3), "between 0 and 2"),
        (lambda: Collective(1000, 1000).transitions(), "use `simulate`"),
        (lambda: Collective(2, 1).transitions(lambda giver, taker: (giver, taker + 1)), "no microstate"),
        (lambda: simulate(np.random.default_rng(0), [1, -1], 1), "whole levels of 0 or more"),
        (lambda: simulate(np.random.default_rng(0), [1, 0.5], 1), "whole levels of 0 or more"),
        (lambda: geometric_law(-1, [0]), "mean must be finite and not negative"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
