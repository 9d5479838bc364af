"""Shares pure work with copies of this process, which have its data already."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import IO, NoReturn, Self, TypeVar

from claimbook.running.pool import cores

T = TypeVar("T")
Task = Callable[[], object]

# The tasks are cut into this many shares at most, so that one byte names a share.
MOST_SHARES = 256


class Helpers:
    """Up to `count` copies, which start on the tasks at once. Use it in a `with` block, which ends them.

    There are none where a fork is not safe, or no core is spare. What a copy fails to do is left out of the
    results, so the caller meets the fault when it does that task itself.
    """

    def __init__(self, tasks: Mapping[str, Task], count: int) -> None:
        self._tasks = list(tasks.items())
        self._share_size = len(tasks) // MOST_SHARES + 1
        # Whoever is free takes the next share's number from this pipe.
        self._queue, filling = os.pipe()
        os.write(filling, bytes(range(MOST_SHARES)))
        os.close(filling)
        self._copies: dict[int, IO[bytes]] = {}
        if sys.platform == "linux" and threading.active_count() == 1:
            for _ in range(min(count, cores() - 1)):
                results = os.fdopen(os.memfd_create("results"), "w+b")
                self._copies[os.fork() or self._help(results)] = results

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        os.close(self._queue)
        for pid, results in self._copies.items():
            os.kill(pid, signal.SIGTERM)
            os.waitpid(pid, 0)
            results.close()

    def untaken(self) -> Iterator[tuple[str, Task]]:
        """The tasks that no other process has begun, each of which is then the caller's."""
        while number := os.read(self._queue, 1):
            start = number[0] * self._share_size
            yield from self._tasks[start : start + self._share_size]

    def results(self) -> dict[str, bytes]:
        """Waits for the copies, and gives what they made, pickled."""
        made: dict[str, bytes] = {}
        for pid in list(self._copies):
            has_succeeded = os.waitpid(pid, 0)[1] == 0
            with self._copies.pop(pid) as results:
                if has_succeeded:
                    results.seek(0)
                    made |= pickle.load(results)
        return made

    def _help(self, results: IO[bytes]) -> NoReturn:
        with suppress(BaseException):
            pickle.dump({key: pickle.dumps(task(), protocol=5) for key, task in self.untaken()}, results)
            results.flush()
            os._exit(0)
        os._exit(1)


def shared(tasks: Mapping[str, Callable[[], T]], helpers: int) -> dict[str, T]:
    """The results of all these tasks, some of which were done by copies."""
    with Helpers(tasks, helpers) as copies:
        own = {key: tasks[key]() for key, _ in copies.untaken()}
        results = own | {key: pickle.loads(pickled) for key, pickled in copies.results().items()}
    return {key: results[key] if key in results else task() for key, task in tasks.items()}
