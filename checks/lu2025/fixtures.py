"""Two small examples, and the paper's Gaussian mixtures."""

from typing import NamedTuple

import numpy as np

from checks.lu2025.problems import Problem
from claimbook_models.mixtures import GaussianMixture, State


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
