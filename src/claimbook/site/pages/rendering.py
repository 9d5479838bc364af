"""Every page and file that a ledger's site is made of. Each is made only when it is asked for."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup, escape

from claimbook.errors import Problem
from claimbook.model.history import SHORT_COMMIT, Entry
from claimbook.records.schema import FIELD_TABLES, record_schema
from claimbook.reports import data
from claimbook.reports.citation import UNCOMMITTED
from claimbook.reports.verdicts import Evaluation
from claimbook.site.pages import addresses
from claimbook.site.pages.outline import COMMIT, Outline
from claimbook.site.pages.pieces import Label, Page, Piece, piece
from claimbook.site.pages.templating import picture_path, render
from claimbook.site.pages.views import claim, ledger, source

T = TypeVar("T")

ASSETS = Path(__file__).parent / "assets"
STYLESHEET = "assets/claimbook/claimbook.css"
SCRIPTS = ("assets/claimbook/queries.js", "assets/claimbook/reading.js")
FIGURES = "assets/figures"
# Those that the navigation names, by folder.
MAIN_PAGES = {
    "claims": ledger.claims_page,
    "sources": ledger.sources_page,
    "findings": ledger.findings_page,
    "graph": ledger.graphs_page,
}
# What a hand-written page can put in with `<!-- claimbook:NAME -->`.
PARTS: dict[str, Callable[[Outline], Piece[str]]] = {
    "overview": ledger.overview,
    "by-source": ledger.by_source,
    "gravest": ledger.gravest,
    "legend": ledger.legend,
    "version": ledger.version,
    **{f"{table}-fields": partial(ledger.fields, table=table) for table in FIELD_TABLES},
}


class Renderer:
    def __init__(self, evaluation: Evaluation, history: Iterable[Entry]) -> None:
        self.evaluation, self.ledger, self.version = evaluation, evaluation.ledger, evaluation.version
        self.outline = Outline(evaluation, history)
        self.pages = self._pages()
        self.files = self._files()

    def _pages(self) -> dict[str, Callable[[], Page]]:
        """What gives each page's view, by the page's folder."""
        outline = self.outline
        pages: dict[str, Callable[[], Page]] = {
            path: partial(view, outline) for path, view in MAIN_PAGES.items()
        }
        for kind, keys, view in (
            ("claim", outline.verdicts, claim.claim_page),
            ("claim", self.ledger.withdrawn, claim.withdrawn_page),
            ("source", self.ledger.sources, source.source_page),
            ("graph", outline.by_source, source.graph_page),
        ):
            pages |= {addresses.path_of(f"{kind}:{key}"): partial(view, outline, key) for key in keys}
        return pages

    def _files(self) -> dict[str, Callable[[], bytes]]:
        """What gives each file that is not a page, by path."""
        files: dict[str, Callable[[], bytes]] = {
            "ledger.json": lambda: data.to_json(self.evaluation, map(self.make, self.exports)).encode(),
            "ledger.csv": lambda: data.to_csv(self.evaluation, map(self.make, self.exports)).encode(),
            "claim.schema.json": lambda: self.make(piece(record_schema)).encode(),
            "assets/claimbook/queries.js": lambda: self.make(piece(render, template="queries.js")).encode(),
            "badge.svg": lambda: self.make(ledger.badge(self.outline)).encode(),
        }
        files |= {f"assets/claimbook/{file.name}": file.read_bytes for file in sorted(ASSETS.iterdir())}
        for name, id_ in self.outline.past.redirects.items():
            path = addresses.path_of(f"claim:{name}")
            files[f"{path}/index.html"] = partial(self._redirect, path, id_)
        for verdict in self.evaluation.verdicts.values():
            pictures = verdict.trial.receipt.pictures if verdict.trial else ()
            files |= {picture_path(picture): picture.svg.encode for picture in pictures if picture.svg}
        return files

    def _redirect(self, path: str, id_: str) -> bytes:
        return addresses.rooted(self.make(self.outline.html("redirect.html", id=id_)), path).encode()

    def make(self, piece: Piece[T]) -> T:
        if piece.parts:
            return piece.make(parts=Markup("".join(map(self.make, piece.parts))))
        return piece.make()

    def page(self, path: str) -> Page:
        return self.pages[path]()

    @cached_property
    def exports(self) -> list[Piece[data.Exported]]:
        relations = self.ledger.relations
        return [
            piece(data.exported, verdict=verdict, relations=relations.get(id_, ()))
            for id_, verdict in self.evaluation.verdicts.items()
        ]

    def part(self, name: str) -> str:
        """HTML whose links still have to be `rooted`."""
        return self._with_commit(self.make(PARTS[name](self.outline)))

    def label(self, path: str) -> Label:
        return self.make(self.page(path).label)

    def content(self, path: str) -> str:
        """The page's HTML, whose links still have to be `rooted`."""
        html = self._with_commit(self.make(self.page(path).body))
        return f'<div class="cb">\n{html}\n{self._footer}</div>'

    @cached_property
    def _footer(self) -> str:
        return self.part("version")

    def _with_commit(self, html: str) -> str:
        commit = self.version.commit
        if not commit:
            return html
        if not self.version.edited:
            html = html.replace(COMMIT + UNCOMMITTED, COMMIT)
        return html.replace(COMMIT, commit).replace(COMMIT[:SHORT_COMMIT], commit[:SHORT_COMMIT])

    def dead_links(self, others: Collection[str]) -> list[Problem]:
        """The links in records and notes that lead neither to a generated page nor to `others`."""
        problems = []
        for link in self.ledger.links:
            path, anchor = addresses.resolve(link.target, link.owner)
            if path not in self.pages and path not in others:
                problems.append(link.dead("; the site has no such page. Link to a claim as claim:ID"))
            elif path in self.pages and anchor and f' id="{escape(anchor)}"' not in self.content(path):
                problems.append(link.dead("; that page has no such anchor"))
        return problems
