"""The words for the cells of a printed table."""

import math
import sys
from collections.abc import Sequence
from fractions import Fraction

from claimbook.errors import suggestion
from claimbook.judging.outcomes import CellNotMeasured, JudgedCell, Outcome
from claimbook.reports import notation

FEWEST_DIGITS = 4


def recomputed(cell: JudgedCell) -> str:
    """To a digit more than was printed, or in full if that would hide the miss."""
    printed = cell.prediction.rounds_to
    written = len(str(abs(printed.value) // printed.unit)) if printed and printed.unit else 0
    digits = max(FEWEST_DIGITS, written + 1)
    if math.isfinite(notation.as_float(cell.value)):
        shown = Fraction(notation.rounded(Fraction(cell.value), digits))
        if cell.prediction.assess(shown)[0] != cell.met:
            digits += sys.float_info.dig
    if "%" in cell.printed:
        return notation.number(100 * cell.value, digits) + "%"
    return notation.number(cell.value, digits)


def compared(cell: JudgedCell) -> str:
    return f"{cell.place}: printed {cell.printed}, recomputed {recomputed(cell)}"


def listed(cells: Sequence[JudgedCell], most: int) -> list[str]:
    rest = [f"and {len(cells) - most:,} more"] if len(cells) > most else []
    return [*map(compared, cells[:most]), *rest]


def score(outcome: Outcome) -> str:
    """Such as "1 of 14 cells missed"."""
    cells = notation.count(len(outcome.cells), "cell")
    missed = len(outcome.missed_cells)
    return f"{missed:,} of {cells} missed" if missed else f"{cells} met"


def not_measured(gap: CellNotMeasured) -> str:
    row, column = gap.place
    if row not in gap.rows:
        return f"the recomputed table has no row {row!r}{suggestion(row, gap.rows)}"
    if column not in gap.columns:
        advice = suggestion(column, gap.columns)
        return f"the recomputed table has no column {column!r} in the row {row!r}{advice}"
    return f"the recomputed table has no number in {gap.place}"
