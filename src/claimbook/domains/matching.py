"""For too many integers: finds the zeros of a sum by listing the values of each half, and matching them.

So a⁵ + b⁵ + c⁵ + d⁵ − e⁵ takes n³ steps, where going through its cases would take n⁵.
"""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.domains import enumerating
from claimbook.domains.space import Space
from claimbook.proving.expressions import Expr, walk

# How many values of a half are listed, if it has one variable, two, or more.
HALF_CASES = (100_000, 1_000_000, 4_000_000)
MOST_MATCHES, MOST_PARTNERS, MOST_SUMS = 100_000, 8, 2
# Values are compared by their last 64 bits, so a match is only a suspect.
MODULUS = 2**64
ARITHMETIC = {"add": np.add, "subtract": np.subtract, "multiply": np.multiply}

# A sign, and an expression.
Term = tuple[int, Expr]


def zeros_within(space: Space, difference: Expr) -> Iterator[np.ndarray]:
    """Cases at which the difference vanishes, or a sum in it whose size or square is taken."""
    inner = [node.arguments[0] for node in walk(difference) if node.operation in ("abs", "power")]
    sums = [each for each in dict.fromkeys([difference, *inner]) if _is_polynomial(each)]
    splits = filter(None, (_halves(_terms(each)) for each in sums if len(_names(each)) == space.dimension))
    for halves, _ in zip(splits, range(MOST_SUMS), strict=False):
        yield _matches(space, *halves)


def _matches(space: Space, left: list[Term], right: list[Term]) -> np.ndarray:
    left_axes, left_values = _listed(space, left)
    right_axes, right_values = _listed(space, [(-sign, term) for sign, term in right])
    if len(left_values) < len(right_values):
        left_axes, left_values, right_axes, right_values = right_axes, right_values, left_axes, left_values
    in_left, in_right = _equal_pairs(left_values, right_values)
    rows = np.empty((len(in_left), space.dimension))
    for axes, places in ((left_axes, in_left), (right_axes, in_right)):
        indices = np.unravel_index(places, [len(axis) for axis in axes.values()])
        for (column, axis), index in zip(axes.items(), indices, strict=True):
            rows[:, column] = axis[index]
    return rows


def _equal_pairs(longer: np.ndarray, shorter: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Their places in each. Values that occur often come first, since the others may be trivial solutions."""
    order = np.argsort(shorter, kind="stable")
    places = np.flatnonzero(np.isin(longer, shorter))
    first, end = (np.searchsorted(shorter[order], longer[places], side) for side in ("left", "right"))
    chosen = np.argsort(first - end, kind="stable")[:MOST_MATCHES]
    partners = first[chosen, None] + np.arange(MOST_PARTNERS)
    is_equal = partners < end[chosen, None]
    return np.repeat(places[chosen], is_equal.sum(axis=1)), order[partners[is_equal]]


def _listed(space: Space, terms: list[Term]) -> tuple[dict[int, np.ndarray], np.ndarray]:
    """The values that its variables take, by column, and the sum for every combination of them."""
    names = _names(*(term for _, term in terms))
    columns = [column for column, variable in enumerate(space.variables) if variable.name in names]
    others = set(range(space.dimension)) - set(columns)
    box = enumerating.smallest_corner(space, HALF_CASES[: len(columns)][-1], fixed=others)
    axes = {column: np.array(sorted(box[column], key=abs), dtype=np.int64) for column in columns}
    grids = np.meshgrid(*(axis.astype(np.uint64) for axis in axes.values()), indexing="ij", sparse=True)
    at = {space.variables[column].name: grid for column, grid in zip(columns, grids, strict=True)}
    total = sum(np.uint64(sign % MODULUS) * _value(term, at) for sign, term in terms)
    return axes, np.ravel(total)


def _value(term: Expr, at: Mapping[str, np.ndarray]) -> Any:
    values: dict[Expr, Any] = {}
    for node in walk(term):
        if isinstance(node.leaf, str):
            values[node] = at[node.leaf]
        elif isinstance(node.leaf, Fraction):
            values[node] = np.uint64(int(node.leaf) % MODULUS)
        else:
            operation = ARITHMETIC.get(node.operation, np.power)
            values[node] = operation(*(values[argument] for argument in node.arguments))
    return values[term]


def _halves(terms: list[Term]) -> tuple[list[Term], list[Term]] | None:
    """Two sums that share no variable, and have about as many each."""
    groups: list[set[str]] = []
    for names in filter(None, (_names(term) for _, term in terms)):
        joined = names.union(*(group for group in groups if group & names))
        groups = [*(group for group in groups if not group & names), joined]
    if len(groups) < 2:
        return None
    count = sum(map(len, groups))
    first = groups.pop(0)
    for group in groups[:-1]:
        if len(first | group) <= math.ceil(count / 2):
            first |= group
    return [each for each in terms if _names(each[1]) & first], [
        each for each in terms if not _names(each[1]) & first
    ]


def _terms(total: Expr) -> list[Term]:
    terms, waiting = [], [(1, total)]
    while waiting:
        sign, node = waiting.pop()
        if node.operation in ("add", "subtract"):
            left, right = node.arguments
            waiting += [(sign if node.operation == "add" else -sign, right), (sign, left)]
        else:
            terms.append((sign, node))
    return terms


def _is_polynomial(expression: Expr) -> bool:
    """With whole coefficients."""
    for node in walk(expression):
        if node.operation == "power":
            exponent = node.arguments[1].leaf
            if not isinstance(exponent, Fraction) or exponent < 0:
                return False
        elif isinstance(node.leaf, Fraction):
            if node.leaf.denominator > 1:
                return False
        elif node.operation not in ("variable", *ARITHMETIC):
            return False
    return True


def _names(*expressions: Expr) -> set[str]:
    return {node.leaf for node in walk(*expressions) if isinstance(node.leaf, str)}
