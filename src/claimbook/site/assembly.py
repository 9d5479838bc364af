"""Joins the generated pages with the hand-written ones, whichever generator is to build them."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import InclusionLevel, get_files

from claimbook.errors import InvalidLedger, Problem
from claimbook.records.formats.text import decode
from claimbook.reports.verdicts import Evaluation
from claimbook.site.pages import handwritten
from claimbook.site.pages.rendering import MAIN_PAGES, Renderer
from claimbook.storage.database import Database

UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def folder_of(name: str) -> str:
    """The folder from which the page in this Markdown file is served."""
    return re.sub(r"(?:^|/)(?:index|README)$", "", posixpath.splitext(name)[0])


class Assembly:
    """`written` maps the name of each hand-written file to its path. Raises InvalidLedger at a dead link."""

    def __init__(self, evaluation: Evaluation, written: Mapping[str, Path]) -> None:
        root = evaluation.ledger.root
        renderer = Renderer(evaluation, Database(root).history())
        self.main_pages = [renderer.finished(path) for path in MAIN_PAGES]
        self.detail_pages = [renderer.finished(path) for path in renderer.pages if path not in MAIN_PAGES]
        self.files = {name: content() for name, content in renderer.files().items()}
        self.markdown: dict[str, str] = {}

        generated = {page.path for page in self.main_pages + self.detail_pages} | set(self.files)
        places = {name: folder_of(name) if name.endswith(".md") else name for name in written}
        problems = []
        for name, path in written.items():
            file = str(path.relative_to(root) if path.is_relative_to(root) else path)
            try:
                if places[name] in generated:
                    raise InvalidLedger(
                        Problem(file, 1, f"the site's own {places[name]} goes here; rename this")
                    )
                if name.endswith(".md"):
                    text = decode(file, path.read_bytes())
                    self.markdown[name] = handwritten.fill_in(renderer, text, file=file, folder=places[name])
            except InvalidLedger as error:
                problems += error.problems
        for folder, (name, text) in handwritten.DEFAULTS.items():
            if folder not in places.values():
                self.markdown[name] = handwritten.fill_in(renderer, text, file=name, folder=folder)
        others = {*places.values(), *handwritten.DEFAULTS, *self.files}
        if problems := problems + renderer.dead_links(others):
            raise InvalidLedger(*problems)


def written_files(config: MkDocsConfig) -> dict[str, Path]:
    """The hand-written files that MkDocs would publish."""
    published = (file for file in get_files(config) if file.inclusion not in UNPUBLISHED)
    return {file.src_uri: Path(file.abs_src_path) for file in published if file.abs_src_path}
