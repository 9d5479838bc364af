"""Section 3.1 and Eqs 23-24: truth functions, logical probability and the semantic Bayes formula."""

import numpy as np

from checks.lu2021.fixtures import distance, log_truth, survey, three_points
from checks.lu2021.stand_ins import age_labels
from claimbook import control
from claimbook_models.channels import solve
from claimbook_models.information import to_bits
from claimbook_models.probability import joint_distribution, normalise, posterior
from claimbook_models.semantic import (
    learn_truth,
    logical_probability,
    pointwise_information,
    semantic_bayes,
    truth_from_likelihoods,
)


def peaking_at_one(table):
    return table / table.max(axis=-2, keepdims=True)


def rescaled_by_eq20(source, truth):
    return truth_from_likelihoods(source, semantic_bayes(source, truth))


def divided_by_usage(source, truth):
    """Eq 19 over P(y) in place of T(y), for a speaker who picks labels in proportion to their truth."""
    usage = joint_distribution(source, normalise(truth)).sum(axis=-2)
    return (source[..., None] * truth).mT / usage[..., None]


@control("divided by the statistical P(y)", predict=divided_by_usage)
@control("Eq 20 without the division by P(x)", recover=lambda source, likelihoods: likelihoods.mT)
def round_trip(rng, predict=semantic_bayes, recover=truth_from_likelihoods):
    """Eq 19 against ordinary conditioning on the event that x is in the fuzzy set; then back by Eq 20."""

    def measure(source, truth, channel):
        conditioned = posterior(source[:, None], truth.mT)
        return {
            "distance from Bayes' rule": distance(predict(source, truth), conditioned),
            "error in the recovered shape": distance(peaking_at_one(recover(source, conditioned)), truth),
        }

    return survey(rng, measure)


@control("distortion counted among the other uses", score=log_truth)
def rescaling(rng, score=pointwise_information):
    """Solve for the channel of least information at |s| = 1, before and after rescaling by Eq 20."""

    def before_and_after(source, truth):
        return [solve(source, score(source, table)) for table in (truth, rescaled_by_eq20(source, truth))]

    def measure(source, truth, channel):
        before, after = (found.rate - found.fidelity for found in before_and_after(source, truth))
        return {"change in the minimised objective": after - before}

    rates = to_bits([found.rate for found in before_and_after(*three_points())])
    return survey(rng, measure) | {
        "change in the example's rate": rates[1] - rates[0],
        "the example's rates in bits": rates,
    }


@control("truth functions rescaled by Eq 20", scale=rescaled_by_eq20)
def total_with_complements(rng, scale=lambda source, truth: truth):
    """Add up Eq 18 over random labels joined by the negation of the first, and over the four age labels."""

    def total(source, truth):
        return logical_probability(source, scale(source, truth)).sum(axis=-1)

    def measure(source, truth, channel):
        return {"total": total(source, np.concatenate([truth, 1 - truth[..., :1]], axis=-1))}

    _, source, truth = age_labels()
    return survey(rng, measure) | {"total for the age labels": total(source, truth)}


@control("one scale for all labels, as in Eq 23", per_label=False)
def total_when_learned(rng, per_label=True):
    """Add up Eq 18 over truth functions learned from a joint distribution, each peaking at 1."""

    def total(joint):
        return logical_probability(joint.sum(axis=-1), learn_truth(joint, per_label=per_label)).sum(axis=-1)

    def measure(source, truth, channel):
        return {"total": total(joint_distribution(source, channel))}

    return survey(rng, measure) | {"total when Y = X": total(np.diag([0.9, 0.1]))}


@control("each label scaled to its own peak", learn=lambda joint: learn_truth(joint, per_label=True))
@control("P(x|y) taken as the truth function", learn=lambda joint: normalise(joint, axis=-2))
def symmetry(rng, learn=learn_truth):
    """Learn Eq 23 from a joint distribution and from its transpose, and compare it with the channel."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, channel)
        learned = learn(joint)
        return {
            "asymmetry": distance(learned, learn(joint.mT).mT),
            "difference in shape from P(y|x)": distance(peaking_at_one(learned), peaking_at_one(channel)),
            "largest truth value": learned.max(axis=(-2, -1)),
        }

    return survey(rng, measure)
