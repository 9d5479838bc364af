"""Sections 1 to 2.2: Shannon's measures and the rate-distortion function."""

from functools import cache

import numpy as np

from checks.lu2021.fixtures import any_entry, as_joint, mean_under, towards
from claimbook import Certified, Divergence, Figure, control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import (
    conditional_entropy,
    entropy,
    expected_log,
    kl_divergence,
    mutual_information,
    to_bits,
)
from claimbook_models.probability import joint_distribution, normalise, posterior


def weighted_by_source(after, source):
    return expected_log(source, after) - expected_log(source, source)


@control("Bayes' rule without the division", bayes=np.multiply)
@control("log ratio weighted by P(x)", divergence=weighted_by_source)
def identities(weights, bayes=posterior, divergence=kl_divergence):
    """Invert P(x|y) by Eq 1, and compute mutual information in each of the forms of Eqs 3 and 4."""
    joint = as_joint(weights)
    source, usage, after = joint.sum(axis=-1), joint.sum(axis=-2), normalise(joint.mT)
    per_label = divergence(after, source[:, None])
    forms = np.stack([entropy(source) - conditional_entropy(joint.mT), np.vecdot(per_label, usage)], axis=-1)
    return {
        "error of Bayes' rule": any_entry(bayes(usage[:, None], after.mT) - normalise(joint)),
        "difference between the forms": forms - mutual_information(joint)[:, None],
        "divergence of a label": Certified(per_label[:, 0], Divergence(after[:, 0], source)),
    }


@cache
def binary_error(solver):
    """How far 500 plain steps and the solver are from R = h(p) - h(D), with D = 1 / (1 + e^|s|)."""
    source, score, strength = [0.7, 0.3], np.eye(2) - 1, np.linspace(1, 8, 15)
    allowed = 1 / (1 + np.exp(strength))
    exact = entropy(source) - entropy(np.stack([allowed, 1 - allowed], axis=-1))
    routes = iterate(source, score, strength, steps=500)[-1], solver(source, score, strength)
    return np.abs([[found.rate - exact, found.fidelity + allowed] for found in routes]).max()


@cache
def gaussian_error(solver):
    """How far a unit Gaussian on a grid is from R = -ln(D) / 2, with D = 1 / (2 |s|)."""
    x, strength = np.linspace(-8, 8, 65), np.array([1.0, 2.0])
    found = solver(normalise(np.exp(-(x**2) / 2)), -((x[:, None] - x) ** 2), strength)
    return np.abs([found.rate - np.log(2 * strength) / 2, found.fidelity + 1 / (2 * strength)]).max()


def draw_binary_curve(axes):
    found = solve([0.7, 0.3], np.eye(2) - 1, np.linspace(0.85, 6, 24))
    allowed = np.linspace(0, 0.3, 200)
    exact = entropy([0.7, 0.3]) - entropy(np.stack([allowed, 1 - allowed], axis=-1))
    axes.plot(allowed, to_bits(exact), label="h(0.3) − h(D)")
    axes.plot(-found.fidelity, to_bits(found.rate), "o", label="Eq 10 at its fixed point")
    axes.set(xlabel="mean distortion D", ylabel="rate R (bits)")
    axes.legend()


@control("exponent 1/s for s", solver=lambda source, score, s: solve(source, score, 1 / s))
def rate_distortion(rng, source, distortion, s, rival, solver=solve):
    """Solve a distortion table at the slopes s and 2s, and two sources with closed forms."""
    best, steeper = solver(source, -distortion, -s), solver(source, -distortion, -2 * s)
    rate, mean = best.rate, mean_under(best.joint, distortion)
    others = joint_distribution(source, towards(rng, best.channel, rival))
    leads = mutual_information(others) - rate - s * (mean_under(others, distortion) - mean)
    rise, change = steeper.rate - rate, mean_under(steeper.joint, distortion) - mean
    return {
        "lead over a rival": leads.min(axis=0),
        "error of Eq 12": s * mean - np.vecdot(source, best.log_partition) - rate,
        "margin of the chord between the slopes": np.minimum(rise - s * change, 2 * s * change - rise),
        "rise of R and fall of D": np.minimum(rise, -change),
        "error on the binary source": np.full_like(s, binary_error(solver)),
        "error on the Gaussian source": np.full_like(s, gaussian_error(solver)),
        "curve": Figure("R(D) for the source (0.7, 0.3) with Hamming distortion.", draw_binary_curve),
    }


@control("α = +1, as printed", alpha=1)
def multiplier_sign(source, channel, alpha=-1):
    """Differentiate the terms of Eq 9 that hold the first label's P(y), at the channel's marginal."""
    joint = joint_distribution(source, channel)[..., 0]
    marginal = joint.sum(axis=-1)

    def lagrangian(q):
        return expected_log(joint, channel[..., 0] / q[:, None]) - alpha * q

    step = marginal / 1_000_000
    return {"derivative": (lagrangian(marginal + step) - lagrangian(marginal - step)) / (2 * step)}


@control("source weights left out", update=lambda source, channel: channel.mean(axis=-2))
def best_reference(
    source, channel, rival, update=lambda source, channel: np.vecdot(source[:, None], channel.mT)
):
    """With the channel fixed, set the q of Eq 11 against a rival q in the mean of ln[P(y|x)/q(y)]."""
    joint, q = joint_distribution(source, channel), update(source, channel)
    lead = expected_log(joint, (q / rival)[:, None], axis=(-2, -1))
    return {"lead over a rival": Certified(lead, Divergence(q, rival))}


@control("P(x_j), as printed", index=lambda i, j: j)
def marginal_total(instances, labels, source, channel, index=lambda i, j: i):
    """Add up Eq 11 over the labels."""
    terms = [source[:, index(i, j)] * channel[:, i, j] for i in range(instances) for j in range(labels)]
    return {"total probability": sum(terms)}
