"""Lets a build end at once, before the slow imports, when nothing that the last one read has changed."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from claimbook.freshness.installation import ENGINE
from claimbook.freshness.observing import Observer, files_under, fingerprint, signature
from claimbook.freshness.reuse import is_repeatable
from claimbook.layout import DATABASE, STATE, slashed
from claimbook.model.inputs import Input
from claimbook.running.setup import Setup, passed_variables

if TYPE_CHECKING:
    from claimbook.freshness.tracing import Trace
    from claimbook.reports.verdicts import Evaluation


class Build(NamedTuple):
    site: str
    summary: str
    # One input may stand twice, if it changed during the build.
    seen: list[tuple[Input, str]]
    variables: Iterable[str]
    state: str
    output: str


class Stamp:
    """Make it before the ledger is read, so that an edit during the build outdates it."""

    def __init__(self, root: Path) -> None:
        self.root, self.file = slashed(root), root / STATE / "build.json"
        self.observer = Observer(self.root)
        self.seen: set[tuple[Input, str]] = set()
        self.observe(["claims", "checks", "ledger", ENGINE])

    def observe(self, paths: Iterable[str]) -> None:
        trees = [Input("tree", path) for path in paths]
        self.seen |= {(tree, self.observer.observe(tree)) for tree in trees}

    def current(self) -> Build | None:
        """The last build, if a new one would give the same."""
        try:
            last = Build(**json.loads(self.file.read_bytes()))
            same = (
                not self.observer.first_changed((Input(*input_), seen) for input_, seen in last.seen)
                and last.state == self.state(last.variables)
                and last.output == _output(last.site)
            )
        except (OSError, ValueError, TypeError):
            return None
        return last if same else None

    def state(self, variables: Iterable[str]) -> str:
        """The machine, the history, and the variables that checks see or that mkdocs.yml may name."""
        config = Path(self.root, "mkdocs.yml").read_text(errors="replace")
        setup = Setup(self.root, passed_variables([*variables, *re.findall(r"\w+", config)]))
        return fingerprint((setup.fingerprint(), signature(f"{self.root}/{DATABASE}")))

    def write(self, evaluation: "Evaluation", trace: "Trace", site: Path, state: str, summary: str) -> None:
        """Leaves none if there is something to report, or if some input could not be traced."""
        receipts, footprint = evaluation.receipts, trace.footprint()
        if (
            evaluation.flagged
            or footprint.opaque
            or footprint.disturbed
            or not all(map(is_repeatable, receipts))
        ):
            return
        made = {trace.input("kind", str(folder)) for folder in site.parents}
        seen = self.seen | {item for item in footprint.inputs.items() if item[0] not in made}
        for receipt in receipts:
            seen.update(receipt.footprint.inputs.items())
        variables = evaluation.ledger.settings.pass_env
        build = Build(str(site), summary, list(seen), variables, state, _output(str(site)))
        self.file.write_text(json.dumps(build._asdict()))


def _output(site: str) -> str:
    return fingerprint([(file, signature(file)) for file in files_under(site)])
