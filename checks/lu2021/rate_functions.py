"""Sections 4.1 to 4.4: the rate-truth function R(Θ) and the rate-verisimilitude function R(G)."""

from functools import cache

import numpy as np

from checks.lu2021.fixtures import any_entry, as_joint, first_step, log_truth, three_points, towards
from checks.lu2021.stand_ins import age_labels
from claimbook import Cases, Certified, Divergence, Figure, control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import entropy, mutual_information, to_bits
from claimbook_models.probability import joint_distribution, normalise, posterior
from claimbook_models.semantic import (
    fuzzy_entropy,
    pointwise_information,
    reverse_semantic_information,
    semantic_bayes,
    semantic_information,
    truth_distortion,
)


def truth_at_rest(joint, peaks):
    """The truth table, or exp(sd), for which the iteration rests at `joint` and whose rows have these peaks.

    At rest P(y|x) = P(y) T(x|y) / Z(x), so each row of T is proportional to P(x|y). Every fixed point has
    this form, once the labels that are out of use are left out.
    """
    after = normalise(joint, axis=-2)
    return peaks[..., None] * after / after.max(axis=-1, keepdims=True)


def truth_at_first_step(joint, peaks):
    """The truth table for which `joint` is the first step from a uniform P(y)."""
    return peaks[..., None] * joint / joint.max(axis=-1, keepdims=True)


@control("before convergence", truth_for=truth_at_first_step)
def rate_as_information(weights, peaks, truth_for=truth_at_rest):
    """At a fixed point, read exp(sd) as a truth table and apply the semantic formulas."""
    joint = as_joint(weights)
    truth = truth_for(joint, peaks)
    by_bayes = semantic_bayes(joint.sum(axis=-2), truth.mT)
    return {
        "distance from the semantic posterior": any_entry(normalise(joint) - by_bayes),
        "semantic information less the rate": reverse_semantic_information(joint, truth)
        - mutual_information(joint),
    }


@cache
def distance_from_plain_iteration(solver):
    """How far the solver's channel is from that of 100 plain steps, on three instances."""
    source, truth = three_points()
    score, s = log_truth(source, truth ** [1, 2]), np.array([0.5, 1, 2, 4])
    plain = iterate(source, score, s, steps=100)[-1]
    return np.abs(plain.channel - solver(source, score, s).channel).max()


@control("exponent 1/|s|", solver=lambda source, score, s: solve(source, score, 1 / s))
def rate_truth(rng, source, truth, s, rival, solver=solve):
    """Solve R(Θ) at |s| and at 2|s|. Set the solution against a rival, and against Eqs 35-36 as written."""
    score = log_truth(source, truth)
    best, sharpened = solver(source, score, s), truth ** s[:, None, None]
    joint, rate = best.joint, best.rate
    others = joint_distribution(source, towards(rng, best.channel, normalise(rival * (truth > 0))))
    extra_fuzziness = fuzzy_entropy(others, truth) - fuzzy_entropy(joint, truth)
    logical = np.vecdot(sharpened, best.marginal[:, None])
    eq35 = -np.vecdot(source, np.log(logical)) - fuzzy_entropy(joint, sharpened)
    return {
        "lead over a rival": (mutual_information(others) - rate + s * extra_fuzziness).min(axis=0),
        "error of Eq 35": eq35 - rate,
        "rise of R": solver(source, score, 2 * s).rate - rate,
        "distance from the plain iteration": np.full_like(s, distance_from_plain_iteration(solver)),
    }


@control("channel of the first step", truth_for=truth_at_first_step)
def ordering(weights, peaks, truth_for=truth_at_rest):
    """The three informations of Eq 37 at a fixed point for |s| = 1."""
    joint = as_joint(weights)
    source, usage, truth = joint.sum(axis=-1), joint.sum(axis=-2), truth_for(joint, peaks)
    reverse = reverse_semantic_information(joint, truth)
    mismatch = Divergence(normalise(joint.mT), semantic_bayes(source, truth), usage[..., None])
    return {
        "I(Y;Xθ) less I(X;Y)": reverse - mutual_information(joint),
        "I(Y;Xθ) less I(X;Yθ)": Certified(reverse - semantic_information(joint, truth), mismatch),
    }


