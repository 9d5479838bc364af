"""Section 4.6: the Boltzmann law and local equilibrium, with Boltzmann's constant set to 1."""

import numpy as np

from checks.lu2021.fixtures import CASES_PER_SIZE, SIZES, distance
from checks.sampling import distributions, pooled
from claimbook import Cases, control
from claimbook_models.information import kl_divergence, mutual_information
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_bayes, semantic_information
from claimbook_models.thermodynamics import boltzmann, local_equilibrium, log_multiplicity


def random_systems(rng, measure):
    """Pool `measure(shares, temperatures, energies, states)` over 10,000 systems of four sizes.

    `states[case, region, level]` has the same proportions in every region, times the region's volume.
    """
    batches = []
    for levels, regions in SIZES:
        per_level, per_region = (CASES_PER_SIZE, levels), (CASES_PER_SIZE, regions)
        case = {
            "shares": distributions(rng, *per_region),
            "temperatures": 10 ** rng.uniform(-1, 1, per_region),
            "energies": rng.uniform(0, 3, per_level),
            "states": rng.integers(1, 9, per_level)[:, None] * rng.integers(1, 5, per_region)[..., None],
        }
        batches.append({name: Cases(values, **case) for name, values in measure(**case).items()})
    return pooled(batches)


def boltzmann_factors(energies, temperatures):
    """exp(-e/T) as a truth table, with a level for each instance and a region for each label."""
    return np.exp(-energies[..., None] / temperatures[..., None, :])


@control("degeneracies left out of the prior", prior_of=lambda states: normalise(np.ones(states.shape)))
def counting(rng, prior_of=normalise):
    """Count the microstates of 10 to 10⁹ molecules against Eq 45, and derive the Boltzmann law by Eq 46."""

    def measure(shares, temperatures, energies, states):
        states, levels = states[:, 0], energies.shape[-1]
        law, prior = boltzmann(energies, temperatures[:, 0], states), prior_of(states)
        molecules = 10 ** rng.integers(1, 10, len(law))
        counts = rng.multinomial(molecules, law)
        eq45 = np.log(states.sum(axis=-1)) - kl_divergence(normalise(counts), prior)
        error = np.abs(log_multiplicity(counts, states) / molecules - eq45)
        by_bayes = semantic_bayes(prior, boltzmann_factors(energies, temperatures))[:, 0]
        return {
            "error over its bound": error / (levels * np.log(molecules + 1) / molecules),
            "distance from the semantic posterior": distance(law, by_bayes),
        }

    return random_systems(rng, measure)


@control("actual energy marginal as the prior", prior_of=lambda states: None)
def regional_entropy(rng, prior_of=lambda states: normalise(states[:, 0])):
    """The summed entropies of regions in equilibrium at their own temperatures, against Eq 47."""

    def measure(shares, temperatures, energies, states):
        system = local_equilibrium(shares, temperatures, energies, states)
        ceiling = np.vecdot(shares, np.log(states.sum(axis=-1)))
        semantic = semantic_information(
            system.joint, boltzmann_factors(energies, temperatures), prior_of(states)
        )
        return {"residual": system.entropy - (ceiling - semantic)}

    return random_systems(rng, measure)


def divergence_from_prior(system, prior):
    return np.vecdot(system.shares, kl_divergence(system.occupancy, prior[..., None, :]))


@control(
    "Shannon's information of the actual joint",
    information=lambda system, _: mutual_information(system.joint),
)
def minimised_information(rng, information=divergence_from_prior):
    """The term I(X;Yθ) of Eq 47 less the information that the maximum entropy law is said to minimise."""

    def measure(shares, temperatures, energies, states):
        system, prior = (
            local_equilibrium(shares, temperatures, energies, states),
            normalise(states[..., 0, :]),
        )
        semantic = semantic_information(system.joint, boltzmann_factors(energies, temperatures), prior)
        return {"residual": semantic - information(system, prior)}

    example = measure(np.full(2, 1 / 2), np.ones(2), np.log([1, 3]), np.ones((2, 2)))
    return random_systems(rng, measure) | {"residual at one temperature": example["residual"]}
