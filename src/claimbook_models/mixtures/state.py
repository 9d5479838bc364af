"""A mixture model part-way through its fit: the three sub-steps that move it, and its objectives in nats."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.information import entropy, expected_log, mutual_information
from claimbook_models.probability import Array, as_distribution


@dataclass(frozen=True)
class State:
    """The data P(x), a channel P(y|x), and a model made of weights P(y) and likelihoods P(x|θ_y).

    The likelihoods are held as logarithms, `[..., y, x]`: the tail of a narrow Gaussian underflows to zero,
    which would make finite objectives infinite. `State.of` takes plain probabilities and checks them.
    """

    source: Array
    channel: Array
    weights: Array
    log_likelihoods: Array

    @classmethod
    def of(
        cls, source: ArrayLike, weights: ArrayLike, likelihoods: ArrayLike, channel: ArrayLike | None = None
    ) -> State:
        """A state with `likelihoods[..., y, x]`. Unless a channel is given, it is that of an E-step."""
        p, w = as_distribution(source, "source"), as_distribution(weights, "weights")
        table = as_distribution(likelihoods, "likelihoods")
        if table.shape[-2:] != (shape := (w.shape[-1], p.shape[-1])):
            raise ValueError(f"likelihoods must end in the shape {shape}, as [y, x], not {table.shape}")
        if channel is None:
            return cls.from_model(p, w, _log(table))
        return cls(p, as_distribution(channel, "channel"), w, _log(table))

    @classmethod
    def from_model(cls, source: Array, weights: Array, log_likelihoods: Array) -> State:
        """The state whose channel is the model's posterior (Eq 21)."""
        log_model = _log_model(weights, log_likelihoods)
        peak = log_model.max(axis=-1, keepdims=True)
        if not np.isfinite(peak).all():
            raise ValueError("the model gives an instance probability zero, so it has no posterior")
        odds = np.exp(log_model - peak)
        return cls(source, odds / odds.sum(axis=-1, keepdims=True), weights, log_likelihoods)

    def e_step(self, rows: ArrayLike = True) -> State:
        """Make the channel the model's posterior: for every x, or where the mask `rows[..., x]` is true."""
        fresh = self.from_model(self.source, self.weights, self.log_likelihoods)
        return replace(self, channel=np.where(np.asarray(rows)[..., None], fresh.channel, self.channel))

    def m1_step(self) -> State:
        """Make the weights the channel's marginal (Eq 22)."""
        return replace(self, weights=self.marginal)

    def m2_step(self) -> State:
        """Make each likelihood the channel's posterior, with no restriction on its form (Eq 23)."""
        return replace(self, log_likelihoods=_log(self.posteriors))

    @cached_property
    def joint(self) -> Array:
        """P(x) P(y|x)."""
        return self.source[..., None] * self.channel

    @cached_property
    def marginal(self) -> Array:
        """The channel's own distribution of labels, which the paper writes P⁺¹(y)."""
        marginal: Array = np.einsum("...x,...xy->...y", self.source, self.channel)
        return marginal

    @property
    def posteriors(self) -> Array:
        """P(x|y) as `[..., y, x]`."""
        if not self.marginal.all():
            raise ValueError("the channel never uses one of the labels, so that component has no data")
        return self.joint.mT / self.marginal[..., None]

    @cached_property
    def rate(self) -> Array:
        """R, the Shannon mutual information of the channel."""
        return mutual_information(self.joint)

    @cached_property
    def fidelity(self) -> Array:
        """G, the semantic mutual information (Eq 8)."""
        return entropy(self.source) + self._mean(self.log_likelihoods.mT)

    @property
    def difference(self) -> Array:
        """R - G."""
        return self.rate - self.fidelity

    @cached_property
    def complete_log_likelihood(self) -> Array:
        """Q, the mean of ln P(x, y|θ)."""
        return self._mean(_log_model(self.weights, self.log_likelihoods))

    @property
    def lu_f(self) -> Array:
        """Lu's F (Eq 46): the mean of ln[P⁺¹(y) / P(x, y|θ)]. It is `free_energy` minus `rate`."""
        return expected_log(self.marginal, self.marginal) - self.complete_log_likelihood

    @property
    def free_energy(self) -> Array:
        """The standard variational free energy (Eq 48): the mean of ln[P(y|x) / P(x, y|θ)]."""
        return expected_log(self.joint, self.channel, axis=(-2, -1)) - self.complete_log_likelihood

    @cached_property
    def surprisal(self) -> Array:
        """H_θ(X), the mean of -ln P_θ(x) under the data (Eq 49)."""
        log_mixture = np.logaddexp.reduce(_log_model(self.weights, self.log_likelihoods), axis=-1)
        mean: Array = -(self.source * np.where(self.source > 0, log_mixture, 0.0)).sum(axis=-1)
        return mean

    @property
    def divergence(self) -> Array:
        """KL(P || P_θ), from the data to the model's mixture."""
        return self.surprisal - entropy(self.source)

    def _mean(self, logs: Array) -> Array:
        # Asked only when it matters, since a symbol cannot say whether it is zero.
        if np.isinf(logs).any():
            logs = np.where(self.joint > 0, logs, 0.0)
        mean: Array = (self.joint * logs).sum(axis=(-2, -1))
        return mean


def _log_model(weights: Array, log_likelihoods: Array) -> Array:
    """ln P(x, y|θ) as `[..., x, y]`."""
    return (_log(weights)[..., None] + log_likelihoods).mT


def _log(values: Array) -> Array:
    with np.errstate(divide="ignore"):
        return np.log(values)
