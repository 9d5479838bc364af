"""Purposeful information and constrained control (Secs 4.2 and 7.3)."""

from dataclasses import replace

import numpy as np

from checks.lu2021.stand_ins import logistic
from checks.lu2025 import figures
from checks.lu2025.fixtures import TRIPLE, on_random_problems, worst
from claimbook import Figure, control
from claimbook_models.channels import iterate
from claimbook_models.constrained_control import Plan, assign, steer
from claimbook_models.information import to_bits
from claimbook_models.mixtures import GaussianMixture
from claimbook_models.probability import normalise
from claimbook_models.semantic import semantic_information


@control("actions averaged with equal weights", equal_shares=True)
@control("outcomes proportional to the truth function", ideal=lambda case: normalise(case.truth.mT))
def purposeful_information(rng, equal_shares=False, ideal=lambda case: case.likelihoods):
    """Eq 27 from each action's outcomes, against G of the joint distribution; then with ideal outcomes."""

    def measure(case):
        state = case.state
        shares = normalise(np.ones_like(case.weights)) if equal_shares else state.marginal
        plan = Plan(case.source, case.truth, shares, state.posteriors)
        matched = replace(plan, outcomes=ideal(case))
        return {
            "Eq 27 − G": plan.purposeful_information - semantic_information(state.joint, case.truth),
            "cost − I(X;A)": plan.cost - state.rate,
            "R − G with ideal outcomes": matched.cost - matched.purposeful_information,
        }

    return on_random_problems(rng, measure)


@control("Z left out, as printed", divide=False)
def bayes_outcomes(rng, divide=True):
    """Bayes' rule on the channel of Eq 16, against the source tilted by m to the power s over Z."""

    def measure(case):
        s = rng.uniform(-3, 5, len(case.source))
        coding = iterate(case.source, np.log(case.ratio), s, steps=1, start=case.weights)
        joint, shares = coding.joint[0], coding.marginal[0]

        power = case.ratio.mT ** s[:, None, None]
        z = (case.weights[..., None] * power).sum(axis=-2, keepdims=True) if divide else 1
        outcomes = normalise(case.source[:, None] * power / z)
        return {
            "distance from Bayes' rule": worst(outcomes - joint.mT / shares[..., None]),
            "distance of the mixed outcomes from the source": worst(
                (shares[..., None] * outcomes).sum(axis=-2) - case.source
            ),
        }

    return on_random_problems(rng, measure, zeros=False)


@control("a source that is a mixture of the likelihoods", source=(0.4, 0.2, 0.4))
def tilted_outcomes(source=(1 / 3, 1 / 3, 1 / 3)):
    """Both sides of the second equality of Eq 29, for the first action at s = 1."""
    case = TRIPLE._replace(source=np.array(source))
    left = assign(case.source, case.truth, s=1).outcomes[0]
    m = case.ratio[:, 0]
    right = case.source * m / (case.source * m).sum()
    return {
        "largest difference": np.abs(left - right).max(),
        "left side at x₁": left[0],
        "right side at x₁": right[0],
    }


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
