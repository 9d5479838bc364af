"""Model reduction against SciPy's densities, quadrature, the textbook formulas and brute force."""

from itertools import product

import numpy as np
import pytest
from scipy import integrate, special, stats

from claimbook_models.reduction.conjugate import reduce_beta, reduce_dirichlet, reduce_gamma
from claimbook_models.reduction.discrete import reduce_categorical, reduce_multinomial
from claimbook_models.reduction.gaussian import reduce_gaussian, savage_dickey
from claimbook_models.reduction.hierarchy import cascade
from claimbook_models.reduction.linear import fit_linear, mean_field
from claimbook_models.reduction.mean_field import update_factor
from claimbook_models.reduction.mixture import fit_mixture, prune_mixture, scattered_start
from claimbook_models.reduction.network import fit_network, simulate_network
from claimbook_models.reduction.normal import Gaussian
from claimbook_models.reduction.pruning import OFF_VARIANCE, prune_dirichlet, prune_gaussian

UNIT, PLANE = Gaussian.independent(0, 1), Gaussian.independent(0, [1, 1])


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


def random_gaussian(rng, size):
    root = rng.normal(size=(size, size))
    return Gaussian(rng.normal(size=size), root @ root.T + np.eye(size) / 4)


def log_evidence(design, data, prior, noise_variance=1):
    covariance = design @ prior.covariance @ design.T + noise_variance * np.eye(len(data))
    return stats.multivariate_normal(design @ prior.mean, covariance).logpdf(data)


def test_log_density_is_scipys(rng):
    gaussian, points = random_gaussian(rng, 4), rng.normal(size=(5, 4))
    expected = stats.multivariate_normal(gaussian.mean, gaussian.covariance).logpdf(points)
    assert gaussian.log_density(points) == pytest.approx(expected)


def test_an_exact_fit_has_the_log_evidence_as_its_free_energy(rng):
    design, data, prior = rng.normal(size=(6, 3)), rng.normal(size=6), random_gaussian(rng, 3)
    assert fit_linear(design, data, prior, 0.4).free_energy == pytest.approx(
        log_evidence(design, data, prior, 0.4)
    )


def test_mean_field_loses_its_divergence_from_the_posterior(rng):
    exact = fit_linear(rng.normal(size=(2, 3)), rng.normal(size=2), random_gaussian(rng, 3))
    fit = mean_field(exact)
    q = stats.multivariate_normal(fit.posterior.mean, fit.posterior.covariance)
    # These six points have Q's moments, so they average a quadratic exactly.
    points = q.mean + np.sqrt(3) * np.vstack([np.sqrt(q.cov), -np.sqrt(q.cov)])
    divergence = -q.entropy() - exact.posterior.log_density(points).mean()
    assert exact.free_energy - fit.free_energy == pytest.approx(divergence)


def test_gaussian_reduction_is_the_textbook_formula_in_precisions(rng):
    prior, reduced = random_gaussian(rng, 3), random_gaussian(rng, 3)
    posterior = fit_linear(rng.normal(size=(5, 3)), rng.normal(size=5), prior).posterior
    terms = [(1, posterior), (1, reduced), (-1, prior)]
    precision = sum(sign * g.precision for sign, g in terms)
    mean = np.linalg.solve(precision, sum(sign * g.precision @ g.mean for sign, g in terms))
    terms.append((-1, Gaussian(mean, np.linalg.inv(precision))))
    change = sum(
        sign * (np.log(np.linalg.det(g.precision)) - g.mean @ g.precision @ g.mean) for sign, g in terms
    )

    found = reduce_gaussian(prior, posterior, reduced)
    assert found.log_bayes_factor == pytest.approx(change / 2)
    assert found.posterior.mean == pytest.approx(mean)
    assert found.posterior.precision == pytest.approx(precision)


def test_a_variance_of_zero_is_savage_dickey_and_a_refit_without_the_regressor(rng):
    design, data = rng.normal(size=(5, 2)), rng.normal(size=5)
    posterior = fit_linear(design, data, PLANE).posterior
    expected = log_evidence(design[:, :1], data, UNIT) - log_evidence(design, data, PLANE)
    found = reduce_gaussian(PLANE, posterior, Gaussian.independent(0, [1, 0]))
    assert found.log_bayes_factor == pytest.approx(expected)
    assert savage_dickey(PLANE, posterior, [1]) == pytest.approx(expected)
    assert found.posterior.mean[1] == found.posterior.variances[1] == 0


