"""Runs jobs in this process, where a debugger can reach them. There is no isolation and no time-out."""

import contextlib
import os
import pdb
import tempfile
import traceback
from bdb import BdbQuit
from collections.abc import Generator, Sequence
from pathlib import Path

from claimbook.errors import Refusal
from claimbook.model.jobs import Job, Unit
from claimbook.model.receipts import Receipt
from claimbook.running.explaining import ProgramFailed
from claimbook.running.session import Session
from claimbook.running.setup import Setup
from claimbook.running.undoing import Undo


def run_here(setup: Setup, units: Sequence[Unit]) -> Generator[list[Receipt], None, None]:
    """Stops in pdb at any exception."""
    with contextlib.chdir(setup.root), tempfile.TemporaryDirectory() as folder:
        session = Session(units[0][0], setup, Path(folder))
        session.on_exception = _debug
        undo = Undo(Path(folder, "backups"))
        for unit in units:
            failed = session.load(unit[0])
            yield [failed._replace(job=job) if failed else _run(session, job, undo) for job in unit]


def _run(session: Session, job: Job, undo: Undo) -> Receipt:
    session.trace.before_write = undo.save if job.call.control else lambda path: None
    try:
        # Time spent at a breakpoint must not count against the time-out.
        return session.run(job)._replace(seconds=0.0, loading_seconds=0.0)
    finally:
        undo.restore()
        os.chdir(session.trace.root)


def _debug(error: BaseException) -> None:
    if isinstance(error, BdbQuit | KeyboardInterrupt):
        raise KeyboardInterrupt from None
    if not isinstance(error, Refusal | ProgramFailed):
        traceback.print_exception(error)
        pdb.post_mortem(error.__traceback__)
