"""A ledger of scientific claims with executable checks."""

from claimbook.checks import Cases, Figure, control

__all__ = ["Cases", "Figure", "control"]
