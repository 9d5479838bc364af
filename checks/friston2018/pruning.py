"""Stand-ins for the paper's simulations of pruning: a regression, a network and a learner."""

import numpy as np

from checks.friston2018.fixtures import moment_error, tally, urn
from claimbook import Figure, control
from claimbook_models.reduction.gaussian import reduce_gaussian
from claimbook_models.reduction.linear import fit_linear
from claimbook_models.reduction.network import fit_network, simulate_network
from claimbook_models.reduction.normal import Gaussian, matvec
from claimbook_models.reduction.pruning import OFF_VARIANCE, prune_dirichlet, prune_gaussian


def draw_regression(axes, truth, full, pruned):
    places = np.arange(1, len(truth) + 1)
    axes.bar(places, truth, color="lightgrey", label="true coefficient")
    axes.plot(places - 0.15, full, "o", fillstyle="none", label="full model")
    axes.plot(places + 0.15, pruned, "o", label="after pruning")
    axes.axhline(0, color="grey", linewidth=0.5)
    axes.set(xlabel="regressor", ylabel="coefficient (posterior mean)", xticks=places)
    axes.legend()


@control("reductions accepted even if they lower the evidence", threshold=-np.inf)
@control("e^-16 read as a precision", off_variance=1 / OFF_VARIANCE)
def regression(rng, threshold=0.0, off_variance=OFF_VARIANCE):
    """Prune 200 regressions on 20 orthogonal regressors, of which the first 10 are real.

    Orthogonality gives a second route to each decision. A regressor's z-score is N(0, 1 + 100 v) under the
    prior variance v, so it should stay when its z-score is likelier with v = 1 than with v = e^-16.
    """
    design = 10 * np.linalg.qr(rng.normal(size=(100, 20))).Q
    real = np.arange(20) < 10
    truth = rng.normal(size=(200, 20)) * real
    data = truth @ design.T + rng.normal(size=(200, 100))
    fit = fit_linear(design, data, Gaussian.independent(0, np.ones(20)))
    pruned = prune_gaussian(fit.prior, fit.posterior, threshold=threshold, off_variance=off_variance)

    z, on, off = data @ design / 10, 1 + 100, 1 + 100 * np.exp(-16)
    should_stay = z**2 / on + np.log(on) < z**2 / off + np.log(off)
    return {
        "share of real regressors kept": pruned.kept[:, real].mean(),
        "share of spurious regressors removed": 1 - pruned.kept[:, ~real].mean(),
        "decisions against the z-score rule": int((pruned.kept != should_stay).sum()),
        "share of runs with every decision right": (pruned.kept == real).all(axis=-1).mean(),
        "first run": Figure(
            "The first of the 200 runs. Regressors 11 to 20 have no true effect.",
            lambda axes: draw_regression(axes, truth[0], fit.posterior.mean[0], pruned.posterior.mean[0]),
        ),
    }


def draw_network(axes, share_kept):
    image = axes.imshow(share_kept, vmin=0, vmax=1, cmap="Blues", extent=(0.5, 8.5, 8.5, 0.5))
    axes.figure.colorbar(image, ax=axes, label="share of runs that keep the link")
    axes.set(xlabel="from node", ylabel="to node")


@control("no pruning", threshold=np.inf)
@control("reductions accepted even if they lower the evidence", threshold=-np.inf)
@control("e^-16 read as a precision", off_variance=1 / OFF_VARIANCE)
def network(rng, threshold=0.0, off_variance=OFF_VARIANCE, steps=256):
    """Prune the 56 links between nodes in 50 simulations of a chain of 8, and compare three fixed graphs."""
    own, forward, backward = (np.eye(8, k=k, dtype=bool) for k in (0, -1, 1))
    links, chain = forward | backward, 0.5 * forward - 1.0 * backward - 0.25 * own
    states = simulate_network(np.broadcast_to(chain, (50, 8, 8)), steps, 1 / 8, rng)

    def prior(on):
        return Gaussian.independent(0, np.where(on, 1 / 16, off_variance))

    fit = fit_network(states, 1 / 8, prior(np.full(8, True)))
    pruned = prune_gaussian(
        fit.prior, fit.posterior, protected=own, threshold=threshold, off_variance=off_variance
    )
    true_graph, forward_only = (
        reduce_gaussian(fit.prior, fit.posterior, prior(own | graph)).log_bayes_factor.sum(axis=-1)
        for graph in (links, forward)
    )
    again = fit_network(states, 1 / 8, prior(pruned.kept))
    noise = np.diff(states, axis=1) - matvec(chain, states[:, :-1]) / 8
    return {
        "share of true links kept": pruned.kept[:, links].mean(),
        "share of absent links removed": 1 - pruned.kept[:, ~(links | own)].mean(),
        "share of runs won by the true graph": (true_graph > np.maximum(forward_only, 0)).mean(),
        "share of runs with every link right": (pruned.kept == links | own).all(axis=(1, 2)).mean(),
        "ΔF of the search minus a refit's": (
            pruned.log_bayes_factor - again.free_energy + fit.free_energy
        ).ravel(),
        "posterior of the search minus a refit's": moment_error(pruned.posterior, again.posterior).max(
            axis=-1
        ),
        "noise intensity": np.mean(noise**2) * 8,
        "links kept": Figure(
            "The true links lie just above and below the diagonal. Self-connections are never pruned.",
            lambda axes: draw_network(axes, pruned.kept.mean(axis=0)),
        ),
    }


def sparse_world(rng, count, stray=0.05):
    """One usual outcome, chosen at random. The other three share the probability `stray`."""
    return np.where(np.eye(4)[rng.integers(4, size=count)], 1 - stray, stray / 3)


def dense_world(rng, count):
    return rng.dirichlet(np.ones(4), count)


@control("a dense world, drawn from the full prior", world=dense_world)
def learner(rng, world=sparse_world):
    """The log loss that a learner saves on 24 draws by reducing its prior once, after the 6 before them."""
    count = 20_000
    draws = (rng.random((count, 30, 1)) > world(rng, count).cumsum(axis=-1)[:, None, :-1]).sum(axis=-1)
    learnt = 1.0 + tally(draws[:, :6], 4)
    candidates = np.where(np.eye(4), 1, 1 / 32)
    reduced = prune_dirichlet(np.ones(4), learnt, candidates, threshold=3)
    saved = np.log(urn(reduced.posterior, draws[:, 6:]) / urn(learnt, draws[:, 6:])).cumsum(axis=-1)

    def draw(axes):
        axes.plot(np.arange(7, 31), saved.mean(axis=0), "o-")
        axes.axhline(0, color="grey", linewidth=0.5)
        axes.set(xlabel="draw", ylabel="mean log loss saved so far (nats)")

    return {
        "mean log loss saved": saved[:, -1].mean(),
        "standard error": saved[:, -1].std(ddof=1) / np.sqrt(count),
        "share of learners that reduce": (reduced.log_bayes_factor > 0).mean(),
        "saving over time": Figure("What the reduction after draw 6 has saved by each later draw.", draw),
    }
