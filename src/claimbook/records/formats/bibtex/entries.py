"""What a source takes from the fields of its entry."""

import re
from collections.abc import Iterable

from claimbook.records.fields import canonical
from claimbook.records.formats.bibtex import identifiers
from claimbook.records.formats.bibtex.decoding import decoded, verbatim
from claimbook.records.formats.bibtex.names import people
from claimbook.records.formats.maths import Macros
from claimbook.records.models import Source

VENUES = ("journal", "journaltitle", "booktitle", "school", "institution", "publisher", "howpublished")
# These name the whole volume, and would misname a part of it.
NOT_INHERITED = frozenset({"title", "subtitle", "doi", "url", "eprint", "arxivid", "crossref", "xdata"})


class Fields:
    """An entry's values, by name. A field may be given twice, as long as nothing depends on which counts."""

    def __init__(self, fields: Iterable[tuple[str, str]]) -> None:
        self.values: dict[str, list[str]] = {}
        for name, value in fields:
            if len(words := name.split()) > 1:
                stray = " ".join(words[:-1])[:40]
                raise ValueError(
                    f"{stray!r} stands before the field {words[-1]!r}; remove it, or put % first"
                )
            if value.strip():
                self.values.setdefault(name.lower(), []).append(value.strip())

    def get(self, *names: str) -> str:
        """The first of these that is there."""
        for name in names:
            if values := self.values.get(name):
                if len(set(values)) > 1:
                    raise ValueError(f"{name} is given twice; keep one")
                return values[0]
        return ""

    def all(self, name: str) -> list[str]:
        return self.values.get(name, [])

    def inherit(self, parent: "Fields") -> None:
        inherited = {name: values for name, values in parent.values.items() if name not in NOT_INHERITED}
        for name in ("title", "subtitle"):
            inherited.setdefault(f"book{name}" if "title" in self.values else name, parent.all(name))
        if "date" in self.values:
            inherited.pop("year", None)
        self.values = inherited | self.values


def source(fields: Fields, macros: Macros, key: str, file: str, line: int) -> Source:
    def plain(*names: str) -> str:
        return decoded(fields.get(*names), macros)

    url = _address(fields)
    doi = identifiers.doi_in(verbatim(fields.get("doi"))) or identifiers.doi_of_address(url)
    arxiv = _arxiv_id(fields)
    number = plain("number", "issue")
    venue = [plain(*VENUES), plain("volume") + (number and f"({number})"), plain("pages")]
    if arxiv and arxiv not in venue[0] + venue[1]:
        venue.append(f"arXiv:{arxiv}")
    if identifiers.doi_of_address(url) or not url:
        url = arxiv and f"https://arxiv.org/abs/{arxiv}"
    authors, surnames = people(fields.get("author", "editor"), macros)
    return Source(
        key=canonical(key),
        title=_with_subtitle(plain("title"), plain("subtitle")),
        authors=authors,
        surnames=surnames,
        year=plain("year") or plain("date")[:4],
        venue=", ".join(filter(None, venue)),
        doi=doi,
        arxiv=arxiv or identifiers.arxiv_id(doi) or identifiers.arxiv_id(url),
        url=url,
        remark=" ".join(decoded(note, macros) for note in dict.fromkeys(fields.all("note"))),
        file=file,
        line=line,
    )


def _with_subtitle(title: str, subtitle: str) -> str:
    if not title or not subtitle:
        return title or subtitle
    return f"{title} {subtitle}" if title[-1] in ":?!." else f"{title}: {subtitle}"


def _address(fields: Fields) -> str:
    """The first that a browser can follow. Mendeley writes all that it knows into one field."""
    for value in fields.all("url") + re.findall(r"https?://\S+", " ".join(fields.all("howpublished"))):
        for part in re.split(r"[\s;,]+(?=(?:\\url\{)?(?:\w+://|www\.))", value):
            address = verbatim(part)
            if re.match(r"http://10\.0\.\d+\.\d+/", address):
                continue  # Mendeley made this of a DOI, by reading its prefix as an IP address
            if re.match(r"https?://", address, re.IGNORECASE):
                return address
            if re.match(r"(?:[\w-]+\.)+[a-z]{2,}/|www\.[\w.-]+$", address):
                return f"https://{address}"
    return ""


def _arxiv_id(fields: Fields) -> str:
    archive = verbatim(" ".join(fields.all("archiveprefix")[:1] or fields.all("eprinttype")[:1]))
    places = fields.all("arxivid") + (fields.all("eprint") if archive.lower() in {"", "arxiv"} else [])
    # Google Scholar gives only `journal = {arXiv preprint arXiv:1706.03762}`.
    places += re.findall(r"(?i)arXiv:\s*[\w./-]*\d", " ".join(fields.all("journal")))
    found = (identifiers.arxiv_id(verbatim(place), with_version=True) for place in places)
    return next(filter(None, found), "")
