"""Shmukler's collective: `size` automata on the levels 0, 1, 2, ..., which pass units of `energy` in pairs.

A microstate gives the level of each automaton. Each cycle draws a giver and a different taker, which is the
same as drawing a pair and tossing a fair coin for the direction.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook_models.automata.markov import Numbers
from claimbook_models.probability import Array, as_weights

Rule: TypeAlias = Callable[[int, int], tuple[int, int]]

# The exact chain is a dense matrix of Python objects: 200 MB at this size.
MOST_MICROSTATES = 5000


def pass_one_unit(giver: int, taker: int) -> tuple[int, int]:
    """The levels after an interaction (Eq 6). A giver at level 0 has nothing to pass, and both stay."""
    return (giver - 1, taker + 1) if giver else (giver, taker)


@dataclass(frozen=True)
class Collective:
    """N = `size` automata whose levels add up to K = `energy`."""

    size: int
    energy: int

    def __post_init__(self) -> None:
        if self.size < 2 or self.energy < 0:
            raise ValueError(f"a collective needs size >= 2 and energy >= 0, but this is {self}")

    def count(self, level: int | None = None) -> int:
        """The number of microstates, or of those with a given automaton on `level`, in closed form."""
        if level is None:
            return comb(self.size + self.energy - 1, self.size - 1)
        if not 0 <= level <= self.energy:
            return 0
        return comb(self.size + self.energy - level - 2, self.size - 2)

    def marginal(self, levels: Iterable[int]) -> Numbers:
        """The exact stationary probability that a given automaton is on each of `levels`."""
        total = self.count()
        return np.array([Fraction(self.count(level), total) for level in levels])

    def step_up(self, level: int) -> Fraction:
        """The exact stationary probability that an automaton on `level` rises when it interacts."""
        if not 0 <= level <= self.energy:
            raise ValueError(f"level must lie between 0 and {self.energy}, but is {level}")
        others = self.energy - level
        return Fraction(others, 2 * (self.size + others - 2)) if others else Fraction(0)

    def microstates(self) -> NDArray[np.int64]:
        """Every microstate, one a row, in lexicographic order."""
        if self.count() > MOST_MICROSTATES:
            raise ValueError(f"{self} has more than {MOST_MICROSTATES} microstates; use `simulate`")
        slots = self.energy + self.size - 1  # The units, and the walls that divide them among the automata.
        walls = combinations(range(slots), self.size - 1)
        return np.array([[right - left - 1 for left, right in pairwise((-1, *at, slots))] for at in walls])

    def transitions(self, rule: Rule = pass_one_unit) -> Numbers:
        """The exact transition matrix between the `microstates`, for a `rule` that conserves energy."""
        index = {tuple(state): row for row, state in enumerate(self.microstates().tolist())}
        pairs = list(permutations(range(self.size), 2))
        chance = Fraction(1, len(pairs))
        chain = np.zeros((len(index), len(index)), dtype=object)
        for state, row in index.items():
            for giver, taker in pairs:
                after = list(state)
                after[giver], after[taker] = rule(state[giver], state[taker])
                if tuple(after) not in index:
                    raise ValueError(f"the rule takes {state} to {tuple(after)}, which is no microstate")
                chain[row, index[tuple(after)]] += chance
        return chain


def simulate(
    rng: np.random.Generator,
    start: Sequence[int],
    cycles: int,
    snapshots: int = 1,
    rule: Rule = pass_one_unit,
) -> NDArray[np.int64]:
    """Run the interactions from the microstate `start`, and return the microstate after every `cycles`."""
    state = [int(level) for level in start]
    size = len(state)
    if size < 2 or min(state) < 0 or state != list(start):
        raise ValueError("start must give whole levels of 0 or more to at least two automata")
    history = np.empty((snapshots, size), dtype=np.int64)
    for snapshot in history:
        givers, takers = rng.integers(size, size=cycles), rng.integers(size - 1, size=cycles)
        takers += takers >= givers  # Uniform over the others.
        for giver, taker in zip(givers.tolist(), takers.tolist(), strict=True):
            state[giver], state[taker] = rule(state[giver], state[taker])
        snapshot[:] = state
    return history


def geometric_law(mean: ArrayLike, levels: ArrayLike) -> Array:
    """The probability of each of `levels` in an infinite collective with K/N = `mean` (Eq 9)."""
    ratio = as_weights(mean, "mean")[..., None]
    law: Array = (ratio / (1 + ratio)) ** as_weights(levels, "levels") / (1 + ratio)
    return law
