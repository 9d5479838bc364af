"""Looks for the worst case with SciPy's optimisers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np

from claimbook.domains import plainness
from claimbook.domains.drawing import COVARIANCE_DECADES
from claimbook.domains.inputs import Covariance, Distribution
from claimbook.domains.sampling import Sample, Sampler
from claimbook.domains.space import Point, Space
from claimbook.model.studies import Goal

Margin = Literal["absolute", "relative"]

# Any case in the domain scores below this, since margins are compressed by arcsinh.
OUTSIDE = 1000.0
# In the unit cube.
GRADIENT_STEP = 1e-7
# Central differences cost twice as much. With more coordinates no descent gets so close that they pay.
MOST_CENTRAL = 30
# Margins that all lie within this of one another, and within the tolerance, differ by rounding alone.
NOISE = 1e-11
ZERO_SHARE = 0.3
DESCENT_CALLS = 60
# What it costs to start one, in calls.
STARTING_CALLS = 6


class Spent(Exception):
    """Ends an optimiser's run."""


class Effort(NamedTuple):
    population: int
    generations: int
    # How often the descents of one scale and margin may call the subject.
    descent_calls: int


class Scale:
    """Maps the unit cube onto a space: evenly near the origin or an end, and logarithmically away from it."""

    def __init__(self, space: Space, decades: float, zeros: Sequence[int] = ()) -> None:
        """Each coordinate among `zeros` is zero over a whole share of the cube, and not just at its face."""
        self.space, self.zeros = space, list(zeros)
        reach = np.full(space.dimension, 10.0**decades)
        low, high = space.low.copy(), space.high.copy()
        for input_ in space.inputs:
            columns = space.columns[input_.name]
            if isinstance(input_, Distribution):
                high[columns] = 1
            elif isinstance(input_, Covariance):
                # Larger factors would make the matrix singular as far as floats can tell.
                is_diagonal, spread = low[columns] == 0, 10 ** min(decades, COVARIANCE_DECADES / 2)
                low[columns] = np.where(is_diagonal, 1 / spread, -4 / input_.shape[-1])
                high[columns] = np.where(is_diagonal, spread, 4 / input_.shape[-1])
        self.origin = np.clip(0, low, high)
        low = np.where(np.isinf(low), self.origin - reach, low)
        high = np.where(np.isinf(high), self.origin + reach, high)
        self.unit = np.where(decades <= 1, high - low, np.minimum(1, high - low) / reach)
        self.unit = np.where(space.is_integer & (decades > 1), 1, np.maximum(self.unit, 1e-300))
        # An open end is kept at a distance, as in the draws.
        low = np.where(space.open_low, np.maximum(low, space.low + self.unit * 1e-6), low)
        high = np.where(space.open_high, np.minimum(high, space.high - self.unit * 1e-6), high)
        self.start = self._stretched(low)
        self.width = self._stretched(high) - self.start

    def _stretched(self, coordinates: np.ndarray) -> np.ndarray:
        stretched: np.ndarray = np.arcsinh(np.clip((coordinates - self.origin) / self.unit, -1e307, 1e307))
        return stretched

    def to_space(self, cube: np.ndarray) -> np.ndarray:
        cube = cube.copy()
        cube[..., self.zeros] = (cube[..., self.zeros] - ZERO_SHARE) / (1 - ZERO_SHARE)
        return self.space.clipped(self.origin + self.unit * np.sinh(self.start + cube * self.width))

    def to_cube(self, coordinates: np.ndarray) -> np.ndarray:
        cube: np.ndarray = np.clip(
            np.nan_to_num((self._stretched(coordinates) - self.start) / self.width), 0, 1
        )
        moved = cube[..., self.zeros]
        cube[..., self.zeros] = np.where(moved > 0, ZERO_SHARE + moved * (1 - ZERO_SHARE), ZERO_SHARE / 2)
        return cube


def scores(sample: Sample, goal: Goal, margin: Margin) -> np.ndarray:
    """Lower is worse for the claim. A case outside the domain is drawn towards it."""
    compressed = np.arcsinh(np.clip(getattr(sample.margins[goal.name], margin), -1e300, 1e300))
    inside: np.ndarray = np.fmin(compressed, OUTSIDE)
    return np.where(sample.violation > 0, OUTSIDE + sample.violation, inside)


