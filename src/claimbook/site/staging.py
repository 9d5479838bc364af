"""Replaces a folder in one step, so that a build which stops halfway leaves the previous one whole."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from claimbook.layout import STATE
from claimbook.storage.locking import locked

AT_FDCWD, EXCHANGE = -100, 2


@contextmanager
def staged(root: Path, target: Path) -> Iterator[Path]:
    """An empty folder, which takes the place of `target` if the block ends well."""
    target = target.resolve()
    draft = target.with_name(f".{target.name}.draft")
    with locked(root / STATE / "build.lock"):
        _discard(draft, target)
        draft.mkdir(parents=True)
        try:
            yield draft
            if target.exists():
                _exchange(draft, target)
            else:
                draft.rename(target)
        finally:
            _discard(draft, target)


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    for name, content in files:
        path = f"{folder}/{name}"
        Path(os.path.dirname(path)).mkdir(parents=True, exist_ok=True)
        with open(path, "wb") as stream:
            stream.write(content)


def _discard(draft: Path, target: Path) -> None:
    if draft.exists():
        # MkDocs leaves hidden files alone, and a published site may keep its .git there.
        for hidden in draft.glob(".*"):
            if target.exists() and not os.path.lexists(target / hidden.name):
                hidden.rename(target / hidden.name)
        shutil.rmtree(draft)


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
