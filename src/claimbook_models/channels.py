"""Channels of least mutual information, for R(D), R(Θ) and R(G) alike, and channels of greatest entropy.

All three rate functions minimise I(X;Y) - s E[score] over channels P(y|x), for a table `score[..., x, y]`:

    R(D)   score = -d(x, y)               and s is the size of the papers' negative slope
    R(Θ)   score = ln T(y|x)
    R(G)   score = ln[T(y|x) / T(y)]

A score of minus infinity forbids a pair. The best channel is P(y|x) = q(y) exp(s score) / Z(x) for some
distribution q over labels, so the work is to find q. `iterate` does so as the papers do, and `solve` quickly.
`s` is a number, or an array that broadcasts against the leading axes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook_models.information import mutual_information
from claimbook_models.probability import Array, as_distribution, is_exact, normalise

# Hard cases need about 30 Newton steps, so reaching this means that rounding hides the gap asked for.
NEWTON_STEPS = 100


@dataclass(frozen=True)
class Coding:
    """The channel P(y|x) = q(y) exp(s score) / Z(x) that a distribution q over labels gives."""

    source: Array
    score: Array
    reference: Array
    """q(y). At the optimum it is the channel's own marginal."""
    channel: Array
    log_partition: Array
    """ln Z(x)."""
    multipliers: Array
    """The factor by which the next step multiplies each q(y). At the optimum, 1 for a label in use."""

    def __getitem__(self, index: int | slice | Sequence[int] | NDArray[np.integer]) -> "Coding":
        """Entries of the first leading axis: steps of a trace, or problems of a batch."""
        if self.channel.ndim < 3:
            raise IndexError("this is a single channel, with no steps or batch to pick from")
        return Coding(**{name: values[index] for name, values in vars(self).items()})

    @property
    def joint(self) -> Array:
        """P(x, y)."""
        return self.source[..., None] * self.channel

    @property
    def marginal(self) -> Array:
        """P(y) of the channel."""
        marginal: Array = self.joint.sum(axis=-2)
        return marginal

    @property
    def rate(self) -> Array:
        """R = I(X;Y), from the channel's own marginal."""
        return mutual_information(self.joint)

    @property
    def fidelity(self) -> Array:
        """The mean score: G for R(G), and minus the mean distortion for R(D) and R(Θ)."""
        joint = self.joint
        mean: Array = (joint * np.where(joint > 0, self.score, 0.0)).sum(axis=(-2, -1))
        return mean

    @property
    def gap(self) -> Array:
        """Blahut's duality gap: no channel has a value of R - s E[score] lower by more than this."""
        gap: Array = np.log(self.multipliers.max(axis=-1))
        return gap


def iterate(
    source: ArrayLike, score: ArrayLike, s: ArrayLike = 1.0, *, steps: int, start: ArrayLike | None = None
) -> Coding:
    """The plain iteration: form the channel from q, then replace q by the channel's marginal.

    The result has a new first axis with one entry per step. Entry 0 is the channel formed from `start`, which
    is uniform unless given. The error can shrink as slowly as 1 / steps, so use `solve` for the limit.
    """
    if steps < 1:
        raise ValueError(f"steps must be at least 1, not {steps}")
    problem = _pose(source, score, s)
    labels = problem.kernel.shape[-1]
    q = np.full(labels, 1 / labels) if start is None else as_distribution(start, "start")
    if q.shape[-1] != labels:
        raise ValueError(f"start has {q.shape[-1]} labels, but score has {labels}")
    if not _times(problem.kernel, q).all():
        raise ValueError("start gives no weight to any of the labels that some instance may take")
    batch = np.broadcast_shapes(problem.kernel.shape[:-2], q.shape[:-1])
    trace = np.empty((steps, *batch, labels), dtype=np.result_type(problem.source, problem.kernel, q))
    trace[0] = q
    for step in range(1, steps):
        q = trace[step] = q * _multipliers(problem.source, problem.kernel, q)
    return problem.coding(trace)


def solve(source: ArrayLike, score: ArrayLike, s: ArrayLike = 1.0, *, gap: float = 1e-12) -> Coding:
    """The channel that minimises I(X;Y) - s E[score], to within `gap` nats.

    A label that is out of use keeps a probability of about `gap`, or of its square root if the label's
    multiplier is 1. Raises ArithmeticError if rounding keeps the gap from being reached.
    """
    if not gap > 0:
        raise ValueError(f"gap must be positive, not {gap}")
    if any(is_exact(np.asarray(values)) for values in (source, score, s)):
        raise TypeError("solve approaches the optimum in floats, and has no exact form")
    problem = _pose(source, score, s)
    *batch, instances, labels = problem.kernel.shape
    q = _best_reference(
        problem.source.reshape(-1, instances), problem.kernel.reshape(-1, instances, labels), gap
    )
    return problem.coding(q.reshape(*batch, labels))


def max_entropy_channel(score: ArrayLike, s: ArrayLike = 1.0) -> Array:
    """The channel of greatest H(Y|X) among those with its mean score, whatever the source."""
    return normalise(_kernel(np.asarray(score, dtype=np.float64), s)[0])


