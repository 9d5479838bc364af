"""Notices a check that cuts fractions off, as `np.zeros_like(n)` does. Symbols would keep them."""

from collections.abc import Callable

import numpy as np

from claimbook.domains import drawing
from claimbook.domains.space import Space
from claimbook.domains.subjects import Subject

CUTS_OFF = "the check loses part of a number in an array of integers; convert its inputs with `astype(float)`"
# Small enough that integers seldom overflow.
LARGEST_TRIED = 50
MOST_COMPARED = 12
# Integers are to blame if their error is this many times that of floats.
FAR_WORSE = 1e6

# A case's predicted measurements, worked out without rounding. Empty if they cannot be.
ExactValues = Callable[[np.ndarray], dict[str, np.ndarray]]


def cuts_off_fractions(subject: Subject, space: Space, exact_values: ExactValues) -> bool:
    """Whether it goes wrong on small integers, and right on the same numbers as floats."""
    if subject.is_formula or not space.is_integer.any():
        return False
    rows = drawing.probes(space)
    sizes = abs(rows[:, space.is_integer]).max(axis=1)
    rows, sizes = rows[sizes <= LARGEST_TRIED], sizes[sizes <= LARGEST_TRIED]
    if not len(rows):
        return False
    try:
        usual, narrow, floats = (_run(subject, space, rows, kind) for kind in (np.int64, np.int32, float))
    except Exception:
        return False  # it needs integers, or has a fault that the search will report
    for name in usual:
        # Where narrower integers give another result they overflow, which exact numbers rightly mend.
        is_small = sizes < sizes[_differ(usual[name], narrow[name])].min(initial=np.inf)
        for row in np.flatnonzero(is_small & _differ(usual[name], floats[name]))[:MOST_COMPARED]:
            exact = exact_values(rows[row]).get(name)
            if exact is not None and _is_far_worse(usual[name][row], floats[name][row], exact):
                return True
    return False


def _run(subject: Subject, space: Space, rows: np.ndarray, whole_type: type) -> dict[str, np.ndarray]:
    measured = subject.on_floats(space.listed, space.arrays(rows), len(rows), whole_type)
    return {name: floats.values for name, floats in measured.items()}


def _differ(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.asarray(~np.isclose(one, other, rtol=1e-12, atol=0, equal_nan=True).all(axis=1))


def _is_far_worse(values: np.ndarray, others: np.ndarray, exact: np.ndarray) -> bool:
    return bool((abs(values - exact) > FAR_WORSE * abs(others - exact)).any())
