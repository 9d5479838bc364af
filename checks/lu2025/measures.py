"""Truth functions and the semantic information measure (Secs 3.1 and 3.2)."""

import numpy as np

from checks.lu2021.fixtures import any_entry
from checks.lu2025.problems import Problem, allowed_by, side_by_side
from claimbook import control
from claimbook_models import semantic
from claimbook_models.information import (
    conditional_entropy,
    cross_entropy,
    entropy,
    expected_log,
    kl_divergence,
    mutual_information,
)
from claimbook_models.probability import joint_distribution, normalise


def unweighted_bayes(source, truth):
    return (source[..., None] * truth / truth.sum(axis=-2, keepdims=True)).mT


@control("normalised without the source", bayes=unweighted_bayes)
@control("truth values made to sum to 1 over labels", prepare=normalise)
def semantic_bayes(source, truth, scale, bayes=semantic.semantic_bayes, prepare=np.asarray):
    """Eq 5 for one label beside a tautology, against the source tilted by the distortion of Eq 6."""
    table = np.stack([truth, np.ones_like(truth)], axis=-1)
    likelihoods = bayes(source, prepare(table))
    tilted = normalise(source[:, None] * np.exp(-semantic.truth_distortion(table)).mT)
    rescaled = bayes(source, prepare(table * scale[:, None]))
    logical = semantic.logical_probability(source, prepare(table))
    return {
        "residuals": side_by_side(
            likelihoods.sum(axis=-1) - 1,
            likelihoods - tilted,
            likelihoods - rescaled,
            logical.sum(axis=-1) - (1 + np.vecdot(source, truth)),
        )
    }


@control("weights as printed", printed=True)
def mutual_information_sum(joint, printed=False):
    """The double sum of Eq 7 against H(X) − H(X|Y)."""
    source, labels = normalise(joint.sum(axis=-1)), normalise(joint.sum(axis=-2))
    posteriors = normalise(joint.mT)
    weights = (source[:, None] if printed else labels[..., None]) * posteriors
    double_sum = expected_log(weights, posteriors / source[:, None], axis=(-2, -1))
    difference = entropy(source) - conditional_entropy(labels[..., None] * posteriors)
    return {"residual": double_sum - difference}


def shannon_label_entropy(joint, _):
    return entropy(joint.sum(axis=-2))


@control("Shannon's H(Y) for the semantic entropy", label_entropy=shannon_label_entropy)
def four_forms(joint, truth, label_entropy=semantic.semantic_entropy):
    """G from likelihoods, against G from truth functions and as each of two differences of entropies."""
    joint = allowed_by(truth, joint)
    source = normalise(joint.sum(axis=-1))
    case = Problem.of(joint, source[..., None] * truth)
    state = case.state
    posterior_entropy = np.vecdot(state.marginal, cross_entropy(state.posteriors, case.likelihoods))
    g = case.mean_log(case.ratio)
    return {
        "other forms − first form": side_by_side(
            case.mean_log(semantic.truth_ratio(source, truth)) - g,
            entropy(source) - posterior_entropy - g,
            label_entropy(state.joint, truth) - semantic.fuzzy_entropy(state.joint, truth) - g,
        )
    }


@control("likelihoods that sum to 2", total=2)
def semantic_below_shannon(joint, model, total=1):
    """R minus G, against the mean divergence from each posterior to its likelihood."""
    case = Problem.with_finite_g(joint, model)
    state = case.state
    gap = state.rate - case.mean_log(total * case.ratio)
    mismatch = np.vecdot(state.marginal, kl_divergence(state.posteriors, case.likelihoods))
    return {"R − G": gap, "R − G − mean divergence": gap - mismatch}


@control("truth proportional to P(x|y)", axis=-2)
def channel_matching(joint, shift, axis=-1):
    """Truth functions equal to the channel, under the source and under that source times `shift`."""
    source, channel = normalise(joint.sum(axis=-1)), normalise(joint)
    truth = normalise(joint, axis=axis)
    pairs = joint_distribution(source, channel)
    new_source = normalise(source * shift)
    posteriors = normalise(joint_distribution(new_source, channel).mT)
    predicted = semantic.semantic_bayes(new_source, truth)
    return {
        "R − G": mutual_information(pairs) - semantic.semantic_information(pairs, truth),
        "error of the posterior under a new source": any_entry(predicted - posteriors),
    }


@control("first term in bits, the quadratic unscaled", log=np.log2)
def gaussian_information(source, centre, width, log=np.log):
    """ln[T(y|x) / T(y)] against a constant minus a quadratic, on a grid of integers about 0."""
    x = np.arange(source.shape[-1]) - source.shape[-1] // 2
    centre, width = centre[:, None], width[:, None]
    truth = semantic.gaussian_truth(x, centre, width)
    split = log(1 / semantic.logical_probability(source, truth)) - (x - centre) ** 2 / (2 * width**2)
    return {"residual": semantic.pointwise_information(source, truth)[..., 0] - split}
