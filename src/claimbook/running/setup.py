"""What every job runs under, whichever claim it serves."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Literal, NamedTuple

from claimbook.freshness.installation import installation, python_path
from claimbook.freshness.observing import fingerprint
from claimbook.model.jobs import Unit
from claimbook.model.receipts import Receipt

# One thread each, since there is a worker on every core.
THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMEXPR", "NUMBA")
FIXED = {
    "LANG": "C.UTF-8",
    # glibc then keeps freed arrays for the next ones, and the kernel need not clear new pages for each.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TZ": "UTC",
    "VECLIB_MAXIMUM_THREADS": "1",
    **{f"{library}_NUM_THREADS": "1" for library in THREAD_LIMITS},
}
# Without these Python or BLAS may not work on a machine that sets them.
INHERITED = (
    *("HOME", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONHOME", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"),
    *("SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP", "PATHEXT", "COMSPEC"),
)


def import_folders(root: str) -> list[str]:
    return [root, f"{root}/src"]


def passed_variables(names: Iterable[str]) -> dict[str, str]:
    return {name: os.environ[name] for name in names if name in os.environ}


def user_path() -> str:
    return os.environ.get("PATH", os.defpath)


def standard_path() -> str:
    system = [os.path.expandvars(r"%SYSTEMROOT%\System32")]
    if sys.platform != "win32":
        system = ["/usr/local/bin", "/usr/bin", "/bin"]
    return os.pathsep.join([os.path.dirname(sys.executable), *system])


class Setup(NamedTuple):
    root: str
    # The variables that the settings let through.
    passed: dict[str, str]
    gigabytes: float | None = None
    launcher: Literal["auto", "spawn"] = "auto"
    # The names of those whose values must not be published.
    secrets: tuple[str, ...] = ()
    # The PATH that the user has. Only a program gets it, so it is no part of the fingerprint.
    user_path: str = ""
    # Whether the files that a plain call writes stay. Those of a control never do.
    keeps_files: bool = True

    def environment(self) -> dict[str, str]:
        inherited = passed_variables(INHERITED)
        if extra := python_path():
            inherited["PYTHONPATH"] = os.pathsep.join(extra)
        return {**FIXED, "PATH": standard_path(), **inherited, **self.passed}

    def fingerprint(self) -> str:
        """Of all that every job depends on and no trace would show."""
        # A new module may shadow a library, which a worker that has the library loaded never looks for.
        importable = [
            name
            for folder in filter(os.path.isdir, import_folders(self.root))
            for name in sorted(os.listdir(folder))
            if name.endswith(".py") or os.path.isfile(f"{folder}/{name}/__init__.py")
        ]
        return fingerprint((installation(), self.environment(), self.gigabytes, self.secrets, importable))


# Runs the units, roughly in the order given, and yields their receipts in groups as they finish.
# It yields one receipt for each job, and never splits a unit between two groups.
Executor = Callable[[Setup, Sequence[Unit]], Generator[list[Receipt], None, None]]
