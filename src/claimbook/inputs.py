"""What a result can depend on, and how each such thing is observed.

An input is named `kind:path`, with the path relative to the root where it lies inside. The worker that
records an input and the cache that later compares it both call `observe`.
"""

import hashlib
import os
import site
import stat
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from importlib.machinery import all_suffixes
from pathlib import Path

ENGINE = Path(__file__).parent
# What is seen of a pipe or a device, whose content cannot be known without taking it.
UNKNOWABLE = "special"

# Bound now, so that observing goes round the wrappers that a trace puts on these.
_stat, _lstat, _readlink, _access = os.stat, os.lstat, os.readlink, os.access


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def fingerprint(value: object) -> str:
    return digest(ascii(value).encode())


def observe(root: str, name: str) -> str:
    kind, _, path = name.partition(":")
    try:
        return _OBSERVERS[kind](path if path.startswith("/") else f"{root}/{path}")
    except (OSError, ValueError) as error:
        return type(error).__name__


def _content(path: str) -> str:
    mode = _stat(path).st_mode
    if not stat.S_ISREG(mode):
        return "folder" if stat.S_ISDIR(mode) else UNKNOWABLE
    with open(path, "rb", buffering=0) as stream:
        content = hashlib.sha256()
        while block := stream.read(1 << 16):
            content.update(block)
    return content.hexdigest()[:32]


def _kind(path: str) -> str:
    link = _readlink(path) if stat.S_ISLNK(_lstat(path).st_mode) else ""
    return f"{stat.S_IFMT(_stat(path).st_mode):o}{link}"


def _module(path: str) -> str:
    """Which of the files that an import of this name could find are there."""
    forms = ("/", "/__init__.py", *all_suffixes())
    return " ".join(form for form in forms if _access(path + form, os.F_OK))


def _status(path: str) -> str:
    found = _stat(path)
    return f"{_kind(path)} {found.st_mode:o} {found.st_size} {found.st_mtime_ns}"


def _listing(path: str) -> str:
    # Sizes count because DirEntry.stat() cannot be seen.
    with os.scandir(path) as entries:
        seen = [(e.name, e.is_dir(), e.is_file() and e.stat().st_size) for e in entries]
    return fingerprint(sorted(entry for entry in seen if entry[0] != "__pycache__"))


def _tree(path: str) -> str:
    """The content of a file, or of every file in a folder."""
    return fingerprint([(file.removeprefix(path), observe("", f"read:{file}")) for file in files_under(path)])


_OBSERVERS = {
    "read": _content,
    "kind": _kind,
    "module": _module,
    "stat": _status,
    "size": lambda path: str(_stat(path).st_size),
    "access": lambda path: str([_access(path, mode) for mode in (os.F_OK, os.R_OK, os.W_OK, os.X_OK)]),
    "list": _listing,
    "tree": _tree,
}


def signature(path: str) -> tuple[int, ...]:
    """Changes whenever the file is written, even if its content and its modification time are put back."""
    try:
        found = _stat(path)
    except (OSError, ValueError):
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def files_under(path: str, above: frozenset[str] = frozenset()) -> Iterator[str]:
    """Every file at or under an absolute path, hidden ones and those behind links too."""
    try:
        with os.scandir(path) as listing:
            entries = sorted((entry.path, entry.is_symlink(), entry.is_dir()) for entry in listing)
    except OSError:
        yield path
        return
    for inner, is_link, is_folder in entries:
        if not is_folder:
            yield inner
        elif is_link and (real := os.path.realpath(inner)) not in above:
            yield from files_under(inner, above | {real})
        elif not is_link and not inner.endswith("/__pycache__"):
            yield from files_under(inner, above)


@cache
def installed_folders() -> tuple[str, ...]:
    """Python's own and its packages'. What lies there is covered by `installation`, not file by file."""
    folders = {sysconfig.get_path(name) for name in ("stdlib", "platstdlib")}
    folders |= {*site.getsitepackages(), site.getusersitepackages()}
    return tuple(sorted({f"{form(folder)}/" for folder in folders for form in (str, os.path.realpath)}))


def python_path() -> list[str]:
    return [os.path.abspath(p) for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p]


def distributions() -> list[str]:
    """The paths that stand for what is installed. A package's version is part of its path."""
    return [
        os.path.join(folder, name)
        for folder in (*installed_folders(), *python_path())
        if os.path.isdir(folder)
        for name in sorted(os.listdir(folder))
        if name.endswith((".dist-info", ".egg-info", ".pth", ".egg-link"))
    ]


def engine() -> str:
    """The part of claimbook that makes receipts. Two commits may differ here under one version."""
    parts = (
        "__init__.py",
        "checks.py",
        "inputs.py",
        "receipts.py",
        "running",
        "storage/packing.py",
        "tracing.py",
    )
    return fingerprint([_tree(f"{ENGINE}/{part}") for part in parts])


def installation() -> str:
    """Python, the installed packages, and the engine's own files, which may be an editable install."""
    packages = [
        (p, signature(p), signature(f"{p}/METADATA"), signature(f"{p}/RECORD")) for p in distributions()
    ]
    return fingerprint((sys.version, os.uname().machine, packages, engine()))
