"""Records what this process reads, lists and looks for, as named in `claimbook.inputs`."""

import functools
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import source_from_cache
from pathlib import Path
from threading import get_ident
from types import FrameType
from typing import Any

from claimbook import inputs

# What follows one of these cannot be seen from here.
ESCAPES = frozenset(
    {"subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "socket.__new__"}
)
PATH_MODULES = frozenset({"genericpath", "posixpath", "pathlib", "glob", "os", "linecache"})
# What a caller learns through these functions. Through the others (`exists`, `resolve`...), only the kind.
REVEALS = {
    "getsize": "size",
    **dict.fromkeys(["", "stat", "lstat", "getmtime", "getctime", "getatime"], "stat"),
}


class Trace:
    """One per process, since an audit hook cannot be removed. It records only while `active`."""

    def __init__(self, root: str, ignored: tuple[str, ...] = ()) -> None:
        self.root = root
        self.libraries = (*inputs.installed_folders(), f"{inputs.ENGINE}/")
        self.ignored = (*self.libraries, *ignored, f"{os.devnull}/")
        self.active = False
        self._busy: set[int] = set()
        self.seen: dict[str, str] = {}
        self.reset()
        sys.addaudithook(self._hear)
        for name in ("stat", "lstat", "readlink", "access"):
            self._wrap(name)

    @contextmanager
    def recording(self) -> Iterator[None]:
        self.active = True
        try:
            yield
        finally:
            self.active = False

    def ignore(self, *folders: os.PathLike[str]) -> None:
        self.ignored += tuple(f"{folder}/" for folder in folders)
        self.seen = {n: seen for n, seen in self.seen.items() if not self._is_ignored(n.partition(":")[2])}

    def _is_ignored(self, path: str) -> bool:
        return f"{os.path.join(self.root, path)}/".startswith(self.ignored)

    def reset(self) -> None:
        self.seen = {}
        self.escaped = False
        self._made: set[str] = set()
        self._signatures: dict[str, tuple[int, ...]] = {}

    def is_complete(self) -> bool:
        """Whether `seen` accounts for everything, and no file changed between being hashed and being read."""
        return (
            not self.escaped
            and inputs.UNKNOWABLE not in self.seen.values()
            and all(inputs.signature(path) == before for path, before in self._signatures.items())
        )

    def name(self, kind: str, path: str) -> str:
        return f"{kind}:{'.' if path == self.root else path.removeprefix(f'{self.root}/')}"

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """For the trace's own reading. Other threads are still heard."""
        self._busy.add(get_ident())
        try:
            yield
        finally:
            self._busy.discard(get_ident())

    def note(self, kind: str, target: Any, *, overwritten: bool = False) -> None:
        if isinstance(target, str) and target.startswith(self.ignored) and ".." not in target:
            return
        # What is not a path is about to be refused by the call itself.
        with self.unheard(), suppress(TypeError, ValueError, OSError):
            path = os.fsdecode(target)
            # `..` stays, since it may follow a link, and that link may change.
            path = os.path.join(os.getcwd(), path) if ".." in path else os.path.abspath(path)
            name = self.name(kind, path)
            if name in self.seen or self._is_own(path) or self._is_ignored(os.path.normpath(path)):
                return
            if overwritten:
                self._made.add(path)
            elif not self._importing_a_library():
                if kind == "read":
                    self._signatures[path] = inputs.signature(path)
                self.seen[name] = inputs.observe(self.root, name)

    def _is_own(self, path: str) -> bool:
        """Whether the job itself wrote this file, or made a temporary folder that holds it."""
        return bool(self._made) and any(str(place) in self._made for place in (path, *Path(path).parents))

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self.active or get_ident() in self._busy:
            return
        if event in {"open", "os.scandir"} and sys._getframe(1).f_code.co_name.startswith("_rmtree"):
            return  # it works through descriptors, and what it sees it only deletes
        if event == "open":
            path, _, flags = arguments
            if flags & (os.O_TRUNC | os.O_EXCL):
                self.note("read", path, overwritten=True)
            elif flags & os.O_ACCMODE != os.O_WRONLY:
                self.note("read", path)
                if isinstance(path, str) and path.endswith(".pyc") and "/__pycache__/" in path:
                    with suppress(ValueError):
                        self.note("read", source_from_cache(path))
        elif event == "tempfile.mkdtemp":
            self.note("read", arguments[0], overwritten=True)
        elif event in {"os.listdir", "os.scandir"}:
            if isinstance(arguments[0], int):
                self.escaped = True
            elif not sys._getframe(1).f_code.co_filename.startswith("<frozen importlib"):
                self.note("list", arguments[0] or ".")
        elif event == "sqlite3.connect":
            path = os.fsdecode(arguments[0]).removeprefix("file:").partition("?")[0]
            for file in (path, f"{path}-wal"):
                self.note("read", file)
        elif event == "ctypes.dlopen":
            self.note("read", arguments[0])
        elif event in ESCAPES and not self._importing_a_library():
            self.escaped = True

    def _importing_a_library(self) -> bool:
        """Whether a library is being imported. That happens once a worker, so it is no input of one job."""
        frame: FrameType | None = sys._getframe(1)
        while frame and not (frame.f_code.co_name == "<module>" and frame.f_code.co_filename[0] != "<"):
            frame = frame.f_back
        return bool(
            frame
            and frame.f_globals.get("__name__") != "__main__"
            and frame.f_code.co_filename.startswith(self.libraries)
        )

    def _wrap(self, name: str) -> None:
        original: Callable[..., Any] = getattr(os, name)

        @functools.wraps(original)
        def watched(path: Any, *args: Any, **kwargs: Any) -> Any:
            if self.active and get_ident() not in self._busy and kwargs.get("dir_fd") is None:
                self.note(REVEALS.get(_entry_point(), "kind") if "stat" in name else _KINDS[name], path)
            return original(path, *args, **kwargs)

        setattr(os, name, watched)
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if original in supported:
                supported.add(watched)


_KINDS = {"readlink": "kind", "access": "access"}


def _entry_point() -> str:
    """The function of `os.path` or `pathlib` through which `os.stat` was reached, if any."""
    name = ""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in PATH_MODULES:
        name, frame = frame.f_code.co_name, frame.f_back
    return name
