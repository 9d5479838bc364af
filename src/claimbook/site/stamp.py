"""Lets a build end at once, before the slow imports, when nothing that the last one read has changed."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from claimbook.caching.shelves import Shelf
from claimbook.freshness.observing import Observer, files_under, fingerprint, signature
from claimbook.freshness.reuse import is_repeatable
from claimbook.git.versions import GITHUB_VARIABLES, current_version
from claimbook.layout import DATABASE, slashed
from claimbook.model.history import Version
from claimbook.model.inputs import Input
from claimbook.running.setup import Setup, passed_variables
from claimbook.site.reading import LEDGER_FOLDERS, Reads, circumstances

if TYPE_CHECKING:
    from claimbook.reports.verdicts import Evaluation


class Build(NamedTuple):
    site: Path
    summary: str
    # One input may stand twice, if it changed during the build.
    seen: set[tuple[Input, str]]
    variables: Iterable[str]
    state: str
    output: str


class Stamp:
    """Make it before the ledger is read, so that an edit during the build outdates it."""

    def __init__(self, root: Path) -> None:
        self.root, self.shelf = root, Shelf(root, "stamp")
        self.observer = Observer(slashed(root))
        self.seen: set[tuple[Input, str]] = set()
        self.observe(LEDGER_FOLDERS)

    def observe(self, paths: Iterable[str]) -> None:
        trees = [Input("tree", path) for path in paths]
        self.seen |= {(tree, self.observer.observe(tree)) for tree in trees}

    def current(self) -> Build | None:
        """The last build, if a new one would give the same."""
        last: Build | None = self.shelf.read()
        if not last or not self.seen <= last.seen or self.observer.first_changed(last.seen):
            return None
        state = self.state(last.variables, current_version(self.root))
        return last if last.state == state and last.output == _output(last.site) else None

    def state(self, variables: Iterable[str], version: Version) -> str:
        """The machine, the history, the commit, and the variables that checks or MkDocs see."""
        setup = Setup(slashed(self.root), passed_variables(variables))
        history = signature(f"{self.root}/{DATABASE}")
        github = passed_variables(GITHUB_VARIABLES)
        return fingerprint((setup.fingerprint(), circumstances(self.root), history, version, github))

    def write(
        self, evaluation: "Evaluation", steps: list[Reads], site: Path, state: str, summary: str
    ) -> None:
        """Leaves none if there is something to report, or if some input could not be traced."""
        receipts = evaluation.receipts
        is_traced = all(reads.is_complete for reads in steps) and all(map(is_repeatable, receipts))
        if evaluation.flagged or not is_traced:
            return
        seen = set(self.seen)
        # Most receipts share their footprint with others.
        footprints = {id(receipt.footprint): receipt.footprint for receipt in receipts}
        for inputs in [*(reads.inputs for reads in steps), *(each.inputs for each in footprints.values())]:
            seen.update(inputs.items())
        variables = evaluation.ledger.settings.pass_env
        self.shelf.write(Build(site, summary, seen, variables, state, _output(site)))


def _output(site: Path) -> str:
    return fingerprint([(file, signature(file)) for file in files_under(str(site))])
