"""Reads the measurement `table`: `{row: {column: number}}`, or a DataFrame."""

from collections.abc import Iterable, Mapping
from typing import Any

from claimbook.errors import Refusal
from claimbook.model.receipts import Cells, Real
from claimbook.model.redaction import Redactor
from claimbook.model.tables import TABLE, label
from claimbook.running.reals import read_real

FORM = "{row: {column: number}} or a DataFrame"


def take_table(returned: object, redact: Redactor, *, wanted: bool) -> tuple[object, Cells | None]:
    """The other measurements, and the table. Where no claim wants one, `table` may be any measurement."""
    if not isinstance(returned, Mapping) or TABLE not in returned:
        return returned, None
    others = {name: value for name, value in returned.items() if name != TABLE}
    if not wanted:
        return others if isinstance(returned[TABLE], Mapping) else returned, None
    try:
        return others, _cells(returned[TABLE], redact)
    except Refusal as error:
        raise Refusal(f"the measurement {TABLE!r} {error}") from None


def _cells(table: Any, redact: Redactor) -> Cells:
    rows = _by_label(_rows(table), "rows", redact)
    return {
        name: {column: _number(value) for column, value in _by_label(cells, "columns", redact).items()}
        for name, cells in rows.items()
    }


def _rows(table: Any) -> list[tuple[object, Iterable[tuple[object, Any]]]]:
    """Each row's name, with each of its columns' names and values."""
    if isinstance(table, Mapping):
        for name, cells in table.items():
            if not hasattr(cells, "items"):
                raise Refusal(f"has a {type(cells).__name__} for its row {name!r}; return {FORM}")
        return [(name, cells.items()) for name, cells in table.items()]
    if hasattr(table, "itertuples"):
        columns, rows = list(table.columns), list(table.itertuples(name=None))
        # pandas numbers the rows when it has no names for them. Then a first column of text names them.
        if (
            type(table.index).__name__ == "RangeIndex"
            and columns
            and all(type(row[1]) is str for row in rows)
        ):
            columns, rows = columns[1:], [row[1:] for row in rows]
    elif hasattr(table, "iter_rows"):
        columns, rows = table.columns[1:], table.iter_rows()  # Polars, which has no index
    else:
        raise Refusal(f"is a {type(table).__name__}; return {FORM}")
    return [(name, zip(columns, values, strict=True)) for name, *values in rows]


def _by_label(items: Iterable[tuple[object, Any]], what: str, redact: Redactor) -> dict[str, Any]:
    labelled = {}
    for name, item in items:
        spelt = redact(label(name))
        if spelt in labelled:
            raise Refusal(f"has two {what} named {spelt!r}")
        labelled[spelt] = item
    return labelled


def _number(value: Any) -> Real | None:
    """Text or a gap is no fault where the printed table is blank, so it is left to the judge."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]  # R has no single numbers, and its JSON shows that
    try:
        number, _ = read_real(value)
    except Refusal:
        return None
    return number if number == number else None
