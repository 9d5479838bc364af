"""Step 1 of the loop: variational free energy, its decompositions, and what it does not certify."""

import math

import numpy as np

from checks.na02.fixtures import difference, random_observations
from checks.sampling import pooled
from claimbook import Cases, Figure, control
from claimbook_models.free_energy import (
    accuracy,
    complexity,
    descend_free_energy,
    surprisal,
    variational_free_energy,
)
from claimbook_models.information import entropy, kl_divergence, to_bits
from claimbook_models.probability import normalise, posterior


def reversed_divergence(q, p):
    return kl_divergence(p, q)


def minus_accuracy(q, prior, likelihood):
    return -accuracy(q, likelihood)


def energy_alone(q, prior, likelihood):
    return variational_free_energy(q, prior, likelihood) + entropy(q)


def fit_only(q, prior, likelihood, steps):
    """Gradient ascent of accuracy, with no cost for leaving the prior."""
    relative = likelihood / likelihood.max(axis=-1, keepdims=True)
    return np.stack([normalise(q * relative**step) for step in range(steps + 1)])


@control("complexity taken as KL(prior ‖ q)", cost=reversed_divergence)
def complexity_minus_accuracy(rng, cost=complexity):
    """F from its definition, less complexity minus accuracy, on random models, some with exact zeros."""

    def measure(q, prior, likelihood):
        residual = difference(
            variational_free_energy(q, prior, likelihood), cost(q, prior) - accuracy(q, likelihood)
        )
        return {"residual": Cases(residual, q=q, prior=prior, likelihood=likelihood)}

    return pooled(measure(**batch) for batch in random_observations(rng, 20_000))


@control("gap taken as KL(posterior ‖ q)", divergence=reversed_divergence)
def gap_plus_surprisal(rng, divergence=kl_divergence):
    """F from its definition, which never normalises the joint, less its form through Bayes' rule."""

    def measure(q, prior, likelihood):
        through_bayes = divergence(q, posterior(prior, likelihood)) + surprisal(prior, likelihood)
        residual = difference(variational_free_energy(q, prior, likelihood), through_bayes)
        return {"residual": Cases(residual, q=q, prior=prior, likelihood=likelihood)}

    return pooled(measure(**batch) for batch in random_observations(rng, 20_000))


@control("complexity term dropped", free_energy=minus_accuracy)
def bound_gap(rng, free_energy=variational_free_energy):
    """F minus surprisal on random models, some with exact zeros."""

    def measure(q, prior, likelihood):
        gap = free_energy(q, prior, likelihood) - surprisal(prior, likelihood)
        return {"gap": Cases(gap, q=q, prior=prior, likelihood=likelihood)}

    def draw(axes):
        prior, likelihood, belief = [0.3, 0.7], [0.9, 0.2], np.linspace(0, 1, 201)
        axes.plot(belief, free_energy(np.stack([belief, 1 - belief], axis=-1), prior, likelihood), label="F")
        axes.axhline(surprisal(prior, likelihood), color="black", linestyle="--", label="surprisal")
        axes.axvline(posterior(prior, likelihood)[0], color="grey", linestyle=":", label="exact posterior")
        axes.set(xlabel="belief in the first state", ylabel="nats")
        axes.legend()

    caption = "F for every belief about two states, with prior (0.3, 0.7) and likelihood (0.9, 0.2)."
    return pooled(measure(**batch) for batch in random_observations(rng, 100_000)) | {
        "bound": Figure(caption, draw)
    }


@control("entropy term dropped", free_energy=energy_alone)
@control("complexity term dropped", free_energy=minus_accuracy)
def tightness(rng, free_energy=variational_free_energy):
    """The gap at the posterior; and at other beliefs, near and far, its excess over Pinsker's floor."""

    def measure(q, prior, likelihood):
        exact, least = posterior(prior, likelihood), surprisal(prior, likelihood)
        other = exact + 10 ** rng.uniform(-4, 0, (len(q), 1)) * (q - exact)
        floor = np.abs(other - exact).sum(axis=-1) ** 2 / 2
        model = {"prior": prior, "likelihood": likelihood}
        return {
            "gap at the posterior": Cases(free_energy(exact, **model) - least, **model),
            "gap elsewhere, less the floor": Cases(
                free_energy(other, **model) - least - floor, q=other, **model
            ),
        }

    return pooled(measure(**batch) for batch in random_observations(rng, 20_000))


