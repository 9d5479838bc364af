"""Section 3.1 and Eqs 23-24: truth functions, logical probability and the semantic Bayes formula."""

import numpy as np

from checks.lu2021.fixtures import any_entry, as_joint, log_truth
from claimbook import control
from claimbook_models.probability import normalise, posterior
from claimbook_models.semantic import (
    learn_truth,
    logical_probability,
    pointwise_information,
    semantic_bayes,
    truth_from_likelihoods,
)


def shape(table):
    """Each label's column scaled to add up to 1, so that a constant factor drops out."""
    return normalise(table, axis=-2)


@control("Eq 19 without P(x)", predict=lambda source, truth: shape(truth).mT)
def round_trip(source, truth, predict=semantic_bayes):
    """Eq 19 against ordinary conditioning on the event that x is in the fuzzy set; then back by Eq 20."""
    predicted = predict(source, truth)
    recovered = truth_from_likelihoods(source, predicted)
    return {
        "distance from Bayes' rule": any_entry(predicted - posterior(source[:, None], truth.mT)),
        "error in the recovered shape": any_entry(shape(recovered) - shape(truth)),
    }


@control("distortion counted among the other uses", score=log_truth)
def rescaling(source, truth, score=pointwise_information):
    """P(x) times the factor that steers the iteration, before and after rescaling by Eq 20.

    For R(G) that product is the prediction of Eq 19.
    """
    rescaled = truth_from_likelihoods(source, semantic_bayes(source, truth))
    before, after = np.exp(score(source, truth)), np.exp(score(source, rescaled))
    return {"change in the weighted factor": any_entry(source[..., None] * (after - before))}


@control("the negation left out", negation=lambda truth: 0 * truth)
def total_with_complements(source, truth, negation=lambda truth: 1 - truth):
    """Add up Eq 18 over two or more labels and the negation of the first."""
    with_negation = np.concatenate([truth, negation(truth[..., :1])], axis=-1)
    return {"total": logical_probability(source, with_negation).sum(axis=-1)}


@control("one scale for all labels, as in Eq 23", per_label=False)
def total_when_learned(weights, per_label=True):
    """Add up Eq 18 over truth functions learned from a joint distribution."""
    joint = as_joint(weights)
    learned = learn_truth(joint, per_label=per_label)
    return {"total": logical_probability(joint.sum(axis=-1), learned).sum(axis=-1)}


@control("P(x|y) taken as the truth function", learn=shape)
def symmetry(weights, learn=learn_truth):
    """Learn Eq 23 from a joint distribution and from its transpose, and compare it with the channel."""
    joint = as_joint(weights)
    learned = learn(joint)
    return {
        "asymmetry": any_entry(learned - learn(joint.mT).mT),
        "difference in shape from P(y|x)": any_entry(shape(learned) - shape(normalise(joint))),
        "largest truth value": learned.max(axis=(-2, -1)),
    }
