"""How each input is observed. The job that records an input and the run that compares it both use this."""

import hashlib
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib.machinery import all_suffixes

from claimbook.freshness.surroundings import readable_files
from claimbook.layout import located
from claimbook.model.inputs import Aspect, Input

# What is seen of a pipe or a device, whose content cannot be known without taking it.
UNKNOWABLE = "special"

Signature = tuple[int, ...]

# Bound now, so that observing goes round the wrappers that a trace puts on these.
_stat, _lstat, _readlink, _access = os.stat, os.lstat, os.readlink, os.access


class Observer:
    """Looks at each input once, so make a new one for each run."""

    def __init__(self, root: str) -> None:
        self.observe = cache(partial(observe, root))

    def first_changed(self, seen: Iterable[tuple[Input, str]]) -> Input | None:
        """The first of these inputs that is no longer as it was seen."""
        return next((input_ for input_, then in seen if self.observe(input_) != then), None)


def observe(root: str, input_: Input) -> str:
    try:
        return _OBSERVERS[input_.aspect](located(root, input_.path))
    except (OSError, ValueError) as error:
        return type(error).__name__


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def fingerprint(value: object) -> str:
    return digest(ascii(value).encode())


def signature(path: str) -> Signature:
    """Changes whenever the file is written, even if its content and its modification time are put back."""
    try:
        found = _stat(path)
    except (OSError, ValueError):
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def files_under(path: str, links_followed: frozenset[str] = frozenset()) -> Iterator[str]:
    """Every file at or under an absolute path, hidden ones and those behind links too."""
    try:
        with os.scandir(path) as listing:
            entries = sorted((entry.name, entry.is_symlink(), entry.is_dir()) for entry in listing)
    except OSError:
        yield path
        return
    for name, is_link, is_folder in entries:
        inner = f"{path}/{name}"
        if not is_folder:
            yield inner
        elif is_link and (target := os.path.realpath(inner)) not in links_followed:
            yield from files_under(inner, links_followed | {target})
        elif not is_link and name != "__pycache__":
            yield from files_under(inner, links_followed)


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
    return fingerprint((stat.S_IFMT(_stat(path).st_mode), link))


def _module(path: str) -> str:
    """Which of the files that an import of this name could find are there."""
    forms = ("/", "/__init__.py", *all_suffixes())
    return " ".join(form for form in forms if _access(path + form, os.F_OK))


def _status(path: str) -> str:
    found = _stat(path)
    return f"{_kind(path)} {found.st_mode:o} {found.st_size} {found.st_mtime_ns}"


def _permissions(path: str) -> str:
    return str([_access(path, mode) for mode in (os.F_OK, os.R_OK, os.W_OK, os.X_OK)])


def _listing(path: str) -> str:
    # Sizes count because DirEntry.stat() cannot be seen.
    with os.scandir(path) as entries:
        seen = [(e.name, e.is_dir(), e.is_file() and e.stat().st_size) for e in entries]
    return fingerprint(sorted(entry for entry in seen if entry[0] != "__pycache__"))


def _contents(top: str, files: Iterable[str]) -> str:
    return fingerprint([(file.removeprefix(top), observe("", Input("content", file))) for file in files])


_OBSERVERS: dict[Aspect, Callable[[str], str]] = {
    "content": _content,
    "kind": _kind,
    "module": _module,
    "status": _status,
    "size": lambda path: str(_stat(path).st_size),
    "access": _permissions,
    "listing": _listing,
    "tree": lambda path: _contents(path, files_under(path)),
    "search path": lambda path: fingerprint(os.environ.get("PATH")),
    "surroundings": lambda path: _contents(path, readable_files(path)),
}
