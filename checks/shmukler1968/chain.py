"""The automaton as a Markov chain, and what becomes of it without a field (Eq 1)."""

import numpy as np

from checks.shmukler1968.fixtures import BouncingEnds, unlinked_pairs
from claimbook import control
from claimbook_models.automata.markov import stationary_law
from claimbook_models.automata.tsetlin import Automaton


class NotRenumbered(Automaton):
    """The states of each action numbered from the shallowest to the deepest, so that they form no line."""

    @property
    def transitions(self):
        order = np.r_[np.arange(self.depth)[::-1], np.arange(self.depth, 2 * self.depth)]
        return super().transitions[..., order[:, None], order]


@control("states not renumbered along the line", kind=NotRenumbered)
@control("ends that bounce", kind=BouncingEnds)
def nearest_neighbours(n, p1, p2, kind=Automaton):
    """Build the matrix from rewards and penalties; find its longest jump, and whether it mixes."""
    chain = kind(n, p1, p2).transitions
    states = np.arange(2 * n)
    jumps = np.abs(states[:, None] - states) * (chain != 0)
    return {
        "row sum minus 1": chain.sum(axis=-1) - 1,
        "longest jump": jumps.max(axis=(-2, -1)),
        "pairs of states that stay unlinked": unlinked_pairs(chain),
    }


def shuffles(size):
    """A cycle, a swap of the first two states, and a reversal."""
    states = np.arange(size)
    return np.array([np.roll(states, 1), np.r_[1, 0, states[2:]], states[::-1]])


@control("rows summed in place of columns", axis=-1)
@control("a mixture with a map that is no shuffle", maps=lambda size: [*shuffles(size)[:2], [0] * size])
@control("chance taken as the worse penalty", chance=np.maximum)
def without_field(n, p1, p2, weights, axis=-2, maps=shuffles, chance=lambda p1, p2: (p1 + p2) / 2):
    """Trace each step in the solved law to the field. Then solve a mixture of shuffles, which has none."""
    automaton = Automaton(n, p1, p2)
    chain = automaton.transitions
    law = stationary_law(chain)
    field_so_far = np.cumsum(chain.sum(axis=axis) - 1, axis=-1)[:, :-1]
    onwards = chain[:, np.arange(2 * n - 1), np.arange(1, 2 * n)]
    step = law[:, :-1] - law[:, 1:]

    uniform = np.ones(law.shape) / (2 * n)
    mixture = (weights[:, :, None, None] * np.eye(2 * n, dtype=int)[maps(2 * n)]).sum(axis=1)
    return {
        "step in the law that is not due to the field": step * onwards - law[:, 1:] * field_so_far,
        "gain over chance": chance(p1, p2) - automaton.mean_penalty(uniform),
        "mixture's law less the uniform": stationary_law(mixture) - uniform,
    }
