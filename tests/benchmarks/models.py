"""Times the models' public functions on one case and on many. A case has four states."""

import time
from functools import partial

import numpy as np
from timing import heading, row

from claimbook_models import (
    agent,
    blankets,
    channels,
    constrained_control,
    expected_free_energy,
    free_energy,
    information,
    mixtures,
    phyllotaxis,
    probability,
    semantic,
    t_maze,
    thermodynamics,
)
from claimbook_models.automata import collective, markov, tsetlin
from claimbook_models.reduction import conjugate, discrete, gaussian, linear, normal, pruning

rng = np.random.default_rng(0)
MILLION = 1_000_000


def laws(*shape):
    return rng.dirichlet(np.ones(4), shape)


def joints(n):
    return laws(n, 4) / 4


def counts(n, size=4):
    prior = rng.uniform(1, 2, (n, size))
    return prior, prior + 5, prior / 2


def gaussians(n):
    prior = normal.Gaussian.independent(0, np.ones(4))
    return prior, linear.fit_linear(rng.normal(size=(8, 4)), rng.normal(size=(n, 8)), prior).posterior


def mixture(n):
    return np.arange(100), np.full((n, 100), 0.01), mixtures.GaussianMixture([30, 70], [9, 9], [0.5, 0.5])


# Functions, how to make their arguments for n cases, and the large n.
GROUPS = [
    ([probability.normalise, information.entropy], lambda n: [laws(n)], MILLION),
    (
        [
            probability.posterior,
            information.cross_entropy,
            information.kl_divergence,
            free_energy.surprisal,
            free_energy.complexity,
            free_energy.accuracy,
        ],
        lambda n: laws(2, n),
        MILLION,
    ),
    (
        [
            information.joint_entropy,
            information.conditional_entropy,
            information.mutual_information,
            semantic.learn_truth,
        ],
        lambda n: [joints(n)],
        MILLION,
    ),
    (
        [
            free_energy.variational_free_energy,
            partial(free_energy.descend_free_energy, steps=5),
            discrete.reduce_categorical,
        ],
        lambda n: laws(3, n),
        MILLION,
    ),
    (
        [
            expected_free_energy.predicted_outcomes,
            expected_free_energy.outcome_posteriors,
            expected_free_energy.ambiguity,
            expected_free_energy.epistemic_value,
            semantic.logical_probability,
            semantic.semantic_bayes,
            semantic.truth_from_likelihoods,
            semantic.pointwise_information,
        ],
        lambda n: [laws(n), laws(n, 4)],
        MILLION,
    ),
    (
        [
            expected_free_energy.risk,
            expected_free_energy.pragmatic_value,
            expected_free_energy.expected_free_energy,
        ],
        lambda n: [laws(n), laws(n, 4), laws(n)],
        MILLION,
    ),
    (
        [
            semantic.semantic_entropy,
            semantic.fuzzy_entropy,
            semantic.semantic_information,
            semantic.reverse_semantic_information,
        ],
        lambda n: [joints(n), laws(n, 4)],
        MILLION,
    ),
    ([expected_free_energy.policy_distribution, thermodynamics.boltzmann], lambda n: [laws(n), 2.0], MILLION),
    ([thermodynamics.state_entropy, thermodynamics.log_multiplicity], lambda n: [laws(n)], MILLION),
    ([thermodynamics.temperature_at], lambda n: [rng.uniform(0.1, 1.4, n), np.arange(4)], 100_000),
    (
        [channels.max_entropy_channel, markov.stationary_law, markov.spectral_gap],
        lambda n: [laws(n, 4)],
        100_000,
    ),
    (
        [
            channels.solve,
            partial(channels.iterate, steps=10),
            constrained_control.assign,
            constrained_control.steer,
        ],
        lambda n: [laws(n), laws(n, 4)],
        100_000,
    ),
    ([conjugate.reduce_dirichlet], counts, MILLION),
    ([conjugate.reduce_beta, conjugate.reduce_gamma], partial(counts, size=2), MILLION),
    (
        [gaussian.reduce_gaussian],
        lambda n: [*gaussians(n), normal.Gaussian.independent(0, [1, 1, 0, 0])],
        MILLION,
    ),
    ([pruning.prune_gaussian, partial(gaussian.savage_dickey, indices=[1])], gaussians, 100_000),
    ([blankets.network_covariance], lambda n: [np.tril(laws(n, 4), -1)], MILLION),
    ([blankets.partial_correlations], lambda n: [laws(n, 1) * np.eye(4)], MILLION),
    ([blankets.stationary_covariance], lambda n: [laws(n, 4) - 2 * np.eye(4), np.eye(4)], 100_000),
    (
        [partial(mixtures.em, iterations=10), partial(mixtures.incremental_em, passes=10, blocks=2)],
        mixture,
        1000,
    ),
]
# Systems whose size is what grows.
SYSTEMS = {
    "`solve`, n × n": (lambda n: channels.solve(np.full(n, 1 / n), -rng.random((n, n)), 20, gap=1e-9), 256),
    "Tsetlin's law, depth n": (
        lambda n: markov.stationary_law(tsetlin.Automaton(n, 0.4, 0.6).transitions),
        200,
    ),
    "the collective, n automata for 1,000 n cycles": (
        lambda n: collective.simulate(rng, [1] * (n + 1), 1000 * n),
        1000,
    ),
    "`grow`, n particles": (lambda n: phyllotaxis.grow(np.full(n + 9, 0.05)), 2000),
    "the T-maze, n runs": (
        lambda n: agent.simulate(agent.Agent(t_maze.t_maze(), horizon=2), 3, runs=n, rng=rng),
        10_000,
    ),
}


def milliseconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return f"{1000 * (time.perf_counter() - start):,.2f}"


if __name__ == "__main__":
    heading("function", "ms, n = 1", "large n", "ms")
    for functions, make, large in GROUPS:
        few, many = make(1), make(large)
        for function in functions:
            name = getattr(function, "func", function).__name__
            row(f"`{name}`", milliseconds(function, *few), f"{large:,}", milliseconds(function, *many))
    for name, (function, large) in SYSTEMS.items():
        row(name, milliseconds(function, 1), f"{large:,}", milliseconds(function, large))
