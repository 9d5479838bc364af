"""Tsetlin's automaton with linear tactics, and Shmukler's reading of it as a system of energy levels."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.automata.markov import Numbers, as_probabilities
from claimbook_models.information import entropy
from claimbook_models.probability import Array, as_distribution


class Automaton:
    """Two actions, with `depth` states of memory for each, in an environment that penalises them at random.

    The actions draw a penalty with probabilities `p1` and `p2`, which may be arrays. The states lie in a
    line: the first `depth` play action 1, the others action 2, and the two ends are the deepest.
    """

    def __init__(self, depth: int, p1: Any, p2: Any) -> None:
        if depth < 1:
            raise ValueError(f"depth must be at least 1, but is {depth}")
        self.depth = depth
        self.p1, self.p2 = np.broadcast_arrays(as_probabilities(p1, "p1"), as_probabilities(p2, "p2"))

    @property
    def penalties(self) -> Numbers:
        """The probability of a penalty in each state."""
        return np.repeat(np.stack([self.p1, self.p2], axis=-1), self.depth, axis=-1)

    @property
    def transitions(self) -> Numbers:
        """A penalty moves one state towards the other action; a reward moves one deeper, if there is one."""
        size, penalties = 2 * self.depth, self.penalties
        states = np.arange(size)
        inwards = np.where(states < self.depth, 1, -1)
        chain = np.zeros((*penalties.shape, size), dtype=penalties.dtype)
        chain[..., states, states + inwards] = penalties
        chain[..., states, np.clip(states - inwards, 0, size - 1)] = 1 - penalties
        return chain

    @property
    def boltzmann_factors(self) -> Numbers:
        """exp(-energy / T) of each state, from Shmukler's Eq 5 and not from the chain. The first is 1."""
        p1, p2 = self.p1[..., None], self.p2[..., None]
        if not ((p1 > 0) & (p1 < 1) & (p2 > 0) & (p2 < 1)).all():
            raise ValueError("the energy levels need p1 and p2 strictly between 0 and 1")
        steps = np.arange(self.depth).astype(p1.dtype)
        first = (p1 / (1 - p1)) ** steps
        second = first[..., -1:] * (p1 / p2) * ((1 - p2) / p2) ** steps
        return np.concatenate([first, second], axis=-1)

    @property
    def levels(self) -> Array:
        """The spectrum: each state's energy divided by the temperature, in floats."""
        return 0.0 - np.log(self.boltzmann_factors.astype(np.float64))

    def mean_penalty(self, law: ArrayLike) -> Numbers:
        """M, the probability of a penalty when the state has this distribution."""
        as_distribution(law, "law")
        mean: Numbers = (np.asarray(law) * self.penalties).sum(axis=-1)
        return mean


def free_energy(law: ArrayLike, levels: ArrayLike) -> Array:
    """F/T = E/T - S of a distribution over states whose energies divided by T are `levels`."""
    energy: Array = (as_distribution(law, "law") * np.asarray(levels, dtype=np.float64)).sum(axis=-1)
    return energy - entropy(law)
