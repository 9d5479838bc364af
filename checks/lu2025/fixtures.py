"""Random problems, two small examples, and the paper's Gaussian mixtures."""

from typing import NamedTuple

import numpy as np

from checks.sampling import distributions, pooled
from claimbook import Cases
from claimbook_models.mixtures import GaussianMixture, State
from claimbook_models.probability import normalise
from claimbook_models.semantic import truth_from_likelihoods

SIZES = [(2, 2), (3, 2), (2, 4), (5, 3), (8, 5)]
CASES_PER_SIZE = 2000


class Problem(NamedTuple):
    """A source, a channel `[x, y]`, and a model with weights and likelihoods `[y, x]`, all unrelated."""

    source: np.ndarray
    channel: np.ndarray
    weights: np.ndarray
    likelihoods: np.ndarray

    @property
    def state(self):
        return State.of(self.source, self.weights, self.likelihoods, self.channel)

    @property
    def truth(self):
        return truth_from_likelihoods(self.source, self.likelihoods, per_label=True)

    @property
    def ratio(self):
        """The paper's m: P(x|θ_y) / P(x), as `[x, y]`."""
        return self.likelihoods.mT / self.source[..., None]

    def mean(self, values):
        """The mean of `values[x, y]` under the joint distribution, leaving out pairs that never occur."""
        joint = self.source[..., None] * self.channel
        return (joint * np.where(joint > 0, values, 0)).sum(axis=(-2, -1))


def random_problems(rng, instances, labels, zeros):
    """Problems that use every label and have finite G: a likelihood is zero only where the channel is."""
    count = CASES_PER_SIZE
    channel = distributions(rng, count, instances, labels, zeros=zeros)
    channel[:, 0] = distributions(rng, count, labels, zeros=False)
    likelihoods = distributions(rng, count, labels, instances, zeros=False)
    likelihoods[(channel.mT == 0) & (rng.random(likelihoods.shape) < 0.5)] = 0
    source, weights = (distributions(rng, count, size, zeros=False) for size in (instances, labels))
    return Problem(source, channel, weights, normalise(likelihoods))


def measured(cases, measure):
    """Pool `measure(case)` over several named tuples of batched inputs, keeping the inputs as witnesses."""
    # Logarithms of zero are masked by `Problem.mean`. A NaN that got through would be an error of the check.
    with np.errstate(divide="ignore", invalid="ignore"):
        return pooled(
            {name: Cases(values, **case._asdict()) for name, values in measure(case).items()}
            for case in cases
        )


def on_random_problems(rng, measure, zeros=True):
    """Measure 10,000 problems with 2 to 8 instances and 2 to 5 labels."""
    return measured([random_problems(rng, *size, zeros) for size in SIZES], measure)


def worst(differences):
    """The largest absolute difference within each case."""
    return np.abs(differences).reshape(len(differences), -1).max(axis=-1)


def largest_rise(values):
    """The largest change from one entry of the first axis to the next. It is negative if all are falls."""
    return np.diff(values, axis=0).max(axis=0)


def _example(source, weights, likelihoods):
    state = State.of(source, weights, likelihoods)
    return Problem(state.source, state.channel, state.weights, np.array(likelihoods))


# The source of PAIR is the mixture of its likelihoods with these weights. No weights give that of TRIPLE.
PAIR = _example([1 / 2, 1 / 2], [1 / 3, 2 / 3], [[0.9, 0.1], [0.3, 0.7]])
TRIPLE = _example([1 / 3, 1 / 3, 1 / 3], [1 / 2, 1 / 2], [[0.7, 0.2, 0.1], [0.1, 0.2, 0.7]])

# The wide grid reaches ten deviations beyond every true component. The narrow one cuts off their tails.
WIDE_GRID, NARROW_GRID = np.arange(-150.0, 301), np.arange(1.0, 101)


class Example(NamedTuple):
    """The mixture that generates the data, and the one from which the fit starts."""

    true: GaussianMixture
    start: GaussianMixture

    def on(self, grid=WIDE_GRID):
        """The first arguments of a fit: the grid, the exact distribution of the data on it, and the start."""
        return grid, self.true.distribution(grid), self.start


def even_start(means, deviations):
    return GaussianMixture(means, deviations, [0.5, 0.5])


TABLE_3 = Example(GaussianMixture([46, 50], [2, 20], [0.7, 0.3]), even_start([30, 70], [20, 20]))
TABLE_3_SWAPPED = Example(GaussianMixture([46, 50], [2, 20], [0.3, 0.7]), TABLE_3.start)
TABLE_4 = Example(GaussianMixture([40, 75], [15, 15], [0.5, 0.5]), even_start([40, 80], [5, 5]))
SLOW = Example(GaussianMixture([100, 125], [10, 10], [0.7, 0.3]), even_start([80, 95], [5, 5]))
EXAMPLES = {"Table 3": TABLE_3, "Table 3, swapped": TABLE_3_SWAPPED, "Table 4": TABLE_4, "Sec 7.1.3": SLOW}


def fitted(trace, grid=WIDE_GRID):
    """The Gaussians at the end of a trace."""
    return GaussianMixture.matching(grid, trace.final.posteriors, trace.final.weights)
