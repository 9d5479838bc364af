"""Sections 2.3 and 4.5: channels of greatest entropy."""

import numpy as np

from checks.lu2021.fixtures import any_entry, first_step, log_truth
from claimbook import Certified, Divergence, control
from claimbook_models.channels import max_entropy_channel
from claimbook_models.information import entropy, expected_log, joint_entropy
from claimbook_models.probability import constant, joint_distribution, normalise
from claimbook_models.semantic import reverse_semantic_information, semantic_information


@control("multipliers negated", sign=-1)
def feature_channel(features, alphas, rival, sign=1):
    """Set the channel of Eq 17 against a rival, in H(Y|x) + Σ α_k E[f_k|x] for each instance x."""
    score = np.einsum("ck,ckxy->cxy", alphas, features)
    best = max_entropy_channel(score, sign)

    def objective(channel):
        return entropy(channel) + np.vecdot(channel, score)

    return {"lead over a rival": Certified(objective(best) - objective(rival), Divergence(rival, best))}


@control("indices as printed", inner=-1)
def row_total(features, alphas, inner=-2):
    """Add up Eq 17 for one instance. `inner` is the axis of `features[k, y]` summed in Z's exponent."""
    terms = alphas[..., None] * features
    partition = np.exp(terms.sum(axis=inner)).sum(axis=-1)
    return {"total probability": np.exp(terms.sum(axis=-2)).sum(axis=-1) / partition}


def against_uniform(joint, truth):
    uniform = normalise(constant(1, like=truth) * np.ones(truth.shape[-1]))
    return reverse_semantic_information(joint, truth, prior=uniform)


def log_of_count(usage):
    return np.log(constant(usage.shape[-1], like=usage))


@control("entropy of the actual marginal for ln n", label_entropy=entropy)
@control("logical probabilities under the actual marginal", information=reverse_semantic_information)
def decomposition(source, truth, label_entropy=log_of_count, information=against_uniform):
    """The entropy of the joint table of a maximum-entropy channel, against the last line of Eq 41."""
    joint = joint_distribution(source, max_entropy_channel(log_truth(source, truth)))
    ceiling = entropy(source) + label_entropy(joint.sum(axis=-2))
    return {"residual": joint_entropy(joint) - (ceiling - information(joint, truth))}


@control("I(X;Yθ), as in the sentence", information=semantic_information)
def subtracted_term(source, truth, information=against_uniform):
    """Eq 41 with either semantic information as its last term."""
    return decomposition(source, truth, information=information)


@control("exponent 1/|s|", exponent=lambda s: 1 / s)
def truth_channel(source, truth, s, rival, exponent=lambda s: s):
    """Set Eq 42 against a rival in H(Y|x) + |s| E[ln T|x] for any x, and against the first step of Eq 34."""
    best = normalise(truth ** exponent(s)[:, None, None])

    def objective(channel):
        return entropy(channel) + s[:, None] * expected_log(channel, truth)

    lead = objective(best) - objective(rival)
    step = first_step(source, log_truth(source, truth), s)
    return {
        "lead over a rival": Certified(lead[:, 0], Divergence(rival[:, 0], best[:, 0])),
        "distance from the first step": any_entry(best - step.channel),
    }
