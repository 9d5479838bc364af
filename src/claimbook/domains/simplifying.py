"""Makes a case as plain as it can be while it still shows what it showed."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from claimbook.domains import plainness
from claimbook.domains.inputs import Distribution
from claimbook.domains.space import Point, Space

ROUNDS = 3


def simplify(space: Space, point: Point, still_shows: Callable[[Point], bool], budget: int) -> Point:
    """Asks `still_shows` at most `budget` times."""
    tried = {point}

    def first_that_shows(candidates: Iterator[Point]) -> Point | None:
        for candidate in candidates:
            if len(tried) > budget:
                return None
            if candidate not in tried:
                tried.add(candidate)
                if still_shows(candidate):
                    return candidate
        return None

    for _ in range(ROUNDS):
        before = point
        point = first_that_shows(_all_at_once(space, point)) or point
        for index in range(len(point)):
            point = first_that_shows(_one_changed(point, index)) or point
        if point == before:
            break
    return point


def _all_at_once(space: Space, point: Point) -> Iterator[Point]:
    """Rounded together, also after scaling, since many statements depend on ratios alone."""
    versions = [point, _weights_scaled(space, point)]
    if sizes := [abs(value) for value in point if value]:
        versions += [
            tuple(value / size for value in point) for size in (min(sizes), max(sizes), max(sizes) / 10)
        ]
    candidates = {candidate for version in versions for candidate in plainness.snapped(version)}
    intricacy = plainness.total_intricacy
    plainer = [candidate for candidate in candidates if intricacy(candidate) < intricacy(point)]
    return iter(sorted(plainer, key=lambda candidate: (intricacy(candidate), candidate)))


def _one_changed(point: Point, index: int) -> Iterator[Point]:
    """Together with the coordinates that equal it, since a tie may be the point, and then by itself."""
    for value in plainness.plainer_than(point[index]):
        yield tuple(value if other == point[index] else other for other in point)
        yield (*point[:index], value, *point[index + 1 :])


def _weights_scaled(space: Space, point: Point) -> Point:
    """The same case, with the largest weight of each distribution made ten."""
    scaled = list(point)
    for input_ in space.inputs:
        if isinstance(input_, Distribution):
            columns, size = space.columns[input_.name], input_.shape[-1]
            for start in range(columns.start, columns.stop, size):
                row = point[start : start + size]
                scaled[start : start + size] = [10 * weight / (max(row) or Fraction(1)) for weight in row]
    return tuple(scaled)
