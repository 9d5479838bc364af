"""Mixture models as Lu reads them: the sub-steps of EM, and the objectives that each one moves.

Equation numbers are those of Lu, Entropy 27(7), 684 (2025).
"""

from claimbook_models.mixtures.fitting import Step, Trace, em, en, incremental_em
from claimbook_models.mixtures.gaussian import GaussianMixture
from claimbook_models.mixtures.state import State
from claimbook_models.mixtures.variational import Belief, VariationalFit, vbem

__all__ = [
    "Belief",
    "GaussianMixture",
    "State",
    "Step",
    "Trace",
    "VariationalFit",
    "em",
    "en",
    "incremental_em",
    "vbem",
]
