"""What the checks of Shmukler's claims share: a test of convergence, and wrong versions of his models."""

from fractions import Fraction

from claimbook_models.automata.collective import pass_one_unit
from claimbook_models.automata.tsetlin import Automaton

EXAMPLE = (3, Fraction(1, 5), Fraction(3, 5))


def unlinked_pairs(chain):
    """How many entries of a high power of the matrix are 0. With none, every start leads to the same law.

    By Wielandt's bound, if any power of a matrix of m states is positive, then all beyond (m - 1)² are.
    """
    linked, steps = chain != 0, 1
    while steps <= (chain.shape[-1] - 1) ** 2:
        paths = linked.astype(float)
        linked, steps = paths @ paths > 0, 2 * steps
    return (~linked).sum(axis=(-2, -1))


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
