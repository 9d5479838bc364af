"""Annotations and the job summary under GitHub Actions."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from claimbook.errors import Problem
from claimbook.reports import markdown
from claimbook.reports.notation import harmless

if TYPE_CHECKING:
    from claimbook.reports.verdicts import Evaluation

# GitHub drops a step's whole summary if it is larger, and cuts an annotation's message and title.
SUMMARY_BYTES = 1024 * 1024
MESSAGE_CHARACTERS = 4000
TITLE_CHARACTERS = 250

DATA_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
PROPERTY_ESCAPES = DATA_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def is_active() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def inert(output: str) -> str:
    """The runner obeys a line that starts with `::`, and `##[` anywhere in one."""
    lines = (
        line.replace("::", ": :", 1) if line.lstrip().startswith("::") else line
        for line in output.split("\n")
    )
    return "\n".join(lines).replace("##[", "## [")


def annotate(root: Path, problem: Problem, title: str) -> None:
    # The path is taken from the top of the repository, in which the ledger may be a folder.
    top = Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    file = (root.relative_to(top) if root.is_relative_to(top) else Path()) / problem.file
    properties = {"file": file.as_posix(), "line": str(problem.line), "title": title[:TITLE_CHARACTERS]}
    listed = ",".join(f"{name}={value.translate(PROPERTY_ESCAPES)}" for name, value in properties.items())
    print(
        harmless(f"::error {listed}::{problem.message[:MESSAGE_CHARACTERS].translate(DATA_ESCAPES)}"),
        flush=True,
    )


def summarise(sections: Iterable[str]) -> None:
    """Appends as many whole sections as fit."""
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    cut = b"The rest did not fit here. It is in the step's log.\n"
    with Path(path).open("ab") as stream:
        for section in sections:
            data = f"{section}\n\n".encode()
            if stream.tell() + len(data) + len(cut) > SUMMARY_BYTES:
                stream.write(cut[: max(0, SUMMARY_BYTES - stream.tell())])
                return
            stream.write(data)


def report_problems(root: Path, problems: Sequence[Problem], title: str) -> None:
    for problem in problems:
        annotate(root, problem, title)


def report_invalid(root: Path, problems: Sequence[Problem]) -> None:
    report_problems(root, problems, "Invalid ledger")
    summarise(["## The ledger is invalid", *(f"- {markdown.code(problem)}" for problem in problems)])


def report_verdicts(evaluation: "Evaluation") -> None:
    # Here, since it brings in the records' models, and every line of output goes through this module.
    from claimbook.reports import text

    sections = ["## Claims", text.summary(evaluation)]
    for verdict in evaluation.flagged:
        claim, explanation = verdict.claim, text.public_explanation(verdict, evaluation)
        problem = Problem(claim.file, text.line_of(verdict), explanation)
        annotate(evaluation.ledger.root, problem, f"{claim.id} is {verdict.status}")
        sections.append(
            f"### {markdown.code(claim.id)}: {verdict.status}\n\n{markdown.block(explanation[:20_000])}"
        )
    summarise(sections)
