"""Random models shared by the checks of NA-02."""

import numpy as np

from checks.sampling import distributions

SIZES = (2, 3, 4, 6, 10)


def random_observations(rng, count, *, zeros=True):
    """`count` cases in batches by size: a belief, a prior, and the likelihood of a possible outcome."""
    batch = count // len(SIZES)
    for states in SIZES:
        q, prior = distributions(rng, 2, batch, states, zeros=zeros)
        sensor = distributions(rng, batch, states, 3, zeros=zeros)
        possible = (prior[..., None] * sensor).any(axis=-2)
        observed = (possible * rng.random(possible.shape)).argmax(axis=-1)
        yield {"q": q, "prior": prior, "likelihood": sensor[np.arange(batch), :, observed]}


def random_policies(rng, count, *, zero_preferences=True):
    """`count` cases in batches by size: a policy's predicted states, a likelihood and preferences."""
    batch = count // len(SIZES)
    for states, outcomes in zip(SIZES, (2, 5, 4, 3, 7), strict=True):
        yield {
            "states": distributions(rng, batch, states),
            "likelihood": distributions(rng, batch, states, outcomes),
            "preferences": distributions(rng, batch, outcomes, zeros=zero_preferences),
        }


def difference(first, second):
    """`first - second`, where two equal infinities differ by 0."""
    return np.subtract(first, second, out=np.zeros(np.shape(first)), where=first != second)
