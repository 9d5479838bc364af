"""Shares pure work with copies of this process, which have its data already."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import IO, NoReturn

from claimbook.running.pool import cores

Maker = Callable[[], object]

# With fewer tasks than this, a copy costs more than it saves.
FEWEST_TASKS = 100


def pickled_by_helpers(
    tasks: Mapping[str, Maker], do_here: Callable[[str, Maker], object]
) -> dict[str, bytes]:
    """Gives one share of the tasks to `do_here`, and returns the results of the others.

    The share of a copy that fails is left out. The caller meets the fault when it does that work itself.
    """
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    count = max(1, min(cores(), len(tasks) // FEWEST_TASKS)) if can_fork else 1
    items = list(tasks.items())
    own, *others = (dict(items[start::count]) for start in range(count))
    results: dict[str, bytes] = {}
    with ExitStack() as stack:
        helpers = []
        for share in others:
            file = stack.enter_context(open(os.memfd_create("results"), "w+b"))
            helpers.append((os.fork() or _help(share, file), file))
        for key, make in own.items():
            do_here(key, make)
        for pid, file in helpers:
            if os.waitpid(pid, 0)[1] == 0:
                file.seek(0)
                results |= pickle.load(file)
    return results


def _help(share: Mapping[str, Maker], file: IO[bytes]) -> NoReturn:
    with suppress(BaseException):
        pickle.dump({key: pickle.dumps(make(), protocol=5) for key, make in share.items()}, file)
        file.flush()
        os._exit(0)
    os._exit(1)
