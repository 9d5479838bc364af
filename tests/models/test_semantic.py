import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from scipy.stats import entropy, norm

from claimbook_models import semantic

SOURCE = np.array([1 / 2, 1 / 4, 1 / 4])
TRUTH = np.array([[1, 0], [1 / 2, 1 / 2], [0, 1]])
JOINT = np.array([[1 / 2, 0], [1 / 6, 1 / 12], [0, 1 / 4]])


def test_three_points_match_exact_arithmetic():
    assert_allclose(semantic.logical_probability(SOURCE, TRUTH), [5 / 8, 3 / 8])
    assert_allclose(semantic.semantic_bayes(SOURCE, TRUTH), [[4 / 5, 1 / 5, 0], [0, 1 / 3, 2 / 3]])
    assert_allclose(semantic.fuzzy_entropy(JOINT, TRUTH), math.log(2) / 4)
    forward = math.log(8 / 5) / 2 + math.log(4 / 5) / 6 + math.log(4 / 3) / 12 + math.log(8 / 3) / 4
    assert_allclose(semantic.semantic_information(JOINT, TRUTH), forward)
    reverse = math.log(3 / 2) / 2 + math.log(3) / 4
    assert_allclose(semantic.reverse_semantic_information(JOINT, TRUTH), reverse)


def test_a_prior_replaces_the_marginal_in_the_logical_probabilities():
    assert_allclose(semantic.semantic_information(JOINT, TRUTH, prior=[1 / 3] * 3), 3 / 4 * math.log(2))
    assert_allclose(semantic.reverse_semantic_information(JOINT, TRUTH, [0.5, 0.5]), 3 / 4 * math.log(2))


def test_logical_probability_is_the_frequency_of_membership():
    rng = np.random.default_rng(0)
    instances = rng.choice(3, size=200_000, p=SOURCE)
    members = rng.random((len(instances), 2)) < TRUTH[instances]
    # Five standard errors.
    assert_allclose(semantic.logical_probability(SOURCE, TRUTH), members.mean(axis=0), atol=0.0056)


def test_a_false_label_gives_infinities_and_no_nan():
    assert semantic.pointwise_information(SOURCE, TRUTH)[0, 1] == -np.inf
    assert_array_equal(semantic.truth_distortion(TRUTH)[0], [0, np.inf])
    assert semantic.semantic_information(np.full((3, 2), 1 / 6), TRUTH) == -np.inf


def test_gaussian_truth_is_a_rescaled_normal_density():
    points, centres, widths = np.linspace(-3, 3, 7), np.array([-1, 2]), np.array([0.5, 3])
    expected = norm.pdf(points[:, None], centres, widths) / norm.pdf(0, 0, widths)
    assert_allclose(semantic.gaussian_truth(points, centres, widths), expected)


@pytest.mark.parametrize("per_label", [False, True])
def test_learned_truth_carries_all_of_shannons_information(per_label):
    joint = np.random.default_rng(1).dirichlet(np.ones(12), size=(5, 6)).reshape(5, 6, 4, 3)
    shannon = (
        entropy(joint.sum(-1), axis=-1) + entropy(joint.sum(-2), axis=-1) - entropy(joint, axis=(-2, -1))
    )
    truth = semantic.learn_truth(joint, per_label=per_label)
    assert_allclose(semantic.semantic_information(joint, truth), shannon, atol=1e-14)
    assert_allclose(truth.max(axis=-2 if per_label else (-2, -1)), 1)


def test_learned_truth_is_what_an_optimiser_finds():
    joint = np.random.default_rng(2).dirichlet(np.full(8, 5)).reshape(4, 2)

    def table(logs):
        return np.exp(logs.reshape(4, 2) - logs.reshape(4, 2).max(axis=0))

    found = minimize(lambda logs: -semantic.semantic_information(joint, table(logs)), np.zeros(8), tol=1e-8)
    assert_allclose(semantic.learn_truth(joint, per_label=True), table(found.x), atol=1e-5)


def test_an_instance_that_never_occurs_is_learned_as_false():
    assert_array_equal(semantic.learn_truth([[0.5, 0], [0, 0.5], [0, 0]]), [[1, 0], [0, 1], [0, 0]])


@pytest.mark.parametrize("conjunction", [np.minimum, np.multiply])
def test_information_between_opposite_labels(conjunction):
    even, pair = [0.5, 0.5], [[1, 1 / 16], [1 / 16, 1]]
    assert_allclose(semantic.label_distortion(even, pair, conjunction), math.log(16))
    assert_allclose(semantic.label_information(even, even, pair, conjunction), math.log(64 / 289))


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (semantic.as_truth, ([[1.5]],), "cannot exceed 1"),
        (semantic.as_truth, ([[np.nan]],), "finite"),
        (semantic.as_truth, ([0.5, 1],), "axis of instances"),
        (semantic.gaussian_truth, ([0, 1], [0], [0]), "positive"),
        (semantic.logical_probability, ([0.5, 0.5], TRUTH), "2 instances"),
        (semantic.logical_probability, ([1, 1, 1], TRUTH), "not a distribution"),
        (semantic.semantic_bayes, ([1, 0, 0], TRUTH), "predicts nothing"),
        (semantic.truth_from_likelihoods, ([1, 0], [[0.5, 0.5]]), "source has none"),
        (semantic.learn_truth, ([[0.5, 0], [0.5, 0]],), "never used"),
        (semantic.semantic_information, (JOINT, TRUTH, [1, 0, 0]), "undefined"),
        (semantic.label_distortion, (SOURCE, np.ones((3, 3))), "two truth functions"),
        (semantic.label_information, ([1, 0, 0], SOURCE, TRUTH), "undefined"),
    ],
)
def test_bad_input_is_explained(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
