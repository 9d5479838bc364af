import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from scipy.special import rel_entr, softmax
from scipy.stats import entropy

from claimbook_models import channels
from claimbook_models.channels import iterate, max_entropy_channel, solve

HAMMING = np.eye(2) - 1
DIAGONAL = np.array([[0, -np.inf], [-np.inf, 0]])


def hard_problems(rng, count, instances, labels):
    """Sources and scores that span many decades, with impossible instances and forbidden pairs."""
    source = 10 ** rng.uniform(-14, 0, (count, instances)) * (rng.random((count, instances)) < 0.8)
    source[:, 0] += 1e-3
    score = rng.uniform(-20, 5, (count, instances, labels))
    score[(rng.random(score.shape) < 0.4) & (score < score.max(axis=-1, keepdims=True))] = -np.inf
    return source / source.sum(axis=-1, keepdims=True), score


@pytest.mark.parametrize("p", [0.5, 0.3, 0.05])
def test_binary_source_matches_its_closed_form_on_both_sides_of_zero_rate(p):
    s = np.linspace(0.1, 9, 25)
    distortion = np.minimum(1 / (1 + np.exp(s)), p)
    found = solve([1 - p, p], HAMMING, s)
    assert_allclose(-found.fidelity, distortion, atol=1e-9)
    assert_allclose(found.rate, entropy([p, 1 - p]) - entropy([distortion, 1 - distortion]), atol=1e-9)


@pytest.mark.parametrize("s", [1, 2, 20])
def test_gaussian_source_on_256_points_matches_its_closed_form(s):
    x = np.linspace(-8, 8, 256)
    found = solve(softmax(-(x**2) / 2), -((x[:, None] - x) ** 2), s, gap=1e-9)
    assert found.gap <= 1e-9
    assert_allclose([found.rate, -found.fidelity], [np.log(2 * s) / 2, 1 / (2 * s)], atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_a_constrained_minimiser_finds_the_same_rate(seed):
    rng = np.random.default_rng(seed)
    source, score = rng.dirichlet(np.full(4, 3)), rng.normal(size=(4, 3))
    best = solve(source, score, 2)

    def joint(flat):
        return source[:, None] * flat.reshape(4, 3)

    found = minimize(
        lambda flat: rel_entr(joint(flat), np.outer(source, joint(flat).sum(axis=0))).sum(),
        np.full(12, 1 / 3),
        method="SLSQP",
        bounds=[(1e-12, 1)] * 12,
        constraints=[
            {"type": "eq", "fun": lambda flat: flat.reshape(4, 3).sum(axis=1) - 1},
            {"type": "ineq", "fun": lambda flat: (joint(flat) * score).sum() - best.fidelity},
        ],
        options={"ftol": 1e-12, "maxiter": 500},
    )
    assert_allclose(best.rate, found.fun, atol=1e-6)


@pytest.mark.parametrize("shape", [(1, 1), (1, 3), (4, 1), (2, 2), (3, 7), (12, 4)])
@pytest.mark.parametrize("s", [0, 0.01, 1, 1000])
def test_hard_problems_reach_the_gap_and_keep_their_zeros(shape, s):
    source, score = hard_problems(np.random.default_rng(0), 300, *shape)
    found = solve(source, score, s)
    assert found.gap.max() <= 1e-12
    assert not found.channel[np.isinf(score)].any()
    assert_allclose(found.channel.sum(axis=-1), 1)


def test_the_plain_iteration_descends_and_its_gap_bounds_the_distance_to_the_optimum():
    source, score = hard_problems(np.random.default_rng(1), 200, 5, 3)
    trace, best = iterate(source, score, 0.3, steps=50), solve(source, score, 0.3)
    excess = (trace.rate - 0.3 * trace.fidelity) - (best.rate - 0.3 * best.fidelity)
    assert np.diff(excess, axis=0).max() < 1e-13
    assert excess.min() > -2e-12
    assert (excess < trace.gap + 1e-13).all()


def test_the_trace_starts_from_the_given_weights_and_feeds_back_its_marginal():
    trace = iterate([0.5, 0.5], np.log([[0.9, 0.3], [0.1, 0.7]]), steps=4, start=[0.9, 0.1])
    assert_allclose(trace[0].channel, [[27 / 28, 1 / 28], [9 / 16, 7 / 16]])
    assert_allclose(trace[0].log_partition, np.log([0.84, 0.16]))
    assert_allclose(trace[1:].reference, trace[:-1].marginal)


def test_a_batch_gives_what_its_members_give_alone():
    rng = np.random.default_rng(2)
    source, score, s = rng.dirichlet(np.ones(5)), rng.normal(size=(3, 5, 2)), np.array([[0.5], [-2]])
    batch = solve(source, score, s)
    for i, j in np.ndindex(2, 3):
        assert_allclose(batch[i][j].channel, solve(source, score[j], s[i, 0]).channel, atol=1e-9)


def test_duplicate_labels_share_their_weight():
    found = solve([0.7, 0.3], HAMMING[:, [0, 1, 1]], np.log(9))
    assert_allclose(found.marginal, [0.75, 0.125, 0.125], atol=1e-3)
    assert_allclose(found.rate, entropy([0.7, 0.3]) - entropy([0.9, 0.1]))


def test_an_impossible_instance_keeps_a_row_when_its_label_dies_out():
    last = iterate([1, 0], DIAGONAL, steps=3)[-1]
    assert_array_equal(last.channel, np.eye(2))
    assert (last.rate, last.fidelity, last.gap) == (0, 0, 0)


def test_max_entropy_channel_is_a_softmax_that_cannot_overflow():
    score = np.random.default_rng(3).normal(size=(2, 4, 3))
    assert_allclose(max_entropy_channel(score + 1000, 2), softmax(2 * score, axis=-1))
    assert_array_equal(max_entropy_channel(DIAGONAL, 0), np.eye(2))


def test_running_out_of_steps_is_an_error(monkeypatch):
    monkeypatch.setattr(channels, "NEWTON_STEPS", 2)
    with pytest.raises(ArithmeticError, match="did not fall"):
        solve([0.7, 0.3], HAMMING)


def test_a_single_channel_cannot_be_indexed():
    with pytest.raises(IndexError, match="single channel"):
        solve([0.7, 0.3], HAMMING)[0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve([0.7, 0.7], HAMMING), "not a distribution"),
        (lambda: solve([1], HAMMING), "1 instances"),
        (lambda: solve([1], [0, 1]), "axis of instances"),
        (lambda: solve([1], [[np.nan]]), "finite"),
        (lambda: solve([1], [[0]], np.inf), "finite"),
        (lambda: solve([1], [[-np.inf]]), "no label"),
        (lambda: solve([0.5, 0.5], DIAGONAL, -1), "negative s"),
        (lambda: solve([1], [[0]], gap=0), "positive"),
        (lambda: iterate([1], [[0]], steps=0), "at least 1"),
        (lambda: iterate([1], [[0]], steps=1, start=[0.5, 0.5]), "2 labels"),
        (lambda: iterate([0.5, 0.5], DIAGONAL, steps=1, start=[1, 0]), "no weight"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()
