"""The one interpreter: it takes a plan's steps with either table of operations."""

import math
from collections.abc import Mapping

import numpy as np

from claimbook.formulas.operations import Table
from claimbook.formulas.shapes import EMPTY, Array, Plan, Step

# Cases are taken in batches that hold about this many numbers, so that a long sum does not fill the memory.
BATCH = 4_000_000


class Evaluator:
    """Works out once what is the same in every case. Each array has a leading axis of cases."""

    def __init__(self, plan: Plan, table: Table) -> None:
        self.plan = plan
        self.table = table
        self.varying = [step for step in plan.steps if step.varies]
        self.constants: dict[Step, Array] = {}
        with np.errstate(all="ignore"):
            for step in plan.steps:
                if not step.varies:
                    self.constants[step] = self.take(step, self.constants, {})
        per_case = sum(step.terms * math.prod(step.shape) for step in self.varying)
        self.batch = 1 + BATCH // (1 + per_case)

    def sides(self, arrays: Mapping[str, Array]) -> tuple[Array, Array]:
        cases = max(map(len, arrays.values()), default=1)
        left: Array = np.empty((cases, *self.plan.shape), self.table.dtype)
        right = np.empty_like(left)
        with np.errstate(all="ignore"):
            for first in range(0, cases, self.batch):
                batch = slice(first, first + self.batch)
                given = {name: array[batch] if len(array) > 1 else array for name, array in arrays.items()}
                results = dict(self.constants)
                for step in self.varying:
                    results[step] = self.take(step, results, given)
                left[batch] = results[self.plan.left][:, 0]
                right[batch] = results[self.plan.right][:, 0]
        return left, right

    def take(self, step: Step, results: Mapping[Step, Array], given: Mapping[str, Array]) -> Array:
        arguments = [results[argument] for argument in step.arguments]
        if step.action == "apply":
            return self.table.operations[step.operation](*arguments)
        if step.action == "input":
            return np.asarray(given[step.detail], self.table.dtype)[:, None]
        if step.action == "numbers":
            return self.table.numbers(step.detail)[None]
        [array] = arguments
        if step.action == "reshape":
            return array.reshape(*array.shape[:2], *step.shape)
        if step.action == "take":
            return _entries(array, step)
        if step.action == "collect":
            return self.collect(array, step)
        if array.shape[-1] == 0:
            return self.empty(len(array), step)
        return self.table.operations[step.operation].reduce(array, axis=-1)

    def empty(self, cases: int, step: Step) -> Array:
        """Sums or products of nothing."""
        [neutral] = self.table.numbers(np.array([EMPTY[step.operation]], dtype=object))
        return np.full((cases, step.terms, *step.shape), neutral, self.table.dtype)

    def collect(self, terms: Array, step: Step) -> Array:
        lengths = step.detail
        ends = np.cumsum(lengths)
        filled = lengths > 0
        result = self.empty(len(terms), step)
        if filled.any():
            terms = np.broadcast_to(terms, (len(terms), ends[-1], *step.shape))
            starts = (ends - lengths)[filled]
            result[:, filled] = self.table.operations[step.operation].reduceat(terms, starts, axis=1)
        return result


def _entries(array: Array, step: Step) -> Array:
    cases, terms, *shape = array.shape
    flat = array.reshape(cases, terms, math.prod(shape))
    if terms == 1:
        return np.take(flat[:, 0], step.detail, axis=1)
    each_term = np.arange(terms).reshape(terms, *[1] * len(step.shape))
    return flat[:, each_term, step.detail]
