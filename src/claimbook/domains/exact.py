"""Runs a subject on one case without rounding: in fractions, or in balls where those do not serve."""

import math
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from flint import arb, ctx, fmpq

from claimbook.domains import plainness, truncation
from claimbook.domains.inputs import beyond
from claimbook.domains.irrationals import Irrational
from claimbook.domains.space import Point, Space
from claimbook.domains.subjects import Arrays, Entry, Rounded, Subject
from claimbook.model.receipts import Real
from claimbook.model.studies import Bounds, Goal
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.evaluating import PRECISIONS, as_fraction, holds_at, value_at
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.prover import prove
from claimbook.proving.statements import GaveUp, Region, Relation, Undefined, Variable

# With more coordinates than these a subject is not run on symbols, and not on exact numbers.
MAX_SYMBOLS = 300
MAX_EXACT = 5000
# Running a subject again for each case costs about this many times as much as evaluating its trace.
RERUN_COST = 10
RUNS_KEPT = 256
TIES_TRIED = 4
MOST_REFUSALS = 3
IS_RANDOM = "the check draws random numbers of its own"
# A value beyond two to this power is reported as infinite.
LARGEST_EXPONENT = 10_000


class NoValue(GaveUp):
    """A check ran on exact numbers, but what it returned cannot be worked out at this case."""


class Reading(NamedTuple):
    """A subject's measurements, and the values to put for their variables."""

    entries: dict[str, list[Entry]]
    at: dict[str, Fraction]


class Part(NamedTuple):
    """A subject's measurements over some or all of a space."""

    entries: dict[str, list[Entry]]
    workings: Workings


class Miss(NamedTuple):
    space: Space
    point: Point
    value: Real
    # Whether `value` is the value itself, and not the middle of a ball or a float.
    is_rational: bool = False
    sides: tuple[str, ...] = ()
    # Why it could not be confirmed, if so.
    obstacle: str = ""


