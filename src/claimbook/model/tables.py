"""What a printed table and a recomputed one have in common."""

import unicodedata
from typing import NamedTuple

# The name of the measurement that holds a table.
TABLE = "table"


class Place(NamedTuple):
    row: str
    column: str

    def __str__(self) -> str:
        return f"row {self.row!r}, column {self.column!r}"


def label(name: object) -> str:
    """One spelling for the name of a row or a column."""
    return " ".join(unicodedata.normalize("NFC", str(name)).split())
