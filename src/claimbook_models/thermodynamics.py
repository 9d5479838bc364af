"""Independent classical molecules on discrete energy levels: multiplicity, Boltzmann laws and regions.

Boltzmann's constant is 1, so a temperature is an energy and entropy is in nats. Levels lie along the last
axis. `degeneracy` is the number of states on each level, and broadcasts against them.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from claimbook_models.information import entropy, expected_log
from claimbook_models.probability import Array, as_distribution, as_weights, normalise


def log_multiplicity(counts: ArrayLike, degeneracy: ArrayLike = 1.0) -> Array:
    """ln W, where W = N! prod(g^n / n!) counts the ways to put `counts` labelled molecules on the levels."""
    n = as_weights(counts, "counts")
    arrangements: Array = gammaln(n.sum(axis=-1) + 1) - gammaln(n + 1).sum(axis=-1)
    return arrangements + expected_log(n, degeneracy)


def state_entropy(occupancy: ArrayLike, degeneracy: ArrayLike = 1.0) -> Array:
    """The entropy per molecule, when each level's share `occupancy` is spread evenly over its states."""
    return entropy(occupancy) + expected_log(occupancy, degeneracy)


def boltzmann(energies: ArrayLike, temperature: ArrayLike, degeneracy: ArrayLike = 1.0) -> Array:
    """The occupancy of each level in equilibrium, proportional to g exp(-e/T).

    `temperature` has no axis of levels: an array of temperatures gives one distribution for each.
    """
    t = _positive(temperature, "temperature")
    e = np.asarray(energies, dtype=np.float64)
    # Measured from the ground level, so that a cold system cannot underflow to all zeros.
    factors = np.exp((e.min(axis=-1, keepdims=True) - e) / t[..., None])
    return normalise(_positive(degeneracy, "degeneracy") * factors)


def temperature_at(mean_energy: ArrayLike, energies: ArrayLike, degeneracy: ArrayLike = 1.0) -> Array:
    """The temperature at which the Boltzmann law has this mean energy per molecule."""
    target, e = np.asarray(mean_energy, dtype=np.float64), np.asarray(energies, dtype=np.float64)

    def too_hot(temperature: Array) -> Array:
        return np.asarray((boltzmann(e, temperature, degeneracy) * e).sum(axis=-1) > target)

    cold, hot = np.asarray(1e-100), np.asarray(1e100)
    if not (too_hot(hot) & (target > e.min(axis=-1))).all():
        raise ValueError(
            "no positive temperature gives this mean energy: "
            "it must lie above the ground level and below the mean over all states"
        )
    for _ in range(64):  # Enough halvings to bring 200 decades down to rounding.
        middle = np.sqrt(cold * hot)
        above = too_hot(middle)
        cold, hot = np.where(above, cold, middle), np.where(above, middle, hot)
    return hot


@dataclass(frozen=True)
class Regions:
    """A system in parts: region j holds `shares[..., j]` of the molecules, with `occupancy[..., j, level]`.

    The regions have the same `energies[..., level]`, and may differ in `degeneracy[..., j, level]`.
    Every quantity is per molecule of the whole system.
    """

    shares: Array
    occupancy: Array
    energies: Array
    degeneracy: Array

    def __post_init__(self) -> None:
        as_distribution(self.shares, "shares")
        as_distribution(self.occupancy, "occupancy")

    @property
    def joint(self) -> Array:
        """The joint distribution of a molecule's level and its region, as `[..., level, j]`."""
        return np.swapaxes(self.shares[..., None] * self.occupancy, -2, -1)

    @property
    def energy(self) -> Array:
        """The internal energy U."""
        total: Array = (self.joint.sum(axis=-1) * self.energies).sum(axis=-1)
        return total

    @property
    def entropies(self) -> Array:
        """Each region's part S_j of the entropy."""
        return self.shares * state_entropy(self.occupancy, self.degeneracy)

    @property
    def entropy(self) -> Array:
        """The entropy S."""
        total: Array = self.entropies.sum(axis=-1)
        return total

    def free_energy(self, temperatures: ArrayLike) -> Array:
        """Helmholtz's U - sum_j T_j S_j, with a temperature for each region or one for all."""
        bound: Array = (_positive(temperatures, "temperatures") * self.entropies).sum(axis=-1)
        return self.energy - bound

    def exergy(self, ambient: ArrayLike) -> Array:
        """(U - U0) - T0 (S - S0) at fixed volume: the work to be had from settling to the `ambient` T0."""
        t0 = _positive(ambient, "ambient")
        settled = local_equilibrium(self.shares, t0[..., None], self.energies, self.degeneracy)
        return self.energy - settled.energy - t0 * (self.entropy - settled.entropy)


def local_equilibrium(
    shares: ArrayLike, temperatures: ArrayLike, energies: ArrayLike, degeneracy: ArrayLike = 1.0
) -> Regions:
    """Regions that each follow the Boltzmann law at their own temperature, `temperatures[..., j]`."""
    e, g = np.asarray(energies, dtype=np.float64), np.asarray(degeneracy, dtype=np.float64)
    return Regions(as_distribution(shares, "shares"), boltzmann(e[..., None, :], temperatures, g), e, g)


def _positive(values: ArrayLike, name: str) -> Array:
    array = np.asarray(values, dtype=np.float64)
    if not (array > 0).all():
        raise ValueError(f"{name} must be positive, but holds {np.extract(~(array > 0), array)[0]}")
    return array
