"""EM and its variants on mixture models (Secs 4.1, 6.4 and 7.1)."""

import numpy as np

from checks.lu2025 import figures
from checks.lu2025.fixtures import (
    NARROW_GRID,
    SLOW,
    TABLE_3,
    TABLE_3_SWAPPED,
    TABLE_4,
    WIDE_GRID,
    Example,
    even_start,
    fitted,
    largest_rise,
    on_random_problems,
    worst,
)
from claimbook import Cases, control
from claimbook_models.information import kl_divergence, to_bits
from claimbook_models.mixtures import Belief, GaussianMixture, State, em, en, incremental_em, vbem


def parameter_error(model, true):
    """The largest error in a mean, a deviation or a weight."""
    return np.abs(
        [model.means - true.means, model.deviations - true.deviations, model.weights - true.weights]
    ).max()


def textbook_em_step(x, source, model):
    density = np.exp(-(((x[:, None] - model.means) / model.deviations) ** 2) / 2) / model.deviations
    shares = model.weights * density
    counts = source[:, None] * shares / shares.sum(axis=1, keepdims=True)
    weights = counts.sum(axis=0)
    means = x @ counts / weights
    return GaussianMixture(means, np.sqrt(x**2 @ counts / weights - means**2), weights)


@control("Eq 24 taken as normalised", settled=True)
@control("n = 3 taken as EM", n=3)
def enm_update(rng, settled=False, n=1):
    """The shortcut of Eq 24 against Eqs 21 to 23, and one iteration of EnM against textbook EM on Table 3."""

    def measure(case):
        mixture = (case.weights[..., None] * case.likelihoods).sum(axis=-2)
        shortcut = case.likelihoods * (case.source / mixture)[:, None]
        updated = case.state.e_step().m1_step().m2_step()
        factor = 1 if settled else (updated.weights / case.weights)[..., None]
        return {
            "distance of Eq 24, rescaled, from Eq 23": worst(
                shortcut / factor - np.exp(updated.log_likelihoods)
            )
        }

    enm = fitted(em(*TABLE_3.on(), 1, repeats=n))
    return {
        **on_random_problems(rng, measure),
        "distance from textbook EM": parameter_error(enm, textbook_em_step(*TABLE_3.on())),
    }


@control("last term dropped", last_term=lambda *_: 0)
@control("no E-step first", e_step=False)
def divergence_parts(rng, last_term=kl_divergence, e_step=True):
    """KL(P || P_θ) from the mixture's density, against R, G and the weights' divergence from the channel."""

    def measure(case):
        state = case.state.e_step() if e_step else case.state
        divergence = kl_divergence(case.source, (case.weights[..., None] * case.likelihoods).sum(axis=-2))
        return {
            "residual of Eq 25": divergence - (state.difference + last_term(state.marginal, case.weights))
        }

    return on_random_problems(rng, measure)


def slope_and_curvature(source, model, step=1e-4):
    """The size of KL's gradient and its Hessian's least eigenvalue, in means, log deviations and log odds."""
    centre = np.concatenate([model.means, np.log(model.deviations), np.diff(np.log(model.weights))])

    def divergence(offsets):
        point = centre + offsets
        odds = np.exp(point[..., 4:])
        weights = np.concatenate([1 / (1 + odds), odds / (1 + odds)], axis=-1)
        return (
            GaussianMixture(point[..., :2], np.exp(point[..., 2:4]), weights)
            .state(WIDE_GRID, source)
            .divergence
        )

    a = step * np.eye(5)
    b = a[:, None]
    gradient = (divergence(a) - divergence(-a)) / (2 * step)
    hessian = (divergence(a + b) - divergence(a - b) - divergence(b - a) + divergence(-a - b)) / (4 * step**2)
    return np.abs(gradient).max(), np.linalg.eigvalsh(hessian).min()


@control("a start near the true components", means=(95, 110), deviations=(10, 5))
def local_optimum(means=(70, 60), deviations=(7, 11)):
    """EM, E2M and E3M for 250 iterations on the exact distribution of a broad and a narrow component."""
    example = Example(GaussianMixture([100, 105], [15, 2], [0.6, 0.4]), even_start(means, deviations))
    grid, source, start = example.on()
    traces = [em(grid, source, start, 250, repeats=n) for n in (1, 2, 3)]
    slopes, curvatures = np.transpose([slope_and_curvature(source, fitted(trace)) for trace in traces])
    shown = (grid >= 40) & (grid <= 160)
    return {
        "final divergence": Cases([to_bits(trace.final.divergence) for trace in traces], n=[1, 2, 3]),
        "gradient at the end": slopes,
        "least curvature at the end": curvatures,
        "fit": figures.curves(
            "The data, and the local optimum at which the three algorithms stop.",
            grid[shown],
            "x",
            "probability",
            solid={"data": source[shown]},
            dashed={"fitted mixture": fitted(traces[0]).distribution(grid)[shown]},
        ),
    }


