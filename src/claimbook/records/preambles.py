"""A ledger's macros: `ledger/macros.tex` for all of it, and `ledger/macros/<key>.tex` for one source."""

from functools import lru_cache
from pathlib import Path

from claimbook.errors import InvalidLedger, Problem
from claimbook.records.fields import canonical
from claimbook.records.formats.maths import NO_MACROS, Macros
from claimbook.records.formats.text import MAX_RECORD_BYTES, decode, read_bytes

COMMON_FILE = "ledger/macros.tex"
FOLDER = "ledger/macros/"


class Preambles:
    """`texts` are pairs of a file and its text."""

    def __init__(self, texts: tuple[tuple[str, str], ...]) -> None:
        self.common = NO_MACROS
        for file, text in texts:
            if file.lower() == COMMON_FILE:
                self.common = self.common.with_preamble(file, text)
        self.files: dict[str, str] = {}  # by the key of their source
        self._own: dict[str, Macros] = {}
        for file, text in texts:
            if file.startswith(FOLDER):
                key = canonical(file[len(FOLDER) : -len(".tex")])
                self.files[key] = file
                self._own[key] = self.common.with_preamble(file, text)

    def of(self, source: str) -> Macros:
        return self._own.get(source, self.common)


# The same texts give the same object, so what was read with it can be kept.
_preambles = lru_cache(maxsize=4)(Preambles)


def read_preambles(root: Path, files: list[str], problems: list[Problem]) -> Preambles:
    """`files` are those under `ledger/`."""
    texts = []
    for file in files:
        if file.lower() == COMMON_FILE or (file.startswith(FOLDER) and file.lower().endswith(".tex")):
            try:
                texts.append((file, decode(file, read_bytes(root, file, MAX_RECORD_BYTES))))
            except InvalidLedger as error:
                problems += error.problems
    return _preambles(tuple(texts))
