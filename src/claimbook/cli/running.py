"""The commands that run checks."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import claimbook
from claimbook.cli import output
from claimbook.cli.options import Fresh, Jobs, Scheduler, Selectors


def run(
    selectors: Selectors = None,
    json: Annotated[
        Path | None, Option(metavar="FILE", dir_okay=False, help="Write the results as JSON.")
    ] = None,
    junit: Annotated[
        Path | None, Option(metavar="FILE", dir_okay=False, help="Write them as JUnit XML.")
    ] = None,
    fresh: Fresh = False,
    jobs: Jobs = None,
    seed: Annotated[int | None, Option(min=0, metavar="N", help="Use this seed, and store nothing.")] = None,
    pdb: Annotated[bool, Option("--pdb", help="Run in this process, and debug at an exception.")] = False,
    scheduler: Scheduler = None,
) -> None:
    """Evaluate the claims."""
    from claimbook.caching import ledgers

    ledger = ledgers.load(fresh=fresh)
    with output.progress_bar() as progress:
        evaluation = claimbook.evaluate(
            ledger,
            selectors or (),
            fresh=fresh,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            debug=pdb,
            progress=None if pdb else progress,
        )
    status = output.conclude(evaluation)
    if json:
        from claimbook.reports.data import to_json

        _write(ledger.root, json, to_json(evaluation))
    if junit:
        from claimbook.reports.junit import to_junit

        _write(ledger.root, junit, to_junit(evaluation))
    raise Exit(status)


def hunt(
    selectors: Selectors = None,
    seeds: Annotated[int, Option(min=1, metavar="N", help="How many fresh seeds to try.")] = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Look for a seed that flags a claim, and keep each counterexample."""
    from claimbook import hunting
    from claimbook.api import open_workspace

    workspace = open_workspace(claimbook.load(), read_only=True, jobs=jobs, scheduler=scheduler)
    with output.progress_bar() as progress:
        found = hunting.hunt(workspace, selectors or (), seeds=seeds, progress=progress)
    kept = hunting.keep_counterexamples(workspace.ledger, found)
    raise Exit(output.conclude_hunt(found, seeds, kept))


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    PAGES = "pages"


def export(
    format_: Annotated[Format, Argument(metavar="FORMAT", help="json, csv or pages.")],
    path: Annotated[Path, Argument(metavar="PATH", help="A file, or a folder for pages.")],
    fresh: Fresh = False,
) -> None:
    """Evaluate the claims, then write them as JSON, CSV or pages."""
    from claimbook.caching import ledgers
    from claimbook.reports.data import to_csv, to_json

    ledger = ledgers.load(fresh=fresh)
    with output.progress_bar() as progress:
        evaluation = claimbook.evaluate(
            ledger, fresh=fresh, figures=format_ is Format.PAGES, progress=progress
        )
    if format_ is Format.PAGES:
        from claimbook.site.exporting import export_pages

        export_pages(evaluation, path)
    else:
        _write(ledger.root, path, (to_json if format_ is Format.JSON else to_csv)(evaluation))
    raise Exit(output.conclude(evaluation))


def _write(root: Path, path: Path, text: str) -> None:
    from claimbook.freshness.surroundings import note_output

    note_output(root, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
