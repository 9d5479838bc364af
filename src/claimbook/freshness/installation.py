"""Python, its packages and the engine. They are compared as a whole, and not file by file."""

import os
import platform
import site
import sys
import sysconfig
from functools import cache
from pathlib import Path

from claimbook.freshness.observing import fingerprint, observe, signature
from claimbook.layout import slashed
from claimbook.model.inputs import Input

ENGINE = slashed(Path(__file__).parents[1])
MAKERS_OF_RECEIPTS = (
    "__init__.py",
    "authoring",
    "domains",
    "formulas",
    "freshness",
    "model",
    "proving",
    "running",
    "storage/encoding.py",
)


@cache
def installed_folders() -> tuple[str, ...]:
    """Python's own and its packages', each with a closing slash."""
    folders = {sysconfig.get_path(name) for name in ("stdlib", "platstdlib")}
    folders |= {*site.getsitepackages(), site.getusersitepackages()}
    folders |= {entry for entry in sys.path if entry.startswith(sys.base_prefix) and entry.endswith(".zip")}
    folders |= set(map(os.path.realpath, folders))
    return tuple(sorted(f"{slashed(folder)}/" for folder in folders))


@cache
def library_folders() -> tuple[str, ...]:
    """Those, and the engine's, which may be an editable install."""
    return *installed_folders(), f"{ENGINE}/"


@cache
def is_library(path: str) -> bool:
    return slashed(path).startswith(library_folders())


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
    return fingerprint([observe(ENGINE, Input("tree", part)) for part in MAKERS_OF_RECEIPTS])


def installation() -> str:
    packages = [
        (path, signature(path), signature(f"{path}/METADATA"), signature(f"{path}/RECORD"))
        for path in distributions()
    ]
    return fingerprint((sys.version, platform.machine(), packages, engine()))
