"""Sections 4.1 to 4.4: the rate-truth function R(Θ) and the rate-verisimilitude function R(G)."""

import numpy as np

from checks.lu2021.fixtures import distance, first_step, log_truth, mean_under, rival, survey, three_points
from checks.lu2021.stand_ins import age_labels
from claimbook import Cases, Figure, control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import entropy, mutual_information, to_bits
from claimbook_models.probability import joint_distribution, posterior
from claimbook_models.semantic import (
    fuzzy_entropy,
    pointwise_information,
    reverse_semantic_information,
    semantic_bayes,
    semantic_entropy,
    semantic_information,
    truth_distortion,
)


@control("I(X;Yθ), normalised over instances", information=semantic_information)
@control("before convergence", solver=first_step)
def rate_as_information(rng, information=reverse_semantic_information, solver=solve):
    """Solve R(D), then read exp(sd) as a truth table and apply the semantic formulas to the solution."""

    def measure(source, truth, channel):
        distortion, s = truth_distortion(truth), -rng.uniform(0.2, 4, len(source))
        best, kernel = solver(source, -distortion, -s), np.exp(s[:, None, None] * distortion)
        by_bayes = joint_distribution(source, semantic_bayes(best.marginal, kernel.mT))
        return {
            "distance from the semantic posterior": distance(best.joint, by_bayes),
            "semantic information less the rate": information(best.joint, kernel) - best.rate,
        }

    return survey(rng, measure)


@control("P(y) left uniform", solver=first_step)
@control("exponent 1/|s|", solver=lambda source, score, s: solve(source, score, 1 / s))
def rate_truth(rng, solver=solve):
    """Solve R(Θ) at |s| and at 2|s|. Set the solution against a rival, and against Eqs 35-36 as written."""

    def measure(source, truth, channel):
        score, s = log_truth(source, truth), rng.uniform(0.2, 3, len(source))
        best, sharpened = solver(source, score, s), truth ** s[:, None, None]
        joint, rate = best.joint, best.rate
        other = joint_distribution(source, rival(rng, best.channel, channel))
        extra_fuzziness = fuzzy_entropy(other, truth) - fuzzy_entropy(joint, truth)
        logical = np.vecdot(sharpened, best.marginal[:, None])
        eq35 = -np.vecdot(source, np.log(logical)) - fuzzy_entropy(joint, sharpened)
        return {
            "lead over a rival": mutual_information(other) - rate + s * extra_fuzziness,
            "error of Eq 35": eq35 - rate,
            "rise of R": solver(source, score, 2 * s).rate - rate,
        }

    source, truth = three_points()
    score, s = log_truth(source, truth ** [1, 2]), np.array([0.5, 1, 2, 4])
    plain = iterate(source, score, s, steps=100)[-1]
    apart = distance(plain.channel, solver(source, score, s).channel)
    return survey(rng, measure) | {"distance from the plain iteration": Cases(apart, s=s)}


@control("channel of the first step", solver=first_step)
def ordering(rng, solver=solve):
    """The three informations of Eq 37 at the solution for |s| = 1."""

    def measure(source, truth, channel):
        best = solver(source, log_truth(source, truth))
        reverse = reverse_semantic_information(best.joint, truth)
        return {
            "I(Y;Xθ) less I(X;Y)": reverse - best.rate,
            "I(Y;Xθ) less I(X;Yθ)": reverse - semantic_information(best.joint, truth),
        }

    return survey(rng, measure)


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
def rate_verisimilitude(rng, score=pointwise_information):
    """Set the solution of Eq 39 against a rival and against Eq 38, and one step against an E-step."""

    def measure(source, truth, channel):
        table, s = score(source, truth), rng.uniform(0.2, 3, len(source))
        best = solve(source, table, s)
        rate, g = best.rate, semantic_information(best.joint, truth)
        other = joint_distribution(source, rival(rng, best.channel, channel))
        weights = channel.mean(axis=-2)
        responsibilities = posterior(weights[:, None], semantic_bayes(source, truth).mT)
        step = iterate(source, table, steps=1, start=weights)[0]
        return {
            "lead over a rival": mutual_information(other)
            - rate
            - s * (semantic_information(other, truth) - g),
            "error of Eq 38": s * g - np.vecdot(source, best.log_partition) - rate,
            "distance from the E-step": distance(step.channel, responsibilities),
        }

    caption = "R(G) for the stand-in age labels. It touches the line R = G at s = 1."
    return survey(rng, measure) | {"curve": Figure(caption, draw_age_curve)}


@control("closeness judged by the mismatch alone", price=0)
def closeness(rng, price=1):
    """Whether a rival is closer to the truth functions than the limit, once its H(Yθ) is charged for."""

    def cost(source, truth, channel):
        joint = joint_distribution(source, channel)
        g = mean_under(joint, pointwise_information(source, truth))
        return mutual_information(joint) - g + price * semantic_entropy(joint, truth)

    def measure(source, truth, channel):
        best = solve(source, log_truth(source, truth)).channel
        return {
            "lead over a rival": cost(source, truth, rival(rng, best, channel)) - cost(source, truth, best)
        }

    source, truth = three_points()
    first, last = cost(source, truth, iterate(source, log_truth(source, truth), steps=100).channel[[0, -1]])
    return survey(rng, measure) | {"lead over the first step": to_bits(first - last)}
