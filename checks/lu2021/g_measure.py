"""Sections 3.2 and 4.2: the semantic information G, and fuzzy entropy as a distortion."""

from fractions import Fraction

import numpy as np

from checks.lu2021.fixtures import distance, log_truth, mean_under, survey
from checks.lu2021.stand_ins import age_labels
from claimbook import Figure, control
from claimbook_models.information import entropy, expected_log, kl_divergence, mutual_information, to_bits
from claimbook_models.probability import joint_distribution, normalise, posterior
from claimbook_models.semantic import (
    fuzzy_entropy,
    gaussian_truth,
    learn_truth,
    logical_probability,
    pointwise_information,
    semantic_bayes,
    semantic_entropy,
    semantic_information,
    truth_distortion,
)


def draw_youth(axes):
    ages, source, truth = age_labels()
    shown = (ages >= 8) & (ages <= 36)
    information = to_bits(pointwise_information(source, truth)[shown, 1])
    axes.plot(ages[shown], information, label="information (bits)")
    axes.plot(ages[shown], truth[shown, 1], label="truth value")
    axes.axhline(
        logical_probability(source, truth)[1], color="C1", linestyle=":", label="logical probability"
    )
    axes.axhline(0, color="grey", linewidth=0.5)
    axes.set(xlabel="age x (years)", ylabel="bits, or truth value")
    axes.legend()


@control("negative values clipped", information=lambda *case: np.maximum(pointwise_information(*case), 0))
@control("logical probability left out", information=log_truth)
def pointwise(rng, information=pointwise_information):
    """Eq 21 through the truth ratio, against the ratio of an ordinary posterior to the source."""

    def measure(source, truth, channel):
        found, logical = information(source, truth), logical_probability(source, truth)[:, None]
        with np.errstate(divide="ignore"):
            by_likelihood = np.log(posterior(source[:, None], truth.mT).mT / source[..., None])
        return {
            "difference between the ratios": distance(found, by_likelihood),
            "difference from the content": distance(np.where(truth == 1, found + np.log(logical), 0), 0),
            "values of the wrong sign": ((found < 0) != (truth < logical)).sum(axis=(-2, -1)),
        }

    caption = (
        "Information from the label Youth, on a stand-in. It turns negative where the other two lines cross."
    )
    return survey(rng, measure) | {"youth": Figure(caption, draw_youth)}


@control("truth function proportional to P(x|y)", match=lambda channel, after: after.mT)
@control("divided by the statistical P(y)", base=lambda source, truth, usage: usage)
def one_label(
    rng,
    match=lambda channel, after: channel,
    base=lambda source, truth, usage: logical_probability(source, truth),
):
    """How far Eq 22 falls short of Eq 4, for random truth functions and for those proportional to P(y|x)."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, channel)
        usage, after = joint.sum(axis=-2), normalise(joint.mT)

        def shortfall(table):
            semantic = expected_log(after, table.mT / base(source, table, usage)[..., None])
            return kl_divergence(after, source[:, None]) - semantic

        short, mismatch = shortfall(truth), kl_divergence(after, semantic_bayes(source, truth))
        return {
            "shortfall": short.min(axis=-1),
            "shortfall less the divergence": distance(short, mismatch),
            "shortfall when matched": distance(shortfall(match(channel, after)), 0),
        }

    return survey(rng, measure)


def with_shannon_entropy(joint, truth):
    return entropy(joint.sum(axis=-2)) - fuzzy_entropy(joint, truth)


@control("Shannon's H(Y) for H(Yθ)", information=with_shannon_entropy)
def all_labels(rng, information=semantic_information):
    """H(Yθ) - H(Yθ|X) against the likelihood form of Eq 26, and against Shannon's mutual information."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, channel)
        semantic, shannon = information(joint, truth), mutual_information(joint)
        ratio = posterior(source[:, None], truth.mT).mT / source[..., None]
        return {
            "difference between the forms": semantic - expected_log(joint, ratio, axis=(-2, -1)),
            "shortfall": shannon - semantic,
            "shortfall when matched": shannon - information(joint, learn_truth(joint)),
        }

    return survey(rng, measure)


@control("logarithms in bits, squared error unscaled", unit=to_bits)
def least_squares(rng, unit=np.asarray):
    """Eq 26 for bell-shaped truth functions, against the penalty less the squared error of Eq 29."""

    def measure(source, truth, channel):
        points = rng.random(source.shape)
        centres, widths = rng.uniform([[[0]], [[0.1]]], 1, (2, len(source), channel.shape[-1]))
        joint, bells = joint_distribution(source, channel), gaussian_truth(points, centres, widths)
        error = (points[..., None] - centres[:, None]) ** 2 / (2 * widths[:, None] ** 2)
        left = unit(mean_under(joint, pointwise_information(source, bells)))
        return {"residual": left - (unit(semantic_entropy(joint, bells)) - mean_under(joint, error))}

    return survey(rng, measure)


@control("distortion 1 - T", distortion=lambda truth: 1 - truth)
def mean_distortion(rng, distortion=truth_distortion):
    """The fuzzy entropy of Eq 28 against the mean distortion of Eq 6, with d from Eq 32."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, channel)
        return {"residual": fuzzy_entropy(joint, truth) - mean_under(joint, distortion(truth))}

    return survey(rng, measure)


@control("P(y_j, x_i), as printed", second_factor=lambda source, channel: source * channel)
def fuzzy_entropy_weights(second_factor=lambda source, channel: channel):
    """Eq 33 less Eq 28, exactly and in bits, for a uniform joint and truth rows (1, 1/2) and (1/2, 1)."""
    source = channel = Fraction(1, 2)
    minus_log_truth = [0, 1, 1, 0]
    eq33 = sum(source * second_factor(source, channel) * bits for bits in minus_log_truth)
    eq28 = sum(Fraction(1, 4) * bits for bits in minus_log_truth)
    return {"residual": eq33 - eq28, "Eq 33 in bits": eq33, "Eq 28 in bits": eq28}
