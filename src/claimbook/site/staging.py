"""Replaces a folder in one step, so that a build which stops halfway leaves the previous one whole."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from claimbook.freshness.observing import Signature, signature
from claimbook.layout import STATE
from claimbook.storage.locking import locked

AT_FDCWD, EXCHANGE = -100, 2


@contextmanager
def staged(root: Path, target: Path, spare: Path | None = None) -> Iterator[Path]:
    """A folder that takes the place of `target` if the block ends well. Without `spare` it is empty.

    With `spare`, the folder that is replaced is kept there, and is the next draft. It has to be `pruned`.
    """
    target = target.resolve()
    draft = target.with_name(f".{target.name}.draft")
    with locked(root / STATE / "build.lock"):
        _discard(draft, target)
        target.parent.mkdir(parents=True, exist_ok=True)
        if spare and spare.is_dir() and not spare.is_symlink():
            _try_moving(spare, draft)
        draft.mkdir(exist_ok=True)
        try:
            yield draft
            if target.exists():
                _exchange(draft, target)
            else:
                draft.rename(target)
        finally:
            _discard(draft, target, spare)


def pruned(folder: str, inodes: Mapping[str, int], prefix: str = "") -> set[str]:
    """Removes all but the files that have these names and inodes, and gives the names of what is left."""
    left = set()
    with os.scandir(folder) as listing:
        entries = list(listing)
    for entry in entries:
        name = prefix + entry.name
        if not entry.is_dir(follow_symlinks=False):
            if inodes.get(name) == entry.inode():
                left.add(name)
            else:
                os.unlink(entry)
        elif within := pruned(entry.path, inodes, f"{name}/"):
            left |= {name, *within}
        else:
            os.rmdir(entry)
    return left


def file_state(path: str) -> Signature:
    """Without the time of the last change of status, which a new link moves."""
    return signature(path)[:3]


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    for name, content in files:
        path = f"{folder}/{name}"
        Path(os.path.dirname(path)).mkdir(parents=True, exist_ok=True)
        with open(path, "wb") as stream:
            stream.write(content)


def _discard(draft: Path, target: Path, spare: Path | None = None) -> None:
    if draft.exists():
        # MkDocs leaves hidden files alone, and a published site may keep its .git there.
        for hidden in draft.glob(".*"):
            if target.exists() and not os.path.lexists(target / hidden.name):
                hidden.rename(target / hidden.name)
        if spare:
            _try_moving(draft, spare)
    if draft.exists():
        shutil.rmtree(draft)


def _try_moving(source: Path, target: Path) -> None:
    with suppress(OSError):  # they may be on different file systems
        source.rename(target)


def _exchange(a: Path, b: Path) -> None:
    exchanged = False
    if sys.platform == "darwin":
        exchanged = ctypes.CDLL(None).renamex_np(bytes(a), bytes(b), EXCHANGE) == 0
    elif sys.platform == "linux" and (rename := getattr(ctypes.CDLL(None), "renameat2", None)):
        exchanged = rename(AT_FDCWD, bytes(a), AT_FDCWD, bytes(b), EXCHANGE) == 0
    if not exchanged:  # Windows and network file systems cannot
        aside = b.with_name(f".{b.name}.{os.getpid()}")
        b.rename(aside)
        a.rename(b)
        aside.rename(a)
