"""Markov blankets of Gaussian variables, in Bayesian networks and in linear stochastic systems.

A matrix lies along the last two axes. `weights[..., i, j]` and `drift[..., i, j]` are the effect of j on i.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array


def network_covariance(weights: ArrayLike) -> Array:
    """The covariance of x = Wx + e, where the noises e are independent with unit variance."""
    w = _as_square(weights, "weights")
    response = np.linalg.inv(np.eye(w.shape[-1]) - w)
    return np.asarray(response @ response.mT)


def stationary_covariance(drift: ArrayLike, diffusion: ArrayLike) -> Array:
    """The covariance Σ at which dx = Jx dt + √(2Γ) dW settles: the solution of JΣ + ΣJᵀ + 2Γ = 0.

    The whole batch is solved at once, each as n² linear equations, which suits many small systems.
    """
    j, gamma = np.broadcast_arrays(_as_square(drift, "drift"), _as_square(diffusion, "diffusion"))
    if (np.linalg.eigvals(j).real >= 0).any():
        raise ValueError("no steady state: every eigenvalue of the drift needs a negative real part")
    identity = np.eye(j.shape[-1])
    lyapunov = np.kron(j, identity) + np.kron(identity, j)
    return np.asarray(np.linalg.solve(lyapunov, -2 * gamma.reshape(*j.shape[:-2], -1, 1)).reshape(j.shape))


def partial_correlations(covariance: ArrayLike) -> Array:
    """The correlation of each pair of variables given all the others, with 0 on the diagonal."""
    precision = np.linalg.inv(_as_covariance(covariance))
    scale = np.sqrt(np.diagonal(precision, axis1=-2, axis2=-1))
    correlations = -precision / (scale[..., :, None] * scale[..., None, :])
    return np.where(np.eye(precision.shape[-1]), 0.0, correlations)


def markov_blanket(covariance: ArrayLike, node: int, *, tolerance: float = 1e-12) -> list[int]:
    """The variables of one Gaussian whose partial correlation with `node` exceeds `tolerance` in size."""
    correlations = partial_correlations(covariance)
    if correlations.ndim != 2:
        raise ValueError("blankets differ in size, so give one covariance matrix and not a batch")
    return [other for other, value in enumerate(correlations[node]) if abs(value) > tolerance]


def conditional_information(
    covariance: ArrayLike, first: Sequence[int], second: Sequence[int], given: Sequence[int]
) -> Array:
    """I(first; second | given) for three disjoint sets of variables, from determinants of the covariance."""
    matrix = _as_covariance(covariance)
    everything = [*first, *second, *given]
    if len(set(everything)) < len(everything):
        raise ValueError(f"the three sets must be disjoint, but are {first}, {second} and {given}")

    def log_volume(*variables: int) -> Array:
        return np.asarray(np.linalg.slogdet(matrix[..., variables, :][..., variables]).logabsdet)

    apart = log_volume(*first, *given) + log_volume(*second, *given)
    return (apart - log_volume(*everything) - log_volume(*given)) / 2


def _as_square(values: ArrayLike, name: str) -> Array:
    matrix = np.asarray(values, dtype=np.float64)
    if matrix.ndim < 2 or matrix.shape[-1] != matrix.shape[-2] or not np.isfinite(matrix).all():
        raise ValueError(f"{name} must be a square matrix of finite numbers; its shape is {matrix.shape}")
    return matrix


def _as_covariance(values: ArrayLike) -> Array:
    matrix = _as_square(values, "covariance")
    if not np.allclose(matrix, matrix.mT) or not _is_positive_definite(matrix):
        raise ValueError("covariance must be symmetric and positive definite")
    return matrix


def _is_positive_definite(matrix: Array) -> bool:
    try:
        np.linalg.cholesky(matrix)
    except np.linalg.LinAlgError:
        return False
    return True
