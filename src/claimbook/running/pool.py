"""Spreads units of jobs over workers on this machine's cores."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue

from claimbook.model.jobs import Job, Unit
from claimbook.model.receipts import Receipt, failure
from claimbook.running.journal import Batch, Report
from claimbook.running.setup import Setup

MAX_BATCH = 1000
# Receipts are handed on, and so saved, this often. A commit for each would cost more than a small job.
SAVE_SECONDS = 0.5
CLEAN_UP_SECONDS = 5


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Worker:
    """The runner's end of one worker. Its reports go to `inbox`, and None after its last."""

    def __init__(self, setup: Setup, inbox: "SimpleQueue[tuple[Worker, Report | None]]") -> None:
        # The jobs that it was given and has not answered or handed back.
        self.jobs: Sequence[Job] = ()
        self.had_one_job = False
        # The receipts so far of a file that runs together.
        self.unfinished: list[Receipt] = []
        self.busy = False
        self._inbox = inbox
        self._dismissed = False
        # In a session of its own it gets no Ctrl-C, and stays to clean up if our whole group is killed.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "claimbook.running.worker"],
            env=setup.environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._send(setup)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def start(self, batch: Batch) -> None:
        self.jobs, self.busy = batch.jobs, True
        self.had_one_job = len(batch.jobs) == 1
        self._send(batch)

    def dismiss(self) -> None:
        self._dismissed = True
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def wait(self) -> None:
        try:
            self._process.wait(CLEAN_UP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._listener.join(CLEAN_UP_SECONDS)

    def _send(self, message: Setup | Batch) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it died, which `_listen` will report
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as reports, suppress(EOFError, OSError, pickle.UnpicklingError):
            while not self._dismissed:
                self._inbox.put((self, pickle.load(reports)))
        self._inbox.put((self, None))


class Queue:
    """Hands out batches in order. They shrink towards the end, so that the workers finish together."""

    def __init__(self, units: Sequence[Unit], workers: int) -> None:
        self.units = deque(units)
        self.workers = workers
        # Jobs that were with a worker when it died. Each now goes by itself, which shows the culprit.
        self.suspects: set[Job] = set()

    def take(self) -> tuple[Job, ...]:
        size = min(MAX_BATCH, len(self.units) // (2 * self.workers - 1))
        jobs = list(self.units.popleft())
        first = jobs[0]
        if not first.together and first not in self.suspects:
            while len(jobs) < size and _can_share_a_host(first, self.units[0][0]):
                jobs += self.units.popleft()
        return tuple(jobs)

    def give_back(self, jobs: Sequence[Job]) -> None:
        """Jobs that do not run together."""
        self.units.extendleft((job,) for job in reversed(jobs))


def _can_share_a_host(one: Job, other: Job) -> bool:
    return (one.file, one.entropy) == (other.file, other.entropy)


class Pool:
    """Use it in a `with` block, at whose end no worker is left."""

    def __init__(self, setup: Setup, size: int) -> None:
        self.setup, self.size = setup, size
        self._workers: list[Worker] = []
        self._inbox: SimpleQueue[tuple[Worker, Report | None]] = SimpleQueue()

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._workers:
            worker.dismiss()
        for worker in self._workers:
            worker.wait()

    def run(self, units: Sequence[Unit], *, alone: bool = False) -> Iterator[list[list[Receipt]]]:
        """Yields groups of finished units, each as its receipts. With `alone`, give it one unit.

        A group comes several times a second, even if it is empty, so that the caller can stop a long run.
        """
        queue = Queue(units, self.size)
        finished: list[list[Receipt]] = []
        handed_on = time.monotonic()
        try:
            while queue.units or any(worker.busy for worker in self._workers):
                while queue.units and (worker := self._idle_worker()):
                    worker.start(Batch(queue.take(), alone))
                if finished and time.monotonic() > handed_on + SAVE_SECONDS:
                    group, finished = finished, []
                    yield group
                    handed_on = time.monotonic()
                else:
                    yield []
                finished += self._receive(queue, alone)
        except KeyboardInterrupt:
            yield finished
            raise
        yield finished

    def _idle_worker(self) -> Worker | None:
        idle = next((worker for worker in self._workers if not worker.busy), None)
        if idle is None and len(self._workers) < self.size:
            idle = Worker(self.setup, self._inbox)
            self._workers.append(idle)
        return idle

    def _receive(self, queue: Queue, alone: bool) -> list[list[Receipt]]:
        worker, report = self._inbox.get()
        together = bool(worker.jobs and worker.jobs[0].together) or bool(worker.unfinished)
        if report is None:
            report = self._bury(worker, queue, together)
        unanswered = worker.jobs[len(report.receipts) :]
        still_held = report.held or 0
        worker.jobs, handed_back = unanswered[:still_held], unanswered[still_held:]
        worker.busy = report.held is not None
        if not together:
            queue.give_back(handed_back)
            return [[receipt] for receipt in report.receipts]
        worker.unfinished += report.receipts
        if handed_back:
            # One of them ended the process, so the rest share a new one.
            worker.start(Batch(tuple(handed_back), alone))
        if worker.busy:
            return []
        unit, worker.unfinished = worker.unfinished, []
        return [unit]

    def _bury(self, worker: Worker, queue: Queue, together: bool) -> Report:
        """The last report of a worker that died."""
        self._workers.remove(worker)
        worker.dismiss()
        worker.wait()
        # Receipts may have been lost with it, so in a longer batch it is not known which job was running.
        blamed = worker.jobs if worker.had_one_job or together else ()
        queue.suspects.update(worker.jobs)
        return Report([failure(job, "the worker died while it ran the check") for job in blamed], held=None)
