"""Goes through every case of a space of integers, or of its smallest corner."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
from flint import ctx, fmpq

from claimbook.domains.space import Space
from claimbook.proving.arithmetic import OPERATIONS, exact, settled
from claimbook.proving.evaluating import PRECISIONS, value_at
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import GaveUp, Relation, Undefined

# The numbers of a chunk of cases are held in memory at once.
CHUNK_NUMBERS = 400_000
# NumPy does these on whole arrays of fractions and balls, several times as fast as the rest.
QUICK_OPERATIONS: dict[str, Any] = {"add": np.add, "subtract": np.subtract, "multiply": np.multiply}
SLOW_COST = 8
# Floats hold every integer up to this.
LARGEST = 2**53


def case_count(space: Space) -> float:
    """Before any condition. Infinite unless every coordinate is an integer with two ends."""
    ends = np.concatenate([space.low, space.high])
    if not space.is_integer.all() or not (abs(ends) < LARGEST).all():
        return math.inf
    return float(np.prod(np.maximum(0, space.high - space.low + 1)))


def smallest_corner(space: Space, most: int, *, fixed: Collection[int] = ()) -> list[range]:
    """For each coordinate the values nearest to zero, which together give at most so many cases."""
    widths = np.maximum(0, space.high - space.low + 1)
    widths[list(fixed)] = 1
    corner = [range(0)] * space.dimension
    left = float(most)
    # The narrow ranges first, since they leave room for the others.
    for done, index in enumerate(np.argsort(widths, kind="stable")):
        width = int(min(widths[index], max(1, left ** (1 / (space.dimension - done)) + 1e-9)))
        left /= max(1, width)
        start = int(np.clip(-(width // 2), space.low[index], space.high[index] - width + 1))
        corner[index] = range(start, start + width)
    return corner


def whole(space: Space) -> list[range]:
    return [range(int(low), int(high) + 1) for low, high in zip(space.low, space.high, strict=True)]


def chunks(box: list[range]) -> Iterator[np.ndarray]:
    """The cases of the box as rows of floats, the smaller numbers first."""
    axes = [np.array(sorted(axis, key=abs), dtype=float) for axis in box]
    total, size = math.prod(map(len, axes)), CHUNK_NUMBERS // max(1, len(axes))
    for start in range(0, total, size):
        indices = np.arange(start, min(total, start + size))
        rows = np.empty((len(indices), len(axes)))
        for column in reversed(range(len(axes))):
            indices, position = np.divmod(indices, len(axes[column]))
            rows[:, column] = axes[column][position]
        yield rows


def cost(relations: list[Relation]) -> int:
    """The steps that `surely` takes for each case."""
    dependence = _dependence(*(relation.expression for relation in relations))
    joint = [node for node, names in dependence.items() if len(names) > 1]
    if not joint:
        joint = [node for node, names in dependence.items() if names]
    return 2 + sum(1 if node.operation in QUICK_OPERATIONS else SLOW_COST for node in joint)


def surely(relation: Relation, columns: Mapping[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """For each case, whether the relation surely holds and whether it surely fails. Both may be false."""
    count = len(next(iter(columns.values())))
    try:
        with ctx.workprec(PRECISIONS[0]):
            values = _values(relation.expression, columns)
    except (Undefined, GaveUp):
        return np.zeros(count, dtype=bool), np.zeros(count, dtype=bool)
    values = np.broadcast_to(np.asarray(values, dtype=object), count)
    positive, zero, negative = values > fmpq(0), values == fmpq(0), values < fmpq(0)
    if relation.sign == "==":
        return zero, positive | negative
    return (positive, zero | negative) if relation.sign == ">" else (positive | zero, negative)


def _values(expression: Expr, columns: Mapping[str, np.ndarray]) -> Any:
    """A part that depends on one variable is worked out once for each of that variable's values."""
    distinct = {name: np.unique(column, return_inverse=True) for name, column in columns.items()}
    dependence = _dependence(expression)
    values: dict[Expr, Any] = {}

    def for_each_case(node: Expr) -> Any:
        if len(dependence[node]) != 1:
            return values[node]
        [name] = dependence[node]
        return values[node][distinct[name][1]]

    for node, names in dependence.items():
        if not names:
            value = value_at(node)
            values[node] = np.array(value if hasattr(value, "mid") else exact(value), dtype=object)
        elif isinstance(node.leaf, str):
            values[node] = np.array([fmpq(int(value)) for value in distinct[node.leaf][0]], dtype=object)
        else:
            arguments = [for_each_case(a) if len(names) > 1 else values[a] for a in node.arguments]
            values[node] = _operation(node)(*arguments)
    return for_each_case(expression)


def _operation(node: Expr) -> Any:
    if quick := QUICK_OPERATIONS.get(node.operation):
        return quick
    function = OPERATIONS[node.operation]
    return np.frompyfunc(lambda *arguments: settled(function(*arguments)), len(node.arguments), 1)


def _dependence(*expressions: Expr) -> dict[Expr, frozenset[str]]:
    """The variables in each part, with a part after its arguments."""
    names: dict[Expr, frozenset[str]] = {}
    for node in walk(*expressions):
        own = [node.leaf] if isinstance(node.leaf, str) else []
        names[node] = frozenset(own).union(*(names[argument] for argument in node.arguments))
    return names
