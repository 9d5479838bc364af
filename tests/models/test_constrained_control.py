import numpy as np
import pytest
from scipy import optimize, stats

from claimbook_models.constrained_control import assign, steer

SOURCE = np.full(3, 1 / 3)
TRUTH = np.array([[0.7, 0.1], [0.2, 0.2], [0.1, 0.7]])


def test_both_kinds_of_outcomes_in_exact_fractions():
    assert assign(SOURCE, TRUTH).outcomes[0] == pytest.approx([7 / 12, 1 / 3, 1 / 12])
    assert steer(SOURCE, TRUTH, [1, 2]).outcomes[:, 0] == pytest.approx(
        np.array([[0.7, 0.2, 0.1], [49 / 54, 4 / 54, 1 / 54]])
    )


def test_assign_reaches_the_minimum_that_a_general_optimiser_finds():
    source, s = np.array([0.5, 0.2, 0.3]), 2

    def objective(first_action):
        joint = source[:, None] * np.stack([first_action, 1 - first_action], axis=-1)
        rate = stats.entropy(joint.ravel(), np.outer(source, joint.sum(axis=0)).ravel())
        return rate - s * (joint * np.log(TRUTH / (source @ TRUTH))).sum()

    best = optimize.minimize(objective, [0.6, 0.5, 0.4], bounds=[(1e-9, 1 - 1e-9)] * 3, tol=1e-12)
    plan = assign(source, TRUTH, s)
    assert plan.cost - s * plan.purposeful_information == pytest.approx(best.fun, abs=1e-8)
    assert plan.shares @ plan.outcomes == pytest.approx(source)


def test_steering_at_unit_strength_wastes_nothing():
    rng = np.random.default_rng(0)
    plan = steer(rng.dirichlet(np.ones(6), 50), rng.random((50, 6, 3)))
    assert plan.cost == pytest.approx(plan.purposeful_information, abs=1e-13)


def test_a_great_strength_gathers_the_outcomes_where_the_goal_is_truest():
    assert steer(SOURCE, TRUTH, 5000).outcomes.tolist() == [[1, 0, 0], [0, 0, 1]]


def test_the_gaussian_plan_keeps_each_mean_and_variance():
    x = np.arange(-80.0, 81)
    source = stats.norm.pdf(x, 0, 6)
    plan = steer(source / source.sum(), np.stack([x < -3, x > 5], axis=-1) * 0.9 + 0.1)
    moments = np.stack([x, x**2], axis=-1)
    assert plan.gaussian(x).outcomes @ moments == pytest.approx(plan.outcomes @ moments)
    assert np.abs(plan.gaussian(x).outcomes - plan.outcomes).max() > 0.01


def test_a_goal_that_nothing_meets_is_refused():
    with pytest.raises(ValueError, match="false wherever the source has weight"):
        steer(SOURCE, TRUTH * [1, 0])
