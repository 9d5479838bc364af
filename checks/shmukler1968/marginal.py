"""The law of one automaton in the collective: by counting microstates, and in the limit (Eqs 7 to 9)."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np

from checks.shmukler1968.fixtures import (
    forced_transfer,
    largest_difference,
    per_collective,
    small_collectives,
)
from claimbook import Cases, Figure, control
from claimbook_models.automata.collective import Collective, geometric_law, pass_one_unit, simulate
from claimbook_models.automata.markov import stationary_law
from claimbook_models.thermodynamics import boltzmann


def labelled_units(collective, level=None):
    """The counts if each of the K units could be told from the others."""
    n, total = collective.size, collective.energy
    return n**total if level is None else comb(total, level) * (n - 1) ** (total - level)


@control("units of energy told apart", count=labelled_units)
def microstate_counts(count=Collective.count):
    """Sift every N-tuple of levels for those that add up to K, and compare with the binomial coefficients."""

    def measure(collective):
        levels = range(collective.energy + 1)
        tuples = product(levels, repeat=collective.size)
        found = Counter(state[0] for state in tuples if sum(state) == collective.energy)
        return {
            "error in Ω": abs(count(collective) - found.total()),
            "error in Ω(k)": max(abs(count(collective, k) - found[k]) for k in levels),
        }

    return per_collective(measure, small_collectives(largest=6))


def marginal_as_printed(collective, levels):
    n, total = collective.size, collective.energy
    return np.array([Fraction(comb(n + total - k - 2, n - 2), comb(n + total, n - 1)) for k in levels])


@control("denominator as printed", formula=marginal_as_printed)
def finite_marginal(formula=Collective.marginal):
    """Solve the whole chain in fractions, sum out all automata but one, and compare with the formula."""

    def laws(collective):
        levels = range(collective.energy + 1)
        law, first = stationary_law(collective.transitions()), collective.microstates()[:, 0]
        return formula(collective, levels), np.array([law[first == k].sum() for k in levels])

    def measure(collective):
        claimed, solved = laws(collective)
        mean = sum(k * weight for k, weight in enumerate(claimed))
        return {
            "difference from the solved chain": largest_difference(claimed, solved),
            "total probability": claimed.sum(),
            "mean level minus K/N": mean - Fraction(collective.energy, collective.size),
        }

    return {
        **per_collective(measure, small_collectives()),
        "marginal": Figure(
            "One automaton of N = 4, with K = 5: the formula against the exactly solved chain.",
            lambda axes: draw_marginal(axes, *laws(Collective(4, 5))),
        ),
    }


def draw_marginal(axes, claimed, solved):
    axes.bar(range(len(solved)), solved.astype(float), alpha=0.6, label="solved chain")
    axes.plot(claimed.astype(float), "ko", label=f"formula, which sums to {claimed.sum()}")
    axes.set(xlabel="level $k$", ylabel="probability $w_k$")
    axes.legend()


@control("ln(N + K) divided by K", coldness=lambda n, total: np.log(n + total) / total)
@control("temperature equal to the mean energy", coldness=lambda n, total: n / total)
@control("levels counted from 1", lowest=1)
def temperature(rng, coldness=lambda n, total: np.log((n + total) / total), lowest=0):
    """Sum the Gibbs law term by term at the claimed 1/T, and compare with Eq 7, Eq 8 and the mean K/N."""
    n = np.round(10 ** rng.uniform(0.3, 6, 10_000)).astype(int)
    total = np.ceil(n * 10 ** rng.uniform(-2.5, np.log10(4), len(n))).astype(int)
    t = 1 / coldness(n, total)
    levels = np.arange(lowest, 200)  # With K/N up to 4, the rest weigh less than 1e-19.
    law = boltzmann(levels, t)
    mean = (law * levels).sum(axis=-1)
    eq7 = (1 - np.exp(-1 / t))[:, None] * np.exp(-levels / t[:, None])
    eq8 = 1 / (np.exp(1 / t) - 1)
    return {
        "difference from Eq 7": Cases(largest_difference(law, eq7), N=n, K=total),
        "summed mean over Eq 8": Cases(mean / eq8, N=n, K=total),
        "summed mean over K/N": Cases(mean / (total / n), N=n, K=total),
    }


def poisson_law(mean, levels):
    return np.exp(-mean) * np.cumprod(np.r_[1, mean / levels[1:]])


@control("Poisson law of the same mean", limit=poisson_law)
@control("simulated without the stay-put branch", rule=forced_transfer)
def geometric_limit(rng, limit=geometric_law, rule=pass_one_unit):
    """Eq 9 against the exact marginal as N grows, and against a run of the rules at N = K = 1,000."""
    levels = np.arange(120)  # With K/N up to 3, the rest weigh about 1e-15.

    def distance(n, r):
        exact = Collective(n, round(r * n)).marginal(range(len(levels))).astype(float)
        return np.abs(exact - limit(r, levels)).sum() / 2

    def first_order(n, r):
        """The distance that the 1/N term in the expansion of the exact marginal predicts."""
        h = (2 * levels - r) / (1 + r) - levels * (levels - 1) / (2 * r * (1 + r))
        return (geometric_law(r, levels) * np.abs(h)).sum() / (2 * n)

    means, sizes = [0.5, 1, 3], [10, 100, 1000]
    # A snapshot every two relaxation times or so; the first 8 are spent on forgetting the start.
    seen = simulate(rng, [1] * 1000, cycles=25_000, snapshots=72, rule=rule)[8:]
    shares = (np.bincount(seen.ravel(), minlength=len(levels)) / seen.size)[: len(levels)]
    return {
        "distance at K = N": Cases([distance(n, 1) for n in sizes], N=sizes),
        "distance over its 1/N term": Cases(
            [distance(1000, r) / first_order(1000, r) for r in means], r=means
        ),
        "simulated share minus Eq 9": Cases(shares - limit(1, levels), k=levels),
        "limit": Figure(
            "With K = N, the exact law of one automaton approaches Eq 9 as N grows. The circles are the "
            "shares of the levels in a simulation of 1,000 automata.",
            lambda axes: draw_limit(axes, limit(1, levels[:10]), shares[:10]),
        ),
    }


def draw_limit(axes, limit, shares):
    for n in 5, 10, 30:
        exact = Collective(n, n).marginal(range(min(n + 1, len(limit))))
        axes.plot(exact.astype(float), ".:", label=f"exact, N = {n}")
    axes.plot(limit, "k-", label="Eq 9")
    axes.plot(shares, "ko", fillstyle="none", label="simulated, N = 1,000")
    axes.set(xlabel="level $k$", ylabel="probability $w_k$", yscale="log", ylim=(3e-4, 1))
    axes.legend()
