"""Follows the edits: reads what changed, runs what is outdated, and shows the result or the fault."""

import time
import traceback
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NoReturn

from claimbook.caching.ledgers import Loader
from claimbook.errors import ClaimbookError
from claimbook.git.commands import git
from claimbook.layout import is_within, located, slashed
from claimbook.model.jobs import Unit
from claimbook.model.receipts import Receipt
from claimbook.records.ledger import Ledger
from claimbook.reports.notation import count, harmless
from claimbook.reports.verdicts import Evaluation
from claimbook.running.local import run_locally
from claimbook.running.setup import Setup
from claimbook.site.finishing import Site
from claimbook.site.pages.rendering import Renderer
from claimbook.site.reading import LEDGER_FOLDERS, Reads, Recorder
from claimbook.site.serving.framing import LiveFramer
from claimbook.site.serving.previewing import is_confirmed, preview
from claimbook.site.serving.screen import Screen
from claimbook.site.serving.watching import Watcher
from claimbook.storage.database import Database
from claimbook.workspace import Workspace

# If evaluating took longer than this, the next edit is previewed.
SLOW_SECONDS = 0.15
# Checks that take longer than this go on behind a site in which their claims are "not run".
INTERIM_SECONDS = 0.6
# An edit to one of these stops the checks that are running. Other files may be their own output.
TYPED_BY_HAND = (".yaml", ".yml", ".py", ".md", ".bib", ".tex")
# A change while checks run may be their own doing, so only this many in a row start them again.
MOST_RESTARTS = 3

Report = Callable[[Evaluation | Exception], None]


class Superseded(Exception):
    """An edit has outdated the run."""


class Updater:
    def __init__(self, root: Path, screen: Screen, scratch: Path, address: str, report: Report) -> None:
        self.root, self.screen, self.report = root, screen, report
        self.loader, self.store, self.recorder = Loader(root), Database(root), Recorder(root)
        self.framer = LiveFramer(root, self.recorder, scratch, address)
        self.watcher = Watcher(slashed(root))
        self.watcher.watch([*LEDGER_FOLDERS, "src", "site", "mkdocs.yml"])
        # Pages name their commit, and git adds a line to this file at each.
        with suppress(ClaimbookError):
            self.watcher.watch([git(root, "rev-parse", "--git-path", "logs/HEAD")])
        # The absolute paths that changed during this update, and those that its checks were seen to write.
        self.changed: set[str] = set()
        self.written: set[str] = set()
        self.may_write_unseen = False
        self.restarts = 0
        self.is_slow = False

    def run_forever(self) -> NoReturn:
        while True:
            self.screen.begin_update()
            self.changed, self.may_write_unseen = set(), False
            try:
                self._update()
            except Superseded:
                self._restart()
                continue
            except Exception as error:  # a hook or a plugin may raise anything
                self._show_fault(error)
            self._look()
            if self._is_outdated():
                self._restart()
            else:
                self.framer.notice(self.watcher.wait())
                self.restarts = 0

    def _update(self) -> None:
        workspace = Workspace(self._load(), self.store, self._execute)
        before = self.screen.shown.site.renderer.evaluation if self.screen.shown.site else None
        previewed = preview(workspace, before) if before and self.is_slow else None
        if previewed:
            self._show(previewed)
            # The open tabs are about to ask for their pages, and should not have to share the processor.
            time.sleep(SLOW_SECONDS)
        evaluation = self._evaluate(workspace)
        self._show(evaluation, reload=not (before and previewed and is_confirmed(before, evaluation)))
        self._watch_what_was_read(evaluation.receipts)
        self.report(evaluation)

    def _evaluate(self, workspace: Workspace) -> Evaluation:
        start = time.monotonic()
        interim_at: float | None = None

        def progress(done: int, total: int) -> None:
            nonlocal interim_at
            interim_at = interim_at or time.monotonic() + INTERIM_SECONDS
            if done < total and time.monotonic() > interim_at:
                self._show(workspace.recall(), f"Running {count(total, 'job')}. This page will follow.")
                interim_at = float("inf")
            if done < total and time.monotonic() > self.watcher.next_look:
                self._stop_if_edited()

        evaluation = workspace.evaluate(figures=True, progress=progress)
        self.is_slow = time.monotonic() > start + SLOW_SECONDS
        return evaluation

    def _load(self) -> Ledger:
        reads = Reads()
        try:
            with self.recorder.noting(reads, *(self.root / folder for folder in LEDGER_FOLDERS)):
                ledger = self.loader.load()
        finally:
            self.changed |= self.watcher.watch_inputs(reads.inputs.items())
        self.watcher.watch(ledger.data)
        return ledger

    def _execute(self, setup: Setup, units: Sequence[Unit]) -> Generator[list[Receipt], None, None]:
        """Sees each receipt before it is stored, when a failed one still names the files outside the root."""
        with closing(run_locally(setup, units)) as groups:
            for group in groups:
                for footprint in (receipt.footprint for receipt in group):
                    self.written.update(located(setup.root, path) for path in footprint.written)
                    self.may_write_unseen |= bool(footprint.opaque or footprint.written)
                self._watch_what_was_read(group)
                yield group

    def _watch_what_was_read(self, receipts: list[Receipt]) -> None:
        for footprint in {id(receipt.footprint): receipt.footprint for receipt in receipts}.values():
            self.changed |= self.watcher.watch_inputs(footprint.inputs.items())

    def _show(self, evaluation: Evaluation, notice: str = "", *, reload: bool = True) -> None:
        renderer = Renderer(evaluation, self.store.history())
        try:
            frame = self.framer.frame(renderer)
        finally:
            if changed := self.watcher.watch_inputs(self.framer.reads.inputs.items()):
                self.framer.notice(changed)
                self.changed |= changed
        self.screen.show(Site(renderer, frame), notice=notice, reload=reload)

    def _show_fault(self, error: Exception) -> None:
        is_explained = isinstance(error, ClaimbookError | OSError)
        fault = error if is_explained else ClaimbookError("".join(traceback.format_exception(error)))
        self.screen.show(self.screen.shown.site, problem=harmless(str(fault)))
        self.report(fault)

    def _look(self) -> None:
        changed = self.watcher.changes()
        self.framer.notice(changed)
        self.changed |= changed

    def _stop_if_edited(self) -> None:
        self._look()
        edited = any(path.endswith(TYPED_BY_HAND) for path in self.changed - self.written)
        if self._has_new_record() or (edited and self.restarts < MOST_RESTARTS):
            raise Superseded

    def _is_outdated(self) -> bool:
        may_be_their_own = self.may_write_unseen and self.restarts >= MOST_RESTARTS
        return self._has_new_record() or (bool(self.changed - self.written) and not may_be_their_own)

    def _has_new_record(self) -> bool:
        return any(is_within(path, f"{slashed(self.root)}/claims") for path in self.changed - self.written)

    def _restart(self) -> None:
        self.restarts = 0 if self._has_new_record() else self.restarts + 1
