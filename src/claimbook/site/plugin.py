"""The MkDocs plugin: evaluates the ledger, and hands its pages to MkDocs."""

import logging
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

import claimbook
from claimbook.errors import ClaimbookError
from claimbook.layout import STATE, find_root
from claimbook.reports import text
from claimbook.reports.notation import harmless
from claimbook.reports.verdicts import Evaluation
from claimbook.site import shells
from claimbook.site.assembly import Assembly, written_files
from claimbook.site.pages.rendering import STYLESHEET
from claimbook.site.staging import staged, write_files

log = logging.getLogger("mkdocs.plugins.claimbook")
LINK_LOG = logging.getLogger("mkdocs.structure.pages")


class ClaimbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    # `claimbook build` evaluates first, and reports the flagged claims itself.
    evaluation: Evaluation | None = None

    def on_config(self, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:
            raise PluginError("claimbook's pages link to folders; remove `use_directory_urls: false`")
        config.extra_css.insert(0, STYLESHEET)

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self.cleanup = ExitStack()
        try:
            evaluation = self.evaluation or _evaluate(config)
            # MkDocs is about to empty the site's folder, so it is given another until all is done.
            draft = self.cleanup.enter_context(staged(evaluation.ledger.root, Path(config.site_dir)))
            self.assembly = Assembly(evaluation, written_files(config))
        except ClaimbookError as error:
            raise PluginError(harmless(str(error))) from error
        self.watchable = _watchable(evaluation)
        self.cleanup.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(draft)
        self.contents = {f"{page.path}/index.md": page.html for page in self.assembly.main_pages}
        self.shells: dict[str, shells.Shell] = {}
        self.dead_links = 0
        LINK_LOG.addFilter(self._count_dead_link)
        self.cleanup.callback(LINK_LOG.removeFilter, self._count_dead_link)

    def _count_dead_link(self, record: logging.LogRecord) -> bool:
        self.dead_links += record.levelno >= logging.WARNING
        return True

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        def add(
            name: str, content: str | bytes, inclusion: InclusionLevel = InclusionLevel.UNDEFINED
        ) -> None:
            if existing := files.get_file_from_path(name):
                files.remove(existing)
                inclusion = existing.inclusion
            files.append(file := File.generated(config, name, content=content, inclusion=inclusion))
            file.edit_uri = existing.edit_uri if existing else None

        for name, content in (self.assembly.markdown | self.assembly.files).items():
            add(name, content)
        for page in self.assembly.main_pages:
            add(f"{page.path}/index.md", shells.front_matter(page.title))
        for path in sorted({shells.stand_in_for(page.path) for page in self.assembly.detail_pages}):
            add(f"{path}/index.md", shells.front_matter(shells.TITLE), InclusionLevel.NOT_IN_NAV)
            self.contents[f"{path}/index.md"] = shells.CONTENT

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self.contents:
            page.meta["search"] = {"exclude": True}  # their entries are written directly
        return self.contents.get(page.file.src_uri, html)

    def on_template_context(self, context: Any, /, *, template_name: str, config: MkDocsConfig) -> None:
        if template_name == "sitemap.xml" and config.site_url:
            context["pages"] = [file for file in context["pages"] if shells.PLACE not in file.src_uri] + [
                SimpleNamespace(page=SimpleNamespace(canonical_url=f"{config.site_url}{quote(page.path)}/"))
                for page in self.assembly.detail_pages
            ]

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if self.contents.get(page.file.src_uri) != shells.CONTENT:
            return output
        path = page.url.rstrip("/")
        self.shells[path] = shells.Shell(path, output)
        return output

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.dead_links:
            raise PluginError("a hand-written page has a dead link; see the warnings above")
        site, pages = Path(config.site_dir), self.assembly.detail_pages
        for path in self.shells:
            shutil.rmtree(site.joinpath(*path.split("/")[:2]), ignore_errors=True)
        write_files(
            site,
            ((f"{p.path}/index.html", self.shells[shells.stand_in_for(p.path)].around(p)) for p in pages),
        )
        shells.add_to_search(site, self.assembly.main_pages + pages)
        self.cleanup.close()

    def on_build_error(self, *, error: Exception) -> None:
        if cleanup := getattr(self, "cleanup", None):
            cleanup.__exit__(type(error), error, error.__traceback__)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this makes MkDocs keep one instance for all the builds of a `serve`."""

    def on_serve(self, server: Any, /, *, config: MkDocsConfig, builder: Callable[[], None]) -> None:
        watched: set[Path] = set()

        def watch() -> None:
            for path in self.watchable - watched:
                server.watch(str(path))
                watched.add(path)

        def rebuild() -> None:
            # MkDocs would answer no request until the fault is mended. It has been logged.
            with suppress(Abort):
                builder()
            watch()

        watch()
        server.builder = rebuild


def _watchable(evaluation: Evaluation) -> set[Path]:
    """The ledger's folders, and whatever else under its root the checks read."""
    folders, ledger = ("claims", "checks", "ledger", "src"), evaluation.ledger
    inputs = {input_ for receipt in evaluation.receipts for input_ in receipt.footprint.inputs}
    read = {input_.path for input_ in inputs if input_.aspect in {"content", "listing"}}
    others = {p for p in (*read, *ledger.data) if p.split("/")[0] not in {*folders, "", ".", "build", STATE}}
    return {ledger.root / name for name in (*folders, *others) if (ledger.root / name).exists()}


def _root(config: MkDocsConfig) -> Path:
    return find_root(Path(config.config_file_path).parent)


def _evaluate(config: MkDocsConfig) -> Evaluation:
    evaluation = claimbook.evaluate(claimbook.load(_root(config)), figures=True)
    for verdict in evaluation.flagged:
        # A warning is what fails `mkdocs build --strict`.
        log.warning(harmless(f"{text.heading(verdict)}\n{text.explanation(verdict, evaluation.seed)}"))
    log.info(text.summary(evaluation))
    return evaluation
