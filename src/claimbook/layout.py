"""Where things lie in a ledger."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from claimbook.errors import ClaimbookError

STATE = ".claimbook"
DATABASE = f"{STATE}/results.sqlite"


def nearest_root(start: Path) -> Path | None:
    """The nearest folder, from `start` upwards, that holds `claims/` and `ledger/`."""
    start = start.resolve()
    folders = (start, *start.parents)
    return next((f for f in folders if (f / "claims").is_dir() and (f / "ledger").is_dir()), None)


def find_root(start: str | os.PathLike[str] = ".") -> Path:
    root = nearest_root(Path(start)) if Path(start).exists() else None
    if root is None:
        raise ClaimbookError(
            f"no ledger at or above {Path(start).resolve()}: a ledger is a folder that holds claims/ and "
            "ledger/. Start one with `claimbook init DIR`."
        )
    return root


def walk(root: Path, folder: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Each file under `folder`, in order, with its path from the root. Hidden names are left out.

    A link to a folder is not followed, but given as a file.
    """
    if not (root / folder).is_dir():
        return
    with os.scandir(root / folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from walk(root, f"{folder}/{entry.name}")
        else:
            yield f"{folder}/{entry.name}", entry


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for other processes that hold this lock. It is freed however its holder ends."""
    import fcntl

    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as stream:
        fcntl.flock(stream, fcntl.LOCK_EX)
        yield
