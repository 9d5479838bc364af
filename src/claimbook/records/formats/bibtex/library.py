"""All of a ledger's BibTeX. An entry is parsed only when it is asked for, so a large library costs little."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from claimbook.errors import InvalidLedger, Problem
from claimbook.records.fields import canonical
from claimbook.records.formats.bibtex import entries
from claimbook.records.formats.bibtex.syntax import SKIPPED, START, Block, blocks, text_of
from claimbook.records.formats.maths import Macros
from claimbook.records.formats.text import decode, line_at
from claimbook.records.models import Source

MAX_PARENTS = 8


class Piece(NamedTuple):
    """A file's text from a line that starts with `@` to the next. The parser ends any block there."""

    file: str
    line: int
    text: str

    def place(self, block: Block) -> tuple[str, int]:
        return self.file, self.line + block.line


class Index(NamedTuple):
    """One file. `pieces` are by their entries' keys, in lower case, and `keys` are as spelt."""

    text: str
    keys: list[str]
    pieces: dict[str, list[Piece]]
    definitions: list[Piece]


@lru_cache(maxsize=32)
def index_of(file: str, data: bytes) -> Index:
    text = decode(file, data)
    index = Index(text, [], defaultdict(list), [])
    for piece, starts in _pieces(file, text):
        # With several, one may be commented out or lie inside a value, which only the parser can tell.
        named = starts if len(starts) == 1 else [(block.kind, block.key) for block in blocks(piece.text)]
        if any(kind in {"string", "preamble"} for kind, _ in named):
            index.definitions.append(piece)
        for kind, key in dict.fromkeys(named):
            if key and kind not in {"string", "preamble", "comment"}:
                index.keys.append(canonical(key))
                index.pieces[index.keys[-1].casefold()].append(piece)
    return index


def _pieces(file: str, text: str) -> Iterator[tuple[Piece, list[tuple[str, str]]]]:
    """Each piece, with the kind and key of whatever looks like the start of a block in it."""
    begin, line = 0, 1
    starts = [("comment", "")]  # what stands before the first block
    for found in START.finditer(text):
        line_start = text.rfind("\n", 0, found.start()) + 1
        if not text[line_start : found.start()].strip():
            yield Piece(file, line, text[begin:line_start]), starts
            line += text.count("\n", begin, line_start)
            begin, starts = line_start, []
        starts.append((found[1].lower(), found[2]))
    yield Piece(file, line, text[begin:]), starts


class Library:
    """`files` are by path. A `@string`, a `@preamble` or a `crossref` serves every file."""

    def __init__(self, files: dict[str, Index]) -> None:
        self.files = files

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(index.keys for index in self.files.values()))

    def source(self, key: str, macros: Macros) -> Source | None:
        """Raises InvalidLedger if the entry has a fault, or if its key is also that of another work."""
        found = self._entries(key)
        if not any(canonical(block.key) == key for _, block in found):
            self._refuse_if_lost(key)
            return None
        macros = Macros((("@preamble", self._preamble), *macros.preambles))
        first, *others = [self._source(piece, block, macros) for piece, block in found]
        for other in others:
            if other.model_copy(update={"file": first.file, "line": first.line}) != first:
                message = f"duplicate BibTeX key {other.key!r}, also at {first.file}:{first.line}; keep one"
                raise InvalidLedger(Problem(other.file, other.line, message))
        return first

    def _refuse_if_lost(self, key: str) -> None:
        """Looks for a line on which an entry with this key seems to start, though it is not read as one."""
        for file, index in self.files.items():
            for found in re.finditer(rf"{re.escape(key)}[ \t]*,", index.text):
                before = index.text[index.text.rfind("\n", 0, found.start()) + 1 : found.start()]
                if re.fullmatch(r"\s*(?:@?\s*\w*\s*[{(]|@\w+\s)\s*", before):
                    raise InvalidLedger(Problem(file, line_at(index.text, found.start()), SKIPPED))
        # The index found its start, so the parser lost it.
        for index in self.files.values():
            if key in index.keys:
                piece = index.pieces[key.casefold()][0]
                raise InvalidLedger(Problem(piece.file, piece.line, SKIPPED))

    def mentioning(self, word: str) -> Iterator[str]:
        """The keys of the entries whose text holds the word, in any case."""
        for index in self.files.values():
            for key in index.keys:
                if any(word.lower() in piece.text.lower() for piece in index.pieces[key.casefold()]):
                    yield key

    def _entries(self, key: str) -> list[tuple[Piece, Block]]:
        wanted = key.casefold()
        return [
            (piece, block)
            for index in self.files.values()
            for piece in index.pieces.get(wanted, ())
            for block in blocks(piece.text)
            if canonical(block.key).casefold() == wanted and block.kind != "string"
        ]

    def _source(self, piece: Piece, block: Block, macros: Macros) -> Source:
        try:
            return entries.source(self._fields(piece, block, 0), macros, block.key, *piece.place(block))
        except ValueError as error:
            raise InvalidLedger(
                Problem(*piece.place(block), f"in the entry {block.key!r}: {error}")
            ) from None

    def _fields(self, piece: Piece, block: Block, depth: int) -> entries.Fields:
        """With those that it inherits."""
        if block.fault:
            raise InvalidLedger(Problem(*piece.place(block), block.fault))
        if depth > MAX_PARENTS:
            raise ValueError("its crossref leads back to itself")
        fields = entries.Fields((name, text_of(value, self._strings)) for name, value in block.fields)
        for parent in filter(None, [fields.get("crossref"), *fields.get("xdata").split(",")]):
            if found := self._entries(canonical(parent.strip())):
                fields.inherit(self._fields(*found[0], depth + 1))
            elif not fields.get("year", "date"):
                raise ValueError(f"its crossref {parent!r} is in no .bib file; add that entry too")
        return fields

    def _definitions(self, kind: str) -> Iterator[tuple[Piece, Block]]:
        for index in self.files.values():
            for piece in index.definitions:
                yield from ((piece, block) for block in blocks(piece.text) if block.kind == kind)

    @cached_property
    def _strings(self) -> dict[str, str | ValueError]:
        """One that cannot be read is the error of the entries that use it."""
        strings: dict[str, str | ValueError] = {}
        for piece, block in self._definitions("string"):
            try:
                if block.fault:
                    raise ValueError("at {}:{}, {}".format(*piece.place(block), block.fault))
                strings[block.key.lower()] = text_of(block.fields[0][1], strings)
            except ValueError as error:
                strings[block.key.lower()] = error
        return strings

    @cached_property
    def _preamble(self) -> str:
        texts = []
        for _, block in self._definitions("preamble"):
            with suppress(ValueError):  # its macros are then shown as they were typed
                texts += [text_of(value, self._strings) for _, value in block.fields]
        return "\n".join(texts)
