"""Lets a build end at once, before the slow imports, when nothing that the last one read has changed."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from claimbook.caching.shelves import Shelf
from claimbook.freshness.observing import Observer, Signature, files_under, fingerprint, signature
from claimbook.freshness.reuse import is_repeatable
from claimbook.git.versions import GITHUB_VARIABLES, current_version
from claimbook.layout import DATABASE, slashed
from claimbook.model.history import Version
from claimbook.model.inputs import Input
from claimbook.running.setup import Setup, passed_variables
from claimbook.site.reading import LEDGER_FOLDERS, Reads, circumstances
from claimbook.site.staging import file_state

if TYPE_CHECKING:
    from claimbook.reports.verdicts import Evaluation
    from claimbook.site.publishing import LaidOut


class Build(NamedTuple):
    site: Path
    summary: str
    # One input may stand twice, if it changed during the build.
    seen: set[tuple[Input, str]]
    variables: Iterable[str]
    state: str
    # How each file of the site lay on the disk, by name.
    output: dict[str, Signature]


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
        return last if last.state == state and _is_intact(last.site, last.output) else None

    def state(self, variables: Iterable[str], version: Version) -> str:
        """The machine, the history, the commit, and the variables that checks or MkDocs see."""
        setup = Setup(slashed(self.root), passed_variables(variables))
        history = signature(f"{self.root}/{DATABASE}")
        github = passed_variables(GITHUB_VARIABLES)
        return fingerprint((setup.fingerprint(), circumstances(self.root), history, version, github))

    def write(
        self, evaluation: "Evaluation", steps: list[Reads], laid_out: "LaidOut", state: str, summary: str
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
        output = {name: written for name, (_, written) in laid_out.files.items()}
        self.shelf.write(Build(laid_out.site, summary, seen, variables, state, output))


def _is_intact(site: Path, output: dict[str, Signature]) -> bool:
    """A hidden file that no build wrote, such as a `.git`, may stay."""
    found = {file.removeprefix(f"{site}/"): file for file in files_under(str(site))}
    ours = {name: file for name, file in found.items() if name in output or not name.startswith(".")}
    return output == {name: file_state(file) for name, file in ours.items()}
