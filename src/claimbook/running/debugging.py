"""Runs jobs in this process, where a debugger can reach them. There is no isolation and no time-out."""

import contextlib
import os
import pdb
import sys
import tempfile
import traceback
from bdb import BdbQuit
from collections.abc import Generator, Sequence
from unittest.mock import patch

from claimbook.receipts import Job, Receipt, failure
from claimbook.running import calling
from claimbook.running.measuring import BadMeasurement, measure
from claimbook.running.setup import Setup, import_folders


def run_here(setup: Setup, jobs: Sequence[Job]) -> Generator[list[Receipt], None, None]:
    """Stops in pdb at any exception."""
    with (
        contextlib.chdir(setup.root),
        patch.object(sys, "path", import_folders(setup.root) + sys.path),
        # An empty cache folder keeps a stale .pyc from being run.
        tempfile.TemporaryDirectory() as nowhere,
        patch.multiple(sys, pycache_prefix=nowhere, dont_write_bytecode=True),
    ):
        for job in jobs:
            yield [_run(setup.root, job)]


def _run(root: str, job: Job) -> Receipt:
    try:
        measurements, _ = measure(calling.call(calling.load_module(root, job.file), job))
    except BdbQuit:
        raise KeyboardInterrupt from None
    except (Exception, SystemExit) as error:
        if not isinstance(error, BadMeasurement):
            traceback.print_exception(error)
            pdb.post_mortem(error.__traceback__)
        return failure(job, *calling.describe(error, root))
    finally:
        os.chdir(root)
    # Time spent at a breakpoint must not count against the time-out.
    return Receipt(job, measurements, (), 0.0, {}, False, calling.versions())
