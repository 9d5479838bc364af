"""Reads a ledger's sources: the BibTeX files, and the reading notes."""

import posixpath
import re
from pathlib import Path

from claimbook.errors import InvalidLedger, Problem, suggestion
from claimbook.records.fields import canonical
from claimbook.records.formats import bibtex
from claimbook.records.formats.document import Document, parse
from claimbook.records.formats.text import MAX_RECORD_BYTES, decode, line_at, read_bytes
from claimbook.records.links import Link, read_prose
from claimbook.records.models import Note, Source
from claimbook.records.validation import fit

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?:(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)|(.*))", re.DOTALL)


class Literature:
    """The sources, with the links in their notes and every problem. `files` are those under `ledger/`."""

    def __init__(self, root: Path, files: list[str]) -> None:
        self.root = root
        self.sources: dict[str, Source] = {}
        self.links: list[Link] = []
        self.problems: list[Problem] = []
        self._read_entries(files)
        self._read_notes(files)

    def _read_entries(self, files: list[str]) -> None:
        texts = {}
        for file in files:
            if file.lower().endswith(".bib"):
                try:
                    texts[file] = decode(file, read_bytes(self.root, file))
                except InvalidLedger as error:
                    self.problems += error.problems
        spellings: dict[str, Source] = {}
        for source in bibtex.read_sources(texts, self.problems):
            if (other := spellings.setdefault(source.key.casefold(), source)) is source:
                self.sources[source.key] = source
            else:
                message = f"duplicate BibTeX key {source.key!r}, also at {other.file}:{other.line}; keep one"
                self.problems.append(Problem(source.file, source.line, message))

    def _read_notes(self, files: list[str]) -> None:
        for file in files:
            stem, suffix = posixpath.splitext(file)
            if file.startswith("ledger/notes/") and suffix.lower() in {".md", ".markdown", ".txt"}:
                key = canonical(stem.removeprefix("ledger/notes/"))
                if key in self.sources:
                    try:
                        self.sources[key] = self._with_note(self.sources[key], file)
                    except InvalidLedger as error:
                        self.problems += error.problems
                elif key.lower() != "readme":
                    message = f"a note on the unknown source {key!r}{suggestion(key, self.sources)}"
                    self.problems.append(Problem(file, 1, message))

    def _with_note(self, source: Source, file: str) -> Source:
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
        elif note.via == source.key:
            self.problems.append(
                document.problem(("via",), "a work is not known through itself; name the other")
            )
        elif note.via and note.via not in self.sources:
            message = f"unknown source {note.via!r}{suggestion(note.via, self.sources)}"
            self.problems.append(document.problem(("via",), message))
        body = text[front.end() if front else 0 :].strip()
        self.links += read_prose(f"source:{source.key}", Document(file, text), (), body, self.problems)
        return source.model_copy(update={"note": note, "note_text": body})
