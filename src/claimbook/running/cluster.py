"""Sends jobs to dask.distributed. A task there runs them as this machine would, on a copy of the files."""

import logging
import os
import pkgutil
import tempfile
import time
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from copy import copy
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from claimbook import __version__, inputs
from claimbook.errors import ClaimbookError
from claimbook.receipts import Job, Receipt, failure
from claimbook.running.pool import run_locally
from claimbook.running.setup import Setup

CONNECT_SECONDS = 10
# How long to wait while the scheduler has no worker.
WORKER_SECONDS = 60
# A task pays for starting Python, so it gets many jobs, but there are enough tasks to even out the load.
TASKS_PER_THREAD, MAX_TASK = 3, 500


def run_on_cluster(
    setup: Setup, jobs: Sequence[Job], *, address: str, declared: Sequence[str]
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
    observe = cache(partial(inputs.observe, setup.root))
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        threads = _await_workers(client, address)
        _check_versions(client)
        # As a task's result the files can be made again if the workers that hold them are lost.
        files = client.submit(copy, _gather(setup.root, declared), pure=False)
        engine = inputs.engine()
        tasks = {
            client.submit(_run_task, engine, setup, files, _Opaque(share), pure=False, priority=-i): share
            for i, share in enumerate(_shares(jobs, threads))
        }
        while tasks:
            finished = [task for task in tasks if task.done()]
            for task in finished:
                share = tasks.pop(task)
                try:
                    receipts = task.result()
                except dask.KilledWorker:
                    receipts = [
                        failure(job, "each cluster worker that took this job was lost") for job in share
                    ]
                except CancelledError:
                    raise ClaimbookError(f"lost the scheduler at {address}") from None
                yield [_checked(receipt, observe) for receipt in receipts]
            if not finished:
                time.sleep(0.1)
                _await_workers(client, address)


class _Opaque:
    """Keeps dask from searching a list of tuples for tasks."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _await_workers(client: Any, address: str) -> int:
    """The number of threads that the workers have."""
    deadline = time.monotonic() + WORKER_SECONDS
    while time.monotonic() < deadline:
        try:
            if threads := sum(client.nthreads().values()):
                return int(threads)
        except (OSError, RuntimeError, AttributeError):  # the last two from a client that has given up
            raise ClaimbookError(f"lost the scheduler at {address}") from None
        time.sleep(0.2)
    raise ClaimbookError(f"the scheduler at {address} has had no worker for {WORKER_SECONDS} s; start one")


def _check_versions(client: Any) -> None:
    for worker, found in client.run(pkgutil.resolve_name, "claimbook:__version__", on_error="return").items():
        if found != __version__ and not isinstance(found, OSError):
            has = f"claimbook version {found}" if isinstance(found, str) else "no claimbook"
            raise ClaimbookError(f"the worker {worker} has {has}; install version {__version__} there")


def _shares(jobs: Sequence[Job], threads: int) -> list[list[Job]]:
    """Deals the jobs out in short runs from one file, so that the long ones, which come first, are spread."""
    count = min(len(jobs), max(TASKS_PER_THREAD * threads, len(jobs) // MAX_TASK))
    size = max(1, len(jobs) // count // 8)
    files = [list(group) for _, group in groupby(jobs, key=lambda job: job.file)]
    runs = [file[start : start + size] for file in files for start in range(0, len(file), size)]
    return [[job for run in runs[index::count] for job in run] for index in range(count)]


def _gather(root: str, declared: Sequence[str]) -> _Opaque:
    """Each file's content, mode and modification time, by its path from the root."""
    paths = {*_python_files(root)}
    for top in ("checks", "src", "ledger", *declared):
        paths.update(filter(os.path.isfile, inputs.files_under(f"{root}/{top}")))
    return _Opaque(
        {
            path.removeprefix(f"{root}/"): (
                Path(path).read_bytes(),
                os.stat(path).st_mode,
                os.stat(path).st_mtime_ns,
            )
            for path in paths
            if not path.startswith(f"{inputs.ENGINE}/")
        }
    )


def _python_files(root: str) -> Iterator[str]:
    for folder, folders, files in os.walk(root):
        environment = "pyvenv.cfg" in files or "conda-meta" in folders
        folders[:] = [] if environment else [name for name in folders if not name.startswith(".")]
        yield from filter(os.path.isfile, (f"{folder}/{name}" for name in files if name.endswith(".py")))


def _run_task(engine: str, setup: Setup, files: _Opaque, jobs: _Opaque) -> list[Receipt]:
    if engine != inputs.engine():
        raise ClaimbookError("a worker has a different version of claimbook; install the same commit on each")
    with tempfile.TemporaryDirectory() as folder:
        for name, (content, mode, modified) in files.content.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(mode)
            os.utime(path, ns=(modified, modified))
        groups = run_locally(setup._replace(root=os.path.realpath(folder)), jobs.content, workers=1)
        return [receipt for group in groups for receipt in group]


def _checked(receipt: Receipt, observe: Callable[[str], str]) -> Receipt:
    """An error if the job saw other files than it would have seen here."""
    inside = {
        name: seen for name, seen in receipt.inputs.items() if not name.partition(":")[2].startswith("/")
    }
    for name, seen in inside.items():
        if seen != observe(name):
            path = name.partition(":")[2]
            return failure(
                receipt.job, f"the check uses {path}, which was not sent to the cluster; add it to `data`"
            )
    return receipt._replace(inputs=inside, remote=True)
