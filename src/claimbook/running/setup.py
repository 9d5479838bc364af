"""What every job runs under, whichever claim it serves."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import NamedTuple

from claimbook import inputs
from claimbook.receipts import Job, Receipt

# One thread each, since there is a worker on every core.
THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMEXPR", "NUMBA")
FIXED = {
    "LANG": "C.UTF-8",
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TZ": "UTC",
    "VECLIB_MAXIMUM_THREADS": "1",
    **{f"{library}_NUM_THREADS": "1" for library in THREAD_LIMITS},
}
# Without these Python or BLAS may not work on a machine that sets them.
INHERITED = ("HOME", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONHOME", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


def import_folders(root: str) -> list[str]:
    return [root, f"{root}/src"]


def passed_variables(names: Iterable[str]) -> dict[str, str]:
    return {name: os.environ[name] for name in names if name in os.environ}


class Setup(NamedTuple):
    """`passed` holds the variables that the settings let through."""

    root: str
    passed: dict[str, str]
    gigabytes: float | None

    def environment(self) -> dict[str, str]:
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        if extra := inputs.python_path():
            inherited["PYTHONPATH"] = os.pathsep.join(extra)
        path = f"{os.path.dirname(sys.executable)}:/usr/local/bin:/usr/bin:/bin"
        return {**FIXED, "PATH": path, **inherited, **self.passed}

    def fingerprint(self) -> str:
        """Of all that every job depends on and no trace would show."""
        # A new module may shadow a library, which a worker that has the library loaded never looks for.
        importable = [
            name
            for folder in filter(os.path.isdir, import_folders(self.root))
            for name in sorted(os.listdir(folder))
            if name.endswith(".py") or os.path.isfile(f"{folder}/{name}/__init__.py")
        ]
        return inputs.fingerprint((inputs.installation(), self.environment(), self.gigabytes, importable))


# Runs the jobs, roughly in the order given, and yields receipts in groups as they finish.
Executor = Callable[[Setup, Sequence[Job]], Generator[list[Receipt], None, None]]
