"""The MkDocs plugin. It has MkDocs make the frame and, under plain `mkdocs`, evaluates and publishes too."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.pages import Page

import claimbook
from claimbook.caching import ledgers
from claimbook.errors import ClaimbookError
from claimbook.freshness.observing import digest
from claimbook.layout import STATE
from claimbook.records.ledger import Ledger
from claimbook.reports import text
from claimbook.reports.notation import harmless
from claimbook.reports.verdicts import Evaluation
from claimbook.site import shells
from claimbook.site.assembly import folder_of
from claimbook.site.finishing import COMPLETED, SITEMAP
from claimbook.site.frame import ROOT_MARK, Frame, marked_part, order_for
from claimbook.site.pages import handwritten
from claimbook.site.pages.addresses import ROOT
from claimbook.site.pages.compiled import Compiled
from claimbook.site.pages.rendering import SCRIPTS, STYLESHEET, Renderer
from claimbook.site.publishing import Publisher
from claimbook.site.reading import LEDGER_FOLDERS

log = logging.getLogger("mkdocs.plugins.claimbook")
LINK_LOG = logging.getLogger("mkdocs.structure.pages")
UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
# Beyond the priorities that MkDocs suggests, since the frame has to hold what every other plugin writes.
LAST = -1000


class ClaimbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    # claimbook's own commands give a renderer and an empty folder, and then take the frame.
    given: tuple[Renderer, Path] | None = None
    frame: Frame

    def on_config(self, config: MkDocsConfig) -> None:
        config.extra_css.insert(0, STYLESHEET)
        config.extra_javascript[:0] = SCRIPTS

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self.cleanup = ExitStack()
        try:
            self.renderer, folder = self.given or self._start_alone(config)
            _require_apart(Path(config.site_dir).resolve(), self.renderer.ledger)
            self.written = written_files(config)
            self.order = order_for(self.renderer, self.written)
        except ClaimbookError as error:
            raise PluginError(harmless(str(error))) from error
        # MkDocs is about to empty the site's folder, so it is given another.
        self.site_dir = Path(config.site_dir).resolve()
        self.cleanup.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(folder)
        self.shell_files = {f"{path}/index.md" for path in (*self.order.titles, *self.order.stand_ins)}
        self.addresses: dict[str, str] = {}
        self.dead_links = 0
        LINK_LOG.addFilter(self._count_dead_link)
        self.cleanup.callback(LINK_LOG.removeFilter, self._count_dead_link)

    def _start_alone(self, config: MkDocsConfig) -> tuple[Renderer, Path]:
        evaluation = _evaluate(config)
        self.watchable = _watchable(evaluation)
        self.publisher = Publisher(evaluation)
        return self.publisher.renderer, Path(
            self.cleanup.enter_context(TemporaryDirectory(prefix="claimbook-"))
        )

    def _count_dead_link(self, record: logging.LogRecord) -> bool:
        self.dead_links += record.levelno >= logging.WARNING
        return True

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        def add(name: str, content: str, inclusion: InclusionLevel = InclusionLevel.UNDEFINED) -> None:
            if existing := files.get_file_from_path(name):
                files.remove(existing)
            files.append(File.generated(config, name, content=content, inclusion=inclusion))

        for name in self.order.files:
            add(name, "")
        for name, markdown in self.order.markdown.items():
            if name not in self.written:
                add(name, markdown)
        for path, title in self.order.titles.items():
            add(f"{path}/index.md", shells.front_matter(title))
        for path in self.order.stand_ins:
            add(f"{path}/index.md", shells.front_matter(shells.TITLE), InclusionLevel.NOT_IN_NAV)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Bytecode may hold a filter's results, and a ledger's own filters can change at any time.
        if not config.hooks and not config.theme.custom_dir:
            env.bytecode_cache = Compiled("theme")

    @event_priority(100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        """The page stays a file on the disk, since other plugins, such as Material's `blog`, read that."""
        name = page.file.src_uri
        if not config.use_directory_urls:
            self.addresses[folder_of(name)] = page.url
        if name not in self.written and page.file.inclusion is not InclusionLevel.DRAFT:
            return markdown
        part = partial(marked_part, self.renderer)
        filled = handwritten.fill_in(self.renderer, markdown, part, file=name, folder=folder_of(name))
        return filled.replace(ROOT, ROOT_MARK)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri not in self.shell_files:
            _retitle(page, handwritten.headings_with_maths(html))
            return html
        page.meta["search"] = {"exclude": True}  # their entries are written directly
        return shells.CONTENT

    def on_template_context(self, context: Any, /, *, template_name: str, config: MkDocsConfig) -> None:
        if template_name == SITEMAP:
            context["pages"] = [file for file in context["pages"] if shells.PLACE not in file.src_uri]

    @event_priority(LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.dead_links:
            raise PluginError("a hand-written page has a dead link; see the warnings above")
        self.frame = self._read_frame(Path(config.site_dir), config.site_url or "")
        if not self.given:
            self.publisher.publish(lambda: self.frame)
        self.cleanup.close()

    def _read_frame(self, folder: Path, site_url: str) -> Frame:
        frame = Frame(self.order, self.written, self.site_dir, site_url, self.addresses, {}, {}, {}, folder)
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            name, content = file.relative_to(folder).as_posix(), file.read_bytes()
            path = name.removesuffix("/index.html")
            if f"{path}/index.md" in self.shell_files:
                frame.shells[path] = shells.Shell(path, content.decode())
            elif name in COMPLETED or (name.endswith((".html", ".xml")) and b"claimbook0" in content):
                frame.unfinished[name] = content.decode()
            elif name not in self.order.files and name != f"{SITEMAP}.gz":
                frame.static[name] = digest(content)
        return frame

    def on_build_error(self, *, error: Exception) -> None:
        if cleanup := getattr(self, "cleanup", None):
            cleanup.close()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this makes MkDocs keep one instance for all the builds of a `mkdocs serve`."""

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


def _require_apart(site_dir: Path, ledger: Ledger) -> None:
    """A build replaces all that is in the site's folder."""
    own = [(ledger.root / name).resolve() for name in (*LEDGER_FOLDERS, "src", STATE, ".git", ".github")]
    named = [(ledger.root / name).resolve() for name in (*ledger.data, *ledger.functions, *ledger.tables)]
    if any(map(site_dir.is_relative_to, own)) or any(path.is_relative_to(site_dir) for path in own + named):
        raise ClaimbookError(
            f"mkdocs.yml: `site_dir` is {site_dir}, where a build would replace the ledger's own files; "
            "name another folder, such as build/site"
        )


def _retitle(page: Page, titles: dict[str, str]) -> None:
    """MkDocs takes a title from a heading by dropping its tags, which jumbles a formula."""
    entries = list(page.toc)
    if entries and entries[0].level == 1 and entries[0].id in titles:
        page.meta.setdefault("title", titles[entries[0].id])
    while entries:
        entry = entries.pop()
        entry.title = titles.get(entry.id, entry.title)
        entries += entry.children


def written_files(config: MkDocsConfig) -> dict[str, Path]:
    """The hand-written files that MkDocs would publish."""
    published = (file for file in get_files(config) if file.inclusion not in UNPUBLISHED)
    return {file.src_uri: Path(file.abs_src_path) for file in published if file.abs_src_path}


def _watchable(evaluation: Evaluation) -> set[Path]:
    """The ledger's folders, and whatever else under its root the checks read."""
    folders, ledger = ("claims", "checks", "ledger", "src"), evaluation.ledger
    inputs = {input_ for receipt in evaluation.receipts for input_ in receipt.footprint.inputs}
    read = {input_.path for input_ in inputs if input_.aspect in {"content", "listing"}}
    others = {p for p in (*read, *ledger.data) if p.split("/")[0] not in {*folders, "", ".", "build", STATE}}
    return {ledger.root / name for name in (*folders, *others) if (ledger.root / name).exists()}


def _evaluate(config: MkDocsConfig) -> Evaluation:
    evaluation = claimbook.evaluate(ledgers.load(Path(config.config_file_path).parent), figures=True)
    for verdict in evaluation.flagged:
        # A warning is what fails `mkdocs build --strict`.
        log.warning(harmless(f"{text.heading(verdict)}\n{text.explanation(verdict, evaluation.seed)}"))
    log.info(text.summary(evaluation))
    return evaluation