class Exact:
    """Tracing a check costs several runs of it. With `reruns`, so many cases are read before it is traced."""

    def __init__(self, subject: Subject, space: Space, *, reruns: int = 0) -> None:
        self.subject, self.space = subject, space
        self._reruns_left = reruns
        self._cost = 0
        self._is_cost_of_trace = False
        # One run gives every measurement, and their goals ask about many of the same cases.
        self._run_on = lru_cache(maxsize=RUNS_KEPT)(self._run)
        self._parts: dict[tuple[Expr | Variable, ...], Part] = {}
        self._refusals: list[GaveUp] = []
        self.precisions: tuple[int, ...] = PRECISIONS
        # Some points at which the highest precision did not tell.
        self.undecided: list[Point] = []

    @cached_property
    def trace(self) -> dict[str, list[Entry]] | GaveUp:
        """The measurements as expressions in the coordinates, or why there are none."""
        try:
            return self.part(tuple(self.space.variables)).entries
        except GaveUp as reason:
            return reason

    def part(self, coordinates: tuple[Expr | Variable, ...]) -> Part:
        """Each coordinate is a constant, or has a range. One run gives every measurement, so it is kept."""
        self.require_usable(MAX_SYMBOLS)
        if coordinates not in self._parts:
            symbols = [each if isinstance(each, Expr) else variable(each.name) for each in coordinates]
            variables = [each for each in coordinates if isinstance(each, Variable)]
            workings = Workings(self.space.region(symbols, variables))
            entries = self.subject.on_expressions(
                self.space.listed, self.space.expressions(symbols), workings
            )
            self._parts[coordinates] = Part(entries, workings)
        return self._parts[coordinates]

    def require_usable(self, most_numbers: int) -> None:
        """Raises `GaveUp` unless an exact run would be faithful to the subject, and of at most this size."""
        if self.subject.is_random:
            raise GaveUp(IS_RANDOM)
        if self.space.dimension > most_numbers:
            raise GaveUp(f"a case has more than {most_numbers:,} numbers")
        if self._cuts_off_fractions:
            raise GaveUp(truncation.CUTS_OFF)

    @cached_property
    def _cuts_off_fractions(self) -> bool:
        return truncation.cuts_off_fractions(self.subject, self.space, self._as_floats)

    def _as_floats(self, row: np.ndarray) -> dict[str, np.ndarray]:
        """The exact values at one case, rounded only at the end."""
        coordinates = self.space.exactly(plainness.as_point(row))
        with suppress(GaveUp, Undefined):
            measured = self._run_on(tuple(coordinates)) if coordinates else {}
            return {
                name: np.array([plainness.as_float(value_of(entry, {})[0]) for entry in entries])
                for name, entries in measured.items()
            }
        return {}

    def affordable(self, steps: int, most: int) -> int:
        """How many cases can be read within so many steps, as far as earlier ones tell."""
        return max(3, min(most, steps // max(1, self._cost)))

    def read(self, point: Point, *, substituted: bool = False) -> Reading | None:
        """None if the point is not surely in the domain. Raises `GaveUp` if the subject needs floats.

        With `substituted` the expressions hold the point's numbers, and no variables.
        """
        self.require_usable(MAX_EXACT)
        coordinates = self.space.exactly(point)
        if coordinates is None:
            return None
        self._reruns_left -= 1
        needs_rerun = substituted or self._reruns_left >= 0 or self.space.equations or _is_irrational(point)
        if needs_rerun or isinstance(self.trace, GaveUp):
            reading = Reading(self._rerun(coordinates), {})
        else:
            reading = Reading(self.trace, self.space.values_at(point))
        if not self._cost or (reading.at and not self._is_cost_of_trace):
            self._is_cost_of_trace = bool(reading.at)
            roots = [
                e.value for group in reading.entries.values() for e in group if isinstance(e.value, Expr)
            ]
            # Each entry is evaluated by itself, so parts that they share count for each.
            size = sum(1 for root in roots for _ in walk(root)) + self.space.dimension * RERUN_COST
            self._cost = size if reading.at else size * RERUN_COST
        return reading

    def _rerun(self, coordinates: list[Expr]) -> dict[str, list[Entry]]:
        """A check that has only ever given up is not asked again, since each try may spend a whole budget."""
        if not self._cost and len(self._refusals) >= MOST_REFUSALS:
            raise self._refusals[0]
        try:
            return self._run_on(tuple(coordinates))
        except Rounded:
            raise  # it speaks of this case alone
        except GaveUp as reason:
            self._refusals.append(reason)
            raise

    def _run(self, coordinates: tuple[Expr, ...]) -> dict[str, list[Entry]]:
        return self.subject.on_expressions(
            self.space.listed, self._inputs(list(coordinates)), Workings(Region())
        )

    def _inputs(self, coordinates: list[Expr]) -> Arrays:
        """Worked out as fractions where they can be, or each comparison in a check would do that again."""
        if any(coordinate.operation != "rational" for coordinate in coordinates):
            return self.space.expressions(coordinates)
        row = np.array([[coordinate.leaf for coordinate in coordinates]], dtype=object)
        as_expressions = np.vectorize(rational, otypes=[object])
        return {name: as_expressions(a)[0, ...] for name, a in self.space.arrays(row, Fraction).items()}

    def meets(self, goal: Goal, point: Point) -> bool | None:
        """None if that cannot be told. A point outside the domain misses nothing. Raises `Undefined`."""
        reading = self.read(point)
        if reading is None:
            return True
        verdicts = [
            entry_meets(entry, goal.bounds, reading.at, self.precisions)
            for entry in reading.entries[goal.name]
        ]
        return False if False in verdicts else None if None in verdicts else True

    def miss(self, goal: Goal, point: Point) -> Miss | None:
        """The miss at this point, if there surely is one. Raises `Undefined` and `GaveUp`."""
        reading = self.read(point)
        if reading is None:
            return None
        undecided = []
        for entry in reading.entries[goal.name]:
            meets = entry_meets(entry, goal.bounds, reading.at, self.precisions)
            if meets is False:
                value, is_rational = value_of(entry, reading.at, self.precisions[-1])
                return Miss(
                    self.space, point, value, is_rational, _sides(entry, reading.at, self.precisions[-1])
                )
            if meets is None:
                undecided.append(entry)
        if not undecided:
            return None
        self.undecided.append(point)
        tie = self._tie(goal, point)
        if not tie and not self.subject.is_formula:
            self._require_values(undecided, reading.at)
        return tie

    def _require_values(self, entries: list[Entry], at: dict[str, Fraction]) -> None:
        """A value that lies on its bound is no miss. One that cannot be worked out may be."""
        try:
            for entry in entries:
                value_of(entry, at, self.precisions[-1])
        except GaveUp as reason:
            raise NoValue(f"in exact arithmetic {reason}") from None

    def _tie(self, goal: Goal, point: Point) -> Miss | None:
        """No ball can show that a value lies exactly on a strict bound, but a proof can."""
        strict = [limit for limit in goal.bounds if limit and limit.strict]
        is_worth_it = len(self.undecided) <= TIES_TRIED or _is_irrational(point)
        reading = self.read(point, substituted=True) if strict and is_worth_it else None
        for entry, limit in product(reading.entries[goal.name][:TIES_TRIED] if reading else (), strict):
            if isinstance(entry.value, Expr):
                with suppress(GaveUp):
                    prove(Relation(beyond(entry.value, limit, 1).expression, "=="), Workings(Region()))
                    return Miss(self.space, point, limit.value, True, _sides(entry, {}, PRECISIONS[0]))
        return None


def _is_irrational(point: Point) -> bool:
    return any(isinstance(value, Irrational) for value in point)


def relations(value: Expr, bounds: Bounds) -> list[Relation]:
    """What has to hold for the value to be within the bounds."""
    low, high = bounds
    if low and low == high and not low.strict:
        return [Relation(beyond(value, low, 1).expression, "==")]
    return [beyond(value, limit, side) for limit, side in ((low, 1), (high, -1)) if limit]


def entry_meets(
    entry: Entry, bounds: Bounds, at: dict[str, Fraction], precisions: tuple[int, ...] = PRECISIONS
) -> bool | None:
    if not isinstance(entry.value, Expr):
        return (bounds.high if entry.value > 0 else bounds.low) is None
    verdicts = [holds_at(relation, at, precisions) for relation in relations(entry.value, bounds)]
    return False if False in verdicts else None if None in verdicts else True


def value_of(entry: Entry, at: dict[str, Fraction], bits: int = PRECISIONS[-1]) -> tuple[Real, bool]:
    """As precisely as any comparison of it was made, and whether it is rational."""
    if not isinstance(entry.value, Expr):
        return entry.value, False
    value = value_at(entry.value, at, bits=bits)
    if isinstance(value, Fraction):
        return value, True
    mantissa, exponent = value.mid().man_exp()
    magnitude, sign = int(exponent) + int(mantissa).bit_length(), 1 if mantissa > 0 else -1
    if magnitude > LARGEST_EXPONENT:
        return sign * math.inf, False
    return as_fraction(value) if magnitude > -LARGEST_EXPONENT else Fraction(sign, 2**LARGEST_EXPONENT), False


def _sides(entry: Entry, at: dict[str, Fraction], bits: int) -> tuple[str, ...]:
    """A formula's two sides, with enough digits to tell them apart."""
    values = [value_at(side, at, bits=bits) for side in entry.sides]
    telling = (digits for digits in (6, 12, 20, 40, 80) if len({_rounded(v, digits) for v in values}) > 1)
    digits = next(telling, 6)
    return tuple(_written(value, digits) for value in values)


def _written(value: Fraction | arb, digits: int) -> str:
    if isinstance(value, Fraction):
        longest = 10 ** (max(12, digits) if value.denominator > 1 else 40)
        if max(abs(value.numerator), value.denominator) < longest:
            return plainness.text(value)
    return f"≈{_rounded(value, digits)}"


def _rounded(value: Fraction | arb, digits: int) -> str:
    with ctx.workprec(PRECISIONS[-1]):
        ball = arb(fmpq(value.numerator, value.denominator)) if isinstance(value, Fraction) else value
    return str(ball.str(digits, radius=False))
