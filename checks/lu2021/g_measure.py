"""Sections 3.2 and 4.2: the semantic information G, and fuzzy entropy as a distortion."""

import numpy as np

from checks.lu2021.fixtures import any_entry, as_joint, mean_under, truthful_joint
from checks.lu2021.stand_ins import age_labels
from claimbook import Certified, Divergence, Figure, control
from claimbook_models.information import expected_log, kl_divergence, mutual_information, to_bits
from claimbook_models.probability import joint_distribution, normalise, posterior
from claimbook_models.semantic import (
    fuzzy_entropy,
    gaussian_truth,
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


def divided_twice(source, truth):
    return pointwise_information(source, truth) - np.log(logical_probability(source, truth))[:, None]


@control("divided twice by the logical probability", information=divided_twice)
def pointwise(source, truth, information=pointwise_information):
    """Eq 21 through the truth ratio, against the ratio of an ordinary posterior to the source."""
    found = information(source, truth)
    conditioned = posterior(source[:, None], truth.mT).mT
    ratio = any_entry(truth / logical_probability(source, truth)[:, None])
    true_of_first = np.concatenate([np.ones_like(truth[:, :1]), truth[:, 1:]], axis=-2)
    content = -np.log(logical_probability(source, true_of_first))
    caption = (
        "Information from the label Youth, on a stand-in. It turns negative where the other two lines cross."
    )
    return {
        "error in the implied prediction": any_entry(source[..., None] * np.exp(found) - conditioned),
        "difference from the content": any_entry(information(source, true_of_first) - content[:, None]),
        "margin under T(y|x)/T(y) − 1": Certified(ratio - 1 - any_entry(found), Divergence(1, ratio)),
        "youth": Figure(caption, draw_youth),
    }


@control("divided twice by the logical probability", power=2)
def one_label(weights, truth, power=1):
    """How far Eq 22 falls short of Eq 4, for any truth function and for one proportional to P(y|x).

    Labels come in any order, so the first stands for each.
    """
    joint = truthful_joint(weights, truth)
    source, after = joint.sum(axis=-1), normalise(joint[..., :1].mT)
    predicted = semantic_bayes(source, truth[..., :1])

    def shortfall(table):
        semantic = expected_log(after, table.mT / logical_probability(source, table)[..., None] ** power)
        return kl_divergence(after, source[:, None]) - semantic

    short = shortfall(truth[..., :1])
    return {
        "shortfall": Certified(short, Divergence(after, predicted)),
        "shortfall less the divergence": short - kl_divergence(after, predicted),
        "shortfall when matched": shortfall(normalise(joint)[..., :1]),
    }


def with_entropy_doubled(joint, truth):
    return 2 * semantic_entropy(joint, truth) - fuzzy_entropy(joint, truth)


@control("H(Yθ) counted twice", information=with_entropy_doubled)
def all_labels(weights, truth, information=semantic_information):
    """H(Yθ) - H(Yθ|X) against the likelihood form of Eq 26, and against Shannon's mutual information."""
    joint = truthful_joint(weights, truth)
    source, usage = joint.sum(axis=-1), joint.sum(axis=-2)
    semantic, shannon = information(joint, truth), mutual_information(joint)
    predicted = posterior(source[:, None], truth.mT).mT
    by_likelihood = expected_log(joint, predicted / source[..., None], axis=(-2, -1))
    return {
        "difference between the forms": semantic - by_likelihood,
        "shortfall": Certified(
            shannon - semantic, Divergence(normalise(joint, -2), predicted, usage[:, None])
        ),
        "shortfall when matched": shannon - information(joint, normalise(joint)),
    }


@control("logarithms in bits, squared error unscaled", unit=to_bits)
def least_squares(weights, points, centres, widths, unit=np.asarray):
    """Eq 26 for bell-shaped truth functions, against the penalty less the squared error of Eq 29."""
    joint, bells = as_joint(weights), gaussian_truth(points, centres, widths)
    information = (joint * pointwise_information(joint.sum(axis=-1), bells)).sum(axis=(-2, -1))
    errors = (points[..., None] - centres[:, None]) ** 2 / (2 * widths[:, None] ** 2)
    mean_error = (joint * errors).sum(axis=(-2, -1))
    return {"residual": unit(information) - (unit(semantic_entropy(joint, bells)) - mean_error)}


@control("distortion 1 - T", distortion=lambda truth: 1 - truth)
def mean_distortion(weights, truth, distortion=truth_distortion):
    """The fuzzy entropy of Eq 28 against the mean distortion of Eq 6, with d from Eq 32."""
    joint = truthful_joint(weights, truth)
    return {"residual": fuzzy_entropy(joint, truth) - mean_under(joint, distortion(truth))}


@control("P(y_j, x_i), as printed", second_factor=joint_distribution)
def fuzzy_entropy_weights(source, channel, truth, second_factor=lambda source, channel: channel):
    """Eq 33 less Eq 28."""
    eq33 = -expected_log(source[..., None] * second_factor(source, channel), truth, axis=(-2, -1))
    return {"residual": eq33 - fuzzy_entropy(joint_distribution(source, channel), truth)}
