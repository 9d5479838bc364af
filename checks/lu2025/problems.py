"""A source, a channel and a model, made from the inputs that the records range over.

An input called `joint` or `model` is a table `[x, y]` of weights, which is scaled here to sum to 1. Every
source with a channel is such a table, and so is every set of weights with likelihoods. On symbols a table
gives far smaller sums than separate distributions do, which keeps large sizes within reach of a proof.
"""

from typing import NamedTuple

import numpy as np

from claimbook_models.information import expected_log
from claimbook_models.mixtures import State
from claimbook_models.probability import normalise


class Problem(NamedTuple):
    """A source, a channel `[x, y]`, and a model with weights and likelihoods `[y, x]`."""

    source: np.ndarray
    channel: np.ndarray
    weights: np.ndarray
    likelihoods: np.ndarray

    @classmethod
    def of(cls, joint, model):
        source, weights = normalise(joint.sum(axis=-1)), normalise(model.sum(axis=-2))
        return cls(source, normalise(joint), weights, normalise(model.mT))

    @classmethod
    def with_finite_g(cls, joint, model):
        return cls.of(allowed_by(model, joint), model)

    @classmethod
    def after_e_step(cls, model, misfit):
        """The source is the model's mixture times `misfit[x]`, which can make it any positive source."""
        return cls.of(model * misfit[..., None], model)

    @property
    def state(self):
        return State.of(self.source, self.weights, self.likelihoods, self.channel)

    @property
    def mixture(self):
        """P_θ(x)."""
        return (self.weights[..., None] * self.likelihoods).sum(axis=-2)

    @property
    def ratio(self):
        """The paper's m: P(x|θ_y) / P(x), as `[x, y]`."""
        return self.likelihoods.mT / self.source[..., None]

    def mean_log(self, values):
        """The mean of ln `values[x, y]` under the joint distribution."""
        return expected_log(self.source[..., None] * self.channel, values, axis=(-2, -1))


def allowed_by(model, joint):
    """`joint` without the pairs to which `model` gives 0, since any one of them would make G infinite."""
    return np.where(model > 0, joint, 0)


def solved_problem(joint, z, s):
    """A source, scores ln m and weights for which Eqs 16 and 17 settle on `joint`, with the normalisers `z`.

    It is Eq 16 solved for m. So every optimum is of this form, once its unused labels are left out.
    """
    case = Problem.of(joint, joint)
    power = z[..., None] * case.channel / case.weights[:, None]
    return case.source, np.log(power) / s[:, None, None], case.weights


def mirrored_truth(likelihood):
    """A likelihood and its mirror image. Under a symmetric source, equal weights are optimal for them."""
    return np.stack([likelihood, likelihood[:, ::-1]], axis=-1)


def side_by_side(*arrays):
    """One measurement that holds all the entries of these, case by case."""
    return np.concatenate([array.reshape(len(array), -1) for array in arrays], axis=-1)
