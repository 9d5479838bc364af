"""Where things lie in a ledger."""

import os
from collections.abc import Iterator
from pathlib import Path

from claimbook.errors import ClaimbookError

STATE = ".claimbook"
DATABASE = f"{STATE}/results.sqlite"
SITE = "build/site"
# In a folder that `export pages` wrote, this file lists what it put there.
EXPORT_LIST = ".claimbook-pages"
BACKUP_ENDINGS = ("~", ".bak", ".orig", ".swp", ".tmp", ".crswap", "___jb_tmp___", "___jb_old___")
# Vim makes and removes this file to learn whether it may write in a folder.
VIM_PROBE = "4913"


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
    """Each file under `folder`, in order, with its path from the root. Hidden names and backups are left out.

    A link to a folder is not followed, but given as a file.
    """
    if not (root / folder).is_dir():
        return
    with os.scandir(root / folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "__pycache__" or is_backup(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from walk(root, f"{folder}/{entry.name}")
        else:
            yield f"{folder}/{entry.name}", entry


def is_backup(name: str) -> bool:
    """Whether it is a copy that an editor keeps, or writes on its way to saving."""
    return name.endswith(BACKUP_ENDINGS) or name[0] == name[-1] == "#" or name == VIM_PROBE


def slashed(path: str | os.PathLike[str]) -> str:
    """With forward slashes, which every system accepts. The engine compares paths in this form."""
    return os.fspath(path).replace(os.sep, "/")


def located(root: str, path: str) -> str:
    """The absolute form of a path that is given from the root, from `~`, or absolutely."""
    if path.startswith("~/"):
        return slashed(os.path.expanduser(path))
    return path if os.path.isabs(path) else f"{root}/{path}"


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def leaves_root(path: str) -> bool:
    """Whether a path that is given as for `located` lies outside the ledger."""
    return os.path.isabs(path) or slashed(os.path.normpath(path)).partition("/")[0] in {"..", "~"}
