"""EM and its variants on mixture models (Secs 4.1, 6.4 and 7.1)."""

import numpy as np

from checks.lu2021.fixtures import any_entry
from checks.lu2025 import figures
from checks.lu2025.fixtures import (
    SLOW,
    TABLE_3,
    TABLE_3_SWAPPED,
    TABLE_4,
    WIDE_GRID,
    Example,
    even_start,
    fitted,
    largest_rise,
)
from checks.lu2025.problems import Problem
from claimbook import Cases, control
from claimbook_models.information import kl_divergence, to_bits
from claimbook_models.mixtures import Belief, GaussianMixture, em, en, incremental_em, vbem


def parameter_error(model, true):
    """The largest error in a mean, a deviation or a weight."""
    return np.abs(
        [model.means - true.means, model.deviations - true.deviations, model.weights - true.weights]
    ).max()


@control("Eq 24 taken as normalised", settled=True)
def enm_update(model, misfit, settled=False):
    """The shortcut of Eq 24, against Eqs 21 to 23."""
    case = Problem.after_e_step(model, misfit)
    shortcut = case.likelihoods * (case.source / case.mixture)[:, None]
    updated = case.state.m1_step().m2_step()
    factor = 1 if settled else (updated.weights / case.weights)[..., None]
    return {"Eq 24, rescaled, − Eq 23": any_entry(shortcut / factor - np.exp(updated.log_likelihoods))}


@control("last term dropped", last_term=lambda *_: 0)
def divergence_parts(model, misfit, last_term=kl_divergence):
    """KL(P || P_θ) from the mixture's density, against R, G and the weights' divergence from the channel."""
    case = Problem.after_e_step(model, misfit)
    state = case.state.e_step()
    parts = state.difference + last_term(state.marginal, case.weights)
    return {"residual of Eq 25": kl_divergence(case.source, case.mixture) - parts}


def textbook_em_step(x, source, model):
    density = np.exp(-(((x[:, None] - model.means) / model.deviations) ** 2) / 2) / model.deviations
    shares = model.weights * density
    counts = source[:, None] * shares / shares.sum(axis=1, keepdims=True)
    weights = counts.sum(axis=0)
    means = x @ counts / weights
    return GaussianMixture(means, np.sqrt(x**2 @ counts / weights - means**2), weights)


@control("n = 3 taken as EM", n=3)
def one_repeat(n=1):
    """One iteration of EnM against textbook EM, on the mixture of Table 3."""
    enm = fitted(em(*TABLE_3.on(), 1, repeats=n))
    return {"distance from textbook EM": parameter_error(enm, textbook_em_step(*TABLE_3.on()))}


def slope_and_curvature(source, model, step=1e-4):
    """The size of KL's gradient and its Hessian's least eigenvalue, in nats.

    The coordinates have no units: each mean over its fitted deviation, the log deviations and the log odds.
    """
    means = model.means / model.deviations
    centre = np.concatenate([means, np.log(model.deviations), np.diff(np.log(model.weights))])

    def divergence(offsets):
        point = centre + offsets
        odds = np.exp(point[..., 4:])
        weights = np.concatenate([1 / (1 + odds), odds / (1 + odds)], axis=-1)
        moved = GaussianMixture(point[..., :2] * model.deviations, np.exp(point[..., 2:4]), weights)
        return moved.state(WIDE_GRID, source).divergence

    a = step * np.eye(5)
    b = a[:, None]
    gradient = (divergence(a) - divergence(-a)) / (2 * step)
    hessian = (divergence(a + b) - divergence(a - b) - divergence(b - a) + divergence(-a - b)) / (4 * step**2)
    return np.abs(gradient).max(), np.linalg.eigvalsh(hessian).min()


BROAD_AND_NARROW = GaussianMixture([100, 105], [15, 2], [0.6, 0.4])
FAR_START, NEAR_START = even_start([70, 60], [7, 11]), even_start([95, 110], [10, 5])


