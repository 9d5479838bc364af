"""Which events make a job opaque: after one, it may have read something that no trace can see."""

import sys
from typing import Any

from claimbook.freshness import callers

STARTS_A_PROCESS = "starts a process"
READS_A_DEVICE = "reads a pipe or a device"
REASONS = {
    **dict.fromkeys(["subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty"], STARTS_A_PROCESS),
    **dict.fromkeys(["os.posix_spawn", "os.spawn", "_winapi.CreateProcess"], STARTS_A_PROCESS),
    "socket.__new__": "opens a socket",
    "sqlite3.connect": "uses sqlite3",
    "ctypes.dlopen": "loads a compiled library",
}
EVENTS = frozenset({*REASONS, "import"})

# Their compiled code opens no file of the user's: whatever they read goes through Python's `open`.
# Any other compiled code is taken to read on its own.
TRANSPARENT = frozenset(
    {"numpy", "scipy", "pandas", "gmpy2", "flint", "z3", "yaml", "markupsafe", "pydantic_core"}
    | {"matplotlib", "contourpy", "kiwisolver", "fontTools", "PIL", "charset_normalizer"}
    | sys.stdlib_module_names
)
EXCEPTIONS = ("scipy.io", "_dbm", "_gdbm")
# They can read a file on their own. The engine and pandas never ask that, but the ledger's code might.
TRANSPARENT_UNLESS_ASKED_FOR = frozenset({"z3", "pyarrow"})
# pandas keeps its strings in these. Each of Arrow's readers is a module of its own.
LOADED_FOR_PANDAS = ("pyarrow.lib", "pyarrow._compute")


def reason(event: str, arguments: tuple[Any, ...]) -> str:
    """Why this audit event makes a job opaque, or nothing."""
    if event == "import":
        module, compiled_file = arguments[:2]
        if not compiled_file or (module in LOADED_FOR_PANDAS and callers.importing("pandas")):
            return ""
        return _unless_transparent(module)
    package = callers.calling_package(behind={"ctypes"})
    if package == "claimbook":
        return ""  # the engine's own, as when a build reads the history
    if not callers.importing_a_library():
        return REASONS[event]
    return _unless_transparent(package) if event == "ctypes.dlopen" else ""


def reason_for_own_import(package: str) -> str:
    """Why the ledger's own import of this package makes a job opaque, or nothing."""
    return f"uses the compiled code of {package}" if package in TRANSPARENT_UNLESS_ASKED_FOR else ""


def _unless_transparent(module: str) -> str:
    exception = next((name for name in EXCEPTIONS if f"{module}.".startswith(f"{name}.")), "")
    package = module.partition(".")[0]
    is_compiled_python = module.endswith("__mypyc")
    if (package in TRANSPARENT or is_compiled_python) and not exception:
        return ""
    return f"uses the compiled code of {exception or package}"
