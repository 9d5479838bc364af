"""The R(G) function and the iteration that finds it (Secs 3.3, 3.4 and 7.2)."""

from fractions import Fraction

import numpy as np

from checks.lu2021.stand_ins import grey_levels
from checks.lu2025 import figures
from checks.lu2025.fixtures import PAIR, TRIPLE, largest_rise, on_random_problems, worst
from claimbook import control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import kl_divergence, to_bits
from claimbook_models.probability import normalise
from claimbook_models.semantic import pointwise_information

# The duality gap, in nats, to which random problems are solved. The records' tolerances follow from it.
GAP = 1e-9


@control("P(y) never updated", update=False)
@control("exponent s left out of Eq 16", exponent=np.ones_like)
def mid_descent(rng, update=True, exponent=np.asarray):
    """Ten rounds of Eqs 16 and 17, against the minimum that Newton's method finds and a rival close to it."""

    def measure(case):
        s, score, rounds = rng.uniform(0.2, 5, len(case.source)), np.log(case.ratio), 10
        path = iterate(case.source, score, exponent(s), steps=rounds if update else 1)
        values = np.broadcast_to(path.rate - s * path.fidelity, (rounds, len(s)))

        best = solve(case.source, score, exponent(s), gap=GAP)
        least = best.rate - s * best.fidelity
        rival = case._replace(channel=0.99 * best.channel + 0.01 * case.channel).state
        return {
            "largest rise of R − sG": largest_rise(values),
            "final excess, as a share of its bound": (values[-1] - least)
            / (np.log(score.shape[-1]) / rounds),
            "rival − minimum": rival.rate - s * rival.fidelity - least,
        }

    return on_random_problems(rng, measure)


@control("Z from the bare likelihoods of Eq 19", bare=True)
def parametric_solution(rng, bare=False):
    """Eq 18 from the optimal weights alone, against the mutual information of the optimal channel."""

    def measure(case):
        s = rng.uniform(-3, 5, len(case.source))
        best = solve(case.source, np.log(case.ratio), s, gap=GAP)
        terms = best.reference[:, None] * (case.likelihoods.mT if bare else case.ratio) ** s[:, None, None]
        z = terms.sum(axis=-1)
        g = (case.source[..., None] * terms / z[..., None] * np.log(case.ratio)).sum(axis=(-2, -1))
        return {"Eq 18 − I(X;Y)": s * g - (case.source * np.log(z)).sum(axis=-1) - best.rate}

    return on_random_problems(rng, measure, zeros=False)


@control("index k inside the sum", printed=False)
def normaliser_as_printed(printed=True):
    """Z of Eq 18 for one instance, once for each label j, with equal weights and s = 2."""
    m = [Fraction(7, 10) / Fraction(1, 3), Fraction(1, 10) / Fraction(1, 3)]
    z = [sum(Fraction(1, 2) * m[j if printed else k] ** 2 for k in range(2)) for j in range(2)]
    return {"Z for j = 1 minus Z for j = 2": z[0] - z[1], "Z for j = 1": z[0], "Z for j = 2": z[1]}


@control("slope 1/s", slope=np.reciprocal)
def convex_curve(rng, slope=np.asarray):
    """How far other points lie above the line of slope s through the curve's point for s, of either sign."""

    def measure(case):
        s = rng.uniform(-5, 5, (2, len(case.source)))
        curve, random = solve(case.source, np.log(case.ratio), s, gap=GAP), case.state
        r, g = curve.rate, curve.fidelity
        return {
            "height of another point of the curve": ((r[::-1] - r) - slope(s) * (g[::-1] - g)).min(axis=0),
            "height of a random channel": ((random.rate - r) - slope(s) * (random.fidelity - g)).min(axis=0),
        }

    caption = "R(G) for a uniform source, with likelihoods (0.7, 0.2, 0.1) and (0.1, 0.2, 0.7)."
    return {
        **on_random_problems(rng, measure, zeros=False),
        "curve": figures.rate_fidelity_curve(caption, TRIPLE, marked=[-2, -1, 1, 2]),
    }


@control("three points on the right arm", flat_bottom=False)
def strict_convexity(flat_bottom=True):
    """The depth of the middle one of three points of R(G) below the chord through the other two."""
    if flat_bottom:
        # A channel that ignores x has R = 0. No channel has less, so these points lie on R(G).
        points = PAIR._replace(channel=np.array([[[w, 1 - w]] * 2 for w in (1, 0.5, 0)])).state
    else:
        points = solve(PAIR.source, np.log(PAIR.ratio), [1, 2, 3])
    r, g = to_bits(points.rate), to_bits(points.fidelity)
    caption = "R(G) for the counterexample. Between the two arms the curve runs along R = 0."
    return {
        "depth below the chord": np.interp(g[1], g[::2], r[::2]) - r[1],
        "G at the three points (bits)": g,
        "R at the three points (bits)": r,
        "curve": figures.rate_fidelity_curve(caption, PAIR, marked=[-1, 1]),
    }


