"""Sends jobs to dask.distributed. A task there runs them as this machine would, on a copy of the files."""

import logging
import os
import pkgutil
import tempfile
import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from copy import copy
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from claimbook import __version__
from claimbook.errors import ClaimbookError
from claimbook.freshness import installation
from claimbook.freshness.observing import Observer, files_under
from claimbook.layout import leaves_root, slashed
from claimbook.model.jobs import Unit
from claimbook.model.receipts import Receipt, failure
from claimbook.running.local import run_locally
from claimbook.running.setup import Setup, user_path

CONNECT_SECONDS = 10
# How long to wait while the scheduler has no worker.
WORKER_SECONDS = 60
# A task pays for starting Python, so it gets many jobs, but there are enough tasks to even out the load.
TASKS_PER_THREAD, MAX_TASK = 3, 500
# A cluster that has no worker yet starts some when it sees tasks waiting. They are cut for this many threads.
EXPECTED_THREADS = 8


class File(NamedTuple):
    content: bytes
    mode: int
    modified_ns: int


class Parcel:
    """Keeps dask from searching a list of tuples for tasks."""

    def __init__(self, content: Any) -> None:
        self.content = content


def run_on_cluster(
    setup: Setup, units: Sequence[Unit], *, address: str, declared: Sequence[str]
) -> Generator[list[Receipt], None, None]:
    try:
        import distributed
    except ImportError:
        raise ClaimbookError(
            "--scheduler needs claimbook's `cluster` extra: pip install distributed"
        ) from None
    dask: Any = distributed
    # It logs tracebacks for failures that are reported here in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClaimbookError(f"cannot reach a scheduler at {address}: {error}") from None
    observer = Observer(setup.root)
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        shares = _shares(units, _threads(client, address) or EXPECTED_THREADS)
        # Now as well as later, since a worker of another version may die of a task before it can be asked.
        _check_versions(client)
        # As a task's result the files can be made again if the workers that hold them are lost.
        files = client.submit(copy, _gather(setup.root, declared), pure=False)
        engine = installation.engine()
        tasks = {
            client.submit(_run_task, engine, setup, files, Parcel(share), pure=False, priority=-rank): share
            for rank, share in enumerate(shares)
        }
        _await_workers(client, address)
        _check_versions(client)
        while tasks:
            finished = [task for task in tasks if task.done()]
            for task in finished:
                share = tasks.pop(task)
                try:
                    receipts = task.result()
                except dask.KilledWorker:
                    lost = "each cluster worker that took this job was lost"
                    receipts = [failure(job, lost) for unit in share for job in unit]
                except CancelledError:
                    raise ClaimbookError(f"lost the scheduler at {address}") from None
                yield [_checked(receipt, observer) for receipt in receipts]
            if not finished:
                time.sleep(0.1)
                _await_workers(client, address)


def _threads(client: Any, address: str) -> int:
    try:
        return int(sum(client.nthreads().values()))
    except (OSError, RuntimeError, AttributeError):  # the last two from a client that has given up
        raise ClaimbookError(f"lost the scheduler at {address}") from None


def _await_workers(client: Any, address: str) -> None:
    deadline = time.monotonic() + WORKER_SECONDS
    while not _threads(client, address):
        if time.monotonic() > deadline:
            raise ClaimbookError(
                f"the scheduler at {address} has had no worker for {WORKER_SECONDS} s; start one"
            )
        time.sleep(0.2)


def _check_versions(client: Any) -> None:
    for worker, found in client.run(pkgutil.resolve_name, "claimbook:__version__", on_error="return").items():
        if found != __version__ and not isinstance(found, OSError):
            has = f"claimbook version {found}" if isinstance(found, str) else "no claimbook"
            raise ClaimbookError(f"the worker {worker} has {has}; install version {__version__} there")


def _shares(units: Sequence[Unit], threads: int) -> list[list[Unit]]:
    """Deals the units out in short runs from one file, which spreads the long ones that come first."""
    count = min(len(units), max(TASKS_PER_THREAD * threads, len(units) // MAX_TASK))
    size = max(1, len(units) // count // 8)
    files = [list(group) for _, group in groupby(units, key=lambda unit: unit[0].file)]
    runs = [file[start : start + size] for file in files for start in range(0, len(file), size)]
    return [[unit for run in runs[index::count] for unit in run] for index in range(count)]


def _gather(root: str, declared: Sequence[str]) -> Parcel:
    """Each file that a worker needs, by its path from the root."""
    paths = {*_python_files(root)}
    for top in ("checks", "src", "ledger", *declared):
        if not leaves_root(top):
            paths.update(filter(os.path.isfile, files_under(f"{root}/{top}")))
    files = {}
    for path in paths:
        if not path.startswith(f"{installation.ENGINE}/"):
            status = os.stat(path)
            files[path.removeprefix(f"{root}/")] = File(
                Path(path).read_bytes(), status.st_mode, status.st_mtime_ns
            )
    return Parcel(files)


def _python_files(root: str) -> Iterator[str]:
    for folder, folders, files in os.walk(root):
        environment = "pyvenv.cfg" in files or "conda-meta" in folders
        folders[:] = [] if environment else [name for name in folders if not name.startswith(".")]
        yield from filter(
            os.path.isfile, (f"{slashed(folder)}/{name}" for name in files if name.endswith(".py"))
        )


def _run_task(engine: str, setup: Setup, files: Parcel, units: Parcel) -> list[Receipt]:
    if engine != installation.engine():
        raise ClaimbookError("a worker has a different version of claimbook; install the same commit on each")
    with tempfile.TemporaryDirectory() as folder:
        for name, (content, mode, modified) in files.content.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(mode)
            os.utime(path, ns=(modified, modified))
        here = setup._replace(root=slashed(os.path.realpath(folder)), user_path=user_path())
        groups = run_locally(here, units.content, workers=1)
        return [receipt for group in groups for receipt in group]


def _checked(receipt: Receipt, observer: Observer) -> Receipt:
    """An error if the job saw other files than it would have seen here."""
    inside = {i: seen for i, seen in receipt.footprint.inputs.items() if not os.path.isabs(i.path)}
    if changed := observer.first_changed(inside.items()):
        advice = "move it into the ledger, and add it" if leaves_root(changed.path) else "add it"
        name = os.path.basename(changed.path) if leaves_root(changed.path) else changed.path
        return failure(
            receipt.job, f"the check uses {name}, which was not sent to the cluster; {advice} to `data`"
        )
    return receipt._replace(footprint=replace(receipt.footprint, inputs=inside), remote=True)
