"""Sections 1 to 2.2: Shannon's measures and the rate-distortion function."""

from fractions import Fraction

import numpy as np

from checks.lu2021.fixtures import distance, first_step, mean_under, rival, survey
from checks.sampling import distributions
from claimbook import Figure, control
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


@control("Bayes' rule without the prior P(y)", bayes=lambda prior, likelihood: normalise(likelihood))
@control("divergences averaged without P(y)", average=lambda values, weights: values.mean(axis=-1))
@control("log ratio weighted by P(x)", divergence=weighted_by_source)
def identities(rng, bayes=posterior, average=np.vecdot, divergence=kl_divergence):
    """Invert P(x|y) by Eq 1, and compute mutual information in each of the forms of Eqs 3 and 4."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, channel)
        usage, after = joint.sum(axis=-2), normalise(joint.mT)
        per_label = divergence(after, source[:, None])
        forms = np.stack(
            [entropy(source) - conditional_entropy(joint.mT), average(per_label, usage)], axis=-1
        )
        return {
            "error of Bayes' rule": distance(bayes(usage[:, None], after.mT), channel),
            "difference between the forms": distance(forms, mutual_information(joint)[:, None]),
            "divergence of a label": per_label.min(axis=-1),
        }

    return survey(rng, measure)


def binary_error(solver):
    """How far 500 plain steps and the solver are from R = h(p) - h(D), with D = 1 / (1 + e^|s|)."""
    source, score, strength = [0.7, 0.3], np.eye(2) - 1, np.linspace(1, 8, 15)
    allowed = 1 / (1 + np.exp(strength))
    exact = entropy(source) - entropy(np.stack([allowed, 1 - allowed], axis=-1))
    routes = iterate(source, score, strength, steps=500)[-1], solver(source, score, strength)
    return np.abs([[found.rate - exact, found.fidelity + allowed] for found in routes]).ravel()


def gaussian_error(solver):
    """How far a unit Gaussian on a grid is from R = -ln(D) / 2, with D = 1 / (2 |s|)."""
    x, strength = np.linspace(-8, 8, 65), np.array([1.0, 2.0])
    found = solver(normalise(np.exp(-(x**2) / 2)), -((x[:, None] - x) ** 2), strength)
    return np.abs([found.rate - np.log(2 * strength) / 2, found.fidelity + 1 / (2 * strength)]).ravel()


def draw_binary_curve(axes):
    found = solve([0.7, 0.3], np.eye(2) - 1, np.linspace(0.85, 6, 24))
    allowed = np.linspace(0, 0.3, 200)
    exact = entropy([0.7, 0.3]) - entropy(np.stack([allowed, 1 - allowed], axis=-1))
    axes.plot(allowed, to_bits(exact), label="h(0.3) − h(D)")
    axes.plot(-found.fidelity, to_bits(found.rate), "o", label="Eq 10 at its fixed point")
    axes.set(xlabel="mean distortion D", ylabel="rate R (bits)")
    axes.legend()


@control("P(y) left uniform", solver=first_step)
@control("exponent 1/s for s", solver=lambda source, score, s: solve(source, score, 1 / s))
def rate_distortion(rng, solver=solve):
    """Solve random distortion tables at the slopes s and 2s, and two sources with closed forms."""

    def measure(source, truth, channel):
        distortion, s = 4 * (1 - truth), -(10 ** rng.uniform(-1, 0.5, len(source)))
        best, steeper = solver(source, -distortion, -s), solver(source, -distortion, -2 * s)
        rate, mean = best.rate, mean_under(best.joint, distortion)
        other = joint_distribution(source, rival(rng, best.channel, channel))
        rise, change = steeper.rate - rate, mean_under(steeper.joint, distortion) - mean
        return {
            "lead over a rival": mutual_information(other)
            - rate
            - s * (mean_under(other, distortion) - mean),
            "error of Eq 12": np.abs(s * mean - np.vecdot(source, best.log_partition) - rate),
            "margin of the chord between the slopes": np.minimum(rise - s * change, 2 * s * change - rise),
            "rise of R and fall of D": np.minimum(rise, -change),
        }

    return survey(rng, measure) | {
        "error on the binary source": binary_error(solver),
        "error on the Gaussian source": gaussian_error(solver),
        "curve": Figure("R(D) for the source (0.7, 0.3) with Hamming distortion.", draw_binary_curve),
    }


@control("α = +1, as printed", alpha=1)
def multiplier_sign(alpha=-1):
    """Differentiate the terms of Eq 9 that hold P(y), at the optimum for a binary source, channel fixed."""
    best = solve([0.7, 0.3], np.eye(2) - 1, np.log(9))

    def lagrangian(q):
        return mean_under(best.joint, np.log(best.channel / q)) - alpha * q.sum()

    step = 1e-6
    ends = [(best.marginal + nudge, best.marginal - nudge) for nudge in step * np.eye(2)]
    return {"derivative": [(lagrangian(up) - lagrangian(down)) / (2 * step) for up, down in ends]}


@control("source weights left out", update=lambda source, channel: channel.mean(axis=-2))
def best_reference(rng, update=lambda source, channel: (source[..., None] * channel).sum(axis=-2)):
    """With the channel fixed, set the q of Eq 11 against a rival q in the mean of ln[P(y|x)/q(y)]."""

    def measure(source, truth, channel):
        joint, q = joint_distribution(source, channel), update(source, channel)[:, None]
        other = rival(rng, q, distributions(rng, *q.shape, zeros=False))
        return {"lead over a rival": mean_under(joint, np.log(q / other))}

    return survey(rng, measure)


@control("P(x_j), as printed", index=lambda i, j: j)
def marginal_total(index=lambda i, j: i):
    """Add up Eq 11 over both labels of a 2 by 2 example, in exact fractions."""
    source = [Fraction(3, 4), Fraction(1, 4)]
    channel = [[1, 0], [Fraction(1, 2), Fraction(1, 2)]]
    marginal = [sum(source[index(i, j)] * channel[i][j] for i in range(2)) for j in range(2)]
    return {"total probability": sum(marginal)}
