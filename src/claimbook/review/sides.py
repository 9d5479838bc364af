"""Evaluates the old and the new ledger, reusing receipts and storing nothing."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from claimbook.freshness.installation import ENGINE, is_library, python_path
from claimbook.layout import is_within, leaves_root, located, slashed
from claimbook.model.jobs import Call, Job
from claimbook.model.receipts import Receipt, Stored
from claimbook.records.ledger import Ledger
from claimbook.reports.verdicts import Verdict
from claimbook.review.revision import Revision
from claimbook.running.local import run_locally
from claimbook.storage.database import Database
from claimbook.workspace import Progress, Workspace


class Borrowed(Database):
    """Lends the ledger's receipts to both sides, and the old side's to the new, without writing any.

    A receipt names the files in its ledger from the root, so it serves wherever those are the same. It names
    other files absolutely, so one that read from `other_side` says nothing of this side.
    """

    def __init__(self, root: Path, other_side: Path) -> None:
        super().__init__(root, read_only=True)
        self.other_side = other_side
        self._made: dict[Call, Stored] = {}

    def save(self, receipts: Sequence[Stored]) -> None:
        self._made |= {stored.receipt.job.call: stored for stored in receipts}

    def receipts(self, jobs: Iterable[Job]) -> dict[Call, Stored]:
        jobs = list(jobs)
        found = super().receipts(jobs)
        for job in jobs:
            if job.call not in found and (made := self._made.get(job.call)):
                found[job.call] = Stored(made.context, made.receipt._replace(job=job))
        folder = slashed(self.other_side)
        return {
            call: stored
            for call, stored in found.items()
            if not any(is_within(path, folder) for path in _read_outside(stored.receipt))
        }


class Sides:
    def __init__(self, revision: Revision, new: Ledger) -> None:
        self.revision, self.new = revision, new
        root = slashed(new.root)
        self._changed = {slashed(os.path.normpath(located(root, file))) for file in revision.changed_files}

    def evaluate(
        self, old_ids: Collection[str], progress: Progress | None
    ) -> tuple[dict[str, Verdict], dict[str, Verdict]]:
        """The verdicts on those old claims that are valid, and on every new claim."""
        store = Borrowed(self.new.root, other_side=self.revision.top)
        before: dict[str, Verdict] = {}
        # The old side goes first, so that no new check can alter it.
        old = _valid_part(self.revision)
        if wanted := [id_ for id_ in old_ids if id_ in old.claims]:
            before = (
                _workspace(old, store, self._old_python_path()).evaluate(wanted, progress=progress).verdicts
            )
        store.other_side = self.revision.copy
        return before, _workspace(self.new, store, {}).evaluate(progress=progress).verdicts

    def present_file_read_by(self, old: Verdict) -> str | None:
        """A changed file that the old side read in its present state, as an absolute path makes it do."""
        for outcome in old.outcomes:
            for path in _read_outside(outcome.receipt):
                if path in self._changed:
                    return slashed(os.path.relpath(path, self.new.root))
        return None

    def _old_python_path(self) -> dict[str, str]:
        """Puts the old copy of each changed folder that Python imports from ahead of the present one."""
        top = self.revision.top
        folders = [Path(entry).resolve() for entry in sys.path if entry and not is_library(f"{entry}/")]
        copies = [
            str(self.revision.copy / folder.relative_to(top))
            for folder in folders
            if folder.is_relative_to(top)
            and folder not in {self.new.root, self.new.root / "src", Path(ENGINE).parent}
            and any(is_within(file, slashed(folder)) for file in self._changed)
        ]
        return {"PYTHONPATH": os.pathsep.join([*copies, *python_path()])} if copies else {}


def _workspace(ledger: Ledger, store: Database, variables: dict[str, str]) -> Workspace:
    workspace = Workspace(ledger, store, run_locally)
    workspace.setup = workspace.setup._replace(passed=workspace.setup.passed | variables, keeps_files=False)
    return workspace


def _read_outside(receipt: Receipt) -> Iterator[str]:
    # Every import looks for its module in each folder on the path, whichever side it then finds it on.
    inputs = receipt.footprint.inputs
    return (path for aspect, path in inputs if aspect != "module" and leaves_root(path))


def _valid_part(revision: Revision) -> Ledger:
    """The old claims that can be run. No status depends on a premise, and one of those may be invalid."""
    old = revision.ledger
    claims = {
        id_: claim.model_copy(update={"depends_on": ()})
        for id_, claim in old.claims.items()
        if claim.file not in revision.invalid_files and (not claim.check or claim.check in old.checks)
    }
    return replace(old, claims=claims)
