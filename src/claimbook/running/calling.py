"""Calls one check: its seed, its control's arguments, its figures, and the words for an exception."""

import hashlib
import io
import os
import sys
import traceback
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any

import numpy as np

from claimbook import __version__
from claimbook.checks import Figure
from claimbook.inputs import ENGINE, distributions
from claimbook.receipts import Job
from claimbook.running.measuring import BadMeasurement, printable

MAX_MESSAGE = 1000
MAX_DETAILS = 4000
DRAWING_MODULES = ("matplotlib.figure", "matplotlib.style", "matplotlib.backends.backend_svg")


def load_module(root: str, file: str) -> ModuleType:
    spec = _spec(root, file)
    assert spec.loader
    folders = spec.parent.split(".") if spec.parent else []
    top = f"{root}/src" if file.startswith("src/") else root
    # A package's own code runs first, as at any import, and may import this very module.
    if any(os.path.isfile("/".join([top, *folders[: n + 1], "__init__.py"])) for n in range(len(folders))):
        import_module(".".join(folders))
        if spec.name in sys.modules:
            return sys.modules[spec.name]
    module = module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


@cache
def _spec(root: str, file: str) -> ModuleSpec:
    name = file.removeprefix("src/").removesuffix(".py").replace(".", "_").replace("/", ".")
    spec = spec_from_file_location(name, f"{root}/{file}")
    assert spec
    return spec


def generator(seed: int, check: str) -> np.random.Generator:
    """The same for a check and its controls, and for nothing else."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(f"{seed}:{check}".encode()).digest()))


def call(module: ModuleType, job: Job) -> object:
    check = getattr(module, job.check.rpartition("::")[2])
    arguments: dict[str, Any] = {} if job.seed is None else {"rng": generator(job.seed, job.check)}
    if job.control:
        if job.control not in getattr(check, "controls", ()):
            raise BadMeasurement(
                f"the control {job.control!r} is hidden by another decorator; put @control on top"
            )
        arguments |= check.controls[job.control]
    return check(**arguments)


def draw(figure: Figure) -> str:
    """The figure as SVG, the same bytes each time."""
    import matplotlib.figure
    import matplotlib.style

    style = {"svg.hashsalt": "claimbook", "axes.spines.top": False, "axes.spines.right": False}
    with matplotlib.style.context(["default", style]):
        canvas = matplotlib.figure.Figure(figsize=(6.4, 4), layout="constrained")
        figure.draw(canvas.add_subplot())
        svg = io.StringIO()
        canvas.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def describe(error: BaseException, root: str) -> tuple[str, str]:
    """One line that names the exception and where in the ledger it arose, and its traceback."""
    if isinstance(error, BadMeasurement):
        return printable(error)[:MAX_MESSAGE], ""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        f for f in report.stack if not f.filename.startswith((f"{ENGINE}/", "<frozen importlib"))
    ]
    own = [f for f in report.stack if f.filename.startswith(f"{root}/") and "site-packages" not in f.filename]
    summary = f"{type(error).__name__}: {report}".removesuffix(": ")
    if isinstance(error, SystemExit):
        summary = f"the check called exit({error.code!r}), raising SystemExit"
    elif isinstance(error, MemoryError):
        summary = f"the check ran out of memory ({summary})"
    place = f" (at {own[-1].filename}:{own[-1].lineno})" if own else ""
    texts = summary[:MAX_MESSAGE] + place, "".join(report.format())[-MAX_DETAILS:]
    message, details = (printable(text).replace(f"{root}/", "") for text in texts)
    return message, details


@cache
def versions() -> str:
    names = (os.path.basename(path).removesuffix(".dist-info") for path in distributions())
    numerics = sorted({name.replace("-", " ") for name in names if name.startswith(("numpy-", "scipy-"))})
    return ", ".join([f"claimbook {__version__}", f"Python {sys.version.split()[0]}", *numerics])
