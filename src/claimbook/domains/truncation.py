"""Notices a check that cuts fractions off, as `np.zeros_like(n)` does. Symbols would keep them."""

import numpy as np

from claimbook.domains import drawing
from claimbook.domains.space import Space
from claimbook.domains.subjects import Subject

CUTS_OFF = "the check cuts fractions off in an array of integers; convert its inputs with `astype(float)`"
# Small enough that integers seldom overflow.
LARGEST_TRIED = 50
RELATIVE_ROUNDING, ROUNDING = 1e-6, 1e-9
# A larger difference comes of an integer that has wrapped round.
LARGEST_CUT = 2**31


def cuts_off_fractions(subject: Subject, space: Space) -> bool:
    """Whether it gives other results for small integers than for the same numbers as floats."""
    if subject.is_formula or not space.is_integer.any():
        return False
    rows = drawing.probes(space)
    sizes = abs(rows[:, space.is_integer]).max(axis=1)
    rows, sizes = rows[sizes <= LARGEST_TRIED], sizes[sizes <= LARGEST_TRIED]
    if not len(rows):
        return False
    try:
        usual, narrow, floats = (
            subject.on_floats(space.listed, space.arrays(rows), len(rows), whole_type)
            for whole_type in (np.int64, np.int32, np.float64)
        )
    except Exception:
        return False  # it needs integers, or has a fault that the search will report
    return any(_is_cut(sizes, usual[name].values, narrow[name].values, floats[name].values) for name in usual)


def _is_cut(sizes: np.ndarray, usual: np.ndarray, narrow: np.ndarray, floats: np.ndarray) -> bool:
    # Where narrower integers give another result they overflow, which exact numbers rightly mend.
    overflows = ~np.isclose(usual, narrow, RELATIVE_ROUNDING, ROUNDING, equal_nan=True).all(axis=1)
    is_small = sizes < sizes[overflows].min(initial=np.inf)
    differs = ~np.isclose(usual, floats, RELATIVE_ROUNDING, ROUNDING) & (abs(usual - floats) < LARGEST_CUT)
    return bool(differs[is_small].any())
