"""The process that loads one check file, and sees that each job of a batch starts from that fresh state.

It forks for each job. Where it cannot, it runs the first job itself and ends, and the worker starts another
host for the rest. The jobs of a file that runs together all run here, one after the other.
"""

import faulthandler
import gc
import math
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path
from typing import NoReturn

from claimbook.freshness.installation import is_library
from claimbook.model.jobs import Job
from claimbook.model.receipts import Receipt, failure
from claimbook.running import drawing, launchers, processes
from claimbook.running.journal import ENDED_IN_ORDER, Desk, Died, Drawing, Imported, Loaded
from claimbook.running.session import Session
from claimbook.running.undoing import Undo

# After this long the rest of a batch goes back to the queue, where idle workers can share it.
SLICE_SECONDS = 0.75
# A slice is longer if need be, so that loading the file again is at most this share of the work.
LOADING_SHARE = 0.1
# For no more than these, preparing takes as long as it saves.
FEW_JOBS = 5
# Proofs make many small objects that live long, and Python's default of 700 looks at them far too often.
OBJECTS_PER_COLLECTION = 20_000
# Only these stay imported in the worker. They are slow to import, and a check can hardly tell that it was
# done already. Any other library is imported again by each host.
KEPT_IMPORTED = ("claimbook", "numpy", "scipy", "flint", "mpmath", "sympy", "z3")


class Host:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.setup, self.batch = desk.read_orders()
        self.job = self.batch.jobs[0]
        self.pid = os.getpid()
        self.undo = Undo(desk.backups)
        self._settle_in()
        self.known_modules = set(sys.modules)
        self.session = Session(self.job, self.setup, desk.folder)
        self.session.trace.before_write = self._before_write
        self.session.before_drawing = partial(desk.write, Drawing())

    def serve(self) -> None:
        forker = launchers.Forker(self.setup)
        if failed := self.session.load(self.job):
            self._report(failed)
            return
        self._report_libraries()
        last_start = time.monotonic() + max(SLICE_SECONDS, self.session.loading_seconds / LOADING_SHARE)
        if self.job.together:
            last_start = math.inf
        self.desk.write(Loaded(last_start))
        can_fork = forker.is_safe(opaque=bool(self.session.trace.opaque))
        if can_fork and not self.job.together and len(self.batch.jobs) > FEW_JOBS:
            self.session.prepare_for_copies(self.batch.jobs)
        for job in self.batch.jobs:
            self.desk.clear_output()  # what is shown after a crash should be one job's alone
            if job.together:
                self._run(job)
            elif not can_fork or job is self.batch.jobs[-1]:
                self._run(job)
                return
            elif (exit_code := forker.run(partial(self._run_and_end, job))) != ENDED_IN_ORDER:
                self.desk.write(Died(exit_code))
                return
            if time.monotonic() > last_start:
                return

    def _settle_in(self) -> None:
        output = os.open(self.desk.output, os.O_WRONLY | os.O_APPEND)
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.close(output)
        faulthandler.enable()
        gc.set_threshold(OBJECTS_PER_COLLECTION)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        processes.confine(self.setup.gigabytes)
        os.chdir(self.setup.root)

    def _run_and_end(self, job: Job) -> NoReturn:
        self.pid = os.getpid()
        self._run(job)
        os._exit(ENDED_IN_ORDER)

    def _run(self, job: Job) -> None:
        self.job = job
        self._report(self.session.run(job))

    def _report(self, receipt: Receipt) -> None:
        if os.getpid() != self.pid:
            os._exit(0)  # the check forked, and this is its child
        if self.batch.alone:
            self.undo.restore()
        self._report_libraries()
        self.desk.write(receipt)

    def _before_write(self, path: str) -> None:
        if os.getpid() != self.pid:
            return  # in a process that the check started, which makes the job opaque
        if not self.batch.alone:
            # The runner sees from the footprint that this job has to run again, alone.
            stopped = failure(self.job, "stopped before it wrote a file")
            self.desk.write(stopped._replace(footprint=self.session.trace.footprint()))
            os._exit(ENDED_IN_ORDER)
        if self.job.call.control or not self.setup.keeps_files:
            self.undo.save(path)

    def _report_libraries(self) -> None:
        # A library that makes a job opaque has to be imported by that job, or it would go unnoticed.
        if len(sys.modules) == len(self.known_modules) or self.session.trace.opaque:
            return
        new = [name for name in sys.modules if name not in self.known_modules]
        self.known_modules.update(new)
        if kept := list(filter(_is_kept_imported, new)):
            self.desk.write(Imported(kept))


def _is_kept_imported(name: str) -> bool:
    is_wanted = name.partition(".")[0] in KEPT_IMPORTED or name in drawing.MODULES
    return is_wanted and is_library(getattr(sys.modules[name], "__file__", None) or "")


def main(folder: Path) -> NoReturn:
    Host(Desk(folder)).serve()
    # At once, since a check may have left a thread running.
    os._exit(ENDED_IN_ORDER)