def test_dirichlet_reduction_is_a_ratio_of_dirichlet_multinomials(rng):
    (prior, reduced), counts = rng.uniform(0.1, 5, (2, 4)), rng.integers(1, 6, 4)
    before, after = (stats.dirichlet_multinomial(a, counts.sum()).logpmf(counts) for a in (prior, reduced))
    assert reduce_dirichlet(prior, prior + counts, reduced).log_bayes_factor == pytest.approx(after - before)


def test_beta_reduction_is_a_ratio_of_beta_binomials(rng):
    (prior, reduced), counts = rng.uniform(0.1, 5, (2, 6, 2)), rng.integers(0, 9, (6, 2))
    before, after = (stats.betabinom.logpmf(counts[:, 0], counts.sum(axis=1), *p.T) for p in (prior, reduced))
    found = reduce_beta(prior, prior + counts, reduced)
    assert found.log_bayes_factor == pytest.approx(after - before)
    assert found.posterior == pytest.approx(reduced + counts)


def test_a_tiny_reduced_concentration_survives():
    assert reduce_dirichlet([1, 1], [4, 1], [1, 1e-30]).posterior.tolist() == [4, 1e-30]


def test_gamma_reduction_matches_quadrature(rng):
    (prior, reduced), data = rng.uniform(1, 5, (2, 2)), rng.poisson(2, 3)

    def evidence(shape, rate):
        means = np.linspace(0, 30, 6001)
        likelihood = stats.poisson.pmf(data[:, None], means).prod(axis=0)
        return integrate.simpson(likelihood * stats.gamma.pdf(means, shape, scale=1 / rate), x=means)

    found = reduce_gamma(prior, np.add(prior, [data.sum(), 3]), reduced)
    assert np.exp(found.log_bayes_factor) == pytest.approx(evidence(*reduced) / evidence(*prior))


def test_categorical_reduction_is_exact_at_zeros():
    found = reduce_categorical([1 / 2, 1 / 4, 1 / 4, 0], [1 / 4, 1 / 2, 1 / 4, 0], [1 / 2, 1 / 2, 0, 0])
    assert found.log_bayes_factor == pytest.approx(np.log(5 / 4))
    assert found.posterior.tolist() == [1 / 5, 4 / 5, 0, 0]


def test_multinomial_reduction_matches_enumeration(rng):
    (prior, reduced), likelihood = rng.dirichlet(np.ones(3), 2), rng.random(3)
    counts = np.array([x for x in product(range(5), repeat=3) if sum(x) == 4])
    before, after = (
        stats.multinomial(4, p).pmf(counts) @ (likelihood**counts).prod(1) for p in (prior, reduced)
    )
    found = reduce_multinomial(prior, prior * likelihood / (prior @ likelihood), reduced, 4)
    assert found.log_bayes_factor == pytest.approx(np.log(after / before))


@pytest.mark.parametrize("off_variance", [OFF_VARIANCE, 0])
def test_greedy_pruning_is_the_same_search_done_by_refitting(rng, off_variance):
    design = rng.normal(size=(12, 5)) + rng.normal(size=(12, 1))
    batch = (rng.normal(size=(4, 5)) * [0, 2, 0, 1, 0]) @ design.T + rng.normal(size=(4, 12))
    fit = fit_linear(design, batch, Gaussian.independent(0.2, np.full(5, 2)))
    pruned = prune_gaussian(fit.prior, fit.posterior, protected=np.arange(5) == 0, off_variance=off_variance)

    def score(data, on):
        return log_evidence(design, data, Gaussian.independent(0.2 * on, np.where(on, 2, off_variance)))

    for data, kept, change in zip(batch, pruned.kept, pruned.log_bayes_factor, strict=True):
        on = np.full(5, True)
        for _ in range(4):
            on = max(
                [on, *(on & (np.arange(5) != i) for i in range(1, 5))], key=lambda m, y=data: score(y, m)
            )
        assert kept.tolist() == on.tolist()
        assert change == pytest.approx(score(data, on) - score(data, np.full(5, True)))