@control("a start near the true components", start=NEAR_START)
def local_optimum(start=FAR_START):
    """EM, E2M and E3M for 250 iterations on the exact distribution of a broad and a narrow component."""
    grid, source, _ = Example(BROAD_AND_NARROW, start).on()
    traces = [em(grid, source, start, 250, repeats=n) for n in (1, 2, 3)]
    slopes, curvatures = np.transpose([slope_and_curvature(source, fitted(trace)) for trace in traces])
    shown = (grid >= 40) & (grid <= 160)
    return {
        "least final divergence": min(to_bits(trace.final.divergence) for trace in traces),
        "gradient at the end": slopes.max(),
        "least curvature at the end": curvatures.min(),
        "fit": figures.curves(
            "The data, and the local optimum at which the three algorithms stop.",
            grid[shown],
            "x",
            "probability",
            solid={"data": source[shown]},
            dashed={"fitted mixture": fitted(traces[0]).distribution(grid)[shown]},
        ),
    }


@control("a start near the true components", start=NEAR_START)
def terms_at_rest(start=FAR_START):
    """The terms of Eq 25 after 250 iterations of E3M, and what one more iteration does to R − G."""
    states = em(*Example(BROAD_AND_NARROW, start).on(), 251, repeats=3).after("E")
    return {
        "last change in R − G": to_bits(states.difference[-1] - states.difference[-4]),
        "divergence of the weights": to_bits(kl_divergence(states.marginal[-1], states.weights[-1])),
        "divergence from the data": to_bits(states.divergence[-1]),
    }


@control("stopped after two rounds", rounds=2)
@control("R − G and F exchanged", falling="lu_f", rising="difference")
def fixed_likelihoods(rounds=40, falling="difference", rising="lu_f"):
    """En from equal weights, on the swapped model of Table 3."""
    grid, source, _ = TABLE_3_SWAPPED.on()
    true = TABLE_3_SWAPPED.true
    states = en(even_start(true.means, true.deviations).state(grid, source), rounds).after("M1")
    return {
        "error of the weights": np.abs(states.weights[-1] - true.weights).max(),
        "largest rise of R − G": to_bits(largest_rise(getattr(states, falling))),
        "net change in F": to_bits(getattr(states, rising)[-1] - getattr(states, rising)[0]),
    }


@control("the mixture of Table 4", example=TABLE_4)
def efficiency_rises(example=TABLE_3_SWAPPED):
    """G/R in iterations 2 to 20 of EM, read at either of two points in the cycle."""
    trace = em(*example.on(), 20)
    after_e, after_m2 = trace.after("E"), trace.after("M2")
    early, late = ((states.fidelity / states.rate)[1:] for states in (after_e, after_m2))
    iteration = np.arange(2, 21)
    return {
        "least change in G/R, read after the E-step": np.diff(early).min(),
        "least change in G/R, read after the M2-step": np.diff(late).min(),
        "largest change in R − G (bits)": to_bits(largest_rise(after_m2.difference[1:])),
        "efficiency": figures.curves(
            "With the weights of Table 3 swapped, the efficiency falls until iteration 6.",
            iteration,
            "iteration",
            "G/R",
            solid={"after the M2-step": late},
            dashed={"after the E-step": early},
        ),
    }


@control("unequal deviations, 5 and 14", deviations=[(5, 14)])
def narrow_start(deviations=((3, 3), (5, 5), (8, 8), (11, 11), (14, 14))):
    """F in iterations 2 to 100 of EM on the data of Table 4, from the true means and weights."""
    grid, source, _ = TABLE_4.on()
    f = to_bits(em(grid, source, even_start(TABLE_4.true.means, deviations), 100).after("M1").lu_f[1:])
    return {
        "smallest change in F": Cases(np.diff(f, axis=0).min(axis=0), deviations=np.array(deviations)),
        "net change in F": Cases(f[-1] - f[0], deviations=np.array(deviations)),
    }


@control("true weights not swapped", swapped=TABLE_3)
@control("standard free energy in place of F", objective="free_energy")
@control("stopped after six iterations", iterations=6)
def table_3(swapped=TABLE_3_SWAPPED, objective="lu_f", iterations=100):
    """EM on the mixture of Table 3, with the true weights in both orders."""
    traces = [em(*example.on(), iterations) for example in (TABLE_3, swapped)]
    plain, states = (trace.after("M1") for trace in traces)
    f, q = to_bits(getattr(states, objective)), to_bits(states.complete_log_likelihood)
    return {
        "error of the parameters": [
            parameter_error(fitted(trace), example.true)
            for trace, example in zip(traces, (TABLE_3, swapped), strict=True)
        ],
        "least change in F, iterations 2 to 5": np.diff(f[1:5]).min(),
        "largest change in Q, iterations 2 to 5": np.diff(q[1:5]).max(),
        "change in F after iteration 5": f[-1] - f[4],
        "as tabled": figures.objectives(
            "EM with the true weights 0.7 and 0.3.", plain, last=min(20, iterations)
        ),
        "swapped": figures.objectives(
            "EM with the true weights 0.3 and 0.7.", states, last=min(40, iterations)
        ),
    }


