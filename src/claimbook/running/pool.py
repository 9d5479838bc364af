"""Spreads jobs over workers on this machine's cores."""

import os
import pickle
import socket
import subprocess
import sys
import time
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from claimbook.errors import ClaimbookError
from claimbook.receipts import Job, Receipt, failure
from claimbook.running.setup import Setup

MAX_BATCH = 1000
# Receipts are handed on, and so saved, this often. A commit for each would cost more than a small job.
SAVE_SECONDS = 0.1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Worker:
    """The runner's end of one supervisor."""

    def __init__(self, setup: Setup) -> None:
        if not hasattr(os, "fork"):
            raise ClaimbookError("checks are isolated by forking, which Windows lacks; run them under WSL")
        self.setup = setup
        self.jobs: Sequence[Job] = ()
        self.busy = self.alone = False
        ours, theirs = socket.socketpair()
        with theirs:
            # In a session of its own it gets no Ctrl-C, and stays to clean up if our whole group is killed.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", "claimbook.running.supervisor", str(theirs.fileno())],
                env=setup.environment(),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        self.connection = Connection(ours.detach())

    def start(self, jobs: Sequence[Job]) -> None:
        self.jobs, self.busy, self.alone = jobs, True, len(jobs) == 1
        with suppress(OSError):  # it died, which `receive` will find
            self.connection.send((self.setup, jobs))

    def receive(self) -> tuple[list[Receipt], Sequence[Job]]:
        """The next receipts, and the jobs that this worker hands back."""
        try:
            pickles, held = self.connection.recv()
            receipts = [pickle.loads(receipt) for receipt in pickles]
        except (EOFError, OSError):
            self.close()
            # Receipts may have been lost with it, so only a job that ran alone is surely the cause.
            lost = self.jobs if self.alone else ()
            receipts, held = [failure(job, "the worker died while it ran the check") for job in lost], None
        rest = self.jobs[len(receipts) :]
        self.jobs, self.busy = rest[: held or 0], held is not None
        return receipts, rest[held or 0 :]

    def close(self) -> None:
        self.connection.close()
        try:
            self.process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


class Queue:
    """Hands out jobs in order, in batches that shrink, so that the workers finish together."""

    def __init__(self, jobs: Sequence[Job], workers: int) -> None:
        self.jobs, self.workers = deque(jobs), workers
        self.suspects: set[Job] = set()

    def take(self) -> list[Job]:
        size = min(MAX_BATCH, len(self.jobs) // (2 * self.workers - 1))
        alone = self.jobs[0] in self.suspects
        return [self.jobs.popleft() for _ in range(1 if alone else max(1, size))]

    def give_back(self, jobs: Sequence[Job], *, suspect: bool) -> None:
        self.jobs.extendleft(reversed(jobs))
        if suspect:
            self.suspects.update(jobs)


def run_locally(
    setup: Setup, jobs: Sequence[Job], *, workers: int | None = None
) -> Generator[list[Receipt], None, None]:
    count = min(workers or cores(), len(jobs))
    queue = Queue(jobs, count)
    pool: list[Worker] = []
    ready: list[Receipt] = []
    saved = time.monotonic()
    try:
        while queue.jobs or any(worker.busy for worker in pool):
            pool = [worker for worker in pool if not worker.connection.closed]
            pool += [Worker(setup) for _ in range(count - len(pool))]
            for worker in pool:
                if queue.jobs and not worker.busy:
                    worker.start(queue.take())
            if ready and time.monotonic() > saved + SAVE_SECONDS:
                group, ready = ready, []
                yield group
                saved = time.monotonic()
            busy = {worker.connection: worker for worker in pool if worker.busy}
            answered = wait(list(busy), SAVE_SECONDS / 2 if ready else None)
            for connection, worker in busy.items():
                if connection in answered:
                    receipts, rest = worker.receive()
                    ready += receipts
                    queue.give_back(rest, suspect=connection.closed)
        yield ready
    except KeyboardInterrupt:
        yield ready
        raise
    finally:
        for worker in pool:
            worker.connection.close()
        for worker in pool:
            worker.close()
