"""Information, entropy and free energy in regions at different temperatures (Sec 5). Boltzmann's k is 1.

Region j has a share and a temperature, and level i an energy and a number g of states.
"""

import numpy as np

from checks.lu2025.problems import side_by_side
from claimbook import Certified, Divergence, control
from claimbook_models.information import entropy, expected_log, kl_divergence
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_information
from claimbook_models.thermodynamics import (
    Regions,
    boltzmann,
    local_equilibrium,
    log_multiplicity,
    state_entropy,
)


def factors(energies, temperatures):
    """exp(−e/T) as `[j, i]`."""
    return np.exp(-energies[:, None] / temperatures[..., None])


def mean_log_over_states(occupancy, other, g):
    """The mean log probability that `other[j, i]` gives a molecule's state. A level's g states are alike."""
    return expected_log(occupancy, other / g[:, None])


@control("degeneracies left out", degeneracy=np.ones_like)
def boltzmann_entropy(parts, scale, g, degeneracy=np.asarray):
    """The exact count of arrangements against Eq 32."""
    counts = scale * parts
    n, levels = counts.sum(axis=-1), counts.shape[-1]
    states = degeneracy(g)
    formula = np.log(states.sum(axis=-1)) - kl_divergence(normalise(counts), normalise(states))
    shortfall = formula - log_multiplicity(counts, g) / n
    return {"shortfall of the count, as a share of its bound": shortfall / (levels * np.log(n + 1) / n)}


@control("degeneracies left out", degeneracy=np.ones_like)
def boltzmann_law(rival, temperature, energies, g, degeneracy=np.asarray):
    """The entropy of Eq 33 against that of any rival, which is charged for its extra energy."""
    law = normalise(normalise(degeneracy(g)) * np.exp(-energies / temperature[:, None]))
    lead = state_entropy(law, g) - state_entropy(rival, g) + np.vecdot(rival - law, energies) / temperature
    return {"lead in entropy, plus the rival's extra energy over T": Certified(lead, Divergence(rival, law))}


@control("partition function without the prior's 1/G", normalised=False)
@control("entropy of levels, not of states", by_level=True)
def thermal_information(shares, temperatures, energies, g, normalised=True, by_level=False):
    """The mean divergence from the prior, against the entropy deficit and the two semantic forms."""
    system, prior = local_equilibrium(shares, temperatures, energies, g[:, None]), normalise(g)
    truth = factors(energies, temperatures)
    information = np.vecdot(shares, kl_divergence(system.occupancy, prior[:, None]))
    s = np.vecdot(shares, entropy(system.occupancy)) if by_level else system.entropy
    z = np.vecdot((prior if normalised else g)[:, None], truth)
    heat = np.vecdot(system.occupancy, energies[:, None]) / temperatures
    return {
        "residuals of Eqs 34 and 36": side_by_side(
            np.log(g.sum(axis=-1)) - s - information,
            np.vecdot(shares, -np.log(z) - heat) - information,
            semantic_information(system.joint, truth.mT, prior) - information,
        )
    }


@control("division restored and N removed", printed=False)
def thermal_information_as_printed(n, temperature, energies, printed=True):
    """The last lines of Eqs 34 and 36 for one region, against its divergence from the prior."""
    occupancy, prior = boltzmann(energies, temperature), normalise(np.ones_like(energies))
    information = kl_divergence(occupancy, prior)
    s = n * entropy(occupancy)
    z = np.vecdot(prior, np.exp(-energies / temperature[:, None]))
    heat = np.vecdot(occupancy, energies) / temperature
    return {
        "residual of Eq 34": entropy(prior) - (s * n if printed else s / n) - information,
        "residual of Eq 36": -np.log(z) - (heat / n if printed else heat) - information,
    }


