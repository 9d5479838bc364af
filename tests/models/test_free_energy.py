import math

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import rel_entr, softmax

from claimbook_models.free_energy import (
    accuracy,
    complexity,
    descend_free_energy,
    surprisal,
    variational_free_energy,
)

PRIOR, LIKELIHOOD = [0.3, 0.7], [0.9, 0.2]


def test_a_worked_example():
    q = [0.5, 0.5]
    assert variational_free_energy(q, PRIOR, LIKELIHOOD) == pytest.approx(math.log(0.25 / (0.27 * 0.14)) / 2)
    assert complexity(q, PRIOR) == pytest.approx(math.log(0.25 / 0.21) / 2)
    assert accuracy(q, LIKELIHOOD) == pytest.approx(math.log(0.18) / 2)
    assert surprisal(PRIOR, LIKELIHOOD) == pytest.approx(-math.log(0.41))


def test_batches_broadcast_and_match_scipy():
    rng = np.random.default_rng(0)
    q, prior, likelihood = rng.dirichlet(np.ones(5), (3, 4)), rng.dirichlet(np.ones(5), 4), rng.random(5)
    expected = rel_entr(q, prior * likelihood).sum(axis=-1)
    assert variational_free_energy(q, prior, likelihood) == pytest.approx(expected, abs=1e-13)


def test_zeros_are_exact():
    assert variational_free_energy([1, 0], [1, 0], [1, 0]) == 0
    assert variational_free_energy([0.5, 0.5], [1, 0], [1, 1]) == math.inf
    assert surprisal([1, 0], [0, 1]) == math.inf


def test_descent_ends_where_a_general_optimiser_does():
    prior, likelihood = [0.2, 0.5, 0.3], [0.7, 0.1, 0.4]
    found = minimize(lambda x: variational_free_energy(softmax(x), prior, likelihood), np.zeros(3), tol=1e-9)
    path = descend_free_energy([0.1, 0.1, 0.8], prior, likelihood, steps=40)
    assert path.shape == (41, 3)
    assert path[-1] == pytest.approx(softmax(found.x), abs=1e-6)


def test_a_full_step_is_bayes_rule_from_any_start():
    assert descend_free_energy([1, 0], PRIOR, LIKELIHOOD, steps=1, rate=1)[1] == pytest.approx(
        [27 / 41, 14 / 41]
    )


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="q is not a distribution"):
        variational_free_energy([0.3, 0.2], PRIOR, LIKELIHOOD)
    with pytest.raises(ValueError, match="likelihood must be finite and not negative"):
        surprisal(PRIOR, [-0.1, 0.2])
    with pytest.raises(ValueError, match="rate must be"):
        descend_free_energy(PRIOR, PRIOR, LIKELIHOOD, steps=1, rate=2)
