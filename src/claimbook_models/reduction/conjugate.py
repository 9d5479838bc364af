"""Reduction of Dirichlet, beta and gamma priors, whose parameters lie along the last axis."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from claimbook_models.probability import Array, as_weights
from claimbook_models.reduction.result import Reduction


def reduce_dirichlet(prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike) -> Reduction[Array]:
    """Each distribution is given by its concentrations."""
    return _reduce(log_beta, prior, posterior, reduced_prior)


def reduce_beta(prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike) -> Reduction[Array]:
    """Each distribution is given as (a, b), the concentrations of success and of failure."""
    _check_pair(prior, "a beta distribution is (a, b)")
    return reduce_dirichlet(prior, posterior, reduced_prior)


def reduce_gamma(prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike) -> Reduction[Array]:
    """Each distribution is given as (shape, rate)."""
    _check_pair(prior, "a gamma distribution is (shape, rate)")
    return _reduce(_log_gamma_normaliser, prior, posterior, reduced_prior)


def _reduce(
    log_normaliser: Callable[[Array], Array], prior: ArrayLike, posterior: ArrayLike, reduced_prior: ArrayLike
) -> Reduction[Array]:
    """Data add the same amounts to either prior's parameters, so only the normalisers differ."""
    a0, a = _positive(prior, "prior"), _positive(posterior, "posterior")
    r0 = _positive(reduced_prior, "reduced_prior")
    if len({array.shape[-1:] for array in (a0, a, r0)}) > 1 or not a0.ndim:
        raise ValueError(
            f"the parameters need a common last axis, but have {a0.shape}, {a.shape}, {r0.shape}"
        )
    # Subtracting first keeps a tiny reduced concentration from being rounded away.
    r = _positive((a - a0) + r0, "the reduced posterior")
    return Reduction(log_normaliser(a0) - log_normaliser(r0) + log_normaliser(r) - log_normaliser(a), r)


def _check_pair(prior: ArrayLike, form: str) -> None:
    if np.shape(prior)[-1:] != (2,):
        raise ValueError(f"{form}, but the prior has shape {np.shape(prior)}")


def _positive(values: ArrayLike, name: str) -> Array:
    array = as_weights(values, name)
    if not array.all():
        raise ValueError(f"{name} must have positive parameters, but holds 0")
    return array


def log_beta(concentrations: Array) -> Array:
    """ln B, the logarithm of the multivariate beta function."""
    value: Array = gammaln(concentrations).sum(axis=-1) - gammaln(concentrations.sum(axis=-1))
    return value


def _log_gamma_normaliser(parameters: Array) -> Array:
    shape, rate = np.moveaxis(parameters, -1, 0)
    value: Array = gammaln(shape) - shape * np.log(rate)
    return value
