import numpy as np

from claimbook import Cases, control


@control("median in place of the mean", average=np.median)
def mean_gap(rng, average=np.mean):
    """The arithmetic mean minus the geometric mean, on random lists of four numbers."""
    x = rng.uniform(0.1, 10, size=(10_000, 4))
    return {"gap": Cases(average(x, axis=1) - x.prod(axis=1) ** (1 / 4), x=x)}
