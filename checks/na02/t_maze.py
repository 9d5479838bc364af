"""Why G holds two terms: agents with one term, or with both, in a T-maze."""

import numpy as np

from claimbook import Cases, Figure, control
from claimbook_models.agent import Agent, all_histories, explore_only, goal_only, simulate
from claimbook_models.expected_free_energy import expected_free_energy
from claimbook_models.t_maze import Outcome, Place, t_maze

MOVES = 6
HORIZONS = [1, 2, 3]


def chance_of_winning(histories):
    """The chance that the last move wins."""
    return histories.weights @ (histories.outcomes[:, -1] == Outcome.WIN)


def chance_of_arriving(histories):
    """The chance that the last move is spent in an arm."""
    return histories.weights @ np.isin(histories.outcomes[:, -1], [Outcome.WIN, Outcome.LOSS])


def looks_at_the_cue(histories):
    """The mean number of moves spent at the cue."""
    return histories.weights @ np.isin(histories.outcomes, [Outcome.CUE_LEFT, Outcome.CUE_RIGHT]).sum(axis=-1)


def by_horizon(measure, score, **maze):
    """`measure` of the whole tree of outcomes, for agents that plan one, two and three moves ahead."""
    agents = [Agent(t_maze(**maze), horizon, score) for horizon in HORIZONS]
    return np.array([measure(all_histories(agent, MOVES)) for agent in agents])


@control("both terms kept", score=expected_free_energy)
def without_epistemic_value(rng, score=goal_only):
    """Enumerate every run of the goal-only agent and of the full one. Sample runs too, as a second route."""
    wins, full = by_horizon(chance_of_winning, score), by_horizon(chance_of_winning, expected_free_energy)
    sampled = [
        chance_of_winning(simulate(Agent(t_maze(), score=each), MOVES, runs=2000, rng=rng))
        for each in (score, expected_free_energy)
    ]
    return {
        "looks at the cue": Cases(by_horizon(looks_at_the_cue, score), horizon=HORIZONS),
        "chance of winning": Cases(wins, horizon=HORIZONS),
        "shortfall from the full agent": Cases(full - wins, horizon=HORIZONS),
        "sampled less exact chance": Cases(
            np.subtract(sampled, [wins[0], full[0]]), agent=["tested", "full"]
        ),
    }


@control("both terms kept", score=expected_free_energy)
@control("any maze, such as one whose cue is right 8 times in 10", cue_reliability=0.8)
def without_pragmatic_value(score=explore_only, cue_reliability=0.95):
    """Enumerate every run of six moves of the explore-only agent."""
    looks = by_horizon(looks_at_the_cue, score, cue_reliability=cue_reliability)
    arrivals = by_horizon(chance_of_arriving, score, cue_reliability=cue_reliability)
    return {
        "looks at the cue": Cases(looks, horizon=HORIZONS),
        "chance of reaching an arm": Cases(arrivals, horizon=HORIZONS),
    }


@control("a guarantee for sharp preferences too", strengths=(1, 2, 3, 6, 20))
@control("epistemic term dropped", score=goal_only)
@control("pragmatic term dropped", score=explore_only)
def with_both_terms(score=expected_free_energy, strengths=(1, 2, 3)):
    """Enumerate every run of the full agent, in mazes where each agent with one term fails."""
    runs = [all_histories(Agent(t_maze(strength=c), score=score), MOVES) for c in strengths]
    looks_first = [run.weights @ (run.actions[:, 0] == Place.CUE) for run in runs]

    def draw(axes):
        sweep = np.linspace(0.25, 8, 32)
        for label, each, style in [
            ("both terms", expected_free_energy, "o"),
            ("goal only", goal_only, "--"),
            ("explore only", explore_only, ":"),
        ]:
            agents = (Agent(t_maze(strength=c), score=each) for c in sweep)
            axes.plot(sweep, [chance_of_winning(all_histories(a, MOVES)) for a in agents], style, label=label)
        axes.set(xlabel="strength of the preferences, c (nats)", ylabel="chance of winning", ylim=(-0.05, 1))
        axes.legend()

    return {
        "chance of looking first": Cases(looks_first, strength=strengths),
        "chance of reaching an arm": Cases([chance_of_arriving(run) for run in runs], strength=strengths),
        "sweep": Figure(
            "With both terms the agent beats either one alone, until its preferences grow sharp.", draw
        ),
    }
