"""A stand-in for the paper's simulation of a pruned Gaussian mixture."""

import numpy as np
from scipy.special import digamma, gammaln

from claimbook import Figure, control
from claimbook_models.information import entropy
from claimbook_models.reduction.mixture import fit_mixture, prune_mixture, scattered_start

PRIOR_VARIANCE = 25
LABELS = np.arange(200) % 5
CENTRES = 5 * np.array([[np.cos(angle), np.sin(angle)] for angle in np.arange(5) * 2 * np.pi / 5])


def free_energy(points, responsibilities, concentrations, means, variances):
    """The mixture's variational free energy in two dimensions, up to a constant."""
    log_weights = digamma(concentrations) - digamma(concentrations.sum())
    misfit = np.square(points[:, None] - means).sum(axis=-1) + 2 * variances
    log_prior = -(np.square(means).sum() + 2 * variances.sum()) / (2 * PRIOR_VARIANCE)
    log_beta = gammaln(concentrations).sum() - gammaln(concentrations.sum())
    weights_entropy = log_beta - (concentrations - 1) @ log_weights
    entropies = entropy(responsibilities).sum() + np.log(variances).sum() + weights_entropy
    return (responsibilities * (log_weights - misfit / 2)).sum() + log_prior + entropies


def slope_at_convergence(rng, points):
    """The slope of the free energy at a converged fit, along a random relative change of all its parts."""
    fit = fit_mixture(points, np.eye(5)[LABELS], prior_variance=PRIOR_VARIANCE, sweeps=100)
    parts = (fit.responsibilities, fit.concentrations, fit.means, fit.variances)
    steps = [1e-6 * rng.normal(size=part.shape) for part in parts]

    def nudged(sign):
        shares, *rest = (part * (1 + sign * step) for part, step in zip(parts, steps, strict=True))
        return free_energy(points, shares / shares.sum(axis=-1, keepdims=True), *rest)

    return (nudged(1) - nudged(-1)) / 2e-6


def draw_clusters(axes, points, start, fit):
    first = fit_mixture(points, start, prior_variance=PRIOR_VARIANCE, sweeps=20)
    axes.scatter(*points.T, s=8, color="darkgrey")
    axes.plot(*first.means.T, "x", markersize=9, label="8 components")
    axes.plot(*fit.means.T, "o", markersize=14, fillstyle="none", label=f"{len(fit.means)} after pruning")
    axes.set(xlabel="first coordinate", ylabel="second coordinate", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


@control("no reduction and no merging", threshold=np.inf, merge_below=0)
@control("reduction without merging", merge_below=0)
def clusters_found(rng, reduced_concentration=1 / 8, threshold=0, merge_below=3, sweeps=20, runs=100):
    """Fit 8 components to 5 clusters of 40 points, prune, and count what is left.

    A component is occupied if it holds more than one point. Fitting alone can leave some empty.
    """
    data = CENTRES[LABELS] + rng.normal(size=(runs, 200, 2))
    starts = [scattered_start(points, 8, rng) for points in data]
    fits = [
        prune_mixture(
            points,
            start,
            prior_variance=PRIOR_VARIANCE,
            sweeps=sweeps,
            reduced_concentration=reduced_concentration,
            threshold=threshold,
            merge_below=merge_below,
        )
        for points, start in zip(data, starts, strict=True)
    ]
    left = np.array([len(fit.means) for fit in fits])
    occupied = np.array([(fit.responsibilities.sum(axis=0) > 1).sum() for fit in fits])
    return {
        "share of runs with 5 components": (left == 5).mean(),
        "share of runs with 5 occupied components": (occupied == 5).mean(),
        "components left": left,
        "slope of the free energy at a converged fit": slope_at_convergence(rng, data[0]),
        "first run": Figure(
            "The first run: the data, and the components' means before and after pruning.",
            lambda axes: draw_clusters(axes, data[0], starts[0], fits[0]),
        ),
    }
