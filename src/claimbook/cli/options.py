"""The arguments and options that commands share, and their completion in the shell."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from claimbook.layout import nearest_root, walk


def complete_id(incomplete: str) -> list[str]:
    """From file names alone, so that it is quick and works while the ledger is invalid."""
    root = nearest_root(Path())
    files = (
        [file for file, _ in walk(root, "claims") if file.lower().endswith((".yaml", ".yml"))] if root else []
    )
    ids = (file.removeprefix("claims/").rpartition(".")[0] for file in files)
    return [id_ for id_ in ids if id_.startswith(incomplete)]


Id = Annotated[str, Argument(metavar="ID", help="A claim's id.", autocompletion=complete_id)]
Selectors = Annotated[
    list[str] | None,
    Argument(
        metavar="[SELECTOR]...", help="Ids, or folders of ids. Default: all.", autocompletion=complete_id
    ),
]
Fresh = Annotated[bool, Option("--fresh", help="Run every job, using no cached receipt.")]
Jobs = Annotated[int | None, Option("--jobs", "-j", min=1, metavar="N", help="Workers. Default: one a core.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Send the jobs to this dask.distributed scheduler.")
]
