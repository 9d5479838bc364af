"""The list of commands. Each is a thin door onto the Python API."""

from typing import Annotated

from typer import Exit, Option, Typer

import claimbook
from claimbook.cli import building, output, querying, reviewing, running, writing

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


# In the order of `--help`.
app.command()(writing.init)
app.command()(writing.new)
app.command("import")(writing.import_)
app.command()(writing.source)
app.command()(writing.validate)
app.command()(running.run)
app.command()(building.build)
app.command()(building.serve)
app.command("list")(querying.list_)
app.command()(querying.show)
app.command()(querying.history)
app.command()(reviewing.diff)
app.command()(reviewing.rename)
app.command()(reviewing.cite)
app.command()(running.hunt)
app.command()(running.export)
app.command()(writing.schema)
