import math

import numpy as np
import pytest
from scipy import optimize, stats
from scipy.special import betaln

from claimbook_models.mixtures import Belief, GaussianMixture, State, em, en, incremental_em, vbem

GRID = np.arange(-60.0, 81)
TRUE = GaussianMixture([0, 20], [4, 6], [0.3, 0.7])
START = GaussianMixture([-5, 10], [8, 8], [0.5, 0.5])
DATA = TRUE.distribution(GRID)
PRIOR = Belief(concentration=2.0, centre=5.0, strength=0.5, shape=3.0, rate=40.0)


def parameters(trace):
    model = GaussianMixture.matching(GRID, trace.final.posteriors, trace.final.weights)
    return np.array([model.means, model.deviations, model.weights])


def test_objectives_agree_with_sums_written_out():
    rng = np.random.default_rng(0)
    source, weights = rng.dirichlet(np.ones(4)), rng.dirichlet(np.ones(3))
    likelihoods, channel = rng.dirichlet(np.ones(4), 3), rng.dirichlet(np.ones(3), 4)
    state, marginal = State.of(source, weights, likelihoods, channel), source @ channel

    def mean(ratio):
        return sum(source[x] * channel[x, y] * math.log(ratio(x, y)) for x in range(4) for y in range(3))

    q = mean(lambda x, y: weights[y] * likelihoods[y, x])
    assert state.rate == pytest.approx(mean(lambda x, y: channel[x, y] / marginal[y]))
    assert state.fidelity == pytest.approx(mean(lambda x, y: likelihoods[y, x] / source[x]))
    assert state.complete_log_likelihood == pytest.approx(q)
    assert state.lu_f == pytest.approx(mean(lambda x, y: marginal[y]) - q)
    assert state.free_energy == pytest.approx(mean(lambda x, y: channel[x, y]) - q)
    assert state.divergence == pytest.approx(stats.entropy(source, weights @ likelihoods))


def test_zeros_are_exact():
    certain = State.of([0.5, 0.5], [0.5, 0.5], np.eye(2))
    assert certain.lu_f == 0
    assert certain.free_energy == math.log(2)
    assert State.of([0.5, 0.5], [0.5, 0.5], np.eye(2), np.full((2, 2), 0.5)).fidelity == -math.inf


def test_a_mixture_on_a_wide_grid_has_the_normal_density():
    density = 0.3 * stats.norm.pdf(GRID, 0, 4) + 0.7 * stats.norm.pdf(GRID, 20, 6)
    assert TRUE.distribution(GRID) == pytest.approx(density, rel=1e-12, abs=0)


def test_tails_that_underflow_leave_the_objectives_finite():
    states = em(GRID, DATA, GaussianMixture([0, 20], [1, 1], [0.5, 0.5]), 3).after()
    assert np.isfinite([states.lu_f, states.free_energy, states.difference, states.divergence]).all()


@pytest.mark.parametrize(
    "fit",
    [
        lambda: em(GRID, DATA, START, 200),
        lambda: em(GRID, DATA, START, 200, repeats=3),
        lambda: incremental_em(GRID, DATA, START, 200, blocks=3),
    ],
    ids=["EM", "E3M", "incremental"],
)
def test_fits_recover_the_true_model_and_never_raise_the_free_energy(fit):
    trace = fit()
    assert parameters(trace) == pytest.approx(np.array([[0, 20], [4, 6], [0.3, 0.7]]), abs=1e-8)
    assert np.diff(trace.after().free_energy).max() < 1e-13


def test_en_finds_the_weights_of_greatest_likelihood():
    source, likelihoods = np.array([0.2, 0.5, 0.3]), np.array([[0.7, 0.2, 0.1], [0.1, 0.2, 0.7]])
    best = optimize.minimize_scalar(lambda w: -source @ np.log([w, 1 - w] @ likelihoods), bounds=(0, 1))
    final = en(State.of(source, [0.9, 0.1], likelihoods), 200).final
    assert final.weights[0] == pytest.approx(best.x, abs=1e-4)


def test_a_trace_names_its_sub_steps():
    trace = em(GRID, DATA, START, 2, repeats=2)
    assert [step.name for step in trace.steps] == ["E", "M1", "E", "M1", "M2"] * 2
    assert trace.after("M1").rate.shape == (4,)


def test_a_batch_of_starts_gives_each_its_own_run():
    starts = GaussianMixture([[3, 4], [-5, 10]], [8, 8], [0.5, 0.5])
    batch, single = em(GRID, DATA, starts, 5).after(), em(GRID, DATA, START, 5).after()
    assert batch.lu_f[:, 1] == pytest.approx(single.lu_f, abs=1e-13)


def test_vbem_gives_the_exact_evidence_when_the_labels_are_certain():
    clusters = [np.array([-50.0, -48, -47]), np.array([60.0, 63])]
    points, start = np.concatenate(clusters), GaussianMixture([-48, 61], [1, 1], [0.5, 0.5])
    evidence = betaln(2 + 3, 2 + 2) - betaln(2, 2)
    for cluster in clusters:
        scale = PRIOR.rate / PRIOR.shape * (np.eye(len(cluster)) + 1 / PRIOR.strength)
        evidence += stats.multivariate_t(np.full(len(cluster), 5), scale, df=2 * PRIOR.shape).logpdf(cluster)
    fit = vbem(points, np.full(5, 0.2), start, 1, size=5, prior=PRIOR)
    assert 5 * fit.free_energy[0] == pytest.approx(-evidence)


def test_vbem_descends_on_a_small_sample_and_becomes_em_on_a_large_one():
    assert np.diff(vbem(GRID, DATA, START, 100, size=20, prior=PRIOR).free_energy).max() < 1e-13
    large = vbem(GRID, DATA, START, 10, size=1e10, prior=PRIOR)
    assert parameters(large.trace) == pytest.approx(parameters(em(GRID, DATA, START, 10)), abs=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: GaussianMixture([0, 1], [1, 0], [0.5, 0.5]), "deviations positive"),
        (lambda: GaussianMixture([0, 1], [1], [0.5, 0.5]), "one entry per component"),
        (lambda: State.of([0.5, 0.5], [1], np.eye(2)), r"must end in the shape \(1, 2\)"),
        (lambda: State.of([0.5, 0.5], [1, 0], np.eye(2)), "no posterior"),
        (lambda: State.of([1, 0], [0.5, 0.5], np.eye(2)).m2_step(), "never uses one of the labels"),
        (lambda: em(GRID[1:], DATA, START, 1), "141 entries, but there are 140 points"),
        (lambda: em(GRID, DATA, START, 1, repeats=0), "repeats must be at least 1"),
        (lambda: en(START.state(GRID, DATA), 1).after("M2"), "no sub-step named 'M2'"),
        (lambda: vbem(GRID, DATA, START, 1, size=0, prior=PRIOR), "size must be positive"),
        (lambda: Belief(1.0, 0.0, 1.0, 1.0, 0.0), "rate must be positive"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
