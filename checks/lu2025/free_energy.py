"""Lu's F and the standard variational free energy (Secs 6.1 and 6.4)."""

from dataclasses import replace

import numpy as np

from checks.lu2025 import figures
from checks.lu2025.fixtures import (
    EXAMPLES,
    NARROW_GRID,
    PAIR,
    TABLE_4,
    WIDE_GRID,
    largest_rise,
    on_random_problems,
    worst,
)
from claimbook import Cases, control
from claimbook_models.information import conditional_entropy, cross_entropy, entropy, kl_divergence, to_bits
from claimbook_models.mixtures import Belief, GaussianMixture, em, en, vbem
from claimbook_models.probability import normalise


@control("F read before the weight update", update_weights=False)
@control("standard free energy in place of F", objective="free_energy")
def difference_identity(rng, objective="lu_f", update_weights=True):
    """R and G as mean log-ratios, against F from Eq 46 and H(X|Y) from Shannon's entropies."""

    def measure(case):
        state = case.state.m1_step() if update_weights else case.state
        r = case.mean(np.log(case.channel / state.marginal[:, None, :]))
        g = case.mean(np.log(case.ratio))
        f = getattr(state, objective)
        return {"(R − G) − (F − H(X|Y))": (r - g) - (f - conditional_entropy(state.joint.mT))}

    return on_random_problems(rng, measure)


@control("exp(+E) for exp(−E)", sign=+1)
@control("costs without the weights P(y)", weighted=False)
def boltzmann_minimum(rng, sign=-1, weighted=True):
    """Eq 43 at the distribution of Eq 44, at a random rival, and at the channel's marginal."""

    def measure(case):
        state = case.state
        model = case.likelihoods * (case.weights[..., None] if weighted else 1)
        costs = -(state.posteriors * np.log(np.where(state.posteriors > 0, model, 1))).sum(axis=-1)

        def objective(r):
            return (r * costs).sum(axis=-1) - entropy(r)

        least = objective(normalise(np.exp(sign * costs)))
        return {
            "minimum + ln Σ exp(−E)": least + np.logaddexp.reduce(-costs, axis=-1),
            "rival − minimum": objective(case.weights) - least,
            "value at the marginal − F": objective(state.marginal) - state.lu_f,
        }

    return on_random_problems(rng, measure)


@control("P(y|x) in the numerator of Eq 46", numerator="channel")
@control("divergence reversed", divergence=lambda p, q: kl_divergence(q, p))
def decompositions(rng, numerator="marginal", divergence=kl_divergence):
    """Eqs 45 and 46 as one mean log-ratio each, against their parts. Eq 45 is taken at the first instance."""

    def measure(case):
        state, g, likelihood = case.state, case.channel[:, 0], case.likelihoods[..., 0]
        per_datum = (g * np.log(g / (case.weights * likelihood))).sum(axis=-1)
        misfit = -(g * np.log(likelihood)).sum(axis=-1)

        top = state.marginal[:, None, :] if numerator == "marginal" else case.channel
        f = case.mean(np.log(top / (case.weights[..., None] * case.likelihoods).mT))
        semantic = (state.marginal * cross_entropy(state.posteriors, case.likelihoods)).sum(axis=-1)
        return {
            "residual of Eq 45": per_datum - (misfit + divergence(g, case.weights)),
            "residual of Eq 46": f - (semantic + divergence(state.marginal, case.weights)),
            "residual of Eq 50": -f - (state.complete_log_likelihood + entropy(state.marginal)),
        }

    return on_random_problems(rng, measure)


@control("a channel that ignores x", channel=np.array([PAIR.weights, PAIR.weights]))
def f_against_standard(rng, channel=PAIR.channel):
    """Both objectives on a model that fits its two-point source exactly, and their gap on random problems."""
    example = PAIR._replace(channel=channel).state

    def measure(case):
        state = case.state
        information = (state.marginal * kl_divergence(state.posteriors, case.source[:, None])).sum(axis=-1)
        return {"standard − F − I(X;Y)": state.free_energy - state.lu_f - information}

    return {
        "F − standard": to_bits(example.lu_f - example.free_energy),
        "F − mean surprisal": to_bits(example.lu_f - example.surprisal),
        "F (bits)": to_bits(example.lu_f),
        "standard free energy (bits)": to_bits(example.free_energy),
        **on_random_problems(rng, measure),
    }


