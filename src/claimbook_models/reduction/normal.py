"""The multivariate Gaussian distribution, in batches."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.probability import Array, as_weights, constant, is_exact

# Relative to a covariance's largest entry: far above the rounding of an inverse, far below a typing slip.
COVARIANCE_TOLERANCE = 1e-8


class Gaussian:
    """N(mean, covariance), as `mean[..., i]` and `covariance[..., i, j]`.

    The covariance may be singular, which fixes some directions. Such a Gaussian has no density or precision.
    """

    def __init__(self, mean: ArrayLike, covariance: ArrayLike) -> None:
        self.mean: Array = np.asarray(mean, dtype=np.float64)
        self.covariance: Array = np.asarray(covariance, dtype=np.float64)
        if not self.mean.ndim or self.covariance.shape[-2:] != (self.size, self.size):
            raise ValueError(
                f"a mean of shape {self.mean.shape} does not fit a {self.covariance.shape} covariance"
            )
        if not (np.isfinite(self.mean).all() and np.isfinite(self.covariance).all()):
            raise ValueError("the mean and the covariance must be finite")
        asymmetry = self.covariance - self.covariance.mT
        if asymmetry.any() and (np.abs(asymmetry) > self._slack).any():
            raise ValueError("the covariance must be symmetric")

    @classmethod
    def independent(cls, mean: ArrayLike, variances: ArrayLike) -> "Gaussian":
        """The Gaussian with a diagonal covariance. The means and variances are broadcast together."""
        means, diagonal = np.broadcast_arrays(np.atleast_1d(mean), as_weights(variances, "variances"))
        return cls(means, diagonal[..., None] * np.eye(means.shape[-1]))

    def __repr__(self) -> str:
        return f"Gaussian(mean={self.mean!r}, covariance={self.covariance!r})"

    @property
    def size(self) -> int:
        """The number of dimensions."""
        return int(self.mean.shape[-1])

    @property
    def variances(self) -> Array:
        """The diagonal of the covariance."""
        return np.linalg.diagonal(self.covariance)

    @cached_property
    def log_determinant(self) -> Array:
        """ln det of the covariance."""
        try:
            factor = np.linalg.cholesky(self.covariance)
        except np.linalg.LinAlgError:
            raise ValueError("a density needs a positive definite covariance") from None
        value: Array = 2 * np.log(np.linalg.diagonal(factor)).sum(axis=-1)
        return value

    @cached_property
    def precision(self) -> Array:
        """The inverse of the covariance."""
        _ = self.log_determinant  # Refuses what is not positive definite; an inverse alone would not.
        return np.asarray(np.linalg.inv(self.covariance), dtype=np.float64)

    @cached_property
    def root(self) -> Array:
        """A matrix R with R R' equal to the covariance, singular or not."""
        if is_exact(self.covariance):
            # Eigenvectors have no closed form. Cholesky's factor serves, if only whole parameters are fixed.
            fixed = np.eye(self.size) * (self.variances == 0)[..., None]
            if (fixed @ self.covariance).any():
                raise ValueError("the covariance must be positive semi-definite")
            return np.asarray(np.linalg.cholesky(self.covariance + fixed) - fixed)
        values, vectors = np.linalg.eigh(self.covariance)
        if (values[..., None] < -self._slack).any():
            raise ValueError("the covariance must be positive semi-definite")
        root: Array = vectors * np.sqrt(values.clip(min=0))[..., None, :]
        return root

    @cached_property
    def _slack(self) -> Array:
        slack: Array = COVARIANCE_TOLERANCE * np.abs(self.covariance).max(axis=(-2, -1), keepdims=True)
        return slack

    def score(self, point: ArrayLike) -> Array:
        """The gradient of the log density at `point`."""
        return matvec(self.precision, self.mean - np.asarray(point))

    def log_density(self, point: ArrayLike) -> Array:
        """The log density at `point`."""
        distance = np.vecdot(self.mean - np.asarray(point), self.score(point))
        value: Array = -(distance + self.log_determinant + self.size * log_two_pi(like=distance)) / 2
        return value

    def marginal(self, indices: Sequence[int]) -> "Gaussian":
        """The distribution of the dimensions in `indices`."""
        chosen = list(indices)
        return Gaussian(self.mean[..., chosen], self.covariance[..., chosen, :][..., chosen])


def log_two_pi(like: Array) -> Array:
    """ln 2π, which is exact if the numbers of `like` are."""
    value: Array = np.log(8 * np.arctan(constant(1, like)))
    return value


def symmetrised(matrix: ArrayLike) -> Array:
    """`matrix` without the asymmetry that rounding leaves in an ill-conditioned result."""
    array = np.asarray(matrix, dtype=np.float64)
    return (array + array.mT) / 2


def matvec(matrix: Array, vector: Array) -> Array:
    """`matrix[..., i, j]` times `vector[..., j]`."""
    product: Array = np.einsum("...ij,...j->...i", matrix, vector)
    return product
