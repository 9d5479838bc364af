"""A ledger of scientific claims with executable checks."""

from importlib import import_module

# Not imported from `typing`, which would delay the command line's handling of Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from claimbook.api import evaluate
    from claimbook.authoring.certificates import Certified, Divergence, Squares
    from claimbook.authoring.checks import Cases, Figure, control
    from claimbook.errors import ClaimbookError, InvalidLedger
    from claimbook.records.loading import load

__version__ = "0.1.0"
__all__ = [
    "Cases",
    "Certified",
    "ClaimbookError",
    "Divergence",
    "Figure",
    "InvalidLedger",
    "Squares",
    "control",
    "evaluate",
    "load",
]

# Every check and every command imports this package, so each name is loaded when it is first used.
_HOMES = {
    "Cases": "claimbook.authoring.checks",
    "Certified": "claimbook.authoring.certificates",
    "ClaimbookError": "claimbook.errors",
    "Divergence": "claimbook.authoring.certificates",
    "Figure": "claimbook.authoring.checks",
    "InvalidLedger": "claimbook.errors",
    "Squares": "claimbook.authoring.certificates",
    "control": "claimbook.authoring.checks",
    "evaluate": "claimbook.api",
    "load": "claimbook.records.loading",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'claimbook' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