@control("Lu's F in place of Eq 48", objective="lu_f")
def mean_field_minimum(rng, objective="free_energy"):
    """Eq 48 after an E-step and at a random channel, against Eq 49 from the mixture's density."""

    def measure(case):
        state = case.state
        surprisal = cross_entropy(case.source, (case.weights[..., None] * case.likelihoods).sum(axis=-2))
        excess = getattr(state.m1_step(), objective) - entropy(case.source)
        return {
            "excess after an E-step": getattr(state.e_step(), objective) - surprisal,
            "excess of a random channel": getattr(state, objective) - surprisal,
            "Eq 48 − H(X) − (R − G)": excess - state.difference,
        }

    return on_random_problems(rng, measure)


def rises_on_examples(objective, grid=WIDE_GRID):
    """The largest rise over the sub-steps of 50 iterations of EM and E3M, on each of the paper's mixtures."""
    runs = [(name, n) for name in EXAMPLES for n in (1, 3)]
    rises = [
        largest_rise(getattr(em(*EXAMPLES[name].on(grid), 50, repeats=n).after(), objective))
        for name, n in runs
    ]
    return Cases(rises, example=[name for name, _ in runs], n=[n for _, n in runs])


def rise_in_one_cycle(case, objective):
    """The largest rise over the sub-steps of E2M, from any channel whose marginal the weights match."""
    start = case.state.m1_step()
    states = [start, *(step.state for step in en(start, 2).steps)]
    return largest_rise([getattr(state, objective) for state in [*states, states[-1].m2_step()]])


@control("Lu's F in place of R − G", objective="lu_f")
@control("a grid that cuts off the tails", grid=NARROW_GRID)
def difference_descends(rng, objective="difference", grid=WIDE_GRID):
    """The largest rise of R − G over every E, M1 and M2 sub-step."""
    return {
        "largest rise, the paper's mixtures": rises_on_examples(objective, grid),
        **on_random_problems(
            rng, lambda case: {"largest rise, random problems": rise_in_one_cycle(case, objective)}
        ),
    }


@control("Lu's F in place of the standard free energy", objective="lu_f")
def free_energy_rises(rng, objective="free_energy"):
    """Look for a rise in EM and E3M, and in VBEM on samples so small that the prior matters."""
    prior = Belief(concentration=2.0, centre=50.0, strength=0.5, shape=3.0, rate=400.0)
    fits = [vbem(*example.on(), 150, size=50, prior=prior) for example in EXAMPLES.values()]
    watched = [fit.free_energy if objective == "free_energy" else fit.trace.after().lu_f for fit in fits]
    return {
        "largest rise, the paper's mixtures": rises_on_examples(objective),
        **on_random_problems(
            rng, lambda case: {"largest rise, random problems": rise_in_one_cycle(case, objective)}
        ),
        "largest rise, VBEM": Cases([largest_rise(values) for values in watched], example=list(EXAMPLES)),
        "objectives": figures.parting(em(*TABLE_4.on(), 18).after("M1")),
    }


@control("one label renewed for every x", one_label=True)
def incremental_step(rng, one_label=False):
    """Renew part of a channel that a weight update has left stale."""

    def measure(case):
        stale = case.state.e_step().m1_step()
        if one_label:
            first = np.arange(case.weights.shape[-1]) == 0
            renewed = replace(stale, channel=np.where(first, stale.e_step().channel, stale.channel))
        else:
            renewed = stale.e_step(rows=np.arange(case.source.shape[-1]) == 0)
        return {
            "distance of a row's sum from 1": worst(renewed.channel.sum(axis=-1) - 1),
            "change in the standard free energy": renewed.free_energy - stale.free_energy,
        }

    return on_random_problems(rng, measure)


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
        "cross-entropy at the start": table[0],
        "cross-entropy at the end": table[-1],
        "change in the divergence at each step": unit(np.diff(kl_divergence(path, likelihood))),
        "rise for the Gaussians": gaussian[-1] - gaussian[0],
    }
