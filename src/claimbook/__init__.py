"""A ledger of scientific claims with executable checks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from claimbook.checks import Cases, Figure, control
from claimbook.errors import ClaimbookError, InvalidLedger

if TYPE_CHECKING:
    from claimbook.evaluation import evaluate
    from claimbook.records.loading import load

__version__ = "0.1.0"
__all__ = ["Cases", "ClaimbookError", "Figure", "InvalidLedger", "control", "evaluate", "load"]

# Every check and every worker imports this package, and needs none of the engine.
_LAZY = {"load": "claimbook.records.loading", "evaluate": "claimbook.evaluation"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'claimbook' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
