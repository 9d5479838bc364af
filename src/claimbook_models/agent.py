"""A discrete active-inference agent, and its loop: perceive, predict, choose, act, update."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook_models.expected_free_energy import (
    epistemic_value,
    expected_free_energy,
    pragmatic_value,
    predicted_outcomes,
)
from claimbook_models.probability import Array, as_distribution, posterior

Indices: TypeAlias = NDArray[np.intp]
Score: TypeAlias = Callable[[Array, Array, Array], Array]


@dataclass(frozen=True)
class GenerativeModel:
    """A partially observed Markov decision process with preferences, as the arrays usually called A to D."""

    likelihood: Array
    """A: p(o|s), as `[state, outcome]`."""
    transitions: Array
    """B: p(s'|s, u), as `[action, state, next state]`."""
    preferences: Array
    """C: p(o|C)."""
    prior: Array
    """D: p(s) before the first move."""

    def __post_init__(self) -> None:
        shapes = {name: as_distribution(array, name).shape for name, array in vars(self).items()}
        actions, states, outcomes = len(self.transitions), len(self.prior), len(self.preferences)
        if list(shapes.values()) != [(states, outcomes), (actions, states, states), (outcomes,), (states,)]:
            raise ValueError(f"the arrays disagree about the numbers of states and outcomes: {shapes}")


def goal_only(states: Array, likelihood: Array, preferences: Array) -> Array:
    """G without its epistemic term."""
    return -pragmatic_value(states, likelihood, preferences)


def explore_only(states: Array, likelihood: Array, preferences: Array) -> Array:
    """G without its pragmatic term."""
    return -epistemic_value(states, likelihood)


@dataclass(frozen=True)
class Agent:
    """Scores every sequence of `horizon` actions, takes the first action of the best, and plans again.

    A policy's score is the sum of `score` over its steps. Beliefs may carry leading batch axes.
    """

    model: GenerativeModel
    horizon: int = 1
    score: Score = expected_free_energy

    def __post_init__(self) -> None:
        if self.horizon < 1:
            raise ValueError(f"horizon must be at least 1, but is {self.horizon}")

    @property
    def policies(self) -> Indices:
        """Every sequence of actions, as `[policy, step]`."""
        return np.array(list(itertools.product(range(len(self.model.transitions)), repeat=self.horizon)))

    def predict(self, belief: ArrayLike, action: ArrayLike) -> Array:
        """The states expected after `action`."""
        transitions = self.model.transitions[np.asarray(action)]
        states: Array = (as_distribution(belief, "belief")[..., None, :] @ transitions)[..., 0, :]
        return states

    def policy_scores(self, belief: ArrayLike) -> Array:
        """The score of each of `policies`, along the last axis."""
        states = np.asarray(belief, dtype=np.float64)[..., None, :]
        steps = []
        for actions in self.policies.T:
            states = self.predict(states, actions)
            steps.append(self.score(states, self.model.likelihood, self.model.preferences))
        return np.asarray(np.sum(steps, axis=0))

    def choose(self, belief: ArrayLike) -> Indices:
        """The first action of the policy with the lowest score; of equal policies, the earliest."""
        return np.asarray(self.policies[self.policy_scores(belief).argmin(axis=-1), 0])

    def perceive(self, predicted: ArrayLike, outcome: ArrayLike) -> Array:
        """The belief of least free energy after `outcome`, which is the exact posterior."""
        return posterior(predicted, self.model.likelihood.T[np.asarray(outcome)])


class Histories(NamedTuple):
    """Runs of the loop: `actions[run, move]`, `outcomes[run, move]`, and a weight per run, summing to 1."""

    actions: Indices
    outcomes: Indices
    weights: Array


def simulate(agent: Agent, moves: int, *, runs: int, rng: np.random.Generator) -> Histories:
    """Run the loop in a world whose hidden states and outcomes are drawn from the agent's own model."""
    model = agent.model
    actions, outcomes = np.empty((2, runs, moves), dtype=np.intp)
    belief = np.tile(model.prior, (runs, 1))
    state = _draw(belief, rng)
    for move in range(moves):
        action = agent.choose(belief)
        predicted = agent.predict(belief, action)
        state = _draw(model.transitions[action, state], rng)
        outcome = _draw(model.likelihood[state], rng)
        belief = agent.perceive(predicted, outcome)
        actions[:, move], outcomes[:, move] = action, outcome
    return Histories(actions, outcomes, np.full(runs, 1 / runs))


def all_histories(agent: Agent, moves: int) -> Histories:
    """Every run that `simulate` can give, weighted by its exact probability."""
    actions, outcomes = np.empty((2, 1, 0), dtype=np.intp)
    belief, weights = agent.model.prior[None], np.ones(1)
    for _ in range(moves):
        action = agent.choose(belief)
        predicted = agent.predict(belief, action)
        chances = predicted_outcomes(predicted, agent.model.likelihood)
        run, outcome = np.nonzero(chances)
        belief = agent.perceive(predicted[run], outcome)
        weights = weights[run] * chances[run, outcome]
        actions = np.column_stack([actions[run], action[run]])
        outcomes = np.column_stack([outcomes[run], outcome])
    return Histories(actions, outcomes, weights)


def _draw(distributions: Array, rng: np.random.Generator) -> Indices:
    return np.asarray(rng.multinomial(1, distributions).argmax(axis=-1))
