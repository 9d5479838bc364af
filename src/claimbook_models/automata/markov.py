"""Finite Markov chains, as matrices `[..., from, to]` of floats or of `Fraction`s."""

from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook_models.probability import Array, as_distribution

# Floats, or an object array of Fractions and integers.
Numbers: TypeAlias = NDArray[Any]


def as_probabilities(values: Any, name: str) -> Numbers:
    """`values` as an array that keeps `Fraction`s exact, or a ValueError if one lies outside [0, 1]."""
    array = _as_numbers(values)
    outside = ~((array >= 0) & (array <= 1))
    if outside.any():
        raise ValueError(f"{name} must lie between 0 and 1, but holds {np.extract(outside, array)[0]}")
    return array


def stationary_law(transitions: ArrayLike) -> Numbers:
    """The law w with w P = w, for a chain in which every state can reach the first.

    This is the Grassmann-Taksar-Heyman elimination. It assumes no detailed balance, and it never subtracts,
    so that in floats even the tiniest weights keep their relative accuracy.
    """
    chain = _as_chain(transitions).copy()
    # Dividing two plain integers would give a float.
    number: type[Any] = Fraction if chain.dtype == object else float
    size = chain.shape[-1]
    linked = (chain != 0).reshape(-1, size, size).any(axis=0)  # Skipping zeros keeps Fractions affordable.
    for last in range(size - 1, 0, -1):
        sources, targets = np.flatnonzero(linked[:last, last]), np.flatnonzero(linked[last, :last])
        leaving = chain[..., last, targets].sum(axis=-1, keepdims=True, initial=number(0))
        if not leaving.all():
            raise ValueError(f"the chain is reducible: state {last} never reaches state 0")
        chain[..., sources, last] /= leaving
        detours = chain[..., sources, last][..., :, None] * chain[..., last, targets][..., None, :]
        chain[..., sources[:, None], targets] += detours
        linked[sources[:, None], targets] = True

    weights = np.full_like(chain[..., 0], number(1))
    for state in range(1, size):
        sources = np.flatnonzero(linked[:state, state])
        weights[..., state] = (weights[..., sources] * chain[..., sources, state]).sum(axis=-1)
    return normalised(weights)


def normalised(weights: Numbers) -> Numbers:
    """Positive `weights` scaled to sum to 1. Unlike `probability.normalise`, it keeps `Fraction`s."""
    law: Numbers = weights / weights.sum(axis=-1, keepdims=True)
    return law


def spectral_gap(transitions: ArrayLike) -> Array:
    """1 minus the second largest modulus of an eigenvalue: the inverse of the relaxation time, in floats.

    It is positive exactly when the chain converges to one and the same law from every start.
    """
    chain = _as_chain(transitions).astype(np.float64)
    if chain.shape[-1] < 2:
        raise ValueError("a chain of one state has no second eigenvalue")
    gap: Array = 1 - np.sort(np.abs(np.linalg.eigvals(chain)), axis=-1)[..., -2]
    return gap


def ladder(size: int, up: Any, down: Any) -> Numbers:
    """A walk on `size` rungs, with constant probabilities of a step. A step off either end is not taken."""
    up, down = np.broadcast_arrays(as_probabilities(up, "up"), as_probabilities(down, "down"))
    still = as_probabilities(1 - (up + down), "1 - up - down")
    chain = np.zeros((*up.shape, size, size), dtype=still.dtype)
    for rung in range(size):
        for target, probability in (min(rung + 1, size - 1), up), (max(rung - 1, 0), down), (rung, still):
            chain[..., rung, target] += probability
    return chain


def _as_numbers(values: Any) -> Numbers:
    array = np.asarray(values)
    return array if array.dtype == object else array.astype(np.float64, copy=False)


def _as_chain(transitions: ArrayLike) -> Numbers:
    chain = _as_numbers(transitions)
    if chain.ndim < 2 or chain.shape[-1] != chain.shape[-2]:
        raise ValueError(f"a transition matrix must be square, but has shape {chain.shape}")
    as_distribution(chain, "a row of the transition matrix")
    return chain
