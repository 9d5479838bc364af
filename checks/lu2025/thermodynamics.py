"""Information, entropy and free energy in regions at different temperatures (Sec 5). Boltzmann's k is 1."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from checks.lu2025.fixtures import measured, worst
from checks.sampling import distributions
from claimbook import control
from claimbook_models.information import cross_entropy, entropy, kl_divergence
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_information
from claimbook_models.thermodynamics import (
    boltzmann,
    local_equilibrium,
    log_multiplicity,
    state_entropy,
    temperature_at,
)

MOST_STATES = 6


class Gas(NamedTuple):
    """A batch of systems, with a share and a temperature per region j, and an energy and a g per level i."""

    shares: np.ndarray
    temperatures: np.ndarray
    energies: np.ndarray
    degeneracy: np.ndarray

    @property
    def settled(self):
        """Every region in equilibrium at its own temperature."""
        return local_equilibrium(self.shares, self.temperatures, self.energies, self.degeneracy[:, None])

    @property
    def disturbed(self):
        """Every region out of equilibrium, with the same molecules and the same energy."""
        return replace(self.settled, occupancy=self.moved(self.settled.occupancy, 0.25))

    def moved(self, occupancy, fraction):
        """Trade molecules among three levels at fixed energy, changing each by at most this `fraction`."""
        direction = np.zeros_like(occupancy)
        direction[..., :3] = np.cross(self.energies[:, None, :3], np.ones(3))
        return occupancy + fraction * direction / np.abs(direction / occupancy).max(axis=-1, keepdims=True)

    @property
    def prior(self):
        """g / G: the distribution of levels when all states are equally likely."""
        return normalise(self.degeneracy)

    @property
    def log_states(self):
        """ln G."""
        return np.log(self.degeneracy.sum(axis=-1))

    @property
    def factors(self):
        """exp(-e/T) as `[j, i]`."""
        return np.exp(-self.energies[:, None] / self.temperatures[..., None])

    def by_state(self, occupancy):
        """Spread `occupancy[j, i]` evenly over each level's states, padded with zeros to one length."""
        exists = np.arange(MOST_STATES) < self.degeneracy[:, None, :, None]
        spread = exists * (occupancy / self.degeneracy[:, None])[..., None]
        return spread.reshape(*occupancy.shape[:-1], -1)

    def average(self, values):
        """The mean of `values[j]` over regions."""
        return (self.shares * values).sum(axis=-1)


EXAMPLE = Gas(*(np.array([row], dtype=float) for row in ([0.5, 0.5], [0.5, 2], [0, 1, 2], [1, 2, 3])))


def on_random_gases(rng, measure, count=2500):
    """Measure 10,000 systems with 3 to 8 levels and 1 to 4 regions, some of them empty or nearly so."""
    gases = [
        Gas(
            distributions(rng, count, regions),
            rng.uniform(0.3, 3, (count, regions)),
            rng.uniform(0, 3, (count, levels)),
            rng.integers(1, MOST_STATES, (count, levels), endpoint=True),
        )
        for levels, regions in [(3, 1), (3, 2), (5, 3), (8, 4)]
    ]
    return measured(gases, measure)


@control("degeneracies left out", degeneracy=np.ones_like)
def boltzmann_entropy(rng, degeneracy=np.asarray):
    """The exact count against Eq 32 for 10 to a million molecules, and Eq 33 against equal-energy rivals."""

    def measure(gas):
        g, levels = degeneracy(gas.degeneracy), gas.energies.shape[-1]
        n = np.round(10 ** rng.uniform(1, 6, len(g))).astype(int)
        counts = rng.multinomial(n, distributions(rng, *g.shape))
        formula = np.log(g.sum(axis=-1)) - kl_divergence(normalise(counts), normalise(g))
        shortfall = formula - log_multiplicity(counts, gas.degeneracy) / n

        law = normalise(normalise(g)[:, None] * gas.factors)
        rivals = np.stack([law, gas.moved(law, -0.25), gas.moved(law, 0.25)])
        entropies = state_entropy(rivals, gas.degeneracy[:, None])
        return {
            "shortfall of the count, as a share of its bound": shortfall / (levels * np.log(n + 1) / n),
            "distance of Eq 33 from the Boltzmann law": worst(law - gas.settled.occupancy),
            "entropy gained at equal energy": (entropies[1:] - entropies[0]).max(axis=(0, -1)),
        }

    return on_random_gases(rng, measure)


@control("partition function without the prior's 1/G", normalised=False)
@control("entropy of levels, not of states", by_level=True)
def thermal_information(rng, normalised=True, by_level=False):
    """The mean divergence from the prior, against the entropy deficit and the two semantic forms."""

    def measure(gas):
        system = gas.settled
        information = gas.average(kl_divergence(system.occupancy, gas.prior[:, None]))
        s = gas.average(entropy(system.occupancy)) if by_level else system.entropy
        z = ((gas.prior if normalised else gas.degeneracy)[:, None] * gas.factors).sum(axis=-1)
        heat = (system.occupancy * gas.energies[:, None]).sum(axis=-1) / gas.temperatures
        forms = [
            gas.average(-np.log(z) - heat),
            semantic_information(system.joint, gas.factors.mT, gas.prior),
        ]
        return {
            "residual of Eq 34": gas.log_states - s - information,
            "residual of Eq 36": np.abs(forms - information).max(axis=0),
        }

    return on_random_gases(rng, measure)


