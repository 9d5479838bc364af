"""What the commands print. Users' text is never read as markup or as a terminal's escape codes."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

import typer

from claimbook.errors import InvalidLedger
from claimbook.layout import nearest_root
from claimbook.model.vocabulary import FLAGGED

if TYPE_CHECKING:
    from claimbook.hunting import Findings
    from claimbook.reports.verdicts import Evaluation

COLOURS = {
    "holds": "green",
    "refuted": "magenta",
    "ambiguous": "yellow",
    "illustrated": "blue",
} | dict.fromkeys(FLAGGED, "red")


def say(text: str, colour: str | None = None, *, err: bool = False) -> None:
    from claimbook.reports import github
    from claimbook.reports.notation import harmless

    text = harmless(text)
    typer.secho(github.inert(text) if github.is_active() else text, fg=colour, err=err)


def table(rows: Sequence[Sequence[str]], colours: Sequence[str | None] = ()) -> None:
    """One line a row, however narrow the terminal, so that it can be searched with grep."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for index, row in enumerate(rows):
        cells = (" ".join(cell.split()).ljust(width) for cell, width in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip(), colours[index] if colours else None)


def fail(error: Exception) -> None:
    from claimbook.reports import github
    from claimbook.reports.notation import count

    if not isinstance(error, InvalidLedger):
        say(f"error: {error}", "red", err=True)
        return
    say(str(error), err=True)
    say(f"The ledger is invalid: {count(len(error.problems), 'problem')}.", "red", err=True)
    if github.is_active():
        github.report_invalid(nearest_root(Path()) or Path.cwd(), error.problems)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal. Elsewhere a line every ten seconds, so that a log shows a long run to be alive."""
    from time import monotonic

    if not sys.stderr.isatty():
        last = monotonic()

        def log(done: int, total: int) -> None:
            nonlocal last
            if monotonic() > last + 10:
                last = monotonic()
                say(f"{done:,} of {total:,} jobs done", err=True)

        yield log
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True), transient=True
    )
    task = bar.add_task("Running checks")

    def show(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        (bar.start if done < total else bar.stop)()

    try:
        yield show
    finally:
        bar.stop()


def conclude(evaluation: "Evaluation") -> int:
    """Reports each flagged claim and the totals, and gives the exit status."""
    from claimbook.reports import github, text

    for verdict in evaluation.flagged:
        say(text.heading(verdict), "red")
        say(indent(text.explanation(verdict, evaluation.seed), "  ") + "\n")
    if uncached := text.uncached(evaluation):
        say(uncached, "yellow")
    if undermined := text.undermined(evaluation):
        say(undermined, "yellow")
    say(text.summary(evaluation), "red" if evaluation.flagged else "green")
    if github.is_active():
        github.report_verdicts(evaluation)
    return 1 if evaluation.flagged else 0


def conclude_hunt(found: "dict[str, Findings]", seeds: int, kept: list[str]) -> int:
    from claimbook.reports.notation import count, number

    rows = [("claim", "cases", "closest margin", "flagged")]
    for id_, findings in found.items():
        margin = "none"
        if findings.is_settled:
            margin = "proved, so no seed was tried"
        elif findings.closest:
            comparison, seed = findings.closest
            side = "inside" if comparison.met else "outside"
            margin = f"{comparison.name} {number(comparison.distance, 3)} {side} its bound, seed {seed}"
        rows.append(
            (
                id_,
                f"{findings.cases:,}",
                margin,
                count(len(findings.flagged), "seed") if findings.flagged else "",
            )
        )
    if found:
        table(rows)
    for id_, findings in found.items():
        for seed, verdict in sorted(findings.flagged.items()):
            say(f"\n{id_}: {verdict.status} on seed {seed}", "red")
            say(f"  {verdict.message}\n  repeat with: {verdict.command(seed)}")
    if kept:
        say(f"\nKept in ledger/counterexamples.yaml, for every later run to try: {', '.join(kept)}.")
    flagged = sum(bool(findings.flagged) for findings in found.values())
    cases = count(sum(findings.cases for findings in found.values()), "case")
    outcome = f"{count(flagged, 'claim')} flagged" if flagged else "Nothing flagged"
    settled = sum(findings.is_settled for findings in found.values())
    drawn = f"{count(len(found) - settled, 'claim')} with random draws on {count(seeds, 'seed')}"
    say(
        f"\n{drawn}{f' and {settled:,} proved' if settled else ''}, {cases}. {outcome}.",
        "red" if flagged else "green",
    )
    return 1 if flagged else 0
