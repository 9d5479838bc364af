"""The T-maze: one of two arms pays better, and a cue in a third place says which."""

from enum import IntEnum

import numpy as np

from claimbook_models.agent import GenerativeModel
from claimbook_models.probability import normalise


class Place(IntEnum):
    """Where the agent can be. An action is the place that it heads for."""

    CENTRE = 0
    LEFT = 1
    RIGHT = 2
    CUE = 3


class Outcome(IntEnum):
    """What the agent can see."""

    NOTHING = 0
    WIN = 1
    LOSS = 2
    CUE_LEFT = 3
    CUE_RIGHT = 4


def t_maze(
    *, strength: float = 3.0, prior_left: float = 0.52, cue_reliability: float = 0.95, payout: float = 0.9
) -> GenerativeModel:
    """The maze as a generative model. The agent starts at the centre, and cannot leave an arm.

    A state is a place and the side of the better arm, numbered `2 * place + side` with left as 0. On each
    move the better arm wins with probability `payout`, and the other loses with it. The log preferences are
    `strength` for a win, `-strength` for a loss and 0 for the rest, up to a constant.
    """
    sides = 2
    likelihood = np.zeros((len(Place), sides, len(Outcome)))
    for place, outcomes, reliability in [
        (Place.LEFT, [Outcome.WIN, Outcome.LOSS], payout),
        (Place.RIGHT, [Outcome.LOSS, Outcome.WIN], payout),
        (Place.CUE, [Outcome.CUE_LEFT, Outcome.CUE_RIGHT], cue_reliability),
    ]:
        likelihood[place][:, outcomes] = np.where(np.eye(sides), reliability, 1 - reliability)
    likelihood[Place.CENTRE, :, Outcome.NOTHING] = 1

    at = np.eye(len(Place))
    arms = (Place.LEFT, Place.RIGHT)
    moves = np.array([[at[place if place in arms else action] for place in Place] for action in Place])

    utilities = np.zeros(len(Outcome))
    utilities[[Outcome.WIN, Outcome.LOSS]] = strength, -strength
    return GenerativeModel(
        likelihood=likelihood.reshape(-1, len(Outcome)),
        transitions=np.kron(moves, np.eye(sides)).astype(np.float64),
        preferences=normalise(np.exp(utilities)),
        prior=np.outer(at[Place.CENTRE], [prior_left, 1 - prior_left]).ravel(),
    )
