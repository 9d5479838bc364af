"""The operating system's part in isolating a job: limits, orphans, and the words for a death."""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36

if sys.platform == "linux":
    _prctl = ctypes.CDLL(None).prctl
    # Through PyDLL, which holds on to the interpreter's lock.
    _fork = ctypes.PyDLL(None, use_errno=True).fork
if sys.platform != "win32":
    import resource


def adopt_orphans() -> None:
    """Makes this process the parent of descendants that outlive their own, so that it can end them."""
    if sys.platform == "linux":
        _prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    if sys.platform == "linux":
        _prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def fork_exactly() -> int:
    """For a process with one thread, on Linux.

    `os.fork` would also reseed `random`, which undoes a module's own seed, and tidy up after threads that are
    not there. That touches so many pages that it costs as much as a small check.
    """
    pid: int = _fork()
    if pid < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return pid


def confine(gigabytes: float | None) -> None:
    """Gives this process a group of its own and a memory limit, as far as the system allows."""
    die_with_parent()
    if sys.platform != "win32":
        os.setpgid(0, 0)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        limit = int(gigabytes * 1e9) if gigabytes else psutil.virtual_memory().total // 2
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
        with suppress(OSError):  # if the machine runs out all the same, the kernel should pick a check
            Path("/proc/self/oom_score_adj").write_text("1000")


def end_descendants(host: int) -> None:
    """Kills a host, if it still runs, and all else that this process started or adopted."""
    if sys.platform != "win32":
        # Outside Linux an orphan is no longer a descendant, but it is still in the host's group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(host, signal.SIGKILL)
    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        gone, _ = psutil.wait_procs(descendants, timeout=1)
        if not gone:
            return


def death(exit_code: int) -> str:
    if exit_code >= 0:
        return f"the check's process exited with status {exit_code} before it returned"
    number = -exit_code
    name = next((known.name for known in signal.Signals if known == number), f"signal {number}")
    cause = "perhaps for want of memory" if name == "SIGKILL" else signal.strsignal(number)
    return f"the check crashed: its process was killed by {name} ({cause})"
