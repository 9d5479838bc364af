"""Draws cases on every scale, with ends, zeros, ties and near-ties among them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise

import numpy as np

from claimbook.domains.inputs import Covariance, Distribution, Plain
from claimbook.domains.space import Point, Space

PLAIN_NUMBERS = (0, 1, 2, 1 / 2, 3, 4, 1 / 3, 1 / 4, 2 / 3, 3 / 4, 3 / 2, 5, 10, 1 / 10, 100)
# Beyond this many powers of ten between its variances, a covariance is singular as far as floats can tell.
COVARIANCE_DECADES = 3
# How much of a case is made of ends, zeros and plain numbers. Each share is as likely as the others.
WITH_SPECIALS = (0.15, 0.5, 1)
SPECIAL_SHARES = (0, 0, 0, 0, *WITH_SPECIALS)
FAR_EXPONENTS = (400, 1000, 4000)
EDGE_CASES, MOST_HALVINGS = 600, 60
PROBES_DRAWN = 200


def draw(
    space: Space,
    rng: np.random.Generator,
    count: int,
    decades: float,
    hints: Sequence[float],
    special_shares: Sequence[float] = SPECIAL_SHARES,
) -> np.ndarray:
    """Coordinates, a case a row. Sizes run from 10**-decades to 10**decades. `hints` are numbers to try."""
    # Each case has its own spread of scales, and its own share of special values.
    spreads = rng.choice(np.minimum([0, 0, 0, 1, 2, 5, 16, 50, 300], decades), size=(count, 1))
    special = rng.choice(special_shares, size=(count, 1))
    blocks = [_block(input_, space, rng, spreads, special, hints) for input_ in space.inputs]
    return space.clipped(_with_ties(np.hstack(blocks), space, rng))


@cache
def probes(space: Space) -> np.ndarray:
    """Cases that floats put in the domain. They are the same under every seed, so that a proof is too."""
    rows = space.solved(draw(space, np.random.default_rng(0), PROBES_DRAWN, 0, ()))
    inside: np.ndarray = rows[space.violation(rows, space.arrays(rows)) == 0]
    return inside


def draw_plain(space: Space, rng: np.random.Generator, count: int, variety: int) -> np.ndarray:
    """Cases made of ends and of the first few plain numbers."""
    numbers = np.array(PLAIN_NUMBERS[:variety], dtype=float)
    columns = [rng.choice(_specials(low, high, numbers), count) for low, high in _ranges(space)]
    return space.clipped(np.column_stack(columns))


def draw_beyond_floats(space: Space, rng: np.random.Generator, near: Point) -> Point:
    """This point, with some coordinates so large or so near to zero that no float can hold them."""
    point = list(near)
    exponent = int(rng.choice(FAR_EXPONENTS))
    for index in np.flatnonzero(rng.random(space.dimension) < rng.choice([1 / 3, 1])):
        size = Fraction(10) ** exponent
        is_far = [(size, space.high[index] == np.inf), (-size, space.low[index] == -np.inf)]
        if not space.is_integer[index]:
            low, high = space.low[index], space.high[index]
            is_far += [(1 / size, low <= 0 < high), (-1 / size, low < 0 <= high)]
        if choices := [value for value, is_allowed in is_far if is_allowed]:
            point[index] = choices[rng.integers(len(choices))] * int(rng.integers(1, 4))
    return tuple(point)


def towards_the_edge(
    space: Space, rng: np.random.Generator, inside: np.ndarray, outside: np.ndarray
) -> np.ndarray:
    """Cases at all distances from where a condition starts to fail, by halving the way between pairs."""
    inside, outside = rng.choice(inside, EDGE_CASES), rng.choice(outside, EDGE_CASES)
    halvings = rng.integers(3, MOST_HALVINGS + 1, size=EDGE_CASES)
    for done in range(halvings.max()):
        rows = np.flatnonzero(done < halvings)
        middle = space.clipped((inside[rows] + outside[rows]) / 2)
        is_inside = space.violation(middle, space.arrays(middle)) == 0
        inside[rows[is_inside]] = middle[is_inside]
        outside[rows[~is_inside]] = middle[~is_inside]
    return inside


def _ranges(space: Space) -> list[tuple[float, float]]:
    return list(zip(space.low, space.high, strict=True))


def _block(
    input_: Plain,
    space: Space,
    rng: np.random.Generator,
    spreads: np.ndarray,
    special: np.ndarray,
    hints: Sequence[float],
) -> np.ndarray:
    size = len(spreads), len(input_.variables)
    if isinstance(input_, Covariance):
        return _covariance(input_, rng, np.minimum(spreads, COVARIANCE_DECADES / 2), special)
    first = space.columns[input_.name].start
    low, high = space.low[first], space.high[first]
    if isinstance(input_, Distribution):
        values = rng.exponential(size=size) * _power_of_ten(-spreads * rng.random(size))
        specials = np.array([0, 0, 0, 1, 1, 2, 3] if input_.variables[0].low_included else [1, 1, 2, 3])
    else:
        values = _on_every_scale(low, high, rng, spreads, size, whole=input_.range.kind == "integer")
        specials = _specials(low, high, np.array([*PLAIN_NUMBERS, *hints], dtype=float))
        # An open end is approached, no nearer than the scales reach.
        variable = input_.variables[0]
        excluded = [
            end
            for end, included in [(low, variable.low_included), (high, variable.high_included)]
            if not included
        ]
        specials = specials[~np.isin(specials, excluded)]
    if len(specials):
        is_special = rng.random(size) < special
        values[is_special] = rng.choice(specials, is_special.sum())
    return np.asarray(values)


def _power_of_ten(exponents: np.ndarray) -> np.ndarray:
    """Three times as fast as `10 ** exponents`."""
    powers: np.ndarray = np.exp(np.log(10) * exponents)
    return powers


def _on_every_scale(
    low: float,
    high: float,
    rng: np.random.Generator,
    spreads: np.ndarray,
    size: tuple[int, int],
    *,
    whole: bool,
) -> np.ndarray:
    # Half the cases are large or small as a whole, and the rest differ entry by entry.
    shared = rng.random((size[0], 1)) < 0.5
    exponents = np.where(shared, rng.uniform(-1, 1, (size[0], 1)), rng.uniform(-1, 1, size))
    exponents = abs(exponents) if whole else exponents
    sizes = rng.exponential(10 if whole else 1, size=size) * _power_of_ten(spreads * exponents)
    anchors = np.array([end for end in (low, high, 0.0, 0.0) if np.isfinite(end) and low <= end <= high])
    # From each anchor either way, but from an end only inwards.
    anchors, directions = np.repeat(anchors, 2), np.tile([-1.0, 1.0], len(anchors))
    directions[anchors == high], directions[anchors == low] = -1, 1
    chosen = rng.integers(len(anchors), size=size)
    values: np.ndarray = anchors[chosen] + directions[chosen] * sizes
    if np.isfinite(high - low):
        is_uniform: np.ndarray = (spreads == 0) | (values < low) | (values > high)
        return np.where(is_uniform, rng.uniform(low - whole / 2, high + whole / 2, size), values)
    # What went past the one end is reflected in it.
    values = np.where(values < low, 2 * low - values, values)
    return np.where(values > high, 2 * high - values, values)


def _specials(low: float, high: float, numbers: np.ndarray) -> np.ndarray:
    """Those of these numbers and their negatives that are in range, and the ends, which count twice."""
    ends = [end for end in (low, high) if np.isfinite(end)]
    middle = [(low + high) / 2] if len(ends) == 2 and len(numbers) > 2 else []
    candidates = np.concatenate([numbers, -numbers, ends, ends, middle])
    inside: np.ndarray = candidates[(candidates >= low) & (candidates <= high)]
    return inside


def _covariance(
    input_: Covariance, rng: np.random.Generator, spreads: np.ndarray, special: np.ndarray
) -> np.ndarray:
    size = input_.shape[-1]
    rows, columns = np.tril_indices(size)
    shape = len(spreads), len(input_.variables) // len(rows), size, size
    # The Cholesky factor of a correlation matrix, some of whose correlations are zero.
    cholesky = np.tril(rng.normal(size=shape) * (rng.random(shape) >= special[..., None, None]), -1)
    cholesky += np.eye(size) * rng.uniform(0.2, 1, shape) * np.sqrt(size)
    cholesky /= np.linalg.norm(cholesky, axis=-1, keepdims=True)
    low, high = input_.range.low, input_.range.high
    least, most = max(0.0, float(low.value)) if low else 0.0, float(high.value) if high else np.inf
    variances = least + rng.uniform(0.5, 2, shape[:-1]) * 10 ** (
        spreads[..., None] * rng.uniform(-1, 1, shape[:-1])
    )
    if high:
        variances = least + (most - least) * rng.uniform(0.01, 1, shape[:-1])
    cholesky *= np.sqrt(abs(variances))[..., None]
    diagonal = np.diagonal(cholesky, axis1=-2, axis2=-1)[..., None, :]
    factors = np.where(np.eye(size, dtype=bool), diagonal**2, cholesky / diagonal)
    return factors[..., rows, columns].reshape(len(spreads), -1)


def _with_ties(coordinates: np.ndarray, space: Space, rng: np.random.Generator) -> np.ndarray:
    """In some cases coordinates, or whole inputs, are made equal or nearly so."""
    count = len(coordinates)
    inputs = [input_ for input_ in space.inputs if not isinstance(input_, Covariance)]
    is_tieable = np.zeros(space.dimension, dtype=bool)
    for input_ in inputs:
        is_tieable[space.columns[input_.name]] = True
    if is_tieable.sum() < 2:
        return coordinates
    tied = coordinates.copy()
    rows = np.flatnonzero(rng.random(count) < 1 / 4)
    leader = coordinates[rows, rng.choice(np.flatnonzero(is_tieable), len(rows))][:, None]
    follows = rng.random((len(rows), space.dimension)) < rng.choice([0.5, 1], size=(len(rows), 1))
    tied[rows] = np.where(follows & is_tieable, leader, coordinates[rows])
    for earlier, later in pairwise(inputs):
        if earlier.shape and earlier.shape == later.shape:
            rows = np.flatnonzero(rng.random(count) < 0.1)
            tied[rows, space.columns[later.name]] = tied[rows, space.columns[earlier.name]]
    # Two thirds of the ties are then loosened a little.
    looseness = (rng.random(count) < 2 / 3) * _power_of_ten(rng.uniform(-9, 0, count))
    rows, columns = np.nonzero(tied != coordinates)
    loosened = tied[rows, columns] * (1 + looseness[rows] * rng.uniform(-1, 1, len(rows)))
    is_in_range = (loosened > space.low[columns]) & (loosened < space.high[columns])
    is_in_range |= (loosened == 0) & ~space.open_low[columns]
    tied[rows, columns] = np.where(is_in_range, loosened, coordinates[rows, columns])
    return tied
