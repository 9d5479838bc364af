"""For too many integers: goes through all coordinates but one, and lets an optimiser choose that one."""

from collections.abc import Iterator

import numpy as np

from claimbook.domains import enumerating
from claimbook.domains.sampling import Sampler, margins_of
from claimbook.model.studies import Goal

LINES = 20_000
MAX_COORDINATES = 3
# A line is first tried at distances from its start that grow by this factor, up to the largest.
GROWTH, FURTHEST = 3, 10**12


def worst_on_lines(sampler: Sampler, goal: Goal) -> Iterator[np.ndarray]:
    """Cases either side of each line's lowest margin. Only for a formula, which also takes reals."""
    space = sampler.space
    for index in range(space.dimension)[-MAX_COORDINATES:] if space.dimension > 1 else ():
        box = enumerating.smallest_corner(space, LINES, fixed=[index])
        for rows in enumerating.chunks(box):
            lowest = _lowest(sampler, goal, rows, index)
            for rounded in (np.floor(lowest), np.ceil(lowest)):
                rows[:, index] = rounded
                yield space.clipped(rows)


def _lowest(sampler: Sampler, goal: Goal, rows: np.ndarray, index: int) -> np.ndarray:
    from scipy.optimize.elementwise import find_minimum

    def margin(values: np.ndarray, lines: np.ndarray) -> np.ndarray:
        cases = rows[lines.astype(int)]
        cases[:, index] = values
        margins, _ = margins_of(sampler.values(cases)[goal.name], goal.bounds)
        return np.asarray(np.fmin(margins.absolute, np.finfo(float).max))

    low, high = sampler.space.low[index], sampler.space.high[index]
    distances = np.geomspace(1, FURTHEST, round(np.log(FURTHEST) / np.log(GROWTH)))
    stops = np.unique(
        np.clip(np.clip(0, low, high) + np.concatenate([-distances, [0], distances]), low, high)
    )
    if len(stops) < 3:
        return np.full(len(rows), stops[0])
    lines = np.arange(len(rows))
    best = np.argmin([margin(np.full(len(rows), stop), lines) for stop in stops], axis=0)
    middle = np.clip(best, 1, len(stops) - 2)
    bracket = stops[middle - 1], stops[middle], stops[middle + 1]
    found = find_minimum(margin, bracket, args=(lines,), tolerances={"xatol": 0.25, "xrtol": 0}, maxiter=60)
    return np.asarray(np.where(np.isfinite(found.x), found.x, stops[best]))
