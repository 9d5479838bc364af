"""The pages about the whole ledger, and the parts of hand-written ones."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from claimbook.model.history import SHORT_COMMIT
from claimbook.model.vocabulary import EVIDENCE, Status
from claimbook.records.formats.maths import Macros
from claimbook.reports.verdicts import Verdict, tally
from claimbook.site.pages.mentions import Mention, Work
from claimbook.site.pages.outline import Outline
from claimbook.site.pages.pieces import Page, Piece
from claimbook.site.pages.search import label

GRAVEST_SHOWN = 5


class Card(NamedTuple):
    """A source whose claims are examined, with how many have each status."""

    work: Work
    counts: dict[Status, int]


class Caveats(NamedTuple):
    """What a reader should know before relying on a finding, from the settings and the reading notes."""

    notice: str | None
    macros: Macros
    partly_read: list[Work]


class Finding(NamedTuple):
    claim: Mention
    reason: str
    correction: Mention | None


def claims_page(outline: Outline) -> Page:
    rows = [
        outline.html("claims_row.html", verdict=verdict, mention=outline.mentions[verdict.claim.id])
        for verdict in outline.in_order
    ]
    body = outline.html(
        "claims.html",
        total=len(rows),
        source_names={key: outline.works[key].name for key in outline.by_source},
        tags=outline.tags,
        withdrawn=list(outline.ledger.withdrawn),
    )
    return Page(label("All claims", "Filter and sort every claim."), replace(body, parts=rows))


def sources_page(outline: Outline) -> Page:
    others = [
        (outline.works[key], len(outline.citing.get(key, ())))
        for key in sorted(outline.works, key=str.lower)
        if key not in outline.by_source
    ]
    unlisted = len(outline.ledger.library) - len(outline.works)
    body = outline.html("sources.html", cards=_cards(outline), others=others, unlisted=unlisted)
    return Page(label("Sources", "The works that the claims come from."), body)


def findings_page(outline: Outline) -> Page:
    kinds = {
        kind: [_finding(outline, verdict) for verdict in found]
        for kind, found in outline.findings(outline.in_order).items()
    }
    body = outline.html("findings.html", kinds=kinds, caveats=_caveats(outline))
    return Page(label("Findings", "Errors, overstatements, misprints and ambiguities."), body)


def graphs_page(outline: Outline) -> Page:
    graphs = [
        (outline.works[key], len(own), sum(len(verdict.claim.depends_on) for verdict in own))
        for key, own in outline.by_source.items()
    ]
    return Page(label("Graph", "Which claims rest on which."), outline.html("graphs.html", graphs=graphs))


def overview(outline: Outline) -> Piece[str]:
    evidence = Counter(verdict.evidence for verdict in outline.in_order)
    return outline.html(
        "overview.html",
        flagged=outline.mention_all(outline.flagged),
        statuses=tally(outline.in_order),
        evidence={name: evidence[name] for name in EVIDENCE if evidence[name]},
        caveats=_caveats(outline),
    )


def by_source(outline: Outline) -> Piece[str]:
    return outline.html("by_source.html", cards=_cards(outline))


def gravest(outline: Outline) -> Piece[str]:
    found = [verdict for kind in outline.findings(outline.in_order).values() for verdict in kind]
    return outline.html("gravest.html", gravest=outline.mention_all(found[:GRAVEST_SHOWN]), total=len(found))


def legend(outline: Outline) -> Piece[str]:
    return outline.html("legend.html")


def version(outline: Outline) -> Piece[str]:
    return outline.html("version.html", version=outline.exact_version, short=SHORT_COMMIT)


def fields(outline: Outline, table: str) -> Piece[str]:
    return outline.html("fields.html", table=table)


def badge(outline: Outline) -> Piece[str]:
    return outline.html("badge.svg", total=len(outline.verdicts), flagged=len(outline.flagged))


def _caveats(outline: Outline) -> Caveats:
    examined = [outline.works[key] for key in outline.by_source]
    partly_read = [work for work in examined if work.source.note.read not in {None, "full"}]
    return Caveats(outline.ledger.settings.notice, outline.ledger.macros, partly_read)


def _cards(outline: Outline) -> list[Card]:
    return [Card(outline.works[key], counts) for key, counts in outline.tallies.items()]


def _finding(outline: Outline, verdict: Verdict) -> Finding:
    claim = verdict.claim
    correction = outline.mentions[claim.corrected_by] if claim.corrected_by else None
    return Finding(outline.mentions[claim.id], claim.reason or "", correction)
