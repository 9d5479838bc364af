"""Lets a build end at once, before the slow imports, when nothing that the last one read has changed."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from claimbook import inputs
from claimbook.layout import DATABASE, STATE
from claimbook.running.setup import Setup, passed_variables

if TYPE_CHECKING:
    from claimbook.tracing import Trace
    from claimbook.verdicts import Evaluation


class Build(NamedTuple):
    site: str
    summary: str
    seen: dict[str, str]
    variables: Iterable[str]
    gigabytes: float | None
    state: str
    output: str


class Stamp:
    """Make it before the ledger is read, so that an edit during the build outdates it."""

    def __init__(self, root: Path) -> None:
        self.root, self.file = str(root), root / STATE / "build.json"
        self.seen: dict[str, str] = {}
        self.observe(["claims", "checks", "ledger", str(inputs.ENGINE)])

    def observe(self, paths: Iterable[str]) -> None:
        self.seen |= {f"tree:{path}": inputs.observe(self.root, f"tree:{path}") for path in paths}

    def current(self) -> Build | None:
        """The last build, if a new one would give the same."""
        try:
            last = Build(**json.loads(self.file.read_bytes()))
            same = (
                all(
                    (self.seen.get(n) or inputs.observe(self.root, n)) == seen
                    for n, seen in last.seen.items()
                )
                and last.state == self.state(last.variables, last.gigabytes)
                and last.output == _output(last.site)
            )
        except (OSError, ValueError, TypeError):
            return None
        return last if same else None

    def state(self, variables: Iterable[str], gigabytes: float | None) -> str:
        """The machine, the history, and the variables that checks see or that mkdocs.yml may name."""
        config = Path(self.root, "mkdocs.yml").read_text(errors="replace")
        setup = Setup(self.root, passed_variables([*variables, *re.findall(r"\w+", config)]), gigabytes)
        return inputs.fingerprint((setup.fingerprint(), inputs.signature(f"{self.root}/{DATABASE}")))

    def write(self, evaluation: "Evaluation", trace: "Trace", site: Path, state: str, summary: str) -> None:
        """Leaves none if there is something to report, or if some input could not be traced."""
        receipts = evaluation.receipts
        if evaluation.flagged or not trace.is_complete() or not all(r.reusable for r in receipts):
            return
        made = {trace.name("kind", str(folder)) for folder in site.parents}
        seen = self.seen | {name: value for name, value in trace.seen.items() if name not in made}
        for receipt in receipts:
            seen |= receipt.inputs
        settings = evaluation.ledger.settings
        build = Build(str(site), summary, seen, settings.pass_env, settings.memory, state, _output(str(site)))
        self.file.write_text(json.dumps(build._asdict()))


def _output(site: str) -> str:
    return inputs.fingerprint([(file, inputs.signature(file)) for file in inputs.files_under(site)])
