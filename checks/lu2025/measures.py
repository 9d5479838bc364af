"""Truth functions and the semantic information measure (Secs 3.1 and 3.2)."""

import numpy as np

from checks.lu2025.fixtures import Problem, on_random_problems, worst
from checks.sampling import distributions
from claimbook import Cases, control
from claimbook_models import semantic
from claimbook_models.information import conditional_entropy, cross_entropy, entropy, kl_divergence, to_bits
from claimbook_models.probability import joint_distribution, normalise


def unweighted_bayes(source, truth):
    return (source[..., None] * truth / truth.sum(axis=-2, keepdims=True)).mT


@control("normalised without the source", bayes=unweighted_bayes)
@control("truth values made to sum to 1 over labels", prepare=normalise)
def semantic_bayes(rng, bayes=semantic.semantic_bayes, prepare=np.asarray):
    """Eq 5 from truth functions, against the source tilted by the distortions of Eq 6."""

    def measure(case):
        likelihoods = bayes(case.source, prepare(case.truth))
        tilted = normalise(case.source[:, None] * np.exp(-semantic.truth_distortion(case.truth)).mT)
        rescaled = bayes(case.source, prepare(case.truth * case.weights[:, None]))
        return {
            "distance of a likelihood's sum from 1": worst(likelihoods.sum(axis=-1) - 1),
            "distance from the form with distortions": worst(likelihoods - tilted),
            "change when each truth function is rescaled": worst(likelihoods - rescaled),
        }

    logical = semantic.logical_probability([0.5, 0.5], prepare([[1, 1], [1, 0.2]]))
    return {**on_random_problems(rng, measure), "sum of two logical probabilities": logical.sum()}


@control("weights as printed", printed=True)
def mutual_information_sum(rng, printed=False):
    """The double sum of Eq 7 against H(X) − H(X|Y), on random problems and on one with two instances."""

    def routes(case):
        state, source = case.state, case.source[..., None, :]
        weights = (source if printed else state.marginal[..., None]) * state.posteriors
        terms = weights * np.log(np.where(weights > 0, state.posteriors / source, 1))
        return terms.sum(axis=(-2, -1)), entropy(case.source) - conditional_entropy(state.joint.mT)

    example = Problem(np.array([0.8, 0.2]), [[0.75, 0.25], [0, 1]], [0.6, 0.4], [[1, 0], [0.5, 0.5]])
    double_sum, difference = to_bits(routes(example))
    return {
        **on_random_problems(rng, lambda case: {"residual": np.subtract(*routes(case))}),
        "residual in the example": double_sum - difference,
        "double sum in the example (bits)": double_sum,
        "H(X) − H(X|Y) in the example (bits)": difference,
    }


@control(
    "Shannon's H(Y) for the semantic entropy", label_entropy=lambda joint, _: entropy(joint.sum(axis=-2))
)
def four_forms(rng, label_entropy=semantic.semantic_entropy):
    """G from likelihoods, from truth functions, and as each of two differences of entropies."""

    def measure(case):
        state, truth = case.state, case.truth
        posterior_entropy = (state.marginal * cross_entropy(state.posteriors, case.likelihoods)).sum(axis=-1)
        forms = [
            case.mean(np.log(case.ratio)),
            case.mean(semantic.pointwise_information(case.source, truth)),
            entropy(case.source) - posterior_entropy,
            label_entropy(state.joint, truth) - case.mean(semantic.truth_distortion(truth)),
        ]
        return {"largest form − smallest form": np.ptp(forms, axis=0)}

    return on_random_problems(rng, measure)


@control("divergence reversed", divergence=lambda p, q: kl_divergence(q, p))
@control("truth functions used as likelihoods", normalised=False)
def semantic_below_shannon(rng, divergence=kl_divergence, normalised=True):
    """R minus G, against the mean divergence from each posterior to its likelihood."""

    def measure(case):
        state = case.state
        predicted = case.likelihoods.mT if normalised else case.truth
        gap = state.rate - case.mean(np.log(predicted / case.source[..., None]))
        mismatch = (state.marginal * divergence(state.posteriors, case.likelihoods)).sum(axis=-1)
        return {"R − G": gap, "R − G − mean divergence": gap - mismatch}

    return on_random_problems(rng, measure)


@control("truth proportional to P(x|y)", learn=lambda joint: joint / joint.sum(axis=-2, keepdims=True))
def channel_matching(rng, learn=semantic.learn_truth):
    """Learn truth functions under one source, and use them under that source and under a new one."""

    def measure(case):
        state = case.state
        truth = learn(state.joint)
        new_source = distributions(rng, *case.source.shape, zeros=False)
        posteriors = normalise(joint_distribution(new_source, case.channel).mT)
        return {
            "R − G": state.rate - semantic.semantic_information(state.joint, truth),
            "error of the posterior under a new source": worst(
                semantic.semantic_bayes(new_source, truth) - posteriors
            ),
        }

    return on_random_problems(rng, measure)


@control("first term in bits, the quadratic unscaled", log=np.log2)
def gaussian_information(rng, log=np.log):
    """ln[T(y|x) / T(y)] against a constant minus a quadratic, or for crisp sets the constant alone."""
    count, x = 10_000, np.arange(-10.0, 11)
    source = distributions(rng, count, len(x), zeros=False)
    centre, width = rng.uniform(-10, 10, (count, 1)), rng.uniform(1, 10, (count, 1))

    bell = semantic.gaussian_truth(x, centre, width)
    split = log(1 / semantic.logical_probability(source, bell)) - (x - centre) ** 2 / (2 * width**2)
    gaussian = semantic.pointwise_information(source, bell)[..., 0] - split

    inside = np.abs(x - centre) <= width
    crisp = semantic.pointwise_information(source, inside[..., None])[..., 0]
    carnap = log(1 / (source * inside).sum(axis=-1, keepdims=True))
    inputs = {"source": source, "centre": centre[:, 0], "width": width[:, 0]}
    return {
        "residual, Gaussian truth functions": Cases(worst(gaussian), **inputs),
        "residual, crisp sets": Cases(worst(np.where(inside, crisp - carnap, 0)), **inputs),
    }


@control("bracket closed before the quadratic", printed=False)
def gaussian_information_as_printed(printed=True):
    """The two ends of Eq 12 for a uniform source on the integers from −50 to 50, with centre 0 and σ = 5."""
    x, source = np.arange(-50.0, 51), np.full(101, 1 / 101)
    truth = semantic.gaussian_truth(x, 0, 5)
    logical, quadratic = semantic.logical_probability(source, truth), x**2 / (2 * 5**2)
    inside, outside = (1 / logical - quadratic, 0 * x) if printed else (1 / logical + 0 * x, quadratic)

    (at,) = np.flatnonzero(x == 10)
    left, right = semantic.pointwise_information(source, truth)[at, 0], np.log(inside[at]) - outside[at]
    return {
        "right − left at x = 10": right - left,
        "points where the right side is undefined": np.count_nonzero(inside <= 0),
        "left side at x = 10 (nats)": left,
        "right side at x = 10 (nats)": right,
    }
