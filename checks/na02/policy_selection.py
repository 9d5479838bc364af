"""The softmax over policies: its limits, and the units of its precision."""

import numpy as np

from claimbook import Figure, control
from claimbook_models.expected_free_energy import policy_distribution
from claimbook_models.information import to_bits
from claimbook_models.probability import constant, normalise


@control("minus sign dropped", choose=lambda scores, gamma: policy_distribution(-scores, gamma))
@control("γ used as a temperature", choose=lambda scores, gamma: policy_distribution(scores, 1 / gamma))
@control("probabilities halved", choose=lambda scores, gamma: policy_distribution(scores, gamma) / 2)
def limits(scores, gamma, choose=policy_distribution):
    """An identity that forces both limits. Scores come in any order, so two stand for any pair."""
    probabilities = choose(scores, gamma)
    first, second = probabilities[:, 0], probabilities[:, 1]
    lead = gamma * (scores[:, 1] - scores[:, 0])
    return {
        "residual": first - second - (first + second) * np.tanh(lead / 2),
        "total probability": probabilities.sum(axis=-1),
        "softmax": Figure("Three policies, from indifference to a sure choice.", draw_softmax),
    }


def draw_softmax(axes):
    scores, gammas = np.array([1, 2, 4]), np.geomspace(1e-3, 1e2, 101)
    axes.semilogx(gammas, policy_distribution(scores, gammas), label=[f"G = {g}" for g in scores])
    axes.set(xlabel="precision γ (per nat)", ylabel="probability of the policy")
    axes.legend()


@control("γ left as it was", per_bit=lambda gamma: gamma)
@control("γ converted like G", per_bit=to_bits)
def converted_together(scores, gamma, per_bit=lambda gamma: gamma * np.log(constant(2, like=gamma))):
    """The policy probabilities with G in nats and γ per nat, against G in bits and γ per bit."""
    in_bits = policy_distribution(to_bits(scores), per_bit(gamma))
    return {"change in probability": in_bits - policy_distribution(scores, gamma)}


@control("the exponential's base follows the logarithm's", exponential=lambda x: 2**x)
def pure_number(scores, exponential=np.exp):
    """Keep γ = 1 as a pure number, restate G in bits, and weight each policy by the exponential of -γG."""
    in_bits = normalise(exponential(-to_bits(scores)))
    return {"change in probability": abs(in_bits - policy_distribution(scores, 1))}
