"""Lu's F and the standard variational free energy (Secs 6.1, 6.3 and 6.4)."""

import numpy as np

from checks.lu2025.problems import Problem, side_by_side
from claimbook import Certified, Divergence, control
from claimbook_models.information import (
    conditional_entropy,
    cross_entropy,
    entropy,
    expected_log,
    kl_divergence,
    to_bits,
)
from claimbook_models.mixtures import GaussianMixture, State
from claimbook_models.probability import normalise


@control("F read before the weight update", update_weights=False)
@control("standard free energy in place of F", objective="free_energy")
def difference_identity(joint, model, objective="lu_f", update_weights=True):
    """R and G as mean log-ratios, against F from Eq 46 and H(X|Y) from Shannon's entropies."""
    case = Problem.with_finite_g(joint, model)
    state = case.state.m1_step() if update_weights else case.state
    r = case.mean_log(case.channel / state.marginal[:, None, :])
    g = case.mean_log(case.ratio)
    f = getattr(state, objective)
    return {"(R − G) − (F − H(X|Y))": (r - g) - (f - conditional_entropy(state.joint.mT))}


def coding_free_energy(r, costs):
    """Eq 43."""
    return np.vecdot(r, costs) - entropy(r)


@control("exp(+E) for exp(−E)", sign=+1)
def boltzmann_minimum(costs, rival, sign=-1):
    """Eq 43 at any rival, against its value at the distribution of Eq 44."""
    best = normalise(np.exp(sign * costs))
    excess = coding_free_energy(rival, costs) - coding_free_energy(best, costs)
    return {"rival − minimum": Certified(excess, Divergence(rival, best))}


def ratio(top, bottom):
    """A pair that the model rules out never occurs, so any finite value serves for it."""
    return top / np.where(bottom > 0, bottom, 1)


@control("P(y|x) in the numerator of Eq 46", channel_on_top=True)
@control("divergence reversed", divergence=lambda p, q: kl_divergence(q, p))
@control("costs without the weights P(y)", weighted=False)
def decompositions(joint, model, channel_on_top=False, divergence=kl_divergence, weighted=True):
    """Eqs 45 and 46 as one mean log-ratio each, against their parts. Eq 45 is taken at the first instance."""
    case = Problem.with_finite_g(joint, model)
    state, g, likelihood = case.state, case.channel[:, 0], case.likelihoods[..., 0]
    per_datum = expected_log(g, ratio(g, case.weights * likelihood))

    top = case.channel if channel_on_top else state.marginal[:, None, :]
    complete = case.weights[..., None] * case.likelihoods
    f = case.mean_log(ratio(top, complete.mT))
    semantic = np.vecdot(state.marginal, cross_entropy(state.posteriors, case.likelihoods))
    costs = -expected_log(state.posteriors, complete if weighted else case.likelihoods)
    return {
        "residuals of Eqs 43, 45, 46 and 50": side_by_side(
            f - coding_free_energy(state.marginal, costs),
            per_datum - (divergence(g, case.weights) - expected_log(g, likelihood)),
            f - (semantic + divergence(state.marginal, case.weights)),
            -f - (state.complete_log_likelihood + entropy(state.marginal)),
        )
    }


@control("a channel that ignores x", ignores_x=True)
def f_against_standard(joint, model, ignores_x=False):
    """Both objectives and the mean surprisal, and the gap between the objectives against I(X;Y)."""
    if ignores_x:
        joint = joint.sum(axis=-1, keepdims=True) * joint.sum(axis=-2, keepdims=True)
    case = Problem.of(joint, model)
    state = case.state
    information = np.vecdot(state.marginal, kl_divergence(state.posteriors, case.source[:, None]))
    return {
        "F − standard": to_bits(state.lu_f - state.free_energy),
        "F − mean surprisal": to_bits(state.lu_f - state.surprisal),
        "standard − F − I(X;Y)": state.free_energy - state.lu_f - information,
    }


@control("Lu's F in place of Eq 48", objective="lu_f")
def mean_field_minimum(joint, model, objective="free_energy"):
    """Eq 48 after an E-step and at any channel, against Eq 49 from the mixture's density."""
    case = Problem.with_finite_g(joint, model)
    state = case.state
    surprisal = cross_entropy(case.source, case.mixture)
    excess = getattr(state.m1_step(), objective) - entropy(case.source)
    mismatch = Divergence(state.joint, case.source[..., None] * normalise(model))
    return {
        "excess after an E-step": getattr(state.e_step(), objective) - surprisal,
        "excess of any channel": Certified(getattr(state, objective) - surprisal, mismatch),
        "Eq 48 − H(X) − (R − G)": excess - state.difference,
    }


@control("no constraint on the cross-entropy", constrained=False)
def entropy_at_the_minimum(model, channel, constrained=True):
    """H(X|Y) of the channel with the least free energy, against that of any other, for a model that fits."""
    case = Problem.of(model, model)
    best = State.of(case.source, case.weights, case.likelihoods)
    rival = State.of(case.source, case.weights, case.likelihoods, channel)
    lead = conditional_entropy(best.joint.mT) - conditional_entropy(rival.joint.mT)
    # G is H(X) − H(X|Y_θ), so this is how much more cross-entropy the rival has.
    allowance = best.fidelity - rival.fidelity if constrained else 0
    return {"lead in H(X|Y), plus the rival's extra cross-entropy": lead + allowance}


@control("natural logarithms", unit=np.asarray)
@control("the distribution narrows instead", start=1, end=0)
def cross_entropy_rises(unit=to_bits, start=0, end=1):
    """Move P(x|y) in a straight line to the likelihood of Table 2, and widen a Gaussian to its likelihood."""
    progress = np.linspace(start, end, 11)
    likelihood, narrow = np.array([0.1, 0.4, 0.4, 0.1]), np.array([0, 0.5, 0.5, 0])
    path = narrow + progress[:, None] * (likelihood - narrow)
    table = unit(cross_entropy(path, likelihood))

    grid = np.linspace(-20, 20, 401)
    widening = GaussianMixture([0], 1 + progress[:, None], [1]).distribution(grid)
    gaussian = cross_entropy(widening, GaussianMixture([0], [2], [1]).distribution(grid))
    return {
        "table": {
            "(0, 0.5, 0.5, 0)": {"H(X|θ) in bits": table[0]},
            "(0.1, 0.4, 0.4, 0.1)": {"H(X|θ) in bits": table[-1]},
        },
        "largest change in the divergence": unit(np.diff(kl_divergence(path, likelihood)).max()),
        "rise for the Gaussians": gaussian[-1] - gaussian[0],
    }
