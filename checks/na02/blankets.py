"""Markov blankets: in a Bayesian network, and in linear systems away from equilibrium."""

import numpy as np

from claimbook import Cases, Figure, control
from claimbook_models.blankets import (
    conditional_information,
    markov_blanket,
    network_covariance,
    partial_correlations,
    stationary_covariance,
)

EXTERNAL, SENSORY, ACTIVE, INTERNAL = range(4)
DRIVERS = {
    EXTERNAL: [SENSORY, ACTIVE],
    SENSORY: [EXTERNAL, ACTIVE],
    ACTIVE: [SENSORY, INTERNAL],
    INTERNAL: [SENSORY, ACTIVE],
}


def random_drifts(rng, coupling, symmetric, count=10_000):
    """Four states that decay at unit rate and drive each other with weights uniform within ±`coupling`."""
    weights = np.zeros((count, 4, 4))
    for state, drivers in DRIVERS.items():
        weights[:, state, drivers] = rng.uniform(-coupling, coupling, (count, len(drivers)))
    return ((weights + weights.mT) / 2 if symmetric else weights) - np.eye(4)


def leak(covariance):
    """The size of the partial correlation of external and internal states. It is 0 for an exact blanket."""
    return np.abs(partial_correlations(covariance)[:, EXTERNAL, INTERNAL])


@control("co-parent left out of the blanket", blanket=(1, 4))
@control("no variable left out of the model", left_out=())
def pearl_blanket(blanket=(1, 3, 4), left_out=(1,)):
    """Node 2 of the network 0 → 1 → 2 → 4 → 5 with 3 → 4, and the same node in a model without node 1."""
    weights = np.zeros((6, 6))
    for parent, child in [(0, 1), (1, 2), (2, 4), (3, 4), (4, 5)]:
        weights[child, parent] = 0.8
    covariance = network_covariance(weights)
    rest = [node for node in range(6) if node not in (2, *blanket)]
    kept = [node for node in range(6) if node not in left_out]
    smaller = {kept[place] for place in markov_blanket(covariance[np.ix_(kept, kept)], kept.index(2))}
    # For Gaussians, the information in a pair given other nodes is fixed by their partial correlation.
    from_correlation = -np.log(1 - partial_correlations(covariance[2:, 2:])[0, 1] ** 2) / 2
    from_determinants = conditional_information(covariance, [2], [3], [4, 5])
    return {
        "information from beyond the blanket": float(conditional_information(covariance, [2], rest, blanket)),
        "nodes that join the blanket": len(smaller - set(markov_blanket(covariance, 2))),
        "disagreement of two routes": float(from_correlation - from_determinants),
    }


@control("symmetric coupling, as at equilibrium", symmetric=True)
def exact_blankets(rng, symmetric=False):
    """Solve for the steady state of random weakly coupled systems, and count those with an exact blanket."""
    couplings = [0.05, 0.1, 0.2]
    drifts = [random_drifts(rng, coupling, symmetric, count=4000) for coupling in couplings]
    covariances = [stationary_covariance(drift, np.eye(4)) for drift in drifts]
    leaks = np.array([leak(covariance) for covariance in covariances])
    flows = np.array(drifts) @ np.array(covariances)

    def draw(axes):
        for coupling, sizes in zip(couplings, leaks, strict=True):
            axes.hist(
                sizes, np.geomspace(1e-8, 1e-1, 57), histtype="step", label=f"coupling up to {coupling}"
            )
        axes.set(xscale="log", xlabel="partial correlation of external and internal states", ylabel="systems")
        axes.legend(loc="upper left")

    return {
        "share with an exact blanket": Cases((leaks < 1e-12).mean(axis=-1), coupling=couplings),
        "median partial correlation": Cases(np.median(leaks, axis=-1), coupling=couplings),
        "residual of the Lyapunov equation": np.abs(flows + flows.mT + 2 * np.eye(4)).max(),
        "leaks": Figure(
            "An exact blanket would be at zero. The miss is small, and grows with the coupling.", draw
        ),
    }


@control("symmetric coupling, as at equilibrium", symmetric=True)
@control("strong coupling", coupling=0.45)
def blanket_share(rng, coupling=0.1, symmetric=False):
    """The share of 10,000 random systems that have a blanket, at a strict and at a loose tolerance."""
    leaks = leak(stationary_covariance(random_drifts(rng, coupling, symmetric), np.eye(4)))

    def draw(axes):
        tolerances = np.geomspace(1e-7, 1e-1, 121)
        axes.semilogx(tolerances, (leaks < tolerances[:, None]).mean(axis=-1))
        axes.set(xlabel="largest partial correlation that counts as a blanket", ylabel="share of systems")

    return {
        "share within 0.000001": (leaks < 1e-6).mean(),
        "share within 0.01": (leaks < 1e-2).mean(),
        "share against tolerance": Figure("One set of systems gives any share from none to all.", draw),
    }
