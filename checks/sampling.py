"""Random cases for universal claims: several sizes, with exact zeros and near-degenerate ones among them."""

import numpy as np

from claimbook import Cases


def distributions(rng, *shape, zeros=True):
    """Random distributions along the last axis of `shape`.

    A third are sharply peaked, with entries down to about 1e-12, and the rest are flat Dirichlet draws. With
    `zeros`, a third of them all then lose some entries exactly; the largest entry always stays.
    """
    peaked = rng.random((*shape[:-1], 1)) < 1 / 3
    weights = np.where(peaked, 10 ** rng.uniform(-12, 0, shape), rng.exponential(size=shape))
    if zeros:
        sparse = rng.random((*shape[:-1], 1)) < 1 / 3
        dropped = sparse & (rng.random(shape) < 0.4) & (weights < weights.max(axis=-1, keepdims=True))
        weights[dropped] = 0
    return weights / weights.sum(axis=-1, keepdims=True)


def pooled(batches):
    """Join the measurements of several batches, one per size, say, into one dict of `Cases`.

    Each batch is a dict of `Cases` with the same names and inputs. The inputs may differ in shape.
    """
    batches = list(batches)
    return {
        name: Cases(
            np.concatenate([batch[name].values for batch in batches]),
            **{key: _Chained([batch[name].inputs[key] for batch in batches]) for key in first.inputs},
        )
        for name, first in batches[0].items()
    }


class _Chained:
    """Several arrays indexed as one, without a Python object for each of their rows."""

    def __init__(self, parts):
        self.parts = parts

    def __len__(self):
        return sum(map(len, self.parts))

    def __getitem__(self, index):
        for part in self.parts:
            if index < len(part):
                return part[index]
            index -= len(part)
        raise IndexError(index)
