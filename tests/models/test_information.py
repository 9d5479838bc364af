import numpy as np
import pytest
from scipy import stats

from claimbook_models.information import conditional_entropy, entropy, kl_divergence, mutual_information
from claimbook_models.probability import joint_distribution, normalise, posterior


@pytest.mark.parametrize("size", [1, 2, 7])
def test_measures_agree_with_scipy_also_at_zeros(size):
    rng = np.random.default_rng(size)
    p, q = normalise(rng.random((2, 200, size)) * (rng.random((2, 200, size)) < 0.7) + np.eye(size)[0])
    np.testing.assert_allclose(entropy(p), stats.entropy(p, axis=-1), atol=1e-13)
    np.testing.assert_allclose(kl_divergence(p, q), stats.entropy(p, q, axis=-1), atol=1e-13)
    channel = rng.dirichlet(np.ones(3), (200, size))
    joint = joint_distribution(p, channel)
    independent = p[..., None] * joint.sum(axis=-2, keepdims=True)
    expected = stats.entropy(joint.reshape(200, -1), independent.reshape(200, -1), axis=-1)
    np.testing.assert_allclose(mutual_information(joint), expected, atol=1e-13)
    np.testing.assert_allclose(
        conditional_entropy(joint), (p * stats.entropy(channel, axis=-1)).sum(-1), atol=1e-13
    )


@pytest.mark.parametrize("values", [[0.5, 0.6], [1.5, -0.5], [np.nan, 1], [np.inf, 0], [], 1.0])
def test_what_is_no_distribution_is_refused(values):
    with pytest.raises(ValueError, match=r"^p "):
        entropy(values)


def test_an_impossible_observation_has_no_posterior():
    with pytest.raises(ValueError, match="probability zero"):
        posterior([1, 0], [0, 1])
