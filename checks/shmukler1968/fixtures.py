"""The automata and collectives on which Shmukler's claims are tried, and wrong versions of them."""

from fractions import Fraction
from itertools import product

import numpy as np

from claimbook import Cases
from claimbook_models.automata.collective import Collective, pass_one_unit
from claimbook_models.automata.tsetlin import Automaton

EXAMPLE = (3, Fraction(1, 5), Fraction(3, 5))


def exact_automata(kind=Automaton, where=lambda p1, p2: True, depths=range(1, 6)):
    """For each depth, one batch of all the environments with p1 and p2 in tenths, from 1/10 to 9/10."""
    tenths = [Fraction(i, 10) for i in range(1, 10)]
    p1, p2 = np.array([pair for pair in product(tenths, repeat=2) if where(*pair)]).T
    return [kind(depth, p1, p2) for depth in depths]


def random_automata(rng, kind=Automaton, depths=(1, 2, 3, 5, 8), count=2000):
    """For each depth, one batch of random environments, with penalties to within 1e-6 of 0 and of 1."""
    spread = rng.choice([2, 13.8], size=(len(depths), 2, count))
    penalties = 1 / (1 + np.exp(spread * rng.uniform(-1, 1, spread.shape)))
    return [kind(depth, p1, p2) for depth, (p1, p2) in zip(depths, penalties, strict=True)]


def moderate_automata(rng, kind=Automaton, environment=lambda p1, p2: (p1, p2)):
    """2,500 random environments for each depth up to 4. Penalties from 0.1 to 0.9 keep the chains mixing."""
    return [kind(depth, *environment(*rng.uniform(0.1, 0.9, (2, 2500)))) for depth in range(1, 5)]


def per_automaton(automaton, values, **inputs):
    """One value for each environment of a batch, with n, p1 and p2 as its witness."""
    return Cases(values, n=np.full(len(values), automaton.depth), p1=automaton.p1, p2=automaton.p2, **inputs)


def small_collectives(largest=4):
    """Every collective of 2 to `largest` automata with a total of 1 to 5."""
    return [Collective(size, energy) for size in range(2, largest + 1) for energy in range(1, 6)]


def per_collective(measure, collectives):
    """Gather the dict of numbers `measure(collective)` over `collectives`, with N and K as witnesses."""
    rows = [measure(collective) for collective in collectives]
    sizes, energies = [c.size for c in collectives], [c.energy for c in collectives]
    return {name: Cases([row[name] for row in rows], N=sizes, K=energies) for name in rows[0]}


def largest_difference(first, second):
    """The largest absolute difference along the last axis."""
    return np.abs(first - second).max(axis=-1)


class WithoutJunction(Automaton):
    """Eq 5 without the term ln(p2/p1) between its two branches."""

    @property
    def boltzmann_factors(self):
        factors = super().boltzmann_factors
        factors[..., self.depth :] *= (self.p2 / self.p1)[..., None]
        return factors


class BouncingEnds(Automaton):
    """The end states always move to their neighbour, where they should stay put on a reward."""

    @property
    def transitions(self):
        chain = super().transitions
        chain[..., [0, -1], :] = 0
        chain[..., [0, -1], [1, -2]] = 1
        return chain


def forced_transfer(giver, taker):
    """Eq 6 without its stay-put branch: an automaton at level 0 always takes from a partner that can give."""
    return pass_one_unit(giver, taker) if giver else pass_one_unit(taker, giver)[::-1]
