"""The other automata as an environment: the rates at which one automaton steps up and down."""

from fractions import Fraction

import numpy as np

from claimbook import Cases, Figure, control
from claimbook_models.automata.collective import Collective
from claimbook_models.automata.markov import ladder, stationary_law
from claimbook_models.automata.tsetlin import Automaton

HALF = Fraction(1, 2)
LARGE = 10**6


def step_up(mean):
    """The source's (1 - w_0) / 2, with w_0 from Eq 9 at K/N = `mean`."""
    w0 = 1 / (1 + mean)
    return (1 - w0) / 2


@control("partners at level 0 can give too", up=lambda mean: HALF)
@control("rates per cycle, not per interaction", involved=lambda n: 1)
def effective_rates(N, K, up=step_up, involved=lambda n: Fraction(2, n)):
    """Average the exact chain over the other automata to confirm the rates at finite N, then let N grow."""
    collective = Collective(N, K)
    chain, first = collective.transitions(), collective.microstates()[:, 0]

    def rate(before, after):
        """The microstates are equally likely, so this is a plain mean over those on level `before`."""
        flow = chain[np.ix_(first == before, first == after)].sum()
        return flow / int((first == before).sum()) / involved(N)

    claimed = up(Fraction(K, N))
    large = Collective(LARGE * N, LARGE * K)
    return {
        "step down minus 1/2": [rate(k + 1, k) - HALF for k in range(K)],
        "step up minus its finite form": [rate(k, k + 1) - collective.step_up(k) for k in range(K)],
        "error of the step up at large N": [claimed - large.step_up(k) for k in range(10)],
        "ratio minus exp(1/T)": HALF / claimed - Fraction(N + K, K),
    }


@control("only the upward rate scaled", scale_down=False)
def slower_walk(m, up, down, factor, scale_down=True):
    """Slow a walk by a factor; take one step from the law that the ratio gives, and compare the matrices."""
    original = ladder(m, up, down)
    slowed = ladder(m, factor * up, factor * down if scale_down else down)
    still = np.eye(m, dtype=int)
    unscaled = (slowed - still) - factor[:, None, None] * (original - still)
    weights = (up / down)[:, None] ** np.arange(m)
    return {
        "relative change of the law in a step": (weights[:, None] @ slowed)[:, 0] / weights - 1,
        "P − I less the scaled original": unscaled,
    }


@control("partners at level 0 can give too", up=lambda mean: np.full_like(mean, 1 / 2))
@control("better action penalised 3 times in 5", penalty=lambda share: np.full_like(share, 3 / 5))
def deep_memory(up=step_up, penalty=lambda share: share):
    """Count a step up as a penalty, and give its share of the moves to the better action of an automaton."""
    means = np.array([0.5, 1, 3])
    share = up(means) / (up(means) + 1 / 2)

    def regret(depth, p1):
        automaton = Automaton(depth, p1, 4 / 5)
        return automaton.mean_penalty(stationary_law(automaton.transitions)) - p1

    def draw(axes):
        depths, penalties = np.arange(1, 21), np.r_[penalty(share), 3 / 5]
        labels = [f"K/N = {r:g}, so $p_1$ = {p:.2f}" for r, p in zip(means, penalties, strict=False)]
        axes.plot(depths, [regret(n, penalties) for n in depths], ".-", label=[*labels, "$p_1$ = 0.60"])
        axes.set(xlabel="depth of memory $n$", ylabel="$M - p_1$", xticks=depths[1::2])
        axes.legend()

    return {
        "share of steps up": Cases(share, r=means),
        "excess penalty at depth 100": Cases(regret(100, penalty(share)), r=means),
        "memory": Figure(
            "With p₂ = 4/5, deeper memory removes the excess penalty at the collective's rates, which are "
            "below 1/2. At p₁ = 3/5 it does not.",
            draw,
        ),
    }