class Search:
    """On one scale and one margin. Each case goes through the sampler, which keeps the suspects."""

    def __init__(
        self, sampler: Sampler, goal: Goal, scale: Scale, margin: Margin, rng: np.random.Generator
    ) -> None:
        self.sampler, self.goal, self.scale, self.margin, self.rng = sampler, goal, scale, margin, rng
        self.dimension = scale.space.dimension
        self._best = np.inf, np.full(self.dimension, 0.5)
        self._calls_left = 0
        # Of the scores of all the cases so far that could miss.
        self._lowest, self._highest = np.inf, -np.inf

    def runs(self, drawn: Sample, effort: Effort) -> Iterator[np.ndarray]:
        """Yields the worst case of each run."""
        order = np.argsort(scores(drawn, self.goal, self.margin), kind="stable")
        # The worst draws are often mere ties, so the starts are spread over the worse half.
        ranks = np.geomspace(1, max(1, len(order) // 2), effort.population // 2).astype(int) - 1
        promising = self.scale.to_cube(drawn.coordinates[order[ranks]])
        random = self.rng.random((effort.population - len(promising), self.dimension))
        evolved = self._run(effort.generations + 1, self._evolve, np.vstack([promising, random]))
        yield self.scale.to_space(evolved)
        if self.scale.space.is_integer.all() or self._is_level():
            return
        calls, start = effort.descent_calls, evolved
        while calls > 0:
            allowed = min(calls, DESCENT_CALLS + 2 * self.dimension)
            yield self.scale.to_space(self._run(allowed, self._descend, start))
            calls -= allowed - self._calls_left + STARTING_CALLS
            start = (
                self.rng.choice(promising) if self.rng.random() < 1 / 3 else self.rng.random(self.dimension)
            )

    def _is_level(self) -> bool:
        """Whether the margins differ by rounding alone, as an identity's do. No descent can follow that."""
        return self.margin == "absolute" and 0 <= self._highest - self._lowest < min(self.goal.slack, NOISE)

    def _run(self, calls: int, optimise: Callable[[np.ndarray], None], start: np.ndarray) -> np.ndarray:
        self._calls_left, self._best = calls, (np.inf, self._best[1])
        with suppress(Spent):
            optimise(start)
        return self._best[1]

    def _score(self, cube: np.ndarray) -> np.ndarray:
        if self._calls_left <= 0:
            raise Spent
        self._calls_left -= 1
        coordinates = self.scale.to_space(cube)
        found = scores(self.sampler.run(coordinates), self.goal, self.margin)
        if self.scale.zeros:
            # A case without a zero is proved, and would only lead the search astray.
            found += OUTSIDE * coordinates[:, self.scale.zeros].all(axis=1)
        inside = found[found < OUTSIDE / 2]
        self._lowest, self._highest = inside.min(initial=self._lowest), inside.max(initial=self._highest)
        if found.min() < self._best[0]:
            self._best = found.min(), cube[found.argmin()].copy()
        return found

    def _evolve(self, population: np.ndarray) -> None:
        from scipy.optimize import differential_evolution

        differential_evolution(
            lambda columns: self._score(columns.T),
            [(0, 1)] * self.dimension,
            init=population,
            maxiter=self._calls_left - 1,
            recombination=0.9,
            tol=0,
            polish=False,
            vectorized=True,
            updating="deferred",
            rng=self.rng,
        )

    def _descend(self, start: np.ndarray) -> None:
        from scipy.optimize import minimize

        def score_and_gradient(cube: np.ndarray) -> tuple[float, np.ndarray]:
            """By differences, in one call of the subject."""
            steps = GRADIENT_STEP * np.eye(self.dimension)
            above, below = np.minimum(cube + steps, 1), np.maximum(cube - steps, 0)
            if self.dimension > MOST_CENTRAL:
                moved = np.where(cube < 0.5, above, below)
                found = self._score(np.vstack([cube, moved]))
                return found[0], (found[1:] - found[0]) / np.diagonal(moved - cube)
            found = self._score(np.vstack([cube, above, below]))
            at_above, at_below = np.split(found[1:], 2)
            return found[0], (at_above - at_below) / np.diagonal(above - below)

        bounds = [(0, 1)] * self.dimension
        minimize(
            score_and_gradient,
            start,
            jac=True,
            method="L-BFGS-B",
            bounds=bounds,
            options={"ftol": 1e-15, "gtol": 0},
        )


def polish(space: Space, start: np.ndarray, score: Callable[[Point], float], calls: int) -> Point:
    """A descent on a score that is worked out without rounding, for what lies below floats' notice."""
    from scipy.optimize import minimize

    def as_point(coordinates: np.ndarray) -> Point:
        return tuple(map(Fraction, space.clipped(coordinates).tolist()))

    options = {"maxfev": calls, "xatol": 0, "fatol": 0, "adaptive": space.dimension > 2}
    found = minimize(
        lambda coordinates: score(as_point(coordinates)), start, method="Nelder-Mead", options=options
    )
    return plainness.as_point(space.clipped(found.x))
