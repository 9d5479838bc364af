"""A CSV file or an Excel workbook, as rows of the text that a spreadsheet shows."""

import io
import re
import warnings
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, NamedTuple

from claimbook.errors import InvalidLedger, Problem
from claimbook.model.delimited import DECLARATION, Row, UnreadableRow, find_delimiter, split_rows
from claimbook.records.formats.text import decode

OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers")
FIXED_PLACES = re.compile(r"[#,]*0(?:\.(?P<places>0+))?(?P<percent>%?)")


class Sheet(NamedTuple):
    """Its rows are numbered as a spreadsheet numbers them. `faults` has the cells that hold no value."""

    name: str
    rows: list[list[str]]
    faults: dict[tuple[int, int], str]


def read_rows(file: str, data: bytes) -> tuple[list[Row], str]:
    """The rows of a CSV or TSV file, each cell stripped, and the delimiter."""
    text = decode(file, data)
    delimiter = find_delimiter(text)
    if declared := DECLARATION.match(text):
        text = "\n" + text[declared.end() :]
    try:
        rows = split_rows(text, delimiter)
    except UnreadableRow as error:
        raise InvalidLedger(Problem(file, error.line, str(error))) from None
    return [Row(line, [cell.strip() for cell in cells]) for line, cells in rows], delimiter


def read_sheets(file: str, data: bytes) -> list[Sheet]:
    if file.lower().endswith(OTHER_FORMATS):
        raise InvalidLedger(Problem(file, 1, "this format is not read; save the sheet as .xlsx or as CSV"))
    if file.lower().endswith((".xlsx", ".xlsm")):
        return _workbook(file, data)
    rows, _ = read_rows(file, data)
    return [Sheet("", [row.cells for row in rows], {})]


def _workbook(file: str, data: bytes) -> list[Sheet]:
    import openpyxl

    # The library's errors have no common type, and its warnings are about styles.
    try:
        with warnings.catch_warnings(action="ignore"):
            typed = results = openpyxl.load_workbook(io.BytesIO(data))
            # It gives either the formulas or their results, and reading twice is slow.
            if any(map(_formulas_and_errors, typed.worksheets)):
                results = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
            return [_sheet(sheet, results[sheet.title]) for sheet in typed.worksheets]
    except Exception as error:
        raise InvalidLedger(Problem(file, 1, f"cannot be read as a workbook: {error}")) from None


def _formulas_and_errors(sheet: Any) -> list[Any]:
    return [cell for cells in sheet.iter_rows() for cell in cells if cell.data_type in {"f", "e"}]


def _sheet(typed: Any, results: Any) -> Sheet:
    rows = [[_shown(cell) for cell in cells] for cells in results.iter_rows()]
    faults = {}
    for cell in _formulas_and_errors(typed):
        result = results.cell(cell.row, cell.column)
        if result.data_type == "e":
            faults[cell.row, cell.column] = f"holds the error {result.value}; mend the cell"
        elif result.value is None and result.data_type == "n":
            faults[cell.row, cell.column] = "holds a formula with no result; open the sheet and save it"
    # A cell that is merged down over several rows speaks for each of them.
    for merged in results.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return Sheet(results.title, rows, faults)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    return str(value).replace("\r\n", "\n").strip()


def _number(value: float, number_format: str) -> str:
    """With the digits that the sheet shows, so that a locator of 2.10 does not become 2.1."""
    general = f"{value:.15g}"
    fixed = FIXED_PLACES.fullmatch(number_format)
    if not fixed:
        return general
    shown = Decimal(general) * (100 if fixed["percent"] else 1)
    places = len(fixed["places"] or "")
    rounded = shown.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return f"{rounded:.{places}f}{fixed['percent']}"
