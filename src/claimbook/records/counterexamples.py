"""`ledger/counterexamples.yaml`: the seeds and cases that a hunt found, which every run tries again."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from claimbook.errors import Problem, suggestion
from claimbook.records.fields import canonical
from claimbook.records.formats.document import Document
from claimbook.records.formats.text import decode

FILE = "ledger/counterexamples.yaml"
HEADING = "# Found by `claimbook hunt`, and tried by every run. Keep this file in git.\n"
FORM = "give `claim: ID`, and either `seed: N` or `case: {name: value}`"
NUMBER = re.compile(r"[+-]?(\d+/0*[1-9]\d*|(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,4})?)")


class Counterexample(NamedTuple):
    seed: int | None = None
    # The inputs by name, as JSON.
    case: str = ""

    def __str__(self) -> str:
        if self.seed is not None:
            return f"seed {self.seed}"
        return ", ".join(
            f"{name} = {value}".replace("'", "") for name, value in json.loads(self.case).items()
        )


def read_counterexamples(
    document: Document, ids: Collection[str], withdrawn: Collection[str], problems: list[Problem]
) -> dict[str, tuple[Counterexample, ...]]:
    problems += document.problems
    if not isinstance(document.data, list | None):
        problems.append(Problem(document.file, 1, f"must be a list; in each item {FORM}"))
        return {}
    found = defaultdict(list)
    for index, item in enumerate(document.data or ()):
        kept = _read_item(item)
        if kept is None:
            problems.append(document.problem((index,), f"is no counterexample; {FORM}"))
        elif (id_ := canonical(item["claim"])) in ids:
            found[id_].append(kept)
        elif id_ not in withdrawn:
            problems.append(
                document.problem((index, "claim"), f"unknown claim {id_!r}{suggestion(id_, ids)}")
            )
    return {id_: tuple(dict.fromkeys(kept)) for id_, kept in found.items()}


def _read_item(item: Any) -> Counterexample | None:
    match item:
        case {"claim": str(), "seed": str(seed), **rest} if not rest and seed.isdecimal() and len(seed) < 100:
            return Counterexample(seed=int(seed))
        case {"claim": str(), "case": dict(case), **rest} if not rest and all(map(is_numbers, case.values())):
            return Counterexample(case=json.dumps(case))
    return None


def is_numbers(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(is_numbers, value))
    return isinstance(value, str) and bool(NUMBER.fullmatch(value))


def keep(root: Path, found: Iterable[tuple[str, Counterexample]]) -> None:
    """Adds to the end of the file, so that its comments stay."""
    items = [
        {"claim": id_, "seed": kept.seed}
        if kept.seed is not None
        else {"claim": id_, "case": json.loads(kept.case)}
        for id_, kept in found
    ]
    if not items:
        return
    path = next((file for file in (root / "ledger").glob("counterexamples.y*ml")), root / FILE)
    before = decode(FILE, path.read_bytes()).rstrip("\n") + "\n" if path.exists() else HEADING
    if re.search(r"^\[", before, re.MULTILINE):
        # A list in brackets cannot be added to as it stands.
        before, items = HEADING, yaml.load(before, yaml.CBaseLoader) + items
    added = [
        yaml.safe_dump(
            [item], default_flow_style=None if "case" in item else False, sort_keys=False, allow_unicode=True
        )
        for item in items
    ]
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text(before + "".join(added), encoding="utf-8")
    draft.replace(path)
