"""Every page and file that a ledger's site is made of."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import escape

from claimbook.errors import Problem
from claimbook.model.history import Entry
from claimbook.records.formats import prose
from claimbook.records.schema import record_schema
from claimbook.reports.data import to_csv, to_json
from claimbook.reports.verdicts import Evaluation, Verdict
from claimbook.site.pages import addresses, graphs
from claimbook.site.pages.outline import Outline, short_name
from claimbook.site.pages.templating import environment, picture_path, plain_title

HERE = Path(__file__).parent
STYLESHEET = "assets/claimbook/claimbook.css"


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
        return environment().get_template(template).render(self.shared, **context)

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
        title = f"{'Not asserted: ' if claim.family == 'fenced' else ''}{plain_title(claim)}"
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
            picture_path(p): p.svg.encode() for trial in trials for p in trial.receipt.pictures if p.svg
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
