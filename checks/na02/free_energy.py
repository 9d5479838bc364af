"""Step 1 of the loop: variational free energy, its decompositions, and what it does not certify."""

import numpy as np

from checks.na02.fixtures import difference
from claimbook import Certified, Divergence, Figure, control
from claimbook_models.free_energy import accuracy, complexity, surprisal, variational_free_energy
from claimbook_models.information import entropy, kl_divergence, to_bits
from claimbook_models.probability import posterior


def reversed_divergence(q, p):
    return kl_divergence(p, q)


def minus_accuracy(q, prior, likelihood):
    return -accuracy(q, likelihood)


def energy_alone(q, prior, likelihood):
    return variational_free_energy(q, prior, likelihood) + entropy(q)


@control("complexity taken as KL(prior ‖ q)", cost=reversed_divergence)
def complexity_minus_accuracy(q, prior, likelihood, cost=complexity):
    """F from its definition, less complexity minus accuracy."""
    decomposed = cost(q, prior) - accuracy(q, likelihood)
    return {"residual": difference(variational_free_energy(q, prior, likelihood), decomposed)}


@control("gap taken as KL(posterior ‖ q)", divergence=reversed_divergence)
def gap_plus_surprisal(q, prior, likelihood, divergence=kl_divergence):
    """F from its definition, which never normalises the joint, less its form through Bayes' rule."""
    through_bayes = divergence(q, posterior(prior, likelihood)) + surprisal(prior, likelihood)
    return {"residual": difference(variational_free_energy(q, prior, likelihood), through_bayes)}


@control("complexity term dropped", free_energy=minus_accuracy)
def bound_gap(q, prior, likelihood, free_energy=variational_free_energy):
    return {"gap": free_energy(q, prior, likelihood) - surprisal(prior, likelihood)}


@control("entropy term dropped", free_energy=energy_alone)
@control("complexity term dropped", free_energy=minus_accuracy)
def tightness(q, prior, likelihood, free_energy=variational_free_energy):
    """The gap at the posterior; and at any belief, its excess over a floor that is 0 only there."""
    exact, least = posterior(prior, likelihood), surprisal(prior, likelihood)
    root_q, root_exact = np.sqrt(q), np.sqrt(exact)
    floor = ((root_q - root_exact) ** 2).sum(axis=-1)
    excess = free_energy(q, prior, likelihood) - least - floor
    return {
        "gap at the posterior": free_energy(exact, prior, likelihood) - least,
        "gap elsewhere, less the floor": Certified(excess, Divergence(root_q, root_exact, 2 * root_q)),
        "bound": Figure(
            "F for every belief about two states, with prior (0.3, 0.7) and likelihood (0.9, 0.2).",
            draw_bound,
        ),
    }


def draw_bound(axes):
    prior, likelihood, belief = [0.3, 0.7], [0.9, 0.2], np.linspace(0, 1, 201)
    beliefs = np.stack([belief, 1 - belief], axis=-1)
    axes.plot(belief, variational_free_energy(beliefs, prior, likelihood), label="F")
    axes.axhline(surprisal(prior, likelihood), color="black", linestyle="--", label="surprisal")
    axes.axvline(posterior(prior, likelihood)[0], color="grey", linestyle=":", label="exact posterior")
    axes.set(xlabel="belief in the first state", ylabel="nats")
    axes.legend()


@control("multiplied by ln 2", convert=lambda nats: nats * np.log(2))
def bits_per_nat(q, prior, likelihood, convert=to_bits):
    """Convert one nat; and convert F, to compare with F computed in base 2 from the start."""
    in_base_two = (q * np.log2(q / (prior * likelihood))).sum(axis=-1)
    return {
        "one nat": convert(np.ones(len(q))),
        "residual": convert(variational_free_energy(q, prior, likelihood)) - in_base_two,
    }


def two_sided(chance):
    return np.stack([chance, 1 - chance], axis=-1)


def least_free_energy(prior, likelihood):
    return variational_free_energy(posterior(prior, likelihood), prior, likelihood)


@control("the true model", model=lambda confidence, sensor: (np.full_like(sensor, 0.5), sensor))
@control(
    "a model that also mispredicts the readings",
    model=lambda confidence, sensor: (two_sided(confidence), sensor),
)
def confidently_wrong(
    confidence,
    reliability,
    model=lambda confidence, sensor: (two_sided(confidence), np.full_like(sensor, 0.5)),
):
    """A sensor reads a fair coin. The model is confident of heads, and takes the readings for noise."""
    reads_heads, reads_tails = two_sided(reliability), two_sided(1 - reliability)
    fair = np.full_like(reads_heads, 0.5)
    excess = [
        least_free_energy(*model(confidence, reading)) - least_free_energy(fair, reading)
        for reading in (reads_heads, reads_tails)
    ]
    belief, truth = posterior(*model(confidence, reads_tails)), posterior(fair, reads_tails)
    return {
        "F less the true model's": np.stack(excess, axis=-1),
        "probability given to the wrong side": np.vecdot(truth, 1 - belief),
    }


@control("F averaged over many tosses", tosses=(0.7, 0.3))
def lucky_model(tosses=(1, 0)):
    """A coin shows heads 7 times in 10, and a wrong model says 99 in 100. Compare their F after one head."""
    true = least_free_energy((0.7, 0.3), np.eye(2))
    wrong = least_free_energy((0.99, 0.01), np.eye(2))
    return {
        "F less the true model's": float((wrong - true) @ tosses),
        "F of the wrong model": float(wrong @ tosses),
    }
