import dataclasses
import math

import numpy as np
import pytest
from scipy.special import entr, rel_entr

from claimbook_models.agent import Agent, GenerativeModel, all_histories, explore_only, goal_only, simulate
from claimbook_models.t_maze import Outcome, Place, t_maze


@pytest.fixture
def model():
    rng = np.random.default_rng(0)
    return GenerativeModel(
        likelihood=rng.dirichlet(np.ones(3), 4),
        transitions=rng.dirichlet(np.ones(4), (2, 4)),
        preferences=rng.dirichlet(np.ones(3)),
        prior=rng.dirichlet(np.ones(4)),
    )


def test_policy_scores_match_a_plain_loop(model):
    agent = Agent(model, horizon=3)
    assert len({tuple(policy) for policy in agent.policies}) == 8
    for policy, score in zip(agent.policies, agent.policy_scores(model.prior), strict=True):
        states, total = model.prior, 0
        for action in policy:
            states = states @ model.transitions[action]
            total += rel_entr(states @ model.likelihood, model.preferences).sum()
            total += states @ entr(model.likelihood).sum(axis=1)
        assert score == pytest.approx(total)


def test_histories_are_weighted_as_by_the_forward_algorithm(model):
    histories = all_histories(Agent(model, horizon=2), 3)
    assert len(histories.weights) == 27
    for actions, outcomes, weight in zip(*histories, strict=True):
        forward = model.prior
        for action, outcome in zip(actions, outcomes, strict=True):
            forward = (forward @ model.transitions[action]) * model.likelihood[:, outcome]
        assert weight == pytest.approx(forward.sum())


def test_sampled_runs_follow_the_exact_law(model):
    exact = all_histories(Agent(model), 2)
    sampled = simulate(Agent(model), 2, runs=20_000, rng=np.random.default_rng(0))
    for actions, outcomes, weight in zip(*exact, strict=True):
        same = (sampled.outcomes == outcomes).all(axis=1)
        assert (sampled.actions[same] == actions).all()
        assert sampled.weights[same].sum() == pytest.approx(weight, abs=5 * math.sqrt(weight / 20_000))


def test_only_a_longer_horizon_sees_a_goal_two_steps_away():
    stay, advance = np.eye(3), np.eye(3)[[1, 2, 2]]
    corridor = GenerativeModel(
        np.eye(3), np.array([stay, advance]), np.array([0.09, 0.01, 0.9]), np.eye(3)[0]
    )
    assert [Agent(corridor, horizon).choose(corridor.prior) for horizon in (1, 2)] == [0, 1]


def test_first_moves_in_the_maze():
    maze = t_maze()
    agents = Agent(maze), Agent(maze, score=goal_only), Agent(maze, score=explore_only)
    assert [agent.choose(maze.prior) for agent in agents] == [Place.CUE, Place.LEFT, Place.CUE]


def test_the_agent_follows_the_cue_and_cannot_leave_the_arm():
    histories = all_histories(Agent(t_maze()), 3)
    said_left = histories.outcomes[:, 0] == Outcome.CUE_LEFT
    assert (histories.actions[:, 1] == np.where(said_left, Place.LEFT, Place.RIGHT)).all()
    assert np.isin(histories.outcomes[:, 1:], [Outcome.WIN, Outcome.LOSS]).all()


def test_the_cue_is_skipped_from_the_strength_that_the_closed_form_gives():
    def gain(reliability):
        seen = 0.52 * reliability + 0.48 * (1 - reliability)
        return entr([seen, 1 - seen]).sum() - entr([reliability, 1 - reliability]).sum()

    switch = (gain(0.95) - gain(0.9)) / (0.8 * 0.04)
    assert switch == pytest.approx(3.95, abs=0.005)
    mazes = t_maze(strength=switch - 1e-6), t_maze(strength=switch + 1e-6)
    assert [Agent(maze).choose(maze.prior) for maze in mazes] == [Place.CUE, Place.LEFT]


def test_bad_input_is_named(model):
    with pytest.raises(ValueError, match="disagree about the numbers"):
        dataclasses.replace(model, prior=np.array([0.5, 0.5]))
    with pytest.raises(ValueError, match="likelihood is not a distribution"):
        dataclasses.replace(model, likelihood=model.likelihood.T)
    with pytest.raises(ValueError, match="horizon"):
        Agent(model, horizon=0)
