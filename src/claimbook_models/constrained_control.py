"""Constrained control: steer instances towards fuzzy goals with as little Shannon information as possible.

Action j serves the goal whose truth function is `truth[..., x, j]`. Distributions of outcomes lie as
`[..., j, x]`, and information is in nats. Equation numbers are those of Lu, Entropy 27(7), 684 (2025).
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models import channels
from claimbook_models.information import expected_log, kl_divergence
from claimbook_models.mixtures import GaussianMixture
from claimbook_models.probability import Array, as_distribution, normalise
from claimbook_models.semantic import pointwise_information, truth_ratio


@dataclass(frozen=True)
class Plan:
    """How often each action is taken, `shares[..., j]`, and where it leaves the instances."""

    source: Array
    truth: Array
    shares: Array
    outcomes: Array

    @property
    def purposeful_information(self) -> Array:
        """G, the mean over actions of how well the outcomes meet the goal (Eqs 26 and 27)."""
        joint = self.shares[..., None] * self.outcomes
        return expected_log(joint, truth_ratio(self.source, self.truth).mT, axis=(-2, -1))

    @property
    def cost(self) -> Array:
        """R, the mean divergence of the outcomes from the source. It is I(X;A) if they mix to the source."""
        mean: Array = (self.shares * kl_divergence(self.outcomes, self.source[..., None, :])).sum(axis=-1)
        return mean

    def gaussian(self, points: ArrayLike) -> "Plan":
        """The plan with each distribution of outcomes replaced by the Gaussian of its mean and variance."""
        x = np.asarray(points, dtype=np.float64)
        outcomes = np.exp(GaussianMixture.matching(x, self.outcomes, self.shares).log_likelihoods(x))
        return Plan(self.source, self.truth, self.shares, outcomes)


def assign(source: ArrayLike, truth: ArrayLike, s: ArrayLike = 1.0) -> Plan:
    """Minimise R - sG over channels P(a|x), and take the outcomes by Bayes' rule (Eq 29, first form).

    This sorts the instances among the actions and moves none: the outcomes mix to the source.
    """
    p, table = as_distribution(source, "source"), np.asarray(truth, dtype=np.float64)
    best = channels.solve(p, pointwise_information(p, table), s)
    return Plan(p, table, best.marginal, normalise(best.joint.mT))


def steer(source: ArrayLike, truth: ArrayLike, s: ArrayLike = 1.0) -> Plan:
    """Keep the shares of `assign`, and tilt the source by each goal to the power s (Eq 29, second form).

    This moves the instances: as s grows, each action's outcomes gather where its goal is truest.
    """
    plan = assign(source, truth, s)
    # The paper tilts by T(y|x) / T(y). Scaling each goal to peak at 1 gives the same, and cannot overflow.
    goals = plan.truth / plan.truth.max(axis=-2, keepdims=True)
    tilted = plan.source[..., None] * goals ** np.asarray(s, dtype=np.float64)[..., None, None]
    return Plan(plan.source, plan.truth, plan.shares, normalise(tilted.mT))
