"""Minimising F with a general optimiser, which sees only its values and knows nothing of Bayes' rule."""

import numpy as np
from scipy.optimize import minimize

from checks.na02.free_energy import minus_accuracy
from claimbook import Cases, Figure, control
from claimbook_models.free_energy import surprisal, variational_free_energy
from claimbook_models.probability import normalise, posterior


def descend(objective, start, prior, likelihood):
    """The beliefs that BFGS passes through. It moves their square roots, so that it needs no constraint.

    A penalty keeps the roots near unit length. It is the same for every belief, and so favours none.
    """
    path = [np.sqrt(start)]

    def at(roots):
        weights = np.asarray(roots) ** 2
        # The belief ignores the roots' scale. If free, it can grow until the slopes vanish in rounding.
        off_scale = (weights.sum(axis=-1) - 1) ** 2
        return objective(normalise(weights), prior, likelihood) + off_scale

    minimize(
        at,
        path[0],
        method="BFGS",
        jac="3-point",
        callback=path.append,
        # The points of each finite difference go in one call.
        options={"gtol": 1e-8, "workers": lambda _, points: at(list(points))[:, None]},
    )
    return normalise(np.array(path) ** 2)


@control("accuracy alone is maximised", objective=minus_accuracy)
def relaxation(rng, objective=variational_free_energy):
    """Descend from a random belief in 30 random models, and compare the end with Bayes' rule."""
    sizes = np.repeat([2, 3, 4, 6, 10], 6)
    distances, gaps = [], []
    for size in sizes:
        start, prior = rng.dirichlet(np.ones(size), 2)
        likelihood = 10 ** rng.uniform(-4, 0, size)
        end = descend(objective, start, prior, likelihood)[-1]
        distances.append(np.abs(end - posterior(prior, likelihood)).max())
        gaps.append(variational_free_energy(end, prior, likelihood) - surprisal(prior, likelihood))
    return {
        "final distance from the posterior": Cases(distances, states=sizes),
        "final gap": Cases(gaps, states=sizes),
        "descent": Figure(
            "F falls to surprisal from three beliefs in the first of two states. The best fit scores worse.",
            draw_descent,
        ),
    }


def draw_descent(axes):
    prior, likelihood = [0.3, 0.7], [0.9, 0.2]
    for start in (0.01, 0.3, 0.99):
        path = descend(variational_free_energy, [start, 1 - start], prior, likelihood)
        axes.plot(variational_free_energy(path, prior, likelihood), "o-", label=f"from {start}")
    best_fit = variational_free_energy([1, 0], prior, likelihood)
    axes.axhline(best_fit, color="grey", linestyle=":", label="best fit")
    axes.axhline(surprisal(prior, likelihood), color="black", linestyle="--", label="surprisal")
    axes.set(xlabel="step", ylabel="F (nats)")
    axes.legend()
