"""Decides which suspects are counterexamples, so that rounding refutes nothing."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice

import numpy as np

from claimbook.domains import cases, plainness
from claimbook.domains.exact import IS_RANDOM, Exact, Miss, NoValue, entry_meets
from claimbook.domains.irrationals import Irrational
from claimbook.domains.sampling import Sampler, margins_of
from claimbook.domains.simplifying import simplify
from claimbook.domains.space import Point
from claimbook.domains.subjects import Floats, Rounded
from claimbook.errors import Refusal
from claimbook.model.studies import Goal
from claimbook.proving.statements import GaveUp, Undefined

CONFIRMING_STEPS, MOST_CONFIRMED = 60_000, 120
SIMPLIFYING_STEPS, MOST_SIMPLIFIED = 400_000, 1500
# Where only floats can be used, a miss counts if it is this many times what nudging the last bits does.
ABOVE_NOISE = 100
NUDGES, NUDGE = 8, 2.0**-50
PLAIN_DENOMINATORS = (1, 2, 4, 8)
# Floats are trusted only for so many powers of ten either side of 1.
FLOAT_CHECK_DECADES = 5


class Confirmer:
    """`tolerant` passes over points where the subject is undefined, as for a slip."""

    def __init__(self, sampler: Sampler, exact: Exact, rng: np.random.Generator, *, tolerant: bool) -> None:
        self.sampler, self.exact, self.rng, self.tolerant = sampler, exact, rng, tolerant
        self.space, self.subject = sampler.space, sampler.subject
        # By goal: a miss that may be rounding alone, and cannot be looked at more closely.
        self.doubtful: dict[str, Miss] = {}
        # By goal: a miss in floats at a case with no exact value. It counts only if no proof is found.
        self._waiting: dict[str, Miss] = {}
        self._left_to_floats: set[str] = set()
        # By goal, once it is proved here: the coordinates whose zeros the proof leaves out.
        self.unproved_zeros: dict[str, list[int]] = {}

    def unproved(self, goal: Goal, coordinates: np.ndarray) -> np.ndarray:
        """For each of these cases, whether it could still miss."""
        if goal.name not in self.unproved_zeros or self.space.equations:
            return np.ones(len(coordinates), dtype=bool)
        return np.asarray((coordinates[:, self.unproved_zeros[goal.name]] == 0).any(axis=1))

    def among_suspects(self, goal: Goal, share: float = 1) -> Miss | None:
        """`share` is the part of the usual budget to spend."""
        self._explain_exception(goal)
        coordinates, absolute, relative = self.sampler.take_suspects(goal.name)
        is_open = self.unproved(goal, coordinates)
        coordinates, absolute, relative = coordinates[is_open], absolute[is_open], relative[is_open]
        unknown = np.isnan(absolute)
        if self.subject.is_random and len(coordinates):
            return self._unrepeatable(goal, coordinates[unknown])
        # The cases without a number come first, since one that is undefined makes the claim an error.
        for rows in (np.flatnonzero(unknown), np.flatnonzero(~unknown)):
            order = rows[_most_telling(coordinates[rows], absolute[rows], relative[rows], self.rng)]
            for tried, row in enumerate(order):
                if tried >= self.exact.affordable(int(CONFIRMING_STEPS * share), int(MOST_CONFIRMED * share)):
                    break
                if miss := self.at(goal, plainness.as_point(coordinates[row])):
                    return miss
        return None

    def among(self, goal: Goal, points: Iterable[Point], steps: int, most: int) -> Miss | None:
        """Tries cases that floats did not suspect, as many as the budget allows."""
        could_miss = (point for point in points if self.unproved(goal, np.array([point], dtype=object))[0])
        for tried, point in enumerate(could_miss):
            if tried >= self.exact.affordable(steps, most):
                break
            if miss := self.at(goal, point):
                return miss
        return None

    def at(self, goal: Goal, point: Point) -> Miss | None:
        try:
            return self.exact.miss(goal, point)
        except Undefined as reason:
            if not self.subject.is_formula:
                # For a check log(0) is a value, and so floats decide.
                return self._in_floats(goal, point, f"in exact arithmetic it meets {reason}")
            if self.tolerant:
                return None
            raise self._undefined(goal, point) from None
        except NoValue as reason:
            return self._without_a_value(goal, point, str(reason))
        except Rounded as reason:
            return self._unless_rounded(goal, point, reason)
        except GaveUp as reason:
            return None if self.subject.is_formula else self._in_floats(goal, point, str(reason))

    def leave_to_floats(self, goal: Goal) -> Miss | None:
        """For a goal that was not proved. Gives the miss that has been waiting for that, if there is one."""
        self._left_to_floats.add(goal.name)
        return self._waiting.get(goal.name)

    def simplified(self, goal: Goal, miss: Miss) -> Miss:
        if self.subject.is_random or any(isinstance(value, Irrational) for value in miss.point):
            return miss
        best = miss

        def still_misses(point: Point) -> bool:
            nonlocal best
            with suppress(Refusal):
                found = self.at(goal, point)
                # A confirmed miss is never given up for one that is not.
                if found and (best.obstacle or not found.obstacle):
                    best = found
                    return True
            return False

        simplify(
            self.space, miss.point, still_misses, self.exact.affordable(SIMPLIFYING_STEPS, MOST_SIMPLIFIED)
        )
        return best

    def _unrepeatable(self, goal: Goal, without_a_number: np.ndarray) -> Miss:
        """A check that draws for itself would not miss again, so its worst miss is taken as it came."""
        if len(without_a_number):
            place = cases.described(self.space, plainness.as_point(without_a_number[0]))
            raise Refusal(f"the measurement {goal.name!r} is NaN{place}")
        lowest, highest = self.sampler.tally.lowest[goal.name], self.sampler.tally.highest[goal.name]
        margins, _ = margins_of(Floats(np.array([[lowest.value]])), goal.bounds)
        worst = lowest if margins.missed[0] else highest
        return Miss(worst.space, plainness.as_point(worst.coordinates), worst.value, obstacle=IS_RANDOM)

    def _undefined(self, goal: Goal, point: Point) -> Refusal:
        reasons = {}

        def is_undefined(candidate: Point) -> bool:
            try:
                self.exact.miss(goal, candidate)
            except Undefined as reason:
                reasons[candidate] = reason
            except GaveUp:
                pass
            return candidate in reasons

        is_undefined(point)
        if not any(isinstance(value, Irrational) for value in point):
            budget = self.exact.affordable(SIMPLIFYING_STEPS, MOST_SIMPLIFIED)
            point = simplify(self.space, point, is_undefined, budget)
        place = cases.described(self.space, point)
        advice = "; leave that case out with `over` or `where`" if place else ""
        return Refusal(f"the formula is undefined{place}: {reasons[point]}{advice}")

    def _explain_exception(self, goal: Goal) -> None:
        """An exception is the check's error, unless it comes of rounding, as an underflow to zero does."""
        if not self.sampler.raised:
            return
        (coordinates, error), self.sampler.raised = self.sampler.raised, None
        point = plainness.as_point(coordinates)
        try:
            self.exact.meets(goal, point)
        except (GaveUp, Undefined):
            error.add_note(f"It was raised{cases.described(self.space, point)}")
            raise error from None

    def _unless_rounded(self, goal: Goal, point: Point, reason: Rounded) -> Miss | None:
        """A miss in floats counts only if the run that rounds less does not meet the goal."""
        miss = self._in_floats(goal, point, str(reason))
        with suppress(Undefined):
            if miss and all(entry_meets(entry, goal.bounds, {}) for entry in reason.unrounded[goal.name]):
                self.doubtful.setdefault(goal.name, miss)
                return None
        return miss

    def _without_a_value(self, goal: Goal, point: Point, obstacle: str) -> Miss | None:
        """Floats' miss, which waits until the goal is left to them.

        Such a case often lies at the edge of a function's range, so NaN or infinity is taken for rounding.
        """
        if any(not 10**-FLOAT_CHECK_DECADES <= abs(float(x)) <= 10**FLOAT_CHECK_DECADES for x in point if x):
            return None
        with suppress(Refusal):
            miss = self._in_floats(goal, point, obstacle)
            if miss and np.isfinite(float(miss.value)):
                self._waiting.setdefault(goal.name, miss)
                return miss if goal.name in self._left_to_floats else None
        return None

    def _in_floats(self, goal: Goal, point: Point, obstacle: str) -> Miss | None:
        """A miss that is well above the check's own rounding."""
        if self.space.exactly(point) is None:
            return None
        row = np.array([list(map(float, point))])
        nudges = 1 + NUDGE * self.rng.uniform(-1, 1, (NUDGES, row.shape[1]))
        raised = self.sampler.raised
        sample = self.sampler.run(np.vstack([row, self.space.clipped(row * nudges)]), counts=False)
        if self.sampler.raised is not raised:
            self.sampler.raised = raised
            return None
        margins = sample.margins[goal.name]
        if sample.violation[0]:
            return None
        if np.isnan(margins.absolute[0]):
            raise Refusal(f"the measurement {goal.name!r} is NaN{cases.described(self.space, point)}")
        if not margins.missed[0]:
            return None
        alone = self.sampler.values(sample.coordinates[:1])[goal.name].values[0]
        by_entry, _ = margins_of(Floats(alone[:, None]), goal.bounds)
        misses_alone = by_entry.missed.any()
        worst = np.where(by_entry.missed, by_entry.absolute, np.inf).argmin()
        miss = Miss(self.space, point, float(alone[worst]), obstacle=obstacle)
        nudged = margins.absolute[1:][np.isfinite(margins.absolute[1:])]
        noise = np.ptp(nudged) if len(nudged) else 0.0
        shortfall = -margins.absolute[0]
        # Some rounding does not move when nudged: a small number that is added to 1 is lost either way.
        if shortfall >= ABOVE_NOISE * max(noise, NUDGE):
            if not misses_alone:
                raise pooling_refusal(goal)
            return miss
        # A strict bound may be reached exactly, in a case so plain that floats hold it.
        is_plain = all(value.denominator in PLAIN_DENOMINATORS and abs(value) <= 100 for value in point)
        if shortfall == 0 and is_plain and misses_alone:
            return miss
        self.doubtful.setdefault(goal.name, miss)
        return None


def pooling_refusal(goal: Goal) -> Refusal:
    return Refusal(
        f"the measurement {goal.name!r} of one case depends on the other cases; keep the first "
        "axis, as with `axis=-1`, and return a value for each case. If it only rounds otherwise "
        "in a batch, give the prediction a tolerance that covers its rounding"
    )


def _most_telling(
    coordinates: np.ndarray, absolute: np.ndarray, relative: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Rows in the order to try them. Rounding can fool each ranking, so they take turns."""
    extremity = abs(np.log10(abs(coordinates), where=coordinates != 0, out=np.zeros_like(coordinates)))
    extremity = extremity.max(axis=1, initial=0)
    # Rounding grows with the distance of a case from 1, and real misses need not.
    above_rounding = extremity - np.log10(-relative + 1e-300)
    rankings = [np.argsort(key, kind="stable") for key in (above_rounding, extremity, relative, absolute)]
    in_turn = chain.from_iterable(zip(*rankings, rng.permutation(len(coordinates)), strict=True))
    return np.array(list(dict.fromkeys(islice(in_turn, 5 * MOST_CONFIRMED))), dtype=int)
