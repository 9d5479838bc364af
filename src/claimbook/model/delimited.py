"""Text in rows and columns, as spreadsheets and statistics programs save it."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

SUFFIXES = (".csv", ".tsv")
# In a tie the first wins, since commas also stand in numbers and in prose.
DELIMITERS = "\t;,"
SAMPLE_ROWS = 100
# Excel's way of naming the delimiter.
DECLARATION = re.compile(r'"?sep=(.)"?\r?\n')


class Row(NamedTuple):
    """`line` is where it starts in the file, counted from 1."""

    line: int
    cells: list[str]


def is_delimited(path: str) -> bool:
    return path.lower().endswith(SUFFIXES)


def find_delimiter(text: str) -> str:
    """The one that splits the most rows, and most of them into the same number of cells."""
    if declared := DECLARATION.match(text):
        return declared[1]

    def fit(delimiter: str) -> int:
        reader = csv.reader(io.StringIO(text[: csv.field_size_limit()], newline=""), delimiter=delimiter)
        widths = Counter(len(cells) for cells in islice(reader, SAMPLE_ROWS) if len(cells) > 1)
        return widths.total() + max(widths.values(), default=0)

    best = max(DELIMITERS, key=fit)
    return best if fit(best) else ","


class UnreadableRow(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"this row cannot be read ({cause}); is a quotation mark left open?")
        self.line = line


def split_rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableRow(line, str(error)) from None
    return rows
