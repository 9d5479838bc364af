"""The operating system's part in isolating a job: limits, orphans, and the words for a death."""

import ctypes
import os
import resource
import signal
import sys
from contextlib import suppress
from pathlib import Path

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36

_libc = ctypes.CDLL(None)


def adopt_orphans() -> None:
    """Makes this process the parent of descendants that outlive their own, so that it can end them."""
    if sys.platform == "linux":
        _libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    if sys.platform == "linux":
        _libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def confine(gigabytes: float | None) -> None:
    """Gives this process a group of its own and a memory limit."""
    os.setpgid(0, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        half = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
        with suppress(ValueError):  # a lower limit is already in force
            limit = int(gigabytes * 1e9) if gigabytes else half
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
        with suppress(OSError):  # if the machine runs out all the same, the kernel should pick a check
            Path("/proc/self/oom_score_adj").write_text("1000")


def end_group(leader: int, *, reaped: bool) -> None:
    """Kills a child and all that it started, also what left its group."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
    if not reaped:
        os.kill(leader, signal.SIGKILL)
        os.waitpid(leader, 0)
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                _kill_descendants()


def _kill_descendants() -> None:
    import psutil

    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()


def death(code: int) -> str:
    if code >= 0:
        return f"the check's process exited with status {code} before it returned"
    name = next((s.name for s in signal.Signals if s == -code), f"signal {-code}")
    cause = "perhaps for want of memory" if -code == signal.SIGKILL else signal.strsignal(-code)
    return f"the check crashed: its process was killed by {name} ({cause})"
