"""Tries to prove a goal over one space, by running the subject on symbols."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import numpy as np

from claimbook.domains import drawing, plainness
from claimbook.domains.exact import MAX_SYMBOLS, Exact, Part, entry_meets, relations
from claimbook.domains.inputs import Plain
from claimbook.domains.space import Space
from claimbook.domains.subjects import Entry
from claimbook.model.studies import Bounds, Goal
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.evaluating import value_at
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.prover import prove
from claimbook.proving.statements import GaveUp, Undefined, Variable

# A check that treats the end of a range apart is proved at and between the ends, in at most so many parts.
MAX_PARTS = 27
# So many cases with a zero are tried before a proof that covers zeros is attempted.
PROBES = 20


class Proved(NamedTuple):
    methods: tuple[str, ...]
    # The arrays whose zero entries it does not cover.
    positive: tuple[str, ...] = ()


def prove_over(exact: Exact, goal: Goal) -> Proved:
    """Raises `GaveUp`."""
    exact.require_usable(MAX_SYMBOLS)
    try:
        if isinstance(exact.trace, GaveUp):
            raise exact.trace
        if not exact.subject.is_formula and _arrays_with_zeros(exact.space):
            _require_defined_at_some_zeros(exact.space, exact.trace[goal.name])
        return Proved(_prove_part(exact.part(tuple(exact.space.variables)), goal))
    except GaveUp:
        if exact.subject.is_formula or not _has_ends_to_part_with(exact):
            raise
    space = exact.space
    methods: list[str] = []
    for coordinates in _parts(space):
        methods += _prove_part(exact.part(coordinates), goal)
    return Proved(tuple(dict.fromkeys(methods)), _arrays_with_zeros(space))


def _require_defined_at_some_zeros(space: Space, entries: list[Entry]) -> None:
    """One case with log(0) rules out a proof that covers zeros, which is slow to fail by itself."""
    rows = drawing.probes(space)
    values = [entry.value for entry in entries if isinstance(entry.value, Expr)]
    for point in map(plainness.as_point, rows[~rows.all(axis=1)][:PROBES]):
        at = space.values_at(point)
        try:
            for value in values:
                with suppress(GaveUp):
                    value_at(value, at, bits=64)
        except Undefined as reason:
            if space.exactly(point) is not None:
                raise GaveUp(f"it may be undefined: {reason}") from None


def _prove_part(part: Part, goal: Goal) -> tuple[str, ...]:
    methods: list[str] = []
    for entry in dict.fromkeys(part.entries[goal.name]):
        if not isinstance(entry.value, Expr):
            if not entry_meets(entry, goal.bounds, {}):
                raise GaveUp("the measurement is infinite")
            continue
        try:
            methods += _prove_within(entry, entry.value, goal, part.workings)
        except Undefined as reason:
            raise GaveUp(f"it may be undefined: {reason}") from None
        finally:
            part.workings.are_second_hand = True
    return tuple(dict.fromkeys(methods))


def _prove_within(entry: Entry, value: Expr, goal: Goal, workings: Workings) -> list[str]:
    """Without the tolerance if possible, since that is there for rounding and only gets in the way."""

    def within(bounds: Bounds) -> list[str]:
        # A certificate says that the value is not negative, so it speaks only to a lower bound.
        certificate = None if bounds.high else entry.certificate
        return [prove(relation, workings, certificate).method for relation in relations(value, bounds)]

    try:
        return within(goal.ideal)
    except GaveUp:
        if goal.ideal != goal.bounds:
            with suppress(GaveUp):
                return within(goal.bounds)
        raise


def _arrays_with_zeros(space: Space) -> tuple[str, ...]:
    return tuple(input_.name for input_ in space.inputs if _may_hold_zeros(input_))


def _may_hold_zeros(input_: Plain) -> bool:
    """Whether it is an array whose entries start at zero. A distribution's weights do, whatever its floor."""
    first, low = input_.variables[0], input_.range.low
    has_a_floor = low is not None and low.value > 0
    starts_at_zero = first.low == 0 and first.low_included and not first.integer
    return bool(input_.shape) and starts_at_zero and not has_a_floor


def _has_a_positive_case(space: Space) -> bool:
    """Conditions may allow none, and then a proof for positive entries would be of nothing."""
    rows = drawing.probes(space)
    if not len(rows):
        return False
    arrays = space.arrays(rows)
    is_positive = np.ones(len(rows), dtype=bool)
    for name in _arrays_with_zeros(space):
        is_positive &= arrays[name].reshape(len(rows), -1).min(axis=1) > 0
    return bool(is_positive.any())


def _has_ends_to_part_with(exact: Exact) -> bool:
    if _arrays_with_zeros(exact.space):
        return not exact.space.conditions or _has_a_positive_case(exact.space)
    return isinstance(exact.trace, GaveUp) and len(list(_parts(exact.space))) > 1


def _parts(space: Space) -> Iterator[tuple[Expr | Variable, ...]]:
    """Coordinates for the inside of each range and for each end of a single number's."""
    choices: list[list[Variable | Expr]] = []
    count = 1
    for input_ in space.inputs:
        for whole in input_.variables:
            ends = [
                end
                for end, included in [(whole.low, whole.low_included), (whole.high, whole.high_included)]
                if included and end is not None
            ]
            if input_.shape:
                choices.append([whole._replace(low_included=False) if _may_hold_zeros(input_) else whole])
            elif whole.integer or whole.low == whole.high or count * (1 + len(ends)) > MAX_PARTS:
                choices.append([whole])
            else:
                choices.append(
                    [whole._replace(low_included=False, high_included=False), *map(rational, ends)]
                )
                count *= 1 + len(ends)
    return product(*choices)