@dataclass(frozen=True)
class _Problem:
    source: Array
    score: Array
    kernel: Array
    log_scale: Array

    def coding(self, q: Array) -> Coding:
        weights = self.kernel * q[..., None, :]
        with np.errstate(divide="ignore"):
            log_partition = np.log(weights.sum(axis=-1)) + self.log_scale
        # The labels of an instance that never occurs can all die out. Its row then follows the kernel alone.
        weights = np.where(np.isfinite(log_partition)[..., None], weights, self.kernel)
        return Coding(
            source=np.broadcast_to(self.source, log_partition.shape),
            score=np.broadcast_to(self.score, weights.shape),
            reference=q,
            channel=normalise(weights),
            log_partition=log_partition,
            multipliers=_multipliers(self.source, self.kernel, q),
        )


def _pose(source: ArrayLike, score: ArrayLike, s: ArrayLike) -> _Problem:
    p, table = as_distribution(source, "source"), np.asarray(score, dtype=np.float64)
    kernel, log_scale = _kernel(table, s)
    if p.shape[-1] != table.shape[-2]:
        raise ValueError(f"the source has {p.shape[-1]} instances, but score has {table.shape[-2]} rows")
    weights, kernel = np.broadcast_arrays(p[..., None], kernel)
    return _Problem(weights[..., 0], table, kernel, log_scale)


def _kernel(score: Array, s: ArrayLike) -> tuple[Array, Array]:
    """exp(s score) with each row scaled to peak at 1, so that no s overflows, and the log of each scale."""
    strength = np.asarray(s, dtype=np.float64)[..., None, None]
    if score.ndim < 2:
        raise ValueError(f"score needs an axis of instances and one of labels, but has shape {score.shape}")
    if not (score < np.inf).all() or not np.isfinite(strength).all():
        raise ValueError("s must be finite, and each score finite or minus infinity")
    allowed = score > -np.inf
    if not allowed.any(axis=-1).all():
        raise ValueError("an instance has no label that it may take: its scores are all minus infinity")
    if not allowed.all() and ((strength < 0) & ~allowed).any():
        raise ValueError("a negative s rewards a score of minus infinity without limit")
    exponent = np.where(allowed, strength * np.where(allowed, score, 0.0), -np.inf)
    log_scale = exponent.max(axis=-1)
    return np.exp(exponent - log_scale[..., None]), log_scale


def _times(matrix: Array, vector: Array) -> Array:
    product: Array = np.einsum("...ij,...j->...i", matrix, vector)
    return product


def _multipliers(source: Array, kernel: Array, q: Array) -> Array:
    return _times(kernel.mT, source / np.where(source > 0, _times(kernel, q), 1.0))


def _best_reference(source: Array, kernel: Array, gap: float) -> Array:
    """Maximise the mean of ln Z over q for a flat batch of problems, dropping each once it is solved."""
    count, instances, labels = kernel.shape
    # Products of smaller entries are subnormal, which slows the matrix product many times over.
    kernel = np.where(kernel > 1e-100, kernel, 0.0)
    # With the problems side by side in memory, sums over a few labels are quicker.
    source, kernel = np.asfortranarray(source), np.asfortranarray(kernel)
    best, unsolved = np.empty((count, labels)), np.arange(count)
    q = np.full((count, labels), 1 / labels, order="F")
    price = (source + 1 / instances) / _times(kernel, q)
    slack, centring = np.ones_like(q), np.full((count, 1), 0.1)
    for _ in range(NEWTON_STEPS):
        best[unsolved] = shares = q / q.sum(axis=-1, keepdims=True)
        keep = np.log(_multipliers(source, kernel, shares).max(axis=-1)) > gap / 2
        if not keep.any():
            return best
        if not keep.all():
            unsolved, source, kernel, q, price, slack, centring = (
                np.asfortranarray(part[keep])
                for part in (unsolved, source, kernel, q, price, slack, centring)
            )
        q, price, slack, centring = _newton_step(source, kernel, q, price, slack, centring, gap)
    raise ArithmeticError(
        f"the duality gap did not fall to {gap:g} in {NEWTON_STEPS} steps; ask for a wider one"
    )


def _newton_step(
    source: Array, kernel: Array, q: Array, price: Array, slack: Array, centring: Array, gap: float
) -> tuple[Array, Array, Array, Array]:
    """One primal-dual interior-point step towards the conditions for an optimum.

    With all three unknowns positive, these are: price Z = source, kernel' price + slack = 1 and q slack = 0.
    The first and last are relaxed by a barrier, which each step shrinks by the factor `centring`.
    """
    instances, labels = kernel.shape[-2:]
    partition = _times(kernel, q)
    barrier = np.maximum(
        centring * (q * slack).mean(axis=-1, keepdims=True), gap / (10 * (instances + labels))
    )
    target = np.maximum(source, barrier) / partition
    root = kernel * np.sqrt(price / partition)[..., None]
    curvature = root.mT @ root
    diagonal = np.arange(labels)
    # The small ridge keeps the system regular when two labels have the same scores.
    curvature[:, diagonal, diagonal] = curvature[:, diagonal, diagonal] * (1 + 1e-14) + slack / q
    pull = _times(kernel.mT, target) - 1 + barrier / q
    dq = np.asfortranarray(np.linalg.solve(curvature, pull[..., None])[..., 0])
    dprice = target - price * (1 + _times(kernel, dq) / partition)
    dslack = (barrier - slack * dq) / q - slack
    steepest = np.concatenate([dq / q, dprice / price, dslack / slack], axis=-1).min(axis=-1, keepdims=True)
    length = 0.99 / np.maximum(-steepest, 0.99)
    return (
        q + length * dq,
        price + length * dprice,
        slack + length * dslack,
        np.clip((1 - length) ** 2, 0.01, 0.5),
    )
