"""Douady and Couder's model of phyllotaxis: particles that repel each other and drift outward.

Once a period, a particle appears on the unit circle where the energy due to the earlier ones is least. The
control parameter G is the distance that a new particle drifts in one period, relative to the circle's radius.
"""

import math
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array

Law: TypeAlias = Callable[[Array], Array]

# The search for the least energy. Two wells can be almost equally deep, so several are refined before one is
# chosen: by zooms, each 4 times finer than the last, and then by a parabola. The scan is set off from the
# first particle, or a perfectly alternating pattern would keep its symmetry after it has become unstable.
SCAN_POINTS = 72
SCAN_START = 0.01
WELLS = 3
ZOOMS = 3
ZOOM_OFFSETS = (-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75)


def inverse_power(exponent: float) -> Law:
    """The pair energy 1 / d^exponent. Parallel dipoles have exponent 3."""
    if exponent in range(1, 10):  # multiplying is ten times as fast as a power
        return lambda distance: 1 / reduce(np.multiply, [distance] * int(exponent))
    return lambda distance: distance**-exponent


def screened(length: float) -> Law:
    """The pair energy exp(-d / length)."""
    return lambda distance: np.exp(-distance / length)


def exponential_drift(elapsed: Array) -> Array:
    """The radius when speed is proportional to radius. `elapsed` is the sum of G over a particle's life."""
    return np.exp(elapsed)


def constant_drift(elapsed: Array) -> Array:
    """The radius when speed is constant."""
    return 1 + elapsed


def slow_ramp(start: float, end: float, *, per_halving: float = 20, hold: int = 100) -> Array:
    """G for each period: a geometric fall from `start` to `end`, and then `hold` periods at `end`."""
    if not 0 < end <= start:
        raise ValueError(f"a ramp needs 0 < end <= start, but runs from {start} to {end}")
    periods = math.ceil(per_halving * math.log2(start / end))
    return np.concatenate([np.geomspace(start, end, periods, endpoint=False), cold_start(end, hold=hold)])


def cold_start(value: float, *, hold: int = 100) -> Array:
    """G for each period, when it has its final value from the first."""
    return np.full(hold, value, dtype=np.float64)


class Pattern(NamedTuple):
    """The particles in order of birth, at the moment when the last appears. Angles are in radians."""

    angles: Array
    radii: Array

    @property
    def divergences(self) -> Array:
        """The angle from each particle to the next, in degrees from 0 to 180, whichever way it turns."""
        return np.asarray(np.abs(np.angle(np.exp(1j * np.diff(self.angles)), deg=True)))

    @property
    def parastichy_pair(self) -> tuple[int, int]:
        """The ages of the newest particle's two nearest neighbours, the smaller first.

        In a steady pattern these are the numbers of spirals that the eye follows in each direction.
        """
        if len(self.angles) < 3:
            raise ValueError("a parastichy pair needs at least three particles")
        by_age = (self.radii * np.exp(1j * self.angles))[::-1]
        nearest = np.argsort(np.abs(by_age - by_age[0]))[1:3]
        return int(nearest.min()), int(nearest.max())


def grow(
    schedule: ArrayLike,
    *,
    repulsion: Law | None = None,
    drift: Law = exponential_drift,
    reach: float = 30.0,
    memory: int | None = None,
) -> Pattern:
    """Start from one particle, and add another for each value of G in `schedule`.

    `repulsion` gives the pair energy from the distance, and is that of dipoles by default. A particle is felt
    while its radius is within `reach` and, if `memory` is given, while it is among the newest `memory`.
    """
    steps = np.asarray(schedule, dtype=np.float64)
    if steps.ndim != 1 or not (np.isfinite(steps) & (steps > 0)).all():
        raise ValueError("a schedule is a sequence of positive, finite values of G")
    births = np.concatenate([[0.0], np.cumsum(steps)])
    angles = np.zeros_like(births)
    for new in range(1, len(births)):
        radii = drift(births[new] - births[:new])
        felt = np.flatnonzero(radii <= reach)[::-1][:memory]
        if not felt.size:
            raise ValueError(f"no particle is within reach in period {new}; raise `reach` or lower G")
        angles[new] = _least_energy_angle(angles[felt], radii[felt], repulsion or inverse_power(3))
    return Pattern(angles, drift(births[-1] - births))


def _least_energy_angle(angles: Array, radii: Array, repulsion: Law) -> float:
    x, y = radii * np.cos(angles), radii * np.sin(angles)

    def energy(sites: Array) -> Array:
        distances = np.sqrt((np.cos(sites)[..., None] - x) ** 2 + (np.sin(sites)[..., None] - y) ** 2)
        return np.asarray(repulsion(distances).sum(axis=-1))

    sites, spacing = np.linspace(0, math.tau, SCAN_POINTS, endpoint=False, retstep=True)
    sites += SCAN_START
    scan = energy(sites)
    around = np.concatenate([scan[-1:], scan, scan[:1]])
    is_well = (scan <= around[:-2]) & (scan <= around[2:])
    wells = sites[is_well][np.argsort(scan[is_well])[:WELLS]]
    for _ in range(ZOOMS):
        nearby = wells[:, None] + spacing * np.array(ZOOM_OFFSETS)
        energies = energy(nearby)
        wells = nearby[np.arange(len(wells)), energies.argmin(axis=-1)]
        spacing /= 4
    best = wells[energies.min(axis=-1).argmin()]
    left, middle, right = energy(best + spacing * np.array([-1, 0, 1]))
    curvature = left - 2 * middle + right
    return float(best + spacing * (left - right) / (2 * curvature) if curvature > 0 else best)
