"""Eqs 3 and 4: the free energy of the automaton, and how it differs from the mean penalty."""

import numpy as np

from checks.sampling import distributions, pooled
from checks.shmukler1968.fixtures import (
    EXAMPLE,
    BouncingEnds,
    WithoutJunction,
    exact_automata,
    moderate_automata,
    per_automaton,
    random_automata,
)
from claimbook import Figure, control
from claimbook_models.automata.markov import normalised, stationary_law
from claimbook_models.automata.tsetlin import Automaton, free_energy
from claimbook_models.information import entropy, kl_divergence


def least_free_energy(automaton):
    """-ln Z, summed from the levels of Eq 5."""
    return -np.log(np.exp(-automaton.levels).sum(axis=-1))


@control("entropy added, not subtracted", functional=lambda w, e: (w * e).sum(axis=-1) + entropy(w))
@control("entropy taken in bits", functional=lambda w, e: (w * e).sum(axis=-1) - entropy(w) / np.log(2))
def minimum(rng, functional=free_energy):
    """Eq 4 above -ln Z: at the solved stationary law, and at random laws both near to it and far from it."""

    def measure(automaton):
        gibbs, levels = stationary_law(automaton.transitions), automaton.levels
        share = np.minimum(1, 10 ** rng.uniform(-4, 4, (len(gibbs), 1)))
        law = (1 - share) * gibbs + share * distributions(rng, *gibbs.shape)
        excess, at_gibbs = (functional(w, levels) - least_free_energy(automaton) for w in (law, gibbs))
        return {
            "excess at the Gibbs law": per_automaton(automaton, at_gibbs),
            "excess at any law": per_automaton(automaton, excess, w=law),
            "excess minus divergence": per_automaton(automaton, excess - kl_divergence(law, gibbs), w=law),
        }

    return pooled(map(measure, random_automata(rng)))


@control("ends that bounce", kind=BouncingEnds)
@control("junction term ln(p2/p1) dropped", kind=WithoutJunction)
def relaxation(rng, kind=Automaton):
    """Start in each state in turn, take 2^20 steps by squaring the matrix, and evaluate Eq 4."""

    def measure(automaton):
        chain, levels = automaton.transitions, automaton.levels
        # Row i of a power of the matrix is the law reached from state i.
        for _ in range(20):
            chain = chain @ chain
        excess = free_energy(normalised(chain), levels[:, None]) - least_free_energy(automaton)[:, None]
        return {"final excess, from the worst start": per_automaton(automaton, np.abs(excess).max(axis=-1))}

    return {
        **pooled(map(measure, moderate_automata(rng, kind))),
        "relaxation": Figure(
            "The free energy from each of the six starting states, at n = 3, p₁ = 1/5, p₂ = 3/5.",
            lambda axes: draw_relaxation(axes, kind(*EXAMPLE)),
        ),
    }


def draw_relaxation(axes, automaton):
    chain = automaton.transitions.astype(float)
    curves = free_energy([np.linalg.matrix_power(chain, steps) for steps in range(31)], automaton.levels)
    axes.plot(curves, label=[f"from state {state + 1}" for state in range(len(chain))])
    axes.axhline(least_free_energy(automaton), color="k", linestyle="--", label=r"$-\ln Z$")
    axes.set(xlabel="step", ylabel="$F/T$ (nats)")
    axes.legend()


def first_action_only(law):
    """The law conditioned on action 1. Of all laws confined to that action, it has the least free energy."""
    return normalised(law * np.repeat([1, 0], law.shape[-1] // 2))


@control("Gibbs law taken to minimise the penalty", optimum=lambda law: law)
@control("both actions penalised alike", alike=True)
def two_optima(rng, optimum=first_action_only, alike=False):
    """The mean penalty M and the free energy, each at its own minimiser and at the other's."""

    def excess_penalty(automaton, law):
        least = automaton.penalties.min(axis=-1)  # M is linear, so some single state attains its minimum.
        return per_automaton(automaton, automaton.mean_penalty(law) - least)

    def in_fractions(automaton):
        gibbs = stationary_law(automaton.transitions)
        return {
            "excess penalty on action 1 alone": excess_penalty(automaton, optimum(gibbs)),
            "excess penalty at the Gibbs law": excess_penalty(automaton, gibbs),
        }

    def in_floats(automaton):
        gibbs = stationary_law(automaton.transitions)
        excess = free_energy(optimum(gibbs), automaton.levels) - least_free_energy(automaton)
        return {
            "excess penalty at the Gibbs law, in floats": excess_penalty(automaton, gibbs),
            "excess free energy on action 1 alone": per_automaton(automaton, excess),
        }

    exact = exact_automata(where=np.equal if alike else np.less)
    drawn = moderate_automata(rng, environment=lambda *p: (p[0], p[0]) if alike else np.sort(p, axis=0))
    return {**pooled(map(in_fractions, exact)), **pooled(map(in_floats, drawn))}