@control("accuracy alone is maximised", descend=fit_only)
def relaxation(rng, descend=descend_free_energy):
    """Descend F from a random belief, and compare the end with Bayes' rule and with surprisal."""

    def measure(q, prior, likelihood):
        path = descend(q, prior, likelihood, steps=40)
        energies = variational_free_energy(path, prior, likelihood)
        distance = np.abs(path[-1] - posterior(prior, likelihood)).max(axis=-1)
        inputs = {"start": q, "prior": prior, "likelihood": likelihood}
        return {
            "largest rise of F in a step": Cases(np.diff(energies, axis=0).max(axis=0), **inputs),
            "final distance from the posterior": Cases(distance, **inputs),
            "final gap": Cases(energies[-1] - surprisal(prior, likelihood), **inputs),
        }

    def draw(axes):
        prior, likelihood = [0.3, 0.7], np.array([0.9, 0.2])
        for start in (0.01, 0.3, 0.99):
            path = descend(np.array([start, 1 - start]), prior, likelihood, steps=8)
            axes.plot(variational_free_energy(path, prior, likelihood), "o-", label=f"from {start}")
        best_fit = variational_free_energy([1, 0], prior, likelihood)
        axes.axhline(best_fit, color="grey", linestyle=":", label="best fit")
        axes.axhline(surprisal(prior, likelihood), color="black", linestyle="--", label="surprisal")
        axes.set(xlabel="step", ylabel="F (nats)")
        axes.legend()

    caption = (
        "F relaxes to surprisal from three beliefs in the first of two states. The best fit scores worse."
    )
    batches = random_observations(rng, 10_000, zeros=False)
    return pooled(measure(**batch) for batch in batches) | {"descent": Figure(caption, draw)}


@control("multiplied by ln 2", convert=lambda nats: nats * math.log(2))
def bits_per_nat(rng, convert=to_bits):
    """Convert one nat; and convert F, to compare with F computed in base 2 from the start."""

    def measure(q, prior, likelihood):
        in_base_two = (q * np.log2(q / (prior * likelihood))).sum(axis=-1)
        residual = convert(variational_free_energy(q, prior, likelihood)) - in_base_two
        return {"residual": Cases(residual, q=q, prior=prior, likelihood=likelihood)}

    batches = random_observations(rng, 10_000, zeros=False)
    return {"one nat": float(convert(1.0))} | pooled(measure(**batch) for batch in batches)


def least_free_energy(prior, sensor):
    """For each outcome of `sensor[state, outcome]`, the belief that descent ends at, and its F."""
    likelihoods = np.transpose(sensor)
    beliefs = descend_free_energy(prior, prior, likelihoods, steps=60)[-1]
    return beliefs, variational_free_energy(beliefs, prior, likelihoods)


@control("the true model", prior=(0.5, 0.5), sensor=((0.9, 0.1), (0.1, 0.9)))
@control("a model that also mispredicts the readings", sensor=((0.9, 0.1), (0.1, 0.9)))
def confidently_wrong(prior=(0.999, 0.001), sensor=((0.5, 0.5), (0.5, 0.5))):
    """A sensor reads a fair coin rightly 9 times in 10. The model is sure of heads, and ignores it."""
    true_beliefs, true_energies = least_free_energy((0.5, 0.5), ((0.9, 0.1), (0.1, 0.9)))
    beliefs, energies = least_free_energy(prior, sensor)
    readings = ["heads", "tails"]
    return {
        "F less the true model's": Cases(energies - true_energies, reading=readings),
        "probability given to the wrong side": Cases(np.vecdot(true_beliefs, 1 - beliefs), reading=readings),
        "bound gap": Cases(energies - surprisal(prior, np.transpose(sensor)), reading=readings),
    }


@control("F averaged over many tosses", tosses=(0.7, 0.3))
def lucky_model(tosses=(1, 0)):
    """A coin shows heads 7 times in 10, and a wrong model says 99 in 100. Compare their F after one head."""
    _, true = least_free_energy((0.7, 0.3), np.eye(2))
    _, wrong = least_free_energy((0.99, 0.01), np.eye(2))
    return {
        "F less the true model's": float((wrong - true) @ tosses),
        "F of the wrong model": float(wrong @ tosses),
    }
