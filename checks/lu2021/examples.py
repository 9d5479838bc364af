"""Section 5: the age labels and the grey levels, on the stand-ins of `stand_ins.py`."""

from fractions import Fraction

import numpy as np

from checks.lu2021.fixtures import first_step, log_truth, three_points
from checks.lu2021.stand_ins import AGE_LABELS, age_labels, even_greys, grey_levels
from claimbook import Cases, Figure, control
from claimbook_models.channels import iterate, solve
from claimbook_models.information import entropy, to_bits
from claimbook_models.probability import normalise
from claimbook_models.semantic import (
    learn_truth,
    logical_probability,
    pointwise_information,
    reverse_semantic_information,
    semantic_information,
)

RARE = [AGE_LABELS.index("Youth"), AGE_LABELS.index("Elder")]
QUOTED = (("0.3499", "0.0022", "0.6367", "0"), ("0.3619", "0.0200", "0.6120", "0.0057"))


def channel_figure(caption, points, truth, channel, xlabel, names=()):
    def draw(axes):
        for j in range(truth.shape[-1]):
            axes.plot(points, truth[:, j], color=f"C{j}", linestyle=":")
            axes.plot(points, channel[:, j], color=f"C{j}", label=names[j] if names else None)
        axes.set(xlabel=xlabel, ylabel="T(y|x) dotted, P(y|x) solid")
        if names:
            axes.legend(loc="center right")

    return Figure(caption, draw)


def trace_figure(caption, source, truth):
    def draw(axes):
        trace = iterate(source, log_truth(source, truth), steps=20)
        curves = {
            "H(Y)": entropy(trace.marginal),
            "I(X;Y)": trace.rate,
            "I(X;Yθ)": semantic_information(trace.joint, truth),
        }
        for name, nats in curves.items():
            axes.plot(range(1, 21), to_bits(nats), ".-", label=name)
        axes.set(xlabel="step", ylabel="bits", xticks=[1, 5, 10, 15, 20])
        axes.legend()

    return Figure(caption, draw)


@control("P(y) never updated", steps=1)
def descent(steps=100):
    """Mutual information at the first and last step of the plain iteration for R(Θ), from a uniform P(y)."""

    def rates(source, truth):
        return to_bits(iterate(source, log_truth(source, truth), steps=steps).rate[[0, -1]])

    _, source, truth = age_labels()
    first, last = rates(source, truth)
    return {
        "fall on the age labels": first - last,
        "rise on two points, in bits": np.diff(rates([3 / 4, 1 / 4], [[1, 1 / 4], [0, 1]])),
        "trace": trace_figure("The iteration for R(Θ) on the stand-in age labels.", source, truth),
    }


@control("the two criteria exchanged", scores=(pointwise_information, log_truth))
@control("P(y) left uniform", solver=first_step)
def ages(scores=(log_truth, pointwise_information), solver=solve):
    """Solve R(Θ) and R(G) at |s| = 1 for four age labels."""
    years, source, truth = age_labels()
    by_truth, by_information = (solver(source, score(source, truth)) for score in scores)
    start = first_step(source, scores[0](source, truth))
    found = {
        "R(G) less R(Θ)": to_bits(by_information.rate - by_truth.rate),
        "fall of H(Y)": to_bits(entropy(start.marginal) - entropy(by_truth.marginal)),
        "H(X) in bits": to_bits(entropy(source)),
        "H(Y) in bits": to_bits(entropy(by_truth.marginal)),
    }
    for name, best in (("R(Θ)", by_truth), ("R(G)", by_information)):
        caption = f"The stand-in age labels and the channel that attains {name}."
        found[f"{name} in bits"] = to_bits(best.rate)
        found[f"channel for {name}"] = channel_figure(
            caption, years, truth, best.channel, "age (years)", AGE_LABELS
        )
    return found


@control("the paper's two vectors", vectors=QUOTED)
def quoted_totals(vectors=None):
    """Add up, exactly, two label distributions written to four decimals: by default, the stand-in's."""
    if vectors is None:
        _, source, truth = age_labels()
        found = [solve(source, score(source, truth)).marginal for score in (log_truth, pointwise_information)]
        vectors = [[f"{share:.4f}" for share in marginal] for marginal in found]
    by_truth, by_information = (sum(map(Fraction, vector)) for vector in vectors)
    return {"total for R(Θ)": by_truth, "total for R(G)": by_information}


@control("R(G) at s = 2", score=pointwise_information, s=2)
def implication(score=log_truth, s=1):
    """The probability of Elder, which implies Adult, after 100 steps."""
    _, source, truth = age_labels()
    last = iterate(source, score(source, truth), s, steps=100)[-1]
    return {"probability of Elder": last.marginal[AGE_LABELS.index("Elder")]}


