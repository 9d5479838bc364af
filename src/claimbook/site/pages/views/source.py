"""The page of a source, and that of its graph."""

from claimbook.records.formats import prose
from claimbook.records.models import Claim
from claimbook.records.relations import INVERSES
from claimbook.site.pages.graphs import Edge
from claimbook.site.pages.mentions import Work
from claimbook.site.pages.outline import Outline
from claimbook.site.pages.pieces import Label, Page, label, piece


def source_page(outline: Outline, key: str) -> Page:
    work = outline.works[key]
    own = outline.by_source.get(key, [])
    body = outline.html(
        "source.html",
        work=work,
        own=outline.mention_all(own),
        errata={kind: outline.mention_all(found) for kind, found in outline.findings(own).items()},
        coverage={part: outline.mention_all(found) for part, found in outline.coverage(work.source).items()},
        citing=outline.mention_all(outline.citing.get(key, ())),
    )
    return Page(piece(_source_label, work=work), body)


def _source_label(work: Work) -> Label:
    source = work.source
    note = prose.render(source.note_text).text
    return Label(
        source.title or work.name, f"{source.key}. {', '.join(source.authors)}. {source.year}. {note}"
    )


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
    """From its premises, and to or from each claim that it is related to."""
    here, mentions = outline.mentions[claim.id], outline.mentions
    edges = [Edge(mentions[premise], here, "premise") for premise in claim.depends_on]
    relations = outline.ledger.relations.get(claim.id, ())
    for kind, inverse in INVERSES.items():
        edges += [Edge(mentions[other], here, kind) for name, other in relations if name == kind]
        edges += [Edge(here, mentions[other], kind) for name, other in relations if name == inverse]
    return edges
