"""Searches over reduced priors: greedy for Gaussian parameters, exhaustive over given Dirichlet priors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook_models.probability import Array
from claimbook_models.reduction.conjugate import reduce_dirichlet
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.normal import Gaussian, matvec, symmetrised
from claimbook_models.reduction.result import Reduction

# The prior variance of a parameter that is switched off: e^-16.
OFF_VARIANCE = 1.1253517471925912e-07


@dataclass(frozen=True)
class Pruning(Reduction[Gaussian]):
    """The reduction at which a greedy search stopped, and which parameters it left on."""

    kept: NDArray[np.bool_]


def prune_gaussian(
    prior: Gaussian,
    posterior: Gaussian,
    *,
    protected: ArrayLike = False,
    off_variance: float = OFF_VARIANCE,
    threshold: float = 0.0,
) -> Pruning:
    """Switch off one parameter at a time, the most rewarding first, while the gain exceeds `threshold` nats.

    A parameter that is off has the prior N(0, `off_variance`). Those marked in `protected` stay on.
    """
    if np.triu(prior.covariance, 1).any():
        raise ValueError("greedy pruning needs a prior under which the parameters are independent")
    on, off = _one_by_one(prior.mean, prior.variances), Gaussian.independent(0, off_variance)
    mean, covariance = posterior.mean, posterior.covariance
    kept, total = np.ones(mean.shape, dtype=np.bool_), np.zeros(mean.shape[:-1])
    for _ in range(prior.size):
        # Only one parameter's prior changes, so its marginal posterior is enough to score the change.
        variances = np.where(kept, np.linalg.diagonal(covariance), prior.variances)
        trial = reduce_gaussian(on, _one_by_one(mean, variances), off)
        gains = np.where(kept & ~np.asarray(protected, dtype=np.bool_), trial.log_bayes_factor, -np.inf)
        chosen = (np.arange(prior.size) == gains.argmax(axis=-1, keepdims=True)) & (gains > threshold)
        if not chosen.any():
            break
        # The other parameters follow the chosen one along their regression on it.
        slopes = matvec(covariance, chosen / variances)
        moved = np.vecdot(chosen, trial.posterior.mean[..., 0] - mean)
        widened = np.vecdot(chosen, trial.posterior.variances[..., 0] - variances)
        mean = mean + slopes * moved[..., None]
        covariance = covariance + np.einsum("...,...i,...j->...ij", widened, slopes, slopes)
        total = total + gains.sum(axis=-1, where=chosen)
        kept &= ~chosen
    return Pruning(total, Gaussian(mean, symmetrised(covariance)), kept)


def prune_dirichlet(
    prior: ArrayLike, posterior: ArrayLike, candidates: ArrayLike, *, threshold: float = 0.0
) -> Reduction[Array]:
    """Adopt the best of the reduced priors `candidates[..., candidate, :]` if it gains over `threshold` nats.

    Otherwise the posterior stays as it is, with a log Bayes factor of 0.
    """
    full = np.asarray(posterior, dtype=np.float64)
    trial = reduce_dirichlet(np.asarray(prior)[..., None, :], full[..., None, :], candidates)
    gain, best = trial.log_bayes_factor.max(axis=-1), trial.log_bayes_factor.argmax(axis=-1)
    reduced = np.take_along_axis(trial.posterior, best[..., None, None], axis=-2)[..., 0, :]
    accepted = gain > threshold
    return Reduction(np.where(accepted, gain, 0.0), np.where(accepted[..., None], reduced, full))


def _one_by_one(means: Array, variances: Array) -> Gaussian:
    """Each parameter as a Gaussian of its own, along a new batch axis."""
    return Gaussian(means[..., None], variances[..., None, None])
