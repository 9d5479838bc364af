"""A worker's long-lived process. It runs no check itself, so it can always time one out and clean up.

It keeps the libraries that checks use imported, and forks a host for each batch. It exits, taking its
descendants along, as soon as the runner's end of the connection closes, however the runner ended.
"""

import faulthandler
import gc
import math
import os
import pickle
import select
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, Pipe

from claimbook.receipts import Job, failure, timed_out
from claimbook.running import calling, compiling, host, processes, purity
from claimbook.running.setup import Setup

OUTPUT_KEPT = 2000
# Receipts are passed on in groups, no later than this.
POLL_SECONDS = 0.03
# Lets a few messages gather. Waking for each would cost as much as a small job.
NAP_SECONDS = 0.002
DRAWING_SECONDS = 60


class Batch:
    """One host, from its fork to its end.

    The runner is sent new receipts, with the number of jobs still held here, or None once the host has ended.
    """

    def __init__(self, runner: Connection, setup: Setup, jobs: Sequence[Job]) -> None:
        self.runner, self.jobs = runner, jobs
        self.done = 0
        self.unsent: list[bytes] = []
        self.libraries: list[str] = []
        self.output = b""
        self.finished = False
        self.slice_end = math.inf
        self.exit_code: int | None = None
        self.fork_exit_code: int | None = None
        self.channel, channel = Pipe(duplex=False)
        self.printed, printing = os.pipe()
        self.pid = os.fork()
        if not self.pid:
            try:
                runner.close()
                self._become_host(setup, channel, printing)
            finally:
                os._exit(1)
        channel.close()
        os.close(printing)
        os.set_blocking(self.printed, False)
        self._allow(jobs[0].timeout)

    def _become_host(self, setup: Setup, channel: Connection, printing: int) -> None:
        os.dup2(printing, 1)
        os.dup2(printing, 2)
        faulthandler.enable()
        processes.confine(setup.gigabytes)
        os.chdir(setup.root)
        pid = os.getpid()
        host.Host(setup.root, channel).serve(self.jobs)
        if os.getpid() == pid:
            channel.send_bytes(host.FINISHED)

    def _allow(self, seconds: float) -> None:
        self.allowed, self.deadline = seconds, time.monotonic() + seconds

    def supervise(self) -> None:
        try:
            in_time = self._watch()
        finally:
            processes.end_group(self.pid, reaped=self.exit_code is not None)
        self._read_output()
        os.close(self.printed)
        self.channel.close()
        # A host that finished early just hands the rest back, unless it did nothing at all.
        if self.done < len(self.jobs) and not (self.finished and self.done):
            code = self.exit_code if self.fork_exit_code is None else self.fork_exit_code
            error = processes.death(code or 0) if in_time else timed_out(self.allowed)
            receipt = failure(self.jobs[self.done], error, self.output.decode(errors="replace"))
            self.unsent.append(pickle.dumps(receipt))
        self.runner.send((self.unsent, None))

    def _watch(self) -> bool:
        """Until the host is done or dead. False if it ran out of time."""
        sent = time.monotonic()
        watched = [self.runner.fileno(), self.channel.fileno(), self.printed]
        while not self.finished and self.fork_exit_code is None:
            if not (ready := select.select(watched, [], [], 0)[0]):
                time.sleep(NAP_SECONDS)
                ready = select.select(watched, [], [], POLL_SECONDS)[0]
            if self.runner.fileno() in ready:
                raise EOFError
            if self.printed in ready and not self._read_output():
                watched.remove(self.printed)
            if self.channel.fileno() in ready:
                try:
                    self._take(self.channel.recv_bytes())
                except (EOFError, OSError):
                    watched.remove(self.channel.fileno())
            elif self._host_is_dead():
                if self.channel.fileno() not in watched or not self.channel.poll():
                    break
            elif time.monotonic() > self.deadline:
                return False
            # Past its slice the host will start no other job, so the rest need not wait for this one.
            if releasing := time.monotonic() > self.slice_end and not self.channel.poll():
                self.jobs, self.slice_end = self.jobs[: self.done + 1], math.inf
            if releasing or (self.unsent and time.monotonic() > sent + POLL_SECONDS):
                self.runner.send((self.unsent, len(self.jobs) - self.done))
                self.unsent, sent = [], time.monotonic()
        return True

    def _host_is_dead(self) -> bool:
        # Its pipes say nothing of that, since a process that it started may hold them open.
        if self.exit_code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.exit_code = os.waitstatus_to_exitcode(status) if pid else None
        return self.exit_code is not None

    def _take(self, message: bytes) -> None:
        kind, body = message[:1], message[1:]
        if kind == host.RECEIPT:
            self.unsent.append(body)
            self.done += 1
            self.output = b""
            self._allow(self.jobs[min(self.done, len(self.jobs) - 1)].timeout)
        elif kind == host.DRAWING:
            self._allow(max(self.allowed, DRAWING_SECONDS))
        elif kind == host.LIBRARIES:
            self.libraries += pickle.loads(body)
        elif kind == host.LOADED:
            self.slice_end, code = pickle.loads(body)
            compiling.KNOWN.update(code)
        elif kind == host.DIED:
            self.fork_exit_code = pickle.loads(body)
        self.finished = kind == host.FINISHED

    def _read_output(self) -> bool:
        """Keeps only the end of what is printed. False once nothing more can come."""
        try:
            chunk = os.read(self.printed, 1 << 20)
        except BlockingIOError:
            return True
        self.output = (self.output + chunk)[-OUTPUT_KEPT:]
        return bool(chunk)


def main() -> None:
    runner = Connection(int(sys.argv[1]))
    os.set_inheritable(runner.fileno(), False)
    processes.adopt_orphans()
    purity.Baseline()
    calling.versions()
    libraries: list[str] = []
    with suppress(EOFError, ConnectionError):
        while True:
            setup, jobs = runner.recv()
            for name in libraries:
                with suppress(Exception):  # a host will then import it, and report the fault
                    import_module(name)
            gc.freeze()  # or a host's first collection would copy every page
            batch = Batch(runner, setup, jobs)
            batch.supervise()
            libraries = batch.libraries
    os._exit(0)


if __name__ == "__main__":
    main()
