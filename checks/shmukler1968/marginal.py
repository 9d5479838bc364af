"""The law of one automaton in the collective: by counting microstates, and in the limit (Eqs 7 to 9)."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np

from checks.shmukler1968.fixtures import forced_transfer
from claimbook import Cases, Figure, control
from claimbook_models.automata.collective import Collective, geometric_law, pass_one_unit, simulate
from claimbook_models.automata.markov import stationary_law
from claimbook_models.thermodynamics import boltzmann


def labelled_units(collective, level=None):
    """The counts if each of the K units could be told from the others."""
    n, total = collective.size, collective.energy
    return n**total if level is None else comb(total, level) * (n - 1) ** (total - level)


@control("units of energy told apart", count=labelled_units)
def microstate_counts(N, K, count=Collective.count):
    """Sift every N-tuple of levels for those that add up to K, and compare with the binomial coefficients."""
    collective, levels = Collective(N, K), range(K + 1)
    found = Counter(state[0] for state in product(levels, repeat=N) if sum(state) == K)
    return {
        "error in Ω": Fraction(count(collective) - found.total()),
        "error in Ω(k)": [Fraction(count(collective, k) - found[k]) for k in levels],
    }


def marginal_as_printed(collective, levels):
    n, total = collective.size, collective.energy
    return np.array([Fraction(comb(n + total - k - 2, n - 2), comb(n + total, n - 1)) for k in levels])


def solved_marginal(collective):
    """Solve the whole chain in fractions, and sum out all automata but the first."""
    law, first = stationary_law(collective.transitions()), collective.microstates()[:, 0]
    return np.array([law[first == k].sum() for k in range(collective.energy + 1)])


@control("denominator as printed", formula=marginal_as_printed)
def finite_marginal(N, K, formula=Collective.marginal):
    """The formula for one automaton, against the solved chain of the whole collective."""
    collective = Collective(N, K)
    claimed = formula(collective, range(K + 1))
    return {
        "difference from the solved chain": claimed - solved_marginal(collective),
        "total probability": claimed.sum(),
        "mean level minus K/N": sum(k * weight for k, weight in enumerate(claimed)) - Fraction(K, N),
        "marginal": Figure(
            "One automaton of N = 4, with K = 5: the formula against the exactly solved chain.",
            lambda axes: draw_marginal(axes, formula),
        ),
    }


def draw_marginal(axes, formula):
    collective = Collective(4, 5)
    claimed, solved = formula(collective, range(6)), solved_marginal(collective)
    axes.bar(range(len(solved)), solved.astype(float), alpha=0.6, label="solved chain")
    axes.plot(claimed.astype(float), "ko", label=f"formula, which sums to {claimed.sum()}")
    axes.set(xlabel="level $k$", ylabel="probability $w_k$")
    axes.legend()


@control("ln(N + K) divided by K", coldness=lambda n, total: np.log(n + total) / total)
@control("temperature equal to the mean energy", coldness=lambda n, total: n / total)
@control("levels counted from 1", lowest=1)
def temperature(L, N, K, coldness=lambda n, total: np.log((n + total) / total), lowest=0):
    """Sum the Gibbs law on its first L levels, and compare with Eqs 7 and 8, allowing for the tail."""
    t = 1 / coldness(N, K)
    levels = np.arange(lowest, L)
    law = boltzmann(levels, t)
    mean = (law * levels).sum(axis=-1)
    tail = np.exp(-L / t)
    eq7 = (1 - np.exp(-1 / t))[:, None] * np.exp(-levels / t[:, None])
    eq8 = 1 / (np.exp(1 / t) - 1)
    return {
        "difference from Eq 7": law * (1 - tail)[:, None] - eq7,
        "summed mean over Eq 8": (mean + L * tail / (1 - tail)) / eq8,
        "Eq 8 over K/N": eq8 / (K / N),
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
