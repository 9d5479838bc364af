"""Notes the files that a step of a build reads, so that the step can be skipped while they stay the same."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from claimbook.caching.shelves import USER_CACHE
from claimbook.freshness.observing import fingerprint
from claimbook.freshness.tracing import Trace
from claimbook.layout import STATE, slashed
from claimbook.model.inputs import Input

# Whoever needs these looks at them as a whole, which is much quicker than tracing each file.
LEDGER_FOLDERS = ("claims", "checks", "ledger")


class Reads:
    def __init__(self) -> None:
        # Each input, with a digest of what was found there.
        self.inputs: dict[Input, str] = {}
        # Whether the step did nothing but read them.
        self.is_complete = True


class _ReusableTrace(Trace):
    def forget(self) -> None:
        self.seen, self.written, self.opaque = {}, [], ""
        self._own_files, self._signatures = set(), {}


class Recorder:
    """One for each process."""

    def __init__(self, root: Path) -> None:
        self.root = slashed(root)
        self._trace = _ReusableTrace(self.root, ignored=(f"{self.root}/{STATE}/", f"{slashed(USER_CACHE)}/"))

    @contextmanager
    def noting(self, reads: Reads, *ignored: Path) -> Iterator[None]:
        """Adds to `reads`, also when the step fails."""
        trace = self._trace
        always_ignored = trace.ignored
        trace.forget()
        trace.ignore(*ignored)
        try:
            with trace.recording():
                yield
        finally:
            footprint = trace.footprint()
            trace.ignored = always_ignored
            reads.inputs = footprint.inputs | reads.inputs
            reads.is_complete &= not (footprint.opaque or footprint.disturbed or footprint.written)


def circumstances(root: Path) -> str:
    """What MkDocs depends on besides files: the variables that mkdocs.yml may name, and the date."""
    names = ["SOURCE_DATE_EPOCH"]
    with suppress(OSError):
        names += re.findall(r"\w+", (root / "mkdocs.yml").read_text(errors="replace"))
    return fingerprint(([os.environ.get(name) for name in names], datetime.now(UTC).date()))
