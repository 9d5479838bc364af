"""Makes data that has the form of the real data and none of its content, for a control.

A column keeps its type, its labels and its range, so that an honest analysis still runs on it.
"""

import csv
import io
import json
import random
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from claimbook.errors import Refusal
from claimbook.model.delimited import UnreadableRow, find_delimiter, is_delimited, split_rows

# The share of the rows that is dropped.
DROPPED = 0.2
# A column's numbers are squeezed into this part of their range. It is off centre, so that a mean moves too.
NEW_RANGE = 0.35, 0.95
# A column with no more values than this, each used twice on average, holds labels or codes.
MOST_LABELS = 12
# The share of such a column that is given its rarest label.
RELABELLED = 0.3

# With a leading zero, as in 007, it is a name.
NUMBER = re.compile(
    r"[+-]?(?!0[0-9])(?=[.,]?[0-9])[0-9]*(?:[.,](?P<places>[0-9]*))?(?P<power>[eE][+-]?[0-9]+)?"
)
MISSING = frozenset({"", "na", "n/a", "nan", "null", "none", ".", "-"})


def scrambled_copies(paths: Iterable[str], folder: Path) -> list[str]:
    """The paths, with each CSV or TSV file replaced by a copy of the same name under `folder`."""
    copies = []
    for index, path in enumerate(paths):
        if not is_delimited(path):
            copies.append(path)
            continue
        copy = folder / str(index) / Path(path).name
        copy.parent.mkdir()
        try:
            copy.write_bytes(scramble(Path(path).read_bytes(), random.Random(index)))
        except UnreadableRow as error:
            raise Refusal(f"{copy.name}:{error.line}: {error}") from None
        copies.append(str(copy))
    return copies


def scramble(data: bytes, rng: random.Random) -> bytes:
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "surrogateescape")
    delimiter = find_delimiter(text)
    rows = [row for row in split_rows(text, delimiter) if row.cells and not row.cells[0].startswith("#")]
    if not rows:
        return data
    # The header, and any title or comment above it, stay as they are.
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    shortest_header = width - 1 if width > 2 else width  # R gives the column of row names no heading
    header = next(index for index, row in enumerate(rows) if len(row.cells) >= shortest_header)
    has_header = not all(map(NUMBER.fullmatch, rows[header].cells))
    body = rows[header + has_header :]
    if not body:
        return data
    out = io.StringIO(newline="")
    out.writelines(io.StringIO(text, newline="").readlines()[: body[0].line - 1])

    width = max(len(row.cells) for row in body)
    columns = zip(*(row.cells + [""] * (width - len(row.cells)) for row in body), strict=True)
    scrambled = list(zip(*(_column(list(cells), rng) for cells in columns), strict=True))
    kept = scrambled[round(DROPPED * len(scrambled)) :]
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(kept)
    return out.getvalue().encode(encoding, "surrogateescape")


def _column(cells: list[str], rng: random.Random) -> list[str]:
    counts = Counter(cell for cell in cells if cell.strip().lower() not in MISSING)
    numbers = {cell: found for cell in counts if (found := NUMBER.fullmatch(cell.strip()))}
    has_fractions = any((found["places"] or "").strip("0") or found["power"] for found in numbers.values())
    if 1 < len(counts) <= min(MOST_LABELS, counts.total() / 2) and not has_fractions:
        rarest = min(counts, key=counts.__getitem__)
        cells = [rarest if rng.random() < RELABELLED else cell for cell in cells]
    elif numbers:
        moved = _moved(numbers)
        cells = [moved.get(cell, cell) for cell in cells]
    rng.shuffle(cells)
    return cells


def _moved(numbers: dict[str, re.Match[str]]) -> dict[str, str]:
    """Each number's replacement, with the column's own decimal mark and places."""
    values = {cell: float(cell.replace(",", ".")) for cell in numbers}
    low, high = min(values.values()), max(values.values())
    places = max(len(found["places"] or "") for found in numbers.values())
    style = f".{places}e" if any(found["power"] for found in numbers.values()) else f".{places}f"
    mark = "," if any("," in cell for cell in numbers) else "."
    start, end = NEW_RANGE
    moved = {}
    for cell, value in values.items():
        new = low + start * (high - low) + (end - start) * (value - low)
        if low == high:
            new = 2 * value or 1  # a lone number has no range to move in
        moved[cell] = format(new, style).replace(".", mark)
    return moved
