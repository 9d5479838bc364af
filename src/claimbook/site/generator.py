"""Drives MkDocs for claimbook's own commands."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from claimbook.errors import ClaimbookError
from claimbook.site.frame import Frame
from claimbook.site.pages.rendering import Renderer
from claimbook.site.plugin import ClaimbookPlugin


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


@contextmanager
def _mkdocs() -> Iterator[None]:
    """Turns MkDocs' failures into ours, with its warnings. If it does not fail they are printed."""
    warnings = _Warnings()
    log = logging.getLogger("mkdocs")
    log.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        yield
    except MkDocsException as error:
        cause = error.__context__ and error.__context__.__cause__
        if isinstance(cause, ClaimbookError):
            raise cause from None
        said = "\n".join([*warnings.lines, error.format_message()])
        raise ClaimbookError(f"the site was not built. MkDocs says:\n{said}") from None
    finally:
        log.removeHandler(warnings)
    for line in warnings.lines:
        print(line, file=sys.stderr)


def read_config(root: Path) -> MkDocsConfig:
    file = root / "mkdocs.yml"
    if not file.exists():
        raise ClaimbookError(f"{file} is missing; `claimbook init {root}` adds it, and overwrites nothing")
    with _mkdocs():
        config = load_config(str(file))
    if "claimbook" not in config.plugins:
        raise ClaimbookError(f"{file} does not load claimbook; add `- claimbook` under `plugins:`")
    return config


def make_frame(config: MkDocsConfig, renderer: Renderer, folder: Path, server: str | None = None) -> Frame:
    """Its files go into `folder`. `server` is the address of a `serve`, which also shows drafts."""
    plugin = config.plugins["claimbook"]
    assert isinstance(plugin, ClaimbookPlugin)
    plugin.given = renderer, folder
    if server:
        config.site_url = server + urlsplit(config.site_url or "/").path
    with _mkdocs():
        config.plugins.on_startup(command="serve" if server else "build", dirty=False)
        try:
            build(config, serve_url=config.site_url if server else None)
        finally:
            config.plugins.on_shutdown()
    return plugin.frame