@control("run on to a millionth of a bit", accuracy=1e-6)
@control("standard free energy in place of F", objective="free_energy")
def table_4(objective="lu_f", accuracy=1e-4):
    """F and Q along EM on the mixture of Table 4, from iteration 2 until the model is this near the data."""
    trace = em(*TABLE_4.on(), 250)
    last = iterations_to(accuracy, to_bits(trace.after("M2").divergence))
    states = trace.after("M1")
    f, q = to_bits(getattr(states, objective)[1:last]), to_bits(states.complete_log_likelihood[1:last])
    return {
        "least change in F": np.diff(f).min(),
        "largest change in Q": np.diff(q).max(),
        "net change in F (bits)": f[-1] - f[0],
        "iterations": last,
        "objectives": figures.objectives("EM from the start of Table 4.", states, last=30),
    }


@control("stopped after 50 iterations", iterations=50)
@control("R − G and KL exchanged with F and −Q", exchanged=True)
def slow_example(iterations=500, exchanged=False):
    """Four algorithms on the mixture of Sec 7.1.3, and four objectives along each run."""
    vague = Belief(concentration=1.0, centre=100.0, strength=1e-3, shape=1e-3, rate=1e-3)
    traces = {
        "EM": em(*SLOW.on(), iterations),
        "E3M": em(*SLOW.on(), iterations, repeats=3),
        "incremental EM": incremental_em(*SLOW.on(), iterations, blocks=2),
        "VBEM": vbem(*SLOW.on(), iterations, size=50_000, prior=vague).trace,
    }
    runs = [trace.after("M2") for trace in traces.values()]

    def by_algorithm(values):
        return Cases(to_bits(values), algorithm=list(traces))

    steady = [max(largest_rise(run.difference), largest_rise(run.divergence)) for run in runs]
    wavering = [min(largest_rise(run.lu_f), largest_rise(-run.complete_log_likelihood)) for run in runs]
    if exchanged:
        steady, wavering = wavering, steady
    return {
        "final divergence": by_algorithm([run.divergence[-1] for run in runs]),
        "largest rise of R − G or of KL": by_algorithm(steady),
        "rise that both F and −Q reach": by_algorithm(wavering),
        "objectives": figures.objectives(
            "EM from the one-sided start.", traces["EM"].after("M1"), last=iterations, log_scale=True
        ),
    }


def divergences(iterations, n):
    """KL in bits after each iteration of EnM on the mixture of Sec 7.1.3."""
    return to_bits(em(*SLOW.on(), iterations, repeats=n).after("M2").divergence)


def iterations_to(accuracy, divergence):
    return int(np.flatnonzero(divergence <= accuracy)[0]) + 1


@control("E-steps counted, not iterations", cost=3)
def e3m_against_em(cost=1):
    """The iterations that E3M and EM need to reach each of three accuracies."""
    accuracy = [1e-3, 1e-4, 1e-6]
    plain, triple = divergences(500, n=1), divergences(500, n=3)
    by_em, by_e3m = (np.array([iterations_to(a, run) for a in accuracy]) for run in (plain, triple))
    return {
        "E3M's count over EM's": Cases(cost * by_e3m / by_em, accuracy=accuracy),
        "iterations of EM": Cases(by_em, accuracy=accuracy),
        "iterations of E3M": Cases(by_e3m, accuracy=accuracy),
        "descent": figures.curves(
            "Both algorithms cross a long plateau, and E3M leaves it sooner.",
            np.arange(1, 501),
            "iteration",
            "log₁₀ of KL in bits",
            solid={"EM": np.log10(plain)},
            dashed={"E3M": np.log10(triple)},
        ),
    }


@control("E2M in place of E3M", n=2)
def iteration_counts(n=3):
    """The iterations that E3M needs to match the accuracy of 350 iterations of EM."""
    accuracy = divergences(350, n=1)[-1]
    return {"iterations": iterations_to(accuracy, divergences(350, n)), "accuracy matched (bits)": accuracy}
