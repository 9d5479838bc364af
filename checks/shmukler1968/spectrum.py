"""Eqs 2 and 5: the automaton's stationary law as a Gibbs law, and its energy levels."""

import numpy as np

from checks.shmukler1968.fixtures import EXAMPLE, WithoutJunction
from claimbook import Figure, control
from claimbook_models.automata.markov import normalised, stationary_law
from claimbook_models.automata.tsetlin import Automaton
from claimbook_models.thermodynamics import boltzmann


class RewardsForPenalties(Automaton):
    """Eq 5 with p read as the probability of a reward."""

    @property
    def boltzmann_factors(self):
        return Automaton(self.depth, 1 - self.p1, 1 - self.p2).boltzmann_factors


@control("junction term ln(p2/p1) dropped", kind=WithoutJunction)
@control("p read as the probability of a reward", kind=RewardsForPenalties)
def gibbs_law(n, p1, p2, kind=Automaton):
    """Solve w P = w by elimination, and compare with the Gibbs law on the levels of Eq 5."""
    automaton = kind(n, p1, p2)
    gibbs = normalised(np.exp(-automaton.levels))
    return {
        "Gibbs law over the solved law": gibbs / stationary_law(automaton.transitions),
        "law": Figure(
            "The stationary law at n = 3, p₁ = 1/5, p₂ = 3/5. On this scale each step down is a gap "
            "between energy levels.",
            lambda axes: draw_law(axes, kind(*EXAMPLE)),
        ),
    }


def draw_law(axes, automaton):
    states = np.arange(1, 2 * automaton.depth + 1)
    solved = stationary_law(automaton.transitions).astype(float)
    for action, part in enumerate(np.split(states, 2), start=1):
        axes.bar(part, solved[part - 1], alpha=0.6, label=f"solved chain, action {action}")
    axes.plot(states, boltzmann(automaton.levels, 1), "ko-", label="Gibbs law on Eq 5")
    axes.set(xlabel="state $i$", ylabel="probability $w_i$", yscale="log")
    axes.legend()


def ranges_as_printed(n):
    return range(2, n), range(n + 1, 2 * n)


def ranges_with_ends(n):
    return range(1, n + 1), range(n + 1, 2 * n + 1)


def ranges_corrected(n):
    return range(1, n + 1), range(1, n + 1)


@control("i from 1 to n on both lines", literal=ranges_corrected, lenient=ranges_corrected)
def printed_ranges(n, p1, p2, literal=ranges_as_printed, lenient=ranges_with_ends):
    """Eq 5 typed from the source, on two readings of its ranges of i.

    Literally, the lines define the levels of the states i and n + i. Leniently, the ranges include their
    ends, and i is the number of the state on both lines.
    """
    q1, q2 = 1 - p1, 1 - p2

    first, second = literal(n)
    reached = {*first, *(n + i for i in second)}

    first, second = lenient(n)
    exp_levels = [(q1 / p1) ** (i - 1) for i in first]
    exp_levels += [(q1 / p1) ** (n - 1) * (p2 / p1) * (p2 / q2) ** (i - 1) for i in second]
    gibbs = normalised(1 / np.stack(exp_levels, axis=-1))
    without_level = set(range(1, 2 * n + 1)) - reached
    return {
        "states without a level, read literally": np.full(len(p1), len(without_level)),
        "error in the law, read leniently": gibbs - stationary_law(Automaton(n, p1, p2).transitions),
    }


@control("energies scaled, temperature kept", scale_temperature=False)
@control("energy measured from the last state", zero=-1)
def energy_scale(n, p1, p2, factor, scale_temperature=True, zero=0):
    """Multiply the energies and the temperature by one factor, then recompute the law and Z."""
    automaton = Automaton(n, p1, p2)
    solved, levels = stationary_law(automaton.transitions), automaton.levels
    energies = factor[:, None] * (levels - levels[:, [zero]])
    temperature = factor[:, None] if scale_temperature else 1
    weights = np.exp(-energies / temperature)
    return {
        "change in the law": normalised(weights) - solved,
        "Z times the weight of state 1": weights.sum(axis=-1) * solved[:, 0],
    }


@control("condition read as p1 = p2", partner=lambda p1: p1)
def equal_gaps(n, p1, partner=lambda p1: 1 - p1):
    """The gaps between the levels are the logarithms of the ratios w_i / w_(i+1) in the solved chain."""
    law = stationary_law(Automaton(n, p1, partner(p1)).transitions)
    gaps = np.log(law[:, :-1] / law[:, 1:])
    return {"each gap less the first": gaps[:, 1:] - gaps[:, :1]}
