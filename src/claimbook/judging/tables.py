"""A printed table beside the one that a job recomputed."""

from collections.abc import Iterator

from claimbook.judging.outcomes import (
    CellNotMeasured,
    CellsMissed,
    CellsNotWrong,
    Fault,
    JudgedCell,
    NotMeasured,
    Obstacle,
    Outcome,
)
from claimbook.model.receipts import Cells, Receipt
from claimbook.model.tables import TABLE
from claimbook.records.models import Claim
from claimbook.records.tables import Table


def judge_cells(table: Table, recomputed: Cells) -> tuple[JudgedCell, ...]:
    """Each printed cell for which there is a recomputed number."""
    judged = []
    for place, cell in table.cells.items():
        value = recomputed.get(place.row, {}).get(place.column)
        if value is not None:
            met, _ = cell.prediction.assess(value)
            judged.append(JudgedCell(place, cell.text, cell.prediction, value, met))
    return tuple(judged)


def first_gap(table: Table, receipt: Receipt) -> Obstacle | None:
    if receipt.cells is None:
        return NotMeasured(TABLE, tuple(receipt.measurements))
    for place in table.cells:
        row = receipt.cells.get(place.row)
        if row is None or row.get(place.column) is None:
            return CellNotMeasured(place, tuple(receipt.cells), tuple(row or ()))
    return None


def surprising_cells(claim: Claim, trial: Outcome) -> Iterator[Fault]:
    """Exactly the cells in `wrong_cells` must miss."""
    listed = set(claim.wrong_cells)
    if unlisted := tuple(cell for cell in trial.missed_cells if cell.place not in listed):
        yield CellsMissed(unlisted, beside_wrong_cells=bool(listed))
    if met := tuple(cell for cell in trial.cells if cell.met and cell.place in listed):
        yield CellsNotWrong(met)
