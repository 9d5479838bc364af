"""Random cases and small examples that the checks of this source share."""

import numpy as np

from checks.sampling import distributions, pooled
from claimbook import Cases
from claimbook_models.channels import iterate
from claimbook_models.probability import normalise
from claimbook_models.semantic import truth_distortion

SIZES = ((2, 2), (3, 4), (5, 3), (8, 5))
CASES_PER_SIZE = 2500


def three_points():
    """A source on three instances, and two complementary labels that share the middle one."""
    return np.array([1 / 2, 1 / 4, 1 / 4]), np.array([[1, 0], [1 / 2, 1 / 2], [0, 1]])


def truth_tables(rng, count, instances, labels):
    """Truth functions that peak at 1, with zeros and tiny values. No instance is left without a label."""
    shapes = distributions(rng, count, labels, instances).mT
    truth = shapes / shapes.max(axis=-2, keepdims=True)
    return np.where(truth.any(axis=-1, keepdims=True), truth, rng.uniform(0.01, 1, truth.shape))


def truthful_channels(rng, truth):
    """Random channels that use every label somewhere, and none where it is false."""
    truest = (truth == truth.max(axis=-1, keepdims=True)) | (truth == 1)
    return normalise(distributions(rng, *truth.shape) * (truth > 0) + 1e-3 * truest)


def survey(rng, measure):
    """Pool `measure(source, truth, channel)`, a dict of values per case, over 10,000 cases of four sizes."""
    batches = []
    for instances, labels in SIZES:
        source = distributions(rng, CASES_PER_SIZE, instances, zeros=False)
        truth = truth_tables(rng, CASES_PER_SIZE, instances, labels)
        case = {"source": source, "truth": truth, "channel": truthful_channels(rng, truth)}
        batches.append({name: Cases(values, **case) for name, values in measure(**case).items()})
    return pooled(batches)


def rival(rng, best, other):
    """A channel on the line from `best` to `other`: from a nudge, which finds any slope, to all the way."""
    share = 10 ** rng.uniform(-4, 0, (len(best), 1, 1))
    return (1 - share) * best + share * other


def distance(first, second):
    """The largest difference between two arrays in each case of a batch. Equal infinities agree."""
    with np.errstate(invalid="ignore"):
        apart = np.where(first == second, 0.0, np.abs(first - second))
    return apart.reshape(len(apart), -1).max(axis=-1)


def mean_under(joint, table):
    """The double sum of P(x, y) times a table, in which pairs that never occur count for nothing."""
    return (joint * np.where(joint > 0, table, 0.0)).sum(axis=(-2, -1))


def log_truth(source, truth):
    """The score of R(Θ). It ignores the source, unlike `pointwise_information`, the score of R(G)."""
    return -truth_distortion(truth)


def first_step(source, score, s=1.0):
    """The channel formed from a uniform P(y), with no iteration."""
    return iterate(source, score, s, steps=1)[0]