@control("measured against the actual marginal", actual=True)
def thermal_mutual_information(shares, occupancy, g, actual=False):
    """Information about levels and about single states, against the entropy deficit ln G − S/N."""
    reference = (np.vecdot(shares[..., None], occupancy, axis=-2) if actual else normalise(g))[:, None]
    about_levels = kl_divergence(occupancy, reference)
    about_states = mean_log_over_states(occupancy, occupancy, g) - mean_log_over_states(
        occupancy, reference, g
    )
    deficit = np.log(g.sum(axis=-1)) - np.vecdot(shares, state_entropy(occupancy, g[:, None]))
    return {
        "I(E;Y) − deficit": np.vecdot(shares, about_levels) - deficit,
        "I(X;Y) − deficit": np.vecdot(shares, about_states) - deficit,
    }


def f_minus_entropy(system, likelihoods, g):
    """F = H(X|Y_θ) as a cross-entropy over single states, minus the regions' entropy per molecule."""
    return -np.vecdot(system.shares, mean_log_over_states(system.occupancy, likelihoods, g)) - system.entropy


@control("regions twice as hot as their likelihoods say", heating=2)
def f_in_local_equilibrium(shares, temperatures, energies, g, heating=1):
    """F with the likelihoods of Eq 33, against the physical entropy."""
    system = local_equilibrium(shares, heating * temperatures, energies, g[:, None])
    likelihoods = normalise(normalise(g)[:, None] * factors(energies, temperatures))
    return {"F − S/N": f_minus_entropy(system, likelihoods, g)}


@control("Boltzmann likelihoods", matched=False)
def f_out_of_equilibrium(shares, occupancy, temperatures, energies, g, matched=True):
    """F against the physical entropy of regions that need not follow the Boltzmann law."""
    system = Regions(shares, occupancy, energies, g[:, None])
    likelihoods = occupancy if matched else boltzmann(energies[:, None], temperatures, g[:, None])
    return {"F − S/N": f_minus_entropy(system, likelihoods, g)}


@control("regions not weighted by their shares", weighted=False)
def free_energy_increment(shares, temperatures, t0, energies, g, weighted=True):
    """Eq 39 plus the change in energy, which Eq 39 takes to be 0, against the change in −T ln Z."""
    system = local_equilibrium(shares, temperatures, energies, g[:, None])
    uniform = boltzmann(energies, t0, g)
    bound = temperatures * state_entropy(system.occupancy, g[:, None])
    eq_39 = t0 * state_entropy(uniform, g) - (shares * bound if weighted else bound).sum(axis=-1)
    energy_gained = system.energy - np.vecdot(uniform, energies)

    after = np.vecdot(shares, -temperatures * np.log(np.vecdot(g[:, None], factors(energies, temperatures))))
    before = -t0 * np.log(np.vecdot(g, np.exp(-energies / t0[:, None])))
    return {"residual": eq_39 + energy_gained - (after - before)}


@control("each region with its share and its own entropy", printed=False)
def increment_as_printed(shares, temperatures, energies, printed=True):
    """The last sum of Eq 39, against the sum of T_j S_j before it."""
    system = local_equilibrium(shares, temperatures, energies)
    terms = system.entropy[:, None] if printed else shares * entropy(system.occupancy)
    return {"residual": (temperatures * terms).sum(axis=-1) - np.vecdot(temperatures, system.entropies)}


@control("every region's free energy taken at T₀", own_temperatures=False)
def exergy_and_free_energy(shares, excited, own_temperatures=True):
    """Both gains in local equilibrium, counted from the one temperature T₀ that gives the same energy.

    The levels have the energies 0 and 1, so the share of `excited` molecules fixes a temperature exactly.
    """

    def temperature(share):
        return 1 / np.log((1 - share) / share)

    def regions(share):
        return Regions(shares, np.stack([1 - share, share], axis=-1), np.array([0, 1]), np.array([1, 1]))

    overall = np.vecdot(shares, excited)[:, None]
    system, uniform = regions(excited), regions(overall * np.ones_like(excited))
    t0 = temperature(overall)
    gain = system.free_energy(temperature(excited) if own_temperatures else t0) - uniform.free_energy(t0)
    return {"ΔF″ − ΔExergy in local equilibrium": gain - system.exergy(t0[:, 0])}
