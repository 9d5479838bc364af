"""What each step of a fit does to R − G and to the standard free energy (Secs 4.1, 6.1 and 6.4)."""

from dataclasses import replace

import numpy as np

from checks.lu2025 import figures
from checks.lu2025.fixtures import EXAMPLES, NARROW_GRID, TABLE_4, WIDE_GRID, largest_rise
from checks.lu2025.problems import Problem, side_by_side
from claimbook import Cases, Certified, Divergence, Squares, control
from claimbook_models.mixtures import Belief, GaussianMixture, em, vbem


def falls(state, objective):
    """How far the E-step, the update of the weights and that of the likelihoods each lower the objective."""
    results = state.e_step(), state.m1_step(), state.m2_step()
    return side_by_side(*(getattr(state, objective) - getattr(result, objective) for result in results))


@control("Lu's F in place of R − G", objective="lu_f")
def difference_descends(joint, model, objective="difference"):
    """Each sub-step, from any channel whose marginal the weights match."""
    before = Problem.with_finite_g(joint, model).state.m1_step()
    after = before.e_step()
    # The certificate is for the E-step, which comes first. The other steps need none.
    first = np.array([[1, 0, 0]])
    channel_moved = Divergence(before.joint[:, None], after.joint[:, None], first[..., None, None])
    weights_moved = Divergence(after.marginal[:, None], before.weights[:, None], first[..., None])
    return {"fall at each step": Certified(falls(before, objective), channel_moved, weights_moved)}


@control("Lu's F in place of the standard free energy", objective="lu_f")
def free_energy_rises(joint, model, objective="free_energy"):
    """Each sub-step, from any channel and any model."""
    return {"fall at each step": falls(Problem.of(joint, model).state, objective)}


@control("the variance taken for the deviation", power=2)
def gaussian_step(posterior, mean, deviation, power=1):
    """The mean log density of the Gaussian with the posterior's moments, against that of any other."""
    points = np.arange(posterior.shape[-1])

    def mean_log_density(centre, spread):
        """Short of ln √(2π), which is the same for both."""
        return -np.vecdot(posterior, ((points - centre[:, None]) / spread[:, None]) ** 2) / 2 - np.log(spread)

    fitted = GaussianMixture.matching(points, posterior[:, None], [1])
    centre, spread = fitted.means[:, 0], fitted.deviations[:, 0] ** power
    gain = mean_log_density(centre, spread) - mean_log_density(mean, deviation)
    off_centre = Squares((centre - mean) / deviation, weight=0.5)
    wrong_width = Divergence(np.ones_like(spread), (spread / deviation) ** 2, weight=0.5)
    return {"gain over the rival": Certified(gain, off_centre, wrong_width)}


@control("one label renewed for every x", one_label=True)
def incremental_step(joint, model, one_label=False):
    """Renew the channel for the first instance alone."""
    stale = Problem.with_finite_g(joint, model).state
    instances, labels = joint.shape[-2:]
    if one_label:
        first = np.arange(labels) == 0
        renewed = replace(stale, channel=np.where(first, stale.e_step().channel, stale.channel))
    else:
        renewed = stale.e_step(rows=np.arange(instances) == 0)
    return {
        "sum of each row": renewed.channel.sum(axis=-1),
        "fall of the standard free energy": stale.free_energy - renewed.free_energy,
    }


@control("Lu's F in place of each objective", lu_f=True)
@control("a grid that cuts off the tails", grid=NARROW_GRID)
def descent_in_examples(lu_f=False, grid=WIDE_GRID):
    """Every sub-step of 50 iterations of EM and E3M, and VBEM on samples so small that the prior matters."""
    runs = [(name, n) for name in EXAMPLES for n in (1, 3)]
    paths = [em(*EXAMPLES[name].on(grid), 50, repeats=n).after() for name, n in runs]
    inputs = {"example": [name for name, _ in runs], "n": [n for _, n in runs]}

    def rises(objective):
        return Cases(
            [largest_rise(path.lu_f if lu_f else getattr(path, objective)) for path in paths], **inputs
        )

    prior = Belief(concentration=2.0, centre=50.0, strength=0.5, shape=3.0, rate=400.0)
    fits = [vbem(*example.on(grid), 150, size=50, prior=prior) for example in EXAMPLES.values()]
    bounds = [fit.trace.after().lu_f if lu_f else fit.free_energy for fit in fits]
    return {
        "largest rise of R − G": rises("difference"),
        "largest rise of the standard free energy": rises("free_energy"),
        "largest rise of VBEM's free energy": Cases(list(map(largest_rise, bounds)), example=list(EXAMPLES)),
        "objectives": figures.parting(em(*TABLE_4.on(), 18).after("M1")),
    }
