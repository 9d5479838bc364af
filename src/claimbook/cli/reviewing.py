"""The commands for reviewing a change, and for keeping a claim's address."""

from typing import Annotated

from typer import Argument, Exit, Option

import claimbook
from claimbook.cli import output
from claimbook.cli.options import Id


def diff(
    ref: Annotated[str, Argument(metavar="REF", help="A git revision, such as main.")],
    run: Annotated[
        bool, Option("--run", help="Also evaluate both sides, and compare statuses, evidence and values.")
    ] = False,
) -> None:
    """Show what changed in meaning since a git revision. Runs no check without --run.

    Exits with 1 if a goalpost moved without an amendment.
    """
    from claimbook.reports import github
    from claimbook.review import report
    from claimbook.review.comparing import Comparison
    from claimbook.review.revision import checked_out

    ledger = claimbook.load()
    with checked_out(ledger, ref, whole=run) as revision:
        # Before any check has run, so that none can alter what is compared.
        changes = Comparison(revision, ledger).changes()
        if run:
            from claimbook.review.results import add_results

            with output.progress_bar() as progress:
                add_results(changes, revision, ledger, progress)
    sections = report.sections(changes, ref)
    output.say("\n\n".join(sections))
    if github.is_active():
        github.report_problems(ledger.root, list(report.problems(changes)), "A moved goalpost")
        github.summarise(sections)
    raise Exit(0 if changes.passes else 1)


def rename(
    old: Id, new: Annotated[str, Argument(metavar="NEW", help="Its new id, such as smith2020/main-bound.")]
) -> None:
    """Give a claim a new id. Its old address, its history and references to it follow."""
    from claimbook.review import renaming

    output.say("\n".join(renaming.rename(claimbook.load(), old, new)))


def cite(id_: Id) -> None:
    """Print BibTeX for a claim, with its status and the commit. Runs its check if no result is stored."""
    from claimbook.reports.citation import bibtex
    from claimbook.reports.repository import repository

    ledger = claimbook.load()
    claim = ledger.claim(id_)
    with output.progress_bar() as progress:
        evaluation = claimbook.evaluate(ledger, [claim.id], progress=progress)
    version = evaluation.version
    status = evaluation.verdicts[claim.id].status
    output.say(bibtex(claim, status, version, repository(ledger.settings, version)))
