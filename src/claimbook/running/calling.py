"""Loads a check's module, and calls the check with its control's arguments."""

import hashlib
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any

import numpy as np

from claimbook.errors import Refusal
from claimbook.model.jobs import Call, CheckRef, Job


def load_module(root: str, file: str) -> ModuleType:
    name = file.removeprefix("src/").removesuffix(".py").replace(".", "_").replace("/", ".")
    *folders, _ = name.split(".")
    top = f"{root}/src" if file.startswith("src/") else root
    # A package's own code runs first, as at any import, and may import this very module.
    if any(os.path.isfile("/".join([top, *folders[: n + 1], "__init__.py"])) for n in range(len(folders))):
        import_module(".".join(folders))
        if name in sys.modules:
            return sys.modules[name]
    spec = spec_from_file_location(name, f"{root}/{file}")
    assert spec and spec.loader
    module = module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


def generator(seed: int, check: CheckRef) -> np.random.Generator:
    """The same for a check and its controls, and for nothing else."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(f"{seed}:{check}".encode()).digest()))


def find(module: ModuleType, call: Call) -> tuple[Callable[..., object], dict[str, Any]]:
    """The check's function, and the arguments that its control overrides."""
    check = getattr(module, call.check.function)
    if not call.control or call.scrambled:
        return check, {}
    if call.control not in getattr(check, "controls", ()):
        raise Refusal(f"the control {call.control!r} is hidden by another decorator; put @control on top")
    return check, check.controls[call.control]


def call(module: ModuleType, call_: Call, arguments: dict[str, Any]) -> object:
    check, overrides = find(module, call_)
    return check(**arguments | overrides)


def takes_rng(job: Job) -> bool:
    return "rng" in job.study.parameters if job.study else job.seed is not None
