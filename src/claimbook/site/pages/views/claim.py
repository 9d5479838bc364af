"""The page of a claim, and that of a withdrawn one."""

from typing import NamedTuple

from claimbook.records.formats.maths import Macros
from claimbook.records.models import Claim
from claimbook.reports.verdicts import Verdict
from claimbook.site.pages.locators import parts_of
from claimbook.site.pages.mentions import Mention
from claimbook.site.pages.outline import Outline
from claimbook.site.pages.pieces import Label, Page, piece
from claimbook.site.pages.plain import plain
from claimbook.site.pages.search import searchable
from claimbook.site.pages.templating import plain_title
from claimbook.site.pages.views.record import timeline
from claimbook.site.pages.views.related import related_to

MOST_DOUBTS_SHOWN = 10


class Side(NamedTuple):
    """A claim as printed, or its correction."""

    claim: Mention
    statement: str


def claim_page(outline: Outline, id_: str) -> Page:
    verdict = outline.verdicts[id_]
    claim = verdict.claim
    check = outline.ledger.checks.get(claim.check) if claim.check else None
    body = outline.html(
        "claim.html",
        verdict=verdict,
        work=outline.works[claim.source],
        cited=[outline.works[key] for key in claim.cites],
        doubts=[outline.mentions[other] for other in verdict.undermined_by[:MOST_DOUBTS_SHOWN]],
        corrections=_corrections(outline, verdict),
        premises=[outline.mentions[other] for other in claim.depends_on],
        dependents=outline.mention_all(outline.dependents.get(id_, ())),
        related=related_to(outline, claim),
        check=check,
        table=outline.ledger.tables[claim.table] if claim.table else None,
        timeline=timeline(outline, id_, claim.amendments),
        version=outline.version,
    )
    return Page(piece(_claim_label, verdict=verdict, source_name=outline.works[claim.source].name), body)


def _claim_label(verdict: Verdict, source_name: str) -> Label:
    claim = verdict.claim
    fence = "Not asserted: " if claim.family == "fenced" else ""
    reason = plain(claim.reason or "", claim.macros)
    words = [claim.class_, verdict.evidence, claim.erratum, *claim.tags, *claim.formerly]
    return searchable(
        fence + plain_title(claim),
        f"{source_name}, {claim.locator} · {claim.id}{' · undermined' if verdict.undermined_by else ''}",
        plain(claim.statement, claim.macros),
        status=verdict.status,
        parts=parts_of(claim),
        only_if_found=[reason, " · ".join(filter(None, words))],
    )


def _corrections(outline: Outline, verdict: Verdict) -> list[tuple[Side, Side]]:
    """Each pair of a wrong claim and its correction in which this claim has a part."""

    def side(id_: str) -> Side:
        return Side(outline.mentions[id_], outline.ledger.claims[id_].statement)

    claim = verdict.claim
    if claim.corrected_by:
        return [(side(claim.id), side(claim.corrected_by))]
    return [(side(wrong.claim.id), side(claim.id)) for wrong in outline.corrects.get(claim.id, ())]


def withdrawn_page(outline: Outline, id_: str) -> Page:
    reason = outline.ledger.withdrawn[id_]
    date, claim = outline.past.withdrawals.get(id_, (None, None))
    events = timeline(outline, id_, claim.amendments if claim else ())
    body = outline.html(
        "withdrawn.html",
        id=id_,
        reason=reason,
        date=date,
        claim=claim,
        timeline=events,
        macros=outline.ledger.macros,
    )
    return Page(
        piece(_withdrawn_label, id_=id_, reason=reason, claim=claim, macros=outline.ledger.macros), body
    )


def _withdrawn_label(id_: str, reason: str, claim: Claim | None, macros: Macros) -> Label:
    title = f"Withdrawn: {plain_title(claim) if claim else id_}"
    statement = [plain(claim.statement, claim.macros)] if claim else []
    return searchable(title, id_, plain(reason, macros), *statement)
