"""Small examples, and the tables that this source's checks build from their inputs."""

import numpy as np

from claimbook_models.channels import iterate
from claimbook_models.semantic import truth_distortion


def three_points():
    """A source on three instances, and two complementary labels that share the middle one."""
    return np.array([1 / 2, 1 / 4, 1 / 4]), np.array([[1, 0], [1 / 2, 1 / 2], [0, 1]])


def as_joint(weights):
    """The joint distribution P(x, y) that is proportional to `weights`."""
    return weights / weights.sum(axis=(-2, -1), keepdims=True)


def truthful_joint(weights, truth):
    """A joint distribution that uses no label where it is false. Every such one has this form."""
    return as_joint(weights * truth)


def any_entry(table):
    """Instances and labels come in any order, so the first pair stands for every pair in a table."""
    return table[:, 0, 0]


def towards(rng, best, rival):
    """Channels on the way from `best` to `rival`, along a new first axis: a nudge finds any slope."""
    shares = 10 ** rng.uniform([-4, -2], [-2, 0])
    return np.stack([(1 - share) * best + share * rival for share in shares])


def mean_under(joint, table):
    """The double sum of P(x, y) times a table, in which pairs that never occur count for nothing."""
    return (joint * np.where(joint > 0, table, 0.0)).sum(axis=(-2, -1))


def log_truth(source, truth):
    """The score of R(Θ). It ignores the source, unlike `pointwise_information`, the score of R(G)."""
    return -truth_distortion(truth)


def first_step(source, score, s=1.0):
    """The channel formed from a uniform P(y), with no iteration."""
    return iterate(source, score, s, steps=1)[0]
