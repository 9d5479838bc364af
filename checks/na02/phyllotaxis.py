"""The golden angle, and Douady and Couder's particles, which find it without being told."""

import math

import numpy as np

from claimbook import Cases, Figure, control
from claimbook_models.phyllotaxis import (
    cold_start,
    constant_drift,
    grow,
    inverse_power,
    screened,
    slow_ramp,
)

# For judging the results only: the model is never given these.
PHI = (1 + math.sqrt(5)) / 2
GOLDEN_ANGLE = 360 / PHI**2
FIBONACCI_PAIRS = [(1, 2), (2, 3), (3, 5), (5, 8), (8, 13), (13, 21), (21, 34), (34, 55)]

DIPOLES = inverse_power(3)
LAWS = {
    "1/d³": {"repulsion": DIPOLES},
    "1/d": {"repulsion": inverse_power(1)},
    "1/d⁵": {"repulsion": inverse_power(5)},
    "exp(-d/0.1)": {"repulsion": screened(0.1)},
    "1/d³, constant speed": {"repulsion": DIPOLES, "drift": constant_drift},
}


def lowered_slowly(g):
    return slow_ramp(1, g)


def started_cold(g):
    """Start at `g` itself, or at 0.15 and go down slowly if `g` is lower."""
    return np.concatenate([cold_start(0.15), slow_ramp(0.15, g)]) if g < 0.15 else cold_start(g)


def settled(pattern):
    """The last 20 divergence angles."""
    return pattern.divergences[-20:]


def not_fibonacci(patterns):
    return sum(pattern.parastichy_pair not in FIBONACCI_PAIRS for pattern in patterns)


def distance_from_spiral(angle, g):
    """How far `angle` is from a divergence at which an endless spiral of dipoles balances its newest one."""
    ages = np.arange(1, round(4 / g))
    candidates = round(angle) + np.linspace(-1, 1, 2001)
    radii, turns = np.exp(g * ages), np.radians(candidates)[:, None] * ages
    torque = (radii * np.sin(turns) / (1 + radii**2 - 2 * radii * np.cos(turns)) ** 2.5).sum(axis=-1)
    return abs(angle - candidates[np.abs(torque).argmin()])


def draw_particles(axes, pattern, count):
    """The newest `count` particles, each joined to its elders along the two families of spirals."""
    points = (pattern.radii * np.exp(1j * pattern.angles))[-count:]
    for step, colour in zip(pattern.parastichy_pair, ["tab:blue", "tab:orange"], strict=True):
        for first in range(step):
            spiral = points[first::step]
            axes.plot(
                spiral.real, spiral.imag, color=colour, lw=0.9, label=None if first else f"{step} spirals"
            )
    axes.plot(points.real, points.imag, "o", color="black", markersize=3)
    axes.set(aspect="equal", xlabel="x / r₀", ylabel="y / r₀")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def draw_branch(axes, schedule, values, label):
    """The settled divergence at each of `values` of G, with the parastichy pair marked where it changes."""
    patterns = [grow(schedule(g)) for g in values]
    angles = [settled(pattern).mean() for pattern in patterns]
    axes.semilogx(values, angles, ".-", label=label)
    pairs = [pattern.parastichy_pair for pattern in patterns]
    for pair in dict.fromkeys(pairs):
        middle = pairs.index(pair) + pairs.count(pair) // 2
        place = (values[middle], angles[middle])
        axes.annotate(str(pair), place, xytext=(0, 10), textcoords="offset points", ha="center", fontsize=9)
    axes.set(xlabel="G, falling to the right", ylabel="divergence angle (degrees)", xlim=(1.15, 0.007))


