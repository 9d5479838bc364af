"""The other automata as an environment: the rates at which one automaton steps up and down."""

from fractions import Fraction

import numpy as np

from checks.sampling import pooled
from checks.shmukler1968.fixtures import largest_difference, per_collective, small_collectives
from claimbook import Cases, Figure, control
from claimbook_models.automata.collective import Collective, geometric_law
from claimbook_models.automata.markov import ladder, spectral_gap, stationary_law
from claimbook_models.automata.tsetlin import Automaton


def step_up(mean):
    """The source's (1 - w_0) / 2, with w_0 from Eq 9."""
    return (1 - geometric_law(mean, [0])[..., 0]) / 2


def step_up_regardless(mean):
    return np.full_like(mean, 1 / 2)


@control("partners at level 0 can give too", up=step_up_regardless)
@control("rates per cycle, not per interaction", involved=lambda n: 1)
def effective_rates(up=step_up, involved=lambda n: Fraction(2, n)):
    """Average the exact chain over the other automata to confirm the rates at finite N, then let N grow."""

    def measure(collective):
        chain, first = collective.transitions(), collective.microstates()[:, 0]

        def rate(before, after):
            """The microstates are equally likely, so this is a plain mean over those on level `before`."""
            flow = chain[np.ix_(first == before, first == after)].sum()
            return flow / int((first == before).sum()) / involved(collective.size)

        steps = range(collective.energy)
        return {
            "step down minus 1/2": max(abs(rate(k + 1, k) - Fraction(1, 2)) for k in steps),
            "step up minus its finite form": max(abs(rate(k, k + 1) - collective.step_up(k)) for k in steps),
        }

    n = 10**6
    total, level = (grid.ravel() for grid in np.meshgrid([n // 2, n, 3 * n], range(10)))
    exact = np.array(
        [float(Collective(n, int(e)).step_up(int(k))) for e, k in zip(total, level, strict=True)]
    )
    claimed, coldness = up(total / n), np.log((n + total) / total)
    return {
        **per_collective(measure, small_collectives()),
        "error of the step up at large N": Cases(claimed - exact, K=total, k=level),
        "log ratio minus 1/T": Cases(np.log(1 / 2 / claimed) - coldness, K=total),
    }


@control("only the upward rate scaled", scale_down=False)
def slower_walk(rng, scale_down=True):
    """Slow a walk by a random factor; compare its law and its spectral gap with those of the original."""

    def measure(size, count):
        up, down = rng.uniform(0.2, 0.5, (2, count))
        factor = 10 ** rng.uniform(-2, 0, count)
        slowed = ladder(size, factor * up, factor * down if scale_down else down)
        change = largest_difference(stationary_law(slowed), stationary_law(ladder(size, up, down)))
        original_gap = up + down - 2 * np.sqrt(up * down) * np.cos(np.pi / size)
        walk = {"states": np.full(count, size), "up": up, "down": down, "factor": factor}
        return {
            "change in the law": Cases(change, **walk),
            "gap minus the scaled original": Cases(spectral_gap(slowed) - factor * original_gap, **walk),
        }

    return pooled(map(measure, (2, 3, 5, 10, 30), (4000, 4000, 1700, 280, 20)))


@control("partners at level 0 can give too", up=step_up_regardless)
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