def test_every_parameter_can_be_fixed_at_zero(rng):
    fit = fit_linear(rng.normal(size=(9, 3)), np.zeros(9), Gaussian.independent(0, np.ones(3)))
    pruned = prune_gaussian(fit.prior, fit.posterior, off_variance=0)
    assert not pruned.kept.any()
    assert pruned.log_bayes_factor == pytest.approx(savage_dickey(fit.prior, fit.posterior, range(3)))


def test_a_dirichlet_is_pruned_only_past_the_threshold():
    found = prune_dirichlet([1, 1], [[1, 9], [5, 5]], [[1, 0.1], [0.1, 1]], threshold=1)
    assert found.posterior.tolist() == [[0.1, 9], [5, 5]]
    assert found.log_bayes_factor == pytest.approx([np.log(9 * special.beta(0.1, 9) / 10), 0])


def test_cascade_matches_quadrature_over_the_group_mean(rng):
    design, data = rng.normal(size=(3, 4, 1)), rng.normal(size=(3, 4))
    found = cascade(fit_linear(design, data, Gaussian.independent(2, 9)), [[0.5]], Gaussian.independent(1, 2))
    grid = np.linspace(-8, 8, 401)
    density = stats.norm.pdf(grid, 1, np.sqrt(2))
    for x, y in zip(design, data, strict=True):
        density *= stats.multivariate_normal(cov=0.5 * x @ x.T + np.eye(4)).pdf(y - grid[:, None] * x.T)
    mean = np.average(grid, weights=density)
    assert found.free_energy == pytest.approx(np.log(np.trapezoid(density, grid)))
    assert found.group.mean == pytest.approx([mean])
    assert found.group.variances == pytest.approx([np.average((grid - mean) ** 2, weights=density)])


def test_subjects_who_share_a_design_each_count():
    found = cascade(fit_linear([[1]], [[1], [2], [6]], Gaussian.independent(0, 16)), [[1]], UNIT)
    assert found.group.variances == pytest.approx([1 / (1 + 3 / 2)])
    assert found.subjects.mean[:, 0] == pytest.approx([1.4, 1.9, 3.9])


def test_a_long_simulation_gives_back_its_network(rng):
    connections = np.array([[-0.5, 0], [0.8, -1]])
    states = simulate_network(connections, 8000, 0.25, rng)
    posterior = fit_network(states, 0.25, PLANE).posterior
    assert posterior.variances.max() < 0.002
    assert (np.abs(posterior.mean - connections) < 5 * np.sqrt(posterior.variances)).all()


def test_a_mixture_sweep_is_the_textbook_update(rng):
    points, start = rng.normal(size=(2, 7, 3)), rng.dirichlet(np.ones(4), (2, 7))
    before, after = (fit_mixture(points, start, prior_variance=2, sweeps=n) for n in (0, 1))
    for b, k in product(range(2), range(4)):
        weights = np.sqrt(start[b, :, k])
        exact = fit_linear(weights[:, None], points[b].T * weights, Gaussian.independent(0, 2)).posterior
        assert before.means[b, k] == pytest.approx(exact.mean[:, 0])
        assert before.variances[b, k] == pytest.approx(exact.variances[0])
    misfit = (
        np.square(points[:, :, None] - before.means[:, None]).sum(axis=-1) + 3 * before.variances[:, None]
    )
    expected = special.softmax(special.digamma(1 + start.sum(axis=1))[:, None] - misfit / 2, axis=-1)
    assert after.responsibilities == pytest.approx(expected)


@pytest.mark.parametrize("centres", [[0], [-12, 0, 12]])
def test_pruning_leaves_one_component_for_each_tight_cluster(rng, centres):
    points = np.repeat(centres, 30)[:, None] + rng.normal(scale=0.2, size=(30 * len(centres), 1))
    start = scattered_start(points, 6, rng)
    fit = prune_mixture(
        points, start, prior_variance=100, sweeps=5, reduced_concentration=1 / 8, merge_below=3
    )
    assert np.sort(fit.means[:, 0]) == pytest.approx(centres, abs=0.2)


@pytest.mark.parametrize(("gap", "components"), [(2.3, 1), (2.6, 2)])
def test_components_merge_when_half_their_squared_distance_is_small(gap, components):
    points, start = np.repeat([[10], [10 + gap]], 20, axis=0), np.repeat(np.eye(2), 20, axis=0)
    fit = prune_mixture(points, start, prior_variance=1e6, sweeps=0, reduced_concentration=1, merge_below=3)
    assert len(fit.means) == components


