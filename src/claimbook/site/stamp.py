"""Lets a build end at once, before the slow imports, when nothing that the last one read has changed."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from claimbook import inputs
from claimbook.layout import DATABASE, STATE
from claimbook.running.setup import Setup, passed_variables


class Stamp:
    """Make it before the ledger is read, so that an edit during the build outdates it."""

    def __init__(self, root: Path) -> None:
        self.root, self.file = str(root), root / STATE / "build.json"
        self.seen: dict[str, str] = {}
        self.observe(f"tree:{folder}" for folder in ("claims", "checks", "ledger", inputs.ENGINE))

    def current(self) -> tuple[str, str] | None:
        """The last build's summary and folder, if a new build would give the same."""
        try:
            last = json.loads(self.file.read_bytes())
            same = (
                all(
                    (self.seen.get(n) or inputs.observe(self.root, n)) == seen
                    for n, seen in last["seen"].items()
                )
                and last["state"] == self.state(last["variables"], last["gigabytes"])
                and last["output"] == _output(last["site"])
            )
        except (OSError, ValueError, KeyError, TypeError):
            return None
        return (last["summary"], last["site"]) if same else None

    def observe(self, names: Iterable[str]) -> None:
        self.seen |= {name: inputs.observe(self.root, name) for name in names}

    def state(self, variables: Iterable[str], gigabytes: float | None) -> str:
        """The machine, the history, and the variables that checks see or that mkdocs.yml may name."""
        config = Path(self.root, "mkdocs.yml").read_text(errors="replace")
        setup = Setup(self.root, passed_variables([*variables, *re.findall(r"\w+", config)]), gigabytes)
        return inputs.fingerprint((setup.fingerprint(), inputs.signature(f"{self.root}/{DATABASE}")))

    def write(self, **facts: object) -> None:
        self.file.write_text(json.dumps({"seen": self.seen, "output": _output(str(facts["site"])), **facts}))


def _output(site: str) -> str:
    return inputs.fingerprint([(file, inputs.signature(file)) for file in inputs.files_under(site)])
