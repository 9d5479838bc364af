"""The two ways to start a host: forking, which is quick, and spawning a new Python, which is portable."""

import gc
import os
import re
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, NoReturn, Protocol

import psutil

from claimbook.freshness.installation import library_folders
from claimbook.running import processes
from claimbook.running.setup import Setup

SPAWNED = "import sys, pathlib, claimbook.running.host as host; host.main(pathlib.Path(sys.argv.pop()))"
OPENMP_RUNTIME = re.compile(r"/lib[gi]?omp[\d.-]")


def forks(setup: Setup) -> bool:
    """Windows has no fork, and macOS's system libraries do not survive one."""
    return setup.launcher == "auto" and sys.platform == "linux"


class Launcher(Protocol):
    def launch(self, desk: Path) -> psutil.Process: ...

    def keep_imported(self, modules: Iterable[str]) -> None: ...


class SpawningLauncher:
    def launch(self, desk: Path) -> psutil.Process:
        return psutil.Popen([sys.executable, "-P", "-u", "-c", SPAWNED, str(desk)], stdin=subprocess.DEVNULL)

    def keep_imported(self, modules: Iterable[str]) -> None:
        """A new Python inherits none."""


class ForkingLauncher:
    """`private` holds the worker's own files, which a host must not keep open."""

    def __init__(self, private: Iterable[IO[bytes]]) -> None:
        self.private = list(private)
        self.main = import_module("claimbook.running.host").main
        self.keep_imported(["numpy.random"])
        library_folders()  # slow to find, and kept for every host

    def launch(self, desk: Path) -> psutil.Process:
        def become_host() -> NoReturn:
            for file in self.private:
                os.close(file.fileno())
            self.main(desk)
            raise AssertionError("a host ends its own process")

        gc.freeze()  # or the host's first collection would copy every page
        return psutil.Process(_fork(become_host, os.fork))

    def keep_imported(self, modules: Iterable[str]) -> None:
        for name in modules:
            with suppress(Exception):  # a host will then import it, and report the fault
                import_module(name)
        # Once here, or each job that runs on symbols would look through all of them.
        if stand_ins := sys.modules.get("claimbook.proving.symbolic.stand_ins"):
            stand_ins.find_holders()


class Forker:
    """Gives each of a host's jobs a copy of the host. Make it before the check file is loaded."""

    def __init__(self, setup: Setup) -> None:
        self.allowed = forks(setup)
        self.process = psutil.Process()
        self.open_files = self.process.num_fds() if self.allowed else 0

    def is_safe(self, *, opaque: bool) -> bool:
        """Copies would share an open file's position, lose threads, and abort in OpenMP if it has started."""
        if not self.allowed or self.process.num_fds() != self.open_files or self.process.num_threads() > 1:
            return False
        return not (opaque and OPENMP_RUNTIME.search(Path("/proc/self/maps").read_text(errors="replace")))

    def run(self, action: Callable[[], NoReturn]) -> int:
        """The exit code of a copy that does this."""

        def in_copy() -> NoReturn:
            processes.die_with_parent()
            action()

        return os.waitstatus_to_exitcode(os.waitpid(_fork(in_copy, processes.fork_exactly), 0)[1])


def _fork(action: Callable[[], NoReturn], fork: Callable[[], int]) -> int:
    if pid := fork():
        return pid
    try:
        action()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)
