"""A long-lived process that starts a host for each batch. It runs no check, so it can always clean up.

It reads batches from standard input, and writes reports to standard output several times a second. When the
runner has gone, however that came about, the next report fails, and the worker ends with all that it started.
"""

import math
import os
import pickle
import signal
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from claimbook.model.receipts import Receipt, failure, timed_out
from claimbook.model.redaction import Redactor
from claimbook.running import launchers, processes
from claimbook.running.journal import ENDED_IN_ORDER, Batch, Desk, Died, Drawing, Imported, Loaded, Report
from claimbook.running.setup import Setup, passed_variables
from claimbook.running.undoing import Undo

TICK_SECONDS = 0.1
DRAWING_SECONDS = 60
OUTPUT_SHOWN = 2000
OUTPUT_KEPT = 1 << 20


class Supervision:
    """One host, from its start to its end."""

    def __init__(self, setup: Setup, batch: Batch, desk: Desk, send: Callable[[Report], None]) -> None:
        self.setup, self.desk, self.send = setup, desk, send
        # The jobs that have no receipt yet. The first of them is the one that is running.
        self.held = list(batch.jobs)
        self.receipts: list[Receipt] = []
        self.libraries: list[str] = []
        self.last_start = math.inf
        self.death: str = ""
        self.has_answered = False
        self.may_have_left_processes = False
        self._allow(self.held[0].timeout)

    def watch(self, host: psutil.Process) -> None:
        exit_code = None
        try:
            exit_code = self._wait_for(host)
        finally:
            # Looking for stray processes takes some milliseconds, so it is done only where there can be any.
            if exit_code != ENDED_IN_ORDER or self.death or self.may_have_left_processes:
                processes.end_descendants(host.pid)
            Undo(self.desk.backups).restore()
        if exit_code is None:
            self._fail(timed_out(self.allowed))
        elif self.death or exit_code != ENDED_IN_ORDER or not self.has_answered:
            self._fail(self.death or processes.death(exit_code))
        self.send(Report(self.receipts, held=None))

    def _wait_for(self, host: psutil.Process) -> int | None:
        """Its exit code, or None if a job ran out of time."""
        while True:
            exit_code = None
            with suppress(psutil.TimeoutExpired):
                exit_code = host.wait(TICK_SECONDS)
            # The clock is read before the journal, so that no job can start unseen in between.
            now = time.monotonic()
            self._read_journal()
            if exit_code is not None:
                return int(exit_code)
            if now > self.deadline:
                return None
            if now > self.last_start:
                # The host will start no other job, so the rest need not wait for this one.
                del self.held[1:]
            if self.desk.output.stat().st_size > OUTPUT_KEPT:
                os.truncate(self.desk.output, 0)
            self.send(Report(self.receipts, held=len(self.held)))
            self.receipts = []

    def _read_journal(self) -> None:
        for message in self.desk.new_messages():
            match message:
                case Receipt():
                    self._take(message)
                case Loaded(last_start):
                    self.last_start = last_start
                case Drawing():
                    self._allow(max(self.allowed, DRAWING_SECONDS))
                case Imported(modules):
                    self.libraries += modules
                case Died(exit_code):
                    self.death = processes.death(exit_code)

    def _take(self, receipt: Receipt) -> None:
        self.receipts.append(receipt)
        self.has_answered = True
        self.may_have_left_processes |= bool(receipt.footprint.opaque)
        del self.held[0]
        self._allow(self.held[0].timeout if self.held else self.allowed)

    def _allow(self, seconds: float) -> None:
        self.allowed = seconds
        self.deadline = time.monotonic() + seconds

    def _fail(self, error: str) -> None:
        if self.held:
            redact = Redactor(self.setup.root, passed_variables(self.setup.secrets))
            output = redact.without_secrets(self.desk.output.read_text("utf-8", "replace"))
            self.receipts.append(failure(self.held[0], error, output[-OUTPUT_SHOWN:]))


def _take_over(descriptor: int, mode: str) -> IO[bytes]:
    """A private copy of standard input or output, which is then pointed at nothing."""
    private = os.fdopen(os.dup(descriptor), mode)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, descriptor)
    os.close(nothing)
    return private


def main() -> None:
    orders, reports = _take_over(0, "rb"), _take_over(1, "wb")
    # On Windows Ctrl-C reaches every process of the console, and this one has to stay to clean up.
    signal.signal(signal.SIGINT, lambda *_: None)
    processes.adopt_orphans()

    def send(report: Report) -> None:
        pickle.dump(report, reports)
        reports.flush()

    with suppress(EOFError, BrokenPipeError), tempfile.TemporaryDirectory(prefix="claimbook-") as folder:
        desk = Desk(Path(folder))
        setup = pickle.load(orders)
        launcher: launchers.Launcher = launchers.SpawningLauncher()
        if launchers.forks(setup):
            launcher = launchers.ForkingLauncher(private=(orders, reports))
        libraries: list[str] = []
        while True:
            batch = pickle.load(orders)
            launcher.keep_imported(libraries)
            desk.lay_out(setup, batch)
            supervision = Supervision(setup, batch, desk, send)
            supervision.watch(launcher.launch(desk.folder))
            libraries = supervision.libraries
    os._exit(0)


if __name__ == "__main__":
    main()
