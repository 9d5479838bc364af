"""Collects each claim as a test. The engine is imported only once a ledger is found."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

import claimbook

if TYPE_CHECKING:
    from claimbook.records.ledger import Ledger
    from claimbook.reports.verdicts import Verdict

LEDGERS = pytest.StashKey[dict[Path, "Run"]]()


class Run:
    """One ledger's part in a pytest session."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.verdicts: dict[str, Verdict] = {}
        self.ids: dict[Path, str] = {}
        self.reported = False

    @cached_property
    def ledger(self) -> "Ledger":
        ledger = claimbook.load(self.root)
        self.ids = {self.root / claim.file: claim.id for claim in ledger.claims.values()}
        return ledger

    def verdict(self, item: "ClaimItem") -> "Verdict":
        """Evaluates this claim with those that come after it, so that all the cores are used."""
        if item.name not in self.verdicts:
            items = item.session.items
            ahead = [i.name for i in items[items.index(item) :] if isinstance(i, ClaimItem) and i.run is self]
            if hasattr(item.config, "workerinput"):
                ahead = ahead[:1]  # pytest-xdist gives the rest to others
            elif item.config.getoption("maxfail"):
                ahead = ahead[: len(self.verdicts) + 1]  # doubling, so that -x wastes little
            self.verdicts |= claimbook.evaluate(
                self.ledger, ahead, fresh=item.config.getoption("claimbook_fresh")
            ).verdicts
        return self.verdicts[item.name]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("claimbook").addoption(
        "--claimbook-fresh", action="store_true", help="use no cached receipt"
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if "claims" not in file_path.parts:
        return None
    runs = parent.config.stash.setdefault(LEDGERS, {})
    for folder in file_path.parents:
        if folder.name == "claims" and (folder in runs or _has_sources(folder.parent)):
            if file_path.suffix.lower() not in {".yaml", ".yml"}:
                return None
            run = runs.setdefault(folder, Run(folder.parent))
            return ClaimFile.from_parent(parent, path=file_path, run=run)
    return None


def _has_sources(root: Path) -> bool:
    """Any project may have folders named claims and ledger, but a ledger of ours also has BibTeX."""
    return any((root / "ledger").glob("**/*.[bB][iI][bB]"))


class ClaimFile(pytest.File):
    def __init__(self, *, run: Run, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.run = run

    def collect(self) -> Iterator[pytest.Item]:
        if self.run.reported:
            return
        try:
            self.run.ledger  # noqa: B018 (loads it)
        except claimbook.ClaimbookError as error:
            self.run.reported = True
            raise self.CollectError(f"The ledger is invalid:\n{error}") from None
        if id_ := self.run.ids.get(self.path):
            yield ClaimItem.from_parent(self, name=id_, run=self.run)


class ClaimItem(pytest.Item):
    """`failing` and `vacuous` fail, `error` is an error, and `unchecked` is skipped."""

    def __init__(self, *, run: Run, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.run = run
        claim = run.ledger.claims[self.name]
        if not claim.is_checked:
            self.add_marker(pytest.mark.skip(reason=f"unchecked: {claim.reason or claim.value}"))

    def setup(self) -> None:
        try:
            status = self.run.verdict(self).status
        except claimbook.ClaimbookError as error:
            pytest.exit(str(error), returncode=2)
        if status == "error":
            self.runtest()

    def runtest(self) -> None:
        from claimbook.reports import text
        from claimbook.reports.notation import harmless

        verdict = self.run.verdict(self)
        if verdict.flagged:
            explanation = text.explanation(verdict, self.run.ledger.settings.seed)
            pytest.fail(harmless(f"{text.heading(verdict)}\n{explanation}"), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"claim {self.name}"
