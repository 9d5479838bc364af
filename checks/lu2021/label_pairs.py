"""Section 6.4: semantic information between two labels."""

import numpy as np

from checks.lu2021.fixtures import as_joint
from checks.lu2021.stand_ins import logistic, population
from claimbook import Cases, Figure, control
from claimbook_models.information import expected_log, to_bits
from claimbook_models.probability import constant, joint_distribution, normalise
from claimbook_models.semantic import label_information, logical_probability

CONJUNCTIONS = {"minimum": np.minimum, "product": np.multiply}


def averaged_first(source, sample, pair):
    return np.log(np.vecdot(sample, pair.min(axis=-1)) / logical_probability(source, pair).prod(axis=-1))


def eq49(joint, truth, replacement):
    """The information between each of two labels and the one that replaces it, as a direct sum."""
    logical = logical_probability(joint.sum(axis=-1), truth)
    conjunction = np.minimum(truth, truth[..., replacement])
    ratio = conjunction / (logical * logical[..., replacement])[..., None, :]
    return expected_log(joint, ratio, axis=(-2, -1))


@control("each label kept as it is", replacement=(0, 1))
@control("conjunction averaged before the logarithm", information=averaged_first)
def substitution(weights, truth, replacement=(1, 0), information=label_information):
    """Replace each of two labels by the other. Eq 49 against the mean of Eq 48, and on two opposites."""
    joint = as_joint(weights)
    source, usage, after = joint.sum(axis=-1), joint.sum(axis=-2), normalise(joint.mT)
    mean_of_eq48 = sum(
        usage[:, j] * information(source, after[:, j], truth[..., [j, k]]) for j, k in enumerate(replacement)
    )

    one = constant(1, like=truth)
    opposites = one * np.array([[16, 1], [1, 16]]) / 16
    spoken = joint_distribution(normalise(one * np.ones(2)), normalise(opposites))
    return {
        "difference between the routes": eq49(joint, truth, replacement) - mean_of_eq48,
        "information between opposites": np.full_like(
            usage[:, 0], to_bits(eq49(spoken, opposites, replacement))
        ),
    }


def fifties_and_elderly(life_span, conjunction, logical_at=None):
    """Eq 48 in bits, where the people given both labels are distributed as P(x) times the conjunction."""
    ages, source = population(life_span)
    pair = np.stack([logistic(ages - 50) * logistic(60 - ages), logistic((ages - 60) / 2)], axis=-1)
    sample = normalise(source * conjunction(*pair.T))
    return to_bits(label_information(population(logical_at or life_span)[1], sample, pair, conjunction))


def draw_life_spans(axes):
    spans = np.arange(50, 81)
    for name, conjunction in CONJUNCTIONS.items():
        axes.plot(spans, [fifties_and_elderly(span, conjunction) for span in spans], label=name)
    axes.set(xlabel="life span t (years)", ylabel="information between the labels (bits)")
    axes.legend(title="conjunction")


@control("logical probabilities kept from t = 80", logical_at=80)
def life_span(logical_at=None):
    """Eq 48 for the labels "in their fifties" and "elderly", with life spans of 50 and of 80 years."""
    short, long = np.array(
        [[fifties_and_elderly(t, both, logical_at) for both in CONJUNCTIONS.values()] for t in (50, 80)]
    )
    return {
        "excess at t = 50": Cases(short - long, conjunction=list(CONJUNCTIONS)),
        "bits at t = 50": short,
        "bits at t = 80": long,
        "curve": Figure("Information between the two labels, on stand-in curves.", draw_life_spans),
    }