@control("a source that is a mixture of the likelihoods", source=(0.4, 0.2, 0.4))
def unit_slope(source=(1 / 3, 1 / 3, 1 / 3)):
    """R and G of the optimal channel at s = 1, and the divergence from the source to the nearest mixture."""
    case = TRIPLE._replace(source=np.array(source))
    best = solve(case.source, np.log(case.ratio), 1)
    mixtures = np.linspace(*case.likelihoods, 1001)
    return {
        "R − G": to_bits(best.rate - best.fidelity),
        "R (bits)": to_bits(best.rate),
        "G (bits)": to_bits(best.fidelity),
        "least divergence to a mixture (bits)": to_bits(kl_divergence(case.source, mixtures).min()),
    }


@control("truth not divided by the logical probability", score=lambda _, truth: np.log(truth))
def constraint_forms(rng, score=pointwise_information):
    """The channel from truth functions (Eq 20), against that from likelihoods (Eq 19) and the E-step."""

    def measure(case):
        s = rng.uniform(-3, 5, len(case.source))
        from_truth = iterate(
            case.source, score(case.source, case.truth), [s, np.ones_like(s)], steps=1, start=case.weights
        )
        at_s, at_one = from_truth.channel[0]
        from_likelihoods = normalise(case.weights[:, None] * case.likelihoods.mT ** s[:, None, None])
        return {
            "distance from Eq 19": worst(at_s - from_likelihoods),
            "distance from the E-step at s = 1": worst(at_one - case.state.e_step().channel),
        }

    return on_random_problems(rng, measure, zeros=False)


@control("G left free", contrasts=np.linspace(0.6, 0.95, 71), points=21)
def two_criteria(contrasts=(0.8,), points=101):
    """Search a grid of channels by both criteria. G depends only on the contrast P(y₁|x₁) − P(y₁|x₃)."""
    contrast, place, middle = np.meshgrid(contrasts, np.linspace(0, 1, points), np.linspace(0, 1, points))
    low = place * (1 - contrast)
    first_label = np.stack([low + contrast, middle, low], axis=-1).reshape(-1, 3).clip(0, 1)
    candidates = TRIPLE._replace(channel=np.stack([first_label, 1 - first_label], axis=-1)).state
    efficiency = candidates.fidelity / candidates.rate
    return {
        "efficiency lost by minimising R − G": efficiency.max() - efficiency[candidates.difference.argmin()],
        "greatest efficiency": efficiency.max(),
        "G of the candidates (bits)": to_bits(candidates.fidelity),
    }


@control("exponent 1/s", exponent=np.reciprocal)
@control("s from 1 to 1.25 taken as large", large=(1, 1.25))
def larger_s(rng, exponent=np.asarray, large=(5, 10)):
    """G and R at two strengths on random problems, and the efficiency at large s on a three-point example."""

    def measure(case):
        s = rng.uniform(0.5, 2, (2, len(case.source))).cumsum(axis=0)
        best = solve(case.source, np.log(case.ratio), exponent(s), gap=GAP)
        greatest = np.vecdot(case.source, np.log(case.ratio.max(axis=-1)))
        bound = np.log(case.weights.shape[-1]) / s
        return {
            "gain in G": largest_rise(best.fidelity),
            "gain in R": largest_rise(best.rate),
            "G still to gain, as a share of its bound": ((greatest - best.fidelity) / bound).max(axis=0),
        }

    example = solve(TRIPLE.source, np.log(TRIPLE.ratio), large)
    return {
        **on_random_problems(rng, measure),
        "relative gain in G at large s": example.fidelity[1] / example.fidelity[0] - 1,
        "change in G/R at large s": largest_rise(example.fidelity / example.rate),
    }


@control("stopped after one round", rounds=1)
@control("nearly crisp classes, s = 20", s=20)
def grey_level_code(rounds=3, s=1):
    """The iteration from equal weights, on stand-ins for the paper's source and eight truth functions."""
    levels, source, truth = grey_levels()
    score = pointwise_information(source, truth)
    path, limit = iterate(source, score, s, steps=rounds), solve(source, score, s)
    r, g = to_bits(path.rate[-1]), to_bits(path.fidelity[-1])
    return {
        "G/R": g / r,
        "relative distance of R from its limit": abs(path.rate[-1] / limit.rate - 1),
        "largest distance of a weight from its limit": np.abs(path.marginal[-1] - limit.marginal).max(),
        "R (bits)": r,
        "G (bits)": g,
        "classes": figures.curves(
            "The stand-in truth functions of the eight classes, and the channel after three rounds.",
            levels,
            "grey level",
            "probability or truth value",
            solid={"channel P(y|x)": path.channel[-1]},
            dotted={"truth functions": truth},
        ),
    }
