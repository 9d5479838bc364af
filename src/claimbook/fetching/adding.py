"""Adds the works that the ledger does not have yet."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from claimbook.errors import ClaimbookError, InvalidLedger, Problem
from claimbook.fetching.entries import FILE, entry_of
from claimbook.fetching.resolver import ask
from claimbook.layout import walk
from claimbook.records.formats.bibtex import identifiers
from claimbook.records.formats.bibtex.library import Library
from claimbook.records.formats.maths import NO_MACROS
from claimbook.records.formats.text import decode
from claimbook.records.loading import Reader
from claimbook.records.models import Source
from claimbook.records.sources import read_library

ARXIV_PREFIX = "10.48550/arXiv."


class Outcome(NamedTuple):
    source: Source
    is_new: bool


def add_sources(root: Path, ids: Iterable[str]) -> list[Outcome]:
    """Writes only when every id has been answered, so a failure changes no file."""
    dois = [_doi(id_) for id_ in ids]
    resolver = _resolver(root)
    library = _library(root)
    taken = {key.casefold() for key in library.keys}
    outcomes: list[Outcome] = []
    entries: list[str] = []

    def known(doi: str) -> Source | None:
        candidates = [outcome.source for outcome in outcomes] + _mentioning(library, doi)
        return next((source for source in candidates if _has_doi(source, doi)), None)

    for doi in dois:
        if not (source := known(doi)):
            entry, fetched = entry_of(ask(resolver, doi), doi, taken)
            # A short DOI, or an alias, shows which work it is only now.
            if not (source := known(fetched.doi)):
                entries.append(entry)
                taken.add(fetched.key.casefold())
                outcomes.append(Outcome(fetched, is_new=True))
                continue
        outcomes.append(Outcome(source, is_new=False))
    if entries:
        _append(root, entries)
    return outcomes


def _doi(typed: str) -> str:
    text = typed.strip().strip("<>").rstrip(".,;")
    if arxiv := identifiers.arxiv_id(text) or identifiers.arxiv_id(identifiers.doi_in(text)):
        return ARXIV_PREFIX + arxiv  # which names the paper, not one of its versions
    if text.startswith(("http://", "https://")):  # a publisher's page may have the DOI in its address
        text = unquote(re.split("[?#]", text)[0])
    doi = identifiers.doi_in(text)
    if not doi or re.search(r"[\s{}\\]|/\.\.?(?:/|$)", doi):
        raise ClaimbookError(
            f"{typed!r} is neither a DOI nor an arXiv id; give one such as 10.1038/nature14539 or 1706.03762"
        )
    return doi


def _resolver(root: Path) -> str:
    """The rest of the ledger may be invalid, since a claim often cites its source before it is added."""
    reader = Reader(root)
    settings = reader.read().settings
    if problems := [
        problem for problem in reader.problems if problem.file.lower().startswith("ledger/setting")
    ]:
        raise InvalidLedger(*problems)
    return settings.resolver


def _library(root: Path) -> Library:
    problems: list[Problem] = []
    library = read_library(root, [file for file, _ in walk(root, "ledger")], problems)
    if problems:  # a file that cannot be read may hold the work already
        raise InvalidLedger(*problems)
    return library


def _mentioning(library: Library, doi: str) -> list[Source]:
    """The entries that may be this work. Exporters escape a DOI's signs, so only a part is looked for."""
    name = identifiers.arxiv_id(doi) or doi.partition("/")[2]
    sources = []
    for key in library.mentioning(max(re.split(r"[^a-zA-Z0-9.]", name), key=len)):
        with suppress(InvalidLedger):  # an entry with a fault cannot be cited
            sources.append(library.source(key, NO_MACROS))
    return list(filter(None, sources))


def _has_doi(source: Source, doi: str) -> bool:
    if arxiv := identifiers.arxiv_id(doi):
        return identifiers.arxiv_id(source.arxiv) == arxiv
    return source.doi.lower() == doi.lower()


def _append(root: Path, entries: list[str]) -> None:
    """The file is replaced in one step, so an interruption cannot leave half an entry."""
    path = (root / FILE).resolve()
    if not path.is_relative_to(root.resolve()):
        raise ClaimbookError(f"{FILE} is a link that leaves the ledger; copy the file in")
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        before = [decode(FILE, path.read_bytes()).rstrip("\n") + "\n"] if path.exists() else []
        draft.write_text("\n".join(before + entries), encoding="utf-8")
        os.replace(draft, path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise ClaimbookError(f"{FILE} cannot be written: {error.strerror}") from None
