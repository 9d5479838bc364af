"""The files under a ledger's root that a program could read, and so that an opaque job may depend on."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from claimbook.layout import EXPORT_LIST, SITE, STATE, slashed

OUTPUTS = f"{STATE}/outputs"
# What git, Python and their tools keep for themselves.
PRIVATE_NAMES = frozenset(
    {".git", "__pycache__", ".hypothesis", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".DS_Store"}
)
# A folder that holds one of these is an environment of packages, or claimbook's own output.
MARKS = frozenset({"pyvenv.cfg", "conda-meta", EXPORT_LIST})
RECORDS_PAGES_AND_OUTPUT = re.compile(
    rf"""claims | ledger/notes | ledger/(?!data/).*\.bib | ledger/(settings|withdrawn|counterexamples)\.ya?ml
    | ledger/macros(\.tex)? | mkdocs\.yml | site/.*\.md
    | {re.escape(STATE)} | {SITE} | build/\.site\..*
    | .*(~|\.swp)""",
    re.VERBOSE,
)


def note_output(root: Path, file: Path) -> None:
    """Says that claimbook wrote this file, which would otherwise outdate the very results that it holds."""
    name = slashed(os.path.relpath(file.resolve(), root)) if file.resolve().is_relative_to(root) else ""
    if name and name not in _outputs(str(root)):
        (root / OUTPUTS).parent.mkdir(exist_ok=True)
        with (root / OUTPUTS).open("a", encoding="utf-8") as listed:
            listed.write(f"{name}\n")


def _outputs(root: str) -> set[str]:
    file = Path(root, OUTPUTS)
    return set(file.read_text("utf-8").splitlines()) if file.exists() else set()


def readable_files(root: str) -> Iterator[str]:
    return (path for path, is_folder in places(root) if not is_folder)


def places(root: str) -> Iterator[tuple[str, bool]]:
    """Each such file and each folder that is searched for them, with whether it is a folder."""
    unread = [""]
    visited = set()
    outputs = _outputs(root)
    while unread:
        folder = unread.pop()
        path = f"{root}/{folder}"
        try:
            with os.scandir(path) as listing:
                entries = sorted((entry.name, entry.is_dir()) for entry in listing)
        except OSError:
            continue
        # Links to folders are followed, and may lead in a circle.
        real = os.path.realpath(path)
        if real in visited or (folder and any(name in MARKS for name, _ in entries)):
            continue
        visited.add(real)
        yield path, True
        for name, is_folder in entries:
            if name in PRIVATE_NAMES or RECORDS_PAGES_AND_OUTPUT.fullmatch(folder + name):
                continue
            if folder + name in outputs:
                continue
            if is_folder:
                unread.append(f"{folder}{name}/")
            else:
                yield path + name, False