def draw_rare_labels(axes):
    steps = np.unique(np.geomspace(1, 3000, 80).astype(int))
    for until, style, note in ((18, "-", "exact complements"), (17, "--", "Non-adult ends a year early")):
        _, source, truth = age_labels(until)
        trace = iterate(source, pointwise_information(source, truth), steps=3000)[steps - 1]
        for j in RARE:
            axes.loglog(steps, trace.marginal[:, j], style, color=f"C{j}", label=f"{AGE_LABELS[j]}, {note}")
    axes.set(xlabel="step", ylabel="P(y) under R(G)")
    axes.legend()


@control("exact complements, at the exact limit", steps=None, non_adult_until=18)
def rare_labels(steps=100, non_adult_until=17):
    """P(y) of Youth and Elder under R(G) less that under R(Θ): stopped early, and with one curve moved."""

    def gain(until, steps):
        _, source, truth = age_labels(until)
        scores = np.stack([pointwise_information(source, truth), log_truth(source, truth)])
        found = iterate(source, scores, steps=steps)[-1] if steps else solve(source, scores)
        return Cases(np.subtract(*found.marginal[:, RARE]), label=[AGE_LABELS[j] for j in RARE])

    caption = (
        "With exact complements both probabilities decay like 1/steps. With one curve moved they level off."
    )
    return {
        "gain when stopped early": gain(18, steps),
        "gain with one curve moved": gain(non_adult_until, None),
        "decay": Figure(caption, draw_rare_labels),
    }


@control("P(y) left uniform", solver=first_step)
@control("truth functions refitted to the channel", judged_by=lambda joint, truth: learn_truth(joint))
def greys(solver=solve, judged_by=lambda joint, truth: truth):
    """Solve R(Θ) at |s| = 1 for 256 grey levels in 8 fuzzy classes."""
    levels, source, truth = grey_levels()
    best = solver(source, log_truth(source, truth))
    semantic = semantic_information(best.joint, judged_by(best.joint, truth))
    caption = (
        "The stand-in grey classes and the channel that attains R(Θ). The darkest class falls out of use."
    )
    return {
        "I(Y;Xθ) less I(X;Y)": to_bits(reverse_semantic_information(best.joint, truth) - best.rate),
        "I(X;Y) less I(X;Yθ)": to_bits(best.rate - semantic),
        "R(Θ) in bits": to_bits(best.rate),
        "channel": channel_figure(caption, levels, truth, best.channel, "grey level"),
        "trace": trace_figure("The iteration for R(Θ) on the stand-in grey levels.", source, truth),
    }


@control("classes that widen with brightness", classes=grey_levels)
@control("zeros of T raised to 1e-6", floor=1e-6)
def supports(classes=even_greys, floor=0):
    """Count the classes whose converged P(y|x) is positive on a different set from their truth function."""
    levels, _, truth = classes()
    shapes = {
        "level": np.ones(256),
        "darker": 256 - levels,
        "peaked": np.exp(-(((levels - 128) / 64) ** 2) / 2),
    }
    sources = normalise(list(shapes.values()))
    best = solve(sources, log_truth(sources, np.maximum(truth, floor)))
    # The solver leaves a trace of weight on a label whose limiting probability is zero.
    in_use = best.marginal > 1e-9
    covered = (best.channel > 0) & in_use[:, None]
    differing = (covered != (truth > 0)).any(axis=-2).sum(axis=-1)
    return {"grey classes that differ": Cases(differing, source=list(shapes))}


def age_example():
    return age_labels()[1:]


@control("as a rule for all truth functions", example=three_points)
def closeness(example=age_example):
    """The mismatch I(X;Y) - I(X;Yθ) at the first step of the iteration for R(Θ), and in its limit."""
    source, truth = example()
    score = log_truth(source, truth)
    first, limit = (
        to_bits(coding.rate - semantic_information(coding.joint, truth))
        for coding in (first_step(source, score), solve(source, score))
    )
    return {"lead over the first step": first - limit, "mismatch in bits": [first, limit]}


def nested_labels():
    """Three crisp labels, of which the second implies the first."""
    return np.array([0.5, 0.4, 0.1]), np.array([[1, 1, 0], [1, 0, 0], [0, 0, 1]])


@control("as a rule for all truth functions", example=nested_labels)
def selection(example=age_example):
    """How P(y) in the limit changes from each label to that of the next larger logical probability."""
    source, truth = example()
    logical = logical_probability(source, truth)
    order = np.argsort(logical)
    return {
        "rise under R(Θ)": np.diff(solve(source, log_truth(source, truth)).marginal[order]),
        "rise under R(G)": np.diff(solve(source, pointwise_information(source, truth)).marginal[order]),
        "logical probabilities": logical,
    }
