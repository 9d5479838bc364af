"""Puts a workspace together from the options that the commands and the Python API share."""

from collections.abc import Iterable
from functools import partial

from claimbook.errors import ClaimbookError
from claimbook.records.ledger import Ledger
from claimbook.reports.verdicts import Evaluation
from claimbook.running.local import run_locally
from claimbook.running.setup import Executor
from claimbook.storage.database import Database
from claimbook.workspace import Progress, Workspace


def evaluate(
    ledger: Ledger,
    selectors: Iterable[str] = (),
    *,
    fresh: bool = False,
    seed: int | None = None,
    jobs: int | None = None,
    figures: bool = False,
    scheduler: str | None = None,
    debug: bool = False,
    progress: Progress | None = None,
) -> Evaluation:
    """Runs what the selected claims and their premises need, and judges them.

    `fresh` uses no stored receipt. `seed` replaces the ledger's, and the run is then not stored. `jobs` is
    the number of workers. `figures` draws the pictures. `scheduler` is a dask.distributed address. `debug`
    runs the checks in this process, stops in pdb at an exception, and stores nothing.
    """
    read_only = debug or seed not in {None, ledger.settings.seed}
    workspace = open_workspace(ledger, read_only=read_only, jobs=jobs, scheduler=scheduler, debug=debug)
    selectors = [selectors] if isinstance(selectors, str) else selectors
    return workspace.evaluate(selectors, fresh=fresh or debug, seed=seed, figures=figures, progress=progress)


def open_workspace(
    ledger: Ledger,
    *,
    read_only: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    debug: bool = False,
) -> Workspace:
    store = Database(ledger.root, read_only=read_only)
    return Workspace(ledger, store, _executor(ledger, jobs, scheduler, debug=debug))


def _executor(ledger: Ledger, jobs: int | None, scheduler: str | None, *, debug: bool) -> Executor:
    if debug and scheduler:
        raise ClaimbookError("--pdb runs the checks in this process, so it cannot go with --scheduler")
    if debug:
        from claimbook.running.debugging import run_here

        return run_here
    if scheduler:
        from claimbook.running.cluster import run_on_cluster

        return partial(run_on_cluster, address=scheduler, declared=ledger.data)
    return partial(run_locally, workers=jobs)
