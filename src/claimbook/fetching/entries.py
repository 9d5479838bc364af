"""Turns a registry's reply into an entry with a readable key."""

import re
import unicodedata
from html import unescape
from itertools import chain, count

from claimbook.errors import InvalidLedger
from claimbook.fetching.resolver import failure
from claimbook.records.formats.bibtex import identifiers
from claimbook.records.formats.bibtex.library import Library, index_of
from claimbook.records.formats.bibtex.syntax import Block, blocks, text_of
from claimbook.records.formats.maths import NO_MACROS
from claimbook.records.models import Source

FILE = "ledger/fetched.bib"

# Crossref leaves the publisher's markup in a title.
TAGS = {
    "i": "\\textit{",
    "em": "\\textit{",
    "b": "\\textbf{",
    "sub": "\\textsubscript{",
    "sup": "\\textsuperscript{",
}
OTHER_TAG = re.compile(r"</?(?:scp|sc|tt|u|span|strong|mml:\w+|jats:\w+)\b[^<>]*>")
UNTELLING_WORDS = frozenset({"a", "an", "the", "on", "of", "in", "to", "for", "and", "is", "are", "towards"})
# Letters that have no accent to take off.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def entry_of(reply: str, doi: str, taken: set[str]) -> tuple[str, Source]:
    """The entry as it is to be written, and what the ledger will read from it."""
    # DataCite's key is the DOI's address, which may hold signs that a key cannot.
    found = blocks(re.sub(r"\A\s*(@\w+\s*\{)[^,\n]*,", r"\1fetched,", reply))
    try:
        if (
            not reply.lstrip().startswith("@")
            or [block.key for block in found] != ["fetched"]
            or found[0].fault
        ):
            raise ValueError
        fields = _fields(found[0], doi)
        source = _read(_written(found[0].kind, "fetched", fields), "fetched")
        key = _key(source, taken)
        entry = _written(found[0].kind, key, fields)
        return entry, _read(entry, key)
    except (ValueError, InvalidLedger):
        raise failure(doi, "the reply is not a BibTeX entry; add the entry by hand") from None


def _fields(block: Block, doi: str) -> dict[str, str]:
    fields = {name.lower(): _without_markup(text_of(value, {})) for name, value in block.fields}
    if not fields.get("doi"):
        fields["doi"] = doi
    if arxiv := identifiers.arxiv_id(doi):
        fields |= {"eprint": arxiv, "archiveprefix": "arXiv"}
    return fields


def _without_markup(value: str) -> str:
    for tag, command in TAGS.items():
        parts = re.split(rf"<{tag}>(.*?)</{tag}>", value, flags=re.DOTALL)
        value = "".join(f"{command}{part}}}" if i % 2 else part for i, part in enumerate(parts))
    value = re.sub(
        r"\\?(&(?:amp|lt|gt|quot|apos);)", lambda found: unescape(found[1]), OTHER_TAG.sub("", value)
    )
    return " ".join(value.split())


def _written(kind: str, key: str, fields: dict[str, str]) -> str:
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items())
    return f"@{kind}{{{key},\n{lines}}}\n"


def _read(entry: str, key: str) -> Source:
    library = Library({FILE: index_of(FILE, entry.encode())})
    source = library.source(key, NO_MACROS)
    if not source or library.keys != {key} or not (source.title or source.authors):
        raise ValueError
    return source


def _key(source: Source, taken: set[str]) -> str:
    """Such as `vaswani2017`. If that is taken, a word of the title is added, and then a number."""
    words = [word for word in map(_plain, source.title.split()) if word and word not in UNTELLING_WORDS]
    word = words[0] if words else "source"
    surname = _plain(source.surnames[0].removesuffix(" et al.")) if source.surnames else ""
    stem = (surname[:24] or word) + _plain(source.year)
    numbered = (f"{stem}-{word}-{number}" for number in count(2))
    return next(key for key in chain([stem, f"{stem}-{word}"], numbered) if key not in taken)


def _plain(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text.casefold()).translate(PLAIN_LETTERS))
