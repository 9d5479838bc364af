"""Eqs 3 and 4: the free energy of the automaton, and how it differs from the mean penalty."""

import numpy as np

from checks.shmukler1968.fixtures import EXAMPLE, BouncingEnds, WithoutJunction
from claimbook import Certified, Divergence, Figure, control
from claimbook_models.automata.markov import normalised, spectral_gap, stationary_law
from claimbook_models.automata.tsetlin import Automaton, free_energy
from claimbook_models.information import entropy, kl_divergence


def least_free_energy(automaton):
    """-ln Z, summed from the levels of Eq 5."""
    return -np.log(np.exp(-automaton.levels).sum(axis=-1))


@control("entropy counted twice", functional=lambda w, e: (w * e).sum(axis=-1) - 2 * entropy(w))
@control("entropy taken in bits", functional=lambda w, e: (w * e).sum(axis=-1) - entropy(w) / np.log(2))
def minimum(states, p1, p2, law, functional=free_energy):
    """Eq 4 above -ln Z, at the solved stationary law and at any other."""
    automaton = Automaton(states // 2, p1, p2)
    gibbs, least = stationary_law(automaton.transitions), least_free_energy(automaton)
    excess = functional(law, automaton.levels) - least
    return {
        "excess at the Gibbs law": functional(gibbs, automaton.levels) - least,
        "excess at any law": Certified(excess, Divergence(law, gibbs)),
        "excess minus divergence": excess - kl_divergence(law, gibbs),
    }


@control("ends that bounce", kind=BouncingEnds)
@control("junction term ln(p2/p1) dropped", kind=WithoutJunction)
def relaxation(n, p1, p2, kind=Automaton):
    """Start in each state in turn, take 2^20 steps by squaring the matrix, and evaluate Eq 4."""
    automaton = kind(n, p1, p2)
    chain, levels = automaton.transitions, automaton.levels
    relaxation_times = 2**20 * spectral_gap(chain)
    # Row i of a power of the matrix is the law reached from state i.
    for _ in range(20):
        chain = chain @ chain
    excess = free_energy(normalised(chain), levels[:, None]) - least_free_energy(automaton)[:, None]
    return {
        "final excess, from each start": excess,
        "relaxation times that have passed": relaxation_times,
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
def two_optima(n, p1, p2, optimum=first_action_only, alike=False):
    """The mean penalty M and the free energy, each at its own minimiser and at the other's."""
    automaton = Automaton(n, p1, p1 if alike else p2)
    gibbs = stationary_law(automaton.transitions)
    confined = optimum(gibbs)
    # M is a mean of p1 and p2, so it is never below p1.
    return {
        "excess penalty on action 1 alone": automaton.mean_penalty(confined) - p1,
        "excess penalty at the Gibbs law": automaton.mean_penalty(gibbs) - p1,
        "excess free energy on action 1 alone": free_energy(confined, automaton.levels)
        - least_free_energy(automaton),
    }