@control("only the last particle repels", memory=1)
@control("started cold, with no ramp from G = 1", schedule=started_cold)
def ramp(schedule=lowered_slowly, memory=None):
    """Lower G from 1 to 0.01 under five laws. For dipoles, also stop on the way, and go on to 0.003."""
    finals = [grow(schedule(0.01), memory=memory, **law) for law in LAWS.values()]
    stops = {g: grow(schedule(g), memory=memory) for g in (0.5, 0.3, 0.1, 0.05, 0.02)} | {0.01: finals[0]}
    off_spiral = [distance_from_spiral(settled(pattern).mean(), g) for g, pattern in stops.items()]
    angles = np.array([settled(pattern).mean() for pattern in finals])
    further = {g: grow(schedule(g), memory=memory) for g in (0.008, 0.006, 0.004, 0.003)}
    still_near = [abs(settled(pattern).mean() - GOLDEN_ANGLE) for pattern in further.values()]

    def draw_angles(axes):
        draw_branch(axes, schedule, np.geomspace(1, 0.01, 17), "simulation")
        axes.axhline(GOLDEN_ANGLE, color="black", linestyle="--", lw=0.8, label="golden angle")
        axes.legend()

    return {
        "distance from the golden angle": Cases(np.abs(angles - GOLDEN_ANGLE), law=list(LAWS)),
        "distance at still lower G": Cases(still_near, G=list(further)),
        "patterns that are not Fibonacci": not_fibonacci([*stops.values(), *finals[1:], *further.values()]),
        "final parastichy numbers": [number for pattern in finals for number in pattern.parastichy_pair],
        "divergence angle": Cases(angles, law=list(LAWS)),
        "distance from a perfect spiral": Cases(off_spiral, G=list(stops)),
        "spiral": Figure(
            "The newest 150 particles at G = 0.01. Each was put where the repulsion of the others was least.",
            lambda axes: draw_particles(axes, grow(slow_ramp(1, 0.01, hold=200)), 150),
        ),
        "angle against G": Figure("The settled angle and the parastichy pair as G is lowered.", draw_angles),
    }


@control("the drops attract", repulsion=lambda distance: -DIPOLES(distance))
@control("started cold, with no ramp from G = 1", schedule=started_cold)
def drops(schedule=lowered_slowly, repulsion=DIPOLES):
    """Point dipoles that drift at a constant speed stand in for the drops, at four values of G."""
    values = [0.5, 0.15, 0.05, 0.01]
    patterns = [grow(schedule(g), repulsion=repulsion, drift=constant_drift) for g in values]
    angles = [settled(pattern).mean() for pattern in patterns]
    return {
        "final distance from the golden angle": abs(angles[-1] - GOLDEN_ANGLE),
        "patterns that are not Fibonacci": not_fibonacci(patterns),
        "divergence angle": Cases(angles, G=values),
        "dish": Figure(
            "Simulated drops at G = 0.05. This is the model, and not a picture of the experiment.",
            lambda axes: draw_particles(axes, patterns[2], 80),
        ),
    }


@control("any start is allowed", schedule=started_cold)
def other_patterns(schedule=lowered_slowly):
    """The pattern that settles at three small values of G, and how much its angle still varies."""
    values = [0.15, 0.05, 0.01]
    patterns = [grow(schedule(g)) for g in values]

    def draw(axes):
        draw_branch(axes, lowered_slowly, np.geomspace(1, 0.01, 13), "lowered slowly from 1")
        draw_branch(axes, started_cold, np.geomspace(0.15, 0.01, 8), "started cold at 0.15")
        axes.legend()

    return {
        "divergence angle": Cases([settled(pattern).mean() for pattern in patterns], G=values),
        "patterns that are not Fibonacci": not_fibonacci(patterns),
        "spread of the last 20 angles": Cases([np.ptp(settled(pattern)) for pattern in patterns], G=values),
        "branches": Figure("Two steady branches of one model. Its history decides which it is on.", draw),
    }


@control("one ratio, named beforehand", parts=2)
@control("objects really built on φ", built_in=True)
def cherry_picking(rng, parts=10, built_in=False):
    """Give 20,000 objects random lengths from 1 to 10, and search each for a ratio within 2% of a target."""
    lengths = 10 ** rng.random((20_000, parts))
    if built_in:
        lengths[:, 1] = PHI * lengths[:, 0]
    ratios = lengths[:, :, None] / lengths[:, None, :]
    golden, arbitrary = (
        (np.abs(ratios / target - 1) < 0.02).any(axis=(1, 2)).mean() for target in (PHI, 1.5)
    )
    return {"share that show φ": golden, "excess over the share that show 1.5": golden - arbitrary}
