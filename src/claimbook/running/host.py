"""The process that runs a batch of jobs, each as if it were the first.

It takes as many as it soundly can, and then exits; the rest go to a new host.
"""

import contextvars
import os
import pickle
import random
import threading
import time
from collections.abc import Sequence
from itertools import groupby
from multiprocessing.connection import Connection
from types import ModuleType

import numpy as np

from claimbook.checks import Figure
from claimbook.receipts import Job, Picture, Receipt, failure
from claimbook.running import calling, compiling, processes, purity
from claimbook.running.importing import Importer
from claimbook.running.measuring import measure, printable
from claimbook.tracing import Trace

# The first byte of each message to the supervisor.
RECEIPT, DRAWING, LIBRARIES, LOADED, DIED, FINISHED = b"R", b"D", b"L", b"C", b"X", b"F"

# Only these are kept imported for later hosts. They are slow to import, and a check can hardly tell that it
# was done already. Any other library is imported again by each host.
KEPT_IMPORTED = ("numpy", "scipy")

# About what a fork costs. A module that loads faster is loaded again for each job instead.
FORK_SECONDS = 0.004
# After this long the rest of a batch goes back to the queue, where idle workers can share it.
SLICE_SECONDS = 0.25


class Host:
    def __init__(self, root: str, channel: Connection) -> None:
        self.root, self.channel = root, channel
        self.pid = os.getpid()
        processes.die_with_parent()
        self.trace = Trace(root)
        self.importer = Importer(self.trace)
        np.random.seed()  # noqa: NPY002 (or every fork would repeat its parent's unseeded draws)
        self.baseline = purity.Baseline()
        self.module: ModuleType | None = None
        self.context = contextvars.Context()
        self.load_cost = self.load_seconds = self.deadline = 0.0

    def serve(self, batch: Sequence[Job]) -> None:
        for _, jobs in groupby(batch, key=lambda job: job.file):
            # A module that is still loaded has not been shown to leave this process as it found it.
            if not self._serve_file(list(jobs)) or self.module is not None:
                return

    def _serve_file(self, jobs: Sequence[Job]) -> bool:
        descriptors, known = os.listdir("/dev/fd"), set(compiling.KNOWN)
        if not self._load(jobs[0]):
            return False
        self._report_libraries()
        self.deadline = self.deadline or time.monotonic() + max(SLICE_SECONDS, 10 * self.load_seconds)
        code = {key: code for key, code in compiling.KNOWN.items() if key not in known}
        self.channel.send_bytes(LOADED + pickle.dumps((self.deadline, code)))
        # Forks would share an open file's position, and lose threads.
        if os.listdir("/dev/fd") != descriptors or threading.active_count() > 1 or self.trace.escaped:
            return self._run(jobs[0])
        pure = self._is_pure()
        for job in jobs:
            if self.module is None and not self._load(job):
                return False
            # The first load in a new process is slowed by page faults.
            if pure and self.load_cost < FORK_SECONDS * (5 if job is jobs[0] else 1):
                carry_on = self._run(job) and self._is_pure()
                self.module = None
            else:
                carry_on = self._run(job) if job is jobs[-1] else self._run_in_fork(job)
            if not carry_on or time.monotonic() > self.deadline:
                return False
        return True

    def _is_pure(self) -> bool:
        return self.importer.requested & self.importer.preloaded <= purity.PLAIN and self.baseline.holds()

    def _load(self, job: Job) -> bool:
        self.importer.forget()
        self.trace.reset()
        self.context = contextvars.Context()
        start, began = time.process_time() - self.importer.compiling_seconds, time.monotonic()
        self.trace.active = True
        try:
            self.module = self.context.run(calling.load_module, self.root, job.file)
        except BaseException as error:
            self._send(self._failure(job, error))
            self._report_libraries()
            return False
        self.trace.active = False
        self.load_cost = time.process_time() - self.importer.compiling_seconds - start
        self.load_seconds = time.monotonic() - began
        return True

    def _run(self, job: Job) -> bool:
        """Runs the job here, and says whether this host may go on."""
        self.trace.active = True
        try:
            receipt = self.context.run(self._measure, job)
        except BaseException as error:
            receipt = self._failure(job, error)
        carry_on = not self._report_libraries() and not self.trace.escaped
        self._send(receipt)
        return carry_on

    def _measure(self, job: Job) -> Receipt:
        assert self.module
        start = time.perf_counter()
        measurements, figures = measure(calling.call(self.module, job))
        seconds = time.perf_counter() - start
        if figures and job.draw:
            self.channel.send_bytes(DRAWING)
        pictures = tuple(self._draw(f) if job.draw else Picture(printable(f.caption)) for f in figures)
        self.trace.active = False
        seen, complete = self.trace.seen, self.trace.is_complete()
        return Receipt(
            job, measurements, pictures, seconds, seen, complete, calling.versions(), self.load_seconds
        )

    def _draw(self, figure: Figure) -> Picture:
        try:
            return Picture(printable(figure.caption), calling.draw(figure))
        except Exception as error:
            return Picture(printable(figure.caption), error=calling.describe(error, self.root)[0])

    def _failure(self, job: Job, error: BaseException) -> Receipt:
        self.trace.active = False
        return failure(job, *calling.describe(error, self.root))._replace(inputs=self.trace.seen)

    def _run_in_fork(self, job: Job) -> bool:
        done, tell = os.pipe()
        state = random.getstate()  # which a fork would otherwise reseed, undoing a module's own seed
        if not (child := os.fork()):
            self.pid = os.getpid()
            try:
                random.setstate(state)
                processes.die_with_parent()
                os.write(tell, b"+" if self._run(job) else b"-")
            finally:
                os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.write(tell, b"?")  # so that there is something to read even if the child wrote nothing
        answer = os.read(done, 1)
        os.close(done)
        os.close(tell)
        if answer == b"?":
            self.channel.send_bytes(DIED + pickle.dumps(status))
        return answer == b"+"

    def _report_libraries(self) -> bool:
        """Asks the supervisor to import them too, so that later hosts start with them. True if it did."""
        names = self.importer.new_libraries()
        self.importer.preloaded.update(names)
        kept = [
            name
            for name in names
            if name.partition(".")[0] in KEPT_IMPORTED or name in calling.DRAWING_MODULES
        ]
        if kept:
            self.channel.send_bytes(LIBRARIES + pickle.dumps(kept))
        return bool(kept)

    def _send(self, receipt: Receipt) -> None:
        if os.getpid() != self.pid:
            os._exit(0)  # the check forked, and this is its child
        self.channel.send_bytes(RECEIPT + pickle.dumps(receipt))
