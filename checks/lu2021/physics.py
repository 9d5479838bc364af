"""Section 4.6: the Boltzmann law and local equilibrium, with Boltzmann's constant set to 1.

`g` is the number of states on each energy level. A region has that many times its volume.
"""

import numpy as np

from claimbook import control
from claimbook_models.information import kl_divergence, mutual_information
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_bayes, semantic_information
from claimbook_models.thermodynamics import boltzmann, local_equilibrium, log_multiplicity


def boltzmann_factors(energies, temperatures):
    """exp(-e/T) as a truth table, with a level for each instance and a region for each label."""
    return np.exp(-energies[..., None] / temperatures[..., None, :])


def uniform(g):
    return normalise(np.ones_like(g))


@control("degeneracies left out of the prior", prior_of=uniform)
def counting(levels, counts, g, prior_of=normalise):
    """Count the microstates of the molecules on the levels, against Eq 45."""
    molecules = counts.sum(axis=-1)
    eq45 = np.log(g.sum(axis=-1)) - kl_divergence(normalise(counts), prior_of(g))
    error = np.abs(log_multiplicity(counts, g) / molecules - eq45)
    return {"error over its bound": error / (levels * np.log(molecules + 1) / molecules)}


@control("degeneracies left out of the prior", prior_of=uniform)
def boltzmann_as_bayes(energies, temperature, g, prior_of=normalise):
    """The Boltzmann law against the semantic Bayes update of Eq 46."""
    by_bayes = semantic_bayes(prior_of(g), boltzmann_factors(energies, temperature[:, None]))[:, 0]
    return {"distance from the semantic posterior": boltzmann(energies, temperature, g) - by_bayes}


@control("actual energy marginal as the prior", prior_of=lambda g: None)
def regional_entropy(shares, temperatures, energies, g, volumes, prior_of=normalise):
    """The summed entropies of regions in equilibrium at their own temperatures, against Eq 47."""
    states = volumes[..., None] * g[:, None]
    system = local_equilibrium(shares, temperatures, energies, states)
    ceiling = np.vecdot(shares, np.log(states.sum(axis=-1)))
    semantic = semantic_information(system.joint, boltzmann_factors(energies, temperatures), prior_of(g))
    return {"residual": system.entropy - (ceiling - semantic)}


def divergence_from_prior(system, prior):
    return np.vecdot(system.shares, kl_divergence(system.occupancy, prior[..., None, :]))


@control(
    "Shannon's information of the actual joint",
    information=lambda system, _: mutual_information(system.joint),
)
def minimised_information(shares, temperatures, energies, g, information=divergence_from_prior):
    """The term I(X;Yθ) of Eq 47 less the information that the maximum entropy law is said to minimise."""
    system, prior = local_equilibrium(shares, temperatures, energies, g[:, None]), normalise(g)
    semantic = semantic_information(system.joint, boltzmann_factors(energies, temperatures), prior)
    return {"residual": semantic - information(system, prior)}
