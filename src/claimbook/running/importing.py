"""Imports the ledger's modules from their source bytes, tells the trace, and notes the libraries they use.

A module is the ledger's if it lies outside Python's installation, so editable installs are among them.
"""

import builtins
import marshal
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ExtensionFileLoader, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, cast

from claimbook import __version__
from claimbook.freshness import opacity
from claimbook.freshness.installation import is_library
from claimbook.freshness.observing import digest
from claimbook.freshness.tracing import Trace
from claimbook.running.setup import import_folders


class Importer:
    """Takes over importing for the rest of the process's life.

    The hosts of one worker share compiled code through the folder `scratch`.
    """

    def __init__(self, trace: Trace, scratch: Path) -> None:
        self.trace, self.scratch = trace, scratch
        # The top-level packages that the ledger's modules asked for, imported before or not.
        self.requested = {"numpy"}
        self._get_code = SourceFileLoader.get_code
        self._create_module = ExtensionFileLoader.create_module
        self._import = builtins.__import__
        sys.path[:0] = import_folders(trace.root)
        sys.meta_path.insert(0, self)
        SourceFileLoader.get_code = lambda *args: self._code_of(*args)  # type: ignore[method-assign]
        ExtensionFileLoader.create_module = lambda *args: self._extension(*args)  # type: ignore[method-assign]
        builtins.__import__ = self._noting_request

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Finds nothing, but notes each place where a new file would change what is found."""
        stem = name.rpartition(".")[2]
        for folder in sys.path if path is None else path:
            self.trace.note("module", f"{folder}/{stem}")

    def versions(self) -> str:
        libraries = filter(None, map(_version, sorted(self.requested - sys.stdlib_module_names)))
        return ", ".join([f"claimbook {__version__}", f"Python {sys.version.split()[0]}", *libraries])

    def _code_of(self, loader: SourceFileLoader, name: str) -> CodeType | None:
        path = str(loader.path)
        if is_library(path):
            return self._get_code(loader, name)
        # A .pyc is trusted on size and time alone, so it can be stale.
        with self.trace.paused():
            source = Path(path).read_bytes()
        self.trace.seen[self.trace.input("content", path)] = digest(source)
        kept = self.scratch / f"{digest(os.fsencode(path))}{digest(source)}.code"
        with self.trace.paused(), suppress(OSError, EOFError):
            return cast(CodeType, marshal.loads(kept.read_bytes()))
        code = compile(source, path, "exec", dont_inherit=True)
        with self.trace.paused(), suppress(OSError):
            kept.write_bytes(marshal.dumps(code))
        return code

    def _extension(self, loader: ExtensionFileLoader, spec: Any) -> Any:
        self.trace.note("content", loader.path)
        return self._create_module(loader, spec)

    def _noting_request(self, name: str, globals: Any = None, *args: Any, **kwargs: Any) -> Any:
        file = globals and globals.get("__file__")
        if file and not is_library(file):
            package = name.partition(".")[0]
            self.requested.add(package)
            self.trace.opaque = self.trace.opaque or opacity.reason_for_own_import(package)
        return self._import(name, globals, *args, **kwargs)


def _version(package: str) -> str:
    """Such as "numpy 2.4.6", or nothing for a module of the ledger's own."""
    module = sys.modules.get(package)
    if package == "claimbook" or not is_library(getattr(module, "__file__", None) or ""):
        return ""
    if version := getattr(module, "__version__", None):
        return f"{package} {version}"
    from importlib import metadata

    with suppress(metadata.PackageNotFoundError):
        return f"{package} {metadata.version(package)}"
    return package
