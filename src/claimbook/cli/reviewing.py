"""The commands for reviewing a change."""

from typing import Annotated

from typer import Argument, Exit

import claimbook
from claimbook.cli import output


def diff(ref: Annotated[str, Argument(metavar="REF", help="A git revision, such as main.")]) -> None:
    """Show what changed in meaning since a git revision. Runs no check.

    Exits with 1 if a goalpost moved without an amendment.
    """
    from claimbook.reports import github
    from claimbook.review import report
    from claimbook.review.comparing import compare_with

    ledger = claimbook.load()
    changes = compare_with(ledger, ref)
    sections = report.sections(changes, ref)
    output.say("\n\n".join(sections))
    if github.is_active():
        github.report_problems(ledger.root, report.problems(changes), "A moved goalpost")
        github.summarise(sections)
    raise Exit(1 if changes.unexplained else 0)
