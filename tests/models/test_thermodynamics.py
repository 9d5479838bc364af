import itertools
import math

import numpy as np
import pytest
from scipy.stats import entropy as scipy_entropy

from claimbook_models.thermodynamics import (
    Regions,
    boltzmann,
    local_equilibrium,
    log_multiplicity,
    state_entropy,
    temperature_at,
)

ENERGIES, DEGENERACY = np.array([0.0, 1, 2]), np.array([1, 2, 3])


def test_multiplicity_counts_the_assignments_of_molecules_to_states():
    level_of_state = np.repeat(range(3), DEGENERACY)
    ways = sum(sorted(levels) == [0, 2, 2, 2] for levels in itertools.product(level_of_state, repeat=4))
    assert log_multiplicity([1, 0, 3], DEGENERACY) == pytest.approx(math.log(ways), abs=1e-13)


def test_entropy_is_that_of_the_single_states():
    occupancy = np.array([0.25, 0, 0.75])
    states = np.repeat(occupancy / DEGENERACY, DEGENERACY)
    assert state_entropy(occupancy, DEGENERACY) == pytest.approx(scipy_entropy(states), abs=1e-14)


def test_boltzmann_law_in_exact_fractions():
    assert boltzmann(np.log([1, 2, 5]), 1, [1, 2, 5]) == pytest.approx([1 / 3] * 3, abs=1e-15)


def test_extreme_temperatures_give_the_ground_level_and_the_density_of_states():
    cold, hot = boltzmann(ENERGIES + 1000, [1e-6, np.inf], DEGENERACY)
    assert cold.tolist() == [1, 0, 0]
    assert hot == pytest.approx(DEGENERACY / 6)


def test_temperature_is_recovered_from_the_mean_energy():
    rng = np.random.default_rng(0)
    energies, temperature = rng.uniform(-2, 2, (50, 3)), rng.uniform(0.5, 5, 50)
    mean = (boltzmann(energies, temperature, DEGENERACY) * energies).sum(axis=-1)
    assert temperature_at(mean, energies, DEGENERACY) == pytest.approx(temperature, rel=1e-9)


def test_free_energy_in_local_equilibrium_comes_from_the_partition_functions():
    shares, temperatures = np.array([0.3, 0.7]), np.array([0.5, 2])
    partition = np.exp(-ENERGIES / temperatures[:, None]) @ DEGENERACY
    system = local_equilibrium(shares, temperatures, ENERGIES, DEGENERACY)
    assert system.free_energy(temperatures) == pytest.approx(-shares @ (temperatures * np.log(partition)))


def test_exergy_is_the_divergence_from_the_ambient_law():
    rng = np.random.default_rng(1)
    shares, occupancy = rng.dirichlet([1, 1], 20), rng.dirichlet([1, 1, 1], (20, 2))
    ambient = rng.uniform(0.5, 2, 20)
    divergence = scipy_entropy(occupancy, boltzmann(ENERGIES, ambient[:, None], DEGENERACY), axis=-1)
    exergy = Regions(shares, occupancy, ENERGIES, DEGENERACY).exergy(ambient)
    assert exergy == pytest.approx(ambient * (shares * divergence).sum(axis=-1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: boltzmann(ENERGIES, 0), "temperature must be positive"),
        (lambda: boltzmann(ENERGIES, 1, [1, 0, 1]), "degeneracy must be positive"),
        (lambda: log_multiplicity([2, -1]), "counts must be finite and not negative"),
        (lambda: temperature_at(1.5, ENERGIES), "no positive temperature"),
        (lambda: temperature_at(0, ENERGIES), "no positive temperature"),
        (lambda: local_equilibrium([0.5, 0.6], [1, 2], ENERGIES), "shares is not a distribution"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
