"""One coordinate update of a fully factorised posterior over discrete variables."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.information import expected_log
from claimbook_models.probability import Array, as_distribution, as_weights, normalise


def update_factor(joint: ArrayLike, factors: Sequence[ArrayLike], index: int) -> Array:
    """The softmax of the log joint, averaged over every factor but `factors[index]`.

    `joint` has one trailing axis for each factor. It need not be normalised, so data may be absorbed in it.
    """
    table = as_weights(joint, "joint")
    beliefs = [as_distribution(factor, f"factor {axis}") for axis, factor in enumerate(factors)]
    sizes = tuple(belief.shape[-1] for belief in beliefs)
    if table.shape[-len(sizes) :] != sizes:
        raise ValueError(f"a joint of shape {table.shape} does not end in the factors' sizes, {sizes}")
    others = list(range(-len(sizes), 0))
    del others[index]
    weights: Array = np.ones(())
    for axis in others:
        spread = tuple(other for other in range(-len(sizes), 0) if other != axis)
        weights = weights * np.expand_dims(beliefs[axis], spread)
    energy = expected_log(weights, table, axis=tuple(others))
    best = energy.max(axis=-1, keepdims=True)
    if np.isneginf(best).any():
        raise ValueError("under the other factors, every value of the variable meets a zero of the joint")
    return normalise(np.exp(energy - best))
