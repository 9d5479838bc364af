"""What a reduction returns, whatever the family."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from claimbook_models.probability import Array

Posterior = TypeVar("Posterior")


@dataclass(frozen=True)
class Reduction(Generic[Posterior]):
    """The change in free energy, reduced minus full, and the posterior under the reduced prior."""

    log_bayes_factor: Array
    posterior: Posterior
