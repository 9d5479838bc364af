"""The softmax over policies: its limits, and the units of its precision."""

import math

import numpy as np

from checks.na02.fixtures import SIZES
from checks.sampling import pooled
from claimbook import Cases, Figure, control
from claimbook_models.expected_free_energy import policy_distribution
from claimbook_models.information import to_bits
from claimbook_models.probability import normalise

LN_2 = math.log(2)


def random_scores(rng):
    """10,000 lists of G in batches by length. Each G is a tenth of a nat from 0 to 10, so that some tie."""
    return (rng.integers(0, 101, (10_000 // len(SIZES), policies)) / 10 for policies in SIZES)


def distance(p, q):
    return np.abs(p - q).max(axis=-1)


@control("minus sign dropped", choose=lambda scores, gamma: policy_distribution(-scores, gamma))
@control("γ used as a temperature", choose=lambda scores, gamma: policy_distribution(scores, 1 / gamma))
def limits(rng, choose=policy_distribution):
    """The softmax at γ = 1e-12 against equal shares, and at γ = 1000 against equal shares among the best."""

    def measure(scores):
        uniform, best = 1 / scores.shape[-1], normalise(scores == scores.min(axis=-1, keepdims=True))
        return {
            "distance from uniform at small γ": Cases(distance(choose(scores, 1e-12), uniform), G=scores),
            "distance from the best at large γ": Cases(distance(choose(scores, 1e3), best), G=scores),
        }

    def draw(axes):
        scores, gammas = np.array([1, 2, 4]), np.geomspace(1e-3, 1e2, 101)
        axes.semilogx(gammas, [choose(scores, gamma) for gamma in gammas], label=[f"G = {g}" for g in scores])
        axes.set(xlabel="precision γ (per nat)", ylabel="probability of the policy")
        axes.legend()

    caption = "Three policies, from indifference to a sure choice."
    return pooled(map(measure, random_scores(rng))) | {"softmax": Figure(caption, draw)}


@control("γ left as it was", per_bit=1.0)
@control("γ converted like G", per_bit=1 / LN_2)
def converted_together(rng, per_bit=LN_2):
    """The policy probabilities with G in nats and γ = 1 per nat, against G in bits and γ per bit."""

    def measure(scores):
        change = distance(policy_distribution(scores, 1), policy_distribution(to_bits(scores), per_bit))
        return {"change in probability": Cases(change, G=scores)}

    return pooled(map(measure, random_scores(rng)))


@control("the exponential's base follows the logarithm's", base=2)
def pure_number(rng, base=math.e):
    """Keep γ = 1 as a pure number, restate G in bits, and weight each policy by `base` to the power -γG."""

    def measure(scores):
        change = distance(policy_distribution(scores, 1), normalise(base ** -to_bits(scores)))
        return {"change in probability": Cases(change, G=scores)}

    return pooled(map(measure, random_scores(rng)))
