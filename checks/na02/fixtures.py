"""What the checks of NA-02 share."""

import numpy as np


def difference(first, second):
    """`first - second`, which is 0 where both are infinite, as when a belief allows the impossible."""
    both_infinite = (first == np.inf) & (second == np.inf)
    return np.where(both_infinite, 0, first) - np.where(both_infinite, 0, second)
