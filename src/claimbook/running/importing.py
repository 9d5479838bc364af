"""Imports the ledger's modules from their source bytes, tells the trace, and can forget them again.

A module is the ledger's if it lies outside Python's installation, so editable installs are among them.
"""

import builtins
import sys
import time
from collections.abc import Sequence
from importlib.machinery import ExtensionFileLoader, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from claimbook import inputs
from claimbook.running.compiling import compiled
from claimbook.running.setup import import_folders
from claimbook.tracing import Trace


class Importer:
    """Takes over importing for the rest of the process's life."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.preloaded = set(sys.modules)
        self.compiling_seconds = 0.0
        # The top-level packages that the ledger's modules asked for.
        self.requested: set[str] = set()
        self._compiled: dict[str, tuple[str, CodeType]] = {}
        sys.path[:0] = import_folders(trace.root)
        sys.meta_path.insert(0, self)
        self._patch()

    def _patch(self) -> None:
        get_code, create, import_ = SourceFileLoader.get_code, ExtensionFileLoader.create_module, __import__

        def from_source(loader: SourceFileLoader, name: str) -> CodeType | None:
            # A .pyc is trusted on size and time alone, so it can be stale.
            path = str(loader.path)
            return get_code(loader, name) if path.startswith(self.trace.libraries) else self._compile(path)

        def create_module(loader: ExtensionFileLoader, spec: Any) -> Any:
            if self.trace.active:
                self.trace.note("read", loader.path)
            return create(loader, spec)

        def watched(name: str, globals: Any = None, *args: Any, **kwargs: Any) -> Any:
            if not globals or globals.get("__name__") not in self.preloaded:
                self.requested.add(name.partition(".")[0])
            return import_(name, globals, *args, **kwargs)

        SourceFileLoader.get_code = from_source  # type: ignore[assignment]
        ExtensionFileLoader.create_module = create_module  # type: ignore[assignment]
        builtins.__import__ = watched

    def _compile(self, path: str) -> CodeType:
        name = self.trace.name("read", path)
        if path not in self._compiled:
            start = time.process_time()
            with self.trace.unheard():
                # If it is absent or does not compile, that too has to be on record.
                self.trace.seen[name] = inputs.observe(self.trace.root, name)
                data = Path(path).read_bytes()
            self._compiled[path] = inputs.digest(data), compiled(path, data)
            self.compiling_seconds += time.process_time() - start
        self.trace.seen[name], code = self._compiled[path]
        return code

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Finds nothing, but notes each place where a new file would change what is found."""
        stem = name.rpartition(".")[2]
        if self.trace.active:
            for folder in sys.path if path is None else path:
                self.trace.note("module", f"{folder}/{stem}")

    def new_libraries(self) -> list[str]:
        """The installed modules that were imported since the start."""
        if len(sys.modules) == len(self.preloaded):
            return []
        new = sys.modules.keys() - self.preloaded
        libraries = {name for name in new if self._is_library(name)}
        return [name for name in sys.modules if name in libraries] if libraries else []

    def _is_library(self, name: str) -> bool:
        spec = getattr(sys.modules[name], "__spec__", None)
        origin = getattr(spec, "origin", None) or ""
        return origin in {"built-in", "frozen"} or origin.startswith(self.trace.libraries)

    def forget(self) -> None:
        for name in sys.modules.keys() - self.preloaded:
            del sys.modules[name]
