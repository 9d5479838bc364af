"""Sections 2.3 and 4.5: channels of greatest entropy."""

from fractions import Fraction

import numpy as np

from checks.lu2021.fixtures import distance, first_step, log_truth, mean_under, rival, survey, three_points
from claimbook import control
from claimbook_models.channels import max_entropy_channel, solve
from claimbook_models.information import entropy, joint_entropy, to_bits
from claimbook_models.probability import joint_distribution
from claimbook_models.semantic import fuzzy_entropy, reverse_semantic_information, semantic_information


@control("multipliers negated", sign=-1)
def feature_channel(rng, sign=1):
    """Set the channel of Eq 17 for two random features against a rival, in H(X,Y) + Σ α_k E[f_k]."""

    def measure(source, truth, channel):
        features = rng.normal(size=(2, *channel.shape))
        alphas = rng.uniform(0, 3, (2, len(source)))
        best = max_entropy_channel(np.einsum("kc,kcxy->cxy", alphas, features), sign)

        def objective(candidate):
            joint = joint_distribution(source, candidate)
            return joint_entropy(joint) + (alphas * mean_under(joint, features)).sum(axis=0)

        return {"lead over a rival": objective(best) - objective(rival(rng, best, channel))}

    return survey(rng, measure)


def summed_over_labels(features):
    return sum(Fraction(2) ** sum(of_label) for of_label in zip(*features, strict=True))


def summed_over_features(features):
    return sum(Fraction(2) ** sum(feature) for feature in features)


@control("indices as printed", normaliser=summed_over_features)
def row_total(normaliser=summed_over_labels):
    """Add up Eq 17 for one instance, two labels and one feature with α = ln 2, in exact fractions."""
    feature = (0, -1)
    return {"total probability": sum(Fraction(2) ** value / normaliser([feature]) for value in feature)}


def against_uniform(joint, truth):
    labels = truth.shape[-1]
    return reverse_semantic_information(joint, truth, prior=np.full(labels, 1 / labels))


@control("entropy of the actual marginal for ln n", label_entropy=entropy)
@control("logical probabilities under the actual marginal", information=reverse_semantic_information)
def decomposition(rng, label_entropy=lambda usage: np.log(usage.shape[-1]), information=against_uniform):
    """The entropy of the joint table of a maximum-entropy channel, against the last line of Eq 41."""

    def measure(source, truth, channel):
        joint = joint_distribution(source, max_entropy_channel(log_truth(source, truth)))
        ceiling = entropy(source) + label_entropy(joint.sum(axis=-2))
        return {"residual": joint_entropy(joint) - (ceiling - information(joint, truth))}

    return survey(rng, measure)


@control("I(X;Yθ), as in the sentence", information=semantic_information)
def subtracted_term(information=against_uniform):
    """Both sides of Eq 41 on three instances and two complementary labels."""
    source, truth = three_points()
    joint = joint_distribution(source, max_entropy_channel(log_truth(source, truth)))
    left, right = to_bits([joint_entropy(joint), entropy(source) + np.log(2) - information(joint, truth)])
    return {"residual": right - left, "joint entropy in bits": left, "right side in bits": right}


@control("channel of least information", channel_for=lambda source, score, s: solve(source, score, s).channel)
def truth_channel(rng, channel_for=lambda source, score, s: max_entropy_channel(score, s)):
    """Set Eq 42 against a rival in H(X,Y) - |s| H(Yθ|X), and compare it with the first step of Eq 34."""

    def measure(source, truth, channel):
        score, s = log_truth(source, truth), rng.uniform(0.2, 4, len(source))
        best = channel_for(source, score, s)

        def objective(candidate):
            joint = joint_distribution(source, candidate)
            return joint_entropy(joint) - s * fuzzy_entropy(joint, truth)

        return {
            "lead over a rival": objective(best) - objective(rival(rng, best, channel)),
            "distance from the first step": distance(best, first_step(source, score, s).channel),
        }

    return survey(rng, measure)
