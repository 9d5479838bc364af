"""Records what this process reads, lists, looks for and writes."""

import functools
import inspect
import os
import subprocess  # noqa: F401 (loads the spawner that is wrapped below)
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import source_from_cache
from pathlib import PurePath
from threading import get_ident
from typing import Any

from claimbook.freshness import callers, opacity
from claimbook.freshness.installation import library_folders
from claimbook.freshness.observing import UNKNOWABLE, Signature, observe, signature
from claimbook.layout import is_within, leaves_root, located, slashed
from claimbook.model.inputs import Aspect, Footprint, Input

PATH_PACKAGES = frozenset({"genericpath", "posixpath", "ntpath", "pathlib", "glob", "os", "linecache"})
# What a caller learns from `os.stat` through each of these. Through any other, such as `exists`, the kind.
REVEALED: dict[str, Aspect] = {
    "getsize": "size",
    **dict.fromkeys(["", "stat", "lstat", "getmtime", "getctime", "getatime"], "status"),
}


class Trace:
    """One per process, since an audit hook cannot be removed. It hears nothing except while `recording`."""

    def __init__(self, root: str, ignored: tuple[str, ...] = ()) -> None:
        self.root = root
        self.ignored = (*library_folders(), *ignored, f"{os.devnull}/")
        self.seen: dict[Input, str] = {}
        self.written: list[str] = []
        self.opaque = ""
        # Given the absolute path of each file that is about to be changed under the root, or moved there.
        self.before_write: Callable[[str], None] = lambda path: None
        self._active = False
        self._paused_threads: set[int] = set()
        self._own_files: set[str] = set()
        self._temporary: set[str] = set()
        self._signatures: dict[str, Signature] = {}
        self._handlers: dict[str, Callable[..., None]] = {
            "open": self._on_open,
            "os.listdir": self._on_listing,
            "os.scandir": self._on_listing,
            "os.mkdir": self._on_new_folder,
            "os.remove": self._on_removal,
            "os.rmdir": self._on_removal,
            "os.rename": self._on_rename,
            "os.truncate": lambda path, length: self._note_write(path),
            "os.link": lambda source, target, *_: self._note_write(target),
            "os.symlink": lambda source, target, *_: self._note_write(target),
            "shutil.rmtree": lambda path, *_: self._note_write(path),
            "tempfile.mkdtemp": self._on_temporary,
            "tempfile.mkstemp": self._on_temporary,
        }
        sys.addaudithook(self._hook())
        self._wrap_what_raises_no_event()

    @contextmanager
    def recording(self) -> Iterator[None]:
        self._active = True
        try:
            yield
        finally:
            self._active = False

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For the engine's own use of files. Other threads are still heard."""
        self._paused_threads.add(get_ident())
        try:
            yield
        finally:
            self._paused_threads.discard(get_ident())

    def ignore(self, *folders: os.PathLike[str]) -> None:
        self.ignored += tuple(f"{slashed(folder)}/" for folder in folders)
        self.seen = {i: seen for i, seen in self.seen.items() if not self._is_ignored(self._absolute(i.path))}

    def footprint(self, data: Iterable[str] = ()) -> Footprint:
        """All that was heard so far."""
        return Footprint(
            inputs=dict(self.seen),
            opaque=self.opaque or (opacity.READS_A_DEVICE if UNKNOWABLE in self.seen.values() else ""),
            disturbed=any(signature(path) != before for path, before in self._signatures.items()),
            opened=tuple(path for path in data if self._has_opened(located(self.root, path))),
            written=tuple(dict.fromkeys(self.written)),
        )

    def input(self, aspect: Aspect, path: str) -> Input:
        """For an absolute path."""
        return Input(aspect, self._from_root(slashed(path)))

    def note(self, aspect: Aspect, target: Any) -> None:
        """Observes an input, just before the job does."""
        if not self._is_listening() or (path := self._path_of(target)) is None:
            return
        input_ = self.input(aspect, path)
        if input_ in self.seen or path in self._own_files or callers.importing_a_library():
            return
        with self.paused():
            if aspect == "content":
                self._signatures[path] = signature(path)
            self.seen[input_] = observe(self.root, input_)

    def _note_write(self, target: Any, *, replaces: bool = True) -> None:
        path = self._path_of(target)
        if path is None or "/__pycache__/" in f"{path}/" or callers.importing_a_library():
            return
        if replaces:
            self._own_files.add(path)
        name = self._from_root(path)
        self.written.append(name)
        if not leaves_root(name):
            with self.paused():
                self.before_write(path)

    def _is_listening(self) -> bool:
        return self._active and get_ident() not in self._paused_threads

    def _hook(self) -> Callable[[str, tuple[Any, ...]], None]:
        """A plain function. Python calls it for each `id` and much else, and a method takes far longer."""
        of_concern = frozenset({*self._handlers, *opacity.EVENTS})

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in of_concern:
                self._hear(event, arguments)

        return hook

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._is_listening():
            return
        if event in self._handlers:
            self._handlers[event](*arguments)
        else:
            self.opaque = self.opaque or opacity.reason(event, arguments)

    def _on_open(self, path: Any, mode: str | None, flags: int) -> None:
        if self._is_plainly_ignored(path) or _is_removing_a_tree():
            return
        replaces = bool(flags & (os.O_TRUNC | os.O_EXCL))
        if not replaces and not flags & os.O_WRONLY:
            self.note("content", path)
            if isinstance(path, str) and path.endswith(".pyc"):
                with suppress(ValueError):
                    self.note("content", source_from_cache(path))
        if flags & (os.O_WRONLY | os.O_RDWR) and not (flags & os.O_APPEND and self._is_outside(path)):
            # Lines that are added to a log outside the ledger overwrite nothing.
            self._note_write(path, replaces=replaces)

    def _on_listing(self, path: Any) -> None:
        if _is_removing_a_tree() or callers.calling_function() == "_fill_cache":
            return  # an import's search is noted name by name
        if isinstance(path, int):
            self.opaque = self.opaque or "lists a folder through its descriptor"
        else:
            self.note("listing", path or ".")

    def _on_new_folder(self, path: Any, *_: object) -> None:
        # Asking for a folder that is there already changes nothing.
        with self.paused():
            is_new = not os.path.lexists(path)
        if is_new and not self._is_outside(path):
            self._note_write(path, replaces=False)

    def _on_removal(self, path: Any, *_: object) -> None:
        if not _is_removing_a_tree():
            self._note_write(path)

    def _on_rename(self, source: Any, target: Any, *_: object) -> None:
        self.note("tree", source)
        self._note_write(source)
        self._note_write(target)
        # Undoing a move into the ledger removes the file there, so it must also go back to where it was.
        moved = self._path_of(source)
        if moved and self._is_outside(source) and not self._is_outside(target):
            with self.paused():
                self.before_write(moved)

    def _on_temporary(self, target: Any) -> None:
        # Under the root it is a file like any other, which a job that is stopped must not leave behind.
        if not self._is_outside(target):
            self._note_write(target)
        if path := self._path_of(target):
            self._temporary.add(path)

    def _path_of(self, target: Any) -> str | None:
        """The absolute path that a call names, unless it is of no concern to the job's result."""
        if self._is_plainly_ignored(target):
            return None
        try:
            name = os.fsdecode(target)
            # `..` stays, since it may follow a link, and that link may change.
            path = slashed(os.path.join(os.getcwd(), name) if ".." in name else os.path.abspath(name))
        except (TypeError, ValueError, OSError):
            return None  # a descriptor, or something that the call itself is about to refuse
        if self._is_ignored(slashed(os.path.normpath(path))) or self._is_temporary(path):
            return None
        return path

    def _is_plainly_ignored(self, target: Any) -> bool:
        return isinstance(target, str) and target.startswith(self.ignored) and ".." not in target

    def _is_ignored(self, path: str) -> bool:
        return f"{path}/".startswith(self.ignored)

    def _is_temporary(self, path: str) -> bool:
        places = (path, *map(slashed, PurePath(path).parents)) if self._temporary else ()
        return not self._temporary.isdisjoint(places)

    def _is_outside(self, target: Any) -> bool:
        return leaves_root(self._from_root(self._path_of(target) or "/"))

    def _from_root(self, path: str) -> str:
        return "." if path == self.root else path.removeprefix(f"{self.root}/")

    def _absolute(self, path: str) -> str:
        return located(self.root, path)

    def _has_opened(self, data: str) -> bool:
        """By any of its names, since a link may stand on either side."""
        read = [self._absolute(input_.path) for input_ in self.seen if input_.aspect == "content"]
        real = slashed(os.path.realpath(data))
        return any(is_within(path, data) or is_within(slashed(os.path.realpath(path)), real) for path in read)

    def _wrap_what_raises_no_event(self) -> None:
        for name in ("stat", "lstat"):
            self._wrap(os, name, lambda: REVEALED.get(callers.entry_into(PATH_PACKAGES), "kind"))
        self._wrap(os, "readlink", lambda: "kind")
        self._wrap(os, "access", lambda: "access")
        # On Windows these are written in C, and do not go through `os.stat`.
        for name in ("exists", "lexists", "isfile", "isdir", "islink"):
            if inspect.isbuiltin(getattr(os.path, name)):
                self._wrap(os.path, name, lambda: "kind")
        # `multiprocessing` and joblib spawn through this.
        if spawner := sys.modules.get("_posixsubprocess"):
            fork_exec = spawner.fork_exec

            def audited(*args: Any) -> Any:
                self._hear("os.spawn", args)
                return fork_exec(*args)

            vars(spawner)["fork_exec"] = audited

    def _wrap(self, module: Any, name: str, aspect: Callable[[], Aspect]) -> None:
        original = getattr(module, name)

        @functools.wraps(original)
        def watched(path: Any, *args: Any, **kwargs: Any) -> Any:
            if self._is_listening() and kwargs.get("dir_fd") is None:
                self.note(aspect(), path)
            return original(path, *args, **kwargs)

        setattr(module, name, watched)
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if original in supported:
                supported.add(watched)


def _is_removing_a_tree() -> bool:
    """`shutil.rmtree` works through descriptors, and is noted once, as a whole."""
    return callers.calling_function().startswith("_rmtree")
