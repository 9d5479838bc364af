"""Stand-ins for the examples whose curves the papers give only in figures and appendices.

They follow the verbal descriptions, with round numbers that were not fitted to any published value. Each
function returns the instances, the source P(x) and the truth table T(y|x) as `[x, y]`.
"""

import numpy as np

from claimbook_models.probability import normalise
from claimbook_models.semantic import gaussian_truth

AGE_LABELS = ("Non-adult", "Youth", "Adult", "Elder")
GREY_CENTRES = (0, 14, 34, 60, 94, 138, 192, 255)
GREY_WIDTHS = (6, 8, 11, 15, 19, 24, 29, 32)


def logistic(u):
    return 1 / (1 + np.exp(-u))


def population(life_span):
    """The ages 0 to 100 and their distribution, which is level at first and halves at `life_span`."""
    ages = np.arange(101.0)
    return ages, normalise(logistic((life_span - ages) / 8))


def age_labels(non_adult_until=18):
    """The labels of `AGE_LABELS`. Adult begins at 18, so by default Non-adult is its exact complement."""
    ages, source = population(70)
    youth = gaussian_truth(ages, 22, 5)[:, 0]
    truth = [logistic(non_adult_until - ages), youth, logistic(ages - 18), logistic((ages - 60) / 2)]
    return ages, source, np.stack(truth, axis=-1)


def grey_levels(centres=GREY_CENTRES, widths=GREY_WIDTHS):
    """256 equally likely levels in 8 bell-shaped classes that end at 3 widths, and widen with brightness."""
    levels = np.arange(256.0)
    within = np.abs(levels[:, None] - centres) <= 3 * np.array(widths)
    return levels, np.full(256, 1 / 256), gaussian_truth(levels, centres, widths) * within


def even_greys():
    """As `grey_levels`, but with classes of one width, 32 levels apart."""
    return grey_levels(centres=np.arange(16, 256, 32), widths=np.full(8, 16))
