"""Eq 6: the collective as a Markov chain on its microstates, in exact fractions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np

from checks.shmukler1968.fixtures import forced_transfer, unlinked_pairs
from claimbook import control
from claimbook_models.automata.collective import Collective, pass_one_unit
from claimbook_models.automata.markov import stationary_law

HALF = Fraction(1, 2)


def eq6(a, b):
    """The outcomes for a pair, line by line from the source, with the mirror image of those for (0, k)."""
    if a and b:
        return {(a - 1, b + 1): HALF, (a + 1, b - 1): HALF}
    if b:
        return {(1, b - 1): HALF, (0, b): HALF}
    if a:
        return {(a - 1, 1): HALF, (a, 0): HALF}
    return {(0, 0): 1}


def rising_for_free(a, b):
    return {(1, b): HALF, (0, b): HALF} if b and not a else eq6(a, b)


def never_idle(a, b):
    return {pair: chance for pair, chance in eq6(a, b).items() if pair != (a, b)}


def idle_anywhere(a, b):
    outcomes = {*eq6(a, b), (a, b)}
    return dict.fromkeys(outcomes, Fraction(1, len(outcomes)))


@control("(0, k) goes to (1, k)", outcomes=rising_for_free)
@control("stay-put lines left out", outcomes=never_idle)
@control("any pair may stay put", outcomes=idle_anywhere)
def conservation(N, K, outcomes=eq6):
    """Apply Eq 6 to every pair in every microstate, and look at where it leads."""

    def successors(state):
        row, pairs = Counter(), list(combinations(range(len(state)), 2))
        for i, j in pairs:
            for pair, chance in outcomes(state[i], state[j]).items():
                after = list(state)
                after[i], after[j] = pair
                row[tuple(after)] += Fraction(chance, len(pairs))
        return row

    collective = Collective(N, K)
    states = [tuple(state) for state in collective.microstates().tolist()]
    rows = [successors(state) for state in states]
    matrix = np.array([[row[state] for state in states] for row in rows], dtype=object)
    return {
        "change in K": Fraction(max(abs(sum(after) - K) for row in rows for after in row)),
        "row sum minus 1": [row.total() - 1 for row in rows],
        "successors beyond 2 C(N, 2)": Fraction(max(map(len, rows)) - 2 * comb(N, 2)),
        "entries unlike the model's matrix": Fraction(int((matrix != collective.transitions()).sum())),
    }


@control("no stay-put branch at level 0", rule=forced_transfer)
def symmetry(N, K, rule=pass_one_unit):
    """Compare the transition matrix with its transpose, and add up its columns."""
    chain = Collective(N, K).transitions(rule)
    return {
        "entries unlike their transpose": Fraction(int((chain != chain.T).sum())),
        "column sum minus 1": [sum(filter(None, column)) - 1 for column in chain.T],
    }


@control("no stay-put branch at level 0", rule=forced_transfer)
def equilibrium(N, K, rule=pass_one_unit):
    """Solve for the stationary law by elimination, and find whether every start approaches it."""
    chain = Collective(N, K).transitions(rule)
    return {
        "difference from uniform": stationary_law(chain) - Fraction(1, len(chain)),
        "pairs of microstates that stay unlinked": Fraction(int(unlinked_pairs(chain))),
    }
