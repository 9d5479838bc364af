"""The free energy of variational Bayesian EM, from its definition (Sec 6.1)."""

import numpy as np
from scipy.special import digamma, gammaln

from checks.lu2025.problems import Problem, side_by_side
from claimbook import control
from claimbook_models.information import expected_log
from claimbook_models.mixtures import Belief


def mean_log_model(belief, points):
    """The mean of ln P(x, y|θ) under the belief, as `[y, x]`."""
    log_weight = digamma(belief.concentration) - digamma(belief.concentration.sum(axis=-1, keepdims=True))
    log_precision = digamma(belief.shape) - np.log(belief.rate)
    precision = belief.shape / belief.rate
    squares = precision[..., None] * (points - belief.centre[..., None]) ** 2 + 1 / belief.strength[..., None]
    return (log_weight + log_precision / 2)[..., None] - squares / 2 - np.log(2 * np.pi) / 2


def divergence(q, p):
    """KL(q || p) between two beliefs: of the weights, the precisions, and the means given the precisions."""
    q_total, p_total = q.concentration.sum(axis=-1), p.concentration.sum(axis=-1)
    log_weight = digamma(q.concentration) - digamma(q_total)[..., None]
    dirichlet = gammaln(p.concentration) - gammaln(q.concentration)
    dirichlet = dirichlet + (q.concentration - p.concentration) * log_weight

    gamma = (q.shape - p.shape) * digamma(q.shape) - gammaln(q.shape) + gammaln(p.shape)
    gamma = gamma + p.shape * np.log(q.rate / p.rate) + q.shape * (p.rate / q.rate - 1)

    ratio = p.strength / q.strength
    normal = (ratio - 1 - np.log(ratio) + p.strength * q.shape / q.rate * (q.centre - p.centre) ** 2) / 2
    return gammaln(q_total) - gammaln(p_total) + (dirichlet + gamma + normal).sum(axis=-1)


@control("the divergence from the prior left out", complexity=lambda *_: 0)
def vbem_bound(joint, size, prior, prior_centre, rival, rival_centre, complexity=divergence):
    """The free energy of any belief, against that which VBEM reports plus the divergence from VBEM's belief.

    The four rows of `prior` and of `rival` are the concentration, the strength, the shape and the rate.
    """
    prior = Belief(prior[:, 0], prior_centre, prior[:, 1], prior[:, 2], prior[:, 3])
    rival = Belief(rival[:, 0], rival_centre, rival[:, 1], rival[:, 2], rival[:, 3])
    state, points = Problem.of(joint, joint).state, np.arange(joint.shape[-2])

    energy = -(state.joint.mT * mean_log_model(rival, points)).sum(axis=(-2, -1))
    defined = (
        expected_log(state.joint, state.channel, axis=(-2, -1)) + energy + complexity(rival, prior) / size
    )
    best, reported = prior.fitted(points, state, size)

    # The E-step normalises the scores, so only their differences matter.
    offsets = rival.log_scores(points) - mean_log_model(rival, points)
    return {
        "residuals": side_by_side(
            defined - (reported + divergence(rival, best) / size), offsets - offsets[:, :1, :1]
        )
    }
