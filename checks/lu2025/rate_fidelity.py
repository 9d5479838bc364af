"""The R(G) function and the iteration that finds it (Secs 3.3, 3.4 and 7.2)."""

import numpy as np

from checks.lu2021.fixtures import any_entry
from checks.lu2021.stand_ins import grey_levels
from checks.lu2025 import figures
from checks.lu2025.fixtures import PAIR, TRIPLE
from checks.lu2025.problems import Problem, side_by_side, solved_problem
from claimbook import control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import to_bits
from claimbook_models.mixtures import State
from claimbook_models.probability import normalise
from claimbook_models.semantic import pointwise_information, semantic_bayes

# The duality gap, in nats, to which problems are solved. The records' tolerances follow from it.
GAP = 1e-9


@control("P(y) never updated", rounds=1)
@control("exponent s left out of Eq 16", exponent=np.ones_like)
def mid_descent(source, likelihoods, s, rounds=10, exponent=np.asarray):
    """Ten rounds of Eqs 16 and 17 from equal weights, against the minimum that Newton's method finds."""
    score = np.log(likelihoods.mT / source[..., None])
    best = solve(source, score, s, gap=GAP)
    path = iterate(source, score, exponent(s), steps=rounds)
    excess = (path.rate - s * path.fidelity - (best.rate - s * best.fidelity)).T
    allowance = np.log(score.shape[-1]) / 10
    return {"margins": side_by_side(-np.diff(excess), allowance - excess[:, -1])}


@control("Z from the bare likelihoods of Eq 19", bare=True)
def parametric_solution(joint, z, s, bare=False):
    """Eq 18 from the optimal weights alone, against the mutual information of the optimal channel."""
    source, score, weights = solved_problem(joint, z, s)
    best = iterate(source, score, s, steps=1, start=weights)[0]
    base = score + np.log(source[..., None]) if bare else score
    terms = weights[:, None] * np.exp(s[:, None, None] * base)
    normaliser = terms.sum(axis=-1)
    g = (source[..., None] * terms / normaliser[..., None] * score).sum(axis=(-2, -1))
    return {"Eq 18 − I(X;Y)": s * g - np.vecdot(source, np.log(normaliser)) - best.rate}


@control("index k inside the sum", printed=False)
def normaliser_as_printed(weights, m, printed=True):
    """The channel of Eq 16 for one instance at s = 1, divided by the Z of Eq 18."""
    z = weights.sum(axis=-1, keepdims=True) * m if printed else np.vecdot(weights, m)[:, None]
    return {"channel − Eq 16": weights * m / z - normalise(weights * m)}


@control("slope s/2", slope=lambda s: s / 2)
def convex_curve(source, likelihoods, channel, s, slope=np.asarray):
    """How far other points lie above the line of slope s through the curve's point for s, of either sign."""
    curve = solve(source, np.log(likelihoods.mT / source[..., None]), s.T, gap=GAP)
    point, other = curve[0], curve[1]
    rival = State.of(source, point.marginal, likelihoods, channel)

    def height(place):
        return (place.rate - point.rate) - slope(s[:, 0]) * (place.fidelity - point.fidelity)

    caption = "R(G) for a uniform source, with likelihoods (0.7, 0.2, 0.1) and (0.1, 0.2, 0.7)."
    return {
        "height above the line": side_by_side(height(other), height(rival)),
        "curve": figures.rate_fidelity_curve(caption, TRIPLE, marked=[-2, -1, 1, 2]),
    }


@control("three points on the right arm", flat_bottom=False)
def strict_convexity(a, b, flat_bottom=True):
    """The depth of the middle one of three points of R(G) below the chord through the other two."""
    source, likelihoods = np.array([0.5, 0.5]), np.array([[a, 1 - a], [b, 1 - b]])
    if flat_bottom:
        # A channel that ignores x has R = 0. No channel has less, so these points lie on R(G).
        channels = np.array([[[w, 1 - w]] * 2 for w in (1, 0.5, 0)]) * np.ones_like(likelihoods)
        points = State.of(source * np.ones_like(a), [0.5, 0.5], likelihoods, channels)
    else:
        points = solve(source, np.log(likelihoods.T / source[:, None]), [1, 2, 3])
    r, g = to_bits(points.rate), to_bits(points.fidelity)
    caption = "R(G) for the counterexample. Between the two arms the curve runs along R = 0."
    return {
        "depth below the chord": r[0] + (r[2] - r[0]) * (g[1] - g[0]) / (g[2] - g[0]) - r[1],
        "G at the three points (bits)": g,
        "R at the three points (bits)": r,
        "curve": figures.rate_fidelity_curve(caption, PAIR, marked=[-1, 1]),
    }


@control("any source, here a uniform one", matched=False)
def unit_slope(model, matched=True):
    """R and G of the optimal channel at s = 1, for a source that is a mixture of the likelihoods."""
    case = Problem.of(model, model)
    if matched:
        best = iterate(case.source, np.log(case.ratio), steps=1, start=case.weights)[0]
    else:
        case = case._replace(source=normalise(np.ones_like(case.source)))
        best = solve(case.source, np.log(case.ratio), gap=GAP)
    # No channel has R below G, so one with R = G is optimal.
    return {"R − G": best.rate - best.fidelity}


def channel_from_truth(source, truth, weights, s, score=pointwise_information):
    """Eq 20."""
    return iterate(source, score(source, truth), s, steps=1, start=weights).channel[0]


@control("truth not divided by the logical probability", score=lambda _, truth: np.log(truth))
def constraint_forms(source, truth, weights, s, score=pointwise_information):
    """The channel from truth functions (Eq 20), against that from likelihoods (Eq 19) and the E-step."""
    likelihoods = semantic_bayes(source, truth)
    eq_19 = normalise(weights[:, None] * likelihoods.mT ** s[:, None, None])
    e_step = State.of(source, weights, likelihoods).channel
    at_s, at_one = (channel_from_truth(source, truth, weights, strength, score) for strength in (s, 1))
    return {
        "Eq 20 − Eq 19": any_entry(at_s - eq_19),
        "Eq 20 − the E-step, at s = 1": any_entry(at_one - e_step),
    }


@control("likelihoods made afresh for the new source", afresh=True)
def beyond_likelihoods(source, new_source, truth, weights, afresh=False):
    """Eq 20 under a new source, against the E-step with the likelihoods that served under the old one."""
    likelihoods = semantic_bayes(new_source if afresh else source, truth)
    e_step = State.of(new_source, weights, likelihoods).channel
    return {"Eq 20 − the E-step": channel_from_truth(new_source, truth, weights, 1) - e_step}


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
def larger_s(source, likelihoods, s, step, exponent=np.asarray):
    """G and R of the optimal channels for the strengths s and s + step."""
    best = solve(source, np.log(likelihoods.mT / source[..., None]), exponent([s, s + step]), gap=GAP)
    weak, strong = best[0], best[1]
    return {"gains in G and in R": side_by_side(strong.fidelity - weak.fidelity, strong.rate - weak.rate)}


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