@control("stopped after two rounds", rounds=2)
@control("R − G and F exchanged", falling="lu_f", rising="difference")
def fixed_likelihoods(rng, rounds=40, falling="difference", rising="lu_f"):
    """En from equal weights on exact mixtures: random ones, and the swapped model of Table 3."""

    def measure(case):
        mixture = (case.weights[..., None] * case.likelihoods).sum(axis=-2)
        labels = case.weights.shape[-1]
        final = en(State.of(mixture, np.full(labels, 1 / labels), case.likelihoods), rounds).final
        return {"final divergence, as a share of its bound": final.divergence / (np.log(labels) / 40)}

    grid, source, _ = TABLE_3_SWAPPED.on()
    true = TABLE_3_SWAPPED.true
    states = en(even_start(true.means, true.deviations).state(grid, source), rounds).after("M1")
    return {
        **on_random_problems(rng, measure),
        "error of the weights": np.abs(states.weights[-1] - true.weights).max(),
        "largest rise of R − G": to_bits(largest_rise(getattr(states, falling))),
        "net change in F": to_bits(getattr(states, rising)[-1] - getattr(states, rising)[0]),
    }


@control("the mixture of Table 4", example=TABLE_4)
def efficiency_rises(example=SLOW):
    """G/R in iterations 2 to 20 of EM, read at either of two points in the cycle."""
    trace = em(*example.on(), 20)
    after_e, after_m2 = trace.after("E"), trace.after("M2")
    early, late = ((states.fidelity / states.rate)[1:] for states in (after_e, after_m2))
    iteration = np.arange(2, 21)
    return {
        "change in G/R, read after the E-step": Cases(np.diff(early), iteration=iteration[1:]),
        "change in G/R, read after the M2-step": Cases(np.diff(late), iteration=iteration[1:]),
        "change in R − G (bits)": to_bits(np.diff(after_m2.difference[1:])),
        "efficiency": figures.curves(
            "The efficiency in the example of Sec 7.1.3 dips before it climbs.",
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
        "changes in F, iterations 2 to 5": np.diff(f[1:5]),
        "changes in Q, iterations 2 to 5": np.diff(q[1:5]),
        "change in F after iteration 5": f[-1] - f[4],
        "as tabled": figures.objectives(
            "EM with the true weights 0.7 and 0.3.", plain, last=min(20, iterations)
        ),
        "swapped": figures.objectives(
            "EM with the true weights 0.3 and 0.7.", states, last=min(40, iterations)
        ),
    }


@control("standard free energy in place of F", objective="free_energy")
@control("a start that is too wide", deviations=(25, 25))
@control("a grid that cuts off the tails", grid=NARROW_GRID)
def table_4(objective="lu_f", deviations=(5, 5), grid=WIDE_GRID):
    """EM on the mixture of Table 4. F and Q at each later iteration are compared with iteration 2."""
    trace = em(grid, TABLE_4.true.distribution(grid), even_start([40, 80], deviations), 250)
    states = trace.after("M1")
    f, q = to_bits(getattr(states, objective)[1:]), to_bits(states.complete_log_likelihood[1:])
    return {
        "F, less its value at iteration 2": f[1:] - f[0],
        "Q, less its value at iteration 2": q[1:] - q[0],
        "iteration at which F peaks": 2 + f.argmax(),
        "fall of F after its peak, in bits": f.max() - f[-1],
        "final divergence": to_bits(trace.final.divergence),
        "objectives": figures.objectives("EM from the start of Table 4.", states, last=30),
    }


@control("stopped after 50 iterations", iterations=50)
@control("R − G and KL exchanged with F and −Q", exchanged=True)
def slow_example(iterations=500, exchanged=False):
    """Four algorithms on the mixture of Sec 7.1.3, and four objectives along the run of EM."""
    vague = Belief(concentration=1.0, centre=100.0, strength=1e-3, shape=1e-3, rate=1e-3)
    traces = {
        "EM": em(*SLOW.on(), iterations),
        "E3M": em(*SLOW.on(), iterations, repeats=3),
        "incremental EM": incremental_em(*SLOW.on(), iterations, blocks=2),
        "VBEM": vbem(*SLOW.on(), iterations, size=50_000, prior=vague).trace,
    }
    states = traces["EM"].after("M1")
    pairs = [(states.difference, states.divergence), (states.lu_f, -states.complete_log_likelihood)]
    steady, wavering = pairs[::-1] if exchanged else pairs
    return {
        "final divergence": Cases(
            [to_bits(t.final.divergence) for t in traces.values()], algorithm=list(traces)
        ),
        "largest rises of R − G and of KL": [to_bits(largest_rise(values)) for values in steady],
        "largest rises of F and of −Q": [to_bits(largest_rise(values)) for values in wavering],
        "objectives": figures.objectives(
            "EM from the one-sided start.", states, last=iterations, log_scale=True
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
