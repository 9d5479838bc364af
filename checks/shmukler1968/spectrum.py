"""Eqs 2 and 5: the automaton's stationary law as a Gibbs law, and its energy levels."""

import numpy as np

from checks.sampling import pooled
from checks.shmukler1968.fixtures import (
    EXAMPLE,
    WithoutJunction,
    exact_automata,
    largest_difference,
    per_automaton,
    random_automata,
)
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
def gibbs_law(rng, kind=Automaton):
    """Solve w P = w by elimination, and compare with the Gibbs law on the levels of Eq 5."""

    def in_fractions(automaton):
        solved, gibbs = stationary_law(automaton.transitions), normalised(automaton.boltzmann_factors)
        return {"exact difference": per_automaton(automaton, largest_difference(solved, gibbs))}

    def in_floats(automaton):
        ratio = boltzmann(automaton.levels, 1) / stationary_law(automaton.transitions)
        return {"relative difference in floats": per_automaton(automaton, largest_difference(ratio, 1))}

    return {
        **pooled(map(in_fractions, exact_automata(kind))),
        **pooled(map(in_floats, random_automata(rng, kind))),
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
def printed_ranges(literal=ranges_as_printed, lenient=ranges_with_ends):
    """Eq 5 typed from the source, at n = 3, p1 = 1/5, p2 = 3/5, on two readings of its ranges of i.

    Literally, the lines define the levels of the states i and n + i. Leniently, the ranges include their
    ends, and i is the number of the state on both lines.
    """
    n, p1, p2 = EXAMPLE
    q1, q2 = 1 - p1, 1 - p2

    first, second = literal(n)
    reached = {*first, *(n + i for i in second)}

    first, second = lenient(n)
    exp_levels = [(q1 / p1) ** (i - 1) for i in first]
    exp_levels += [(q1 / p1) ** (n - 1) * (p2 / p1) * (p2 / q2) ** (i - 1) for i in second]
    gibbs = normalised(1 / np.array(exp_levels))
    solved = stationary_law(Automaton(n, p1, p2).transitions)
    return {
        "states without a level, read literally": len(set(range(1, 2 * n + 1)) - reached),
        "error in the law, read leniently": largest_difference(gibbs, solved),
        "weight of state 1, read leniently": gibbs[0],
        "weight of state 1, solved": solved[0],
    }


@control("energies scaled, temperature kept", scale_temperature=False)
@control("energy measured from the last state", zero=-1)
def energy_scale(rng, scale_temperature=True, zero=0):
    """Multiply the energies and the temperature by one random factor, then recompute the law and Z."""

    def measure(automaton):
        solved, levels = stationary_law(automaton.transitions), automaton.levels
        factor = 10 ** rng.uniform(-3, 3, len(levels))
        energies = factor[:, None] * (levels - levels[:, [zero]])
        law = boltzmann(energies, factor if scale_temperature else 1)
        z = np.exp(-energies / factor[:, None]).sum(axis=-1)
        return {
            "change in the law": per_automaton(automaton, largest_difference(law, solved), factor=factor),
            "Z times the weight of state 1": per_automaton(automaton, z * solved[:, 0]),
        }

    return pooled(map(measure, random_automata(rng)))


@control("condition read as p1 = p2", partner=lambda p1: p1)
def equal_gaps(rng, partner=lambda p1: 1 - p1):
    """The ratios w_i / w_(i+1) of the solved chain, which are the exponentials of the gaps."""

    def ratios(automaton):
        law = stationary_law(automaton.transitions)
        return law[:, :-1] / law[:, 1:]

    def in_fractions(name, where):
        automata = exact_automata(where=where, depths=range(2, 6))
        return pooled({name: per_automaton(each, np.ptp(ratios(each), axis=-1))} for each in automata)

    def in_floats(drawn):
        p1 = 1 - (1 - drawn.p1)  # Rounded so that 1 - p1 is exact, even for a tiny p1.
        automaton = Automaton(drawn.depth, p1, partner(p1))
        gaps = np.log(ratios(automaton))
        return {"spread of the gaps in floats": per_automaton(automaton, np.ptp(gaps, axis=-1))}

    return {
        **in_fractions("spread of the ratios under the condition", lambda p1, p2: p2 == partner(p1)),
        **in_fractions("spread of the ratios otherwise", lambda p1, p2: p2 != partner(p1)),
        **pooled(map(in_floats, random_automata(rng, depths=(2, 3, 4, 5, 8)))),
    }
