"""How a claim or a source stands in the view of another page, which other edits then leave alone."""

from typing import NamedTuple

from claimbook.records.formats.maths import Macros
from claimbook.records.models import Source
from claimbook.reports.verdicts import Verdict


class Mention(NamedTuple):
    """Enough of a claim for a link, a row or a box in a graph."""

    id: str
    title: str
    family: str
    source: str
    source_name: str
    locator: str
    status: str
    evidence: str | None
    extent: str
    undermined: bool
    macros: Macros


class Work(NamedTuple):
    """A source, with its short name and that of the source through which it is known."""

    source: Source
    name: str
    via_name: str


def mention(verdict: Verdict, source_name: str) -> Mention:
    claim = verdict.claim
    return Mention(
        id=claim.id,
        title=claim.title,
        family=claim.family,
        source=claim.source,
        source_name=source_name,
        locator=claim.locator,
        status=verdict.status,
        evidence=verdict.evidence,
        extent=verdict.extent,
        undermined=bool(verdict.undermined_by),
        macros=claim.macros,
    )
