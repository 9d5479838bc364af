"""Reads a ledger's sources: the BibTeX files, and the reading notes."""

import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from claimbook.errors import InvalidLedger, Problem, suggestion
from claimbook.records.fields import canonical
from claimbook.records.formats.bibtex.library import Library, index_of
from claimbook.records.formats.document import Document, parse
from claimbook.records.formats.text import MAX_RECORD_BYTES, decode, line_at, read_bytes
from claimbook.records.links import Link, read_prose
from claimbook.records.models import Note, Source
from claimbook.records.preambles import Preambles
from claimbook.records.validation import fit

# Entries that nothing uses are a reading list if they are few, and else the rest of someone's library.
MOST_UNUSED = 200

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?:(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)|(.*))", re.DOTALL)


def read_library(root: Path, files: list[str], problems: list[Problem]) -> Library:
    """`files` are those under `ledger/`."""
    indexes = {}
    for file in files:
        if file.lower().endswith(".bib"):
            try:
                indexes[file] = index_of(file, read_bytes(root, file))
            except InvalidLedger as error:
                problems += error.problems
    return Library(indexes)


class Literature:
    """The sources, with the links in their notes and every problem.

    `files` are those under `ledger/`, `cited` the keys that claims name, and `links` those in other prose.
    """

    def __init__(
        self, root: Path, files: list[str], preambles: Preambles, cited: set[str], links: list[Link]
    ) -> None:
        self.root, self.preambles = root, preambles
        self.sources: dict[str, Source] = {}
        self.links: list[Link] = []
        self.problems: list[Problem] = []
        self.library = read_library(root, files, self.problems)
        notes = self._notes(files)
        through = {note.via for note, _ in notes.values() if note.via}
        for key in sorted(cited | notes.keys() | through | _linked_sources(links + self.links)):
            self._add_used(key)
        self._add_unused()
        for key, (note, text) in notes.items():
            update = {"note": note, "note_text": text, "macros": preambles.of(key)}
            self.sources[key] = self.sources[key].model_copy(update=update)
        for key, file in preambles.files.items():
            self._is_known(key, file, "macros for")

    def _add_used(self, key: str) -> None:
        try:
            if source := self.library.source(key, self.preambles.of(key)):
                self.sources[key] = source
        except InvalidLedger as error:
            self.problems += error.problems
            # It stands in, so that those who cite it are not told that it is unknown.
            self.sources[key] = Source(key=key, file=error.problems[0].file, line=error.problems[0].line)

    def _add_unused(self) -> None:
        """Whole files, the smallest first, so that a short reading list is kept beside a large library."""
        room = MOST_UNUSED
        for index in sorted(self.library.files.values(), key=lambda index: len(index.keys)):
            unused = [key for key in index.keys if key not in self.sources]
            if len(unused) > room:
                continue
            room -= len(unused)
            for key in unused:
                with suppress(InvalidLedger):  # its fault matters once something uses it
                    if source := self.library.source(key, self.preambles.of(key)):
                        self.sources[key] = source

    def _is_known(self, key: str, file: str, what: str) -> bool:
        if key not in self.library.keys:
            message = f"{what} the unknown source {key!r}{suggestion(key, self.library.keys)}"
            self.problems.append(Problem(file, 1, message))
        return key in self.library.keys

    def _notes(self, files: list[str]) -> dict[str, tuple[Note, str]]:
        notes = {}
        for file in files:
            stem, suffix = posixpath.splitext(file)
            if file.startswith("ledger/notes/") and suffix.lower() in {".md", ".markdown", ".txt"}:
                key = canonical(stem.removeprefix("ledger/notes/"))
                is_readme = key.lower() == "readme" and key not in self.library.keys
                if not is_readme and self._is_known(key, file, "a note on"):
                    try:
                        notes[key] = self._note(key, file)
                    except InvalidLedger as error:
                        self.problems += error.problems
        return notes

    def _note(self, key: str, file: str) -> tuple[Note, str]:
        """Its front matter, and its text."""
        text = decode(file, read_bytes(self.root, file, MAX_RECORD_BYTES))
        front = FRONT_MATTER.match(text)
        if front and front[2] is not None:
            raise InvalidLedger(Problem(file, 1, "the front matter is not closed; end it with a line of ---"))
        if not front and (stray := re.search(r"^(?:read|via|contains):", text, re.MULTILINE)):
            message = "front matter must come first in the file, between two lines of ---"
            raise InvalidLedger(Problem(file, line_at(text, stray.start()), message))
        document = parse(file, text[: front.end(1)] if front and front[1] else "")
        note, unsound = fit(Note, document, self.problems)
        if (note.read == "secondhand") != bool(note.via) and not unsound:
            message = "`read: secondhand` and `via: <key>` go together; give both or neither"
            self.problems.append(document.problem(("via" if note.via else "read",), message))
        elif note.via == key:
            self.problems.append(
                document.problem(("via",), "a work is not known through itself; name the other")
            )
        elif note.via and note.via not in self.library.keys:
            message = f"unknown source {note.via!r}{suggestion(note.via, self.library.keys)}"
            self.problems.append(document.problem(("via",), message))
        body = text[front.end() if front else 0 :].strip()
        self.links += read_prose(
            f"source:{key}", Document(file, text), (), body, self.problems, self.preambles.of(key)
        )
        return note, body


def _linked_sources(links: Iterable[Link]) -> set[str]:
    targets = (link.target.partition("#")[0] for link in links)
    return {target.removeprefix("source:") for target in targets if target.startswith("source:")}
