"""EM and its variants, with the state kept after every sub-step."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from claimbook_models.mixtures.gaussian import GaussianMixture
from claimbook_models.mixtures.state import State
from claimbook_models.probability import Array

StepName = Literal["E", "M1", "M2"]


class Step(NamedTuple):
    """A sub-step, and the state that it left."""

    name: StepName
    state: State


@dataclass(frozen=True)
class Trace:
    """The sub-steps of a fit, in order."""

    steps: list[Step]

    @property
    def final(self) -> State:
        """The state after the last sub-step."""
        return self.steps[-1].state

    def after(self, name: StepName | None = None) -> State:
        """The states after each sub-step of this name, or after all, as one state with a new first axis."""
        states = [step.state for step in self.steps if name in (None, step.name)]
        if not states:
            raise ValueError(f"this trace has no sub-step named {name!r}")
        # A field that starts without the batch's leading axes gains them at its first update.
        columns = ([getattr(state, field.name) for state in states] for field in fields(State))
        batch = np.broadcast_shapes(self.final.marginal.shape[:-1], self.final.log_likelihoods.shape[:-2])
        return State(
            *(_stack(column, batch, axes) for column, axes in zip(columns, (1, 2, 1, 2), strict=True))
        )


def en(state: State, repeats: int) -> Trace:
    """The En algorithm: alternate the E-step and the weight update, and leave the likelihoods alone."""
    require_count(repeats=repeats)
    steps = []
    for _ in range(repeats):
        expected = state.e_step()
        state = expected.m1_step()
        steps += [Step("E", expected), Step("M1", state)]
    return Trace(steps)


def em(
    points: ArrayLike, source: ArrayLike, start: GaussianMixture, iterations: int, *, repeats: int = 1
) -> Trace:
    """Fit Gaussians to `source` by EM, or by EnM: `repeats` rounds of En before each component update."""
    require_count(iterations=iterations)
    x = np.asarray(points, dtype=np.float64)
    state, steps = start.state(x, source), []
    for _ in range(iterations):
        steps += en(state, repeats).steps
        state = _refit(x, steps[-1].state)
        steps.append(Step("M2", state))
    return Trace(steps)


def incremental_em(
    points: ArrayLike, source: ArrayLike, start: GaussianMixture, passes: int, *, blocks: int
) -> Trace:
    """Neal and Hinton's variant: an E-step renews the channel on one of `blocks` interleaved sets of x."""
    require_count(passes=passes, blocks=blocks)
    x = np.asarray(points, dtype=np.float64)
    state, steps = start.state(x, source), []
    for rows in passes * [np.arange(len(x)) % blocks == block for block in range(blocks)]:
        expected = state.e_step(rows)
        weighted = expected.m1_step()
        state = _refit(x, weighted)
        steps += [Step("E", expected), Step("M1", weighted), Step("M2", state)]
    return Trace(steps)


def require_count(**counts: int) -> None:
    """Refuse a number of rounds that would leave a trace empty."""
    for name, count in counts.items():
        if count < 1:
            raise ValueError(f"{name} must be at least 1, not {count}")


def _refit(points: Array, state: State) -> State:
    model = GaussianMixture.matching(points, state.posteriors, state.weights)
    return replace(state, log_likelihoods=model.log_likelihoods(points))


def _stack(arrays: list[Array], batch: tuple[int, ...], axes: int) -> Array:
    stacked = np.empty((len(arrays), *batch, *arrays[-1].shape[-axes:]))
    for index, array in enumerate(arrays):
        stacked[index] = array
    return stacked