@control("infinite distortions allowed", bounds=[np.inf])
@control("truth taken as 1/(1 + d)", as_truth=lambda distortion: 1 / (1 + distortion))
def generality(bounds=(1, 3, 10, 30, 100), as_truth=lambda distortion: np.exp(-distortion)):
    """Turn Hamming distortion into a truth table; then try bounded distortions on a table with zeros."""
    binary, hamming = [0.7, 0.3], 1 - np.eye(2)
    rate = solve(binary, log_truth(binary, as_truth(hamming)), np.log(9)).rate

    source, truth = three_points()
    bounded = np.minimum(truth_distortion(truth), np.reshape(bounds, (-1, 1, 1)))
    false_labels = (solve(source, -bounded).joint * (truth == 0)).sum(axis=(-2, -1))
    return {
        "R(Θ) less R(D)": rate - (entropy(binary) - entropy([0.1, 0.9])),
        "probability of a false label": Cases(false_labels, bound=list(bounds)),
    }


def block_codes(source, score, length):
    """The entropy and the mean score per symbol of every map from blocks of instances to blocks of labels."""
    blocks, scores = np.ones(1), np.zeros((1, 1))
    for _ in range(length):
        blocks = np.kron(blocks, source)
        scores = np.kron(scores, np.ones_like(score)) + np.kron(np.ones_like(scores), score)
    words = scores.shape[-1]
    usage, mean = np.zeros((1, words)), np.zeros(1)
    for weight, row in zip(blocks, scores, strict=True):
        usage = (usage[:, None] + weight * np.eye(words)).reshape(-1, words)
        mean = (mean[:, None] + weight * row).ravel()
    return entropy(usage) / length, mean / length


def draw_codes(axes, source, score):
    curve = solve(source, score, np.geomspace(0.1, 30, 120))
    axes.plot(to_bits(curve.fidelity), to_bits(curve.rate), color="black", label="R(G)")
    for length, marker in ((2, "."), (1, "o")):
        cost, mean = np.unique(to_bits(block_codes(source, score, length)).round(2), axis=1)
        shown = mean > -0.5
        axes.plot(mean[shown], cost[shown], marker, markersize=8 / length, label=f"blocks of {length}")
    axes.set(
        xlabel="semantic information G (bits per symbol)", ylabel="entropy of the code (bits per symbol)"
    )
    axes.legend(loc="lower right")


@control("bound taken before convergence", solver=first_step)
def code_lengths(solver=solve):
    """Every deterministic code on blocks of one and two symbols, against tangents to R(Θ) and to R(G)."""
    source, truth = three_points()
    truth, s = np.maximum(truth, 1 / 8), np.array([0.05, 0.25, 1, 2, 8])
    scores = {"R(Θ)": log_truth(source, truth), "R(G)": pointwise_information(source, truth)}
    found = {}
    for name, score in scores.items():
        best = solver(source, score, s)
        cost, mean = np.concatenate([block_codes(source, score, length) for length in (1, 2)], axis=-1)
        tangents = best.rate[:, None] + s[:, None] * (mean - best.fidelity[:, None])
        found[f"margin over {name}"] = cost - tangents.max(axis=0)
    caption = "Codes with G above −0.5 bits, to the nearest 0.01 bit. None lies under the curve."
    return found | {"codes": Figure(caption, lambda axes: draw_codes(axes, source, scores["R(G)"]))}


def draw_age_curve(axes):
    _, source, truth = age_labels()
    score = pointwise_information(source, truth)
    curve, matched = solve(source, score, np.geomspace(0.02, 30, 150)), solve(source, score)
    axes.plot(to_bits(curve.fidelity), to_bits(curve.rate), label="R(G)")
    axes.plot(to_bits(matched.fidelity), to_bits(matched.rate), "o", label="s = 1")
    axes.axline((0, 0), slope=1, color="grey", linestyle=":", label="R = G")
    axes.set(xlabel="semantic information G (bits)", ylabel="rate R (bits)", xlim=(-1, 1.6), ylim=(0, 2))
    axes.legend()


@control("logical probability left out", score=log_truth)
def rate_verisimilitude(rng, source, truth, s, rival, start, score=pointwise_information):
    """Set the solution of Eq 39 against a rival and against Eq 38, and one step against an E-step."""
    table = score(source, truth)
    best = solve(source, table, s)
    rate, g = best.rate, semantic_information(best.joint, truth)
    others = joint_distribution(source, towards(rng, best.channel, normalise(rival * (truth > 0))))
    leads = mutual_information(others) - rate - s * (semantic_information(others, truth) - g)
    responsibilities = posterior(start[:, None], semantic_bayes(source, truth).mT)
    step = iterate(source, table, steps=1, start=start)[0]
    caption = "R(G) for the stand-in age labels. It touches the line R = G at s = 1."
    return {
        "lead over a rival": leads.min(axis=0),
        "error of Eq 38": s * g - np.vecdot(source, best.log_partition) - rate,
        "distance from the E-step": step.channel - responsibilities,
        "curve": Figure(caption, draw_age_curve),
    }
