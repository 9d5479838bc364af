"""Variational free energy for discrete hidden states and one observed outcome.

`q` is the belief, `prior` is p(s), and `likelihood` is p(o|s) for the outcome that was observed. All three
run over the states along their last axis; the likelihood need not sum to 1.
"""

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.information import expected_log, kl_divergence
from claimbook_models.probability import Array, as_distribution, as_weights, normalise


def variational_free_energy(q: ArrayLike, prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """F = E_q[ln q(s) - ln p(o, s)]. It is infinite if `q` allows a state that the joint rules out."""
    q = as_distribution(q, "q")
    joint = as_distribution(prior, "prior") * as_weights(likelihood, "likelihood")
    return expected_log(q, q) - expected_log(q, joint)


def surprisal(prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """-ln p(o), by summing over the states."""
    evidence = np.vecdot(as_distribution(prior, "prior"), as_weights(likelihood, "likelihood"))
    with np.errstate(divide="ignore"):
        return np.asarray(-np.log(evidence))


def complexity(q: ArrayLike, prior: ArrayLike) -> Array:
    """KL(q || prior): how far the belief has moved."""
    return kl_divergence(q, prior)


def accuracy(q: ArrayLike, likelihood: ArrayLike) -> Array:
    """E_q[ln p(o|s)]: how well the belief explains the outcome."""
    return expected_log(as_distribution(q, "q"), as_weights(likelihood, "likelihood"))


def descend_free_energy(
    q: ArrayLike, prior: ArrayLike, likelihood: ArrayLike, *, steps: int, rate: float = 0.5
) -> Array:
    """The beliefs on a gradient descent of F from `q`, as `[step, ..., state]` with `q` first.

    Each step takes `rate` times the gradient, ln q - ln p(o, s), off ln q, and normalises again. A state that
    `q` rules out stays ruled out, unless `rate` is 1.
    """
    if not 0 < rate <= 1:
        raise ValueError(f"rate must be above 0 and at most 1, but is {rate}")
    joint = as_distribution(prior, "prior") * as_weights(likelihood, "likelihood")
    start, joint = np.broadcast_arrays(as_distribution(q, "q"), joint)
    pull = joint**rate
    path = [start]
    for _ in range(steps):
        path.append(normalise(path[-1] ** (1 - rate) * pull))
    return np.stack(path)
