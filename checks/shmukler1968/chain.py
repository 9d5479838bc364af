"""The automaton as a Markov chain, and what becomes of it without a field (Eq 1)."""

import numpy as np

from checks.sampling import distributions, pooled
from checks.shmukler1968.fixtures import (
    BouncingEnds,
    exact_automata,
    largest_difference,
    moderate_automata,
    per_automaton,
)
from claimbook import Cases, control
from claimbook_models.automata.markov import spectral_gap, stationary_law
from claimbook_models.automata.tsetlin import Automaton


class NotRenumbered(Automaton):
    """The states of each action numbered from the shallowest to the deepest, so that they form no line."""

    @property
    def transitions(self):
        order = np.r_[np.arange(self.depth)[::-1], np.arange(self.depth, 2 * self.depth)]
        return super().transitions[..., order[:, None], order]


@control("states not renumbered along the line", kind=NotRenumbered)
@control("ends that bounce", kind=BouncingEnds)
def nearest_neighbours(rng, kind=Automaton):
    """Build the matrix from rewards and penalties; find its longest jump and its second eigenvalue."""

    def measure(automaton):
        chain = automaton.transitions
        states = np.arange(chain.shape[-1])
        jumps = np.abs(states[:, None] - states) * (chain != 0)
        return {
            "longest jump": per_automaton(automaton, jumps.max(axis=(-2, -1))),
            "spectral gap": per_automaton(automaton, spectral_gap(chain)),
        }

    def row_sums(automaton):
        error = largest_difference(automaton.transitions.sum(axis=-1), 1)
        return {"row sum minus 1": per_automaton(automaton, error)}

    exact = exact_automata(kind)
    return {**pooled(map(row_sums, exact)), **pooled(map(measure, exact + moderate_automata(rng, kind)))}


def sums_to_one(chain, axis):
    return np.abs(chain.astype(float).sum(axis=axis) - 1) < 1e-14


def random_chains(rng, size, count):
    """Irreducible mixtures of a cycle and two shuffles. In a fifth, one shuffle gives way to any map."""
    cycle = np.tile(np.roll(np.arange(size), 1), (count, 1))
    maps = np.stack([cycle, rng.permuted(cycle, axis=-1), rng.permuted(cycle, axis=-1)], axis=1)
    maps[::5, -1] = rng.integers(size, size=maps[::5, -1].shape)
    weights = distributions(rng, count, 3, zeros=False)
    weights[::5] = 1 / 3  # So that a field, where there is one, is far above rounding.
    return np.einsum("cm,cmij->cij", weights, np.eye(size)[maps])


@control("rows summed in place of columns", no_field=lambda chain: sums_to_one(chain, -1).all(axis=-1))
@control("one column that sums to 1 is enough", no_field=lambda chain: sums_to_one(chain, -2).any(axis=-1))
def without_field(rng, no_field=lambda chain: sums_to_one(chain, -2).all(axis=-1)):
    """Pick out the chains that have no field, among the automata and among random chains, and solve them."""

    def of_automata(automata):
        kept = no_field(automata.transitions)
        automaton = Automaton(automata.depth, automata.p1[kept], automata.p2[kept])
        law = stationary_law(automaton.transitions)
        gain = (automaton.p1 + automaton.p2) / 2 - automaton.mean_penalty(law)
        return {
            "spread of the automaton's law": per_automaton(automaton, np.ptp(law, axis=-1)),
            "gain over chance": per_automaton(automaton, gain),
        }

    def of_any_chains(size):
        chains = random_chains(rng, size, 3200)
        chains = chains[no_field(chains)]
        return {"spread of a random chain's law": Cases(np.ptp(stationary_law(chains), axis=-1), P=chains)}

    return {**pooled(map(of_automata, exact_automata())), **pooled(map(of_any_chains, (2, 3, 4, 6)))}
