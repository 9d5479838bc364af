import numpy as np
import pytest
from scipy.optimize import brentq

from claimbook_models.phyllotaxis import (
    Pattern,
    cold_start,
    constant_drift,
    exponential_drift,
    grow,
    inverse_power,
    screened,
    slow_ramp,
)


@pytest.mark.parametrize("repulsion", [inverse_power(1), inverse_power(3), screened(0.1)])
@pytest.mark.parametrize("seed", range(3))
def test_the_newest_particle_has_less_energy_than_any_point_of_a_fine_scan(repulsion, seed):
    pattern = grow(np.random.default_rng(seed).uniform(0.05, 0.15, 20), repulsion=repulsion)
    *older, newest = pattern.radii * np.exp(1j * pattern.angles)
    sites = np.append(np.exp(2j * np.pi * np.arange(20_000) / 20_000), newest)
    energies = repulsion(np.abs(sites[:, None] - older)).sum(axis=1)
    assert energies[-1] <= energies.min() * (1 + 1e-9)


@pytest.mark.parametrize(
    ("schedule", "drift", "bracket", "pair"),
    [
        (slow_ramp(1, 0.3), exponential_drift, (135, 145), (2, 3)),
        (slow_ramp(1, 0.05), exponential_drift, (136, 139), (5, 8)),
        (slow_ramp(1, 0.05), constant_drift, (136, 139), (5, 8)),
        (cold_start(0.15), exponential_drift, (98, 105), (3, 4)),
    ],
)
def test_the_settled_angle_balances_the_forces_in_an_endless_spiral(schedule, drift, bracket, pair):
    ages = np.arange(1, 300)
    radii = drift(schedule[-1] * ages)

    def torque(degrees):
        elders = radii * np.exp(1j * np.radians(degrees) * ages)
        return (elders.imag / np.abs(elders - 1) ** 5).sum()

    pattern = grow(schedule, drift=drift)
    assert pattern.divergences[-10:] == pytest.approx(brentq(torque, *bracket), abs=0.005)
    assert pattern.parastichy_pair == pair


def test_alternation_holds_at_fast_drift_and_breaks_once_it_is_unstable():
    assert grow(cold_start(1)).divergences[-1] == pytest.approx(180)
    assert grow(slow_ramp(1, 0.8)).divergences[-1] < 170


def test_the_cold_start_spiral_recovers_from_a_disturbance():
    jolt = np.random.default_rng(0).uniform(0.13, 0.17, 20)
    disturbed = grow(np.concatenate([cold_start(0.15), jolt, cold_start(0.15)]))
    assert np.ptp(disturbed.divergences[100:120]) > 1
    assert disturbed.divergences[-1] == pytest.approx(disturbed.divergences[99], abs=0.001)


def test_a_pattern_is_read_the_same_in_a_mirror():
    births = np.arange(100)
    for turn in (99.5, -99.5):
        pattern = Pattern(np.radians(turn) * births, np.exp(0.02 * births[::-1]))
        assert pattern.divergences == pytest.approx(99.5)
        assert pattern.parastichy_pair == (7, 11)


def test_a_ramp_halves_at_the_stated_rate():
    assert slow_ramp(1, 0.25, per_halving=2, hold=2) == pytest.approx(2 ** -np.array([0, 0.5, 1, 1.5, 2, 2]))


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="positive, finite"):
        grow([0.5, 0])
    with pytest.raises(ValueError, match="within reach"):
        grow([5])
    with pytest.raises(ValueError, match="a ramp needs"):
        slow_ramp(0.1, 1)
    with pytest.raises(ValueError, match="three particles"):
        _ = grow([1]).parastichy_pair
