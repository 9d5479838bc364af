"""A linear network, dx = A x dt + dW, in Euler steps. `A[..., i, j]` is the influence of node j on node i."""

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array
from claimbook_models.reduction.linear import Fit, fit_linear
from claimbook_models.reduction.normal import Gaussian, matvec


def simulate_network(connections: ArrayLike, steps: int, dt: float, rng: np.random.Generator) -> Array:
    """The states `[..., time, node]`: a start at rest, then `steps` steps under noise of unit intensity."""
    a = np.asarray(connections, dtype=np.float64)
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise ValueError(f"connections must be square, but have shape {a.shape}")
    _check_step(dt)
    states = [np.zeros(a.shape[:-1])]
    for noise in rng.normal(scale=np.sqrt(dt), size=(steps, *a.shape[:-1])):
        states.append(states[-1] + dt * matvec(a, states[-1]) + noise)
    return np.stack(states, axis=-2)


def fit_network(states: ArrayLike, dt: float, prior: Gaussian) -> Fit:
    """Regress each node's increments on all the states. The posterior mean is an estimate of A."""
    x = np.asarray(states, dtype=np.float64)
    if x.ndim < 2:
        raise ValueError(f"states need axes of time and node, but have shape {x.shape}")
    _check_step(dt)
    return fit_linear(dt * x[..., None, :-1, :], np.diff(x, axis=-2).mT, prior, noise_variance=dt)


def _check_step(dt: float) -> None:
    if not dt > 0:
        raise ValueError(f"dt must be positive, but is {dt}")