def test_a_scattered_start_separates_distant_groups(rng):
    start = scattered_start(np.repeat([[1.0], [5.0], [20.0]], 4, axis=0), 3, rng)
    assert (start @ start.T).tolist() == np.kron(np.eye(3), np.ones((4, 4))).tolist()


@pytest.mark.parametrize("index", range(3))
def test_a_factor_update_matches_a_sum_over_states(rng, index):
    joint = rng.random((2, 3, 4))
    factors = [rng.dirichlet(np.ones(size)) for size in joint.shape]
    energy = np.zeros(joint.shape[index])
    for state in np.ndindex(joint.shape):
        weight = np.prod([factors[axis][state[axis]] for axis in range(3) if axis != index])
        energy[state[index]] += weight * np.log(joint[state])
    assert update_factor(joint, factors, index) == pytest.approx(special.softmax(energy))


def test_a_zero_of_the_joint_rules_a_value_out_only_if_it_is_reached():
    joint = [[0.5, 0], [0.25, 0.25]]
    assert update_factor(joint, [[0.5, 0.5], [0.5, 0.5]], 0).tolist() == [0, 1]
    assert update_factor(joint, [[0.5, 0.5], [1, 0]], 0) == pytest.approx([2 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Gaussian([0, 0], [[1]]), "does not fit"),
        (lambda: Gaussian([np.nan], [[1]]), "finite"),
        (lambda: Gaussian([0, 0], [[1, 0.5], [0, 1]]), "symmetric"),
        (lambda: Gaussian([0, 0], -np.eye(2)).precision, "positive definite"),
        (lambda: reduce_gaussian(UNIT, UNIT, Gaussian([0], [[-1]])), "semi-definite"),
        (lambda: reduce_gaussian(UNIT, UNIT, PLANE), "sizes differ"),
        (lambda: reduce_gaussian(UNIT, Gaussian([0], [[2]]), Gaussian([0], [[4]])), "diverges"),
        (lambda: fit_linear(np.ones((3, 2)), np.ones(3), UNIT), "does not map"),
        (lambda: fit_linear([[1]], [1], UNIT, 0), "noise_variance"),
        (lambda: cascade(fit_linear([[1]], [1], UNIT), [[1]], UNIT), "axis of subjects"),
        (lambda: prune_gaussian(Gaussian([0, 0], [[2, 1], [1, 2]]), PLANE), "independent"),
        (lambda: reduce_dirichlet([1, 1], [2, 1], [1, 0]), "reduced_prior must have positive"),
        (lambda: reduce_dirichlet([3, 3], [1, 3], [1, 1]), "the reduced posterior"),
        (lambda: reduce_dirichlet([1, 1], [2, 1], [1]), "common last axis"),
        (lambda: reduce_beta([1, 1, 1], [2, 2, 2], [1, 1, 1]), "a beta distribution"),
        (lambda: reduce_gamma([1, 1, 1], [2, 2, 2], [1, 1, 1]), "shape, rate"),
        (lambda: reduce_categorical([1, 0], [1, 0], [0.5, 0.5]), "where the prior has none"),
        (lambda: reduce_categorical([0.5, 0.5], [1, 0], [0, 1]), "impossible"),
        (lambda: reduce_multinomial([1], [1], [1], 0), "at least 1"),
        (lambda: simulate_network([[1, 2]], 3, 0.1, None), "square"),
        (lambda: fit_network(np.ones((4, 2)), 0, PLANE), "dt must be positive"),
        (lambda: scattered_start(np.ones((5, 2)), 2, None), "distinct points"),
        (lambda: fit_mixture(np.ones((5, 2)), np.eye(2), prior_variance=1, sweeps=1), "do not fit"),
        (lambda: update_factor(np.ones((2, 3)), [[1, 0], [1, 0]], 0), "sizes"),
        (lambda: update_factor(np.eye(2), [[1, 0], [0.5, 0.5]], 0), "meets a zero"),
    ],
)
def test_bad_input_is_refused_with_its_reason(call, message):
    with pytest.raises(ValueError, match=message):
        call()
