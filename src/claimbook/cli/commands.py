"""The commands. Each is a thin door onto the Python API."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

import claimbook
from claimbook.cli import output
from claimbook.cli.options import Fresh, Id, Jobs, Scheduler, Selectors
from claimbook.errors import ClaimbookError, suggestion
from claimbook.layout import find_root
from claimbook.model.vocabulary import CLASSES, NOT_RUN, STATUSES

app = Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        output.say(f"claimbook {claimbook.__version__}")
        raise Exit


@app.callback()
def options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A ledger of scientific claims with executable checks.

    Exit status: 0 nothing flagged, 1 something flagged, 2 bad usage or an invalid ledger.
    """


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR", help="Where to put it.")]) -> None:
    """Start a ledger with one worked claim. Overwrites nothing."""
    from claimbook.scaffolding import start_ledger

    output.say("\n".join(start_ledger(folder)))


@app.command()
def new(
    id_: Annotated[str, Argument(metavar="ID", help="The new id, such as smith2020/main-bound.")],
) -> None:
    """Scaffold a record and its check, to be filled in."""
    from claimbook.scaffolding import start_claim

    output.say("\n".join(start_claim(find_root(), id_)))


@app.command()
def validate() -> None:
    """Report every problem in the ledger. Runs no check."""
    from claimbook.reports.notation import count

    ledger = claimbook.load()
    sizes = (
        count(len(ledger.claims), "claim"),
        count(len(ledger.checks), "check"),
        count(len(ledger.sources), "source"),
    )
    output.say(f"The ledger is valid: {', '.join(sizes)}.", "green")


@app.command()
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
    ledger = claimbook.load()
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

        _write(json, to_json(evaluation))
    if junit:
        from claimbook.reports.junit import to_junit

        _write(junit, to_junit(evaluation))
    raise Exit(status)


@app.command()
def build(fresh: Fresh = False, jobs: Jobs = None) -> None:
    """Evaluate the claims, then render the site."""
    from claimbook.cli import building

    raise Exit(building.build(find_root(), fresh=fresh, jobs=jobs))


@app.command()
def serve(
    port: Annotated[int, Option(min=1, max=65535, metavar="N", help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Serve the site on this machine, rebuilding it at each edit."""
    from claimbook.site.building import serve_site

    serve_site(find_root(), port)


@app.command("list")
def list_(
    selectors: Selectors = None,
    class_: Annotated[list[str] | None, Option("--class", metavar="CLASS", help="Only this class.")] = None,
    status: Annotated[
        list[str] | None, Option("--status", metavar="STATUS", help="Only this status.")
    ] = None,
    source: Annotated[list[str] | None, Option(metavar="KEY", help="Only this source.")] = None,
    tag: Annotated[list[str] | None, Option("--tag", metavar="TAG", help="Only this tag.")] = None,
) -> None:
    """List the claims with their stored statuses. Runs no check."""
    from claimbook.api import open_workspace
    from claimbook.reports import text

    ledger = claimbook.load()
    classes = _known("class", class_, list(CLASSES))
    statuses = _known("status", status, [*STATUSES, NOT_RUN])
    sources = _known("source", source, list(ledger.sources))
    tags = _known("tag", tag, [name for claim in ledger.claims.values() for name in claim.tags])
    verdicts = [
        verdict
        for verdict in open_workspace(ledger).recall(selectors or ()).verdicts.values()
        if verdict.claim.class_ in classes
        and verdict.status in statuses
        and verdict.claim.source in sources
        and (not tag or tags.intersection(verdict.claim.tags))
    ]
    rows = [(v.claim.id, v.claim.class_, text.stored_status(v), v.claim.title) for v in verdicts]
    output.table(rows, [output.COLOURS.get(verdict.status) for verdict in verdicts])


@app.command()
def show(id_: Id) -> None:
    """Show one claim in full. Runs no check."""
    from claimbook.api import open_workspace
    from claimbook.reports import text

    ledger = claimbook.load()
    claim = ledger.claim(id_)
    verdict = open_workspace(ledger).recall([claim.id]).verdicts[claim.id]
    output.say(f"{claim.id}\n\n{text.in_full(verdict, ledger.settings.seed)}")


@app.command()
def history(id_: Id) -> None:
    """Show a claim's past results, oldest first."""
    from claimbook.reports.notation import count
    from claimbook.storage.database import Database

    ledger = claimbook.load()
    database = Database(ledger.root)
    # A claim that was deleted still has its past.
    entries = database.history(id_) or database.history(ledger.claim(id_).id)
    rows = [
        (e.first, e.status, f"{count(e.runs, 'run')} until {e.last}", f"seed {e.seed}", e.summary)
        for e in entries
    ]
    output.table(rows or [(f"{id_}: {NOT_RUN}",)], [output.COLOURS.get(entry.status) for entry in entries])


@app.command()
def diff(ref: Annotated[str, Argument(metavar="REF", help="A git revision, such as main.")]) -> None:
    """Show what changed in meaning since a git revision. Runs no check.

    Exits with 1 if a goalpost moved without an amendment.
    """
    from claimbook.reports import github
    from claimbook.review import report
    from claimbook.review.comparing import compare_with

    ledger = claimbook.load()
    changes = compare_with(ledger, ref)
    sections = report.sections(changes, ref)
    output.say("\n\n".join(sections))
    if github.is_active():
        github.report_problems(ledger.root, report.problems(changes), "A moved goalpost")
        github.summarise(sections)
    raise Exit(1 if changes.unexplained else 0)


@app.command()
def hunt(
    selectors: Selectors = None,
    seeds: Annotated[int, Option(min=1, metavar="N", help="How many fresh seeds to try.")] = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Look for a seed that flags a claim. Stores nothing."""
    from claimbook import hunting
    from claimbook.api import open_workspace

    workspace = open_workspace(claimbook.load(), read_only=True, jobs=jobs, scheduler=scheduler)
    with output.progress_bar() as progress:
        found = hunting.hunt(workspace, selectors or (), seeds=seeds, progress=progress)
    raise Exit(output.conclude_hunt(found, seeds))


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    PAGES = "pages"


@app.command()
def export(
    format_: Annotated[Format, Argument(metavar="FORMAT", help="json, csv or pages.")],
    path: Annotated[Path, Argument(metavar="PATH", help="A file, or a folder for pages.")],
    fresh: Fresh = False,
) -> None:
    """Evaluate the claims, then write them as JSON, CSV or pages."""
    from claimbook.reports.data import to_csv, to_json

    ledger = claimbook.load()
    with output.progress_bar() as progress:
        evaluation = claimbook.evaluate(
            ledger, fresh=fresh, figures=format_ is Format.PAGES, progress=progress
        )
    if format_ is Format.PAGES:
        from claimbook.site.exporting import export_pages

        export_pages(evaluation, path)
    else:
        _write(path, (to_json if format_ is Format.JSON else to_csv)(evaluation))
    raise Exit(output.conclude(evaluation))


@app.command()
def schema() -> None:
    """Print the JSON Schema of a record, for editors."""
    from claimbook.records.schema import record_schema

    print(record_schema(), end="")


def _known(what: str, words: list[str] | None, choices: list[str]) -> set[str]:
    """The choices that a filter names, in any case. With no filter, all of them."""
    named = {word.casefold() for word in words or ()}
    for word in words or ():
        if all(choice.casefold() != word.casefold() for choice in choices):
            raise ClaimbookError(f"unknown {what} {word!r}{suggestion(word, choices)}")
    return {choice for choice in choices if not named or choice.casefold() in named}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
