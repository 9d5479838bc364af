"""A printed table: a CSV file whose first row names the columns, and whose first column names the rows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from claimbook.errors import InvalidLedger, Problem
from claimbook.model.delimited import Row
from claimbook.model.tables import Place, label
from claimbook.records.formats.printed import Comma, decimal_mark, is_blank, read_printed
from claimbook.records.formats.sheets import read_rows
from claimbook.records.prediction import Prediction


class Cell(NamedTuple):
    """`text` is as it was typed, stars and all."""

    text: str
    prediction: Prediction


@dataclass(frozen=True)
class Table:
    # The heading over the rows' names.
    corner: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    # Those that are not blank.
    cells: dict[Place, Cell]


@lru_cache(maxsize=256)
def read_table(file: str, data: bytes) -> Table:
    """Raises InvalidLedger with every problem in the file."""
    rows, delimiter = read_rows(file, data)
    # A title, a heading between rows or a note under them fills only the first cell.
    rows = [row for row in rows if any(row.cells[1:])]
    if len(rows) < 2:
        message = "holds no table; give a row of column names, and then each row's name and numbers"
        raise InvalidLedger(Problem(file, 1, message))
    header, *body = _without_margin(rows)
    corner, *columns = map(label, header.cells)
    problems = [
        Problem(file, header.line, f"two columns are named {name!r}; rename one")
        for name in _repeated(columns)
    ]
    comma = _meaning_of_a_comma(body, delimiter)
    lines: dict[str, int] = {}
    cells = {}
    for line, (first, *texts) in body:
        name = label(first)
        if fault := _fault_of_row(name, texts, columns, lines):
            problems.append(Problem(file, line, fault))
            continue
        lines[name] = line
        for column, text in zip(columns, texts, strict=False):
            try:
                if not is_blank(text):
                    cells[Place(name, column)] = _cell(text, comma)
            except ValueError as error:
                problems.append(Problem(file, line, f"row {name!r}, column {column!r}: {error}"))
    if not cells and not problems:
        problems.append(Problem(file, header.line, "every cell is blank, so nothing would be tested"))
    if problems:
        raise InvalidLedger(*problems)
    return Table(corner, tuple(filter(None, columns)), tuple(lines), cells)


def _without_margin(rows: list[Row]) -> list[Row]:
    """A sheet may start in its second or third column."""
    while not any(row.cells[0] for row in rows) and all(len(row.cells) > 2 for row in rows):
        rows = [Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _repeated(names: list[str]) -> set[str]:
    return {name for index, name in enumerate(names) if name and name in names[:index]}


def _meaning_of_a_comma(body: list[Row], delimiter: str) -> Comma:
    texts = [text for row in body for text in row.cells[1:]]
    marks = set(map(decimal_mark, texts))
    if "," in marks:
        return "decimal"
    return "thousands" if "." in marks or delimiter == "," else "either"


def _fault_of_row(name: str, texts: list[str], columns: list[str], lines: dict[str, int]) -> str:
    if not name:
        return "this row has no name; give it one in the first column"
    if name in lines:
        return f"two rows are named {name!r}, the first on line {lines[name]}; rename one"
    for index, text in enumerate(texts):
        if text and not any(columns[index : index + 1]):
            return f"{text[:40]!r} is in a column with no name; name it, or quote a number with a comma"
    return ""


def _cell(text: str, comma: Comma) -> Cell:
    relation, number = read_printed(text, comma)
    return Cell(text, Prediction.model_validate({relation: number}))