@control("division restored and N removed", printed=False)
def thermal_information_as_printed(printed=True):
    """The last lines of Eqs 34 and 36 for 100 molecules, against the mean divergence from the prior."""
    gas, n, system = EXAMPLE, 100, EXAMPLE.settled
    information = gas.average(kl_divergence(system.occupancy, gas.prior[:, None]))
    s, log_z = n * system.entropy, gas.average(np.log((gas.prior * gas.factors).sum(axis=-1)))
    heat = gas.average((system.occupancy * gas.energies).sum(axis=-1) / gas.temperatures)
    eq_34 = gas.log_states - (s * n if printed else s / n)
    eq_36 = -log_z - (heat / n if printed else heat)
    return {
        "residual of Eq 34": eq_34 - information,
        "residual of Eq 36": eq_36 - information,
        "mean divergence (nats)": information,
    }


@control("measured against the actual marginal", actual=True)
def thermal_mutual_information(rng, actual=False):
    """Information about levels and about single states, against the entropy deficit ln G − S/N."""

    def measure(gas):
        system = gas.settled
        reference = (system.joint.sum(axis=-1) if actual else gas.prior)[:, None]
        about_levels = gas.average(kl_divergence(system.occupancy, reference))
        about_states = gas.average(kl_divergence(gas.by_state(system.occupancy), gas.by_state(reference)))
        deficit = gas.log_states - system.entropy
        return {"I(E;Y) − deficit": about_levels - deficit, "I(X;Y) − deficit": about_states - deficit}

    return {
        **on_random_gases(rng, measure),
        "I(X;Y) − deficit in the example": measure(EXAMPLE)["I(X;Y) − deficit"],
    }


def f_minus_entropy(gas, system, likelihoods):
    """F = H(X|Y_θ) as a cross-entropy over single states, minus the regions' entropy per molecule."""
    return (
        gas.average(cross_entropy(gas.by_state(system.occupancy), gas.by_state(likelihoods))) - system.entropy
    )


@control("regions out of equilibrium", regions="disturbed")
def f_in_local_equilibrium(rng, regions="settled"):
    """F with the likelihoods of Eq 33, against the physical entropy."""

    def measure(gas):
        likelihoods = normalise(gas.prior[:, None] * gas.factors)
        return {"F − S/N": f_minus_entropy(gas, getattr(gas, regions), likelihoods)}

    return on_random_gases(rng, measure)


@control("Boltzmann likelihoods", likelihoods="settled")
def f_out_of_equilibrium(rng, likelihoods="disturbed"):
    """F against the physical entropy of regions that do not follow the Boltzmann law."""

    def measure(gas):
        return {"F − S/N": f_minus_entropy(gas, gas.disturbed, getattr(gas, likelihoods).occupancy)}

    return on_random_gases(rng, measure)


@control("last expression as printed", printed=True)
def free_energy_increment(rng, printed=False):
    """Eq 39 from entropies, against the change in −T ln Z from the one temperature with the same energy."""

    def routes(gas):
        system, g = gas.settled, gas.degeneracy
        t0 = temperature_at(system.energy, gas.energies, g)
        before = t0 * state_entropy(boltzmann(gas.energies, t0, g), g)
        if printed:
            after = (gas.temperatures * system.entropy[:, None]).sum(axis=-1)
        else:
            after = gas.average(gas.temperatures * state_entropy(system.occupancy, g[:, None]))

        helmholtz = gas.average(-gas.temperatures * np.log((g[:, None] * gas.factors).sum(axis=-1)))
        initial = -t0 * np.log((g * np.exp(-gas.energies / t0[:, None])).sum(axis=-1))
        return before - after, helmholtz - initial

    eq_39, reference = routes(EXAMPLE)
    return {
        **on_random_gases(rng, lambda gas: {"residual": np.subtract(*routes(gas))}),
        "residual in the example": eq_39 - reference,
        "Eq 39 in the example": eq_39,
        "change in −T ln Z in the example": reference,
    }


@control("free energy by Eq 39, exergy from the actual entropy", own_temperatures=True, actual_entropy=True)
@control("free energy at T₀, exergy from the actual entropy", actual_entropy=True)
def exergy_and_free_energy(rng, own_temperatures=False, actual_entropy=False):
    """Both gains, counted from the single temperature T₀ at which the system has the same energy."""

    def measure(gas):
        t0 = temperature_at(gas.settled.energy, gas.energies, gas.degeneracy)
        uniform = gas._replace(temperatures=t0[:, None]).settled

        def margin(system):
            after = system.free_energy(gas.temperatures if own_temperatures else t0[:, None])
            return (
                after
                - uniform.free_energy(t0[:, None])
                - (system if actual_entropy else gas.settled).exergy(t0)
            )

        return {
            "ΔF″ − ΔExergy out of local equilibrium": margin(gas.disturbed),
            "ΔF″ − ΔExergy in local equilibrium": margin(gas.settled),
        }

    return on_random_gases(rng, measure)
