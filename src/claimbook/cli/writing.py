"""The commands that start and check a ledger's files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import claimbook
from claimbook.cli import output
from claimbook.layout import find_root


def init(folder: Annotated[Path, Argument(metavar="DIR", help="Where to put it.")]) -> None:
    """Start a ledger with one worked claim. Overwrites nothing."""
    from claimbook.scaffolding import start_ledger

    output.say("\n".join(start_ledger(folder)))


def new(
    id_: Annotated[str, Argument(metavar="ID", help="The new id, such as smith2020/main-bound.")],
    formula: Annotated[
        bool, Option("--formula", help="A record with a formula, which needs no check.")
    ] = False,
) -> None:
    """Scaffold a record and its check, to be filled in."""
    from claimbook.scaffolding import start_claim

    output.say("\n".join(start_claim(find_root(), id_, formula=formula)))


def import_(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A CSV or XLSX sheet with the export's column names.")
    ],
) -> None:
    """Make a record of each row of a sheet: all of them, or none. Overwrites nothing."""
    from claimbook.importing import import_sheet
    from claimbook.reports.notation import count

    written = import_sheet(find_root(), file)
    output.say(f"Imported {count(len(written), 'claim')} into claims/.", "green")


def source(
    ids: Annotated[list[str], Argument(metavar="ID...", help="DOIs or arXiv ids, in any usual spelling.")],
) -> None:
    """Fetch BibTeX for each work that the ledger lacks. Asks the host in the setting `resolver`."""
    from claimbook.fetching.adding import add_sources

    for work, is_new in add_sources(find_root(), ids):
        if is_new:
            output.say(f"Added {work.key} to {work.file}: {work.title}", "green")
        else:
            output.say(f"Already there as {work.key} ({work.file}): {work.title}")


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


def schema() -> None:
    """Print the JSON Schema of a record, for editors."""
    from claimbook.records.schema import record_schema

    print(record_schema(), end="")
