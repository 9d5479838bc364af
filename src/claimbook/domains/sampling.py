"""Runs a subject on many cases in floating point. What it finds there is only a suspicion."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from claimbook.domains import plainness
from claimbook.domains.space import Space
from claimbook.domains.subjects import Floats, Subject
from claimbook.domains.tally import Tally
from claimbook.errors import Refusal
from claimbook.model.studies import Bounds, Goal

# After an exception a batch is split into this many parts, and again within the first part that raises.
PARTS = 8
SUSPECTS_KEPT = 20_000


class Margins(NamedTuple):
    """For each case: how far inside its bounds it is, and the same as a share of its size. NaN if unknown."""

    absolute: np.ndarray
    relative: np.ndarray
    missed: np.ndarray


class Sample(NamedTuple):
    coordinates: np.ndarray
    # Zero for a case in the domain.
    violation: np.ndarray
    margins: dict[str, Margins]


class Sampler:
    def __init__(self, subject: Subject, space: Space, goals: Sequence[Goal], tally: Tally) -> None:
        self.subject, self.space, self.goals, self.tally = subject, space, goals, tally
        # By goal, the cases that missed or gave no number, as rows of coordinates and then the two margins.
        self._suspects: dict[str, list[np.ndarray]] = defaultdict(list)
        # A case on which the subject raised, with the exception.
        self.raised: tuple[np.ndarray, Exception] | None = None

    def run(self, coordinates: np.ndarray, *, counts: bool = True) -> Sample:
        """With `counts` the cases enter the tally, and those that miss become suspects."""
        coordinates = self.space.solved(coordinates)
        violation = self.space.violation(coordinates, self.space.arrays(coordinates))
        inside = np.flatnonzero(violation == 0)
        unknown = np.full(len(coordinates), np.nan)
        margins = {goal.name: Margins(unknown.copy(), unknown.copy(), unknown > 0) for goal in self.goals}
        for rows, measured in self._measure(coordinates, inside):
            missing, cases = {}, coordinates[rows]
            for goal in self.goals:
                found, missing[goal.name] = margins_of(measured[goal.name], goal.bounds)
                for whole, part in zip(margins[goal.name], found, strict=True):
                    whole[rows] = part
                if counts:
                    self._suspect(goal.name, cases, found)
            if counts:
                self._count(cases, measured, missing)
        return Sample(coordinates, violation, margins)

    def values(self, coordinates: np.ndarray) -> dict[str, Floats]:
        return self.subject.on_floats(self.space.listed, self.space.arrays(coordinates), len(coordinates))

    def take_suspects(self, name: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Their coordinates, and their absolute and relative margins."""
        rows = np.vstack([np.empty((0, self.space.dimension + 2)), *self._suspects.pop(name, [])])
        return rows[:, :-2], rows[:, -2], rows[:, -1]

    def _measure(
        self, coordinates: np.ndarray, rows: np.ndarray
    ) -> list[tuple[np.ndarray, dict[str, Floats]]]:
        """The rows that gave an answer, in groups, each with its measurements."""
        if not len(rows):
            return []
        try:
            return [(rows, self.values(coordinates[rows]))]
        except (Refusal, MemoryError):
            raise
        except Exception as error:
            if len(rows) == 1:
                self.raised = self.raised or (coordinates[rows[0]], error)
                return []
            return self._measure_in_parts(coordinates, rows, error)

    def _measure_in_parts(
        self, coordinates: np.ndarray, rows: np.ndarray, error: Exception
    ) -> list[tuple[np.ndarray, dict[str, Floats]]]:
        """One awkward case should not cost the whole batch."""
        groups, failed = [], []
        for part in np.array_split(rows, min(PARTS, len(rows))):
            try:
                groups.append((part, self.values(coordinates[part])))
            except Exception:
                failed.append(part)
        if not failed:
            raise error  # it is the batch that the check cannot take, and no one case
        return groups + (self._measure(coordinates, failed[0]) if not self.raised else [])

    def _suspect(self, name: str, coordinates: np.ndarray, margins: Margins) -> None:
        rows = np.flatnonzero(margins.missed | np.isnan(margins.absolute))[:SUSPECTS_KEPT]
        if len(rows):
            self._suspects[name].append(
                np.column_stack([coordinates[rows], margins.absolute[rows], margins.relative[rows]])
            )

    def _count(
        self, coordinates: np.ndarray, measured: dict[str, Floats], missing: dict[str, np.ndarray]
    ) -> None:
        self.tally.cases += len(coordinates)
        for name, floats in measured.items():
            values = floats.values
            # A miss enters the result only once it has been confirmed, unless no case can be repeated.
            if name in missing and not self.subject.is_random:
                values = np.where(missing[name], np.nan, values)
            self.tally.add(name, values, self.space, coordinates)


def margins_of(floats: Floats, bounds: Bounds) -> tuple[Margins, np.ndarray]:
    """The margins of each case, and which single entries miss."""
    values = floats.values
    absolute = np.full(values.shape, np.inf)
    missed = np.zeros(values.shape, dtype=bool)
    for limit, side in ((bounds.low, 1), (bounds.high, -1)):
        if limit:
            margin = side * (values - plainness.as_float(limit.value))
            absolute = np.minimum(absolute, margin)
            missed |= margin <= 0 if limit.strict else margin < 0
    relative = absolute if floats.scale is None else np.where(absolute == 0, 0, absolute / floats.scale)
    return Margins(absolute.min(axis=1), relative.min(axis=1), np.asarray(missed.any(axis=1))), missed
