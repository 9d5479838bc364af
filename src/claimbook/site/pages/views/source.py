"""The page of a source, and that of its graph."""

from itertools import groupby
from typing import NamedTuple

from claimbook.records.models import Claim
from claimbook.records.relations import INVERSES
from claimbook.site.pages.graphs import Edge
from claimbook.site.pages.mentions import Mention, Work
from claimbook.site.pages.outline import Outline
from claimbook.site.pages.pieces import Label, Page, piece
from claimbook.site.pages.plain import plain
from claimbook.site.pages.search import label, searchable


class Stretch(NamedTuple):
    """Parts of a source that follow one another, and that the same claims cover."""

    parts: list[str]
    claims: list[Mention]


def source_page(outline: Outline, key: str) -> Page:
    work = outline.works[key]
    own = outline.by_source.get(key, [])
    body = outline.html(
        "source.html",
        work=work,
        own=outline.mention_all(own),
        errata={kind: outline.mention_all(found) for kind, found in outline.findings(own).items()},
        coverage=_coverage(outline, work),
        elsewhere=outline.mention_all(verdict for verdict in own if not verdict.claim.covers),
        citing=outline.mention_all(outline.citing.get(key, ())),
    )
    return Page(piece(_source_label, work=work), body)


def _coverage(outline: Outline, work: Work) -> list[Stretch]:
    parts = outline.coverage(work.source)
    covering = {part: outline.mention_all(found) for part, found in parts.items()}
    return [Stretch(list(run), claims) for claims, run in groupby(parts, key=covering.__getitem__)]


def _source_label(work: Work) -> Label:
    source = work.source
    citation = " · ".join(filter(None, [", ".join(source.authors), source.year, source.key]))
    note = plain(source.note_text, source.macros)
    return searchable(source.title or work.name, citation, only_if_found=[note])


def graph_page(outline: Outline, key: str) -> Page:
    name = outline.works[key].name
    own = outline.by_source[key]
    linked = [verdict.claim for verdict in own if outline.is_linked(verdict.claim)]
    body = outline.html(
        "graph.html",
        key=key,
        name=name,
        statuses=list(outline.tallies[key]),
        linked=[(outline.mentions[claim.id], _edges(outline, claim)) for claim in linked],
        alone=outline.mention_all(outline.unlinked(key)),
    )
    return Page(label(f"Graph of {name}"), body)


def _edges(outline: Outline, claim: Claim) -> list[Edge]:
    """From its premises, to its dependents in other sources, and to or from each related claim."""
    here, mentions = outline.mentions[claim.id], outline.mentions
    edges = [Edge(mentions[premise], here, "premise") for premise in claim.depends_on]
    dependents = outline.mention_all(outline.dependents.get(claim.id, ()))
    edges += [Edge(here, other, "premise") for other in dependents if other.source != claim.source]
    relations = outline.ledger.relations.get(claim.id, ())
    for kind, inverse in INVERSES.items():
        edges += [Edge(mentions[other], here, kind) for name, other in relations if name == kind]
        edges += [Edge(here, mentions[other], kind) for name, other in relations if name == inverse]
    return edges
