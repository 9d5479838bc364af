"""Purposeful information and constrained control (Secs 4.2 and 7.3)."""

from dataclasses import replace

import numpy as np

from checks.lu2021.fixtures import any_entry
from checks.lu2021.stand_ins import logistic
from checks.lu2025 import figures
from checks.lu2025.problems import Problem, allowed_by, mirrored_truth, side_by_side, solved_problem
from claimbook import Figure, control
from claimbook_models.channels import iterate
from claimbook_models.constrained_control import Plan, assign, steer
from claimbook_models.information import to_bits
from claimbook_models.mixtures import GaussianMixture
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_bayes, semantic_information


@control("actions averaged with equal weights", equal_shares=True)
@control("outcomes proportional to the truth function", ideal=lambda _, truth: normalise(truth.mT))
def purposeful_information(joint, truth, equal_shares=False, ideal=semantic_bayes):
    """Eq 27 and the cost against G and R of the joint distribution, and against each other when ideal."""
    joint = allowed_by(truth, joint)
    source = normalise(joint.sum(axis=-1))
    state = Problem.of(joint, truth).state
    shares = normalise(np.ones_like(state.marginal)) if equal_shares else state.marginal
    plan = Plan(source, truth, shares, state.posteriors)
    matched = replace(plan, outcomes=ideal(source, truth))
    return {
        "residuals": side_by_side(
            plan.purposeful_information - semantic_information(state.joint, truth),
            plan.cost - state.rate,
            matched.cost - matched.purposeful_information,
        )
    }


@control("Z left out, as printed", divide=False)
def bayes_outcomes(joint, z, s, divide=True):
    """Bayes' rule on the optimal channel, against the source tilted by m to the power s over Z."""
    source, score, weights = solved_problem(joint, z, s)
    best = iterate(source, score, s, steps=1, start=weights)[0]
    by_bayes = best.joint.mT / best.marginal[..., None]

    power = np.exp(s[:, None, None] * score)
    normaliser = (weights[:, None] * power).sum(axis=-1, keepdims=True) if divide else 1
    outcomes = normalise((source[..., None] * power / normaliser).mT)
    return {"closed form − Bayes' rule": any_entry(outcomes - by_bayes)}


@control("a source that is a mixture of the likelihoods", mixed=True)
def tilted_outcomes(likelihood, mixed=False):
    """Both sides of the second equality of Eq 29 at s = 1, for a uniform source and two mirrored goals."""
    goals = mirrored_truth(likelihood)
    source = normalise(goals.sum(axis=-1) if mixed else np.ones_like(likelihood))
    m = goals / source[..., None]
    best = iterate(source, np.log(m), steps=1)[0]
    left = best.joint.mT / best.marginal[..., None]
    right = normalise((source[..., None] * m).mT)
    return {"left side − right side": left - right}


def pastures():
    """A stand-in with round numbers: sheep about 50 with deviation 15, and pastures below 30 and above 75."""
    x = np.arange(111.0)
    truth = np.stack([logistic((30 - x) / 2), logistic((x - 75) / 2)], axis=-1)
    return x, GaussianMixture([50], [15], [1]).distribution(x), truth


@control("outcomes by Bayes' rule", make_plan=assign)
@control("gain counted from s = 1", enough=1)
@control("Gaussians as wide as the flock", width=15)
def two_pastures(make_plan=steer, enough=5, width=None):
    """G and R for s from 1 to 40, with the outcomes of Eq 53 and with Gaussians in their place."""
    x, source, truth = pastures()
    s = np.arange(1, 41)
    plan = make_plan(source, truth, s)
    rough = plan.gaussian(x)
    if width:
        wide = GaussianMixture(plan.outcomes @ x, [width, width], plan.shares)
        rough = replace(plan, outcomes=np.exp(wide.log_likelihoods(x)))
    g, r, rough_g, rough_r = to_bits(
        [plan.purposeful_information, plan.cost, rough.purposeful_information, rough.cost]
    )
    return {
        "G/R at s = 1": g[0] / r[0],
        "relative gain in G beyond s = 5": g[-1] / g[enough - 1] - 1,
        "change in G/R beyond s = 5": g[-1] / r[-1] - g[enough - 1] / r[enough - 1],
        "relative loss of G with Gaussians": 1 - rough_g / g,
        "loss of efficiency with Gaussians": g / r - rough_g / rough_r,
        "G at s = 5 (bits)": g[4],
        "G/R at s = 5": g[4] / r[4],
        "flocks": flock_figure(x, plan, rough),
        "trade-off": figures.curves(
            "On the stand-in, G levels off while the cost R goes on rising.",
            s,
            "strength s",
            "bits",
            solid={"R": r, "G": g},
            dashed={"R with Gaussians": rough_r, "G with Gaussians": rough_g},
        ),
    }


def flock_figure(x, plan, rough):
    flocks = figures.curves(
        "The stand-in flock before control, and each action's outcomes at two strengths. Shading shows "
        "the two truth functions, from 0 to 1 over the full height.",
        x,
        "position",
        "probability",
        solid={"before": plan.source, "s = 1": plan.outcomes[0].T, "s = 5": plan.outcomes[4].T},
        dashed={"Gaussians for s = 5": rough.outcomes[4].T},
    )

    def draw(axes):
        flocks.draw(axes)
        axes.set_ylim(bottom=0)
        for goal in plan.truth.T:
            axes.fill_between(x, goal, transform=axes.get_xaxis_transform(), color="0.92", zorder=0)

    return Figure(flocks.caption, draw)
