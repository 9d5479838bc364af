"""Drives MkDocs for the command line."""

import errno
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from claimbook.errors import ClaimbookError
from claimbook.reports.verdicts import Evaluation


@contextmanager
def _mkdocs(root: Path, level: int) -> Iterator[str]:
    """Gives the configuration file, shows MkDocs' log, and turns its failures into ours."""
    file = root / "mkdocs.yml"
    if not file.exists():
        raise ClaimbookError(f"{file} is missing; `claimbook init {root}` adds it, and overwrites nothing")
    handler = logging.StreamHandler()
    # A fault in the ledger is reported in the usual form, and so not here too.
    handler.addFilter(lambda record: level < logging.WARNING or not isinstance(_cause(), ClaimbookError))
    log = logging.getLogger("mkdocs")
    log.setLevel(level)
    log.addHandler(handler)
    try:
        yield str(file)
    except MkDocsException as error:
        cause = error.__context__ and error.__context__.__cause__
        if isinstance(cause, ClaimbookError) and level >= logging.WARNING:
            raise cause from None
        raise ClaimbookError(f"the site was not built. MkDocs says: {error.format_message()}") from None
    finally:
        log.removeHandler(handler)


def _cause() -> BaseException | None:
    return getattr(sys.exception(), "__cause__", None)


def read_config(root: Path) -> MkDocsConfig:
    with _mkdocs(root, logging.WARNING) as file:
        config = load_config(file)
    if "claimbook" not in config.plugins:
        raise ClaimbookError(f"{file} does not load claimbook; add `- claimbook` under `plugins:`")
    return config


def build_site(evaluation: Evaluation, config: MkDocsConfig) -> None:
    vars(config.plugins["claimbook"])["evaluation"] = evaluation
    with _mkdocs(evaluation.ledger.root, logging.WARNING):
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build.build(config)
        finally:
            config.plugins.on_shutdown()


def serve_site(root: Path, port: int) -> None:
    from mkdocs.commands.serve import serve

    read_config(root)
    with _mkdocs(root, logging.INFO) as file:
        try:
            serve(file, dev_addr=f"127.0.0.1:{port}")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise ClaimbookError(f"the port {port} is in use; choose another with --port") from None
