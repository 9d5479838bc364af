"""Every page and file that a ledger's site is made of."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup, escape

from claimbook import notation, vocabulary
from claimbook.errors import Problem
from claimbook.history import Entry
from claimbook.inputs import digest
from claimbook.pages import addresses, graphs
from claimbook.pages.highlighting import highlight
from claimbook.pages.outline import FINDINGS, Outline, short_name
from claimbook.receipts import Picture
from claimbook.records import prose
from claimbook.records.models import READINGS, Claim
from claimbook.records.schema import FIELD_TABLES, record_schema
from claimbook.reports.data import to_csv, to_json
from claimbook.verdicts import Evaluation, Verdict, tally

HERE = Path(__file__).parent
STYLESHEET = "assets/claimbook/claimbook.css"
SIGNS = {"holds": "✓", "refuted": "✕", "ambiguous": "≈", "illustrated": "◐", "unchecked": "○"}


class Page(NamedTuple):
    """Finished HTML for the folder `path`. `title` and `summary` are plain text; search reads them."""

    path: str
    title: str
    html: str
    summary: str


class Renderer:
    def __init__(self, evaluation: Evaluation, history: Iterable[Entry]) -> None:
        self.evaluation, self.ledger = evaluation, evaluation.ledger
        self.outline = Outline(evaluation, history)
        names = {key: short_name(source) for key, source in self.ledger.sources.items()}
        # Two works with one short name are told apart by their keys.
        uses = Counter(names[key] for key in self.outline.by_source)
        self.names = {key: f"{name} ({key})" if uses[name] > 1 else name for key, name in names.items()}
        self.shared = {
            "evaluation": evaluation,
            "outline": self.outline,
            "verdicts": evaluation.verdicts,
            "sources": self.ledger.sources,
            "names": self.names,
        }

    def fragment(self, template: str, **context: Any) -> str:
        """HTML whose links still have to be `rooted`."""
        return _environment().get_template(template).render(self.shared, **context)

    def _page(self, path: str, title: str, summary: str, template: str, **context: Any) -> Page:
        html = addresses.rooted(self.fragment(template, **context), path)
        return Page(path, title, f'<div class="cb">\n{html}\n</div>', summary)

    def main_pages(self) -> Iterator[Page]:
        """Those that the navigation names."""
        yield self._page("claims", "All claims", "Filter and sort every claim.", "claims.html")
        yield self._page("sources", "Sources", "The works that the claims come from.", "sources.html")
        yield self._page(
            "findings", "Findings", "Errors, overstatements, misprints and ambiguities.", "findings.html"
        )
        yield self._page("graph", "Graph", "Which claims rest on which.", "graphs.html")

    def detail_pages(self) -> Iterator[Page]:
        """One for each claim, source and graph."""
        yield from map(self._claim_page, self.evaluation.verdicts.values())
        for id_, reason in self.ledger.withdrawn.items():
            summary = prose.render(reason).text
            yield self._page(
                f"claims/{id_}", f"Withdrawn: {id_}", summary, "withdrawn.html", id=id_, reason=reason
            )
        for key, source in self.ledger.sources.items():
            summary = (
                f"{key}. {', '.join(source.authors)}. {source.year}. {prose.render(source.note_text).text}"
            )
            yield self._page(
                addresses.path_of(f"source:{key}"),
                source.title or self.names[key],
                summary,
                "source.html",
                source=source,
            )
        for key in self.outline.by_source:
            drawings = list(graphs.drawings(self.outline, key))
            title = f"Graph of {self.names[key]}"
            yield self._page(
                addresses.path_of(f"graph:{key}"), title, "", "graph.html", key=key, drawings=drawings
            )

    def _claim_page(self, verdict: Verdict) -> Page:
        claim = verdict.claim
        title = f"{'Not asserted: ' if claim.family == 'fenced' else ''}{_plain_title(claim)}"
        summary = " ".join(
            [
                f"{claim.id} ({claim.class_}), {verdict.status}: {verdict.extent}.",
                prose.render(claim.statement).text,
                *claim.tags,
            ]
        )
        check = self.ledger.checks[claim.check] if claim.check else None
        return self._page(
            f"claims/{claim.id}", title, summary, "claim.html", verdict=verdict, claim=claim, check=check
        )

    def files(self) -> Iterator[tuple[str, bytes]]:
        """All that is not a page, by path."""
        yield "ledger.json", to_json(self.evaluation).encode()
        yield "ledger.csv", to_csv(self.evaluation).encode()
        yield "claim.schema.json", record_schema().encode()
        yield "badge.svg", self.fragment("badge.svg").encode()
        yield from (
            (f"assets/claimbook/{file.name}", file.read_bytes())
            for file in sorted((HERE / "assets").iterdir())
        )
        trials = (verdict.trial for verdict in self.evaluation.verdicts.values() if verdict.trial)
        yield from {
            _picture_path(p): p.svg.encode() for trial in trials for p in trial.receipt.pictures
        }.items()

    def dead_links(self, pages: Iterable[Page], others: Collection[str]) -> list[Problem]:
        """The links in records and notes that lead neither to one of these pages nor to `others`."""
        html = {page.path: page.html for page in pages} if self.ledger.links else {}
        problems = []
        for link in self.ledger.links:
            path, anchor = addresses.resolve(link.target, link.owner)
            if path not in html and path not in others:
                problems.append(link.dead("; the site has no such page. Link to a claim as claim:ID"))
            elif path in html and anchor and f' id="{escape(anchor)}"' not in html[path]:
                problems.append(link.dead("; that page has no such anchor"))
        return problems


def _plain_title(claim: Claim) -> str:
    return prose.render(claim.title, inline=True).text


def _picture_path(picture: Picture) -> str:
    return f"assets/figures/{digest(picture.svg.encode())[:16]}.svg"


def _title(claim: Claim) -> Markup:
    """Without links, since a title often stands inside one."""
    html = prose.render(claim.title, inline=True).html
    return Markup(re.sub(r"</?a\b[^>]*>", "", html) if "<a " in html else html)


def _caption(text: str) -> Markup:
    """Prose from a check, which `validate` cannot see: shown as it was typed if it is not sound."""
    rendered = prose.render(notation.harmless(text), inline=True)
    return escape(notation.harmless(text)) if rendered.faults or rendered.links else Markup(rendered.html)


@lru_cache(maxsize=32)
def _badge(status: str) -> Markup:
    return Markup('<span class="cb-status" data-status="{0}">{0}</span>').format(status)


def _link(verdict: Verdict) -> Markup:
    claim = verdict.claim
    fence = '<span class="cb-fence-mark">Not asserted:</span> ' if claim.family == "fenced" else ""
    return Markup(f'<a href="{addresses.url(f"claim:{claim.id}")}">{fence}{_title(claim)}</a>')


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        badge=_badge,
        caption=_caption,
        counted=notation.count,
        doi_url=addresses.doi_url,
        harmless=notation.harmless,
        highlight=highlight,
        link=_link,
        number=notation.number,
        picture_path=_picture_path,
        plain=lambda text: prose.render(text).text,
        plain_title=_plain_title,
        prose=addresses.linked_prose,
        sign=lambda status: SIGNS.get(status, "!"),
        span=notation.span,
        tally=tally,
        title=_title,
        url=addresses.url,
        witness=notation.witness_value,
    )
    environment.globals.update(
        ROOT=addresses.ROOT,
        CLASSES=vocabulary.CLASSES,
        STATUSES=vocabulary.STATUSES,
        ERRATA=vocabulary.ERRATA,
        FINDINGS=FINDINGS,
        READINGS=READINGS,
        FIELD_TABLES=FIELD_TABLES,
        BOX=(graphs.WIDTH, graphs.HEIGHT),
    )
    return environment
